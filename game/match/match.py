"""The one turn loop. The window and the simulator both drive it, a move at a time."""

import secrets
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Sequence
from copy import copy, deepcopy
from dataclasses import replace
from itertools import count
from random import Random
from typing import Any, ClassVar, Protocol, Self

from game.content.characters import Character, cast
from game.content.level import Level
from game.match.calls import Call
from game.match.errors import IllegalMove
from game.match.events import Event, SatDown
from game.match.moves import Move, Throw
from game.match.record import encode
from game.match.record.format import RecordFormat
from game.match.seats import YOU, Seat
from game.match.secret_bets import BetLimits
from game.match.streak import Streak, streak
from game.match.throw import ThrowInFlight, ThrowResult, as_recorded
from game.match.throw_style import ThrowStyle
from game.physics.gesture import Gesture
from game.physics.launch import launch
from game.physics.pose import Pose
from game.physics.vessels.base import Vessel

RecordWriter = Callable[[encode.RecordLine], None]
SEED_BITS = 48  # exact in any JSON reader


def fresh_seed() -> int:
    return secrets.randbits(SEED_BITS)


def next_seed(seed: int) -> int:
    """The seed of the match that follows, so that one seed gives a whole evening."""
    return Random(f"{seed}/next").getrandbits(SEED_BITS)


class RulesState(Protocol):
    """What every game's rules say about where the match stands."""

    @property
    def over(self) -> bool: ...

    @property
    def round(self) -> int:
        """From 1, or 0 before the first has begun."""

    @property
    def seat(self) -> int:
        """Whose move it is."""

    @property
    def standings(self) -> tuple[int, ...]:
        """Each seat's purse or total. The highest wins."""

    @property
    def opening(self) -> Sequence[Event]:
        """What happens before the first move."""


class Match(ABC):
    """One match in play. A game's subclass sets `level` and `rules`, then calls this `__init__`."""

    record_format: ClassVar[RecordFormat[Any]]
    level: Level
    rules: RulesState

    def __init__(
        self, seats: tuple[Seat, ...], seed: int, write_line: RecordWriter | None, seeded: bool
    ) -> None:
        self.seats = self.first_seats = seats
        self.people = sum(seat.human for seat in seats)
        self.seed, self.write_line = seed, write_line
        self.seeded = seeded  # the player chose the seed, and so could know every throw
        self._unsaved_seed: int | None = None
        self.events: list[Event] = []
        self.flight: ThrowInFlight | None = None
        self.poses: dict[int, Pose] = {}  # where each die last came to rest
        self.hinted = False  # such a match is no one's own achievement
        self.moves = 0
        self._write(self.record_format.start_line(self))
        self._emit(self.rules.opening)

    @property
    @abstractmethod
    def turn(self) -> int | None:
        """The seat to move, or None when the whole table throws at once."""

    @abstractmethod
    def computer_move(self) -> Move:
        """What the computer player whose turn it is chooses. Asking changes nothing."""

    @abstractmethod
    def dice_for(self, throw: Throw) -> int:
        """How many dice this throw takes. Raises IllegalMove if it can't be made."""

    @abstractmethod
    def _apply(self, move: Move, chance: int | None) -> list[Event]:
        """Any move but a throw."""

    @abstractmethod
    def _read(self, throw: Throw, rest: ThrowResult) -> list[Event]:
        """Give the rules a throw that has come to rest."""

    @abstractmethod
    def standings_by_round(self) -> list[tuple[int, ...]]:
        """The standings before the match, and after each round so far."""

    def figures(self, seat: int = 0) -> dict[str, int]:
        """What goals, top tens and the ledger ask about. A game adds its own figures to these."""
        standings = self.rules.standings
        own, others = standings[seat], standings[:seat] + standings[seat + 1 :]
        return {
            "place": 1 + sum(other > own for other in others),
            "lead": own - max(others, default=0),
        }

    def calls(self, locked: Sequence[int]) -> tuple[Call, ...]:
        """What can be said of the throw that is due: against it, a long shot, and for it."""
        return ()

    def bets_due(self) -> dict[int, BetLimits]:
        """The seats that bet next, in order, if none needs to see another's bet."""
        return {}

    def bets_made(self) -> dict[int, int]:
        """This round's, by seat."""
        return {}

    def bet_move(self, amount: int) -> Move:
        """For a game that has `bets_due`."""
        raise NotImplementedError

    def streak(self, seat: int) -> Streak:
        return streak(self._round_gains(seat))

    def _round_gains(self, seat: int) -> Iterable[int]:
        """Over 0 for a round that the seat won and under 0 for one it lost, the latest first."""
        return ()

    @property
    def vessel(self) -> Vessel:
        """What the next throw goes into."""
        return self.level.vessel

    @property
    def least_power(self) -> float:
        """A softer throw than this is refused."""
        return 0.0

    @property
    def humans_turn(self) -> bool:
        return self.turn is not None and self.seats[self.turn].human

    @property
    def watched(self) -> bool:
        return not self.people

    @property
    def sets_records(self) -> bool:
        return not (self.hinted or self.seeded)

    def use_fresh_chance(self) -> None:
        """From here on, nothing in the record foretells a throw, or a rival's arm."""
        self._unsaved_seed = fresh_seed()

    def snapshot(self) -> Self:
        """A copy for another thread to read while this one plays on. It has no dice in flight."""
        bare = copy(self)
        bare.write_line, bare.flight, bare.events = None, None, []
        snapshot = deepcopy(bare)
        snapshot.events = self.events.copy()  # they never change, and are most of the bulk
        return snapshot

    def can_take(self, seat: int) -> bool:
        return seat in range(len(self.seats)) and not (self.seats[seat].human or self.rules.over)

    def take_seat(self, seat: int, name: str = YOU) -> None:
        """A person plays on from where a computer player has got to."""
        if not self.can_take(seat):
            raise IllegalMove(f"can't take seat {seat}: no computer player is in play there")
        taken = replace(self.seats[seat], name=name, human=True)
        self.seats = (*self.seats[:seat], taken, *self.seats[seat + 1 :])
        self.people += 1
        self._emit([SatDown(seat, name)])

    def note_hint(self) -> None:
        self.hinted = True
        self._write({"event": "hint", "seat": self.turn})

    def play(self, move: Move, chance: int | None = None) -> list[Event]:
        """If that leaves dice in `flight`, step their roll as slowly as you like, then `land`.

        `chance` is what a record says that this move drew.
        """
        self._require_rest()
        if chance is None and self._unsaved_seed is not None:
            chance = fresh_seed()
        if not isinstance(move, Throw):
            return self._apply(move, chance)
        self.flight = flight = self._release(as_recorded(move), chance)
        self._write(encode.launch_line(self.turn, flight.throw, flight.launch, chance))
        return []

    def land(self, recorded: ThrowResult | None = None) -> list[Event]:
        """Give the rules the dice in flight: as they come to rest, or as a record says they did."""
        if self.flight is None:
            raise IllegalMove("can't read the dice: none were thrown")
        events = self._settle(self.flight.throw, recorded or self.flight.finish())
        self.flight = None
        return events

    def cancel_throw(self) -> None:
        """The dice in flight never count, because their record stops there."""
        self.flight = None

    def take_faces(self, throw: Throw, rest: ThrowResult) -> list[Event]:
        """A throw with no physics: one of ideal dice, or one recorded without its launch."""
        self._require_rest()
        self.dice_for(throw)
        return self._settle(as_recorded(throw), rest)

    def play_out(self, ideal: bool = False) -> None:
        """Let computer players finish the match, as fast as they can."""
        while not self.rules.over:
            if self.flight:
                self.land()
            elif isinstance(move := self.computer_move(), Throw) and ideal:
                self._throw_ideally(move)
            else:
                self.play(move)

    def random(self, purpose: str) -> Random:
        """Randomness for this place in the match, which is the same however often it is asked."""
        seed = self.seed if self._unsaved_seed is None else self._unsaved_seed
        return Random(f"{seed}/{self.moves}/{purpose}")

    def _release(self, throw: Throw, chance: int | None) -> ThrowInFlight:
        vessel = self.vessel
        release = launch(vessel, throw.gesture, self.dice_for(throw), self._dice_random(chance))
        return ThrowInFlight(throw, vessel, release)

    def _throw_ideally(self, throw: Throw) -> None:
        faces = self.random("dice").choices(range(1, 7), k=self.dice_for(throw))
        self.take_faces(throw, ThrowResult(tuple(faces), (False,) * len(faces)))

    def _dice_random(self, chance: int | None) -> Random:
        return self.random("dice") if chance is None else Random(chance)

    def _character(self) -> Character:
        """A stranger plays as the first of the cast does."""
        return cast().get(self.seats[self.rules.seat].character) or next(iter(cast().values()))

    def _swing(self, arm: ThrowStyle, bearing: float) -> Gesture:
        return arm.swing(self.random("arm"), bearing, self.streak(self.rules.seat).losses)

    def _require_rest(self) -> None:
        if self.flight:
            raise IllegalMove("can't move: the dice are still rolling")

    def _settle(self, throw: Throw, rest: ThrowResult) -> list[Event]:
        events = self._read(throw, rest)
        loose = (die for die in count() if die not in throw.locked)
        self.poses.update(zip(loose, rest.poses, strict=False))
        return self._moved(events, encode.rest_fields(throw, rest))

    def _moved(self, events: list[Event], extra: encode.RecordLine | None = None) -> list[Event]:
        """`extra` goes into the first event's line."""
        self.moves += 1
        self._emit(events[:1], extra)
        self._emit(events[1:])
        return events

    def _emit(self, events: Sequence[Event], extra: encode.RecordLine | None = None) -> None:
        self.events += events
        for event in events:
            if line := self.record_format.event_line(event):
                self._write(line | (extra or {}))

    def _write(self, line: encode.RecordLine) -> None:
        if self.write_line:
            self.write_line(line)
