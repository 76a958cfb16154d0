"""Hindenburg's part of the turn loop."""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence

from game.games.hindenburg.calls import calls_on
from game.games.hindenburg.level import HindenburgLevel
from game.games.hindenburg.moves import Score
from game.games.hindenburg.record import HindenburgFormat
from game.games.hindenburg.rules.boxes import DICE, Box, possible_points
from game.games.hindenburg.rules.events import Scored, round_gains
from game.games.hindenburg.rules.state import HindenburgState
from game.match.calls import Call
from game.match.errors import IllegalMove
from game.match.events import Event
from game.match.match import Match, RecordWriter
from game.match.moves import Move, Throw
from game.match.seats import Seat
from game.match.throw import ThrowResult
from game.physics.gesture import NEAR_SIDE


class HindenburgMatch(Match):
    record_format = HindenburgFormat()
    level: HindenburgLevel
    rules: HindenburgState

    def __init__(
        self,
        level: HindenburgLevel,
        seats: tuple[Seat, ...],
        seed: int,
        write_line: RecordWriter | None = None,
        seeded: bool = False,
    ) -> None:
        self.level = level
        self.rules = HindenburgState(
            len(seats), level.five_alike_full_house, level.cards_for(len(seats))
        )
        self.locked: tuple[int, ...] = ()  # what the mover has set aside so far
        super().__init__(seats, seed, write_line, seeded)

    @property
    def turn(self) -> int:
        return self.rules.seat

    def figures(self, seat: int = 0) -> dict[str, int]:
        scores = (event for event in self.events if isinstance(event, Scored))
        return super().figures(seat) | {
            "total": self.rules.standings[seat],
            "zeros": sum(score.points == 0 for score in scores if score.seat == seat),
        }

    def best_case(self) -> dict[str, int]:
        """The first seat's figures if its open boxes took their most, and no others scored."""
        rules = self.rules
        most = (
            possible_points(box, rules.five_alike_full_house)[-1] for box in rules.open_boxes(0)
        )
        total, others = rules.standings[0] + sum(most), rules.standings[1:]
        place, lead = 1 + sum(other > total for other in others), total - max(others, default=0)
        return self.figures() | {"total": total, "place": place, "lead": lead}

    def standings_by_round(self) -> list[tuple[int, ...]]:
        totals = list(self.rules.standings)
        rounds = [tuple(totals)]
        for event in reversed(self.events):
            if isinstance(event, Scored):
                totals[event.seat] -= event.points
                if event.seat == 0:
                    rounds.append(tuple(totals))
        return rounds[::-1]

    def calls(self, locked: Sequence[int]) -> tuple[Call, ...]:
        return calls_on(self.rules, locked)

    def _round_gains(self, seat: int) -> Iterable[int]:
        return round_gains(self.events, seat)

    def computer_move(self) -> Move:
        from game.games.hindenburg.ai.difficulty import choose  # the solver would slow start-up

        rules = self.rules
        gesture = self._swing(self._character().arm, -NEAR_SIDE)  # from across the tray
        if not rules.dice:
            return Throw(gesture)
        choice = choose(self._character().strength, rules, self.random("choice"))
        if isinstance(choice, Box):
            return Score(choice)
        return Throw(gesture, positions_of(choice, rules.dice))

    def dice_for(self, throw: Throw) -> int:
        self.rules.check_throw(self.turn, throw.locked)
        return DICE - len(throw.locked)

    def lock(self, dice: Sequence[int]) -> None:
        """Locks can be undone, so they are no move. They are noted only for a saved match."""
        if not self.rules.dice or not set(dice) <= set(range(DICE)):
            raise IllegalMove(f"can't lock {list(dice)}: the dice are 0 to 4, once they are rolled")
        self._require_rest()
        self.locked = tuple(sorted(set(dice)))
        self._write({"event": "lock", "seat": self.turn, "locked": list(self.locked)})

    def _apply(self, move: Move, chance: int | None) -> list[Event]:
        if not isinstance(move, Score):
            raise IllegalMove(f"can't {type(move).__name__.lower()} in Hindenburg")
        events = self.rules.score(self.turn, move.box)
        self.locked = ()
        return self._moved(events)

    def _read(self, throw: Throw, rest: ThrowResult) -> list[Event]:
        dice = list(rest.faces)
        for die in sorted(throw.locked):
            dice.insert(die, self.rules.dice[die])
        events = self.rules.throw(self.turn, dice, throw.locked)
        self.locked = throw.locked
        return events


def positions_of(
    keep: Sequence[int], dice: Sequence[int], locked: Collection[int] = ()
) -> tuple[int, ...]:
    """Which of the dice show these faces. Among dice alike, those that are locked come first."""
    wanted, found = Counter(keep), []
    for die in sorted(range(len(dice)), key=lambda die: die not in locked):
        if wanted[dice[die]]:
            wanted[dice[die]] -= 1
            found.append(die)
    return tuple(sorted(found))
