"""Which kind of match a level calls for."""

from game.match.chinchiro import ChinchiroMatch
from game.match.hindenburg import HindenburgMatch
from game.match.level import ChinchiroLevel, Level
from game.match.match import Match, Scribe
from game.match.seats import Seat


def new_match(
    level: Level, seats: tuple[Seat, ...], seed: int, scribe: Scribe | None = None
) -> Match:
    if isinstance(level, ChinchiroLevel):
        return ChinchiroMatch(level, seats, seed, scribe)
    return HindenburgMatch(level, seats, seed, scribe)
