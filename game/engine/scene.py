"""What every screen of the game is."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import NamedTuple, Protocol

from pygame import Rect, Surface

from game.engine.animation import Clock
from game.engine.audio.audio import Audio
from game.engine.input.focus import Control, Focus
from game.engine.input.intents import Intent
from game.engine.jobs import Jobs
from game.engine.render.canvas import Canvas
from game.engine.render.viewport import Colour, Point, Viewport


class Lighting(NamedTuple):
    """What a backdrop's colours are multiplied by, in the middle of the stage and at its sides."""

    middle: Colour = (255, 255, 255)
    sides: Colour = (255, 255, 255)
    picture: Surface | None = None  # of the whole window, lit in place of the backdrop's own


USUAL_LIGHTING = Lighting()


class Backdrop(Protocol):
    """A picture that fills the window behind a scene, and may be slow to make."""

    def prepare(self, view: Viewport) -> bool:
        """Work toward a picture of this size, and say whether there is one to show yet."""

    def sharp(self, view: Viewport) -> bool: ...

    def draw(self, canvas: Canvas, seconds: float, lighting: Lighting = USUAL_LIGHTING) -> None: ...


class BackdropKey(Protocol):
    """Names a backdrop. Scenes with equal keys share one."""

    @property
    def ambience(self) -> str:
        """The name of the music and ambience that go with it."""

    def create(self, jobs: Jobs) -> Backdrop: ...


class Scene(ABC):
    """Intents come in and pictures go out. Drawing changes nothing."""

    is_overlay = False  # laid over the scene below, instead of having a backdrop of its own
    takes_any_key = False  # even those that work everywhere, such as mute
    text_field: Rect | None = None  # where typing goes, if it goes anywhere

    def __init__(self, audio: Audio) -> None:
        self.audio = audio
        self.clock = Clock()
        self.focus = Focus(self.controls, audio)

    @property
    @abstractmethod
    def backdrop(self) -> BackdropKey: ...

    @property
    def idle(self) -> bool:
        """Nothing moves here unless the player does, so fewer frames will do."""
        return False

    @property
    def busy(self) -> bool:
        """Its frames are dear just now, so whatever can wait should."""
        return False

    @property
    def shake(self) -> Point:
        return 0, 0

    @property
    def lighting(self) -> Lighting:
        return USUAL_LIGHTING

    def controls(self) -> Sequence[Control]:
        return ()

    def handle(self, intent: Intent) -> None:
        self.focus.handle(intent)

    def update(self, seconds: float) -> None:
        self.clock.advance(seconds)
        self.focus.update(seconds)

    @abstractmethod
    def draw(self, canvas: Canvas) -> None: ...

    @abstractmethod
    def draw_focus(self, canvas: Canvas, button: str) -> None:
        """Mark the focus, for a player with no pointer. `button` is a pad's for pressing it."""
