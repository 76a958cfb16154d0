"""Game pads, through SDL's controller interface. They may come and go at any moment."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import count

import pygame
from pygame._sdl2 import controller

from game.ui import intents
from game.ui.bindings import BUTTONS, Bindings
from game.ui.intents import STICK, Device, Intent
from game.ui.stick import Stick

FULL_TRAVEL = 32768
RUMBLE_MS = 70


class Pad:
    def __init__(self, handle: controller.Controller) -> None:
        self.controller = handle
        self._joystick = handle.as_joystick()  # keeps the device open while handles change
        self.id = self._joystick.get_instance_id()
        self.sticks = Stick(), Stick()

    @property
    def attached(self) -> bool:
        return self.controller.get_init() and self.controller.attached()


class Pads:
    def __init__(self) -> None:
        controller.init()
        self._pads: dict[int, Pad] = {}
        self.slots: dict[int, int] = {}  # a pad that is plugged in again gets its number back
        self._now = 0.0
        self._find()

    @property
    def connected(self) -> list[int]:
        return list(self._pads)

    def read(
        self, events: Sequence[pygame.Event], seconds: float, bindings: Bindings
    ) -> Iterator[Intent]:
        self._now += seconds
        # A pad that is pulled out first reports every button released, which must not throw.
        for pad in [pad for pad in self._pads.values() if not pad.attached]:
            del self._pads[pad.id]
            self.slots = {slot: its for slot, its in self.slots.items() if its != pad.id}
            pad.controller.quit()
            yield intents.LetGo(device=pad.id)
        for event in events:
            if event.type == pygame.CONTROLLERDEVICEADDED:
                self._find()
            elif getattr(event, "instance_id", None) in self._pads:
                yield from self._hear(self._pads[event.instance_id], event, bindings)
        for pad in self._pads.values():
            yield from self._follow_sticks(pad)

    def rumble(self, strength: float, device: Device | None) -> None:
        if isinstance(device, int) and device in self._pads:
            self._pads[device].controller.rumble(strength**2, strength, RUMBLE_MS)

    def close(self) -> None:
        for pad in self._pads.values():
            pad.controller.quit()

    def _find(self) -> None:
        # pygame knows a handle by the index that it was opened at, and indices shift as pads
        # leave: a newcomer would be given an older pad's handle. So all are opened afresh.
        self.close()
        for index in range(controller.get_count()):
            with suppress(pygame.error):  # not a pad, or already gone again
                found = Pad(controller.Controller(index))
                pad = self._pads.setdefault(found.id, found)
                pad.controller = found.controller
                if pad is found:
                    self.slots[next(slot for slot in count() if slot not in self.slots)] = pad.id

    def _hear(self, pad: Pad, event: pygame.Event, bindings: Bindings) -> Iterator[Intent]:
        if event.type == pygame.CONTROLLERAXISMOTION and event.axis < 4:
            stick, value = pad.sticks[event.axis // 2], event.value / FULL_TRAVEL
            stick.x, stick.y = (stick.x, value) if event.axis % 2 else (value, stick.y)
        elif event.type in (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP):
            key = BUTTONS[event.button] if event.button < len(BUTTONS) else f"Button {event.button}"
            action, down = bindings.action(key), event.type == pygame.CONTROLLERBUTTONDOWN
            if action:
                yield (intents.Press if down else intents.Release)(action, device=pad.id, key=key)
            elif down:
                yield intents.Nudge(device=pad.id, key=key)

    def _follow_sticks(self, pad: Pad) -> Iterator[Intent]:
        left = pad.sticks[0]
        before = left.direction
        left.point()
        if before and before != left.direction:
            yield intents.Release(before, device=pad.id, key=STICK)
        if left.direction and before != left.direction:
            yield intents.Press(left.direction, device=pad.id, key=STICK)
        for stick in pad.sticks:
            pulled = stick.pulled
            if flick := stick.sling(self._now):
                yield intents.Sling(*flick, device=pad.id)
            elif stick.pulled and not pulled:
                yield intents.Pull(stick is left, device=pad.id)
