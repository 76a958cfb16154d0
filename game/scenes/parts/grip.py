"""A person's hold on the dice: from a drag or a held key to a gesture."""

import math
from enum import Enum, auto

from pygame import Rect

from game.physics.gesture import Gesture
from game.ui.camera import Camera
from game.ui.intents import (
    Action,
    Flick,
    Intent,
    LetGo,
    PointerDown,
    PointerMove,
    PointerUp,
    Press,
    Release,
)
from game.ui.motion import Clock, clamp
from game.ui.stage import Point

# Speeds are in window heights a second.
LEAST_SPEED = 0.3  # any slower is putting the dice down
LEAST_BACKWARD_SPEED = 1.2  # drawing back to throw is not a throw
LEAST_POWER, POWER_PER_SPEED = 0.1, 0.125
FULL_SPIN = 0.9  # radians of curl
CHARGE_SECONDS = 1.5
AIM_RATE, WIDEST_AIM = 1.3, 0.6  # radians a second, radians
HOLD_HEIGHT = 2.9  # die edges; clear of the rim
AIM_KEYS = {Action.LEFT: 1, Action.RIGHT: -1}


class Hold(Enum):
    NONE = auto()  # the dice are not this person's to throw
    OFFERED = auto()
    PRESSED = auto()  # the button is down, and this may yet be a click
    DRAGGED = auto()
    CHARGING = auto()


def flick_power(speed: float) -> float:
    return clamp(LEAST_POWER + POWER_PER_SPEED * speed)


class Grip:
    def __init__(self, camera: Camera, zone: Rect, clock: Clock) -> None:
        """The hand stays inside `zone`, on the thrower's side of the vessel."""
        self._camera, self._zone, self._clock = camera, zone, clock
        self.hold = Hold.NONE
        self.at: Point = zone.center
        self.power = self.aim = 0.0
        self.flicked = False  # whether the last throw was the pointer's
        self._thrown: Gesture | None = None
        self._pressed_at: Point = zone.center
        self._charge_began = 0.0
        self._aiming: set[Action] = set()

    @property
    def holding(self) -> bool:
        return self.hold in (Hold.DRAGGED, Hold.CHARGING)

    def offer(self) -> None:
        if self.hold is Hold.NONE:
            self.hold, self.at, self.aim = Hold.OFFERED, self._zone.center, 0.0

    def withdraw(self) -> None:
        self.hold, self._thrown = Hold.NONE, None
        self._aiming.clear()

    def take_throw(self) -> Gesture | None:
        thrown, self._thrown = self._thrown, None
        return thrown

    def handle(self, intent: Intent) -> bool:
        """Whether the intent was spent on the dice."""
        match self.hold, intent:
            case _, Press(action) if action in AIM_KEYS:
                self._aiming.add(action)
            case _, Release(action) if action in AIM_KEYS:
                self._aiming.discard(action)
            case hold, LetGo():
                self._aiming.clear()
                self.hold = Hold.NONE if hold is Hold.NONE else Hold.OFFERED
                return False
            case Hold.OFFERED, PointerDown(at):
                self.hold, self._pressed_at = Hold.PRESSED, at
            case Hold.PRESSED | Hold.DRAGGED, PointerMove(at, Flick() as flick):
                self._drag(at, flick)
            case Hold.PRESSED | Hold.DRAGGED, PointerUp(_, flick):
                self._let_fly(flick)
                return flick is not None
            case Hold.OFFERED, Press(Action.THROW):
                self.hold, self.at = Hold.CHARGING, self._zone.center
                self.power, self._charge_began = 0.0, self._clock.now
            case Hold.CHARGING, Release(Action.THROW):
                self._throw(Gesture(self.power, self.aim), flicked=False)
                return True
        return self.holding and intent != Press(Action.BACK)

    def update(self) -> None:
        step = self._clock.step
        if self.hold is Hold.CHARGING:  # up, then down again, so that no power is ever missed
            self.power = 1 - abs((self._clock.now - self._charge_began) / CHARGE_SECONDS % 2 - 1)
        elif self.hold is Hold.DRAGGED:
            self.power = max(0.0, self.power - 1.2 * step)
        if self.hold in (Hold.OFFERED, Hold.CHARGING):
            turn = sum(AIM_KEYS[key] for key in self._aiming) * AIM_RATE * step
            self.aim = clamp(self.aim + turn, -WIDEST_AIM, WIDEST_AIM)

    def _drag(self, at: Point, flick: Flick) -> None:
        if self.hold is Hold.PRESSED:
            self.hold, self.power = Hold.DRAGGED, 0.0
        zone = self._zone
        self.at = clamp(at[0], zone.left, zone.right), clamp(at[1], zone.top, zone.bottom)
        if flick.speed > LEAST_SPEED:
            self.power = max(self.power, flick_power(flick.speed))

    def _let_fly(self, flick: Flick | None) -> None:
        self.hold = Hold.OFFERED
        if flick is None:
            return
        aim = self._aim(flick)
        if flick.speed >= (LEAST_SPEED if abs(aim) < math.pi / 2 else LEAST_BACKWARD_SPEED):
            x, y = self._camera.unproject(self.at, HOLD_HEIGHT)
            spin = clamp(flick.curl / FULL_SPIN, -1, 1)
            self._throw(
                Gesture(flick_power(flick.speed), aim, spin, math.atan2(y, x)), flicked=True
            )

    def _aim(self, flick: Flick) -> float:
        """People aim from the dice, from the pointer, or just up the screen. Any will do."""
        middle = self._camera.origin
        meant = [math.pi / 2] + [
            math.atan2(y - middle[1], middle[0] - x)
            for x, y in (self.at, self._pressed_at, flick.start)
        ]
        return min((math.remainder(flick.heading - way, math.tau) for way in meant), key=abs)

    def _throw(self, gesture: Gesture, flicked: bool) -> None:
        self.hold, self._thrown, self.flicked = Hold.NONE, gesture, flicked
        self.power = gesture.power
