"""The friends' six seats as a row of cards, which pads and phones join."""

from collections.abc import Collection
from functools import partial
from typing import TYPE_CHECKING

from pygame import Rect

from game.content.characters import cast
from game.content.wording import seat_name
from game.engine.audio.audio import Audio
from game.engine.input.devices import Devices
from game.engine.input.focus import Control
from game.engine.input.intents import DIRECTIONS, Action, Intent, Press, UnboundPress
from game.engine.render.canvas import Canvas
from game.i18n import N_, _
from game.phones.hub import Phone, ServesPhones
from game.phones.parts import PhonePage
from game.screens.draped import DrapedScreen
from game.screens.lobby.pad_cursors import PadCursors
from game.screens.lobby.seat_editor import SeatEditorScreen
from game.screens.lobby.unique_names import told_apart
from game.screens.menu import MenuItem, draw_when_painted, heading_style
from game.screens.phones.seating import PhoneSeating
from game.screens.setup.rival_cards import bust
from game.storage.json_store import JsonStore
from game.storage.lobby import MOST_CHAIRS, Lobby, LobbySeat
from game.table.hud.avatar import SEAT_COLOURS
from game.theme.cloths import CARD_MARGIN, card_face, halo, lay, socket
from game.theme.palette import GOLD
from game.theme.rooms import DEN
from game.theme.text_styles import CREAM_BODY, FADED_SMALL, INK_LABEL, STRAW_NOTE
from game.theme.widgets import centred_paragraph

if TYPE_CHECKING:
    from game.shell.navigator import Navigator

HEADING, PHONES = Rect(130, 56, 1200, 104), Rect(1486, 72, 304, 76)
CARD, CARD_STEP, WINDOW = Rect(130, 180, 265, 312), 279, 200
CARD_NAME, CARD_NOTE = Rect(14, 216, 237, 46), Rect(14, 260, 237, 38)  # from a card's corner
ADVICE = Rect(130, 504, 1660, 44)
COMPUTERS = {
    "novice": N_("Computer, novice"),
    "regular": N_("Computer, regular"),
    "master": N_("Computer, master"),
}


def pad_in_use(devices: Devices) -> int | None:
    """Its slot, if a pad was the last thing touched."""
    return next((slot for slot, pad in devices.pads.slots.items() if pad == devices.last), None)


def asks_to_join(intent: Intent, lobby: Lobby, devices: Devices) -> bool:
    """Whether this is a button of a pad that has no seat."""
    pad = pad_in_use(devices)
    button = isinstance(intent, UnboundPress) or (
        isinstance(intent, Press) and intent.action not in (*DIRECTIONS, Action.BACK)
    )
    return button and pad is not None and all(chair.pad != pad for chair in lobby.chairs)


def seat_the_pad(
    store: JsonStore[Lobby], devices: Devices, audio: Audio, away: Collection[LobbySeat]
) -> int | None:
    """The seat that the pad in use gets, unless the table is full."""
    pad = pad_in_use(devices)
    joined = store.value.joined_by(pad, devices.pads.slots, away)
    if joined == store.value:
        return None
    store.save(joined)
    devices.confirm_pad()
    audio.play("your_turn")
    return [chair.pad for chair in joined.chairs].index(pad)


class SeatsScreen(DrapedScreen, ServesPhones):
    """The top half of a screen on which people join, leave and change their seats."""

    title: str  # marked with `N_`

    def __init__(
        self,
        navigator: "Navigator",
        audio: Audio,
        store: JsonStore[Lobby],
        devices: Devices,
        main: str,
    ) -> None:
        super().__init__(navigator, audio, DEN, main)
        self._store, self._devices, self._said_full = store, devices, False
        self._were_seated: set[int | None] = set()
        self._leaver: int | None = None  # a pad that has left its seat, and moved on to a button
        self._phones = PhoneSeating(navigator.phones, store, audio)
        if (lobby := told_apart(self.lobby, navigator.tell)) != self.lobby:
            store.save(lobby)
        self.cursors = PadCursors(self.focus)
        if (pad := pad_in_use(devices)) is not None:
            self.cursors.add(pad, main)

    @property
    def lobby(self) -> Lobby:
        return self._store.value

    @property
    def away(self) -> Collection[LobbySeat]:
        """Those who have left, and may come back."""
        return ()

    @property
    def advice(self) -> str:
        if len(self.lobby.chairs) == MOST_CHAIRS:
            return _("The table is full. Choose a seat to change it.")
        accept = self._devices.button_label(Action.ACCEPT)
        return _("Press {button} on a pad to join, or choose a seat.").format(button=accept)

    def buttons(self) -> list[Control]:
        return [MenuItem("phones", _("Phones"), self.navigator.open_phones).at(PHONES)]

    def controls(self) -> list[Control]:
        return [*self.buttons(), *self._cards()]

    def handle(self, intent: Intent) -> None:
        pad = pad_in_use(self._devices)
        is_seated = pad is not None and any(chair.pad == pad for chair in self.lobby.chairs)
        if is_seated:
            self._were_seated.add(pad)
        else:
            self.cursors.holder = None
        if pad is None or intent == Press(Action.BACK):
            super().handle(intent)
        elif asks_to_join(intent, self.lobby, self._devices) and pad != self._leaver:
            self._join(intent, pad)
        elif not (is_seated and isinstance(intent, Press)):
            if pad in self._were_seated and not is_seated and isinstance(intent, Press):
                self._leaver = pad
            super().handle(intent)
        elif pad not in self.cursors and intent == Press(Action.ACCEPT):
            self.audio.play("your_turn")  # it has a seat from last time, and only says "here"
            self._point_at_own_seat(pad)
        else:
            self.cursors.handle(intent, pad, self.lobby.chairs)

    def phone_page(self, phone: Phone) -> PhonePage:
        return self._phones.page(phone)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._phones.update()

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        canvas.text(_(self.title), heading_style(DEN).tinted(GOLD), HEADING, "left")
        for index, control in enumerate(self._cards()):
            place, glow = control.place, self.focus.glow(control.id)
            with canvas.group((0, -6 * glow)):
                if index < len(self.lobby.chairs):
                    self._draw_card(canvas, index, place, glow)
                else:
                    halo(canvas, place, lit=True, alpha=glow)
                    canvas.put(canvas.sprite(socket, *place.size), place.center)
                    centred_paragraph(
                        canvas, _("+ Add a player"), STRAW_NOTE, place.inflate(-32, 0)
                    )
        canvas.text(self.advice, CREAM_BODY, ADVICE)

    def draw_focus(self, canvas: Canvas, button: str) -> None:
        super().draw_focus(canvas, button)
        self.cursors.draw(canvas, self.lobby.chairs)

    def _join(self, intent: Intent, pad: int) -> None:
        if seat_the_pad(self._store, self._devices, self.audio, self.away) is not None:
            self._point_at_own_seat(pad)
        elif self.focus.current and self.focus.current.id == self.main and not self._said_full:
            self._said_full = True
            self.navigator.tell(_("The table is full"))
        else:
            super().handle(intent)

    def _point_at_own_seat(self, pad: int) -> None:
        self.cursors.add(pad)
        self.focus.id = self.cursors.control_of(pad, self.lobby.chairs)

    def _cards(self) -> list[Control]:
        return [
            Control(f"seat {n}", CARD.move(CARD_STEP * n, 0), partial(self._edit, n))
            for n in range(MOST_CHAIRS)
        ]

    def _edit(self, index: int) -> None:
        pad = pad_in_use(self._devices)
        if index >= len(self.lobby.chairs):
            index = len(self.lobby.chairs)
            people = [seat for seat, chair in enumerate(self.lobby.chairs) if not chair.character]
            self._store.save(self.lobby.settled(people).with_person(pad, self.away))
        else:
            self._store.save(self.lobby.settled([index]))
        self.navigator.open(
            SeatEditorScreen(
                self.navigator, self.audio, self._store, self._devices, index, pad, self.away
            )
        )

    def _draw_card(self, canvas: Canvas, index: int, place: Rect, glow: float) -> None:
        chair, drawing = self.lobby.chairs[index], self.lobby.seats[index].drawing
        window = place.inflate(-2 * CARD_MARGIN, -2 * CARD_MARGIN).move_to(height=WINDOW)

        def draw_pictures(canvas: Canvas) -> None:
            face = canvas.sprite(card_face, SEAT_COLOURS[chair.colour], *place.size, WINDOW)
            lay(canvas, face, place, glow)
            canvas.put(canvas.sprite(bust, drawing, *window.size), window.center)
            canvas.text(seat_name(chair.seat), INK_LABEL, CARD_NAME.move(place.topleft))
            canvas.text(self._plays_with(chair), FADED_SMALL, CARD_NOTE.move(place.topleft))

        draw_when_painted(canvas, draw_pictures)

    def _plays_with(self, chair: LobbySeat) -> str:
        if chair.character and chair.placeholder:
            return _("Until a pad joins")
        if chair.character:
            return _(COMPUTERS[cast()[chair.character].strength])
        if phone := self.navigator.phones.owner_of(chair.seat):
            return _("Phone") if phone.connected else _("Phone, out of reach")
        if chair.pad is None:
            return _("Mouse or keys")
        if chair.pad in self._devices.pads.slots:
            return _("Pad {number}").format(number=chair.pad + 1)
        return _("Pad {number}, unplugged").format(number=chair.pad + 1)
