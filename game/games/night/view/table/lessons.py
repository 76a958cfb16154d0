"""The first tables teach by play: one idea at a time, when it is of use, until it has been used."""

from enum import Enum, auto

from game.engine.input.devices import Devices
from game.engine.input.intents import Action
from game.games.chinchiro.rules.hands import DICE, HandKind
from game.games.night.match import NightMatch
from game.games.night.rules.duel import DuelTable
from game.games.night.rules.hall import Hall
from game.games.night.view.table.words import falls_short
from game.i18n import _, sentences

TEACHING_TABLES = 2


class Idea(Enum):
    """What one lesson is about."""

    BELLS = auto()
    HANDS = auto()
    LOCKS = auto()
    STANDING = auto()
    SUM = auto()
    PEES = auto()
    HOSTS_POINT = auto()
    CELLS = auto()
    SWIRLS = auto()
    KNOCKS = auto()


SECOND_TABLE = {Idea.SWIRLS, Idea.KNOCKS, Idea.HOSTS_POINT, Idea.CELLS}  # if they are still of use


class Lessons:
    """Picks the idea that suits each move, and puts it into words."""

    def __init__(self, match: NightMatch, duel: DuelTable, devices: Devices) -> None:
        self._match, self._duel, self._devices = match, duel, devices
        self._taught = set() if match.rules.number == 1 else set(Idea) - SECOND_TABLE
        self.idea: Idea | None = None

    def choose(self, single_press: bool) -> None:
        """Call as each move is asked for."""
        run = self._match.rules
        teaching = run.number <= TEACHING_TABLES and self._match.level.rank == 1
        useful = self._useful(single_press) if teaching else []
        self.idea = next((idea for idea in useful if idea not in self._taught), None)
        if self.idea and (self.idea is not Idea.BELLS or self._match.figures()["bells"]):
            self._taught.add(self.idea)

    def words(self, how_to_throw: str, host: str) -> str:
        pointer = self._devices.last == "pointer"
        match self.idea:
            case Idea.BELLS:
                reward = _("Ringing a bell adds Nerve, which multiplies your win.")
                return sentences(how_to_throw, reward)
            case Idea.HANDS:
                return _("You need a pair, and then the third die is your Point. Throw again.")
            case Idea.LOCKS if pointer:
                return _("Not enough! Click the pair to lock it, and flick the third die.")
            case Idea.LOCKS:
                words = _("Not enough! Lock the pair with {key}, and throw the third die.")
                return words.format(key=self._devices.label(Action.ACCEPT))
            case Idea.STANDING:
                return _("That wins if you stand. Or risk it, and throw again for more Nerve.")
            case Idea.SUM:
                return _("Your stake is 10 plus your pips. The hand and Nerve multiply it.")
            case Idea.PEES:
                return _("Too hard a throw spills a die. That is a Pee, and loses the round.")
            case Idea.HOSTS_POINT:
                words = _("{host} throws only once, so with no pair one die is the Point.")
                return words.format(host=host)
            case Idea.CELLS:
                return _("Point at Hand, on the left, to see what beats what, and what it pays.")
            case Idea.SWIRLS if pointer:
                return _("Curve the flick to swirl. The faster, the more Nerve, until it spills.")
            case Idea.SWIRLS:
                words = _(
                    "Tap {key}, then up, to swirl. The faster, the more Nerve, until it spills."
                )
                return words.format(key=self._devices.label(Action.THROW))
            case Idea.KNOCKS:
                return _("No throws are left, but a knock makes the dice hop. You have only a few.")
        return ""

    def _useful(self, single_press: bool) -> list[Idea]:
        duel, figures = self._duel, self._match.figures()
        take = duel.preview()
        if take is None:
            ideas = [] if figures["bells"] else [Idea.BELLS]
            if duel.to_beat and duel.to_beat.point and len(set(duel.host_faces)) == DICE:
                ideas.insert(0, Idea.HOSTS_POINT)
            if duel.round_number > 1:
                ideas += [Idea.PEES, Idea.CELLS]
            return ideas if figures["laps"] or single_press else [*ideas, Idea.SWIRLS]
        if take.outcome == "win" and falls_short(take, duel):
            return []
        if take.outcome == "win":
            return [Idea.STANDING, Idea.SUM] if duel.can_throw else [Idea.SUM]
        if not duel.can_throw:
            return [] if figures["knocks"] else [Idea.KNOCKS]
        hand = take.reading.hand
        return [Idea.LOCKS if hand and hand.kind is HandKind.POINT else Idea.HANDS]


def hall_lesson(hall: Hall) -> str:
    """For each move of the first round in the beer hall, and none after it."""
    if hall.round_number > 1:
        return ""
    if not hall.has_faces:
        return _("Five dice here, and no hand to beat. A die that stops on a coaster adds Nerve.")
    if hall.round.thrown == 1 and hall.can_throw:
        return _(
            "Lock the dice that suit a box, and throw the rest. The more alike, the more it pays."
        )
    return _(
        "Pick a box to end the round. Each is filled once, and together they must reach the total."
    )
