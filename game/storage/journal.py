"""One match's record on disk, while the match is being played."""

from collections.abc import Callable, Iterable
from contextlib import ExitStack, suppress
from pathlib import Path

from game.match.record import Line, encode
from game.storage import disk


class Journal:
    """Nothing is written until it is `wanted`. What can't be written waits for the next line, so a
    disk that was full for a while leaves no gap.
    """

    def __init__(self, path: Path, tell: disk.Tell, wanted: bool) -> None:
        self.path, self._tell, self.wanted = path, tell, wanted
        self._unwritten = bytearray()
        self._afresh = False  # what is unwritten is to replace the file
        self._append: Callable[[bytearray], int] | None = None
        self._held = ExitStack()
        self._claimed = False

    @property
    def up_to_date(self) -> bool:
        return not self._unwritten

    def claim(self) -> None:
        """Raises TimeoutError if another copy of the game is playing this match."""
        if not self._claimed:
            lock = self._held.enter_context(disk.lock(self.path, 0))
            self._held.callback(Path(lock.lock_file).unlink, missing_ok=True)
            self._claimed = True

    def rewrite(self, lines: Iterable[Line]) -> None:
        self._unwritten, self._afresh = bytearray("".join(map(encode, lines)).encode()), True
        self._flush()

    def write(self, line: Line) -> None:
        self._unwritten += encode(line).encode()
        self._flush()

    def close(self) -> None:
        self._flush()
        self.wanted = False
        with suppress(OSError):  # Windows won't delete a lock that is held, but does on release
            self._held.close()

    def _flush(self) -> None:
        try:
            while self.wanted and self._unwritten:
                self.claim()
                if self._afresh:
                    disk.replace(self.path, bytes(self._unwritten))
                    self._unwritten, self._afresh = bytearray(), False
                elif self._append:
                    del self._unwritten[: self._append(self._unwritten)]
                else:
                    self._append = self._held.enter_context(self.path.open("ab", buffering=0)).write
        except OSError as error:
            self._tell(disk.cant_save(error))
