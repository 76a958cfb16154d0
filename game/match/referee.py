"""Rebuilding matches from their record, and refusing the first line that breaks the rules.

Each move in the record is played again. The match answers with the lines that it would write, and
the record's next lines have to agree with those.
"""

import json
from collections import deque
from collections.abc import Iterator
from pathlib import Path
from typing import Any, TypeVar

import msgspec

from game.match.chinchiro import ChinchiroMatch
from game.match.files import BadInput, read_json, read_text
from game.match.games import new_match
from game.match.level import LEVEL_TYPES, ChinchiroLevel, Coins, Level
from game.match.level_file import find_level
from game.match.match import Match
from game.match.moves import Bet, Score, Throw
from game.match.record import FORMAT, Line
from game.match.seats import Seat
from game.physics.gesture import Gesture
from game.physics.pose import Pose
from game.rules.boxes import Box
from game.rules.errors import require_turn

MEGABYTES = 64
MOVES = {"deal_roll", "launch", "bet", "throw", "score", "sit", "hint"}
OUTCOMES = {"round", "pay", "end"}
T = TypeVar("T")


def read_record(path: Path) -> Iterator[Match]:
    """Every match in the file, each as far as it was played."""
    referee: Referee | None = None
    texts = read_text(path, MEGABYTES).split("\n")
    for number, text in enumerate(texts, 1):
        try:
            line = _parse(text, cut_short=referee is not None and number == len(texts))
            if line is None:
                continue
            if line["event"] == "start":
                if referee:
                    yield referee.match
                referee = Referee(line)
            elif referee:
                referee.hear(line)
            else:
                raise ValueError("a record begins with a start event")
        except ValueError as error:
            raise BadInput(f"{path}: line {number}: {error}") from None
    if referee:
        yield referee.match


def _parse(text: str, cut_short: bool) -> Line | None:
    if not text.strip():
        return None
    try:
        line = read_json(text)
    except (msgspec.DecodeError, RecursionError) as error:
        if cut_short:  # the game was stopped while it wrote its last line
            return None
        raise ValueError(f"this is not a line of JSON ({error})") from None
    if not isinstance(line, dict) or not isinstance(line.get("event"), str):
        raise ValueError('each line is a JSON object that names its "event"')
    return line | {"event": line["event"].strip().lower()}


def _field(line: Line, name: str, kind: type[T], default: T | None = None) -> T:
    if name not in line and default is None:
        raise ValueError(f"{name!r} is missing")
    try:
        return msgspec.convert(line.get(name, default), kind)
    except msgspec.ValidationError as error:
        raise ValueError(f"{name!r} is wrong: {error}") from None


class _Stake(msgspec.Struct):
    purse: Coins


class Referee:
    def __init__(self, start: Line) -> None:
        if (version := _field(start, "format", int)) != FORMAT:
            raise ValueError(f"this game reads records of format {FORMAT}, not {version}")
        self._owed: deque[Line] = deque()
        level, seed = _level(start), _field(start, "seed", int)
        seats = _field(start, "seats", tuple[Seat, ...])
        self.match: Match
        if isinstance(level, ChinchiroLevel):
            purses = [stake.purse for stake in _field(start, "seats", list[_Stake])]
            self.match = ChinchiroMatch(level, seats, seed, self._owed.append, purses)
        else:
            self.match = new_match(level, seats, seed, self._owed.append)
        self._owed.popleft()

    def hear(self, line: Line) -> None:
        kind = line["event"]
        if kind not in MOVES | OUTCOMES:
            return  # from a later version
        if not self._owed:
            if self.match.rules.over:
                raise ValueError(f"a {kind} event can't follow the end of the match")
            if kind in OUTCOMES:
                raise ValueError(f"the rules call for a move here, not a {kind} event")
            self._play(line)
            if kind == "launch":
                return
        self._compare(line, self._owed.popleft())

    def _play(self, line: Line) -> None:
        match, kind = self.match, line["event"]
        if kind == "sit":
            match.take_seat(_field(line, "seat", int), _field(line, "name", str))
            return
        if match.turn is None and kind not in ("deal_roll", "launch"):
            raise ValueError(f"can't {kind}: the first dealer is still to be found")
        if match.turn is not None and kind == "deal_roll":
            raise ValueError("can't roll for the deal here")
        if match.turn is not None:
            require_turn(kind, _field(line, "seat", int), match.turn)
        if kind == "hint":
            match.note_hint()
        elif kind == "bet":
            match.play(Bet(_field(line, "amount", int)))
        elif kind == "score":
            match.play(Score(_field(line, "box", Box)))
        else:
            self._throw(line)

    def _throw(self, line: Line) -> None:
        throw = Throw(Gesture(0), _field(line, "locked", tuple[int, ...], ()))
        self.match.dice_for(throw)
        if line["event"] == "launch":
            return
        faces = _field(line, "faces", list[int])
        rolled = [face for die, face in enumerate(faces) if die not in throw.locked]
        if "poses" in line and [pose.face for pose in _field(line, "poses", list[Pose])] != rolled:
            raise ValueError(f"the dice's poses don't show the faces {faces}")
        if line["event"] == "deal_roll":
            out = _field(line, "out", list[bool])
        else:
            out = [_field(line, "out", bool, False)]
        self.match.take_faces(throw, rolled, out)

    def _compare(self, line: Line, owed: Line) -> None:
        owed.pop("power", None)  # not the rules' business
        told: dict[str, Any] = {"out": False} | line
        if "locked" in line and line["event"] == owed["event"] == "throw":
            told["locked"] = sorted(line["locked"])
        if any(told.get(name) != value for name, value in owed.items()):
            raise ValueError(f"the rules give {json.dumps(owed)} here")


def _level(start: Line) -> Level:
    game = _field(start, "game", str)
    if game not in LEVEL_TYPES:
        raise ValueError(f"there is no game {game!r}")
    return _field(start, "level", LEVEL_TYPES[game]) if "level" in start else find_level(game)
