"""The party on the screen: its strip, its board and its signs, and the presses that they take."""

from pygame import Rect

from game.engine.input.focus import Control
from game.engine.input.intents import (
    DIRECTIONS,
    Action,
    Cancel,
    Device,
    Intent,
    PointerDown,
    Press,
    Release,
)
from game.engine.render.canvas import Canvas
from game.table.party.bet_board import SecretBetBoard
from game.table.party.call_strip import CALL_ACTIONS, ON_THE_DPAD, CallStrip
from game.table.party.holders import DESK, Holding
from game.table.party.layout import PartyLayout
from game.table.party.party import Party
from game.table.view import TableView

FROM_THE_DPAD = {direction: action for action, direction in ON_THE_DPAD.items()}
OUT_OF_TURN = (*ON_THE_DPAD, Action.CHEER, Action.JEER)


class PartyPanels:
    def __init__(self, view: TableView, party: Party, layout: PartyLayout) -> None:
        self._view, self._party, self._holders = view, party, party.holders
        self.strip = CallStrip(view, party, layout.strip)
        self._board = SecretBetBoard(view, party, layout.bet_board or Rect())
        self._held: set[tuple[Device, Action]] = set()
        self._desk_device: Device = "pointer"  # the keys or the mouse, as last used for a move
        view.draw_over_figures = self._draw_over_figures

    def controls(self) -> list[Control]:
        return self._board.controls()

    def handle(self, intent: Intent) -> bool:
        """Whether the intent was spent out of turn."""
        if not self._party.is_on:
            return False
        match intent:
            case Cancel():
                self._held.clear()
            case Release(action):
                self._held.discard((intent.device, action))
            case PointerDown(at):
                return self._click(self.strip.under(at))
            case Press(action):
                return self._press(intent.device, action)
        return False

    def update(self) -> None:
        devices = self._view.services.devices
        if self._holders.holding_of(devices.last) == DESK:
            self._desk_device = devices.last
        if devices.last != "pointer":  # which would vanish, if it were not the last
            self._prompt_the_mover()
        self._party.update()
        self.strip.update()
        self._board.update()

    def draw_ground(self, canvas: Canvas) -> None:
        self.strip.draw(canvas)

    def draw_over(self, canvas: Canvas) -> None:
        self._board.draw(canvas)
        self._party.reveal.draw(canvas)

    def _draw_over_figures(self, canvas: Canvas) -> None:
        """On a full bench a shout reaches the neighbours' signs, which must still be read."""
        self._party.reactions.draw(canvas)
        self._party.signs.draw(canvas)

    def _click(self, action: Action | None) -> bool:
        drama = self._view.drama
        if not action or not self._holders.seats_at(DESK) or (drama and drama.is_close):
            return False
        self._act(DESK, action)
        return True

    def _press(self, device: Device, action: Action) -> bool:
        holding = self._holders.holding_of(device)
        repeats = (device, action) in self._held  # which would bet for the next person too
        if action in DIRECTIONS:
            self._held.add((device, action))
        if self._party.bets and action in DIRECTIONS:
            if not repeats:
                self._board.press(holding, action)
            return True
        if self._party.reveal.is_up and action in DIRECTIONS:
            return True  # a late change of mind must not hurry the bets out of sight
        if isinstance(device, int) and not self._has_the_turn(holding):
            action = FROM_THE_DPAD.get(action, action)
        if action in OUT_OF_TURN and not repeats:
            self._act(holding, action)
        return action in OUT_OF_TURN

    def _has_the_turn(self, holding: Holding) -> bool:
        """Every device has that of a phone that is away."""
        match, phones = self._view.match, self._view.services.phones
        is_open = match.turn is not None and phones.has_left(match.seats[match.turn])
        return is_open or match.turn in self._holders.seats_at(holding)

    def _act(self, holding: Holding, action: Action) -> None:
        party, seat = self._party, self._holders.speaker(holding)
        if seat is None:
            return
        if action is Action.NEXT_CALLER:
            self._holders.pass_on(holding)
            self.strip.prompt_for(holding)
        elif action is Action.CHEER:
            party.cheer(seat)
        elif action is Action.JEER:
            party.jeer(seat)
        elif party.calls:
            party.call(seat, party.calls[CALL_ACTIONS.index(action)].key)
        self._prompt_the_mover()

    def _prompt_the_mover(self) -> None:
        """The table's prompts follow the device last used, which must not be an onlooker's."""
        match = self._view.match
        if self._party.is_on and match.humans_turn:
            holding = self._holders.held_by(match.rules.seat)
            device = holding if isinstance(holding, int) else self._desk_device
            self._view.services.devices.last = device
