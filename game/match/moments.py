"""How much a throw decides, and what came of it. Shots, celebrations and replays all ask here."""

import math
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass

from game.content.characters import RoomName
from game.match.events import Event, Thrown
from game.match.match import Match
from game.match.moves import Move, Throw
from game.match.record.encode import RecordLine
from game.match.record.playback import RecordPlayer
from game.match.seats import Seat
from game.physics.launch import Launch
from game.physics.vector import Vector
from game.physics.vessels.base import Vessel

BIG, HUGE = 0.5, 0.8  # sizes of an outcome


@dataclass(frozen=True)
class Outcome:
    """What came of a throw."""

    size: float = 0.0  # from 0 to 1
    hand: str = ""  # its key, as the ledger has it
    gain: int = 0  # the thrower's, in coins or points
    takes_lead: bool = False


class Judge:
    """Weighs a game's throws. As it stands, it finds that none matters more than another."""

    def stakes(self, match: Match, locked: Collection[int]) -> float:
        """How much hangs on the throw that is due, from 0 to 1. Never look at its dice."""
        return 0.0

    def outcome(self, match: Match, happened: Sequence[Event]) -> Outcome:
        """`happened` are the match's latest events: those of one move, or of one landing."""
        return Outcome()

    def is_passed_up(self, outcome: Outcome, next_move: Move | None) -> bool:
        """Whether the thrower gives up the hand by that move."""
        return False

    def tension(self, match: Match) -> float:
        """How late and how close the match is, from 0 to 1."""
        return 0.0

    def is_last_round(self, match: Match) -> bool:
        return False


@dataclass(frozen=True)
class Moment:
    """One throw of a match, weighed, with all that is needed to show it again."""

    throw: int  # from 0, as `RecordPlayer.seek` counts
    seat: int
    thrower: Seat
    room: RoomName
    vessel: Vessel
    launch: Launch
    kept: Mapping[int, int]  # the faces that were locked, by position
    rest: tuple[Vector, ...]  # where the dice came to lie
    stakes: float
    outcome: Outcome


def moments(record: Sequence[RecordLine], judge: Judge) -> list[Moment]:
    """Every throw of a validated record that a seat made, and that came to count."""
    player = RecordPlayer(record)
    match, found = player.match, []
    stakes, flight = 0.0, None
    while move := player.next_move():
        if isinstance(move, Throw):
            stakes = judge.stakes(match, move.locked)
        happened = player.play(move)
        if match.flight:  # with a knock, a throw has a second flight, and counts after that
            flight, happened = match.flight, player.land()
        thrown = throw_among(happened)
        if thrown and flight:
            outcome = judge.outcome(match, happened)
            found.append(
                Moment(
                    player.thrown - 1,
                    thrown.seat,
                    match.seats[thrown.seat],
                    match.level.room,
                    flight.vessel,
                    flight.launch,
                    {die: thrown.faces[die] for die in thrown.locked},
                    tuple(
                        pose.position
                        for die, pose in match.poses.items()
                        if die < len(thrown.faces)
                    ),
                    stakes,
                    Outcome() if judge.is_passed_up(outcome, player.next_move()) else outcome,
                )
            )
    return found


def winning_chances(standings: Sequence[float], spread: float) -> list[float]:
    """A rough guess, where each standing is yet to move by about `spread`."""
    best = max(standings)
    weights = [math.exp(1.3 * (one - best) / max(spread, 1e-6)) for one in standings]
    total = sum(weights)
    return [weight / total for weight in weights]


def throw_among(happened: Sequence[Event]) -> Thrown | None:
    return next((event for event in happened if isinstance(event, Thrown)), None)


def tension_at(lateness: float, chances: Sequence[float]) -> float:
    """It grows through a match, and most while nobody has a better chance than evens."""
    doubt = min(1.0, 2 * (1 - max(chances)))
    return lateness * (0.4 + 0.6 * doubt)


def lead_bonus(lateness: float) -> float:
    """What taking the lead adds to an outcome's size, this far through a match."""
    return 0.15 + 0.3 * lateness**3
