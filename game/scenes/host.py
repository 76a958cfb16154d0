"""What a scene may ask of the parlor that it stands in."""

from concurrent.futures import Executor
from typing import Protocol

from game.match.level import Level
from game.match.match import Match
from game.match.seats import Seat
from game.scenes.parts.remote import Pace
from game.storage.lessons import Lesson
from game.ui.audio import Audio
from game.ui.rooms import Room


class Host(Protocol):
    audio: Audio
    worker: Executor
    flick: Lesson
    pace: Pace

    @property
    def attracting(self) -> bool: ...

    def attract(self) -> None: ...

    def casting(self) -> None: ...

    def sit_down(self, level: Level, seats: tuple[Seat, ...]) -> None: ...

    def title(self) -> None: ...

    def start(self, level: Level, human: bool) -> None: ...

    def rematch(self, match: Match) -> None: ...

    def pause(self, room: Room, match: Match) -> None: ...

    def help(self, room: Room, page: int) -> None: ...

    def result(self, room: Room, match: Match) -> None: ...

    def back(self) -> None: ...

    def quit(self) -> None: ...
