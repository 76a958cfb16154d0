"""Every way from one place to another, and what lasts between them."""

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
from game.scenes.couch import Couch
from game.scenes.parts.remote import Pace
from game.scenes.table import TableScene
from game.scenes.title import TitleScene
from game.scenes.tray import TrayScene
from game.storage.kept import Kept
from game.storage.lessons import Lesson
from game.storage.table_plan import TablePlan
from game.ui.app import App
from game.ui.stage import View


class Parlor:
    def __init__(self, app: App, seed: int, scribe: Scribe | None = None) -> None:
        self.app = app
        self.flick = Lesson("flick")
        self.pace = Pace()
        self.couch = Couch()
        self.plan = Kept("table.json", TablePlan, app.toasts.tell)
        self._seed, self._scribe = seed, scribe

    def title(self) -> None:
        self.pace.speed = 1.0
        self.app.stack.go(TitleScene(self))

    def attract(self) -> None:
        """Some of the cast play on their own, until anybody touches anything."""
        rng = Random()
        level = find_level(rng.choice(list(LEVEL_TYPES)))
        self.sit_down(level, tuple(map(computer, rng.sample(list(cast()), len(level.rivals) + 1))))
        self.app.wake = self.title

    def start(self, level: Level, human: bool) -> None:
        self.sit_down(level, seat_table(level, human))

    def start_plan(self) -> None:
        plan, pads = self.plan.value, self.app.devices.pads.slots
        couch = Couch(
            {seat: pads[chair.pad] for seat, chair in enumerate(plan.chairs) if chair.pad in pads}
        )
        self.sit_down(plan.level, tuple(chair.seat for chair in plan.chairs), couch)

    def rematch(self, match: Match) -> None:
        self.sit_down(match.level, match.seats, self.couch)

    def sit_down(self, level: Level, seats: tuple[Seat, ...], couch: Couch | None = None) -> None:
        match = new_match(level, seats, self._seed, self._scribe)
        self._seed, self.couch = next_seed(self._seed), couch or Couch()
        table: TableScene
        if isinstance(match, ChinchiroMatch):
            table = BowlScene(self, match)
        else:
            assert isinstance(match, HindenburgMatch)
            self.app.worker.submit(warm_up)
            table = TrayScene(self, match)
        self.app.stack.go(table, self.app.worker.submit(table.prepare, self._scale))

    @property
    def _scale(self) -> float:
        return View(self.app.window.surface.size).scale
