"""Chinchirorin's exact odds, for dice that stay in the bowl."""

from collections import Counter
from fractions import Fraction
from itertools import product

from game.rules.hands import DICE, TRIES, Hand, Kind, dealer_wins, player_wins, read_hand

_WAYS = Counter(read_hand(faces) for faces in product(range(1, 7), repeat=DICE))
THROW_ODDS = {
    hand: Fraction(_WAYS[hand], _WAYS.total())
    for hand in sorted(_WAYS, key=lambda hand: (list(Kind).index(hand.kind), -hand.point))
}


def final_odds(tries: int = TRIES) -> dict[Hand, Fraction]:
    """The chance that each hand is the one that stands, with this many tries left."""
    miss = THROW_ODDS[Hand(Kind.NO_HAND)]
    throws = sum((miss**earlier for earlier in range(tries)), Fraction(0))
    odds = {hand: chance * throws for hand, chance in THROW_ODDS.items()}
    return odds | {Hand(Kind.NO_HAND): miss**tries}


def dealer_edge() -> Fraction:
    """What the dealer wins on average, as a share of the bet."""
    odds, edge = final_odds(), Fraction(0)
    for hand, chance in odds.items():
        outright = dealer_wins(hand)
        if outright is None:
            edge -= chance * sum(p * player_wins(reply, hand.point) for reply, p in odds.items())
        else:
            edge += chance * outright
    return edge
