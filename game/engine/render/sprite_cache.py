"""Painted pictures, kept so that each is painted once for a size of window."""

import time
from collections import OrderedDict
from collections.abc import Callable, Iterable
from concurrent.futures import Future
from typing import NamedTuple
from weakref import WeakValueDictionary

import pygame
from pygame import Surface

from game.engine.jobs import Jobs

KEPT_PIXELS = 4_500_000  # at scale 1; the least recently used go first
REPAINT_SECONDS = 0.006  # of each frame after a resize; the rest wait their turn, stretched
BLANK = Surface((1, 1), pygame.SRCALPHA)

SpriteKey = tuple[Callable[..., Surface], tuple[object, ...]]  # a painter and its arguments


class Painted(NamedTuple):
    """A sprite, and the scale at which it was painted."""

    scale: float
    sprite: Surface


def _paint_all(scale: float, keys: Iterable[SpriteKey]) -> dict[SpriteKey, Painted]:
    return {(painter, args): Painted(scale, painter(scale, *args)) for painter, args in keys}


class SpriteCache:
    """Paints a sprite when it is first asked for: at once, or else on another thread."""

    def __init__(self, jobs: Jobs | None) -> None:
        """Without `jobs`, every sprite is painted at once."""
        self._jobs = jobs
        self._kept: OrderedDict[SpriteKey, Painted] = OrderedDict()
        # Dropped, but still held by someone: a crowded screen must not be painted every frame.
        self._in_use: WeakValueDictionary[tuple[SpriteKey, float], Surface] = WeakValueDictionary()
        self._pixels = 0.0
        self._scale = 1.0
        self._repainting = 0.0
        self._wanted: dict[SpriteKey, None] = {}  # a set that keeps its order
        self._painting: Future[dict[SpriteKey, Painted]] | None = None
        self._arrived: list[Surface] = []  # the last scene's that were waited for, held until shown
        self._was_complete = True
        self.blanks = 0  # times in this frame that a sprite was not ready

    @property
    def behind(self) -> bool:
        return self._repainting > REPAINT_SECONDS

    def begin_frame(self, scale: float) -> None:
        self._was_complete = not self.blanks
        self._scale, self._repainting, self.blanks = scale, 0.0, 0
        self._wanted.clear()
        if self._painting and self._painting.done():
            for key, painted in self._painting.result().items():
                self._arrived.append(self._keep(key, painted))
            self._painting = None

    def end_frame(self) -> None:
        if self._jobs and self._wanted and not self._painting:
            if self._was_complete:
                self._arrived.clear()
            self._painting = self._jobs.submit(_paint_all, self._scale, [*self._wanted])

    def get(self, key: SpriteKey, can_wait: bool) -> Surface:
        """If it `can_wait` and is not painted yet, the answer is a blank."""
        kept = self._kept.get(key)
        if kept and kept.scale == self._scale:
            self._kept.move_to_end(key)
            return kept.sprite
        if (sprite := self._in_use.get((key, self._scale))) is not None:
            return sprite
        if can_wait and self._jobs:
            self._wanted[key] = None
            self.blanks += 1
            return BLANK
        if kept and self.behind:
            return pygame.transform.scale_by(kept.sprite, self._scale / kept.scale)
        began = time.perf_counter()
        painter, args = key
        sprite = self._keep(key, Painted(self._scale, painter(self._scale, *args)))
        if kept:
            self._repainting += time.perf_counter() - began
        return sprite

    def _keep(self, key: SpriteKey, painted: Painted) -> Surface:
        if key in self._kept:
            self._drop(key)
        self._kept[key] = painted
        self._pixels += _stage_pixels(painted)
        while self._pixels > KEPT_PIXELS:
            self._drop(next(iter(self._kept)))
        return painted.sprite

    def _drop(self, key: SpriteKey) -> None:
        painted = self._kept.pop(key)
        self._pixels -= _stage_pixels(painted)
        self._in_use[key, painted.scale] = painted.sprite


def _stage_pixels(painted: Painted) -> float:
    return painted.sprite.width * painted.sprite.height / painted.scale**2
