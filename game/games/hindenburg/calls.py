"""What can be called at the tray. The odds are exact, for the dice that are locked."""

from collections import Counter
from collections.abc import Sequence, Set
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
HANDS = list(combinations_with_replacement(range(1, 7), DICE))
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
    big = _call("big_hand", kept, _big_hands())
    if not dice:
        triple = _call("triple", kept, _triples())
        return _call_against("no_triple", triple), big, triple
    best = _best_points(boxes, house_rule)
    to_beat = best[tuple(sorted(dice))]
    better = _call("better", kept, {hand for hand, most in best.items() if most > to_beat})
    return _call_against("no_better", better), big, better


def _call(key: str, kept: Faces, hands: Set[Faces]) -> Call:
    """That the dice will be one of these hands, each of which has its faces in order."""
    ways = _ways(tuple(sorted(kept)))
    chance = Fraction(sum(map(ways.__getitem__, ways.keys() & hands)), 6 ** (DICE - len(kept)))
    return Call(key, *WORDS[key], chance, lambda rest: tuple(sorted(kept + rest.faces)) in hands)


def _call_against(key: str, call: Call) -> Call:
    return Call(key, *WORDS[key], 1 - call.chance, lambda rest: not call.comes_true(rest))


@lru_cache(maxsize=64)
def _ways(kept: Faces) -> dict[Faces, int]:
    """Each hand that a throw can make with these dice, and in how many ways it can fall."""
    return {tuple(sorted(kept + faces)): ways for faces, ways in _throws(DICE - len(kept))}


@lru_cache(maxsize=8)
def _best_points(boxes: tuple[Box, ...], house_rule: bool) -> dict[Faces, int]:
    """The most that each hand takes in any of these boxes."""
    by_box = (_points(box, house_rule) for box in boxes)
    return dict(zip(HANDS, map(max, zip(*by_box, strict=True)), strict=True))


@cache
def _points(box: Box, house_rule: bool) -> list[int]:
    return [points(box, hand, house_rule) for hand in HANDS]


@cache
def _triples() -> set[Faces]:
    return {hand for hand in HANDS if max(map(hand.count, hand)) >= TRIPLE}


@cache
def _big_hands() -> set[Faces]:
    return {hand for hand, most in _best_points(BIG_HANDS, False).items() if most}


@lru_cache
def _throws(dice: int) -> list[tuple[Faces, int]]:
    """Each set of faces, and in how many orders it can fall."""
    return [
        (faces, factorial(dice) // prod(map(factorial, Counter(faces).values())))
        for faces in combinations_with_replacement(range(1, 7), dice)
    ]
