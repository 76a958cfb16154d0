"""Every bowl and house rule of the friends' table, and saving it as a level."""

from typing import TYPE_CHECKING

from msgspec.structs import replace
from pygame import Rect

from game.engine.audio.audio import Audio
from game.engine.input.devices import Devices
from game.engine.input.focus import Control
from game.engine.render.canvas import Canvas
from game.games.options import OptionValue
from game.games.view_api import view_of
from game.i18n import _, sentences
from game.screens.draped import DrapedScreen
from game.screens.lobby.name_entry import NameEntryScreen
from game.screens.menu import MenuItem, heading_style
from game.screens.pictures import trimmed_picture
from game.screens.setup.option_picker import PicturePanel, RulesPanel, explained_options
from game.storage.json_store import JsonStore
from game.storage.lobby import Lobby
from game.storage.notices import cant_save
from game.storage.own_tables import LONGEST_TITLE, own_tables, save_table
from game.storage.profile.table_choices import MOST_RIVALS
from game.theme.palette import GOLD
from game.theme.text_styles import CREAM_LEAD, CREAM_NOTE, GOLD_LABEL
from game.theme.widgets import paragraph, plaque

if TYPE_CHECKING:
    from game.shell.navigator import Navigator

HEADING = Rect(130, 56, 1660, 104)
RULES, VESSEL = Rect(130, 200, 1240, 680), Rect(1386, 200, 404, 368)
KEEPING, KEEPING_TITLE = Rect(1386, 584, 404, 296), Rect(1414, 596, 348, 50)
ABOUT_SAVING, SAVE = Rect(1414, 644, 348, 138), Rect(1414, 788, 348, 68)
CLASSIC, DONE = Rect(130, 946, 420, 76), Rect(1486, 946, 304, 76)
PICTURE = 260


class HouseRulesScreen(DrapedScreen):
    def __init__(
        self, navigator: "Navigator", audio: Audio, store: JsonStore[Lobby], devices: Devices
    ) -> None:
        self._store, self._devices, self._view = store, devices, view_of(store.value.level.game)
        super().__init__(navigator, audio, self._view.room, main="done")

    def buttons(self) -> list[Control]:
        lobby = self._store.value
        changed = lobby.level != replace(lobby, options={}).level
        return [
            MenuItem("classic", _("The classic rules"), self._forget).at(CLASSIC, enabled=changed),
            MenuItem("save", _("Name and save"), self._ask_for_a_name).at(SAVE),
            self.done_item().at(DONE),
        ]

    def controls(self) -> list[Control]:
        rules, pictured = self._panels()
        return [*self.buttons(), *rules.controls(), *(panel.control() for panel in pictured)]

    def draw(self, canvas: Canvas) -> None:
        plaque(canvas, self.room.plaque, KEEPING)
        super().draw(canvas)
        canvas.text(_("House rules"), heading_style(self.room).tinted(GOLD), HEADING, "left")
        canvas.text(_("Keep this table"), GOLD_LABEL, KEEPING_TITLE, "left")
        about = _("Save it as a level file, to play again or to share.")
        paragraph(canvas, about, CREAM_NOTE, ABOUT_SAVING)
        rules, pictured = self._panels()
        if not pictured:
            plaque(canvas, self.room.plaque, VESSEL)
            picture = self._view.picture(self._store.value.level)[0]
            canvas.put(canvas.sprite(trimmed_picture, picture, PICTURE), VESSEL.center)
        rules.draw(canvas, self.room, self.focus)
        for panel in pictured:
            panel.draw(canvas, self.room, self.focus)
        how_to_play = sentences(*self._view.help_pages(self._store.value.level)[0].lines)
        if rules.spare.height > rules.place.height // 2:
            paragraph(canvas, how_to_play, CREAM_LEAD, rules.spare.inflate(-80, 0), middle=True)

    def _panels(self) -> tuple[RulesPanel, list[PicturePanel]]:
        """Whatever the lobby itself sets is left out."""
        options = explained_options(self._store.value.level, self._set_option)
        options = [one for one in options if one.selector.id not in Lobby.__struct_fields__]
        vessel = [option for option in options if option.picture][:1]
        rules = RulesPanel(RULES, [option for option in options if option not in vessel])
        return rules, [PicturePanel(VESSEL, option) for option in vessel]

    def _set_option(self, key: str, value: OptionValue) -> None:
        lobby = self._store.value
        self._store.save(replace(lobby, options=lobby.options | {key: value}))

    def _forget(self) -> None:
        self._store.save(replace(self._store.value, options={}))

    def _ask_for_a_name(self) -> None:
        typist, name = self._devices.last, _("Our table")
        self.navigator.open(
            NameEntryScreen(self.navigator, self.audio, typist, name, self._save, LONGEST_TITLE)
        )

    def _save(self, title: str) -> None:
        lobby = self._store.value
        rivals = tuple(chair.character for chair in lobby.chairs if chair.character)
        rivals = tuple(dict.fromkeys(rivals))[:MOST_RIVALS]
        try:
            path = save_table(replace(lobby.level, rivals=rivals or lobby.level.rivals), title)
        except OSError as error:
            self.navigator.tell(cant_save(error))
            return
        own_tables(reread=True)
        self.navigator.tell(_("Saved as {file}, under Your tables").format(file=path.name))
