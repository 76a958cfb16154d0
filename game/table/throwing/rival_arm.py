"""A rival's arm: it reaches out from their shoulder, gathers the dice, shakes them and lets go."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from pygame import Vector2
from pygame.math import clamp

from game.content.characters import cast
from game.engine.animation import Clock, Coroutine, Tween, between, ease
from game.engine.jobs import Jobs
from game.engine.render.canvas import Canvas
from game.engine.render.viewport import Point
from game.table.people.figure import Figure
from game.table.people.layers import WHOLE
from game.table.throwing.arm_picture import SIZE, Arm, ArmPicture
from game.table.throwing.dice_view import DiceView, DieView
from game.table.throwing.shaker import Shaker

REACH_SECONDS, CLOSE_SECONDS, LEAVE_SECONDS = 0.26, 0.1, 0.26
BRISK_REACH, BRISK_SHAKE = 0.16, 0.14  # seconds
HEIGHT = 3.6  # die edges
SHORTEST, LONGEST = 0.8, 1.35  # an arm's length, to its figure's height
SLACK = 1.14  # of an arm that is shaking dice: its length, to the distance that it spans
STRAIGHTEST = 0.94  # the most of its length that it spans, so that the elbow never locks
FLING = 0.2  # of the way to the middle of the vessel
POSES = 28  # painted beforehand, on its way out and again on its way back


@dataclass(frozen=True)
class Thrower:
    """Whose arm throws, and where on the stage it goes."""

    figure: Figure
    spot: Point  # where they shake the dice
    sweep: float = 1.0  # how much of the way from there they reach for them
    brisk: bool = False  # the dice are snatched up and thrown
    longest: float = math.inf  # seconds of shaking
    grip: Point = (0, 0)  # from what is shaken to the hand that holds it

    @cached_property
    def arm(self) -> Arm:
        figure = self.figure
        span = Vector2(self.spot) + self.grip - figure.shoulder
        length = figure.height * clamp(span.length() * SLACK / figure.height, SHORTEST, LONGEST)
        x, y = Vector2().move_towards(span, length)
        unit = SIZE * figure.height / WHOLE.height
        return Arm(figure.character, figure.mirrored, unit, round(length), (round(x), round(y)))

    def within_reach(self, spot: Point) -> Point:
        """The nearest place to `spot` at which they can hold the dice."""
        x, y = Vector2(self.hand_for(spot)) - self.grip
        return x, y

    def hand_for(self, spot: Point) -> Point:
        wanted = Vector2(spot) + self.grip
        x, y = Vector2(self.figure.shoulder).move_towards(wanted, STRAIGHTEST * self.arm.length)
        return x, y

    def prepare(self, scale: float) -> None:
        self.arm.prepare(scale)


class RivalArm:
    """Animates the arm of whichever rival is throwing."""

    def __init__(self, dice: DiceView, shaker: Shaker, clock: Clock, jobs: Jobs) -> None:
        self._dice, self._shaker, self._clock, self._jobs = dice, shaker, clock, jobs
        self._thrower: Thrower | None = None
        self._from: Point = (0, 0)
        self._to: Point = (0, 0)
        self._travel, self._away_until = Tween(clock), 0.0
        self._closed = False
        self._unpainted: list[Point] = []  # places that the hand is going to pass
        self._picture: ArmPicture | None = None

    @property
    def reaching(self) -> bool:
        return self._clock.now < self._away_until

    def wind_up(self, thrower: Thrower, dice: Sequence[DieView]) -> Coroutine[None]:
        lying = [self._dice.on_stage(die) for die in dice if die.opacity.value]
        xs, ys = zip(*lying or [thrower.spot], strict=True)
        middle = between(thrower.spot, (sum(xs) / len(xs), sum(ys) / len(ys)), thrower.sweep)
        grab = thrower.within_reach(middle)
        style = cast()[thrower.figure.character].wind_up
        reach, shake = (
            (BRISK_REACH, BRISK_SHAKE) if thrower.brisk else (REACH_SECONDS, style.seconds)
        )

        self._take_over(thrower)
        self._move(thrower.figure.hand, thrower.hand_for(grab), reach)
        self._unpainted = _poses(self._from, self._to)
        yield from self._clock.wait(reach * 0.6)
        self._shaker.gather(dice, grab, HEIGHT, style)
        yield from self._clock.wait(reach * 0.4 + CLOSE_SECONDS)
        self._closed, self._shaker.target = True, thrower.within_reach(thrower.spot)
        self._shaker.shake(1)
        self._unpainted = _poses(self._flung(thrower, self._shaker.target), thrower.figure.hand)
        yield from self._clock.wait(min(shake, thrower.longest))
        self._closed = False
        flung = self._flung(thrower, self._shaker.at)
        self._move(flung, thrower.figure.hand, LEAVE_SECONDS, pause=0.08)
        self._away_until = self._clock.now + LEAVE_SECONDS + 0.05

    def draw(self, canvas: Canvas) -> None:
        if self._thrower and self.reaching:
            thrower, shoulder = self._thrower, Vector2(self._thrower.figure.arm_root)
            picture = self._picture
            if not picture or (picture.arm, picture.scale) != (thrower.arm, canvas.scale):
                picture = self._picture = ArmPicture(thrower.arm, canvas.scale)
            if self._unpainted:  # it swings while dice are moving, when a frame has no time for it
                self._jobs.submit(picture.prepare_for, [at - shoulder for at in self._unpainted])
                self._unpainted = []
            if self._closed:
                hand = thrower.hand_for(self._shaker.at)
            else:
                hand = between(self._from, self._to, self._travel.value)
            picture.draw(canvas, shoulder, Vector2(hand), self._closed)

    def drop_pictures(self) -> None:
        self._picture = None

    def _flung(self, thrower: Thrower, shaken_at: Point) -> Point:
        """Where the hand lets go."""
        return thrower.hand_for(between(shaken_at, self._dice.room.camera.origin, FLING))

    def _take_over(self, thrower: Thrower) -> None:
        self._thrower, self._closed, self._away_until = thrower, False, math.inf
        thrower.figure.arm_is_away = lambda: self._thrower is thrower and self.reaching

    def _move(self, start: Point, end: Point, seconds: float, pause: float = 0) -> None:
        self._from, self._to = start, end
        self._travel = Tween(self._clock)
        self._travel.to(1, seconds, ease, pause)


def _poses(start: Point, end: Point) -> list[Point]:
    return [between(start, end, step / POSES) for step in range(POSES + 1)]
