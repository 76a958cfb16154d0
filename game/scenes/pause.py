"""The sheets that stop a match: the pause menu, "are you sure?", and a pad pulled out."""

from collections.abc import Callable
from functools import partial

from pygame import Rect

from game.match.match import Match
from game.scenes.help import HelpScene
from game.scenes.host import Host
from game.scenes.parts.face import seat_picture
from game.scenes.settings import SettingsScene
from game.scenes.sheet import NOTE, Choice, Sheet, again_words, column, row
from game.ui.canvas import Canvas
from game.ui.controls import Control
from game.ui.intents import PRESSES, STICK, Action, Intent, Press
from game.ui.rooms import Room

LATER = "Finish it later"


class PauseScene(Sheet):
    place = Rect(640, 100, 640, 880)
    first_button = Rect(740, 320, 440, 80)

    def __init__(self, host: Host, room: Room, match: Match) -> None:
        self._match = match
        super().__init__(host, room, main="Resume")

    def controls(self) -> list[Control]:
        host = self.host
        return column(
            [
                ("Resume", self.leave),
                ("How to play", self._help),
                ("Settings", lambda: self.open(SettingsScene(host, self.room))),
                (f"Sound: {'off' if self.audio.muted else 'on'}", self.audio.toggle_mute),
                (
                    again_words(host, "New match"),
                    partial(self._ask, "Start again?", self._restarts),
                ),
                ("Leave the table", partial(self._ask, "Leave the table?", self._exits)),
            ],
            self.first_button,
        )

    def handle(self, intent: Intent) -> None:
        if intent == Press(Action.HELP):
            self._help()
        elif intent == Press(Action.PAUSE):
            self.leave()
        else:
            super().handle(intent)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        self.heading(canvas, "Paused", Rect(700, 146, 520, 108))
        canvas.text(self._match.level.title, NOTE, Rect(690, 254, 540, 44))

    def _help(self) -> None:
        self.open(HelpScene(self.host, self.room, self._match.level))

    def _ask(self, question: str, answers: Callable[[], list[Choice]]) -> None:
        if self._match.watched or self._match.rules.over or self.host.reel:
            answers()[-1][1]()
        else:
            self.open(ConfirmScene(self.host, self.room, question, answers()))

    def _restarts(self) -> list[Choice]:
        return [("End this match", partial(self.host.rematch, self._match))]

    def _exits(self) -> list[Choice]:
        away = partial(self.host.leave, self._match)

        def give_up() -> None:
            self.host.settle()
            away()

        return [*[(LATER, away)] * self.host.saved, ("End this match", give_up)]


class ConfirmScene(Sheet):
    place = Rect(380, 330, 1160, 420)

    def __init__(self, host: Host, room: Room, question: str, answers: list[Choice]) -> None:
        self._question, self._answers = question, [("Keep playing", self._keep_playing), *answers]
        super().__init__(host, room, main="Keep playing")

    def controls(self) -> list[Control]:
        return row(self._answers, Rect(460, 600, 1000, 84))

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        self.heading(canvas, self._question, Rect(570, 384, 780, 108))
        note = (
            "This match will end." if self.host.saved else "It can’t be saved, so it will be lost."
        )
        if LATER in dict(self._answers):
            note = "A match left for later waits under Continue."
        canvas.text(note, NOTE, Rect(520, 506, 880, 48))

    def _keep_playing(self) -> None:
        self.leave()
        self.leave()


class LostPadScene(Sheet):
    place = Rect(410, 270, 1100, 540)

    def __init__(self, host: Host, room: Room, match: Match, seats: list[int]) -> None:
        self._match, self._seats = match, seats
        super().__init__(host, room, main="")

    def handle(self, intent: Intent) -> None:
        if isinstance(intent, PRESSES) and intent.key != STICK:
            self.host.couch.lend(self._seats, intent.device)
            self.leave()

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        seats, seat = self._match.seats, self._seats[0]
        canvas.put(seat_picture(canvas, seats[seat], seat, 160), (960, 410))
        self.heading(canvas, f"{seats[seat].name} needs a pad", Rect(470, 510, 980, 108), size=68)
        canvas.text("Press a button on any pad, or a key, or click,", NOTE, Rect(470, 636, 980, 46))
        canvas.text("and that will play this seat.", NOTE, Rect(470, 682, 980, 46))
