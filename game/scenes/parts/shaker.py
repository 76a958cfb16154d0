"""Dice in the hand or in the cup, between being gathered and being let go."""

import math
from collections.abc import Sequence
from functools import partial

from game.physics.pose import Pose, multiply, turned
from game.scenes.parts.dice import Dice, Die
from game.ui.art.pictures import baked_turned
from game.ui.art.trim import halo
from game.ui.audio import Audio, Cue
from game.ui.canvas import NIGHT, Canvas
from game.ui.motion import Clock, Tween, between
from game.ui.stage import STAGE, Point

GATHER_SECONDS = 0.22
FOLLOW_RATE = 22  # how closely the hand keeps up with the pointer, a second
SHAKES = 7.0  # a second
CLUSTER = 0.74  # die edges from the middle of the hand
CUP_WIDTH, CUP_MOUTH = 170, 52  # the mouth is this far above the picture's middle
CUP_TURN = 3  # degrees between its pictures


class Shaker:
    def __init__(self, dice: Dice, clock: Clock, audio: Audio, rest: Point, cup: bool) -> None:
        self._dice, self._clock, self._audio = dice, clock, audio
        self._rest, self._cup = rest, cup
        self._place = self.target = rest
        self.height = 0.0
        self.held: list[Die] = []
        self._vigour = Tween(clock)
        self._phase = 0.0

    @property
    def at(self) -> Point:
        reach = 16 * self._vigour.value
        x, y = self._place
        return x + reach * math.sin(self._phase * math.pi), y + reach * 0.6 * math.sin(
            self._phase * math.tau
        )

    def gather(self, dice: Sequence[Die], at: Point, height: float, hidden: bool = False) -> None:
        if not self._cup:
            self._place = at
        self.held, self.target, self.height = list(dice), at, height
        self._audio.play("pick_up")
        for index, die in enumerate(dice):
            die.follow(partial(self._pose, index, len(dice), die.pose), GATHER_SECONDS, hop=1)
            if hidden or self._cup:
                die.opacity.to(0, 0.06, delay=GATHER_SECONDS * 0.6)
        self.shake(0.5)

    def shake(self, vigour: float) -> None:
        self._vigour.to(vigour, 0.15)

    def open(self) -> None:
        self.held = []
        self.shake(0)

    def rest(self) -> None:
        self.target = self._rest

    def update(self) -> None:
        step = self._clock.step
        rate = FOLLOW_RATE if self.held else FOLLOW_RATE / 2.5
        self._place = between(self._place, self.target, 1 - math.exp(-rate * step))
        before, self._phase = self._phase, self._phase + SHAKES * step
        if self.held and int(before) != int(self._phase):
            pan = self._place[0] / STAGE.centerx - 1
            cue: Cue = "rattle_cup" if self._cup else "rattle_hand"
            self._audio.play(cue, 0.4 + 0.6 * self._vigour.value, pan)

    def draw(self, canvas: Canvas) -> None:
        if self._cup:
            lean = -14 * self._vigour.value * math.sin(self._phase * math.pi)
            cup = canvas.sprite(baked_turned, "cup", CUP_WIDTH, round(lean / CUP_TURN) * CUP_TURN)
            x, y = self.at
            lifted = 30 * self._vigour.value
            shade = canvas.sprite(halo, NIGHT, 130, 110, 60, 140)
            canvas.put(shade, (x + 30 + lifted, y + CUP_MOUTH + 48 + lifted))
            canvas.put(cup, (x, y + CUP_MOUTH))

    def _pose(self, index: int, count: int, lay: Pose) -> Pose:
        x, y = self._dice.room.camera.unproject(self.at, self.height)
        now = self._clock.now
        around = index * math.tau / count + math.pi / 2 + 0.25 * math.sin(now * 9)
        spread = 0.0 if self._cup or count == 1 else CLUSTER * max(1, count / 4)
        jump = 0.22 * math.sin(self._phase * math.tau + index * 2.1)
        axis = (math.cos(index * 2.4 + 1), math.sin(index * 2.4 + 1), 0.0)
        tumbled = multiply(turned((0, 0, 1), now * 3), turned(axis, self._phase * 1.3))
        return Pose(
            (x + spread * math.cos(around), y + spread * math.sin(around), self.height + jump),
            multiply(tumbled, lay.orientation),
        )
