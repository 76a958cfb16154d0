"""How a computer player bets."""

from random import Random

from game.rules.chinchiro import Chinchiro


def choose_bet(game: Chinchiro, stake: float, rng: Random) -> int:
    """About `stake` of the purse, in multiples of the table's minimum, as people bet."""
    least, most = game.bet_limits(game.seat)
    wish = game.purses[game.seat] * stake * rng.uniform(0.6, 1.4)
    step = game.terms.min_bet
    return min(most, max(least, round(wish / step) * step))
