"""What a phone shows, as plain data. The page draws these parts, and knows nothing of any game.

All words here are translated already. A picture is a path that `files.py` serves.
"""

from collections.abc import Callable, Sequence
from typing import Any, Literal

import msgspec

from game.content.characters import RoomName
from game.phones.messages import Grip, Keep, Pick, Reply, Stake, Strike, Toss


class PagePart(msgspec.Struct, frozen=True, tag=True):
    """One thing on the page. Its `type` field is its class's name."""

    def allows(self, reply: Reply) -> bool:
        return False


class Scale(msgspec.Struct, frozen=True):
    """A gauge from 0 to 1, with a word at each end."""

    low: str
    high: str
    least: float  # any less is too little
    danger: float | None


class Throwing(msgspec.Struct, frozen=True):
    """How a flick's speed becomes power, for the phone's own gauge."""

    scale: Scale
    least_speed: float
    least_backward_speed: float
    base_power: float
    power_per_speed: float


class DicePart(PagePart, frozen=True):
    """Dice to tap and to flick: before a bowl if there is its picture, or else in a tray."""

    faces: tuple[int, ...]
    throwing: Throwing | None = None
    locked: tuple[int, ...] | None = None  # None where dice can't be locked
    bowl: str = ""
    hint: str = ""
    rolling: bool = False  # they have left the hand

    def allows(self, reply: Reply) -> bool:
        if isinstance(reply, Keep):
            return self.locked is not None and all(die < len(self.faces) for die in reply.dice)
        return isinstance(reply, Grip | Toss) and self.throwing is not None


class BetPart(PagePart, frozen=True):
    """Coins that make up an amount, and a button that stakes it."""

    least: int
    most: int
    coins: tuple[int, ...]
    label: str  # the page fills in its field, {coins}
    placed_label: str  # the same, once that amount has been staked
    note: str
    seat: int
    placed: bool  # the phone itself remembers how much

    def allows(self, reply: Reply) -> bool:
        return isinstance(reply, Stake) and self.least <= reply.amount <= self.most


class KnockPart(PagePart, frozen=True):
    """A fist to hold down, while its strength swings up and down the scale."""

    faces: tuple[int, ...]
    hint: str
    scale: Scale
    seconds: float  # from nothing to full strength
    tap: float  # seconds; a shorter press is no knock

    def allows(self, reply: Reply) -> bool:
        return isinstance(reply, Grip | Strike)


class CardRow(msgspec.Struct, frozen=True):
    """One box of a scorecard."""

    id: str
    label: str
    dice: tuple[int, ...]  # that stand for it
    written: int | None
    offered: int | None  # what it would take, if it can be picked now
    warning: str = ""  # with one, it takes a second tap
    unplayed: bool = False  # the match began with it struck out


class CardPart(PagePart, frozen=True):
    """A scorecard."""

    rows: tuple[CardRow, ...]
    total_label: str
    total: int

    def allows(self, reply: Reply) -> bool:
        open_rows = (row.id for row in self.rows if row.offered is not None)
        return isinstance(reply, Pick) and reply.option in open_rows


class ChoiceButton(msgspec.Struct, frozen=True):
    """One of a `ChoicePart`."""

    id: str
    label: str
    note: str = ""
    picture: str = ""
    lit: bool = False  # it is the one chosen, or the one to press
    enabled: bool = True


class ChoicePart(PagePart, frozen=True):
    """Buttons, under a heading if there is one."""

    buttons: tuple[ChoiceButton, ...]
    title: str = ""

    def allows(self, reply: Reply) -> bool:
        offered = (one.id for one in self.buttons if one.enabled)
        return isinstance(reply, Pick) and reply.option in offered


class Nameplate(msgspec.Struct, frozen=True):
    """Somebody at the table."""

    name: str
    picture: str = ""
    colour: str = ""
    figure: str = ""  # a purse or a total
    lit: bool = False  # it is their turn


class PeoplePart(PagePart, frozen=True):
    """Who is at the table, and how they stand."""

    people: tuple[Nameplate, ...]


class FigureLayer(msgspec.Struct, frozen=True):
    """A picture that is turned anticlockwise about its pivot, and then shifted."""

    picture: str
    shift: tuple[float, float]  # in the units of the drawings
    degrees: float = 0
    pivot: tuple[float, float] = (0, 0)


class FigurePart(PagePart, frozen=True):
    """Somebody at half length. It takes whatever room the other parts leave."""

    layers: tuple[FigureLayer, ...]
    colour: str


class Flash(msgspec.Struct, frozen=True):
    """A few words that pop up over the page, such as what has just been won."""

    words: str
    kind: Literal["gain", "loss", "call"]


class Prompt(msgspec.Struct, frozen=True):
    """A part, and what a reply to it does. `act` is given only replies that the part allows.

    A reply counts while a prompt of this `id` has stayed on the page. So put in the id whatever
    would make an earlier reply stale, such as the number of the move.
    """

    id: str
    part: PagePart
    act: Callable[[Any], object] | None = None


class PhonePage(msgspec.Struct, frozen=True):
    """All that one phone shows."""

    headline: str
    note: str = ""
    prompts: Sequence[Prompt] = ()
    room: RoomName = "den"
    owner: Nameplate | None = None
    urgent: bool = False  # the phone buzzes as this becomes true
    flash: Flash | None = None


def choices(
    name: str, buttons: Sequence[ChoiceButton], act: Callable[[str], object], title: str = ""
) -> Prompt:
    """`act` is given the id of the button that is pressed."""
    return Prompt(name, ChoicePart(tuple(buttons), title), lambda pick: act(pick.option))


def face_picture(drawing: str, mood: str = "calm") -> str:
    return f"faces/{drawing}/{mood}.svg"


def layer_picture(drawing: str, layer: str) -> str:
    return f"figures/{drawing}/{layer}.svg"
