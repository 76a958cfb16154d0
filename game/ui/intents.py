"""What the player means, with the device left behind. Scenes see only these."""

from dataclasses import dataclass
from enum import Enum, auto

from game.ui.stage import Point


class Action(Enum):
    THROW = auto()
    ACCEPT = auto()
    BACK = auto()
    LEFT = auto()
    RIGHT = auto()
    UP = auto()
    DOWN = auto()
    HELP = auto()
    PAUSE = auto()
    FASTER = auto()
    SLOWER = auto()
    REPLAY = auto()
    SIT = auto()
    MUTE = auto()
    FULLSCREEN = auto()


@dataclass(frozen=True)
class Press:
    action: Action


@dataclass(frozen=True)
class Release:
    action: Action


@dataclass(frozen=True)
class Pick:
    """The die or the seat at this position, from 0."""

    index: int


@dataclass(frozen=True)
class Nudge:
    """A key that means nothing of its own."""


@dataclass(frozen=True)
class Flick:
    """How the pointer has just been moving."""

    speed: float  # window heights a second
    heading: float  # radians, counter-clockwise from the right
    curl: float  # radians that the heading turned through
    start: Point  # where this last stretch began


@dataclass(frozen=True)
class PointerDown:
    at: Point


@dataclass(frozen=True)
class PointerMove:
    at: Point
    flick: Flick | None  # only during a drag


@dataclass(frozen=True)
class PointerUp:
    at: Point
    flick: Flick | None  # None for a click


@dataclass(frozen=True)
class LetGo:
    """Whatever is held is dropped, with no effect: a right click, or the window losing focus."""


Intent = Press | Release | Pick | Nudge | PointerDown | PointerMove | PointerUp | LetGo
