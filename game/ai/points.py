"""The Hindenburg strategy that scores the most points on average, solved exactly."""

from collections.abc import Collection, Sequence
from functools import cache

import numpy as np
from numpy.typing import NDArray

from game.ai.rolls import (
    KEEP_INDEX,
    POINTS,
    ROLL_INDEX,
    Faces,
    Values,
    box_bits,
    keep_values,
    keeps_of,
    turn_value,
)
from game.rules.boxes import BOXES, Box

CARDS = np.arange(1 << len(BOXES))  # a bit for each open box
SAME = 1e-9  # values this close are a tie, and a tie goes to scoring now


@cache
def points_to_come() -> Values:
    """The mean points that each card's open boxes will still take."""
    future = np.zeros(len(CARDS))
    for count in range(1, len(BOXES) + 1):
        cards = CARDS[np.bitwise_count(CARDS) == count]
        future[cards] = turn_value(_box_values(cards, future).max(axis=2))
    return future


def _box_values(cards: NDArray[np.int64], future: Values) -> Values:
    """[roll, card, box]: the points taken now, and those that the card takes after."""
    bits = 1 << np.arange(len(BOXES))
    after = np.where(cards[:, None] & bits, future[cards[:, None] ^ bits], -np.inf)
    values: Values = POINTS[:, None, :] + after
    return values


def play_for_points(dice: Sequence[int], rolls_left: int, boxes: Collection[Box]) -> Box | Faces:
    """The box to score, or the faces to keep for another roll."""
    roll = tuple(sorted(dice))
    values = _box_values(np.array([box_bits(boxes)]), points_to_come())[:, 0]
    now = values[ROLL_INDEX[roll]]
    if rolls_left:
        worth = keep_values(values.max(axis=1))[rolls_left - 1]
        keep = max(keeps_of(roll), key=lambda keep: worth[KEEP_INDEX[keep]])
        if worth[KEEP_INDEX[keep]] > now.max() + SAME:
            return keep
    return BOXES[int(now.argmax())]
