"""What the player means. Scenes see only these, and seldom care which device they came from."""

from dataclasses import dataclass, field
from enum import StrEnum, auto
from typing import Literal, NamedTuple

from game.engine.render.viewport import Point


class PhoneDevice(NamedTuple):
    """A phone that has joined, and the name that it joined under."""

    number: int
    name: str


Device = Literal["pointer", "keyboard"] | int | PhoneDevice  # a pad is known by SDL's number for it


class Action(StrEnum):
    THROW = auto()
    ACCEPT = auto()
    BACK = auto()
    PAUSE = auto()
    LEFT = auto()
    RIGHT = auto()
    UP = auto()
    DOWN = auto()
    HELP = auto()
    HINT = auto()
    REPLAY = auto()
    FASTER = auto()
    SLOWER = auto()
    SIT = auto()
    MUTE = auto()
    CHEER = auto()
    JEER = auto()
    CALL_AGAINST = auto()
    CALL_LONG_SHOT = auto()
    CALL_FOR = auto()
    NEXT_CALLER = auto()
    FULLSCREEN = auto()


DIRECTIONS = {Action.LEFT: (-1, 0), Action.RIGHT: (1, 0), Action.UP: (0, -1), Action.DOWN: (0, 1)}
STICK = "stick"  # the `key` of a direction that a stick gave


@dataclass(frozen=True)
class Intent:
    device: Device = field(default="pointer", compare=False, kw_only=True)
    key: str = field(default="", compare=False, kw_only=True)  # the key's or button's own name


@dataclass(frozen=True)
class Press(Intent):
    action: Action


@dataclass(frozen=True)
class Release(Intent):
    action: Action


@dataclass(frozen=True)
class NumberKey(Intent):
    """The die or the seat at this position, from 0."""

    index: int


@dataclass(frozen=True)
class UnboundPress(Intent):
    """A key or a button that means nothing of its own."""


@dataclass(frozen=True)
class Typed(Intent):
    text: str


@dataclass(frozen=True)
class Composing(Intent):
    """What an input method has so far. It ends as `Typed`, or as nothing."""

    text: str


@dataclass(frozen=True)
class Erase(Intent):
    pass


@dataclass(frozen=True)
class Scroll(Intent):
    """A turn of the wheel: 1 is up, and -1 down."""

    step: int


@dataclass(frozen=True)
class Flick:
    """How the pointer has just been moving."""

    speed: float  # window heights a second
    heading: float  # radians, counter-clockwise from the right
    curl: float  # radians that the heading turned through
    start: Point  # where this last stretch began


@dataclass(frozen=True)
class PointerDown(Intent):
    at: Point


@dataclass(frozen=True)
class PointerMove(Intent):
    at: Point
    flick: Flick | None  # only during a drag


@dataclass(frozen=True)
class PointerUp(Intent):
    at: Point
    flick: Flick | None  # None for a click


@dataclass(frozen=True)
class StickPull(Intent):
    """A stick has been drawn back."""

    left: bool


@dataclass(frozen=True)
class StickFlick(Intent):
    """A stick that was drawn back has been flicked forward, or with no speed, just released."""

    speed: float  # as a flick's
    aim: float  # radians to the left


@dataclass(frozen=True)
class Cancel(Intent):
    """Whatever is held is dropped, with no effect."""


@dataclass(frozen=True)
class FocusLost(Cancel):
    """The window has lost the focus."""


PRESSES = (Press, NumberKey, UnboundPress, PointerDown)
