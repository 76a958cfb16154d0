"""What the files in assets/night hold. docs/develop/night.md explains each key."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal, get_args

from game.i18n import N_
from game.immutable import Immutable

Trigger = Literal["round", "throw", "knock", "pee", "win", "table"]
Effect = Literal["stake", "pays", "nerve", "times", "coins", "throws", "knocks", "grow"]
Fact = Literal[
    "bells", "laps", "brinks", "clacks", "peals", "thrown", "throws_left", "locked", "forgiven",
    "alike", "run", "plain", "ones", "sixes", "coins", "special_dice", "hall", "grown",
    "own_thrown", "own_bells", "own_laps", "own_pips", "own_one",
]  # fmt: skip
Change = Literal[
    "bells", "throws", "rounds", "forgiven_pees",
    "ones_are_sixes", "low_run_wins", "keeps_nerve", "wins_draws",
]  # fmt: skip
Figure = Literal[
    "tables", "won", "rank", "score", "best_take", "best_nerve", "bells", "laps", "brinks", "pees",
    "knocks", "draws", "storms", "triple_ones", "low_runs", "first_throw_wins", "cheats_caught",
    "bought", "most_coins",
]  # fmt: skip
NoHand = Literal["nothing", "lowest", "highest"]
Face = Literal[1, 2, 3, 4, 5, 6]

PLAIN_DIE = "ivory-die"
DICE_CARRIED = MOST_CHARMS = 5
MOST_AMOUNT, MOST_FACTOR, MOST_CHANGE = 1_000_000, 100, 20
WIN_ONLY: tuple[Effect, ...] = ("stake", "pays", "times")


def _require_within(low: float, high: float, **values: float) -> None:
    for key, value in values.items():
        if not low <= value <= high:
            raise ValueError(f"`{key}` must be from {low} to {high}, not {value}")


@dataclass(frozen=True)
class Rule:
    """A trigger, the conditions on it, and what then happens."""

    when: Trigger
    at_least: dict[Fact, int] = field(default_factory=dict)
    at_most: dict[Fact, int] = field(default_factory=dict)
    per: Fact | None = None  # the effects happen once for every `every` of these, up to `most`
    every: int = 1
    most: int | None = None
    stake: int = 0
    pays: int = 0
    nerve: int = 0
    times: float = 0
    coins: int = 0
    throws: int = 0
    knocks: int = 0
    grow: int = 0

    def __post_init__(self) -> None:
        if not self.effects:
            raise ValueError(f"a rule needs an effect: one of {', '.join(get_args(Effect))}")
        _require_within(0, MOST_AMOUNT, **dict(self.effects), most=self.most or 0)
        _require_within(0, MOST_FACTOR, times=self.times)
        _require_within(1, MOST_AMOUNT, every=self.every)
        if self.when != "win" and any(effect in WIN_ONLY for effect, _ in self.effects):
            raise ValueError('stake, pays and times need when = "win"')

    def allows(self, facts: Mapping[Fact, int]) -> bool:
        enough = all(facts.get(fact, 0) >= least for fact, least in self.at_least.items())
        return enough and all(facts.get(fact, 0) <= most for fact, most in self.at_most.items())

    @cached_property
    def effects(self) -> tuple[tuple[Effect, float], ...]:
        amounts = ((effect, getattr(self, effect)) for effect in get_args(Effect))
        return tuple((effect, amount) for effect, amount in amounts if amount)


@dataclass(frozen=True)
class Unlock:
    """The deed that unlocks something: one of a run's figures reaches `at_least`."""

    figure: Figure
    at_least: int
    hint: str

    def __post_init__(self) -> None:
        _require_within(1, MOST_AMOUNT, at_least=self.at_least)


@dataclass(frozen=True, kw_only=True)
class Entry(Immutable):
    """One [table] of a file, whose heading is its id."""

    id: str


@dataclass(frozen=True, kw_only=True)
class Card(Entry):
    """An entry that a player can read."""

    name: str
    text: str


@dataclass(frozen=True, kw_only=True)
class Item(Card):
    """Something that the pedlar sells."""

    price: int = 0
    rules: tuple[Rule, ...] = ()
    changes: dict[Change, int | bool] = field(default_factory=dict)
    unlock: Unlock | None = None

    def __post_init__(self) -> None:
        _require_within(0, MOST_AMOUNT, price=self.price)
        _require_within(-MOST_CHANGE, MOST_CHANGE, **self.changes)

    @property
    def sale_price(self) -> int:
        return self.price // 2


@dataclass(frozen=True, kw_only=True)
class Charm(Item):
    """An item that works from the player's row of charms."""


@dataclass(frozen=True)
class Body:
    """What the physics is told of a die. Whatever is None is as in a standard die."""

    size: float = 1.0
    mass: float = 1.0
    load: float = 0.0  # how far its weight lies from the middle, in edges
    toward: Face = 6  # the side that the weight turns up
    bounce: float | None = None
    friction: float | None = None
    drag: float | None = None
    faces: tuple[Face, Face, Face, Face, Face, Face] = (1, 2, 3, 4, 5, 6)


@dataclass(frozen=True, kw_only=True)
class Die(Item):
    """An item that is thrown."""

    body: Body = Body()
    wild: Face | None = None  # this face counts as any
    breaks_at: float | None = None  # the strength of impact that shatters it
    measured: tuple[float, float, float, float, float, float] = (1, 1, 1, 1, 1, 1)  # by side

    def __post_init__(self) -> None:
        super().__post_init__()
        if not (any(self.measured) and all(0 <= share <= 1 for share in self.measured)):
            raise ValueError("`measured` needs shares from 0 to 1, and a side that comes up")

    @cached_property
    def odds(self) -> tuple[float, ...]:
        """The chance of each face from 1 to 6."""
        sides = list(zip(self.body.faces, self.measured, strict=True))
        return tuple(
            sum(share for shown, share in sides if shown == face) / sum(self.measured)
            for face in range(1, 7)
        )


@dataclass(frozen=True, kw_only=True)
class Twist(Card):
    """A host, and how their table differs."""

    host: str
    room: Literal["den", "hall"] = "den"
    bowls: tuple[str, ...] = ("porcelain", "rice", "wooden", "brass")
    bank: float = 1.0  # as a share of the table's usual bank
    changes: dict[Change, int | bool] = field(default_factory=dict)
    no_hand: NoHand = "lowest"  # which die is the host's Point
    tilt: float = 0.0
    turn: float = 0.0
    chipped: bool = False
    dark: bool = False
    sour_bells: int = 0
    bell_every: int = 0  # one more bell after every so many rounds
    least_nerve: int = 0
    cheats: float = 0.0  # the share of rounds
    locks_hold: bool = False

    def __post_init__(self) -> None:
        if not self.bowls:
            raise ValueError("`bowls` needs a bowl")
        _require_within(0, 1, cheats=self.cheats)
        _require_within(0, MOST_FACTOR, bank=self.bank)
        _require_within(0, MOST_CHANGE, sour_bells=self.sour_bells, bell_every=self.bell_every)
        _require_within(-MOST_CHANGE, MOST_CHANGE, **self.changes, turn=self.turn)


@dataclass(frozen=True, kw_only=True)
class Kit(Card):
    """What a night begins with."""

    dice: tuple[str, ...] = ()
    charms: tuple[str, ...] = ()
    coins: int = 0
    knocks: int = 0
    charm_slots: int = MOST_CHARMS
    unlock: Unlock | None = None

    def __post_init__(self) -> None:
        _require_within(0, MOST_AMOUNT, coins=self.coins, knocks=self.knocks)
        _require_within(1, MOST_CHARMS, charm_slots=self.charm_slots)


@dataclass(frozen=True, kw_only=True)
class Rank(Card):
    """How hard a night is."""

    forgiven_losses: int = 0
    bank_growth: float = 1.0  # each table's bank is multiplied by this once more than the last
    markup: int = 0

    def __post_init__(self) -> None:
        _require_within(0, MOST_AMOUNT, forgiven_losses=self.forgiven_losses, markup=self.markup)
        _require_within(0, MOST_FACTOR, bank_growth=self.bank_growth)


@dataclass(frozen=True, kw_only=True)
class TablePlan(Entry):
    """One place in the night's order of tables."""

    doors: tuple[tuple[str, ...], ...]  # for each door, the twists that it may have
    bank: int = 0
    chalk: int = 0
    boss: bool = False


KNOCK = Item(id="knock", name=N_("Knock"), text=N_("It is yours until you use it."), price=2)


@dataclass(frozen=True)
class Catalogue(Immutable):
    """Everything that a night can hold."""

    dice: dict[str, Die]
    charms: dict[str, Charm]
    twists: dict[str, Twist]
    kits: dict[str, Kit]
    ranks: tuple[Rank, ...]
    tables: tuple[TablePlan, ...]

    @cached_property
    def for_sale(self) -> dict[str, Item]:
        """The special dice, then the charms."""
        items: list[Item] = [*self.dice.values(), *self.charms.values()]
        return {item.id: item for item in items if item.id != PLAIN_DIE}

    def item(self, name: str) -> Item:
        return KNOCK if name == KNOCK.id else self.dice.get(name) or self.charms[name]
