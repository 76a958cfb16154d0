"""Five dice without their order: the tables that every Hindenburg solver stands on."""

from collections import Counter
from collections.abc import Iterable
from itertools import combinations, combinations_with_replacement
from math import factorial, prod

import numpy as np
from numpy.typing import NDArray

from game.rules.boxes import BOXES, DICE, Box, points

Faces = tuple[int, ...]  # sorted
Values = NDArray[np.float64]


def _handfuls(count: int) -> list[Faces]:
    return list(combinations_with_replacement(range(1, 7), count))


def _chance(faces: Faces) -> float:
    orders = factorial(len(faces)) / prod(map(factorial, Counter(faces).values()))
    return orders / float(6 ** len(faces))


def keeps_of(roll: Faces) -> list[Faces]:
    """Every way to hold back some of the dice and roll at least one, the largest first."""
    return [keep for count in reversed(range(DICE)) for keep in combinations(roll, count)]


def box_bits(boxes: Iterable[Box]) -> int:
    return sum(1 << BOXES.index(box) for box in boxes)


ROLLS = _handfuls(DICE)
KEEPS = [keep for count in range(DICE) for keep in _handfuls(count)]
ROLL_INDEX = {roll: index for index, roll in enumerate(ROLLS)}
KEEP_INDEX = {keep: index for index, keep in enumerate(KEEPS)}


def _outcomes() -> Values:
    thrown = [[(faces, _chance(faces)) for faces in _handfuls(n)] for n in range(DICE + 1)]
    table = np.zeros((len(KEEPS), len(ROLLS)))
    for index, keep in enumerate(KEEPS):
        for faces, chance in thrown[DICE - len(keep)]:
            table[index, ROLL_INDEX[tuple(sorted(keep + faces))]] = chance
    return table


OUTCOMES = _outcomes()  # [keep, roll]: the chance that rolling the rest gives that roll
CHOICES = np.array([[KEEP_INDEX[keep] for keep in keeps_of(roll)] for roll in ROLLS])
POINTS = np.array([[points(box, roll) for box in BOXES] for roll in ROLLS])


def keep_values(stop: Values) -> tuple[Values, Values]:
    """What each keep is worth with one roll left and with two, given what each roll is worth.

    The first axis runs over rolls going in and keeps coming out; the others ride along.
    """
    last = OUTCOMES @ stop
    return last, OUTCOMES @ np.maximum(stop, last[CHOICES].max(axis=1))


def turn_value(stop: Values) -> Values:
    """What a whole turn is worth before its first roll."""
    _, first = keep_values(stop)
    value: Values = OUTCOMES[KEEP_INDEX[()]] @ np.maximum(stop, first[CHOICES].max(axis=1))
    return value
