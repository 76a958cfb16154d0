"""The throw area of the Long Night: aimed, traced, and with targets that answer as they are hit."""

import math
from collections import deque
from collections.abc import Callable, Sequence

from game.engine.animation import Clock, Coroutine
from game.engine.render.canvas import Canvas
from game.engine.render.viewport import Point, pan
from game.games.night.flight import NightFlight
from game.games.night.tray import AimedTray
from game.games.night.vessels import NightVessel
from game.games.night.view.art.sounds import NightSounds
from game.games.night.view.table.stage import Stage
from game.games.night.view.table.throwing.aimed_input import AimedInput
from game.games.night.view.table.throwing.marks import AimGauge, Trace, draw_flick_hint
from game.games.night.view.table.throwing.ranges import range_of
from game.games.night.view.table.throwing.replay import FlightReplay, RecentFlight
from game.games.night.view.table.throwing.targets import Bells, Coasters, Target
from game.physics.die import DieSpec
from game.physics.impacts import Impact
from game.physics.simulation import Roll
from game.table.hud.effects import Effects
from game.table.services import TableServices
from game.table.throwing.dice_view import DiceView, DieView
from game.table.throwing.roll_animator import SLOW_SECONDS, RollAnimator
from game.table.throwing.slow_motion import LastThrow
from game.table.throwing.throw_area import ThrowArea
from game.table.throwing.throw_input import Hold
from game.theme.dice.looks import skin_for
from game.theme.rooms import Room

FREEZE_SECONDS = 0.07


class WatchedAnimator(RollAnimator):
    """It tells of each frame of a roll, and gives each die its own voice."""

    def __init__(
        self, dice: DiceView, effects: Effects, clock: Clock, services: TableServices
    ) -> None:
        super().__init__(dice, effects, clock, services)
        self.watcher: Callable[[Roll], None] = lambda roll: None
        self._sounds, self._heard = NightSounds(services.audio), list[Impact]()
        self._frozen_until = 0.0

    def freeze(self) -> None:
        """Hold the dice still for an instant, so that a strike is felt."""
        if not self._settings.value.reduced_motion:
            self._frozen_until = self._clock.now + FREEZE_SECONDS

    def show(
        self,
        roll: Roll,
        dice: Sequence[DieView],
        kept: Sequence[int] = (),
        slow_seconds: float = SLOW_SECONDS,
    ) -> Coroutine[None]:
        for _frame in super().show(roll, dice, kept, slow_seconds):
            yield
            while self._clock.now < self._frozen_until:
                yield

    def _sound(self, impact: Impact) -> None:
        super()._sound(impact)
        self._heard.append(impact)

    def _watch(self, roll: Roll) -> None:
        dice = list(zip(roll.poses, roll.specs, strict=True))
        for impact in self._heard:
            _pose, spec = min(dice, key=lambda die: math.dist(die[0].position, impact.position))
            at = self._dice.room.camera.project(*impact.position)
            self._sounds.die_impact(spec.look, impact.strength, pan(at))
        self._heard.clear()
        self.watcher(roll)


class AimedArea(ThrowArea):
    """A throw area with targets to aim at."""

    throw_input: AimedInput
    animator: WatchedAnimator

    def __init__(
        self,
        services: TableServices,
        stage: Stage,
        room: Room,
        vessel: NightVessel,
        count: int,
        clock: Clock,
    ) -> None:
        super().__init__(services, room, vessel, count, clock, stage.throw)
        camera, layout = room.camera, stage.throw
        self.throw_input = AimedInput(
            camera, layout.hand, clock, services.settings, range_of(vessel)
        )
        self.gauge = AimGauge(self.throw_input, camera, clock, layout.gauge)
        self.animator = WatchedAnimator(self.dice, self.effects, clock, services)
        self.trace = Trace(camera, clock)
        self.targets = Coasters(clock) if isinstance(vessel, AimedTray) else Bells(clock)
        self.underlay = Effects(clock, services.settings)  # those that lie under the dice
        self._flights: deque[RecentFlight] = deque(maxlen=2)
        self._replayed_targets: Sequence[Target] = ()
        self.hint_path: Sequence[Point] = ()  # along which a hand shows how to flick

    def dress(self, dice: Sequence[DieView], specs: Sequence[DieSpec]) -> None:
        for die, spec in zip(dice, specs, strict=True):
            die.skin, die.size = skin_for(spec, self.dice.room.dice), spec.size

    def set_out(self, vessel: NightVessel, values: Sequence[int]) -> None:
        """Its bells or coasters, each worth this much Nerve."""
        camera = self.dice.room.camera
        if isinstance(vessel, AimedTray):
            spots = [((*one.position, 0.0), one.radius) for one in vessel.coasters]
        else:
            spots = [(one.position, one.radius) for one in vessel.bells]
        valued = list(zip(spots, values, strict=True))
        self.targets.set_out(
            [
                Target(camera.project(*at), round(2 * radius * camera.scale), nerve)
                for (at, radius), nerve in valued
            ]
        )
        self.throw_input.wanted = [at for (at, _radius), nerve in valued if nerve > 0]

    def remember(self, flight: NightFlight, locked: Sequence[DieSpec]) -> None:
        """It has just been let go, beside these dice. The one before can still be replayed."""
        self._flights.append(RecentFlight(flight, (*flight.specs, *locked), self.targets.all))

    def begin_replay(self, throw: LastThrow) -> None:
        flight, specs, self._replayed_targets = next(
            one for one in self._flights if one.flight.launch is throw.launch
        )
        self.replay = FlightReplay(throw, flight, self.dice.room, self._services)
        self.dress(self.replay.dice.all, specs)

    def update(self) -> None:
        super().update()
        self.underlay.update()
        if self.throw_input.holding:
            self.banner.cut_short()

    def draw_ground(self, canvas: Canvas) -> None:
        if not self.replay:
            self.trace.draw(canvas)
            self.targets.draw(canvas)
            return
        for target in self._replayed_targets:
            self.targets.draw_one(canvas, target, 1)

    def draw_over(self, canvas: Canvas) -> None:
        if not self.replay:
            self.targets.draw_over(canvas)
        super().draw_over(canvas)

    def _wants_hint(self) -> bool:
        flicks = not self._services.settings.value.single_press_throw
        waiting = self.throw_input.hold in (Hold.OFFERED, Hold.AIMING)
        return (
            bool(self.hint_path) and flicks and waiting and self._services.devices.last == "pointer"
        )

    def _draw_hint(self, canvas: Canvas) -> None:
        if self.hint_path:
            draw_flick_hint(canvas, self.hint_path, self._clock.now)
