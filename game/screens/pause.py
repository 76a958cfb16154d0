"""The pause menu."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from pygame import Rect

from game.content.wording import level_title
from game.engine.audio.audio import Audio
from game.engine.input.focus import Control
from game.engine.input.intents import Action, Intent, Press
from game.engine.render.canvas import Canvas
from game.engine.settings_service import SettingsService
from game.i18n import _, ngettext
from game.match.match import Match
from game.screens.confirm import ConfirmScreen
from game.screens.menu import MenuItem, column, rematch_label
from game.screens.pause_menu import PauseMenu
from game.theme.rooms import ROOMS
from game.theme.text_styles import FADED_PROSE

if TYPE_CHECKING:
    from game.shell.launcher import MatchLauncher
    from game.shell.navigator import Navigator

LATER = "finish_later"
LEVEL_TITLE = Rect(690, 254, 540, 44)
COLUMN_HEIGHT, BUTTON_GAP = 624, 13


class PauseScreen(PauseMenu):
    panel = Rect(640, 100, 640, 880)
    heading_place, first_button = Rect(700, 146, 520, 108), Rect(740, 316, 440, 74)

    def __init__(
        self,
        navigator: "Navigator",
        audio: Audio,
        launcher: "MatchLauncher",
        settings: SettingsService,
        match: Match,
    ) -> None:
        self._launcher, self._match = launcher, match
        super().__init__(navigator, audio, settings, ROOMS[match.level.room])

    def controls(self) -> list[Control]:
        ask_to_restart = partial(self._ask, _("Start again?"), self._restarts)
        ask_to_leave = partial(self._ask, _("Leave the table?"), self._exits)
        items = [
            self.resume_item(),
            MenuItem("help", _("How to play"), self._help),
            self.settings_item(),
            self.sound_item(),
            MenuItem("rematch", rematch_label(self._launcher, _("Start again")), ask_to_restart),
            MenuItem("leave", _("Leave the table"), ask_to_leave),
            MenuItem("quit", _("Quit the game"), self._quit),
        ]
        if self._launcher.series:  # its matches can't be started again
            items = [item for item in items if item.id != "rematch"]
        if self.navigator.phones.is_on or self._match.people > 1:
            phones = partial(self.navigator.open_phones, self._match.seats)
            items.insert(3, MenuItem("phones", _("Phones"), phones))
        step = COLUMN_HEIGHT // len(items)
        height = min(self.first_button.height, step - BUTTON_GAP)
        return column(items, self.first_button.move_to(height=height), step - height)

    def handle(self, intent: Intent) -> None:
        if intent == Press(Action.HELP):
            self._help()
        else:
            super().handle(intent)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        canvas.text(level_title(self._match.level), FADED_PROSE, LEVEL_TITLE)

    def _help(self) -> None:
        self.navigator.open_help(self._match.level)

    def _quit(self) -> None:
        """The match waits under Continue, so there is nothing to ask unless saving has failed."""
        if self._match.rules.over:
            self._launcher.save_result()
        quit_game = MenuItem("quit", _("Quit the game"), self.navigator.quit)
        if self._launcher.saved:
            quit_game.action()
        else:
            self._ask(_("Quit the game?"), lambda: [quit_game])

    def _ask(self, question: str, answers: Callable[[], list[MenuItem]]) -> None:
        """If nothing would be lost, the last answer is taken without asking."""
        if self._match.watched or self._match.rules.over or self._launcher.replay_queue:
            answers()[-1].action()
            return
        if any(answer.id == LATER for answer in answers()):
            note = _("A match left for later waits under Continue.")
        elif self._launcher.saved:
            note = _("This match will end.")
        else:
            note = _("It can’t be saved, so it will be lost.")
        choices = [MenuItem("keep_playing", _("Keep playing"), self._keep_playing), *answers()]
        self.navigator.open(
            ConfirmScreen(self.navigator, self.audio, self.room, question, note, choices)
        )

    def _keep_playing(self) -> None:
        self.leave()
        self.leave()

    def _restarts(self) -> list[MenuItem]:
        return [self._end_and(partial(self._launcher.rematch, self._match))]

    def _exits(self) -> list[MenuItem]:
        leave = partial(self.navigator.leave_match, self._match)
        if self._launcher.series and self._match.watched:  # the series keeps it
            return [MenuItem(LATER, _("Finish it later"), leave)]
        later = [MenuItem(LATER, _("Finish it later"), leave)] if self._launcher.saved else []
        return [*later, self._end_and(leave)]

    def _end_and(self, go_on: Callable[[], None]) -> MenuItem:
        def give_up() -> None:
            saving = self._launcher.save_result()
            if count := len(saving.result().unlocked) if saving else 0:
                news = ngettext("{n} thing unlocked!", "{n} things unlocked!", count)
                self.navigator.tell(news.format(n=count))
            go_on()

        return MenuItem("end_match", _("End this match"), give_up)
