"""One match's record on disk, while the match is being played."""

from collections.abc import Callable
from contextlib import ExitStack, suppress
from pathlib import Path

from game.match.record import Line, encode
from game.storage import disk


class Journal:
    """Nothing is written until a person sits down. What can't be written waits for the next line,
    so a disk that was full for a while leaves no gap.
    """

    def __init__(self, path: Path, tell: disk.Tell) -> None:
        self.path, self._tell = path, tell
        self.wanted = False
        self._unwritten = bytearray()
        self._append: Callable[[bytearray], int] | None = None
        self._held = ExitStack()
        self._lock: Path | None = None

    def claim(self) -> None:
        """Raises TimeoutError if another copy of the game is playing this match."""
        if not self._lock:
            lock = disk.lock(self.path, 0)
            self._held.enter_context(lock)
            self._lock = Path(lock.lock_file)

    def write(self, line: Line) -> None:
        seats = line["seats"] if line["event"] == "start" else ()
        self.wanted |= line["event"] == "sit" or any(seat["human"] for seat in seats)
        self._unwritten += encode(line).encode()
        try:
            while self.wanted and self._unwritten:
                self.claim()
                if not self._append:
                    self._append = self._held.enter_context(self.path.open("ab", buffering=0)).write
                del self._unwritten[: self._append(self._unwritten)]
        except OSError as error:
            self._tell(disk.cant_save(error))

    def close(self) -> None:
        with suppress(OSError):
            self._held.close()
            if self._lock:
                self._lock.unlink(missing_ok=True)
        self._append = self._lock = None
        self.wanted = False
