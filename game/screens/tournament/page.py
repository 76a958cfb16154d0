"""What every screen between a tournament's matches shares: it goes on by itself, or at a press."""

from abc import abstractmethod
from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass
from typing import TYPE_CHECKING

from pygame import Rect

from game.engine.animation import ease_out
from game.engine.input.focus import Control
from game.engine.input.intents import Action, Intent, Press
from game.engine.input.late_presses import LatePresses
from game.engine.render.canvas import Canvas
from game.i18n import N_, _
from game.phones.hub import Phone, ServesPhones
from game.phones.parts import PhonePage
from game.screens.series.page import MENU, SeriesPage, under_a_ribbon
from game.screens.tournament.booth import Booth
from game.screens.tournament.phone import last_gain, ticket
from game.table.services import TableServices
from game.table.spectate.playback_bar import PlaybackSpeed
from game.theme.palette import GOLD
from game.theme.rooms import DEN, Room
from game.theme.shapes import rounded_rect
from game.theme.widgets import button
from game.tournament.tournament import Tournament

if TYPE_CHECKING:
    from game.shell.navigator import Navigator

RANKING = Rect(96, 56, 240, 64)
GO = Rect(780, 812, 360, 72)
TIMER_INSET, TIMER_HEIGHT = 16, 5  # of the line under the button, which shows the time left
ARRIVING = 0.35  # seconds


@dataclass(frozen=True)
class TournamentServices:
    """What the tournament's screens may use."""

    navigator: "Navigator"
    table: TableServices
    speed: PlaybackSpeed
    tournament: Tournament
    go_on: Callable[[], None]  # to whatever follows this screen
    save: Callable[[], None]
    open_menu: Callable[[Room], None]
    open_ranking: Callable[[], None]


class TournamentPage(SeriesPage, ServesPhones):
    seconds: float  # until it goes on by itself
    booths: Sequence[Booth] = ()
    go_label, go_place = N_("Go on"), GO

    def __init__(
        self, show: TournamentServices, room: Room, scenery: Callable[[Canvas], None]
    ) -> None:
        super().__init__(show.table, room, under_a_ribbon(room, scenery))
        self.show, self.tournament = show, show.tournament
        self.heading_style = self.heading_style._replace(face=DEN.display)  # Fraktur garbles names
        self.ends, self._late_presses = self.seconds, LatePresses()
        self.focus.reset("go")

    @property
    @abstractmethod
    def heading(self) -> str: ...

    def preparations(self, scale: float) -> list[Callable[[], object]]:
        return [job for booth in self.booths for job in booth.figure.preparations(scale)]

    def controls(self) -> list[Control]:
        return [
            Control("go", self.go_place, self.hurry, label=_(self.go_label)),
            Control("ranking", RANKING, self.show.open_ranking, label=_("Ranking")),
            Control("menu", MENU, self._open_menu, label=_("Menu")),
        ]

    def phone_page(self, phone: Phone) -> PhonePage:
        book = self.tournament.tips
        owner, gain = ticket(book, phone.device), last_gain(book, phone.device)
        note = _("Look at the big screen")
        return PhonePage(self.heading, note, owner=owner, room=self.room.name, flash=gain)

    def hurry(self) -> None:
        self.ends = self.clock.now

    def handle(self, intent: Intent) -> None:
        match intent:
            case Press(Action.BACK | Action.PAUSE):
                self._open_menu()
            case Press(Action.FASTER | Action.SLOWER as action):
                self.show.speed.step(1 if action is Action.FASTER else -1)
            case _ if self._late_presses.catches(intent, self.focus.clock.now):
                pass
            case Press(Action.THROW):
                self.hurry()
            case _:
                super().handle(intent)

    @property
    def pace(self) -> float:
        return self.show.speed.factor

    def update(self, seconds: float) -> None:
        self.show.table.banter.advance(seconds)
        self.clock.advance(seconds * self.pace)
        self.focus.update(seconds)
        self.effects.update()
        if self.clock.now >= self.ends:
            self.show.go_on()

    def arriving(self, canvas: Canvas, at: float) -> AbstractContextManager[None]:
        """What is drawn inside fades in at this time."""
        return canvas.group(alpha=ease_out((self.clock.now - at) / ARRIVING))

    def draw(self, canvas: Canvas) -> None:
        self.draw_heading(canvas, self.heading)
        for order, control in enumerate(self.controls()):
            with self.arriving(canvas, 0.05 * order):
                main = control.id == "go"
                button(canvas, self.room, self.focus, control, control.label, main)
        place = self.go_place
        timer = canvas.sprite(rounded_rect, GOLD, place.width - 2 * TIMER_INSET, TIMER_HEIGHT, 2)
        left = (self.ends - self.clock.now) / self.seconds
        with self.arriving(canvas, 0):
            canvas.reveal(timer, (place.left + TIMER_INSET, place.bottom - 2 * TIMER_HEIGHT), left)
        self.effects.draw(canvas)

    def _open_menu(self) -> None:
        self.show.open_menu(self.plain_room)
