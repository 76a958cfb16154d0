"""Names and titles as players read them: the game's are translated, and players' own never are."""

from game.content.level import Level
from game.content.level_loader import OWN
from game.i18n import N_, _
from game.match.seats import Seat

PLACES = (N_("1st"), N_("2nd"), N_("3rd"), N_("4th"), N_("5th"), N_("6th"))


def seat_name(seat: Seat) -> str:
    """A name to stand alone, or to fill a field of a sentence that is not about "you"."""
    if seat.is_you:
        return _("You")
    if seat.rival and seat.rival.name == seat.name:
        return _(seat.name)
    return seat.name


def place_name(place: int) -> str:
    """From 1."""
    return _(PLACES[place - 1])


def level_title(level: Level) -> str:
    return level.title if level.name.startswith(OWN) else _(level.title)


def level_idea(level: Level) -> str:
    return level.idea if level.name.startswith(OWN) else _(level.idea)


def face_name(face: str) -> str:
    return {
        "guest": _("The traveller"),
        "botanist": _("The botanist"),
        "captain": _("The captain"),
        "motorist": _("The motorist"),
        "student": _("The student"),
        "singer": _("The singer"),
        "painter": _("The painter"),
        "weaver": _("The weaver"),
        "clockmaker": _("The clockmaker"),
    }[face]
