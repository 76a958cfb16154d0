"""The awards at the end of an evening: one each, and each for something that happened."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from game.evening.guests import Guest, MatchResult

Measure = Callable[[Guest], int]


def _of(feat: str, gather: Callable[[Iterable[int]], int] = sum) -> Measure:
    return lambda guest: gather([0, *(result.feats.get(feat, 0) for result in guest.results)])


# What each award goes by, the best story first. The most wins it, unless all are level.
MEASURES: dict[str, Measure] = {
    "hindenburgs": _of("hindenburgs"),
    "pees": _of("pees"),
    "nerve": _of("nerve"),
    "fall": _of("fall", max),
    "storms": _of("storms"),
    "calls": lambda guest: guest.right_calls,
    "haul": _of("haul", max),
    "wins": lambda guest: guest.wins,
    "knocks": _of("knocks"),
    "low_runs": _of("low_runs"),
    "zeros": _of("zeros"),
    "high_runs": _of("high_runs"),
    "staked": _of("staked"),
    "box": _of("box", max),
    "seconds": lambda guest: sum(result.place == 2 for result in guest.results),
    "no_hands": _of("no_hands"),
}


class Award(NamedTuple):
    """Nobody has more of this measure than its holder."""

    measure: str
    figure: int
    shared: bool = False  # somebody has as much


def awards(guests: Sequence[Guest]) -> list[Award | MatchResult]:
    """For each guest, who has played. One who leads in nothing is left with their best match."""
    claims: list[list[Award]] = [[] for _ in guests]
    for shared in (False, True):  # an outright lead is the better award
        for name, measure in MEASURES.items():
            figures = [measure(guest) for guest in guests]
            most, least = max(figures), min(figures)
            for seat, figure in enumerate(figures):
                if figure == most > least and (figures.count(most) > 1) == shared:
                    claims[seat].append(Award(name, figure, shared))
    given: dict[int, Award] = {}
    for seat in sorted(range(len(guests)), key=lambda seat: len(claims[seat])):
        if free := [award for award in claims[seat] if award not in given.values()]:
            given[seat] = free[0]
    return [
        given.get(seat) or min(guest.results, key=lambda result: result.place)
        for seat, guest in enumerate(guests)
    ]
