"""Things that can be pressed, and the one focus that the pointer, keys and pads share."""

from collections.abc import Callable, Sequence

import msgspec
from pygame import Rect, Vector2

from game.engine.animation import Clock, Tween
from game.engine.audio.audio import Audio
from game.engine.input.intents import (
    DIRECTIONS,
    Action,
    Cancel,
    Intent,
    PointerDown,
    PointerMove,
    PointerUp,
    Press,
    Scroll,
)
from game.engine.render.viewport import Point

SIDEWAYS_COST = 4  # the focus would rather go far in a line than a little off it
GLOW_SECONDS = 0.14


class Control(msgspec.Struct, frozen=True):
    """Something that can be pressed. Its `id` never changes with the language."""

    id: str
    place: Rect
    act: Callable[[], object] | None  # None for one that only holds the focus
    enabled: bool = True
    adjust: Callable[[int], object] | None = None  # left and right change its value
    in_a_row: bool = False  # with others, so left and right must move the focus instead
    clickable: bool = True
    repeats: bool = False  # both clicks of a double click count
    pages: bool = False  # the wheel adjusts it, wherever the pointer is
    label: str = ""

    @property
    def only_explains(self) -> bool:
        """Pointing at it tells what it is, and pressing it does nothing."""
        return self.clickable and not (self.act or self.adjust)


class Focus:
    """Scenes list their controls afresh whenever asked, so none is ever out of date."""

    def __init__(self, controls: Callable[[], Sequence[Control]], audio: Audio) -> None:
        self.controls, self._audio = controls, audio
        self.clock = Clock()  # real time, however fast or slow the scene runs
        self.id: str | None = None
        self.home: str | None = None  # what has the focus when nothing else does
        self.pressed: str | None = None
        self._pointer: Point | None = None  # None while the keys lead
        self._glows: dict[str, Tween] = {}

    def handle(self, intent: Intent) -> None:
        match intent:
            case PointerMove(at):
                self._pointer = at
                if not self.pressed:
                    self._move_to(self.under(at))
            case PointerDown(at):
                self._pointer = at
                control = self.under(at)
                self.id = self.pressed = control.id if control else None
            case PointerUp(at):
                control, pressed, self.pressed = self.under(at), self.pressed, None
                if control and control.id == pressed:
                    self._activate(control, -1 if at[0] < control.place.centerx else 1)
            case Scroll(step):
                self._scroll(step)
            case Cancel():
                self.pressed = None
            case Press(Action.ACCEPT):
                if control := self.current:
                    self._activate(control)
            case Press(action) if action in DIRECTIONS:
                self._pointer, way, here = None, DIRECTIONS[action], self.current
                if here and here.adjust and way[0] and not here.in_a_row:
                    self._activate(here, way[0])
                else:
                    self._move_to(self._toward(Vector2(way)))

    def wants(self, intent: Intent) -> bool:
        """Whether a key would move the focus, or press what has it."""
        if intent == Press(Action.ACCEPT):
            return self.current is not None
        return isinstance(intent, Press) and intent.action in DIRECTIONS

    def reset(self, home: str | None) -> None:
        """New controls have come up. The pointer may already be on one."""
        control = self.under(self._pointer) if self._pointer else None
        self.home, self.id, self.pressed = home, control.id if control else None, None

    def lose_pointer(self) -> None:
        """Until it moves again, new controls don't get the focus for lying under it."""
        self._pointer = None

    def update(self, seconds: float) -> None:
        self.clock.advance(seconds)
        focused = self.id or self.home
        if focused and focused not in self._glows:
            self._glows[focused] = Tween(self.clock)
        for control_id, glow in self._glows.items():
            glow.to(control_id == focused, GLOW_SECONDS)

    def glow(self, control_id: str) -> float:
        """How focused a control looks, from 0 to 1."""
        return self._glows[control_id].value if control_id in self._glows else 0.0

    @property
    def any_glow(self) -> bool:
        return any(glow.value for glow in self._glows.values())

    @property
    def current(self) -> Control | None:
        named = {control.id: control for control in self.controls()}
        return named.get(self.id or "") or named.get(self.home or "")

    def under(self, at: Point) -> Control | None:
        hit = (one for one in self.controls() if one.clickable and one.place.collidepoint(at))
        return min(hit, key=lambda one: Vector2(at).distance_to(one.place.center), default=None)

    def _toward(self, way: Vector2) -> Control | None:
        here, controls = self.current, self.controls()
        if here is None:
            return controls[0] if controls else None

        def cost(control: Control) -> float:
            step = Vector2(control.place.center) - here.place.center
            aside = abs(step.cross(way))
            overlap = abs(way.cross(Vector2(control.place.size) + here.place.size)) / 2
            return step.dot(way) + aside / 4 + SIDEWAYS_COST * max(0.0, aside - overlap)

        edge = way.dot(here.place.center) + abs(way.dot(here.place.size)) / 2
        ahead = (control for control in controls if way.dot(control.place.center) > edge)
        return min(ahead, key=cost, default=here)

    def _scroll(self, step: int) -> None:
        """Up raises a value, and down goes on to the next page."""
        pointed_at = self.under(self._pointer) if self._pointer else None
        pager = next((control for control in self.controls() if control.pages), None)
        control = pointed_at if pointed_at and pointed_at.adjust else pager
        if control and control.enabled:
            self._activate(control, -step if control.pages else step)

    def _move_to(self, control: Control | None) -> None:
        if control and control.enabled and control.id != self.id:
            self._audio.play("hover")
        self.id = control.id if control else None

    def _activate(self, control: Control, turn: int = 0) -> None:
        self._audio.play("press" if control.enabled else "refuse")
        if control.enabled and control.adjust and turn:
            control.adjust(turn)
        elif control.enabled and control.act:
            control.act()
