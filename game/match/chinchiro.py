"""Chinchirorin's part of the turn loop."""

from collections.abc import Sequence

from game.ai.form import form
from game.match.level import ChinchiroLevel
from game.match.match import Match, Scribe
from game.match.moves import Bet, Move, Score, Throw
from game.match.seats import YOU, Seat, ring_bearing
from game.physics.gesture import Gesture
from game.rules.chinchiro import Chinchiro, Phase, Terms
from game.rules.errors import IllegalMove
from game.rules.events import Event
from game.rules.hands import DICE

DEAL_DROP = Throw(Gesture(power=0.0))


class ChinchiroMatch(Match):
    standings_name = "purses"
    level: ChinchiroLevel
    rules: Chinchiro

    def __init__(
        self,
        level: ChinchiroLevel,
        seats: tuple[Seat, ...],
        seed: int,
        scribe: Scribe | None = None,
        purses: Sequence[int] | None = None,
    ) -> None:
        humans = [index for index, seat in enumerate(seats) if seat.human]
        lone = humans[0] if len(humans) == 1 else None
        self.level = level
        self.rules = Chinchiro(
            Terms(level.rounds, level.min_bet, level.max_bet),
            purses or [level.purse] * len(seats),
            humans,
            first_dealer={"first": 0, "human": lone}.get(level.first_deal),
        )
        super().__init__(seats, seed, scribe)

    @property
    def turn(self) -> int | None:
        return None if self.rules.phase is Phase.DEAL_ROLL else self.rules.seat

    def computer_move(self) -> Move:
        if self.turn is None:
            return DEAL_DROP
        if self.rules.phase is Phase.BET:
            return Bet(self._character().bettor.bet(self.rules, form(self.events, self.turn)))
        return Throw(self._swing(ring_bearing(len(self.seats), self.turn)))

    def can_take(self, seat: int) -> bool:
        return super().can_take(seat) and seat in self.rules.playing

    def take_seat(self, seat: int, name: str = YOU) -> None:
        super().take_seat(seat, name)
        self.rules.humans |= {seat}

    def dice_for(self, throw: Throw) -> int:
        if throw.locked:
            raise IllegalMove("can't lock dice in Chinchirorin")
        if self.turn is None:
            return len(self.rules.rolling)
        self.rules.check_throw(self.turn)
        return DICE

    def _apply(self, move: Bet | Score) -> list[Event]:
        if isinstance(move, Score):
            raise IllegalMove("can't score a box in Chinchirorin")
        return self.rules.bet(self.rules.seat, move.amount)

    def _read(self, throw: Throw, faces: Sequence[int], out: Sequence[bool]) -> list[Event]:
        if self.turn is None:
            return self.rules.roll_for_deal(faces, out)
        return self.rules.throw(self.turn, faces, any(out))
