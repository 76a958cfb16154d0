"""Who sits where."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from game.content.characters import Character, cast
from game.content.level import Level
from game.immutable import Immutable

COLOURS, LONGEST_NAME = 6, 12
EMBLEMS = ("blossom", "wave", "moon", "mountain", "fan", "star", "heart", "clover")
YOU = "You"  # as records and saves hold it, in every language
STAND_IN = "Guest"
GUEST = "guest"  # the portrait of a seat that is none of the cast
FACES = (
    GUEST,
    "botanist",
    "captain",
    "motorist",
    "student",
    "singer",
    "painter",
    "weaver",
    "clockmaker",
)


@dataclass(frozen=True)
class Seat(Immutable):
    """Who plays at one place of the table: a person, or one of the cast."""

    name: str
    human: bool
    character: str = GUEST
    colour: int | None = None  # by default, the seat's number
    emblem: str | None = None  # kept for the records' sake, and not shown
    face: str | None = None  # a person's; by default the guest's

    @property
    def is_you(self) -> bool:
        """Whether this is the player who gave no name, and is spoken to as "you"."""
        return self.name == YOU

    @property
    def drawing(self) -> str:
        """The name of the pictures that show this seat."""
        return self.face or (self.character if self.character in cast() else GUEST)

    @property
    def rival(self) -> Character | None:
        """Who of the cast plays here. A record from a later version may name a stranger."""
        return None if self.human else cast().get(self.character)


def seat_table(level: Level, human: bool) -> tuple[Seat, ...]:
    """The level's rivals, after you or after one of the cast who stands in for you."""
    rivals = tuple(computer(rival) for rival in level.rivals)
    if human:
        return (Seat(YOU, human=True), *rivals)
    if level.guest_stands_in:
        return (Seat(STAND_IN, human=False), *rivals)
    free = (character for character in cast() if character not in level.rivals)
    return (computer(min(free, key=lambda one: cast()[one].room != level.room)), *rivals)


def with_faces(seats: Iterable[Seat], own_face: str = GUEST) -> tuple[Seat, ...]:
    """Whoever has no face gets one that nobody else here has. "You" get your own, if it is free."""
    seats = list(seats)
    free = [face for face in FACES if all(seat.face != face for seat in seats)]
    for index, seat in enumerate(seats):
        if free and seat.human and not seat.face and seat.drawing == GUEST:
            face = own_face if seat.is_you and own_face in free else free[0]
            free.remove(face)
            seats[index] = seat if face == GUEST else replace(seat, face=face)
    return tuple(seats)


def computer(character: str, colour: int | None = None) -> Seat:
    return Seat(cast()[character].name, human=False, character=character, colour=colour)
