"""The rivals, as the cast file describes them."""

from functools import cache
from typing import Literal

import msgspec

from game.ai.arm import Arm
from game.paths import ASSETS

Room = Literal["den", "hall"]


class Character(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    name: str
    room: Room
    stake: float
    arm: Arm


@cache
def cast() -> dict[str, Character]:
    source = (ASSETS / "cast" / "cast.toml").read_bytes()
    return msgspec.toml.decode(source, type=dict[str, Character])
