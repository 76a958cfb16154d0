"""A hold on the dice in which the flick's line, speed and curve all count."""

from collections.abc import Sequence
from random import Random

from pygame import Rect, Vector2
from pygame.math import clamp, lerp

from game.engine.animation import Clock, up_and_down
from game.engine.input.focus import Focus
from game.engine.input.intents import (
    DIRECTIONS,
    Action,
    Flick,
    Intent,
    PointerDown,
    Press,
    Release,
    StickFlick,
    StickPull,
)
from game.engine.render.viewport import Point
from game.engine.settings_service import SettingsService
from game.games.night.view.table.throwing.ranges import Range
from game.games.night.view.table.throwing.stroke import Line, Stroke
from game.physics.accuracy import PRACTISED
from game.physics.gesture import Gesture
from game.table.throwing.throw_input import AIM_KEYS, DICE_CONTROL, LEAST_SPEED, Hold, ThrowInput
from game.theme.camera import Camera

STEEPEST = 0.1  # a straight line that points less up the screen than this puts the dice down
TAP_SECONDS = 0.22  # a shorter press only picks the dice up, to be aimed
CHARGE_SECONDS = 1.4
SLOW_AIM, FAST_AIM, AIM_GATHERS = 0.4, 1.4, 0.35  # shares a second, and the seconds between them
SWIRL_KEYS = {Action.UP: 1, Action.DOWN: -1}


class AimedInput(ThrowInput):
    """Its `aim` and `power` are those of its `range`."""

    def __init__(
        self, camera: Camera, zone: Rect, clock: Clock, settings: SettingsService, within: Range
    ) -> None:
        super().__init__(camera, zone, clock, settings)
        self.range = within
        self.wanted: list[Sequence[float]] = []  # where the sound bells, or the dry coasters, are
        self.swirl = 0  # 1 anticlockwise, -1 clockwise
        self._stroke, self._rng = Stroke(), Random()
        self._turning_since = 0.0
        self._sighted = False  # the stick was pulled after aiming, so its slant doesn't count

    @property
    def gesture(self) -> Gesture:
        """What letting go of the key would throw."""
        if self.swirl:
            return Gesture(self.power, spin=self.swirl)
        return self.range.toward(self.aim, self.power)

    def offer(self) -> None:
        if self.hold is Hold.NONE:
            self.swirl, self._sighted = 0, False
        super().offer()

    def pick_up(self) -> None:
        """Take the dice in hand, to be aimed."""
        if self._settings.value.single_press_throw:
            self._throw(self._steady())
        else:
            self.hold, self.at, self.power = Hold.AIMING, self._zone.center, 0.0

    def handle(self, intent: Intent, focus: Focus) -> bool:
        if self.hold is Hold.NONE:
            return super().handle(intent, focus)
        if self.hold is Hold.AIMING:
            self.device = intent.device  # dice that are only being aimed are any device's
        on_the_dice = focus.current is not None and focus.current.id == DICE_CONTROL
        aiming = self.hold in (Hold.AIMING, Hold.CHARGING)
        match intent:
            case PointerDown(at) if self.hold in (Hold.OFFERED, Hold.AIMING):
                self._stroke.begin(at)
                self.swirl = 0
                if self.hold is Hold.AIMING:
                    self.hold = Hold.DRAGGED
            case Press(Action.BACK) if aiming:
                self.hold = Hold.OFFERED
                self._aiming.clear()
                return True
            case Press(action) if action in AIM_KEYS and (aiming or on_the_dice):
                return self._turn(action, intent)
            case Press(action) if action in SWIRL_KEYS and aiming and self.range.swirls:
                self.swirl = int(clamp(self.swirl + SWIRL_KEYS[action], -1, 1))
                return True
            case Press(Action.THROW | Action.ACCEPT as action) if self.hold is Hold.AIMING:
                self._take_up(Hold.CHARGING, intent)
                self._charger, self._charge_began = action, self._clock.now
                return True
            case Release(action) if self.hold is Hold.CHARGING and action is self._charger:
                self._let_go()
                return True
            case StickPull(left=True):
                return True  # that one moves the sight, or the focus
            case StickPull() if self.hold is Hold.AIMING:
                self.hold, self._sighted = Hold.OFFERED, True
            case StickFlick(speed, aim) if self.hold is Hold.PULLED and speed:
                self.power = self._power_for_speed(speed)
                self.aim = self.aim if self._sighted else clamp(self.aim + aim, -1, 1)
                self._throw(self.gesture)
                return True
            case Press(action) if action in DIRECTIONS and not self.holding:
                return False  # it moves the focus
        return super().handle(intent, focus)

    def update(self) -> None:
        now = self._clock.now
        self.danger = self.range.danger(self.swirl)
        if self.hold is Hold.CHARGING:
            charged = max(0.0, now - self._charge_began - TAP_SECONDS)
            self.power = up_and_down(charged / CHARGE_SECONDS)
        elif self.hold is Hold.DRAGGED:
            super().update()
        if self.hold in (Hold.AIMING, Hold.CHARGING):
            rate = lerp(SLOW_AIM, FAST_AIM, min(1, (now - self._turning_since) / AIM_GATHERS))
            turn = sum(AIM_KEYS[key] for key in self._aiming) * rate * self._clock.step
            self.aim = clamp(self.aim + turn, -1, 1)

    def _turn(self, action: Action, press: Intent) -> bool:
        if self._settings.value.single_press_throw:
            return False
        if self.hold is Hold.OFFERED:
            self._take_up(Hold.AIMING, press)
        if action not in self._aiming:
            self._aiming.add(action)
            self._turning_since, self.swirl = self._clock.now, 0
        return True

    def _let_go(self) -> None:
        if self._clock.now - self._charge_began <= TAP_SECONDS:
            self.hold = Hold.AIMING
        else:
            self._throw(self.gesture)

    def _power_for_speed(self, speed: float) -> float:
        return self.range.power_at(speed * self._settings.value.flick_sensitivity, self.swirl)

    def _steady(self) -> Gesture:
        """At the safest target, with a practised hand's error."""
        safest = min(self.wanted, key=self.range.power_for, default=(0, 0))
        self.power = self.range.power_for(safest)
        return PRACTISED.throw(self.range.vessel.gesture_at(safest), self._rng)

    def _drag(self, at: Point, flick: Flick) -> None:
        self._stroke.add(at, flick.speed)
        super()._drag(at, flick)

    def _release(self, flick: Flick | None, on_a_control: bool) -> None:
        if flick is None:
            super()._release(flick, on_a_control)
            return
        self.hold = Hold.OFFERED
        if flick.speed < LEAST_SPEED or not (line := self._stroke.line(flick.speed)):
            return
        self.swirl = line.curve if self.range.swirls else 0
        self.power = self._power_for_speed(flick.speed)
        if self.swirl:
            self._throw(self.gesture, flicked=True)
        elif line.heading.y < -STEEPEST:
            self._throw(self._along(line), flicked=True)

    def _along(self, line: Line) -> Gesture:
        through, ahead = (
            Vector2(self._camera.unproject((x, y), self.range.height))
            for x, y in (line.through, line.through + line.heading)
        )
        return self.range.along(through, (ahead - through).normalize(), self.power)

    def _throw(self, gesture: Gesture, flicked: bool = False) -> None:
        power = self.power  # the gauge goes on showing the hand's own
        super()._throw(gesture, flicked)
        self.power = power
