"""What a scene may ask of the parlor that it stands in."""

from typing import Protocol

from game.match.level import Level
from game.match.match import Match
from game.match.seats import Seat
from game.scenes.couch import Couch
from game.scenes.parts.remote import Pace
from game.storage.kept import Kept
from game.storage.lessons import Lesson
from game.storage.table_plan import TablePlan
from game.ui.app import App


class Host(Protocol):
    """A scene opens its own sheets. Going to another place is the parlor's business."""

    app: App
    flick: Lesson
    pace: Pace
    couch: Couch
    plan: Kept[TablePlan]

    def title(self) -> None: ...

    def attract(self) -> None: ...

    def start(self, level: Level, human: bool) -> None: ...

    def start_plan(self) -> None: ...

    def sit_down(
        self, level: Level, seats: tuple[Seat, ...], couch: Couch | None = None
    ) -> None: ...

    def rematch(self, match: Match) -> None: ...
