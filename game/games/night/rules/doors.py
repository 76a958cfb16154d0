"""The doors that lead to the next table."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from game.games.night.rules.schema import Catalogue, Item, Rank, Twist
from game.immutable import Immutable

COINS, BOSS_COINS = 3, 5  # for winning a table
EXTRA_COINS, EXTRA_KNOCKS = 3, 2
KNOCKS_SHARE = 0.25  # of the lesser prizes; the rest are coins
ITEM_BANK = 1.15  # the better prize lies behind the larger bank


@dataclass(frozen=True)
class DoorPrize:
    """What winning a table brings. Its item lies free among the pedlar's offers."""

    coins: int = 0
    knocks: int = 0
    item: Item | None = None


@dataclass(frozen=True)
class Door(Immutable):
    """One table that can be chosen."""

    twist: Twist
    bowl: str  # empty in the beer hall
    bank: int
    boss: bool
    prize: DoorPrize


def draw_doors(
    catalogue: Catalogue,
    number: int,
    last: bool,
    rank: Rank,
    pool: Sequence[Item],
    offered: Sequence[str],
    rng: Random,
) -> tuple[Door, ...]:
    """The doors to table `number`. As far as they can, they avoid the twists `offered` before."""
    plan = catalogue.tables[number - 1]
    prizes = _draw_prizes(BOSS_COINS if plan.boss else COINS, len(plan.doors), pool, rng)
    doors: list[Door] = []
    for names, drawn in zip(plan.doors, prizes, strict=True):
        fresh = _others(_others(names, [door.twist.id for door in doors]), offered)
        twist, prize = catalogue.twists[rng.choice(fresh)], DoorPrize() if last else drawn
        hall = twist.room == "hall"
        bowl = "" if hall else rng.choice(_others(twist.bowls, [door.bowl for door in doors]))
        bank = (plan.chalk if hall else plan.bank) * twist.bank * rank.bank_growth ** (number - 1)
        bank *= ITEM_BANK if prize.item else 1
        doors.append(Door(twist, bowl, _round_figure(bank), plan.boss, prize))
    return tuple(doors)


def _draw_prizes(coins: int, doors: int, pool: Sequence[Item], rng: Random) -> list[DoorPrize]:
    """Where there is a choice, one door has an item."""
    if doors == 1:
        return [DoorPrize(coins + EXTRA_COINS)]
    prizes = [
        DoorPrize(coins, knocks=EXTRA_KNOCKS)
        if rng.random() < KNOCKS_SHARE
        else DoorPrize(coins + EXTRA_COINS)
        for _door in range(doors)
    ]
    if pool:
        prizes[rng.randrange(doors)] = DoorPrize(coins, item=rng.choice(pool))
    return prizes


def _others(names: Sequence[str], taken: Sequence[str]) -> Sequence[str]:
    return [name for name in names if name not in taken] or names


def _round_figure(amount: float) -> int:
    return max(1, int(float(f"{amount:.2g}")))
