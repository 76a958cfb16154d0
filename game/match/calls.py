"""Calling the throw to come. Calls are no part of a match: not of its rules, nor of its record."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cached_property
from typing import NamedTuple

from game.match.throw import ThrowResult

MOST_PAID = 50
PENALTY = 1  # what a thrower pays beyond the callers' winnings


@dataclass(frozen=True)
class Call:
    """One thing that can be said of a throw before it is made."""

    key: str
    name: str  # marked with `N_`
    meaning: str  # a sentence for a newcomer, marked too
    chance: Fraction
    comes_true: Callable[[ThrowResult], bool] = field(compare=False)
    at_will: bool = False  # a thrower can bring it about on purpose

    @cached_property
    def pays(self) -> int:
        """Fair odds, so that every call is worth about one point."""
        return min(MOST_PAID, round(1 / self.chance)) if self.chance else 0


class CallResult(NamedTuple):
    """What one throw did to one seat's call points."""

    seat: int
    points: int
    call: str | None  # its key, or None for a thrower who pays
    right: bool


def settle(
    called: Mapping[int, str], calls: Sequence[Call], rest: ThrowResult, payer: int | None
) -> list[CallResult]:
    """`payer` is the thrower, if a person: they pay for whatever they could have done at will."""
    by_key = {call.key: call for call in calls}
    results, owed = [], 0
    for seat, key in called.items():
        call = by_key[key]
        right = call.comes_true(rest)
        results.append(CallResult(seat, call.pays * right, key, right))
        if right and call.at_will:
            owed += call.pays
    if owed and payer is not None:
        results.append(CallResult(payer, -owed - PENALTY, None, False))
    return results


def best_callers(points: Mapping[int, int]) -> list[int]:
    """The seats with the most call points, if any has some."""
    most = max(points.values(), default=0)
    return [seat for seat, its in points.items() if its == most > 0]


class CallTally:
    """Each seat's call points."""

    def __init__(self) -> None:
        self.points: Counter[int] = Counter()
        self._on_settled: Callable[[Sequence[CallResult]], object] | None = None

    def carry_on(
        self, points: Mapping[int, int], on_settled: Callable[[Sequence[CallResult]], object]
    ) -> None:
        """Count on from these points, and tell of each throw that anybody called."""
        self.points, self._on_settled = Counter(points), on_settled

    def add(self, results: Sequence[CallResult]) -> None:
        for result in results:
            self.points[result.seat] += result.points
        if self._on_settled:
            self._on_settled(results)
