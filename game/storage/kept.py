"""A small JSON file that is read once and replaced whole, and that never stops the game."""

import os
from collections.abc import Callable
from itertools import count
from typing import Generic, TypeVar

import msgspec

from game.match.files import BadInput, read_json, read_text
from game.storage.home import home

FORMAT = 1
MEGABYTES = 1
T = TypeVar("T", bound=msgspec.Struct)


class _Header(msgspec.Struct):
    format: int


class Kept(Generic[T]):
    def __init__(self, name: str, kind: type[T], tell: Callable[[str], None]) -> None:
        """`tell` is given whatever the player should hear about the file."""
        self._path, self._tell = home() / name, tell
        self._writable = True
        self.value = kind()
        if os.path.lexists(self._path):
            self._load(kind)

    def save(self, value: T) -> None:
        self.value = value
        if not self._writable:
            return
        text = msgspec.json.format(
            msgspec.json.encode({"format": FORMAT, **msgspec.to_builtins(value)})
        )
        draft = self._path.with_suffix(f".{os.getpid()}.tmp")
        try:
            self._path.parent.mkdir(parents=True, exist_ok=True)
            draft.write_bytes(text + b"\n")
            draft.replace(self._path)
        except OSError as error:
            self._writable = False
            self._tell(f"Can’t save {self._path.name}: {error.strerror}")

    def _load(self, kind: type[T]) -> None:
        try:
            written = read_json(read_text(self._path, MEGABYTES))
            if msgspec.convert(written, _Header, strict=False).format > FORMAT:
                self._writable = False
                self._tell(f"{self._path.name} is from a newer version, and is left as it is")
            else:
                self.value = msgspec.convert(written, kind, strict=False)
        except (BadInput, msgspec.DecodeError, RecursionError) as error:
            self._set_aside(str(error).removeprefix(f"{self._path}: "))

    def _set_aside(self, reason: str) -> None:
        names = (self._path.with_suffix(f".damaged-{number}") for number in count(1))
        aside = next(name for name in names if not os.path.lexists(name))
        try:
            self._path.rename(aside)
        except OSError:
            self._writable, aside = False, self._path
        self._tell(f"Can’t read {self._path.name} ({reason}). It is kept as {aside.name}")
