"""The pause menu."""

from pygame import Rect

from game.match.match import Match
from game.scenes.help import PAGE_OF
from game.scenes.host import Host
from game.scenes.sheet import Sheet, column
from game.ui.art.lettering import SERIF, Style
from game.ui.canvas import Canvas
from game.ui.controls import Control
from game.ui.intents import Action, Intent, Press
from game.ui.rooms import FADED_INK, Room


class PauseScene(Sheet):
    place = Rect(640, 140, 640, 800)

    def __init__(self, host: Host, room: Room, match: Match) -> None:
        self._match = match
        super().__init__(host, room, main="Resume")

    def controls(self) -> list[Control]:
        host, match = self.host, self._match
        return column(
            [
                ("Resume", host.back),
                ("How to play", self._help),
                (f"Sound: {'off' if self.audio.muted else 'on'}", self.audio.toggle_mute),
                ("New match", lambda: host.rematch(match)),
                ("Leave the table", host.title),
            ],
            Rect(740, 366, 440, 80),
        )

    def handle(self, intent: Intent) -> None:
        if intent == Press(Action.HELP):
            self._help()
        else:
            super().handle(intent)

    def _help(self) -> None:
        self.host.help(self.room, PAGE_OF[self._match.level.game])

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        self.heading(canvas, "Paused", Rect(700, 190, 520, 108))
        title = "".join(filter(str.isprintable, self._match.level.title))
        canvas.text(title, Style(30, FADED_INK, SERIF), Rect(690, 298, 540, 44))
