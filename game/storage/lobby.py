"""A table as friends set it, remembered for next time."""

from collections.abc import Collection
from itertools import chain, count
from typing import Annotated, Literal

import msgspec
from msgspec import Meta
from msgspec.structs import replace

from game.content.characters import cast
from game.content.level import FirstDeal, Level
from game.content.level_loader import OWN, tour
from game.games import registry
from game.games.api import LobbyTerms
from game.games.options import OptionValue, level_with
from game.i18n import _
from game.match.seats import (
    COLOURS,
    EMBLEMS,
    FACES,
    GUEST,
    LONGEST_NAME,
    Seat,
    computer,
    with_faces,
)
from game.storage.own_tables import own_tables
from game.storage.preferences import Preferences

MOST_CHAIRS = 6
Stakes = Literal["low", "usual", "high"]
STAKES: dict[Stakes, tuple[int, int]] = {"low": (5, 50), "usual": (10, 200), "high": (50, 500)}
EveningLength = Literal["short", "usual", "long"]
EVENING_MATCHES: dict[EveningLength, int] = {"short": 3, "usual": 5, "long": 8}


def _require_face(face: str) -> None:
    if face not in FACES:
        raise ValueError(f"there is no face {face!r}")


def _numbered_name(index: int) -> str:
    # Translators: a name, so at most 12 characters with its digit.
    return _("Player {number}").format(number=index + 1)


def _numbered_names() -> list[str]:
    return [_numbered_name(index) for index in range(MOST_CHAIRS)]


class LobbySeat(msgspec.Struct, frozen=True):
    """One of the cast if `character` names one, and otherwise a person."""

    colour: Annotated[int, Meta(ge=0, lt=COLOURS)]
    character: str | None = None
    name: Annotated[str, Meta(max_length=LONGEST_NAME)] = ""
    emblem: str = EMBLEMS[0]
    pad: Annotated[int, Meta(ge=0)] | None = None  # its slot, from 0
    face: str | None = None  # by default, one that is free
    placeholder: bool = False  # nobody chose it, so a pad that joins takes its place
    phone: bool = False  # they joined by one

    def __post_init__(self) -> None:
        if self.character is not None and self.character not in cast():
            raise ValueError(f"there is no rival {self.character!r}")
        if self.emblem not in EMBLEMS:
            raise ValueError(f"there is no emblem {self.emblem!r}")
        if self.face is not None:
            _require_face(self.face)

    @property
    def seat(self) -> Seat:
        if self.character:
            return computer(self.character, self.colour)
        return Seat(self.name, human=True, colour=self.colour, emblem=self.emblem, face=self.face)


class Lobby(Preferences, frozen=True):
    """Who sits down together, at which table and on what terms. Saved as table.json."""

    game: str = registry.names()[0]  # a game, a table of the tour, or one of `own_tables`
    chairs: Annotated[tuple[LobbySeat, ...], Meta(max_length=MOST_CHAIRS)] = ()
    rounds: Annotated[int, Meta(ge=1, le=99)] = 12
    stakes: Stakes = "usual"
    first_deal: FirstDeal = "roll"
    played: bool = True  # the first release's files don't say, and count as played
    own_face: str = GUEST  # of whoever plays alone
    options: dict[str, OptionValue] = msgspec.field(default_factory=dict)  # bowl and house rules
    evening: EveningLength = "usual"

    def __post_init__(self) -> None:
        _require_face(self.own_face)
        for_friends = self.game in registry.names() and not registry.get(self.game).solo
        if for_friends or self.game.startswith(OWN):
            return  # without reading the tour, which would hold up the title
        if all(level.name != self.game for level in tour()):
            raise ValueError(f"there is no table {self.game!r}")

    @property
    def seats(self) -> tuple[Seat, ...]:
        return with_faces(chair.seat for chair in self.chairs)

    @property
    def playable(self) -> bool:
        return len(self.chairs) >= self.level.fewest_seats

    @property
    def level(self) -> Level:
        if self.game in registry.names():
            terms = LobbyTerms(self.rounds, *STAKES[self.stakes], self.first_deal)
            return level_with(registry.get(self.game).lobby_level(terms), self.options)
        if self.game.startswith(OWN):
            return own_tables().get(self.game) or replace(self, game=registry.names()[0]).level
        return next(level for level in tour() if level.name == self.game).without_tutorial()

    def level_after(self, game: str, seats: int) -> Level | None:
        """The next game in turn that so many can play, on these terms."""
        names = registry.names()
        others = names[names.index(game) + 1 :] + names[: names.index(game)]
        levels = (replace(self, game=name).level for name in others if not registry.get(name).solo)
        return next((level for level in levels if level.fewest_seats <= seats), None)

    def spare_name(self, index: int, pad: int | None, away: Collection[LobbySeat]) -> str:
        """For a new person in this seat: by the seat's number, or else the lowest that is free.

        An evening's points come with a name, so the number of one who is `away` is for their pad.
        """
        theirs = {chair for chair in away if pad is not None and chair.pad == pad}
        taken = {chair.name for chair in (*self.chairs, *(set(away) - theirs))}
        returning = sorted({chair.name for chair in theirs} & set(_numbered_names()))
        names = chain(returning, map(_numbered_name, chain([index], count())))
        return next(name for name in names if name not in taken)

    def renumbered(self) -> "Lobby":
        """People who have given no name go by the numbers of their seats."""
        numbered = _numbered_names()
        chairs = (
            replace(chair, name=name) if chair.name in numbered else chair
            for chair, name in zip(self.chairs, numbered, strict=False)
        )
        return replace(self, chairs=tuple(chairs))

    def settled(self, seats: Collection[int] = range(MOST_CHAIRS)) -> "Lobby":
        """Whoever is in these seats is meant to be, and is no placeholder."""
        chairs = (
            replace(chair, placeholder=False) if index in seats else chair
            for index, chair in enumerate(self.chairs)
        )
        return replace(self, chairs=tuple(chairs))

    def with_chair(self, index: int, chair: LobbySeat | None) -> "Lobby":
        """Whoever had the new chair's colour gets its old one, so that no two are alike."""
        chairs = list(self.chairs)
        if chair is None:
            del chairs[index]
        else:
            old = chairs[index].colour
            chairs = [
                replace(one, colour=old) if one.colour == chair.colour else one for one in chairs
            ]
            chairs[index] = chair
        return replace(self, chairs=tuple(chairs))

    def with_face(self, index: int, face: str) -> "Lobby":
        """Whoever had that face gets this seat's old one, and everybody else keeps theirs."""
        faces = [seat.drawing for seat in self.seats]
        swapped = {face: faces[index], faces[index]: face}
        chairs = (
            chair if chair.character else replace(chair, face=swapped.get(its, its))
            for chair, its in zip(self.chairs, faces, strict=True)
        )
        return replace(self, chairs=tuple(chairs))

    def with_person(self, pad: int | None, away: Collection[LobbySeat] = ()) -> "Lobby":
        colour = min(set(range(COLOURS)) - {chair.colour for chair in self.chairs})
        name = self.spare_name(len(self.chairs), pad, away)
        taken = {seat.drawing for seat in self.seats}
        face = next(face for face in (self.own_face, *FACES) if face not in taken)
        person = LobbySeat(colour, name=name, emblem=EMBLEMS[colour], pad=pad, face=face)
        return replace(self, chairs=(*self.chairs, person))

    def joined_by(
        self, pad: int | None, connected: Collection[int], away: Collection[LobbySeat]
    ) -> "Lobby":
        """A new pad goes to a person whose own is missing or shared, to a placeholder's chair, to
        a new chair, or to a person who has none.
        """
        pads = [chair.pad for chair in self.chairs]
        for index, its in enumerate(pads):
            if its is not None and (its not in connected or its in pads[:index]):
                return self.with_chair(index, replace(self.chairs[index], pad=pad))
        for index, chair in enumerate(self.chairs):
            if chair.placeholder:
                *others, person = self.with_chair(index, None).with_person(pad).chairs
                return replace(self, chairs=(*others[:index], person, *others[index:]))
        if len(self.chairs) < MOST_CHAIRS:
            return self.with_person(pad, away)
        for index, chair in enumerate(self.chairs):
            if not chair.character and chair.pad is None:
                return self.with_chair(index, replace(chair, pad=pad))
        return self
