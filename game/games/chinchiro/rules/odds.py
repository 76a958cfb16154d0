"""Chinchirorin's exact odds, for dice that stay in the bowl."""

from collections import Counter
from collections.abc import Iterable
from fractions import Fraction
from functools import lru_cache
from itertools import product

from game.games.chinchiro.rules.hands import DICE, Hand, HandKind
from game.games.chinchiro.rules.house_rules import CLASSIC, HouseRules

MISS = Hand(HandKind.NO_HAND)


@lru_cache
def throw_odds(house: HouseRules = CLASSIC) -> dict[Hand, Fraction]:
    """The chance of each hand in one throw, the best kind first."""
    ways = Counter(house.read(faces) for faces in product(range(1, 7), repeat=DICE))
    order = sorted(ways, key=lambda hand: (list(HandKind).index(hand.kind), -hand.point))
    return {hand: Fraction(ways[hand], ways.total()) for hand in order}


def final_odds(house: HouseRules, tries: int | None) -> dict[Hand, Fraction]:
    """The chance that each hand is the one that stands, with this many tries left."""
    odds = throw_odds(house)
    all_miss = Fraction(0) if tries is None else odds[MISS] ** tries
    throws = (1 - all_miss) / (1 - odds[MISS])
    return {hand: chance * throws for hand, chance in odds.items()} | {MISS: all_miss}


@lru_cache
def challenge_odds(
    house: HouseRules, dealers: Hand, tries: int | None
) -> tuple[Fraction, Fraction]:
    """A player's chances to win and to draw against the dealer's hand."""
    results = [(house.player_wins(h, dealers), c) for h, c in final_odds(house, tries).items()]
    return _total(c for by, c in results if by > 0), _total(c for by, c in results if not by)


@lru_cache
def dealer_odds(house: HouseRules, tries: int | None) -> tuple[Fraction, Fraction]:
    """The dealer's chances to win outright and to lose outright."""
    results = [(house.dealer_wins(h) or 0, c) for h, c in final_odds(house, tries).items()]
    return _total(c for by, c in results if by > 0), _total(c for by, c in results if by < 0)


def dealer_edge(house: HouseRules = CLASSIC) -> Fraction:
    """What the dealer wins on average, as a share of the bet."""
    odds, edge = final_odds(house, house.tries), Fraction(0)
    for hand, chance in odds.items():
        outright = house.dealer_wins(hand)
        if outright is None:
            edge -= chance * _total(c * house.player_wins(reply, hand) for reply, c in odds.items())
        else:
            edge += chance * outright
    return edge


def _total(chances: Iterable[Fraction]) -> Fraction:
    return sum(chances, Fraction(0))
