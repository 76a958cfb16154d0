"""What a level says. A record carries all of this, so it outlives edits to the level's file."""

from typing import Annotated, ClassVar, Literal

import msgspec
from msgspec import Meta

from game.match.cast import Room
from game.physics.vessels import Bowl, Tray
from game.rules import boxes, hands

MOST_COINS = 1_000_000
Title = Annotated[str, Meta(min_length=1, max_length=30, description="1 to 30 characters")]
Coins = Annotated[int, Meta(ge=1, le=MOST_COINS, description="a whole number from 1 to 1000000")]
FirstDeal = Annotated[
    Literal["roll", "human", "first"], Meta(description='"roll", "human" or "first"')
]


class ChinchiroLevel(msgspec.Struct, frozen=True, tag_field="game", tag="chinchiro"):
    game: ClassVar[str] = "chinchiro"
    room: ClassVar[Room] = "den"
    vessel: ClassVar[Bowl] = Bowl()
    dice: ClassVar[int] = hands.DICE

    title: Title = "Chinchirorin"
    rivals: Annotated[
        tuple[str, ...], Meta(min_length=1, max_length=5, description="a list of 1 to 5 names")
    ] = ("tatsu", "okiku", "mame")
    rounds: Annotated[int, Meta(ge=1, le=99, description="a whole number from 1 to 99")] = 12
    purse: Coins = 1000
    min_bet: Coins = 10
    max_bet: Coins = 200
    first_deal: FirstDeal = "roll"

    def __post_init__(self) -> None:
        if self.min_bet > self.max_bet:
            raise ValueError(f"min_bet ({self.min_bet}) is over max_bet ({self.max_bet})")


class HindenburgLevel(msgspec.Struct, frozen=True, tag_field="game", tag="hindenburg"):
    game: ClassVar[str] = "hindenburg"
    room: ClassVar[Room] = "hall"
    vessel: ClassVar[Tray] = Tray()
    dice: ClassVar[int] = boxes.DICE

    title: Title = "Hindenburg"
    rivals: Annotated[
        tuple[str, ...], Meta(max_length=5, description="a list of up to 5 names")
    ] = ("greta",)


Level = ChinchiroLevel | HindenburgLevel
LEVEL_TYPES: dict[str, type[Level]] = {
    kind.game: kind for kind in (ChinchiroLevel, HindenburgLevel)
}
