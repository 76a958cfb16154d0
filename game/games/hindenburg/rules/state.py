"""A match of Hindenburg: three rolls a turn, then a box."""

from collections.abc import Collection, Mapping, Sequence

from game.games.hindenburg.rules.boxes import BOXES, DICE, ROLLS, Box, points, possible_points
from game.games.hindenburg.rules.events import Scored
from game.match.errors import IllegalMove, require_faces, require_turn
from game.match.events import Ended, Event, Thrown

SEATS = range(1, 7)


class HindenburgState:
    """Where a match stands. Each move returns its events, or raises IllegalMove."""

    def __init__(
        self,
        seats: int,
        five_alike_full_house: bool = False,
        cards: Sequence[Mapping[Box, int]] = (),
    ) -> None:
        """`cards`, one for each seat, hold the boxes that are filled before the first roll."""
        if seats not in SEATS:
            raise ValueError(f"Hindenburg seats 1 to 6, not {seats}")
        if cards:
            _check_cards(cards, seats, five_alike_full_house)
        self.five_alike_full_house = five_alike_full_house
        self.starting_cards = tuple(dict(card) for card in cards or [{}] * seats)
        self.cards = [dict(card) for card in self.starting_cards]
        self.seat = 0
        self.dice: tuple[int, ...] = ()  # none until the turn's first roll
        self.rolls_left = ROLLS
        self.opening: list[Event] = []

    @property
    def over(self) -> bool:
        return len(self.cards[self.seat]) == len(BOXES)

    @property
    def round(self) -> int:
        return min(len(self.cards[-1]) + 1, len(BOXES))

    @property
    def left_out(self) -> Collection[Box]:
        """The boxes that a short game does without: all its cards began with them filled alike."""
        first, *others = self.starting_cards
        return first.keys() if all(card == first for card in others) else ()

    @property
    def standings(self) -> tuple[int, ...]:
        return tuple(sum(card.values()) for card in self.cards)

    def open_boxes(self, seat: int) -> list[Box]:
        return [box for box in BOXES if box not in self.cards[seat]]

    def points(self, box: Box) -> int:
        """What the dice on the table take in the box."""
        return points(box, self.dice, self.five_alike_full_house)

    def afresh(self) -> "HindenburgState":
        """A new match, as this one began."""
        return HindenburgState(len(self.cards), self.five_alike_full_house, self.starting_cards)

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
        self.cards[seat][box] = self.points(box)
        events: list[Event] = [Scored(seat, box, self.cards[seat][box])]
        self.seat = (seat + 1) % len(self.cards)
        self.dice, self.rolls_left = (), ROLLS
        return [*events, Ended(self.standings)] if self.over else events

    def _require(self, move: str, seat: int) -> None:
        if self.over:
            raise IllegalMove(f"seat {seat} can't {move}: the match is over")
        require_turn(move, seat, self.seat)


def _check_cards(
    cards: Sequence[Mapping[Box, int]], seats: int, five_alike_full_house: bool
) -> None:
    if len(cards) != seats:
        raise ValueError(f"{seats} seats need {seats} starting cards, not {len(cards)}")
    filled = [len(card) for card in cards]
    if len(set(filled)) > 1:
        raise ValueError(f"starting cards need the same number of boxes filled, not {filled}")
    if filled[0] >= len(BOXES):
        raise ValueError("starting cards need at least one open box")
    for seat, card in enumerate(cards):
        for box, taken in card.items():
            if box not in BOXES:
                raise ValueError(f"seat {seat}'s starting card has {box!r}, which is no box")
            if taken not in possible_points(box, five_alike_full_house):
                raise ValueError(f"seat {seat}'s starting card can't hold {taken!r} in {box}")
