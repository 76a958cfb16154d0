"""The choice after each rest at the bowl: throw again, knock, or stand."""

from functools import partial
from typing import TYPE_CHECKING

from pygame import Rect

from game.engine.animation import Tween
from game.engine.input.focus import Control
from game.engine.render.canvas import Canvas
from game.engine.render.listing import DrawCache
from game.games.night.moves import KnockDice, StandPat
from game.games.night.view.table.words import falls_short, stand_label
from game.i18n import _
from game.theme.widgets import button

if TYPE_CHECKING:
    from game.games.night.view.table.bowl_duel import BowlDuelView

THROW, KNOCK, STAND = Rect(1384, 858, 256, 72), Rect(1650, 858, 174, 72), Rect(1384, 940, 440, 86)
KNOCK_STRENGTH = 0.6  # enough to turn the dice, and seldom to spill them


class DuelButtons:
    """They fade in whenever there are dice to decide about."""

    def __init__(self, view: "BowlDuelView") -> None:
        self._view, self._shown, self._cache = view, Tween(view.focus.clock), DrawCache()
        self._drawn: list[Control] = []

    def controls(self) -> list[Control]:
        view, duel = self._view, self._view.table
        if view.preview is None:
            return []
        locked = view.locked_dice.locked
        can_knock = duel.can_knock and any(slot not in locked for slot in duel.lying)
        knock, pick_up = KnockDice(KNOCK_STRENGTH, locked), view.throw_area.throw_input.pick_up
        return [
            Control("throw", THROW, pick_up, bool(view.loose_dice()), label=_("Throw again")),
            Control("knock", KNOCK, lambda: view.choose(knock), can_knock, label=_("Knock")),
            Control(
                "stand",
                STAND,
                lambda: view.choose(StandPat()),
                label=stand_label(view.preview, duel),
            ),
        ]

    def first_focus(self) -> str:
        take, duel = self._view.preview, self._view.table
        if take and take.outcome == "win" and not falls_short(take, duel):
            return "stand"
        return "throw" if duel.can_throw else "knock"

    def update(self) -> None:
        view = self._view
        controls = (
            self.controls() if view.asking and not view.throw_area.throw_input.holding else []
        )
        self._drawn = controls or self._drawn
        self._shown.to(bool(controls), 0.12)

    def draw(self, canvas: Canvas) -> None:
        if shown := self._shown.value:
            focus = self._view.focus
            looks = [(one.label, one.enabled, focus.glow(one.id)) for one in self._drawn]
            draw = partial(self._draw, canvas)
            canvas.repeat(self._cache, (looks, focus.pressed), draw, alpha=shown)

    def _draw(self, canvas: Canvas) -> None:
        view, main = self._view, self.first_focus()
        for control in self._drawn:
            button(canvas, view.room, view.focus, control, control.label, control.id == main)
