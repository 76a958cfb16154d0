"""The records of the player's own matches: those still to be finished, and those that are past."""

import os
import secrets
import time
from contextlib import suppress
from pathlib import Path

from game.match.files import BadInput, Unreadable
from game.match.match import Match
from game.match.record import Line, encode
from game.match.record_file import REPLAY_MEGABYTES, BadLine, read_record
from game.match.referee import Referee, TooNew
from game.match.seats import GUEST
from game.storage import disk
from game.storage.home import home
from game.storage.journal import Journal

STAMP = "%Y-%m-%d_%H-%M-%S"


class Archive:
    def __init__(self, tell: disk.Tell, tell_once: disk.Tell) -> None:
        self._tell, self._tell_once = tell, tell_once
        self.unfinished_folder, self.past_folder = home() / "unfinished", home() / "records"

    def unfinished(self) -> list[Path]:
        return _newest_first(self.unfinished_folder)

    def past(self) -> list[Path]:
        return _newest_first(self.past_folder)

    def begin(self, game: str) -> Journal:
        name = f"{time.strftime(STAMP)}_{game}_{secrets.token_hex(3)}.jsonl"
        return Journal(self.unfinished_folder / name, self._tell_once)

    def put_away(self, journal: Journal, keep: bool) -> None:
        journal.close()
        with suppress(OSError):  # at worst, the match is offered again
            if keep and journal.path.exists():
                self.past_folder.mkdir(exist_ok=True)
                journal.path.replace(self.past_folder / journal.path.name)
            journal.path.unlink(missing_ok=True)

    def reopen(self, path: Path) -> tuple[Journal, Match] | None:
        """The match where it stopped, or None after telling the player why not."""
        journal = Journal(path, self._tell_once)
        try:
            journal.claim()
        except TimeoutError:
            self._tell("That match is being played in another window")
            return None
        except OSError:
            pass  # it can be played, and its first line will say that it can't be saved
        if not (lines := self._sound_lines(path)):
            journal.close()
            return None
        referee = Referee(lines[0])
        for line in lines[1:]:
            referee.hear(line)
        # The game may have stopped within a line, or between a move and what follows from it.
        try:
            disk.replace(path, "".join(map(encode, [*lines, *referee.owed])).encode())
            journal.wanted = True
        except OSError as error:
            self._tell_once(disk.cant_save(error))
        return journal, referee.match

    def _sound_lines(self, path: Path) -> list[Line]:
        lines: list[Line] = []
        try:
            lines, match = next(read_record(path, REPLAY_MEGABYTES))
            if any(not seat.human and seat.character == GUEST for seat in match.seats):
                lines = []
                raise BadInput("a seat has nobody in it")
        except BadInput as error:
            if isinstance(error, Unreadable):
                self._tell(str(error).removeprefix(f"{path.parent}{os.sep}"))
            elif isinstance(error, BadLine) and isinstance(error.cause, TooNew):
                self._tell("That match is from a newer version, and is left as it is")
            else:
                lines = error.sound if isinstance(error, BadLine) else []
                with suppress(OSError):
                    self._tell(
                        f"The saved match is damaged, and kept as {disk.set_aside(path).name}"
                    )
                    if lines:
                        self._tell("It goes on from the last move that could be read")
                    return lines
                return []
        return lines


def _newest_first(folder: Path) -> list[Path]:
    """Names begin with the time, so no file needs to be opened."""
    with suppress(OSError):
        return sorted(folder.glob("*.jsonl"), reverse=True)
    return []
