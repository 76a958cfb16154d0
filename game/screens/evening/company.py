"""Joining and leaving between an evening's matches."""

from collections.abc import Collection
from typing import TYPE_CHECKING

from pygame import Rect

from game.engine.input.focus import Control
from game.engine.render.canvas import Canvas
from game.evening.evening import is_company
from game.i18n import N_, _
from game.screens.lobby.seats import SeatsScreen
from game.screens.menu import MenuItem
from game.storage.lobby import LobbySeat
from game.theme.rooms import DEN
from game.theme.text_styles import CREAM_BODY, GOLD_LEAD
from game.theme.widgets import paragraph, plaque

if TYPE_CHECKING:
    from game.shell.evening import EveningHost

PANEL, PANEL_STEP = Rect(130, 600, 822, 270), 838
TITLE, WORDS = Rect(36, 26, 750, 60), Rect(36, 92, 750, 156)  # from a panel's corner
DONE = Rect(1486, 946, 304, 76)
NOTES = (
    (
        N_("Joining"),
        N_(
            "Press a button on a spare pad, or choose an empty seat."
            " You start level with whoever is last."
        ),
    ),
    (
        N_("Leaving"),
        N_(
            "Choose your card, and empty the seat."
            " Come back under the same name, and you have your points again."
        ),
    ),
)


class CompanyScreen(SeatsScreen):
    title = N_("Join or leave")

    def __init__(self, host: "EveningHost") -> None:
        services = host.services
        super().__init__(host.navigator, services.audio, host.lobby, services.devices, main="done")
        self._host = host

    @property
    def away(self) -> Collection[LobbySeat]:
        return self._host.evening.chairs_away

    @property
    def advice(self) -> str:
        enough = is_company(self.lobby.chairs)
        return super().advice if enough else _("An evening needs two players, and one a person.")

    def buttons(self) -> list[Control]:
        return [*super().buttons(), MenuItem("done", _("Done"), self.leave).at(DONE)]

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._host.follow_the_lobby()

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        for index, (title, words) in enumerate(NOTES):
            place = PANEL.move(PANEL_STEP * index, 0)
            plaque(canvas, DEN.plaque, place)
            canvas.text(_(title), GOLD_LEAD, TITLE.move(place.topleft), "left")
            paragraph(canvas, _(words), CREAM_BODY, WORDS.move(place.topleft))
