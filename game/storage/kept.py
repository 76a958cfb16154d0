"""A small JSON file that is replaced whole, and that never stops the game."""

import textwrap
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Generic, TypeVar

import msgspec

from game.match.files import BadInput, Unreadable, read_json, read_text
from game.storage import disk
from game.storage.home import home

FORMAT = 1
MEGABYTES = 8
LOCK_SECONDS = 1.0
T = TypeVar("T", bound=msgspec.Struct)


class _Header(msgspec.Struct):
    format: int


class _TooNew(Exception):
    pass


class Kept(Generic[T]):
    def __init__(self, name: str, kind: type[T], tell: disk.Tell) -> None:
        self._path, self._kind, self._tell = home() / name, kind, tell
        self._copy = self._path.with_suffix(".last-good")
        self.saved = True  # the file holds all that `value` does
        self._writable = True
        self._seen: tuple[int, int] | None = None
        self.value = kind()
        self._refresh()

    def save(self, value: T) -> None:
        self.change(lambda _: value)

    def change(self, how: Callable[[T], T]) -> None:
        """`how` starts from the file, in case another copy of the game has changed it."""
        changed, self.saved = None, False
        try:
            with disk.lock(home() / "saving", LOCK_SECONDS):
                self._refresh()
                self.value = changed = how(self.value)
                if self._writable:
                    self._write()
        except OSError as error:
            self.value = changed or how(self.value)
            self._tell(disk.cant_save(error))

    def _write(self) -> None:
        fields = {"format": FORMAT, **msgspec.to_builtins(self.value)}
        text = msgspec.json.format(msgspec.json.encode(fields)) + b"\n"
        disk.replace(self._path, text)
        self._seen, self.saved = self._stamp(), True
        disk.replace(self._copy, text)

    def _stamp(self) -> tuple[int, int] | None:
        with suppress(OSError):
            status = self._path.lstat()
            return status.st_mtime_ns, status.st_ino
        return None

    def _refresh(self) -> None:
        if (stamp := self._stamp()) in (None, self._seen):
            return
        name, self._seen = self._path.name, stamp
        try:
            self.value, self._writable = self._read(self._path), True
        except _TooNew:
            self._writable = False
            self._tell(f"{name} is from a newer version, and is left as it is")
        except Unreadable as error:
            self._writable, self._seen = False, None  # it may only be in use, so try it again
            self._tell(f"{name}{str(error).removeprefix(str(self._path))}. It is left as it is")
        except (BadInput, msgspec.DecodeError, RecursionError) as error:
            self._recover(str(error).removeprefix(f"{self._path}: "))

    def _read(self, path: Path) -> T:
        written = read_json(read_text(path, MEGABYTES))
        if msgspec.convert(written, _Header, strict=False).format > FORMAT:
            raise _TooNew
        return msgspec.convert(written, self._kind, strict=False)

    def _recover(self, reason: str) -> None:
        try:
            aside = disk.set_aside(self._path)
        except OSError:
            self._writable, aside = False, self._path
        remedy = "it starts afresh"
        with suppress(BadInput, msgspec.DecodeError, RecursionError, _TooNew):
            self.value, remedy = self._read(self._copy), "its last good copy is used"
            if self._writable:
                with suppress(OSError):  # the next change will say that it can't save
                    self._write()
        reason = textwrap.shorten(reason, 56, placeholder="…")
        self._tell(f"{self._path.name} is damaged ({reason}), so {remedy}. See {aside.name}")
