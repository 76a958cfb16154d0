"""Who sits in one seat: a person, with a name, a face and a colour, or one of the cast."""

from collections.abc import Collection
from functools import partial
from typing import TYPE_CHECKING

from msgspec.structs import replace
from pygame import Rect, Surface

from game.content.characters import cast
from game.content.wording import seat_name
from game.engine.audio.audio import Audio
from game.engine.input.devices import Devices
from game.engine.input.focus import Control
from game.engine.input.intents import Intent
from game.engine.render.canvas import Canvas
from game.engine.render.images import hexed, svg_shapes
from game.engine.render.viewport import Colour
from game.games.view_api import view_of
from game.i18n import _
from game.match.seats import FACES, GUEST
from game.screens.lobby.name_entry import NameEntryScreen
from game.screens.lobby.round_choices import choice_row, draw_choice
from game.screens.lobby.unique_names import told_apart
from game.screens.menu import MenuItem, MenuScreen
from game.storage.json_store import JsonStore
from game.storage.lobby import Lobby, LobbySeat
from game.table.hud.avatar import SEAT_COLOURS
from game.theme.palette import FADED_INK, INK
from game.theme.portrait import portrait
from game.theme.rooms import DEN
from game.theme.text_styles import (
    INK_LABEL,
    INK_PROSE,
    INK_SMALL,
)
from game.theme.widgets import button

if TYPE_CHECKING:
    from game.shell.navigator import Navigator

SIDE = 112  # of the round choices in a row
WHO, FACE, COLOUR = (Rect(430, top, 1260, SIDE) for top in (228, 546, 700))
TITLE, NAME = Rect(250, 100, 1420, 108), Rect(430, 424, 1232, 80)
CAPTION = Rect(250, 0, 160, 52)  # level with the middle of its row
WHO_NAME = Rect(-66, 10, 132, 36)  # from the bottom of a portrait
TAKE, EMPTY, DONE = Rect(500, 880, 498, 76), Rect(1026, 880, 360, 76), Rect(1414, 880, 260, 76)
FACE_ID = "face "
COLOUR_IDS = ("gold", "sky", "red", "teal", "pink", "indigo")


def _counter(scale: float, colour: Colour) -> Surface:
    """A gaming counter of one colour."""
    disc = f'<circle cx="{SIDE / 2}" cy="{SIDE / 2}"'
    return svg_shapes(
        scale,
        SIDE,
        SIDE,
        f'{disc} r="{SIDE / 2 - 3}" fill="{hexed(colour)}" stroke="{hexed(INK)}" stroke-width="3"/>'
        f'{disc} r="{SIDE / 3}" fill="none" stroke="{hexed(INK)}" stroke-width="2" opacity="0.4"/>',
    )


class SeatEditorScreen(MenuScreen):
    def __init__(
        self,
        navigator: "Navigator",
        audio: Audio,
        store: JsonStore[Lobby],
        devices: Devices,
        index: int,
        pad: int | None,
        away: Collection[LobbySeat],
    ) -> None:
        """`pad` is the one in use, which a person who is seated from here gets."""
        self._store, self._devices, self._index, self._pad = store, devices, index, pad
        self._away = away
        self._look_at_seat()
        super().__init__(navigator, audio, DEN, main="done")
        self.focus.id = "name"

    def buttons(self) -> list[Control]:
        buttons = [
            MenuItem("empty", _("Empty this seat"), self._empty).at(EMPTY),
            self.done_item().at(DONE),
        ]
        if self._chair.character or self._chair.pad == self._pad:
            return buttons
        if self._pad is None:
            label = _("Play it with mouse or keys")
        else:
            label = _("Play it with pad {number}").format(number=self._pad + 1)
        return [MenuItem("take", label, partial(self._change, pad=self._pad)).at(TAKE), *buttons]

    def controls(self) -> list[Control]:
        return [*self.buttons(), *self._who(), *self._naming(), *self._faces(), *self._colours()]

    def handle(self, intent: Intent) -> None:
        """While one pad changes a seat, the others wait."""
        own = None if self._pad is None else self._devices.pads.slots.get(self._pad)
        if own is None or intent.device == own or not isinstance(intent.device, int):
            super().handle(intent)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        chair, colour = self._chair, SEAT_COLOURS[self._chair.colour]
        drawing = self._drawing
        self.heading(canvas, _("Seat {number}").format(number=self._index + 1), TITLE)
        rows = [(_("Who"), WHO), (_("Colour"), COLOUR)]
        if not chair.character:
            rows += [(_("Name"), NAME), (_("Face"), FACE)]
        else:
            rival, game = cast()[chair.character], self._store.value.level.game
            for area, words in (NAME, _(rival.role)), (FACE, view_of(game).habit(rival)):
                canvas.text(words, INK_PROSE, area, "left")
            rows += [(_("Role"), NAME), (_("Habit"), FACE)]
        for caption, area in rows:
            canvas.text(caption, INK_LABEL, CAPTION.move_to(centery=area.centery), "left")
        for control in self._who():
            chosen = control.id == (chair.character or GUEST)
            shown = drawing if chosen else control.id
            avatar = canvas.sprite(portrait, shown, SIDE, colour if chosen else FADED_INK)
            draw_choice(canvas, self.focus, control, avatar, chosen)
            name = _("A person") if control.id == GUEST else _(cast()[control.id].name)
            canvas.text(name, INK_SMALL, WHO_NAME.move(control.place.midbottom))
        for control in self._naming():
            button(canvas, DEN, self.focus, control, seat_name(chair.seat))
        for control, its in zip(self._colours(), SEAT_COLOURS, strict=True):
            picture = canvas.sprite(_counter, its)
            draw_choice(canvas, self.focus, control, picture, its == colour)
        for control in self._faces():
            face = control.id.removeprefix(FACE_ID)
            picture = canvas.sprite(portrait, face, SIDE, FADED_INK)
            draw_choice(canvas, self.focus, control, picture, face == drawing)

    def _who(self) -> list[Control]:
        seated = {chair.character for chair in self._store.value.chairs} - {self._chair.character}
        row = choice_row(WHO, [GUEST, *cast()], self._seat)
        return [Control(one.id, one.place, one.act, one.id not in seated) for one in row]

    def _naming(self) -> list[Control]:
        def ask() -> None:
            self.navigator.open(
                NameEntryScreen(
                    self.navigator,
                    self.audio,
                    self._devices.last,
                    self._chair.name,
                    self._rename,
                )
            )

        return [] if self._chair.character else [Control("name", NAME, ask)]

    def _colours(self) -> list[Control]:
        return choice_row(
            COLOUR, COLOUR_IDS, lambda name: self._change(colour=COLOUR_IDS.index(name))
        )

    def _faces(self) -> list[Control]:
        ids = [] if self._chair.character else [FACE_ID + face for face in FACES]
        return choice_row(FACE, ids, lambda one: self._wear(one.removeprefix(FACE_ID)))

    def _rename(self, name: str) -> None:
        """A phone knows its seat by the name, so it takes the new one too."""
        phone = self.navigator.phones.owner_of(self._chair.seat)
        self._change(name=name)
        if phone:
            phone.name = self._chair.name

    def _wear(self, face: str) -> None:
        self._store.save(self._store.value.with_face(self._index, face))
        self._look_at_seat()

    def _seat(self, character: str) -> None:
        if character != GUEST:
            self._change(character=character, pad=None, face=None)
        elif self._chair.character:
            name = self._chair.name or self._store.value.spare_name(
                self._index, self._pad, self._away
            )
            self._change(character=None, name=name, pad=self._pad)

    def _change(self, **changes: object) -> None:
        lobby = self._store.value.with_chair(self._index, replace(self._chair, **changes))
        lobby = told_apart(lobby, self.navigator.tell, newest=self._index)
        self._store.save(lobby)
        self._look_at_seat()

    def _look_at_seat(self) -> None:
        """Keep what it holds: the screen is drawn for a while after a seat is emptied."""
        lobby = self._store.value
        self._chair, self._drawing = lobby.chairs[self._index], lobby.seats[self._index].drawing

    def _empty(self) -> None:
        self._store.save(self._store.value.with_chair(self._index, None))
        self.leave()
