"""What a phone shows between an evening's matches, and after them: tables, or who leads."""

from collections.abc import Callable, Sequence

from game.content.level import Level
from game.content.wording import level_idea, level_title, seat_name
from game.evening.evening import Evening
from game.games.view_api import view_of
from game.i18n import _, number
from game.phones.parts import ChoiceButton, Nameplate, PeoplePart, PhonePage, Prompt, choices
from game.screens.evening import words
from game.table.people.figure import Figure
from game.table.phones.figure import figure
from game.table.phones.pieces import nameplate, reactions


def scoreboard_page(
    evening: Evening,
    seat: int,
    own: Figure,
    levels: Sequence[Level],
    pick: Callable[[int], object] | None,
) -> PhonePage:
    """With a `pick`, this phone may choose the table: for its own seat, or for the picker."""
    seats, picker, note = evening.seats, evening.picker, words.progress(evening)
    if picker is None or not levels:
        return standing_page(evening, seat, own, words.last_match(evening), note)
    if picker != seat:
        note = _("{name} picks the table").format(name=seat_name(seats[picker]))
    if pick:
        tables = [_table(index, level) for index, level in enumerate(levels)]
        offer = choices(f"table {evening.offers}", tables, lambda index: pick(int(index)))
        owner = _plate(evening, seat)
        return PhonePage(
            _("Pick the next table"), note, [offer], owner=owner, urgent=picker == seat
        )
    return standing_page(evening, seat, own, words.last_match(evening), note)


def standing_page(evening: Evening, seat: int, own: Figure, headline: str, note: str) -> PhonePage:
    ranking = tuple(_plate(evening, index, index == seat) for index in evening.ranking)
    prompts = [
        figure(evening.seats[seat], seat, own.doing),
        reactions(own.act),
        Prompt("ranking", PeoplePart(ranking)),
    ]
    return PhonePage(headline, note, prompts, owner=_plate(evening, seat))


def _plate(evening: Evening, seat: int, lit: bool = False) -> Nameplate:
    return nameplate(evening.seats[seat], seat, number(evening.guests[seat].points), lit)


def _table(index: int, level: Level) -> ChoiceButton:
    game = view_of(level.game)
    picture, _width = game.picture(level)
    note = f"{_(game.title)} · {level_idea(level)}"
    return ChoiceButton(str(index), level_title(level), note, f"pictures/{picture}.webp")
