"""Chinchirorin's exact odds, for dice that stay in the bowl."""

from collections import Counter
from collections.abc import Iterable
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
    throws = _total(miss**earlier for earlier in range(tries))
    odds = {hand: chance * throws for hand, chance in THROW_ODDS.items()}
    return odds | {Hand(Kind.NO_HAND): miss**tries}


def challenge_odds(point: int, tries: int) -> tuple[Fraction, Fraction]:
    """A player's chances to win and to draw against this point."""
    results = [(player_wins(hand, point), chance) for hand, chance in final_odds(tries).items()]
    return _total(c for wins, c in results if wins > 0), _total(
        c for wins, c in results if not wins
    )


def dealer_odds(tries: int) -> tuple[Fraction, Fraction]:
    """The dealer's chances to win outright and to lose outright."""
    results = [(dealer_wins(hand) or 0, chance) for hand, chance in final_odds(tries).items()]
    return _total(c for wins, c in results if wins > 0), _total(
        c for wins, c in results if wins < 0
    )


def _total(chances: Iterable[Fraction]) -> Fraction:
    return sum(chances, Fraction(0))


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
