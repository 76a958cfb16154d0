"""What someone with no move to make can do: pause, change the speed, look again, or sit in."""

from functools import partial
from typing import TYPE_CHECKING

from game.content.wording import seat_name
from game.engine.animation import Coroutine
from game.engine.input.focus import Control
from game.engine.input.intents import Action, Intent, NumberKey, Press
from game.engine.render.canvas import Canvas
from game.i18n import _
from game.match.record.playback import RecordPlayer
from game.match.throw import ThrowInFlight
from game.table.spectate.playback_bar import Acts
from game.table.spectate.timeline import Timeline
from game.table.throwing.slow_motion import LastThrow
from game.table.view import TableView

if TYPE_CHECKING:
    from game.shell.launcher import MatchLauncher
    from game.shell.navigator import Navigator

STEP_LOOK = 1.25  # seconds for which a throw that was stepped to plays on, at the least
PAYOFF_LOOK = 1.8  # seconds in which its coins can land, and before its dice are cleared
SETTLING = 0.4  # seconds in which whatever a move has brought up comes to rest


class Spectator:
    """Acts on a spectator's buttons and keys."""

    def __init__(
        self,
        view: TableView,
        playback: RecordPlayer | None,
        navigator: "Navigator",
        launcher: "MatchLauncher",
    ) -> None:
        self._view, self._match, self._playback = view, view.match, playback
        self._throw_area, self._playback_bar = view.throw_area, view.playback_bar
        self._navigator, self._launcher = navigator, launcher
        self.pause_soon = False  # once the dice in flight have landed
        self.claimed: int | None = None  # a seat to be taken as soon as its rival has moved
        self._last_throw: LastThrow | None = None
        self.timeline: Timeline | None = None
        if playback and launcher.marks:
            devices = view.services.devices
            self.timeline = Timeline(playback, launcher.marks, self._seek, view.focus, devices)
            self.timeline.point_out()

    def notice(self) -> str:
        """What they must be told before anything else."""
        playback = self._playback
        if self._throw_area.replay and self._last_throw:
            thrower = self._last_throw.thrower
            name = seat_name(thrower) if thrower else _("The deal")
            return _("Slow replay · {name}").format(name=name)
        if playback and playback.ended and not self._match.rules.over:
            return _("The record ends here")
        if self._playback_bar.paused:
            return _("Paused")
        return _("Press anything to play") if self._launcher.is_demo else ""

    def buttons(self) -> list[Control]:
        return self._playback_bar.controls(self.acts())

    def acts(self) -> Acts:
        playback_bar = self._playback_bar
        acts: Acts = {
            "speed": playback_bar.faster,
            "replay": self._replay if self._last_throw else None,
        }
        if self._playback:
            acts = {
                "previous": partial(self._step, -1),
                "pause": playback_bar.toggle_pause,
                "next": partial(self._step, 1),
                "speed": playback_bar.faster,
            }
        elif self._view.watching:
            acts = {"pause": playback_bar.toggle_pause, **acts}
            if not self._launcher.series:
                acts["sit"] = self._claim
        return acts

    def seats(self) -> list[Control]:
        """What can be pressed beside the buttons: a seat to take, or a replay's big moments."""
        if self.timeline:
            return self.timeline.controls()
        if self._launcher.series or not self._view.watching:
            return []
        return [
            Control(f"seat {seat}", place, partial(self._claim, seat), seat in self._free_seats())
            for seat, place in enumerate(self._view.seat_places)
        ]

    def draw_over(self, canvas: Canvas) -> None:
        drama = self._view.drama
        if self.timeline:
            self.timeline.draw(canvas)
        elif (series := self._launcher.series) and not (drama and drama.is_close):
            series.draw_over(canvas, self._view)

    def handle(self, intent: Intent) -> bool:
        """Whether the intent was one of theirs."""
        if self.timeline and self.timeline.handle(intent):
            return True
        match intent:
            case Press(Action.PAUSE) if self._view.watching:
                self._playback_bar.toggle_pause()
            case Press(Action.LEFT | Action.RIGHT as action) if self._playback:
                self._step(1 if action is Action.RIGHT else -1)
            case Press(Action.FASTER | Action.SLOWER as action):
                self._launcher.speed.step(1 if action is Action.FASTER else -1)
            case Press(Action.REPLAY):
                self._replay()
            case Press(Action.SIT) if self._view.watching:
                self._claim()
            case NumberKey(seat) if self._view.watching:
                self._claim(seat)
            case _:
                return False
        return True

    def remember(self, flight: ThrowInFlight) -> None:
        """This throw has landed, and can be seen again."""
        turn, dice = self._match.turn, self._throw_area.dice
        thrower = None if turn is None else self._match.seats[turn]
        self._last_throw = LastThrow(
            thrower, flight.launch, [dice[n].home for n in self._view.locks()]
        )
        self._throw_area.effects.later(STEP_LOOK, self._pause_after_celebration)
        if self.timeline:
            self.timeline.stop_pointing()

    def between_moves(self) -> Coroutine[None]:
        self._sit_down()
        if self.pause_soon:
            yield from self._view.clock.wait(SETTLING)
            self._pause_if_due()
            yield

    def _pause_after_celebration(self) -> None:
        """Any sooner, it would stop on a sum that is still being counted up."""
        drama, now = self._view.drama, self._view.clock.now
        wait = drama.payoff_begins + PAYOFF_LOOK - now if drama else 0
        self._throw_area.effects.later(wait, self._pause_if_due)

    def _pause_if_due(self) -> None:
        self._playback_bar.paused |= self.pause_soon
        self.pause_soon = False

    def _sit_down(self) -> None:
        seat, self.claimed = self.claimed, None
        if seat is not None and self._match.can_take(seat):
            self._match.take_seat(seat)
            self._view.audio.play("your_turn")

    def _free_seats(self) -> list[int]:
        closed = self._playback or self._launcher.series or self.claimed is not None
        seats = () if closed else range(len(self._match.seats))
        return [seat for seat in seats if self._match.can_take(seat)]

    def _claim(self, seat: int | None = None) -> None:
        free = self._free_seats()
        if free and (seat is None or seat in free):
            self.claimed = free[0] if seat is None else seat
            moving = self.claimed == self._match.turn
            if moving:
                words = _("You take over from {name} after this move")
            else:
                words = _("You take over from {name}")
            self._navigator.tell(words.format(name=seat_name(self._match.seats[self.claimed])))
            self._playback_bar.paused = False
            if not moving:
                self._sit_down()

    def _replay(self) -> None:
        if self._last_throw:
            self._throw_area.begin_replay(self._last_throw)

    def _step(self, throws: int) -> None:
        if self._playback:
            self._seek(self._playback.thrown - 1 + throws)

    def _seek(self, throw: int) -> None:
        self._launcher.seek(throw, pause=self._playback_bar.paused or self.pause_soon)
