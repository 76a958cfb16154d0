"""Every way from one scene to another."""

from concurrent.futures import Executor
from random import Random

from game.ai.strengths import warm_up
from game.match.cast import cast
from game.match.chinchiro import ChinchiroMatch
from game.match.games import new_match
from game.match.hindenburg import HindenburgMatch
from game.match.level import LEVEL_TYPES, Level
from game.match.level_file import find_level
from game.match.match import Match, Scribe, next_seed
from game.match.seats import Seat, computer, seat_table
from game.scenes.bowl import BowlScene
from game.scenes.casting import CastingScene
from game.scenes.help import HelpScene
from game.scenes.parts.remote import Pace
from game.scenes.pause import PauseScene
from game.scenes.result import ResultScene
from game.scenes.table import TableScene
from game.scenes.title import TitleScene
from game.scenes.tray import TrayScene
from game.storage.lessons import Lesson
from game.ui.app import App
from game.ui.art.pictures import preload
from game.ui.rooms import Room
from game.ui.stage import View


class Parlor:
    def __init__(self, app: App, seed: int, scribe: Scribe | None = None) -> None:
        self.audio = app.audio
        self.worker: Executor = app.worker
        self.flick = Lesson("flick")
        self.pace = Pace()
        self._app, self._stack = app, app.stack
        self._seed, self._scribe = seed, scribe
        self.worker.submit(preload, View(app.window.surface.size).scale)

    def title(self) -> None:
        self._stack.go(TitleScene(self))

    @property
    def attracting(self) -> bool:
        return self._app.wake is not None

    def attract(self) -> None:
        """Some of the cast play on their own, until anybody touches anything."""
        rng = Random()
        level = find_level(rng.choice(list(LEVEL_TYPES)))
        self.sit_down(level, tuple(map(computer, rng.sample(list(cast()), len(level.rivals) + 1))))
        self._app.wake = self.title

    def casting(self) -> None:
        self._stack.push(CastingScene(self))

    def start(self, level: Level, human: bool) -> None:
        self.sit_down(level, seat_table(level, human))

    def rematch(self, match: Match) -> None:
        self.sit_down(match.level, match.seats)

    def sit_down(self, level: Level, seats: tuple[Seat, ...]) -> None:
        match = new_match(level, seats, self._seed, self._scribe)
        self._seed = next_seed(self._seed)
        table: TableScene
        if isinstance(match, ChinchiroMatch):
            table = BowlScene(self, match)
        else:
            assert isinstance(match, HindenburgMatch)
            self.worker.submit(warm_up)
            table = TrayScene(self, match)
        self.worker.submit(table.prepare, View(self._app.window.surface.size).scale)
        self._stack.go(table)

    def pause(self, room: Room, match: Match) -> None:
        self._stack.push(PauseScene(self, room, match))

    def help(self, room: Room, page: int) -> None:
        self._stack.push(HelpScene(self, room, page))

    def result(self, room: Room, match: Match) -> None:
        self._stack.push(ResultScene(self, room, match))

    def back(self) -> None:
        self._stack.pop()

    def quit(self) -> None:
        self._app.quit()
