"""Everything between a thrower and the vessel, the same on the title screen and in every game."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from pygame import Rect

from game.engine.animation import Clock, Coroutine, Tween, between
from game.engine.render.canvas import Canvas
from game.engine.render.viewport import Point
from game.match.throw import ThrowResult
from game.physics.gesture import Gesture
from game.physics.pose import Pose
from game.physics.simulation import Roll
from game.physics.vessels.base import Vessel
from game.table.hud.banner import Banner
from game.table.hud.effects import Effects
from game.table.services import TableServices
from game.table.throwing.dice_view import DiceView, DieView, in_a_ring, lying
from game.table.throwing.power_gauge import PowerGauge, draw_hint
from game.table.throwing.rival_arm import RivalArm
from game.table.throwing.roll_animator import RollAnimator
from game.table.throwing.shaker import Shaker
from game.table.throwing.slow_motion import LastThrow, SlowMotionReplay
from game.table.throwing.throw_input import HOLD_HEIGHT, Hold, ThrowInput
from game.theme.dice.looks import skin_named
from game.theme.rooms import Room

FIRST_FACES = (5, 1, 3, 6, 2, 4)  # not a hand
LOW_LIP = 1.6  # die edges; waiting dice can't be tucked under one that is lower
FADE_SECONDS = 0.2
FOLLOW_THROUGH = 0.25  # of the way to the middle


@dataclass(frozen=True)
class ThrowLayout:
    """Where the parts of a throw are, in one room."""

    hand: Rect  # where a person's hand may go
    gauge: Rect
    dice: Rect  # an ellipse round where they come to rest
    hint: Point
    rest: Point  # where the cup stands, or the dice wait
    cup: bool = False  # the dice are shaken in one, and not in the hand


LAYOUTS = {
    "den": ThrowLayout(
        Rect(700, 886, 520, 20),
        Rect(730, 986, 460, 32),
        Rect(740, 400, 440, 340),
        hint=(1190, 860),
        rest=(960, 922),
    ),
    "hall": ThrowLayout(
        Rect(330, 716, 500, 20),
        Rect(400, 964, 260, 32),
        Rect(180, 400, 860, 400),
        hint=(610, 700),
        rest=(186, 872),
        cup=True,
    ),
}


def _astray(shown: Pose, recorded: Pose) -> bool:
    return shown.face != recorded.face or math.dist(shown.position, recorded.position) > 0.1


class ThrowArea:
    """Owns the dice on the screen, and all that picks them up, throws them and follows them."""

    def __init__(
        self,
        services: TableServices,
        room: Room,
        vessel: Vessel,
        count: int,
        clock: Clock,
        layout: ThrowLayout | None = None,
    ) -> None:
        self._services, self._clock = services, clock
        self.layout = layout = layout or LAYOUTS[room.name]
        self._ground = vessel.outside_height
        x, y = room.camera.unproject(layout.rest, self._ground + 0.5)
        if not layout.cup and vessel.rim_height < LOW_LIP:
            y = min(y, vessel.near_edge - 0.16)
        self._waiting_at = x, y
        dice = [
            DieView(clock, lying(*self._waiting_at, self._ground, FIRST_FACES[index]))
            for index in range(count)
        ]
        for die in dice:
            die.skin = skin_named(services.settings.value.dice_look, room.dice)
        self.dice = DiceView(room, vessel, dice)
        self.effects = Effects(clock, services.settings)
        self.banner = Banner(clock, self.effects, services.audio, layout.dice)
        self.throw_input = ThrowInput(room.camera, layout.hand, clock, services.settings)
        self.shaker = Shaker(self.dice, clock, services.audio, layout.rest, layout.cup)
        self.rival_arm = RivalArm(self.dice, self.shaker, clock, services.jobs)
        self.replay: SlowMotionReplay | None = None
        self.animator = RollAnimator(self.dice, self.effects, clock, services)
        self.throw_input.danger = vessel.danger
        self.gauge = PowerGauge(self.throw_input, clock, layout.gauge)
        self.ready = not layout.cup  # the dice are waiting to be picked up, not lying to be read
        self._hint = Tween(clock)
        self.draw_on_dice: Callable[[Canvas], None] = lambda canvas: None  # strays included

    def lay_ready(self, dice: Sequence[DieView]) -> None:
        """Bring the dice to the near side: in a row on the mat, or into the cup."""
        x, y = self._waiting_at
        self.ready = self.shaker.full = True
        for index, die in enumerate(dice):
            if self.layout.cup:
                die.put_down(Pose((x, y, self._ground + 0.5), die.pose.orientation))
                die.opacity.to(0, 0.08, delay=0.16)
            else:
                across, turn = (index - (len(dice) - 1) / 2) * 1.45, 0.22 * (1 - index) + 0.1
                die.put_down(lying(x + across, y, self._ground, die.pose.face, turn))
                die.opacity.to(1, 0.08)

    def offer(self, dice: Sequence[DieView]) -> Gesture | None:
        """Call each frame while a person may throw these dice. Gives the throw once it is made."""
        throw_input, shaker = self.throw_input, self.shaker
        if not dice:
            throw_input.withdraw()
        if gesture := throw_input.take_throw():
            if throw_input.flicked:
                self._services.flick_hint.learn()
            return gesture
        if dice:
            throw_input.offer()
        if throw_input.holding:
            if not shaker.held:
                shaker.gather(dice, throw_input.at, HOLD_HEIGHT)
            shaker.target = throw_input.at
            shaker.shake(0.35 + 0.65 * round(throw_input.power, 1))
        elif shaker.held:
            self._put_down()
        return None

    def shake_in_hand(self, dice: Sequence[DieView], at: Point) -> None:
        for die in dice:
            die.opacity.to(1, 0.1)
        self.shaker.gather(dice, at, HOLD_HEIGHT)
        self.shaker.shake(1)

    def shake_in_sight(self, dice: Sequence[DieView], at: Point) -> None:
        """Even where there is a cup, for a shot that shows neither that nor a hand."""
        self.shaker.gather(dice, at, HOLD_HEIGHT, in_sight=True)
        self.shaker.shake(1)

    def throw(
        self, roll: Roll, dice: Sequence[DieView], kept: Sequence[int] = ()
    ) -> Coroutine[None]:
        self.throw_input.withdraw()
        self.animator.felt_by, self.throw_input.device = self.throw_input.device, None
        self.shaker.pour()
        self.ready = not self.layout.cup
        middle = self.dice.room.camera.origin
        self.shaker.target = between(self.shaker.target, middle, FOLLOW_THROUGH)
        yield from self.animator.show(roll, dice, kept)

    def correct(self, dice: Sequence[DieView], rest: ThrowResult) -> Coroutine[None]:
        """Where the physics has disagreed with a record, the record is what counts."""
        poses = rest.poses or in_a_ring(rest.faces)
        if any(_astray(die.home, pose) for die, pose in zip(dice, poses, strict=True)):
            for die in dice:
                die.opacity.to(0, FADE_SECONDS)
            yield from self._clock.wait(FADE_SECONDS)
            self.dice.lay(dict(zip(map(self.dice.all.index, dice), poses, strict=True)))
            yield from self._clock.wait(FADE_SECONDS)

    def update(self) -> None:
        self.shaker.update()
        self.dice.update()
        self.effects.update()
        self.gauge.update()
        self._hint.to(self._wants_hint(), 0.2)

    def begin_replay(self, throw: LastThrow) -> None:
        self.replay = SlowMotionReplay(throw, self.dice.room, self.dice.vessel, self._services)

    def update_replay(self, seconds: float) -> None:
        if self.replay:
            self.replay.update(seconds)
            self.replay = None if self.replay.over else self.replay

    def draw_dice(self, canvas: Canvas) -> None:
        if not self.replay:
            strays = self._among_the_seats()
            self.dice.draw(canvas, [die for die in self.dice.all if die not in strays])

    def draw_hands(self, canvas: Canvas) -> None:
        if not self.replay:
            self.shaker.draw(canvas)
            self.rival_arm.draw(canvas)

    def draw_over(self, canvas: Canvas) -> None:
        if self.replay:
            self.replay.draw(canvas)
            return
        if strays := self._among_the_seats():
            self.dice.draw(canvas, strays)
        self.draw_on_dice(canvas)
        self.gauge.draw(canvas, keys_aim=not self.layout.cup)
        self.effects.draw(canvas)
        self.banner.draw(canvas)
        if self._hint.value:
            with canvas.group(alpha=self._hint.value):
                self._draw_hint(canvas)

    def _wants_hint(self) -> bool:
        devices, settings = self._services.devices, self._services.settings.value
        flicks = devices.last == "pointer" and not settings.single_press_throw
        waiting = self.throw_input.hold is Hold.OFFERED and self.ready
        flicks = flicks and not self._services.phones.phones  # whose owners need no mouse
        return flicks and waiting and not self._services.flick_hint.learned

    def _draw_hint(self, canvas: Canvas) -> None:
        draw_hint(canvas, self.layout.hint, self._clock.now)

    def _among_the_seats(self) -> list[DieView]:
        vessel = self.dice.vessel
        dice = self.dice.all if vessel.can_spill else []
        return [die for die in dice if vessel.is_beyond_inner_rim(die.pose.position)]

    def _put_down(self) -> None:
        self._services.audio.play("put_down")
        for die in self.shaker.held:
            die.put_down()
            in_the_cup = self.layout.cup and die.home.position[:2] == self._waiting_at
            die.opacity.to(not in_the_cup, 0.05)
        self.shaker.put_down()
        self.shaker.full = self.ready
