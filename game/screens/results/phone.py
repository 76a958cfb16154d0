"""What a phone shows at the end of a match: who won, and its own place."""

from game.content.wording import place_name
from game.i18n import _, number
from game.match.match import Match
from game.phones.parts import PeoplePart, PhonePage, Prompt
from game.table.people.acts import Act
from game.table.phones.figure import figure
from game.table.phones.pieces import nameplate


def result_page(match: Match, seat: int | None, verdict: str) -> PhonePage:
    standings, room = match.rules.standings, match.level.room
    order = sorted(range(len(standings)), key=lambda index: -standings[index])
    plates = {n: nameplate(match.seats[n], n, number(standings[n]), n == seat) for n in order}
    people = Prompt("ranking", PeoplePart(tuple(plates.values())))
    if seat is None:
        return PhonePage(verdict, prompts=[people], room=room)
    ahead = sum(other > standings[seat] for other in standings)
    act = Act.CHEER if not ahead else Act.SLUMP if seat == order[-1] else Act.REST
    note = _("{place}, with {standing}").format(
        place=place_name(ahead + 1), standing=number(standings[seat])
    )
    prompts = [figure(match.seats[seat], seat, act), people]
    return PhonePage(verdict, note, prompts, room, plates[seat])
