"""A spectator's buttons: pause, speed, replay, steps, and taking a seat."""

from collections.abc import Callable
from functools import partial

from pygame import Rect

from game.engine.animation import Clock, Tween
from game.engine.input.devices import Devices
from game.engine.input.focus import Control, Focus
from game.engine.input.intents import Action
from game.engine.render.canvas import Canvas
from game.engine.render.images import svg
from game.engine.render.listing import DrawCache
from game.engine.render.viewport import Point
from game.i18n import N_, _
from game.table.hud.speech import draw_bubble
from game.theme.rooms import Room
from game.theme.widgets import button

SPEEDS = {0.5: "½×", 1.0: "1×", 2.0: "2×", 4.0: "4×", 8.0: "8×"}
STEPPERS = ("previous", "next", "speed")
SIDE, GAP = 70, 6
TIP = Rect(-52, -52, 400, 40)  # from the middle of a button's top edge
TIPS = {
    "pause": (N_("Pause"), Action.PAUSE),
    "previous": (N_("Throw before"), Action.LEFT),
    "next": (N_("Next throw"), Action.RIGHT),
    "speed": (N_("Speed"), Action.FASTER),
    "replay": (N_("Replay"), Action.REPLAY),
    "sit": (N_("Sit in"), Action.SIT),
}

Acts = dict[str, Callable[[], None] | None]  # what the button for each of these TIPS does


class PlaybackSpeed:
    """The speed of the rivals' play, which lasts from match to match."""

    def __init__(self) -> None:
        self.factor = 1.0

    def step(self, steps: int, wrap: bool = False) -> None:
        speeds = list(SPEEDS)
        index = speeds.index(self.factor) + steps
        self.factor = speeds[index % len(speeds) if wrap else min(len(speeds) - 1, max(0, index))]


class PlaybackBar:
    """The row of a spectator's buttons, and the tip over the one that has the focus."""

    def __init__(
        self, room: Room, corner: Point, speed: PlaybackSpeed, clock: Clock, devices: Devices
    ) -> None:
        """`corner` is its bottom right."""
        self._room, self._corner, self._speed = room, corner, speed
        self._devices, self._draw_cache = devices, DrawCache()
        self.paused = False
        self.shown = Tween(clock)

    def toggle_pause(self) -> None:
        self.paused = not self.paused

    def faster(self) -> None:
        self._speed.step(1, wrap=True)

    def controls(self, acts: Acts) -> list[Control]:
        """A button with nothing to do is dimmed."""
        first = Rect(
            self._corner[0] + GAP - (SIDE + GAP) * len(acts), self._corner[1] - SIDE, SIDE, SIDE
        )
        return [
            Control(
                name, first.move((SIDE + GAP) * index, 0), act, bool(act), repeats=name in STEPPERS
            )
            for index, (name, act) in enumerate(acts.items())
        ]

    def draw(self, canvas: Canvas, acts: Acts, focus: Focus) -> None:
        if not self.shown.value:
            return
        looks = [(name, bool(act), focus.glow(name)) for name, act in acts.items()]
        state = looks, focus.pressed, self.paused, self._speed.factor
        draw = partial(self._draw_buttons, canvas, acts, focus)
        canvas.repeat(self._draw_cache, state, draw, alpha=self.shown.value)

    def draw_tip(self, canvas: Canvas, controls: list[Control], focus: Focus) -> None:
        for control in (one for one in controls if focus.glow(one.id)):
            place, shown = TIP.move(control.place.midtop), focus.glow(control.id) * self.shown.value
            draw_bubble(canvas, self._tip(control.id), place, shown, "down")

    def _draw_buttons(self, canvas: Canvas, acts: Acts, focus: Focus) -> None:
        for control in self.controls(acts):
            name = control.id
            words = SPEEDS[self._speed.factor] if name == "speed" else ""
            lit = self.paused if name == "pause" else name == "speed" and self._speed.factor != 1
            button(canvas, self._room, focus, control, words, main=lit)
            if not words:
                icon = canvas.sprite(svg, "play" if name == "pause" and lit else name, 40)
                canvas.put(icon, control.place.center, alpha=1 if control.enabled else 0.4)

    def _tip(self, name: str) -> str:
        words, action = TIPS[name]
        key = self._devices.label(action)
        return _("{action} ({key})").format(action=_(words), key=key) if key else _(words)
