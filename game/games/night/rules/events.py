"""What can happen in a night, beside a throw."""

from dataclasses import dataclass

from game.games.chinchiro.rules.hands import Hand
from game.games.hindenburg.rules.boxes import Box
from game.games.night.rules.count_up import Take
from game.games.night.rules.doors import Door
from game.games.night.rules.gambler import Part, Row
from game.games.night.rules.schema import Item
from game.immutable import Immutable
from game.match.events import Ended, Event

PLAYER, HOST = 0, 1  # the seats


@dataclass(frozen=True)
class TableBegan(Event):
    number: int
    door: Door


@dataclass(frozen=True)
class RoundOpened(Event):
    number: int


@dataclass(frozen=True)
class SleeveTwitched(Event):
    """The host has palmed crooked dice for this round's throw."""


@dataclass(frozen=True)
class CheatCalled(Event):
    """The call is judged when the host's dice stop."""


@dataclass(frozen=True)
class CallJudged(Event):
    """The forfeit came out of the bank if the call was right, and went into it if not."""

    right: bool
    forfeit: int
    bank: int


@dataclass(frozen=True)
class HostHand(Event):
    """The hand to beat."""

    hand: Hand


@dataclass(frozen=True)
class DiceKnocked(Event):
    strength: float
    locked: tuple[int, ...]  # the dice that don't hop


@dataclass(frozen=True)
class Earned(Event):
    """Something was gained outside a count-up."""

    part: Part


@dataclass(frozen=True)
class Shattered(Event):
    """A die broke. A plain one takes its place, and shows the same face."""

    slot: int


@dataclass(frozen=True)
class Peed(Event):
    """One of the player's dice left the bowl. If that is forgiven, they are thrown again."""

    forgiven: bool


@dataclass(frozen=True)
class Stood(Event):
    """The player let the dice count as they lie."""


@dataclass(frozen=True)
class BoxChosen(Event):
    box: Box


@dataclass(frozen=True)
class RoundEnded(Event):
    take: Take
    bank: int  # what is left to take


@dataclass(frozen=True)
class TableEnded(Event, Immutable):
    number: int
    door: Door
    won: bool
    bank_left: int
    coins: int  # the prize and a coin for each round to spare, or a consolation
    forgiven: bool = False


@dataclass(frozen=True)
class Bought(Event):
    item: Item
    price: int
    offer: int
    slot: int | None  # where a die or a charm went


@dataclass(frozen=True)
class Sold(Event):
    item: Item
    price: int
    kind: Row
    slot: int


@dataclass(frozen=True)
class Reordered(Event):
    kind: Row
    slot: int
    to: int


@dataclass(frozen=True)
class OffersRefreshed(Event):
    price: int


@dataclass(frozen=True)
class ShopLeft(Event):
    """The doors come next."""


@dataclass(frozen=True)
class DoorChosen(Event):
    index: int


@dataclass(frozen=True)
class NightEnded(Ended):
    won: bool
    tables: int  # those that were won
