"""Who gets each intent at a table."""

from typing import TYPE_CHECKING

from game.engine.input.intents import (
    PRESSES,
    Action,
    Cancel,
    FocusLost,
    Intent,
    PointerDown,
    PointerMove,
    Press,
)
from game.engine.input.pad_assignment import PadAssignment
from game.i18n import _
from game.table.party.panels import PartyPanels
from game.table.spectate.spectator import Spectator
from game.table.throwing.throw_input import PAUSES
from game.table.turn_loop import TurnLoop
from game.table.view import TableView

if TYPE_CHECKING:
    from game.shell.navigator import Navigator


class TableInput:
    """Offers an intent to each of its handlers in turn, until one takes it."""

    def __init__(
        self,
        view: TableView,
        loop: TurnLoop,
        spectator: Spectator,
        pads: PadAssignment,
        navigator: "Navigator",
        party: PartyPanels | None,
    ) -> None:
        self._party = party
        self._view, self._loop, self._spectator = view, loop, spectator
        self._pads, self._navigator, self._focus = pads, navigator, view.focus

    def handle(self, intent: Intent) -> None:
        for handler in (
            self._lost_focus,
            self._returning_pad,
            self._out_of_turn,
            self._another_seats_pad,
            self._slow_motion,
            self._dice,
            self._onlookers_mouse,
            self._move_or_spectating,
            self._menus,
            self._controls,
        ):
            if handler(intent):
                return
        self._loop.hurry()

    def _lost_focus(self, intent: Intent) -> bool:
        if not isinstance(intent, FocusLost) or self._view.watching:
            return False
        self._navigator.open_pause(self._view.match)
        return True

    def _returning_pad(self, intent: Intent) -> bool:
        if not (isinstance(intent, PRESSES) and self._pads.reclaims(intent.device)):
            return False
        self._navigator.tell(_("The pad has its seat back"))
        return True

    def _out_of_turn(self, intent: Intent) -> bool:
        return self._party is not None and self._party.handle(intent)

    def _another_seats_pad(self, intent: Intent) -> bool:
        """It can only pause."""
        match = self._view.match
        if not self._view.asking or match.people == 1 or intent == Press(Action.PAUSE):
            return False
        if self._view.services.phones.has_left(match.seats[match.rules.seat]):
            return False
        return not self._pads.allows(intent.device, match.rules.seat)

    def _slow_motion(self, intent: Intent) -> bool:
        if not (self._view.throw_area.replay and isinstance(intent, PRESSES)):
            return False
        self._view.throw_area.replay = None
        return True

    def _dice(self, intent: Intent) -> bool:
        if not self._view.throw_area.throw_input.handle(intent, self._focus):
            return False
        self._focus.handle(Cancel())  # a drag that began on a control doesn't press it
        if intent.device == "pointer":
            self._focus.lose_pointer()
        return True

    def _onlookers_mouse(self, intent: Intent) -> bool:
        """It can click, but merely moving it must not take the focus from a friend's pad."""
        match = self._view.match
        pads_move = self._view.asking and match.people > 1 and match.rules.seat in self._pads.pads
        return pads_move and isinstance(intent, PointerMove)

    def _move_or_spectating(self, intent: Intent) -> bool:
        if self._view.asking:
            return self._view.handle_move(intent)
        if self._view.handle_aside(intent):
            return True
        return not self._loop.persons_move and self._spectator.handle(intent)

    def _menus(self, intent: Intent) -> bool:
        if intent in PAUSES:
            self._navigator.open_pause(self._view.match)
        elif intent == Press(Action.HELP):
            self._navigator.open_help(self._view.match.level)
        else:
            return False
        return True

    def _controls(self, intent: Intent) -> bool:
        if not self._view.asking and isinstance(intent, PRESSES) and not self._on_a_control(intent):
            return False
        self._focus.handle(intent)
        return True

    def _on_a_control(self, intent: Intent) -> bool:
        if isinstance(intent, PointerDown):
            return any(one.place.collidepoint(intent.at) for one in self._focus.controls())
        return self._view.watching and self._focus.wants(intent)
