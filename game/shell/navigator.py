"""Every way from one screen to another. Each screen is given here the services that it uses.

Screens are imported as they are opened, so that the first frame waits only for the title's.
"""

import gc
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from game.content.level import Level
from game.engine.app import App
from game.engine.jobs import run_in_order
from game.engine.render.viewport import Viewport
from game.engine.scene import Scene
from game.games import registry
from game.games.view_api import ScreenServices, view_of
from game.match.match import Match, RecordWriter
from game.match.record.playback import RecordPlayer
from game.match.seats import Seat
from game.phones.addresses import CannotListen
from game.phones.hub import PhoneHub
from game.screens.practice import PracticeScreen
from game.screens.title import TitleScreen
from game.shell.launcher import MatchLauncher
from game.shell.phones import PhoneRouter, tell_how_to_rejoin
from game.shell.preload import load_screens
from game.shell.saves import Saves
from game.shell.seeds import Seeds
from game.storage.profile.profile import Awards, on_the_tour
from game.table.services import TableServices
from game.theme.rooms import DEN, Room
from game.theme.selector import Selector

if TYPE_CHECKING:
    from game.shell.evening import EveningHost
    from game.table.scene import TableScene

Preparations = Callable[[float], Sequence[Callable[[], object]]]  # slow jobs, for a given scale


class Navigator:
    """Builds each screen, and puts it on the scene stack."""

    def __init__(
        self,
        app: App,
        saves: Saves,
        seeds: Seeds,
        phones: PhoneHub,
        echo: RecordWriter | None = None,
    ) -> None:
        """`echo` is given every line of every record."""
        self._app, self._stack, self._audio, self._saves = app, app.stack, app.audio, saves
        self._table_services = TableServices(
            app.audio,
            app.settings,
            app.devices,
            app.jobs,
            saves.flick_hint,
            saves.nerve_hint,
            phones,
        )
        self.phones, self._preloaded = phones, False
        app.companions.append(PhoneRouter(phones, app.stack, saves.lobby, app.devices.pads))
        self.launcher = MatchLauncher(self, saves, app.jobs, app.devices.pads, seeds, echo)
        self._screen_services = ScreenServices(
            self, self._table_services, saves.profile, saves.archive
        )

    def open(self, screen: Scene) -> None:
        self._stack.push(screen)

    def go_to(self, screen: Scene, preparations: Preparations | None = None) -> None:
        """Leave all that is shown. The screen stays dark until the preparations are done."""
        jobs = preparations(Viewport(self._app.window.surface.size).scale) if preparations else []
        self._stack.go(screen, self._app.jobs.submit(run_in_order, jobs) if jobs else None)

    def back(self) -> None:
        self._stack.pop()

    def tell(self, words: str) -> None:
        """A short notice, over whatever screen is shown."""
        self._app.toasts.tell(words)

    def quit(self) -> None:
        self._app.quit()

    def preload(self) -> None:
        """Get the screens beyond the title ready, on another thread."""
        if not self._preloaded:
            self._preloaded = True
            self._app.jobs.submit(self._load_screens, self._app.canvas.scale)

    def _load_screens(self, scale: float) -> None:
        load_screens(scale)
        if not self.launcher.playing:  # a table would never be collected
            gc.freeze()  # or every change of scene would walk all that was just imported

    # These leave whatever is shown

    def go_to_title(self) -> None:
        self.launcher.speed.factor, self.launcher.is_demo = 1.0, False
        self._go_to_title([])

    def go_to_tour(self, level: Level | None = None) -> None:
        """The map, with a level's details over it."""
        self._go_to_title([self._tour_map(), *([self._level_details(level)] if level else [])])

    def go_to_phones(self) -> None:
        """The lobby, with the code to scan over it. Phones must be on."""
        self.launcher.leave_table()
        self._go_to_title([self._lobby(), self._phones_screen()])

    def go_to_ending(self) -> None:
        from game.screens.ending.tour_ending import TourEndingScreen

        self.launcher.leave_table()
        face = self._saves.lobby.value.own_face
        self._stack.go(TourEndingScreen(self._screen_services, face))

    def leave_match(self, match: Match) -> None:
        """Go back to wherever such a match is chosen."""
        replaying = bool(self.launcher.replay_queue)
        if self.launcher.series and not self.launcher.playing:
            self.launcher.series.match_given_up(match)
        elif replaying and self._saves.archive.past():
            self._go_to_title([self._saved_matches(unfinished=False)])
        elif on_the_tour(match) and not replaying:
            self.go_to_tour()
        else:
            self.go_to_title()

    def go_to_demo(self) -> None:
        """Until anybody touches anything."""
        self.launcher.start_demo()
        self._app.on_any_input = self.go_to_title

    def go_to_tournament(self, afresh: bool = False) -> None:
        """The one that was left, if there is one."""
        from game.shell.tournament import TournamentShow

        TournamentShow(self, self._table_services, self._saves).begin(afresh)

    def begin_evening(self) -> None:
        self._evening_host().offer()

    def resume(self, path: Path) -> None:
        """One of `Saves.unfinished`."""
        saves, is_evening = self._saves, path == self._saves.evening.path
        if is_evening:
            self._evening_host().resume()
        else:
            self.launcher.resume(path)
        match = self.launcher.playing[1] if self.launcher.playing else None
        if match or (is_evening and saves.evening.value.offers):
            tell_how_to_rejoin(self.phones, saves.lobby.value, match)

    def go_to_table(self, match: Match, playback: RecordPlayer | None) -> None:
        table = self._table(match, playback)
        self.go_to(table, table.view.preparations)

    def cut_to_replay(self, playback: RecordPlayer, pause: bool) -> None:
        table = self._table(playback.match, playback)
        table.spectator.pause_soon = pause
        self._stack.cut(table)

    # These open over what is shown

    def open_game(self, game: str) -> None:
        """Its own start screen, or the usual one. A game for one may start at once."""
        from game.screens.setup.table_setup import TableSetupScreen

        if screen := view_of(game).start_screen(self._screen_services):
            self.open(screen)
        elif registry.get(game).solo:
            self.launcher.start_level(registry.get(game).default_level(), human=True)
        else:
            self.open(TableSetupScreen(self._screen_services, self._saves.lobby, game))

    def open_watch(self) -> None:
        from game.screens.card_menu import CardMenuScreen, watch_menu

        self.open(CardMenuScreen(self, self._audio, watch_menu))

    def open_more(self) -> None:
        from game.screens.card_menu import CardMenuScreen, more_menu

        self.open(CardMenuScreen(self, self._audio, more_menu))

    def open_tour(self) -> None:
        self.open(self._tour_map())

    def open_level(self, level: Level, playable: bool = True) -> None:
        self.open(self._level_details(level, playable))

    def open_saved_matches(self, unfinished: bool) -> None:
        self.open(self._saved_matches(unfinished))

    def open_custom_levels(self) -> None:
        from game.screens.levels.custom_levels import CustomLevelsScreen

        self.open(CustomLevelsScreen(self, self._audio))

    def open_own_face(self) -> None:
        from game.screens.lobby.own_face import OwnFaceScreen

        self.open(OwnFaceScreen(self, self._audio, self._saves.lobby))

    def open_lobby(self) -> None:
        self.open(self._lobby())

    def open_phones(self, seats: Sequence[Seat] | None = None) -> None:
        """Turns them on, if they are not on yet. Without `seats`, they get the lobby's."""
        try:
            self.phones.start()
        except CannotListen as error:
            self.tell(error.translated)
        else:
            self.open(self._phones_screen(seats))

    def open_watch_setup(self) -> None:
        from game.screens.lobby.watch_setup import WatchSetupScreen

        self.open(WatchSetupScreen(self, self._audio, self.launcher, self._saves.profile))

    def open_ledger(self) -> None:
        from game.screens.ledger.ledger import LedgerScreen

        self.open(
            LedgerScreen(
                self, self._audio, self._saves.profile.ledger.value, self._saves.lobby.value
            )
        )

    def open_help(self, level: Level | None = None, on_friends: bool = False) -> None:
        from game.screens.help import HelpScreen

        devices, profile, playing = self._app.devices, self._saves.profile, self.launcher.playing
        in_company = on_friends or (playing is not None and playing[1].people > 1)
        self.open(HelpScreen(self, self._audio, devices, profile, level, in_company))

    def open_credits(self) -> None:
        from game.screens.ending.credits import CreditsScreen

        self.open(CreditsScreen(self, self._audio))

    def open_settings(self, room: Room = DEN) -> None:
        from game.screens.settings.settings import SettingsScreen

        app = self._app
        self.open(SettingsScreen(self, self._audio, room, app.settings, app.window, app.devices))

    def open_practice(self, sensitivity: Callable[[], Selector]) -> None:
        self.open(PracticeScreen(self, self._table_services, sensitivity))

    def open_pause(self, match: Match) -> None:
        from game.screens.pause import PauseScreen

        self.open(PauseScreen(self, self._audio, self.launcher, self._app.settings, match))

    def open_pad_prompt(self, match: Match, seats: list[int]) -> None:
        from game.screens.pad_prompt import PadPromptScreen

        assignment, pads = self.launcher.pad_assignment, self._app.devices.pads
        self.open(PadPromptScreen(self, self._audio, assignment, pads, match, seats))

    def open_lost_goal(self, match: Match, part: str) -> None:
        from game.screens.results.lost_goal import LostGoalScreen

        self.open(LostGoalScreen(self, self._audio, self.launcher, match, part))

    def open_results(self, match: Match, awards: Awards | None) -> None:
        from game.screens.results.results import ResultScreen

        if self.launcher.hand_over(match):
            return
        if own := view_of(match.level.game).result_screen(self._screen_services, match, awards):
            self._stack.go(own)
        else:
            self.open(ResultScreen(self, self._table_services, self.launcher, match, awards))

    def open_review(self, match: Match) -> None:
        self.open(view_of(match.level.game).review(self, self._table_services, match))

    def _go_to_title(self, overlays: Sequence[Scene]) -> None:
        self.launcher.leave_table()
        title = TitleScreen(self, self.launcher, self._table_services, self._saves)
        self._stack.go(title, overlays=overlays)

    def _evening_host(self) -> "EveningHost":
        from game.shell.evening import EveningHost

        return EveningHost(self, self._table_services, self._saves)

    def _table(self, match: Match, playback: RecordPlayer | None) -> "TableScene":
        from game.table.scene import TableScene

        return TableScene(self, self.launcher, self._table_services, match, playback)

    def _lobby(self) -> Scene:
        from game.screens.lobby.lobby import LobbyScreen

        saves, devices = self._saves, self._app.devices
        return LobbyScreen(self, self._audio, self.launcher, saves.lobby, saves.profile, devices)

    def _phones_screen(self, seats: Sequence[Seat] | None = None) -> Scene:
        from game.screens.phones.join import JoinScreen

        return JoinScreen(self, self._audio, self._saves.lobby, seats)

    def _tour_map(self) -> Scene:
        from game.screens.levels.tour_map import TourMapScreen

        return TourMapScreen(self, self._audio, self._saves.profile)

    def _level_details(self, level: Level, playable: bool = True) -> Scene:
        from game.screens.levels.level_details import LevelDetailsScreen

        saves, launcher = self._saves, self.launcher if playable else None
        return LevelDetailsScreen(self, self._audio, saves.profile, saves.archive, level, launcher)

    def _saved_matches(self, unfinished: bool) -> Scene:
        from game.screens.saved_matches import SavedMatchesScreen

        return SavedMatchesScreen(self, self._audio, self.launcher, self._saves, unfinished)
