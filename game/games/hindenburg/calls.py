"""What can be called at the tray. The odds are exact, for the dice that are locked."""

from collections import Counter
from collections.abc import Callable, Sequence
from fractions import Fraction
from functools import cache, lru_cache
from itertools import combinations_with_replacement
from math import factorial, prod

from game.games.hindenburg.rules.boxes import DICE, Box, points
from game.games.hindenburg.rules.state import HindenburgState
from game.i18n import N_
from game.match.calls import Call

Faces = tuple[int, ...]
BIG_HANDS = (Box.FULL_HOUSE, Box.LITTLE_STRAIGHT, Box.BIG_STRAIGHT, Box.HINDENBURG)
TRIPLE = 3
WORDS = {  # each call's name, and its meaning
    "no_triple": (N_("No triple"), N_("No triple: no face will come three times")),
    "triple": (N_("A triple"), N_("A triple: three or more dice will be alike")),
    "big_hand": (N_("Big hand"), N_("Big hand: a Full House, a straight or five alike")),
    "no_better": (N_("No gain"), N_("The dice will score no more than they do now")),
    "better": (N_("Improves"), N_("The dice will score more than they do now")),
}


def calls_on(rules: HindenburgState, locked: Sequence[int]) -> tuple[Call, ...]:
    if rules.over or not rules.rolls_left:
        return ()
    kept = tuple(rules.dice[die] for die in locked)
    boxes = tuple(rules.open_boxes(rules.seat))
    return _calls(rules.dice, kept, boxes, rules.five_alike_full_house)


@lru_cache(maxsize=32)
def _calls(dice: Faces, kept: Faces, boxes: tuple[Box, ...], house_rule: bool) -> tuple[Call, ...]:
    def best(faces: Faces) -> int:
        return max(map(_points(tuple(sorted(faces)), house_rule).__getitem__, boxes))

    big = _call("big_hand", kept, _is_big)
    if not dice:
        return (
            _call("no_triple", kept, lambda faces: not _has_triple(faces)),
            big,
            _call("triple", kept, _has_triple),
        )
    to_beat = best(dice)
    improves = lru_cache(maxsize=None)(lambda faces: best(faces) > to_beat)
    return (
        _call("no_better", kept, lambda faces: not improves(faces)),
        big,
        _call("better", kept, improves),
    )


def _call(key: str, kept: Faces, holds: Callable[[Faces], bool]) -> Call:
    loose = DICE - len(kept)
    ways = sum(count for faces, count in _throws(loose) if holds(kept + faces))
    return Call(key, *WORDS[key], Fraction(ways, 6**loose), lambda rest: holds(kept + rest.faces))


@cache
def _points(faces: Faces, house_rule: bool) -> dict[Box, int]:
    return {box: points(box, faces, house_rule) for box in Box}


@lru_cache
def _throws(dice: int) -> list[tuple[Faces, int]]:
    """Each set of faces, and in how many orders it can fall."""
    return [
        (faces, factorial(dice) // prod(map(factorial, Counter(faces).values())))
        for faces in combinations_with_replacement(range(1, 7), dice)
    ]


def _has_triple(faces: Faces) -> bool:
    return max(map(faces.count, faces)) >= TRIPLE


@lru_cache(maxsize=1024)
def _is_big(faces: Faces) -> bool:
    return any(points(box, faces) for box in BIG_HANDS)
