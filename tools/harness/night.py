"""A Long Night at a chosen table, for the tests and the benchmark."""

from collections.abc import Sequence
from dataclasses import replace

from game.games.night.catalogue import catalogue
from game.games.night.level import NightLevel
from game.games.night.match import NightMatch
from game.games.night.rules.gambler import Owned
from game.match.seats import seat_table


def night_at(
    twist: str,
    dice: Sequence[str] = (),
    charms: Sequence[str] = (),
    bank: int = 10**5,
    seed: int = 1,
    human: bool = True,
) -> NightMatch:
    """A run that has just come through a door to this twist."""
    level, found = NightLevel(), catalogue()
    match = NightMatch(level, seat_table(level, human), seed)
    run = match.rules
    run.player.dice[: len(dice)] = [Owned(found.dice[die]) for die in dice]
    run.player.charms += [Owned(found.charms[charm]) for charm in charms]
    run.doors = (replace(run.table.door, twist=found.twists[twist], bank=bank),)
    run.choose_door(0)
    return match
