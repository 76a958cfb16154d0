"""A roll shown as it happens: fixed steps of physics, drawn between steps, heard at each knock."""

import math
from collections.abc import Sequence
from functools import partial

from game.engine.animation import Clock, Coroutine, Tween, ease
from game.engine.input.intents import Device
from game.engine.render.viewport import pan
from game.physics.impacts import Impact
from game.physics.pose import Pose
from game.physics.simulation import STEP, Roll
from game.table.hud.effects import Effects
from game.table.services import TableServices
from game.table.throwing.dice_view import DiceView, DieView

SWING_SECONDS = 0.14  # the picture's way from the hand to where the physics has the dice
SLOW_PACE, SLOW_EASING = 0.3, 0.08
LINGER = 0.1  # seconds of the roll; a wobble in and out of danger counts as one
SLOW_SECONDS = 0.7  # the most slow motion in one throw
FLAT, TEETER = 12, 18  # degrees of lean
LOW, LANDED = 0.8, 0.45  # die edges up, and seconds in, before which nothing is lying yet
RIM_SPEED = 7.0  # a die that crosses the rim faster than this is not riding it


class RollAnimator:
    """Steps a roll's physics in time with the screen, slowing it when the result hangs."""

    def __init__(
        self, dice: DiceView, effects: Effects, clock: Clock, services: TableServices
    ) -> None:
        self._dice, self._effects, self._clock = dice, effects, clock
        self._audio, self._settings = services.audio, services.settings
        self._pads = services.devices.pads
        self.suspense = False
        self.felt_by: Device | None = None  # the thrower's

    def look_through(self, dice: DiceView, effects: Effects) -> None:
        """After a cut, knocks are heard and taps are drawn where the new shot has them."""
        self._dice, self._effects = dice, effects

    def show(
        self,
        roll: Roll,
        dice: Sequence[DieView],
        kept: Sequence[int] = (),
        slow_seconds: float = SLOW_SECONDS,
    ) -> Coroutine[None]:
        """Run the roll to its rest. `kept` are the faces that are locked beside it."""
        poses = list(roll.poses)
        for index, die in enumerate(dice):
            die.follow(partial(poses.__getitem__, index), SWING_SECONDS)
            die.opacity.to(1, 0.05)
        self._audio.play("whoosh")
        if self._settings.value.reduced_motion:
            slow_seconds = 0
        pace, owed, slow_left = Tween(self._clock, 1.0), 0.0, slow_seconds
        before, tense_until = roll.poses, 0.0
        while not roll.at_rest:
            yield
            owed += self._clock.step * pace.value
            while owed >= STEP and not roll.at_rest:
                owed -= STEP
                if owed < STEP:
                    before = roll.poses
                roll.step()
            now = roll.poses
            poses[:] = [
                new if old == new else old.toward(new, min(1, owed / STEP))
                for old, new in zip(before, now, strict=True)
            ]
            for impact in roll.take_impacts():
                self._sound(impact)
            self._watch(roll)
            if self._rides_the_rim(roll, now, before) or _teeters(roll, now, kept):
                tense_until = roll.seconds + LINGER
            self.suspense = slow_left > 0 and roll.seconds < tense_until
            if self.suspense and slow_left == slow_seconds:
                self._audio.play("suspense")
            if self.suspense:
                slow_left -= self._clock.step
            pace.to(SLOW_PACE if self.suspense else 1, SLOW_EASING, ease)
        self.suspense = False
        for die, pose in zip(dice, roll.poses, strict=True):
            die.put_down(pose, seconds=0)

    def _watch(self, roll: Roll) -> None:
        """Called each frame of a roll, for a table that shows more of it than the dice."""

    def _sound(self, impact: Impact) -> None:
        at = self._dice.room.camera.project(*impact.position)
        self._audio.impact(self._dice.vessel.impact_sound(impact.kind), impact.strength, pan(at))
        if self._settings.value.rumble:
            self._pads.rumble(impact.strength, self.felt_by)
        if impact.kind == "tap":
            self._effects.tap(at)

    def _rides_the_rim(self, roll: Roll, now: Sequence[Pose], before: Sequence[Pose]) -> bool:
        if roll.seconds < SWING_SECONDS:
            return False
        return any(
            self._dice.vessel.rides_the_rim(pose.position)
            and math.dist(pose.position, was.position) < RIM_SPEED * STEP
            for pose, was in zip(now, before, strict=True)
        )


def _teeters(roll: Roll, poses: Sequence[Pose], kept: Sequence[int]) -> bool:
    """All the others lie alike, and the last is on an edge. Only what can be seen goes in."""
    if roll.seconds < LANDED or len(set(kept)) > 1 or any(roll.out):
        return False
    leans = [(pose, pose.lean) for pose in poses]
    lying = [pose.face for pose, lean in leans if lean < FLAT and pose.position[2] < LOW]
    on_edge = sum(lean > TEETER for _, lean in leans)
    alike = [*kept, *lying]
    return len(set(alike)) == 1 < len(alike) and on_edge == 1 == len(poses) - len(lying)
