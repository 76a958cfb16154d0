"""What a scene may ask of the parlor that it stands in."""

from collections.abc import Sequence
from concurrent.futures import Future
from pathlib import Path
from typing import Literal, Protocol

from game.match.level import Level
from game.match.match import Match
from game.match.record import Line
from game.match.seats import Seat
from game.scenes.couch import Couch
from game.scenes.parts.remote import Pace
from game.storage.archive import Archive
from game.storage.career import Career, Honours
from game.storage.kept import Kept
from game.storage.lessons import Lesson
from game.storage.table_plan import TablePlan
from game.ui.app import App

Menu = Literal[
    "tour",
    "card",
    "friends",
    "watch",
    "tables",
    "replays",
    "unfinished",
    "help",
    "ledger",
    "settings",
]


class Host(Protocol):
    """A scene opens its own sheets. Going to another place is the parlor's business."""

    app: App
    flick: Lesson
    pace: Pace
    couch: Couch
    plan: Kept[TablePlan]
    career: Career
    archive: Archive
    reel: Sequence[Sequence[Line]]  # the records being replayed, the present one first

    @property
    def saved(self) -> bool: ...

    def title(self) -> None: ...

    def open(self, menu: Menu) -> None: ...

    def tour(self, card: Level | None = None) -> None: ...

    def leave(self, match: Match) -> None: ...

    def attract(self) -> None: ...

    def start(self, level: Level, human: bool) -> None: ...

    def start_plan(self) -> None: ...

    def sit_down(
        self, level: Level, seats: tuple[Seat, ...], couch: Couch | None = None
    ) -> None: ...

    def rematch(self, match: Match) -> None: ...

    def resume(self, path: Path) -> None: ...

    def give_up(self, path: Path) -> None: ...

    def replay(self, reel: Sequence[Sequence[Line]]) -> None: ...

    def wind_to(self, throw: int, pause: bool) -> None: ...

    def settle(self) -> Future[Honours] | None: ...
