"""Time, easing, and sequences written as generators that yield once a frame."""

from collections.abc import Callable, Generator
from typing import TypeAlias, TypeVar

from pygame.math import clamp, lerp, smoothstep

from game.engine.render.viewport import Point

T = TypeVar("T")
Coroutine: TypeAlias = Generator[None, None, T]
Easing = Callable[[float], float]


def between(start: Point, end: Point, amount: float) -> Point:
    return lerp(start[0], end[0], amount, False), lerp(start[1], end[1], amount, False)


def linear(t: float) -> float:
    return clamp(t, 0, 1)


def ease_out(t: float) -> float:
    return 1 - (1 - clamp(t, 0, 1)) ** 3


def ease(t: float) -> float:
    return smoothstep(0, 1, t)


def overshoot(t: float) -> float:
    t = clamp(t, 0, 1) - 1
    return 1 + t * t * (2.7 * t + 1.7)


def arch(t: float) -> float:
    """Up from 0 to 1, and down again."""
    t = clamp(t, 0, 1)
    return 4 * t * (1 - t)


def fade(age: float, life: float, rise: float = 0.15, fall: float = 0.2) -> float:
    """The opacity of something that comes, stays and goes."""
    return min(ease_out(age / rise), ease((life - age) / fall))


def up_and_down(time: float) -> float:
    """From 0 to 1 and back, over and over, taking one unit of time each way."""
    return 1 - abs(time % 2 - 1)


class Clock:
    """A scene's own time. It stands still while the scene is covered."""

    def __init__(self) -> None:
        self.now = self.step = 0.0
        self.running: set[Tween] = set()

    def advance(self, seconds: float) -> None:
        self.step = seconds
        self.now += seconds
        for tween in [*self.running]:
            tween.update()

    def wait(self, seconds: float) -> Coroutine[None]:
        until = self.now + seconds
        while self.now < until:
            yield


class Tween:
    """A number that eases to each new target. Its clock keeps `value` up to date."""

    def __init__(self, clock: Clock, value: float = 0.0) -> None:
        self._clock = clock
        self._start = self.value = self.target = value
        self._began, self._seconds = 0.0, 0.0
        self._easing: Easing = ease_out

    def to(
        self, target: float, seconds: float, easing: Easing = ease_out, delay: float = 0
    ) -> None:
        if target != self.target:
            self._start, self.target = self.value, target
            self._began, self._seconds, self._easing = self._clock.now + delay, seconds, easing
            self._clock.running.add(self)
            self.update()

    def restart(self, seconds: float, easing: Easing = ease_out) -> None:
        """Run from 0 to 1."""
        self.value = self.target = 0.0
        self.to(1.0, seconds, easing)

    def update(self) -> None:
        age = self._clock.now - self._began
        if age >= self._seconds:
            self.value = self.target
            self._clock.running.discard(self)
        elif age > 0:  # or else it is still delayed
            self.value = lerp(self._start, self.target, self._easing(age / self._seconds), False)
