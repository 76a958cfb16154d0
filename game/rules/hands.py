"""The hands of Chinchirorin."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum

DICE = 3


class Kind(Enum):
    ONES = "1-1-1"  # a Storm like any other, unless the house says otherwise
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
