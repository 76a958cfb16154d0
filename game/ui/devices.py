"""The one place where the mouse and the keyboard become intents."""

from collections.abc import Callable, Iterator, Sequence

import pygame

from game.ui import intents
from game.ui.intents import Action, Intent
from game.ui.stage import Point, View
from game.ui.stroke import STALE, Stroke

KEYS = {
    pygame.K_SPACE: Action.THROW,
    pygame.K_RETURN: Action.ACCEPT,
    pygame.K_KP_ENTER: Action.ACCEPT,
    pygame.K_ESCAPE: Action.BACK,
    pygame.K_LEFT: Action.LEFT,
    pygame.K_RIGHT: Action.RIGHT,
    pygame.K_UP: Action.UP,
    pygame.K_DOWN: Action.DOWN,
    pygame.K_F1: Action.HELP,
    pygame.K_h: Action.HELP,
    pygame.K_p: Action.PAUSE,
    pygame.K_PLUS: Action.FASTER,
    pygame.K_EQUALS: Action.FASTER,
    pygame.K_KP_PLUS: Action.FASTER,
    pygame.K_MINUS: Action.SLOWER,
    pygame.K_KP_MINUS: Action.SLOWER,
    pygame.K_r: Action.REPLAY,
    pygame.K_t: Action.SIT,
    pygame.K_m: Action.MUTE,
    pygame.K_F11: Action.FULLSCREEN,
}
NUMBER_KEYS = range(pygame.K_1, pygame.K_7)
SYSTEM_KEYS = pygame.KMOD_ALT | pygame.KMOD_CTRL | pygame.KMOD_GUI


class Devices:
    def __init__(self, to_pixels: Callable[[Point], Point]) -> None:
        self._to_pixels = to_pixels
        self._stroke: Stroke | None = None
        self._now = 0.0
        self._spacing = STALE  # seconds between the mouse's reports in the last frame

    def read(self, events: Sequence[pygame.Event], seconds: float, view: View) -> Iterator[Intent]:
        """The intents in the events of a frame that lasted this long."""
        # Events carry no time, so a frame's motions are spread evenly over it. A release cuts
        # that short, and then the mouse is taken to have kept the rate of the frame before.
        time, self._now = self._now, self._now + seconds
        motions = sum(event.type == pygame.MOUSEMOTION for event in events)
        spacing = seconds / max(1, motions)
        if any(event.type == pygame.MOUSEBUTTONUP for event in events):
            spacing = min(spacing, self._spacing)
        self._spacing = spacing if motions else STALE
        for event in events:
            if event.type == pygame.MOUSEMOTION:
                at, time = self._place(event, view), time + spacing
                if self._stroke:
                    self._stroke.move(at, time, since=time - spacing)
                yield intents.PointerMove(at, self._stroke.flick(time) if self._stroke else None)
            elif intent := self._button(event, time, view) or _key(event):
                yield intent

    def _place(self, event: pygame.Event, view: View) -> Point:
        return view.to_stage(self._to_pixels(event.pos))

    def _button(self, event: pygame.Event, time: float, view: View) -> Intent | None:
        pressed = event.button if event.type == pygame.MOUSEBUTTONDOWN else None
        released = event.button if event.type == pygame.MOUSEBUTTONUP else None
        if pressed == pygame.BUTTON_LEFT:
            at = self._place(event, view)
            self._stroke = Stroke(at, time, view.size[1] / view.scale)
            return intents.PointerDown(at)
        if released == pygame.BUTTON_LEFT and self._stroke:
            flick, self._stroke = self._stroke.flick(time), None
            return intents.PointerUp(self._place(event, view), flick)
        if pressed == pygame.BUTTON_RIGHT or event.type == pygame.WINDOWFOCUSLOST:
            self._stroke = None
            return intents.LetGo()
        return intents.Nudge() if pressed else None


def _key(event: pygame.Event) -> Intent | None:
    if event.type == pygame.KEYUP and event.key in KEYS:
        return intents.Release(KEYS[event.key])
    if event.type != pygame.KEYDOWN:
        return None
    action, held = KEYS.get(event.key), getattr(event, "mod", 0)
    if action is Action.ACCEPT and held & pygame.KMOD_ALT:
        return intents.Press(Action.FULLSCREEN)
    if held & SYSTEM_KEYS:
        return None
    if event.key in NUMBER_KEYS:
        return intents.Pick(NUMBER_KEYS.index(event.key))
    return intents.Press(action) if action else intents.Nudge()
