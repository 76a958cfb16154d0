"""Dice in the hand or in the cup, between being gathered and being let go."""

import math
from collections.abc import Callable, Sequence
from functools import partial

from game.content.characters import WindUp
from game.engine.animation import Clock, Tween, between, ease_out, linear
from game.engine.audio.audio import Audio
from game.engine.render.canvas import NIGHT, Canvas
from game.engine.render.viewport import Point, pan
from game.physics.pose import Pose, from_axis_angle, quat_multiply
from game.table.throwing.dice_view import DiceView, DieView
from game.theme.dice.cup import cup
from game.theme.shapes import soft_rect

GATHER_SECONDS = 0.22
FOLLOW_RATE = 22  # how closely the hand keeps up with the pointer, a second
RATTLE = WindUp(seconds=0, shakes=7, reach=16, path="circle")
PATHS: dict[str, Callable[[float], Point]] = {
    "circle": lambda turn: (math.sin(turn), 0.7 * math.cos(turn)),
    "bob": lambda turn: (0, math.sin(turn)),
    "sway": lambda turn: (math.sin(turn), 0.3 * math.sin(2 * turn)),
    "snap": lambda turn: (0.5 * math.sin(turn) ** 5, -(math.sin(turn) ** 5)),
}
CLUSTER = 0.74  # die edges from the middle of the hand
CUP_WIDTH, CUP_MOUTH = 170, 52  # the mouth is this far above the picture's middle
POUR_SECONDS, POURING, TIPPED = 0.6, 0.5, 100  # the share of that time, and degrees
CUP_TURN = 4  # degrees between its pictures


class Shaker:
    """Carries and rattles the dice, and draws the cup if there is one."""

    def __init__(self, dice: DiceView, clock: Clock, audio: Audio, rest: Point, cup: bool) -> None:
        self._dice, self._clock, self._audio = dice, clock, audio
        self._rest, self._cup = rest, cup
        self._place = self.target = rest
        self.height = 0.0
        self.held: list[DieView] = []
        self.full = self._pouring = False
        self._vigour, self._poured = Tween(clock), Tween(clock, 1.0)
        self._style, self._phase = RATTLE, 0.0

    @property
    def at(self) -> Point:
        reach = self._style.reach * self._vigour.value
        across, down = PATHS[self._style.path](self._phase * math.pi)
        return self._place[0] + reach * across, self._place[1] + reach * down

    def gather(
        self,
        dice: Sequence[DieView],
        at: Point,
        height: float,
        fist: WindUp | None = None,
        in_sight: bool = False,
    ) -> None:
        """People's dice stay in sight. A rival's go into a `fist`, which shakes in its own way."""
        hidden = bool(fist or self._cup) and not in_sight
        if in_sight or not self._cup:
            self._place = at
        self.held, self.target, self.height = list(dice), at, height
        self._style, self.full = fist or RATTLE, True
        self._poured.restart(0)
        self._audio.play("pick_up")
        for index, die in enumerate(dice):
            spread = 0.0 if hidden or len(dice) == 1 else CLUSTER * max(1, len(dice) / 4)
            die.follow(
                partial(self._pose, index, len(dice), spread, die.pose), GATHER_SECONDS, hop=1
            )
            if hidden:
                die.opacity.to(0, 0.06, delay=GATHER_SECONDS * 0.5)
            elif in_sight:
                die.opacity.to(1, 0.1)
        self.shake(0.5)

    def shake(self, vigour: float) -> None:
        self._vigour.to(vigour, 0.15)

    def put_down(self) -> None:
        self.held, self.target = [], self._rest
        self.shake(0)

    def pour(self) -> None:
        self.held, self.full = [], False
        self.shake(0)
        self._poured.restart(POUR_SECONDS, linear)
        self._pouring = True

    def update(self) -> None:
        step = self._clock.step
        if self._pouring and self._poured.value >= POURING:
            self._pouring = False
            self._place = self.target = self.target if self.held else self._rest
        rate = FOLLOW_RATE if self.held and self._style is RATTLE else FOLLOW_RATE / 2.5
        self._place = between(self._place, self.target, 1 - math.exp(-rate * step))
        before, self._phase = self._phase, self._phase + self._style.shakes * step
        if self.held and int(before) != int(self._phase):
            cue = "rattle_cup" if self._cup else "rattle_hand"
            self._audio.play(cue, 0.4 + 0.6 * self._vigour.value, pan(self._place))

    def draw(self, canvas: Canvas) -> None:
        if not self._cup:
            return
        # The cup tips and fades where it pours, so as not to cross the dice on its way home.
        poured, (x, y) = self._poured.value, self.at
        lean = -12 * self._vigour.value * math.sin(self._phase * math.pi)
        if poured < POURING:
            lean, opacity = TIPPED * ease_out(poured / POURING * 2), 2.5 * (1 - poured / POURING)
        else:
            opacity = (poured - POURING) / (1 - POURING)
        lifted = 30 * self._vigour.value
        shade = canvas.sprite(soft_rect, NIGHT, 130, 110, 60, 140)
        canvas.put(shade, (x + 30 + lifted, y + CUP_MOUTH + 48 + lifted), alpha=opacity)
        step = CUP_TURN if abs(lean) < 15 else 5 * CUP_TURN
        picture = canvas.sprite(cup, CUP_WIDTH, round(lean / step) * step, self._looks_full)
        turn = math.radians(lean)
        canvas.put(
            picture, (x + CUP_MOUTH * math.sin(turn), y + CUP_MOUTH * math.cos(turn)), alpha=opacity
        )

    @property
    def _looks_full(self) -> bool:
        """Not while dice are still seen on their way into it."""
        arriving = (die.opacity.value > die.opacity.target for die in self._dice.all)
        return self.full and not any(arriving)

    def _pose(self, index: int, count: int, spread: float, lay: Pose) -> Pose:
        x, y = self._dice.room.camera.unproject(self.at, self.height)
        now = self._clock.now
        around = index * math.tau / count + math.pi / 2 + 0.25 * math.sin(now * 9)
        jump = 0.22 * math.sin(self._phase * math.tau + index * 2.1)
        axis = (math.cos(index * 2.4 + 1), math.sin(index * 2.4 + 1), 0.0)
        tumbled = quat_multiply(
            from_axis_angle((0, 0, 1), now * 3), from_axis_angle(axis, self._phase * 1.3)
        )
        return Pose(
            (x + spread * math.cos(around), y + spread * math.sin(around), self.height + jump),
            quat_multiply(tumbled, lay.orientation),
        )
