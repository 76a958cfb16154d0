"""The board of secret bets: it shows which direction stands for which bet, and never a choice."""

from functools import partial

from pygame import Rect

from game.content.wording import seat_name
from game.engine.animation import Tween
from game.engine.input.focus import Control
from game.engine.input.intents import Action
from game.engine.render.canvas import Canvas
from game.engine.render.listing import DrawCache
from game.i18n import _, number
from game.match.secret_bets import SecretBets
from game.table.party.holders import DESK, Holding
from game.table.party.party import Party
from game.table.party.pictures import arrow_cap
from game.table.view import TableView
from game.theme.text_styles import CREAM_NOTE, GOLD_LEAD, STRAW_NOTE
from game.theme.widgets import button, plaque

DIRECTIONS = {  # by the number of sizes
    1: (Action.UP,),
    2: (Action.LEFT, Action.RIGHT),
    3: (Action.LEFT, Action.UP, Action.RIGHT),
    4: (Action.LEFT, Action.DOWN, Action.UP, Action.RIGHT),
}
NUDGE = 0.4  # of a pad's rumble, which tells its holder alone that the press counted
MARGIN, GAP, LINE, BUTTON_HEIGHT, CAP = 30, 14, 44, 128, 46


class SecretBetBoard:
    def __init__(self, view: TableView, party: Party, place: Rect) -> None:
        self._view, self._party, self._place = view, party, place
        self._shown = Tween(view.focus.clock)
        self._painted, self._drawn = False, DrawCache()
        self._bets: SecretBets | None = None  # the latest, which outlast the fade

    def press(self, holding: Holding, direction: Action) -> None:
        """People who share a device bet one after another, and the last can think again."""
        bets, holders = self._party.bets, self._party.holders
        if not bets or direction not in (sizes := _sizes(bets)):
            return
        seats = [seat for seat in bets.limits if holders.held_by(seat) == holding]
        if not holders.seats_at(holding):  # keys that are nobody's are there for anyone
            seats = bets.waiting
        phones, people = self._view.services.phones, self._view.match.seats
        absent = [seat for seat in bets.waiting if phones.has_left(people[seat])]
        if waiting := [seat for seat in bets.waiting if seat in seats] or absent or seats[-1:]:
            self._party.bet(waiting[0], bets.nearest_allowed(waiting[0], sizes[direction]))
            services = self._view.services
            if isinstance(holding, int) and services.settings.value.rumble:
                services.devices.pads.rumble(NUDGE, holding)

    def controls(self) -> list[Control]:
        return self._buttons(self._party.bets) if self._party.bets else []

    def update(self) -> None:
        self._bets = self._party.bets or self._bets
        self._shown.to(self._painted and self._party.bets is not None, 0.2)

    def draw(self, canvas: Canvas) -> None:
        if self._bets and not self._painted:
            self._painted = canvas.prepare(partial(self._draw, bets=self._bets))
        elif (bets := self._bets) and (shown := self._shown.value):
            focus = self._view.focus
            lit = [focus.glow(_button_id(index)) for index in range(len(DIRECTIONS))]
            state = bets, self._how(bets), self._note(bets), lit, focus.pressed
            draw = partial(self._draw, canvas, bets)
            canvas.repeat(self._drawn, state, draw, (0, 50 * (1 - shown)), shown)

    def _draw(self, canvas: Canvas, bets: SecretBets) -> None:
        view = self._view
        line = self._place.inflate(-2 * MARGIN, 0).move_to(top=self._place.top + 16, height=LINE)
        plaque(canvas, view.room.plaque, self._place)
        canvas.text(self._how(bets), CREAM_NOTE, line)
        for direction, control in zip(_sizes(bets), self._buttons(bets), strict=True):
            place = control.place
            button(canvas, view.room, view.focus, control, "")
            figure = place.inflate(-24, 0)
            if not self._all_by_phone(bets):
                cap = canvas.sprite(arrow_cap, direction, CAP)
                canvas.put(cap, (place.centerx, place.top + 42))
                figure = figure.move_to(top=place.top + 70, height=48)
            canvas.text(control.label, GOLD_LEAD, figure)
        canvas.text(self._note(bets), STRAW_NOTE, line.move_to(bottom=self._place.bottom - 18))

    def _how(self, bets: SecretBets) -> str:
        if self._all_by_phone(bets):
            return _("Place your bets on your phones")
        return _("Press a direction where nobody can see")

    def _all_by_phone(self, bets: SecretBets) -> bool:
        return bets.limits.keys() <= self._party.phone_seats

    def _note(self, bets: SecretBets) -> str:
        """Who has a shared device now, or else who is keeping the table waiting."""
        holders, seats = self._party.holders, self._view.match.seats
        sharing = (seat for seat in bets.waiting if holders.shares(seat, bets.limits))
        if (seat := next(sharing, None)) is not None:
            return _("{name} is next on the shared controls").format(name=seat_name(seats[seat]))
        if len(bets.waiting) == 1:
            return _("Waiting for {name}").format(name=seat_name(seats[bets.waiting[0]]))
        return _("You can change your bet until everyone is ready")

    def _buttons(self, bets: SecretBets) -> list[Control]:
        sizes, row = bets.sizes, self._place.inflate(-2 * MARGIN, 0)
        step = (row.width + GAP) // len(sizes)
        first = Rect(row.left, row.top + 68, step - GAP, BUTTON_HEIGHT)
        return [
            Control(
                _button_id(index),
                first.move(step * index, 0),
                partial(self._click, size),
                label=number(size),
            )
            for index, size in enumerate(sizes)
        ]

    def _click(self, size: int) -> None:
        """The mouse can bet for someone who has put their own device down, for all to see."""
        bets, holders = self._party.bets, self._party.holders
        if bets and bets.waiting:
            seat = min(bets.waiting, key=lambda seat: holders.held_by(seat) != DESK)
            self._party.bet(seat, bets.nearest_allowed(seat, size))


def _button_id(index: int) -> str:
    return f"secret bet {index}"


def _sizes(bets: SecretBets) -> dict[Action, int]:
    return dict(zip(DIRECTIONS[len(bets.sizes)], bets.sizes, strict=True))
