"""The records of the player's own matches: those still to be finished, and those that are past."""

import os
import re
import secrets
import time
from contextlib import suppress
from pathlib import Path

from game.match.files import BadInput, Unreadable
from game.match.level import Level
from game.match.record_file import REPLAY_MEGABYTES, BadLine, Recorded, read_record, rebuild
from game.match.referee import TooNew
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

    def unfinished_at(self, level: Level) -> list[Path]:
        return [path for path in self.unfinished() if f"_{_slug(level)}_" in path.name]

    def past(self) -> list[Path]:
        return _newest_first(self.past_folder)

    def begin(self, level: Level, wanted: bool) -> Journal:
        name = f"{time.strftime(STAMP)}_{_slug(level)}_{secrets.token_hex(3)}.jsonl"
        return Journal(self.unfinished_folder / name, self._tell_once, wanted)

    def put_away(self, path: Path, keep: bool) -> None:
        with suppress(OSError):  # at worst, the match is offered again
            if keep and path.exists():
                self.past_folder.mkdir(exist_ok=True)
                path.replace(self.past_folder / path.name)
            path.unlink(missing_ok=True)

    def reopen(self, path: Path) -> tuple[Journal, Recorded] | None:
        """The match where it stopped, or None after telling the player why not."""
        journal = Journal(path, self._tell_once, wanted=True)
        try:
            journal.claim()
        except TimeoutError:
            self._tell("That match is being played in another window")
            return None
        except OSError:
            pass  # it can be played, and the journal will say that it can't be saved
        if not (recorded := self._read(path)):
            journal.close()
            return None
        # The game may have stopped within a line, or between a move and what follows from it.
        journal.rewrite(recorded.lines)
        return journal, recorded

    def _read(self, path: Path) -> Recorded | None:
        try:
            first, *others = read_record(path, REPLAY_MEGABYTES)
        except Unreadable as error:
            self._tell(str(error).removeprefix(f"{path.parent}{os.sep}"))
            return None
        except BadLine as error:
            if isinstance(error.cause, TooNew):
                self._tell("That match is from a newer version, and is left as it is")
                return None
            return self._salvage(path, rebuild(error.sound) if error.sound else None)
        except BadInput:
            return self._salvage(path, None)
        return self._salvage(path, first) if others else first

    def _salvage(self, path: Path, sound: Recorded | None) -> Recorded | None:
        try:
            aside = disk.set_aside(path)
        except OSError:
            self._tell("The saved match is damaged, and is left as it is")
            return None
        fate = "goes on from its last good move" if sound else "can’t go on"
        self._tell(f"That match is damaged, and {fate}. The file is kept as {aside.name}")
        return sound


def _slug(level: Level) -> str:
    """Its name, as any file system will take it."""
    return re.sub(r"[\W_]", "-", level.name or level.game)[:40]


def _newest_first(folder: Path) -> list[Path]:
    """Names begin with the time, so no file needs to be opened."""
    with suppress(OSError):
        return sorted(folder.glob("*.jsonl"), reverse=True)
    return []
