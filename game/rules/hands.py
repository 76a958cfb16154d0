"""The hands of Chinchirorin, and what each one wins or loses."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum

DICE = 3
TRIES = 3


class Kind(Enum):
    STORM = "Storm"
    FOUR_FIVE_SIX = "456"
    POINT = "Point"
    ONE_TWO_THREE = "123"
    NO_HAND = "No hand"
    PEE = "Pee"


@dataclass(frozen=True)
class Hand:
    kind: Kind
    point: int = 0

    def __str__(self) -> str:
        return f"Point {self.point}" if self.kind is Kind.POINT else self.kind.value


# Bets won by whoever throws the hand, dealer or player alike.
MULTIPLES = {
    Kind.STORM: 3,
    Kind.FOUR_FIVE_SIX: 2,
    Kind.NO_HAND: -1,
    Kind.PEE: -1,
    Kind.ONE_TWO_THREE: -2,
}
WORST_LOSS = max(abs(multiple) for multiple in MULTIPLES.values())


def read_hand(faces: Sequence[int], out: bool = False) -> Hand:
    low, middle, high = sorted(faces)
    if out:
        return Hand(Kind.PEE)
    if low == high:
        return Hand(Kind.STORM)
    if middle in (low, high):
        return Hand(Kind.POINT, high if middle == low else low)
    if low == 4:
        return Hand(Kind.FOUR_FIVE_SIX)
    if high == 3:
        return Hand(Kind.ONE_TWO_THREE)
    return Hand(Kind.NO_HAND)


def dealer_wins(hand: Hand) -> int | None:
    """Bets that the dealer wins from every player, or None if they get to challenge."""
    if hand.kind is Kind.POINT:
        return {1: -1, 6: 1}.get(hand.point)
    return MULTIPLES[hand.kind]


def player_wins(hand: Hand, point: int) -> int:
    """Bets that a player wins against the dealer's point."""
    if hand.kind is Kind.POINT:
        return (hand.point > point) - (hand.point < point)
    return MULTIPLES[hand.kind]
