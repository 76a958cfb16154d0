"""Game pads, through SDL's controller interface. They may come and go at any moment."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import count

import pygame
from pygame._sdl2 import controller

from game.engine.input import intents
from game.engine.input.bindings import BUTTONS, TRIGGERS, Bindings
from game.engine.input.intents import STICK, Device, Intent
from game.engine.input.pad_labels import labels_of
from game.engine.input.thumbstick import Stick

FULL_TRAVEL = 32768
RUMBLE_MS = 70
STICK_AXES = 4  # the triggers' come after them
TRIGGER_DOWN, TRIGGER_UP = 0.6, 0.4  # shares of its travel


class Pad:
    """One connected pad, and the state of its sticks and triggers."""

    def __init__(self, handle: controller.Controller) -> None:
        self.controller = handle
        self._joystick = handle.as_joystick()  # keeps the device open while handles change
        self.id = self._joystick.get_instance_id()
        self.sticks = Stick(), Stick()
        self.triggers = dict.fromkeys(TRIGGERS, False)
        self.labels = labels_of(handle.name, self._joystick.get_guid())

    @property
    def attached(self) -> bool:
        return self.controller.get_init() and self.controller.attached()


class Pads:
    """Every connected pad. Turns their events into intents."""

    def __init__(self) -> None:
        controller.init()
        self._pads: dict[int, Pad] = {}
        self.slots: dict[int, int] = {}  # a pad that is plugged in again gets its number back
        self.unplugged: set[int] = set()  # slots whose pad has been pulled out at some time
        self._confirmed: set[int] = set()  # pads whose slot is known to be their holder's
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
            self.unplugged |= {slot for slot, its in self.slots.items() if its == pad.id}
            self.slots = {slot: its for slot, its in self.slots.items() if its != pad.id}
            pad.controller.quit()
            yield intents.Cancel(device=pad.id)
        for event in events:
            if event.type == pygame.CONTROLLERDEVICEADDED:
                self._find()
            elif getattr(event, "instance_id", None) in self._pads:
                yield from self._hear(self._pads[event.instance_id], event, bindings)
        for pad in self._pads.values():
            yield from self._follow_sticks(pad)

    def confirm(self, slot: int, pad: int) -> None:
        """This pad's holder has claimed the slot. Whichever pad had it gets this one's."""
        old = next(its_slot for its_slot, its in self.slots.items() if its == pad)
        del self.slots[old]
        if slot in self.slots:
            self.slots[old] = self.slots[slot]
        self.slots[slot] = pad
        self._confirmed.add(pad)

    def is_confirmed(self, slot: int) -> bool:
        return self.slots.get(slot) in self._confirmed

    def label(self, button: str, device: Device) -> str:
        """What this device, or else the first pad, calls a button."""
        pads = sorted(self._pads.values(), key=lambda pad: pad.id != device)
        return pads[0].labels.get(button, button) if pads else button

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
        if event.type == pygame.CONTROLLERAXISMOTION and event.axis < STICK_AXES:
            stick, value = pad.sticks[event.axis // 2], event.value / FULL_TRAVEL
            stick.x, stick.y = (stick.x, value) if event.axis % 2 else (value, stick.y)
        elif event.type == pygame.CONTROLLERAXISMOTION:
            key = TRIGGERS[event.axis - STICK_AXES]
            down = event.value / FULL_TRAVEL > (TRIGGER_UP if pad.triggers[key] else TRIGGER_DOWN)
            if down != pad.triggers[key]:
                pad.triggers[key] = down
                yield from _button(pad, key, down, bindings)
        elif event.type in (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP):
            key = BUTTONS[event.button] if event.button < len(BUTTONS) else f"Button {event.button}"
            yield from _button(pad, key, event.type == pygame.CONTROLLERBUTTONDOWN, bindings)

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
                yield intents.StickFlick(*flick, device=pad.id)
            elif stick.pulled and not pulled:
                yield intents.StickPull(stick is left, device=pad.id)


def _button(pad: Pad, key: str, down: bool, bindings: Bindings) -> Iterator[Intent]:
    if action := bindings.action(key):
        yield (intents.Press if down else intents.Release)(action, device=pad.id, key=key)
    elif down:
        yield intents.UnboundPress(device=pad.id, key=key)
