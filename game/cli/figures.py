"""Statistics that `simulate` and `throws` both print."""

import math
from collections import Counter
from collections.abc import Sequence

from game.rules.hands import Hand, Kind
from game.rules.odds import THROW_ODDS


def fairness(counts: Sequence[int]) -> float:
    """The chance that fair dice give six face counts at least this uneven (chi-squared)."""
    expected = sum(counts) / 6
    spread = sum((count - expected) ** 2 / expected for count in counts)
    # The tail of the distribution has this closed form for five degrees of freedom.
    density = math.sqrt(2 * spread / math.pi) * math.exp(-spread / 2)
    return math.erfc(math.sqrt(spread / 2)) + density * (1 + spread / 3)


def hand_table(hands: Counter[Hand]) -> str:
    pees = hands[Hand(Kind.PEE)]
    stayed_in = hands.total() - pees
    rows = ["hand        throws    share    exact"]
    for hand, chance in THROW_ODDS.items():
        share = hands[hand] / max(1, stayed_in)
        rows.append(f"{hand!s:9} {hands[hand]:8} {share:8.2%} {float(chance):8.2%}")
    rows.append(f"{'Pee':9} {pees:8} {pees / hands.total():8.2%}    (left out of the other shares)")
    return "\n".join(rows)
