"""The lines of a match's record. docs/records.md describes the format."""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import Any, Self

import msgspec

from game.match.files import BadInput
from game.match.level import ChinchiroLevel, Level
from game.match.moves import Throw
from game.match.seats import Seat
from game.physics.launch import Launch
from game.physics.pose import Pose
from game.rules import events

FORMAT = 1
DECIMALS = 4
Line = dict[str, Any]


def start_line(level: Level, seats: Sequence[Seat], seed: int, purses: Sequence[int]) -> Line:
    described = msgspec.to_builtins(list(seats))
    if isinstance(level, ChinchiroLevel):
        described = [seat | {"purse": purse} for seat, purse in zip(described, purses, strict=True)]
    return {
        "event": "start",
        "format": FORMAT,
        "game": level.game,
        "seed": seed,
        "seats": described,
        "level": msgspec.to_builtins(level),
    }


def launch_line(seat: int | None, throw: Throw, launch: Launch) -> Line:
    return {
        "event": "launch",
        "seat": seat,
        "locked": list(throw.locked),
        "gesture": {name: round(value, DECIMALS) for name, value in vars(throw.gesture).items()},
        **msgspec.to_builtins(launch),
    }


def rest_fields(throw: Throw, poses: Sequence[Pose]) -> Line:
    """What a throw's line holds beyond what the rules saw."""
    rounded = [
        {name: [round(value, DECIMALS) for value in values] for name, values in pose.items()}
        for pose in msgspec.to_builtins(list(poses))
    ]
    return {"power": round(throw.gesture.power, DECIMALS)} | ({"poses": rounded} if poses else {})


def event_line(event: events.Event, standings_name: str) -> Line | None:
    """An event's line, or None for one that only puts the other lines into words."""
    match event:
        case events.DealRolled(seats, faces, out):
            return {"event": "deal_roll", "seats": [*seats], "faces": [*faces], "out": [*out]}
        case events.RoundBegan(dealer):
            return {"event": "round", "dealer": dealer}
        case events.BetPlaced(seat, amount):
            return {"event": "bet", "seat": seat, "amount": amount}
        case events.Thrown(seat, faces, out, locked):
            line = {"event": "throw", "seat": seat, "faces": [*faces], "out": out}
            return line if locked is None else line | {"locked": [*locked]}
        case events.Paid(payer, payee, amount):
            return {"event": "pay", "from": payer, "to": payee, "amount": amount}
        case events.Scored(seat, box, points):
            return {"event": "score", "seat": seat, "box": box.value, "points": points}
        case events.Ended(standings):
            return {"event": "end", standings_name: [*standings]}
        case events.HandStood() | events.WentBroke():
            return None


def encode(line: Line) -> str:
    return json.dumps(line) + "\n"


class RecordFile:
    """A record being written. Each line is flushed, so a crash loses nothing that happened."""

    def __init__(self, path: Path) -> None:
        try:
            self._file = path.open("wb", buffering=0)
        except OSError as error:
            raise BadInput(f"{path}: can't write the record there: {error.strerror}") from None
        self.failure: OSError | None = None

    def write(self, line: Line) -> None:
        # A full disk must not end the match. Writing stops for good, so the record has no gap.
        if self.failure is None:
            try:
                self._file.write(encode(line).encode())
            except OSError as error:
                self.failure = error

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._file.close()
