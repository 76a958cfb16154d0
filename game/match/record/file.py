"""Records as files: written a line at a time, and validated as they are read back."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple, Self

import msgspec

from game.content.level import Level
from game.match.match import Match
from game.match.record.encode import RecordLine, encode
from game.match.record.validator import RecordValidator
from game.textfiles import BYTE_ORDER_MARK, MEGABYTE, UserError, as_text, read_json, read_text

MEGABYTES = 64
REPLAY_MEGABYTES = 8  # a replay holds all of its record in memory


class Recorded(NamedTuple):
    """One match of a record: its lines, and the match that they rebuild."""

    lines: list[RecordLine]  # with what follows from the last move, even if the file lacks it
    match: Match  # as far as it was played


class BadLine(UserError):
    """A record's first faulty line. `sound` is every line of the same match before it."""

    def __init__(self, path: Path, number: int, cause: ValueError, sound: list[RecordLine]) -> None:
        super().__init__(f"{path}: line {number}: {cause}")
        self.cause, self.sound = cause, sound


def read_record(path: Path, megabytes: int = MEGABYTES) -> Iterator[Recorded]:
    """Every match in the file."""
    validator: RecordValidator | None = None
    lines: list[RecordLine] = []
    texts = read_text(path, megabytes, by_line=True).split("\n")
    for number, text in enumerate(texts, 1):
        try:
            line = _parse(text, cut_short=validator is not None and number == len(texts))
            if line is None:
                continue
            if line["event"] == "start":
                if validator:
                    yield _recorded(lines, validator)
                validator, lines = RecordValidator(line), []
            elif validator:
                validator.apply(line)
            else:
                raise ValueError("a record begins with a start event")
        except ValueError as error:
            raise BadLine(path, number, error, lines) from None
        lines.append(line)
    if validator:
        yield _recorded(lines, validator)


def first_line(path: Path) -> str:
    """The first line that isn't blank, or "". A pipe is not read, since that would empty it."""
    with suppress(OSError):
        if path.is_file():
            with path.open("rb") as file:
                return as_text(file, "replace").read(MEGABYTE).lstrip().partition("\n")[0]
    return ""


def is_record(path: Path) -> bool:
    with suppress(ValueError):
        line = _parse(first_line(path), cut_short=False)
        return line is not None and line["event"] == "start"
    return False


def level_of(path: Path) -> Level | None:
    """From the first line alone, so it is quick. None if that is no sound start."""
    with suppress(ValueError):
        line = _parse(first_line(path), cut_short=False)
        if line and line["event"] == "start":
            return RecordValidator(line).match.level
    return None


def rebuild(lines: list[RecordLine]) -> Recorded:
    """From one match's lines, which have been validated before."""
    validator = RecordValidator(lines[0])
    for line in lines[1:]:
        validator.apply(line)
    return _recorded(lines, validator)


def _recorded(lines: list[RecordLine], validator: RecordValidator) -> Recorded:
    return Recorded([*lines, *validator.expected], validator.match)


def _parse(text: str, cut_short: bool) -> RecordLine | None:
    text = text.removeprefix(BYTE_ORDER_MARK)
    if not text.strip():
        return None
    try:
        line = read_json(text)
    except (msgspec.DecodeError, RecursionError, UnicodeError) as error:
        if cut_short:  # the game was stopped while it wrote its last line
            return None
        if isinstance(error, UnicodeError) or "\0" in text:
            raise ValueError("this is not UTF-8 text; save the file as UTF-8") from None
        raise ValueError(f"this is not a line of JSON ({error})") from None
    if not isinstance(line, dict) or not isinstance(line.get("event"), str):
        raise ValueError('each line is a JSON object that names its "event"')
    return line | {"event": line["event"].strip().lower()}


class RecordFile:
    """A record being written. Each line is flushed, so a crash loses nothing that happened."""

    def __init__(self, path: Path) -> None:
        try:
            self._file = path.open("wb", buffering=0)
        except OSError as error:
            raise UserError(f"{path}: can't write the record there: {error.strerror}") from None
        self._unwritten = bytearray()
        self.failure: OSError | None = None  # why the record is behind, while it is

    def write(self, line: RecordLine) -> None:
        self._unwritten += encode(line).encode()
        self._flush()

    def _flush(self) -> None:
        """A full disk must not end the match. The lines wait, so the record has no gap."""
        try:
            while self._unwritten:
                del self._unwritten[: self._file.write(self._unwritten)]
            self.failure = None
        except OSError as error:
            self.failure = error.with_traceback(None)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._flush()
        self._file.close()
