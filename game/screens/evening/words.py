"""What the evening's screens say."""

from game.content.wording import level_title, place_name, seat_name
from game.evening.awards import Award
from game.evening.evening import Evening
from game.evening.guests import BEST_CALLER_POINTS, PLACE_POINTS, MatchResult
from game.evening.tables import tables
from game.i18n import N_, _, number, signed

# Each award's name, and what it was given for.
AWARDS = {
    "hindenburgs": (N_("Five of a Mind"), N_("Most Hindenburgs: {figure}")),
    "pees": (N_("The Leaky Bowl"), N_("Most Pees: {figure}")),
    "nerve": (N_("Boldest Arm"), N_("Most Nerve: {figure}")),
    "fall": (N_("Biggest Fall"), N_("Most coins lost from a peak: {figure}")),
    "storms": (N_("Storm Bringer"), N_("Most Storms: {figure}")),
    "calls": (N_("The Oracle"), N_("Most right calls: {figure}")),
    "haul": (N_("Biggest Haul"), N_("Most coins won in one round: {figure}")),
    "knocks": (N_("Sore Knuckles"), N_("Most knocks: {figure}")),
    "low_runs": (N_("Born Unlucky"), N_("Most 123s: {figure}")),
    "zeros": (N_("The Egg Basket"), N_("Most zeros on the card: {figure}")),
    "high_runs": (N_("The Climber"), N_("Most 456s: {figure}")),
    "staked": (N_("Big Spender"), N_("Most coins bet: {figure}")),
    "box": (N_("The Fat Box"), N_("Most points in one box: {figure}")),
    "wins": (N_("Table Taker"), N_("Most matches won: {figure}")),
    "seconds": (N_("So Close"), N_("Most second places: {figure}")),
    "no_hands": (N_("Empty-Handed"), N_("Most throws with no hand: {figure}")),
}


def award(evening: Evening, won: Award | MatchResult) -> tuple[str, str]:
    """Its name, and its reason."""
    if isinstance(won, Award):
        name, reason = AWARDS[won.measure]
        reason = _(reason).format(figure=number(won.figure))
        return _(name), _("{reason} (tied)").format(reason=reason) if won.shared else reason
    table = level_title(tables()[evening.played[won.match]])
    return _("Finest Hour"), _("{place} at {table}").format(
        place=place_name(won.place), table=table
    )


def placing(result: MatchResult) -> str:
    message = _("Match: {place} ({standing})")
    return message.format(place=place_name(result.place), standing=number(result.standing))


def for_calls(result: MatchResult) -> str:
    points = signed(result.for_calls)
    return _("{points} as best caller").format(points=points) if result.for_calls else ""


def last_match(evening: Evening) -> str:
    if not evening.played:
        return _("The evening begins")
    results = (guest.result_of(len(evening.played) - 1) for guest in evening.guests)
    winners = [
        seat for seat, one in zip(evening.seats, results, strict=True) if one and one.place == 1
    ]
    if len(winners) == 1:
        return _("{name} wins the match!").format(name=seat_name(winners[0]))
    return _("The match ends in a tie") if winners else _("The evening so far")


def progress(evening: Evening) -> str:
    if evening.is_over:
        return _("Time to crown the champion")
    if evening.is_finale:
        return _("The last match, for double points")
    message = _("Match {number} of {total}")
    return message.format(number=len(evening.played) + 1, total=evening.matches)


def scoring(guests: int) -> str:
    points = " · ".join(map(str, PLACE_POINTS[:guests]))
    return _("Places earn {points} points").format(points=points)


def in_short(evening: Evening) -> list[tuple[str, str]]:
    """How points are won, a line at a time, each with the name of its picture."""
    lines = [("trophy", scoring(len(evening.guests))), ("flame", _("The last match counts double"))]
    if sum(guest.is_person for guest in evening.guests) > 1:
        calling = _("The best at guessing throws earns {points}")
        lines.append(("eye", calling.format(points=BEST_CALLER_POINTS)))
    return lines
