"""The boxes of a Hindenburg card, and what five dice take in each."""

from collections import Counter
from collections.abc import Sequence
from enum import StrEnum

DICE = 5
ROLLS = 3


class Box(StrEnum):
    ONES = "ones"
    TWOS = "twos"
    THREES = "threes"
    FOURS = "fours"
    FIVES = "fives"
    SIXES = "sixes"
    FULL_HOUSE = "full_house"
    LITTLE_STRAIGHT = "little_straight"
    BIG_STRAIGHT = "big_straight"
    HINDENBURG = "hindenburg"

    @property
    def label(self) -> str:
        return self.replace("_", " ").title()


BOXES = tuple(Box)


def points(box: Box, faces: Sequence[int]) -> int:
    match box:
        case Box.FULL_HOUSE:
            return sum(faces) if sorted(Counter(faces).values()) == [2, 3] else 0
        case Box.LITTLE_STRAIGHT:
            return 15 if sorted(faces) == [1, 2, 3, 4, 5] else 0
        case Box.BIG_STRAIGHT:
            return 20 if sorted(faces) == [2, 3, 4, 5, 6] else 0
        case Box.HINDENBURG:
            return 30 if len(set(faces)) == 1 else 0
        case _:
            face = BOXES.index(box) + 1
            return face * faces.count(face)
