"""What someone with no move to make can do: pause, change the speed, look again, or sit in."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import Rect

from game.match.match import Match
from game.match.tape import Tape
from game.scenes.host import Host
from game.scenes.parts.pitch import Pitch
from game.scenes.parts.remote import Remote
from game.scenes.parts.replay import Take
from game.ui.controls import Control
from game.ui.intents import Action, Intent, Pick, Press
from game.ui.motion import Script

STEP_LOOK = 1.25  # seconds in which the coins of a throw that was stepped to can land


class Spectator:
    def __init__(
        self, host: Host, match: Match, tape: Tape | None, pitch: Pitch, remote: Remote
    ) -> None:
        self._host, self._match, self._tape = host, match, tape
        self._pitch, self._remote = pitch, remote
        self.pause_soon = False  # once the dice in flight have landed
        self.claimed: int | None = None  # a seat to be taken as soon as its rival has moved
        self._take: Take | None = None  # the last throw that has landed

    @property
    def watching(self) -> bool:
        """Nobody here will have a move to make."""
        return self._match.watched or self._tape is not None

    def notice(self) -> str:
        """What they must be told before anything else."""
        tape = self._tape
        if self._pitch.replay and self._take:
            return f"Slow replay · {self._take.name}"
        if tape and tape.ended and not self._match.rules.over:
            return "The record ends here"
        if self._remote.paused:
            return "Paused"
        return "Press anything to play" if self._host.app.wake else ""

    def buttons(self) -> list[Control]:
        remote = self._remote
        acts: dict[str, Callable[[], None] | None] = {
            "speed": remote.faster,
            "replay": self._replay if self._take else None,
        }
        if self._tape:
            acts = {
                "previous": partial(self._step, -1),
                "pause": remote.toggle_pause,
                "next": partial(self._step, 1),
                "speed": remote.faster,
            }
        elif self.watching:
            acts = {"pause": remote.toggle_pause, **acts, "sit": self._claim}
        return remote.controls(acts)

    def seats(self, places: Sequence[Rect]) -> list[Control]:
        return [
            Control(f"seat {seat}", place, partial(self._claim, seat), seat in self._free_seats())
            for seat, place in enumerate(places if self.watching and not self._tape else ())
        ]

    def handle(self, intent: Intent) -> bool:
        """Whether the intent was one of theirs."""
        match intent:
            case Press(Action.PAUSE) if self.watching:
                self._remote.toggle_pause()
            case Press(Action.LEFT | Action.RIGHT as action) if self._tape:
                self._step(1 if action is Action.RIGHT else -1)
            case Press(Action.FASTER | Action.SLOWER as action):
                self._host.pace.step(1 if action is Action.FASTER else -1)
            case Press(Action.REPLAY):
                self._replay()
            case Press(Action.SIT) if self.watching:
                self._claim()
            case Pick(seat) if self.watching:
                self._claim(seat)
            case _:
                return False
        return True

    def see(self, take: Take) -> None:
        self._take = take
        self._pitch.effects.later(STEP_LOOK, self._pause_if_due)

    def between_moves(self) -> Script[None]:
        self._sit_down()
        if self.pause_soon:
            self._pause_if_due()
            yield

    def _pause_if_due(self) -> None:
        self._remote.paused |= self.pause_soon
        self.pause_soon = False

    def _sit_down(self) -> None:
        seat, self.claimed = self.claimed, None
        if seat is not None and self._match.can_take(seat):
            self._match.take_seat(seat)
            self._host.app.audio.play("your_turn")

    def _free_seats(self) -> list[int]:
        seats = () if self._tape or self.claimed is not None else range(len(self._match.seats))
        return [seat for seat in seats if self._match.can_take(seat)]

    def _claim(self, seat: int | None = None) -> None:
        free = self._free_seats()
        if free and (seat is None or seat in free):
            self.claimed = free[0] if seat is None else seat
            moving = self.claimed == self._match.turn
            rival = self._match.seats[self.claimed].name
            self._host.app.toasts.tell(f"You take over from {rival}" + " after this move" * moving)
            self._remote.paused = False
            if not moving:
                self._sit_down()

    def _replay(self) -> None:
        if self._take:
            self._pitch.begin_replay(self._take)

    def _step(self, throws: int) -> None:
        if self._tape:
            pause = self._remote.paused or self.pause_soon
            self._host.wind_to(self._tape.thrown - 1 + throws, pause)
