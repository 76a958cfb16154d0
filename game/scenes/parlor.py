"""Every way from one place to another, and what lasts between them."""

from collections.abc import Sequence
from concurrent.futures import Future
from pathlib import Path
from random import Random

from game.match.cast import cast
from game.match.chinchiro import ChinchiroMatch
from game.match.games import new_match
from game.match.hindenburg import HindenburgMatch
from game.match.level import LEVEL_TYPES, Level
from game.match.level_file import find_level
from game.match.match import Match, Scribe, next_seed
from game.match.record import Line
from game.match.seats import Seat, computer, seat_table
from game.match.tape import Tape
from game.rules.events import Thrown
from game.scenes.bowl import BowlScene
from game.scenes.card import CardScene
from game.scenes.couch import Couch
from game.scenes.parts.remote import Pace
from game.scenes.table import TableScene
from game.scenes.title import TitleScene
from game.scenes.tour import TourScene
from game.scenes.tray import TrayScene
from game.storage.archive import Archive
from game.storage.career import Career, Honours
from game.storage.journal import Journal
from game.storage.kept import Kept
from game.storage.lessons import Lesson
from game.storage.table_plan import TablePlan
from game.ui.app import App
from game.ui.stage import View


class Parlor:
    def __init__(self, app: App, seed: int, scribe: Scribe | None = None) -> None:
        tell = app.toasts.tell_once
        self.app = app
        self.flick = Lesson("flick")
        self.pace = Pace()
        self.couch = Couch()
        self.plan = Kept("table.json", TablePlan, tell)
        self.career, self.archive = Career(tell), Archive(app.toasts.tell, tell)
        self.reel: Sequence[Sequence[Line]] = ()
        self._seed, self._scribe = seed, scribe
        self._playing: tuple[Journal, Match] | None = None

    def title(self) -> None:
        self.rise()
        self.pace.speed = 1.0
        self.app.stack.go(TitleScene(self))

    def tour(self, card: Level | None = None) -> None:
        self.rise()
        sheets = [TourScene(self), *([CardScene(self, card)] if card else [])]
        self.app.stack.go(TitleScene(self), sheets=sheets)

    def attract(self) -> None:
        """Some of the cast play on their own, until anybody touches anything."""
        rng = Random()
        level = find_level(rng.choice(list(LEVEL_TYPES)))
        self.sit_down(level, tuple(map(computer, rng.sample(list(cast()), len(level.rivals) + 1))))
        self._playing, self.app.wake = None, self.title  # nobody asked, so nothing is entered

    def start(self, level: Level, human: bool) -> None:
        self.sit_down(level, seat_table(level, human))

    def start_plan(self) -> None:
        plan, pads = self.plan.value, self.app.devices.pads.slots
        couch = Couch(
            {seat: pads[chair.pad] for seat, chair in enumerate(plan.chairs) if chair.pad in pads}
        )
        self.sit_down(plan.level, tuple(chair.seat for chair in plan.chairs), couch)

    def rematch(self, match: Match) -> None:
        if self.reel:
            self.replay([*self.reel[1:], self.reel[0]])
        else:
            self.settle()
            self.sit_down(match.level, match.seats, self.couch)

    def sit_down(self, level: Level, seats: tuple[Seat, ...], couch: Couch | None = None) -> None:
        self.rise()
        journal = self.archive.begin(level.game)
        self._playing = journal, new_match(level, seats, self._seed, self._writer(journal))
        self._seed, self.couch = next_seed(self._seed), couch or Couch()
        self._go(self._table(self._playing[1]))

    def resume(self, path: Path) -> None:
        self.rise()
        self._playing = self.archive.reopen(path)
        if self._playing:
            journal, match = self._playing
            match.scribe, self.couch = self._writer(journal), Couch()
            self._go(self._table(match))

    def replay(self, reel: Sequence[Sequence[Line]]) -> None:
        self.rise()
        self.reel, self.couch, tape = reel, Couch(), Tape(reel[0])
        self._go(self._table(tape.match, tape))

    def wind_to(self, throw: int, pause: bool) -> None:
        """Cut to a throw of the replay. With `pause`, stop again once it has landed."""
        tape = Tape(self.reel[0])
        tape.wind_to(throw)
        table = self._table(tape.match, tape)
        table.pause_soon = pause
        self.app.stack.cut(table)

    def settle(self) -> Future[Honours] | None:
        """The match is over, or given up: enter it in the books, and put its record away."""
        if not self._playing:
            return None
        (journal, match), self._playing = self._playing, None
        began = any(isinstance(event, Thrown) for event in match.events)

        def enter() -> Honours:
            honours = self.career.settle(match, journal.path.stem)
            self.archive.put_away(journal, keep=began)
            return honours

        if match.rules.over:
            return self.app.worker.submit(enter)
        enter()
        return None

    def rise(self) -> None:
        """Leave the table. An unfinished match waits under Continue."""
        if self._playing:
            self._playing[0].close()
        self._playing, self.reel = None, ()

    def _writer(self, journal: Journal) -> Scribe:
        def write(line: Line) -> None:
            journal.write(line)
            if self._scribe:
                self._scribe(line)

        return write

    def _table(self, match: Match, tape: Tape | None = None) -> TableScene:
        if isinstance(match, ChinchiroMatch):
            return BowlScene(self, match, tape)
        assert isinstance(match, HindenburgMatch)
        return TrayScene(self, match, tape)

    def _go(self, table: TableScene) -> None:
        scale = View(self.app.window.surface.size).scale
        self.app.stack.go(table, self.app.worker.submit(table.prepare, scale))
