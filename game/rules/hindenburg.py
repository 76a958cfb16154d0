"""A match of Hindenburg: three rolls a turn, then a box."""

from collections.abc import Collection, Sequence

from game.rules.boxes import BOXES, DICE, ROLLS, Box, points
from game.rules.errors import IllegalMove, require_faces, require_turn
from game.rules.events import Ended, Event, Scored, Thrown

SEATS = range(1, 7)


class Hindenburg:
    def __init__(self, seats: int) -> None:
        if seats not in SEATS:
            raise ValueError(f"Hindenburg seats 1 to 6, not {seats}")
        self.cards: list[dict[Box, int]] = [{} for _ in range(seats)]
        self.seat = 0
        self.dice: tuple[int, ...] = ()  # none until the turn's first roll
        self.rolls_left = ROLLS
        self.opening: list[Event] = []

    @property
    def over(self) -> bool:
        return not self.open_boxes(self.seat)

    @property
    def round(self) -> int:
        return min(len(self.cards[-1]) + 1, len(BOXES))

    @property
    def standings(self) -> tuple[int, ...]:
        return tuple(sum(card.values()) for card in self.cards)

    def open_boxes(self, seat: int) -> list[Box]:
        return [box for box in BOXES if box not in self.cards[seat]]

    def check_throw(self, seat: int, locked: Collection[int] = ()) -> None:
        self._require("roll", seat)
        if not self.rolls_left:
            raise IllegalMove(f"seat {seat} can't roll: all {ROLLS} rolls are used")
        if locked and not self.dice:
            raise IllegalMove(f"seat {seat} can't lock dice before the turn's first roll")
        if len(set(locked) & set(range(DICE))) != len(locked):
            raise IllegalMove(f"seat {seat} can't lock {list(locked)}: the dice are 0 to 4")
        if len(locked) == DICE:
            raise IllegalMove(f"seat {seat} can't roll: all five dice are locked")

    def throw(self, seat: int, faces: Sequence[int], locked: Collection[int] = ()) -> list[Event]:
        """`faces` are all five, with the locked ones where they were."""
        self.check_throw(seat, locked)
        require_faces(faces, DICE)
        for die in locked:
            if faces[die] != self.dice[die]:
                raise IllegalMove(
                    f"seat {seat} can't turn locked die {die} from {self.dice[die]} to {faces[die]}"
                )
        self.dice = tuple(faces)
        self.rolls_left -= 1
        return [Thrown(seat, self.dice, locked=tuple(sorted(locked)))]

    def score(self, seat: int, box: Box) -> list[Event]:
        self._require(f"score {box}", seat)
        if not self.dice:
            raise IllegalMove(f"seat {seat} can't score {box} before rolling")
        if box not in self.open_boxes(seat):
            raise IllegalMove(f"seat {seat} can't score {box}: it is not an open box")
        self.cards[seat][box] = points(box, self.dice)
        events: list[Event] = [Scored(seat, box, self.cards[seat][box])]
        self.seat = (seat + 1) % len(self.cards)
        self.dice, self.rolls_left = (), ROLLS
        return [*events, Ended(self.standings)] if self.over else events

    def _require(self, move: str, seat: int) -> None:
        if self.over:
            raise IllegalMove(f"seat {seat} can't {move}: the match is over")
        require_turn(move, seat, self.seat)
