"""Things that can be pressed, and the one focus that the pointer and the keys share."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from pygame import Rect, Vector2

from game.ui.audio import Audio
from game.ui.intents import Action, Intent, LetGo, PointerDown, PointerMove, PointerUp, Press
from game.ui.motion import Clock, Tween
from game.ui.stage import Point

DIRECTIONS = {Action.LEFT: (-1, 0), Action.RIGHT: (1, 0), Action.UP: (0, -1), Action.DOWN: (0, 1)}
SIDEWAYS_COST = 2.5  # the focus would rather go far in a line than a little off it
GLOW_SECONDS = 0.14


@dataclass(frozen=True)
class Control:
    name: str
    place: Rect
    act: Callable[[], object]
    enabled: bool = True


class Focus:
    """Scenes list their controls afresh whenever asked, so none outlives its moment."""

    def __init__(self, controls: Callable[[], Sequence[Control]], audio: Audio) -> None:
        self._controls, self._audio = controls, audio
        self.clock = Clock()  # real time, however fast or slow the scene runs
        self.name: str | None = None
        self.home: str | None = None  # what has the focus when nothing else does
        self.pressed: str | None = None
        self._pointer: Point | None = None  # None while the keys lead
        self._glows: dict[str, Tween] = {}

    def handle(self, intent: Intent) -> None:
        match intent:
            case PointerMove(at):
                self._pointer = at
                if not self.pressed:
                    self._move_to(self._under(at))
            case PointerDown(at):
                self._pointer = at
                control = self._under(at)
                self.name = self.pressed = control.name if control else None
            case PointerUp(at):
                control, pressed, self.pressed = self._under(at), self.pressed, None
                if control and control.name == pressed:
                    self._activate(control)
            case LetGo():
                self.pressed = None
            case Press(Action.ACCEPT):
                if control := self._current():
                    self._activate(control)
            case Press(action) if action in DIRECTIONS:
                self._pointer = None
                self._move_to(self._toward(Vector2(DIRECTIONS[action])))

    def wants(self, intent: Intent) -> bool:
        """Whether a key would move the focus, or press what has it."""
        if intent == Press(Action.ACCEPT):
            return self._current() is not None
        return isinstance(intent, Press) and intent.action in DIRECTIONS

    def reset(self, home: str | None) -> None:
        """New controls have come up. The pointer may already be on one."""
        control = self._under(self._pointer) if self._pointer else None
        self.home, self.name, self.pressed = home, control.name if control else None, None

    def update(self, seconds: float) -> None:
        self.clock.advance(seconds)
        focused = self.name or self.home
        if focused and focused not in self._glows:
            self._glows[focused] = Tween(self.clock)
        for name, glow in self._glows.items():
            glow.to(name == focused, GLOW_SECONDS)

    def glow(self, name: str) -> float:
        """How focused a control looks, from 0 to 1."""
        return self._glows[name].value if name in self._glows else 0.0

    def _current(self) -> Control | None:
        named = {control.name: control for control in self._controls()}
        return named.get(self.name or "") or named.get(self.home or "")

    def _under(self, at: Point) -> Control | None:
        hit = (control for control in self._controls() if control.place.collidepoint(at))
        return min(hit, key=lambda one: Vector2(at).distance_to(one.place.center), default=None)

    def _toward(self, way: Vector2) -> Control | None:
        here, controls = self._current(), self._controls()
        if here is None:
            return controls[0] if controls else None

        def cost(control: Control) -> float:
            step = Vector2(control.place.center) - here.place.center
            return step.dot(way) + SIDEWAYS_COST * abs(step.cross(way))

        origin = way.dot(here.place.center)
        ahead = (control for control in controls if way.dot(control.place.center) > origin)
        return min(ahead, key=cost, default=here)

    def _move_to(self, control: Control | None) -> None:
        if control and control.enabled and control.name != self.name:
            self._audio.play("hover")
        self.name = control.name if control else None

    def _activate(self, control: Control) -> None:
        self._audio.play("press" if control.enabled else "refuse")
        if control.enabled:
            control.act()
