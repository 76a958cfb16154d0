"""The pointer. SDL reports a finger on a touch screen as one too."""

from collections.abc import Callable, Sequence

import pygame

from game.ui import intents
from game.ui.intents import Intent
from game.ui.stage import Point, View
from game.ui.stroke import STALE, Stroke


class Mouse:
    def __init__(self, to_pixels: Callable[[Point], Point]) -> None:
        self._to_pixels = to_pixels
        self._stroke: Stroke | None = None
        self._time = self._frame_ends = 0.0
        self._spacing = self._last_spacing = STALE  # seconds between its reports

    def begin_frame(self, events: Sequence[pygame.Event], seconds: float) -> None:
        # Events carry no time, so a frame's motions are spread evenly over it. A release cuts
        # that short, and then the mouse is taken to have kept the rate of the frame before.
        self._time, self._frame_ends = self._frame_ends, self._frame_ends + seconds
        motions = sum(event.type == pygame.MOUSEMOTION for event in events)
        self._spacing = seconds / max(1, motions)
        if any(event.type == pygame.MOUSEBUTTONUP for event in events):
            self._spacing = min(self._spacing, self._last_spacing)
        self._last_spacing = self._spacing if motions else STALE

    def read(self, event: pygame.Event, view: View) -> Intent | None:
        if event.type == pygame.WINDOWFOCUSLOST:
            self._stroke = None
            return intents.Away()
        if event.type not in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            return None
        at = view.to_stage(self._to_pixels(event.pos))
        if event.type == pygame.MOUSEMOTION:
            return self._move(at)
        if event.type == pygame.MOUSEBUTTONUP:
            return self._release(at) if event.button == pygame.BUTTON_LEFT else None
        if event.button == pygame.BUTTON_LEFT:
            self._stroke = Stroke(at, self._time, view.size[1] / view.scale)
            return intents.PointerDown(at)
        if event.button == pygame.BUTTON_RIGHT:
            self._stroke = None
            return intents.LetGo()
        return intents.Nudge()

    def _move(self, at: Point) -> Intent:
        since, self._time = self._time, self._time + self._spacing
        if self._stroke:
            self._stroke.move(at, self._time, since)
        return intents.PointerMove(at, self._stroke.flick(self._time) if self._stroke else None)

    def _release(self, at: Point) -> Intent | None:
        stroke, self._stroke = self._stroke, None
        return intents.PointerUp(at, stroke.flick(self._time)) if stroke else None
