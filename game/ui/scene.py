"""Scenes, and the stack that they stand in."""

from collections.abc import Callable, Sequence

from pygame import Surface

from game.ui.audio import Audio
from game.ui.backdrop import Backdrop
from game.ui.canvas import Canvas
from game.ui.controls import Control, Focus
from game.ui.intents import Intent, LetGo
from game.ui.motion import Clock, Tween, ease
from game.ui.rooms import Room
from game.ui.stage import Point, View

CURTAIN_SECONDS = 0.22
SLIDE_SECONDS = 0.22
SLIDE = 36  # stage units
DIMMING = 0.76


class Scene:
    """Intents come in and pictures go out. Drawing changes nothing."""

    def __init__(self, room: Room, audio: Audio) -> None:
        self.room, self.audio = room, audio
        self.clock = Clock()
        self.focus = Focus(self.controls, audio)

    @property
    def still(self) -> bool:
        """Nothing moves here unless the player does, so the game may idle."""
        return False

    @property
    def shake(self) -> Point:
        return 0, 0

    def controls(self) -> Sequence[Control]:
        return ()

    def handle(self, intent: Intent) -> None:
        self.focus.handle(intent)

    def update(self, seconds: float) -> None:
        self.clock.advance(seconds)
        self.focus.update(seconds)

    def draw(self, canvas: Canvas) -> None:
        raise NotImplementedError


class Stack:
    """The bottom scene is a place, with a room behind it; the others are sheets laid over it.

    Only the top scene hears the player and feels time pass.
    """

    def __init__(self, backdrops: Callable[[Room], Backdrop], audio: Audio) -> None:
        self._backdrops, self._audio = backdrops, audio
        self._clock = Clock()
        self.scenes: list[Scene] = []
        self._next: Scene | None = None
        self._leaving: Scene | None = None
        self._covered: Surface | None = None
        self._covered_view: View | None = None
        self._curtain = Tween(self._clock, 1.0)
        self._dimming = Tween(self._clock)
        self._slide = Tween(self._clock, 1.0)

    @property
    def top(self) -> Scene | None:
        """The scene in play, or None while the curtain falls."""
        return None if self._next or not self.scenes else self.scenes[-1]

    def go(self, scene: Scene) -> None:
        """Leave everything for another place."""
        self._next = scene
        self._curtain.to(1, CURTAIN_SECONDS, ease)

    def push(self, scene: Scene) -> None:
        self.scenes[-1].handle(LetGo())
        self._change_top(self.scenes[-1] if len(self.scenes) > 1 else None)
        self.scenes.append(scene)

    def pop(self) -> None:
        self._change_top(self.scenes.pop())

    def handle(self, intent: Intent) -> None:
        if self.top:
            self.top.handle(intent)

    def update(self, seconds: float, view: View) -> None:
        self._clock.advance(seconds)
        if (
            self._next
            and self._backdrops(self._next.room).prepare(view)
            and self._curtain.value == 1
        ):
            self.scenes, self._next, self._leaving = [self._next], None, None
            self._dimming, self._slide = Tween(self._clock), Tween(self._clock, 1.0)
            self._curtain.to(0, CURTAIN_SECONDS, ease)
            self._audio.enter(self.scenes[0].room.name)
        if self.top:
            self.top.update(seconds)
        self._dimming.to(DIMMING * (len(self.scenes) > 1), SLIDE_SECONDS)
        self._audio.duck(bool(self.top and self.top.still))

    def draw(self, canvas: Canvas) -> None:
        if self.scenes:
            self._draw_place(canvas)
            slide = self._slide.value
            if self._leaving and slide < 1:
                with canvas.group((0, SLIDE * slide), 1 - slide):
                    self._leaving.draw(canvas)
                canvas.labels.clear()
            if len(self.scenes) > 1:
                with canvas.group((0, SLIDE * (1 - slide)), slide):
                    self.scenes[-1].draw(canvas)
        canvas.veil(self._curtain.value)

    def _draw_place(self, canvas: Canvas) -> None:
        """Under a sheet the place stands still, so one picture of it serves."""
        place, dimming = self.scenes[0], self._dimming.value
        if dimming != DIMMING or self._covered_view != canvas.view:
            self._covered = None
        if not self._covered:
            backdrop = self._backdrops(place.room)
            backdrop.draw(canvas, place.clock.step)
            place.draw(canvas)
            canvas.veil(dimming)
            if dimming == DIMMING and backdrop.sharp(canvas.view) and canvas.sharp:
                self._covered, self._covered_view = canvas.flatten(), canvas.view
        if self._covered:
            canvas.cover(self._covered)

    def _change_top(self, leaving: Scene | None) -> None:
        self._leaving = leaving
        self._slide.restart(SLIDE_SECONDS)
        self._audio.play("page")
