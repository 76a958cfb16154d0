"""An evening as it stands. Saved as evening.json."""

from collections.abc import Sequence
from typing import Annotated

import msgspec
from msgspec import Meta
from msgspec.structs import replace

from game.content.level import Level
from game.evening.guests import BEST_CALLER_POINTS, PLACE_POINTS, Guest, MatchResult
from game.evening.tables import level_at, offers_after, tables
from game.games import registry
from game.match.calls import best_callers
from game.match.match import Match
from game.match.seats import Seat, with_faces
from game.storage.lobby import EVENING_MATCHES, MOST_CHAIRS, EveningLength, LobbySeat

FEWEST_GUESTS = 2
FINALE = 2  # times the usual points for a place


class MatchInPlay(msgspec.Struct, frozen=True):
    """The match that has been begun, and not yet scored."""

    table: str
    record: Annotated[str, Meta(pattern=r"^[^/\\:\x00]+\.jsonl$")]  # its file's name


def is_company(chairs: Sequence[LobbySeat]) -> bool:
    """Whether these can play an evening's match."""
    return len(chairs) >= FEWEST_GUESTS and any(not chair.character for chair in chairs)


class Evening(msgspec.Struct, frozen=True):
    """Each change gives a new one. With no `matches`, there is no evening."""

    matches: Annotated[int, Meta(ge=0, le=max(EVENING_MATCHES.values()))] = 0
    seed: int = 0  # of the tables that are offered
    guests: Annotated[tuple[Guest, ...], Meta(max_length=MOST_CHAIRS)] = ()  # in their seats
    away: tuple[Guest, ...] = ()  # who left, and may come back
    played: tuple[str, ...] = ()  # tables
    in_play: MatchInPlay | None = None

    def __post_init__(self) -> None:
        for table in (*self.played, *([self.in_play.table] if self.in_play else ())):
            if table not in tables():
                raise ValueError(f"there is no table {table!r}")
        results = (result for guest in (*self.guests, *self.away) for result in guest.results)
        if any(result.match >= len(self.played) for result in results):
            raise ValueError("a result is of a match that was not played")
        if self.is_over and not (self.guests and all(guest.results for guest in self.guests)):
            raise ValueError("it ended with a guest who never played")

    @classmethod
    def begin(cls, chairs: Sequence[LobbySeat], length: EveningLength, seed: int) -> "Evening":
        return cls(EVENING_MATCHES[length], seed, tuple(map(Guest, chairs)))

    @property
    def is_over(self) -> bool:
        return 0 < self.matches <= len(self.played)

    @property
    def is_finale(self) -> bool:
        """Whether the next match, or the one in play, is the last."""
        return len(self.played) == self.matches - 1

    @property
    def chairs(self) -> tuple[LobbySeat, ...]:
        return tuple(guest.chair for guest in self.guests)

    @property
    def seats(self) -> tuple[Seat, ...]:
        return with_faces(chair.seat for chair in self.chairs)

    @property
    def chairs_away(self) -> list[LobbySeat]:
        return [guest.chair for guest in self.away]

    @property
    def call_points(self) -> dict[int, int]:
        return {seat: guest.call_points for seat, guest in enumerate(self.guests)}

    @property
    def ranking(self) -> list[int]:
        """The seats, the leader's first."""
        return sorted(range(len(self.guests)), key=self.rank)

    def rank(self, seat: int) -> int:
        """From 1. Equals share one."""
        return 1 + sum(other.merit > self.guests[seat].merit for other in self.guests)

    @property
    def offers(self) -> list[str]:
        return [] if self.is_over else offers_after(self.played, self.seed)

    def level_at(self, table: str) -> Level:
        return level_at(table, max(FEWEST_GUESTS, len(self.guests)))

    @property
    def picker(self) -> int | None:
        """The seat of the last of the people. Of equals, it is whoever did worse most lately.

        Somebody who has only just joined has not earned it.
        """
        people = [seat for seat, guest in enumerate(self.guests) if guest.is_person]
        if len(self.offers) < 2 or not people:
            return None

        def standing(seat: int) -> tuple[bool, tuple[int, int], list[int]]:
            guest = self.guests[seat]
            places = [-result.place for result in reversed(guest.results)]
            return not places, guest.merit, places

        return min(people, key=standing)

    def with_company(self, chairs: Sequence[LobbySeat]) -> "Evening":
        """Seat these. Whoever joins, or comes back, is level at least with whoever is last."""
        if self.in_play or self.is_over or tuple(chairs) == self.chairs:
            return self
        known = [*self.guests, *self.away]
        last = min((guest.points for guest in self.guests), default=0)
        guests = []
        for seat, chair in enumerate(chairs):
            guest = next((one for one in known if one.is_in(chair)), None)
            guest = guest or self._renamed(chairs, seat)
            if guest in known:
                known.remove(guest)
            guests.append(replace(guest or Guest(chair), chair=chair).raised_to(last))
        return replace(self, guests=tuple(guests), away=tuple(one for one in known if one.results))

    def _renamed(self, chairs: Sequence[LobbySeat], seat: int) -> Guest | None:
        """Who sat here, if a person has only changed their name."""
        if len(chairs) != len(self.guests) or chairs[seat].character:
            return None
        guest = self.guests[seat]
        return guest if guest.is_person and not any(map(guest.is_in, chairs)) else None

    def with_match_begun(self, table: str, record: str) -> "Evening":
        return replace(self, in_play=MatchInPlay(table, record))

    def without_match(self) -> "Evening":
        """The match in play will never end, so its tables are offered again."""
        guests = tuple(replace(guest, call_points=0) for guest in self.guests)
        return replace(self, guests=guests, in_play=None)

    def with_call(self, seat: int, points: int, right: bool) -> "Evening":
        guests = list(self.guests)
        guests[seat] = replace(
            guests[seat],
            call_points=guests[seat].call_points + points,
            right_calls=guests[seat].right_calls + right,
        )
        return replace(self, guests=tuple(guests))

    def with_result(self, match: Match) -> "Evening":
        """Score the match in play, which has ended."""
        assert self.in_play
        game, guests = registry.get(match.level.game), []
        callers = best_callers(self.call_points)
        for seat, guest in enumerate(self.guests):
            place = match.figures(seat)["place"]
            result = MatchResult(
                len(self.played),
                place,
                match.rules.standings[seat],
                PLACE_POINTS[place - 1] * (FINALE if self.is_finale else 1),
                BEST_CALLER_POINTS if seat in callers else 0,
                game.feats(match, seat),
            )
            guests.append(replace(guest, results=(*guest.results, result), call_points=0))
        played = (*self.played, self.in_play.table)
        return replace(self, guests=tuple(guests), played=played, in_play=None)

    def ended_early(self) -> "Evening":
        """Over now, among those who have played. If none has, there is no evening."""
        guests = tuple(guest for guest in self.guests if guest.results)
        if not guests:
            return Evening()
        return replace(self, matches=len(self.played), guests=guests, in_play=None)
