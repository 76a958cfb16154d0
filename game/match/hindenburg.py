"""Hindenburg's part of the turn loop."""

from collections import Counter
from collections.abc import Sequence

from game.ai.strengths import choose
from game.match.level import HindenburgLevel
from game.match.match import Match, Scribe
from game.match.moves import Bet, Move, Score, Throw
from game.match.seats import Seat
from game.physics.gesture import NEAR_SIDE
from game.rules.boxes import DICE, Box
from game.rules.errors import IllegalMove
from game.rules.events import Event
from game.rules.hindenburg import Hindenburg


class HindenburgMatch(Match):
    standings_name = "totals"
    level: HindenburgLevel
    rules: Hindenburg

    def __init__(
        self,
        level: HindenburgLevel,
        seats: tuple[Seat, ...],
        seed: int,
        scribe: Scribe | None = None,
    ) -> None:
        self.level = level
        self.rules = Hindenburg(len(seats))
        super().__init__(seats, seed, scribe)

    @property
    def turn(self) -> int:
        return self.rules.seat

    def computer_move(self) -> Move:
        rules = self.rules
        gesture = self._swing(-NEAR_SIDE)  # computer players sit across the tray
        if not rules.dice:
            return Throw(gesture)
        choice = choose(self._character().strength, rules, self.random("choice"))
        if isinstance(choice, Box):
            return Score(choice)
        return Throw(gesture, _positions(choice, rules.dice))

    def dice_for(self, throw: Throw) -> int:
        self.rules.check_throw(self.turn, throw.locked)
        return DICE - len(throw.locked)

    def _apply(self, move: Bet | Score) -> list[Event]:
        if isinstance(move, Bet):
            raise IllegalMove("can't bet in Hindenburg")
        return self.rules.score(self.turn, move.box)

    def _read(self, throw: Throw, faces: Sequence[int], out: Sequence[bool]) -> list[Event]:
        self.dice_for(throw)
        dice = list(faces)
        for die in sorted(throw.locked):
            dice.insert(die, self.rules.dice[die])
        return self.rules.throw(self.turn, dice, throw.locked)


def _positions(keep: Sequence[int], dice: Sequence[int]) -> tuple[int, ...]:
    wanted = Counter(keep)
    return tuple(die for die, face in enumerate(dice) if dice[:die].count(face) < wanted[face])
