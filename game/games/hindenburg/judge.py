"""What a roll of Hindenburg decides: a great box within reach, or the match itself."""

import math
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from itertools import combinations_with_replacement

from game.games.hindenburg.match import HindenburgMatch
from game.games.hindenburg.moves import Score
from game.games.hindenburg.rules.boxes import BOXES, DICE, ROLLS, Box, points
from game.games.hindenburg.rules.state import HindenburgState
from game.match.events import Event, Thrown
from game.match.match import Match
from game.match.moments import Judge, Outcome, lead_bonus, tension_at, throw_among, winning_chances
from game.match.moves import Move

# The great boxes, best first, and the size of rolling each.
SIZES = {
    Box.HINDENBURG: 0.8,
    Box.BIG_STRAIGHT: 0.45,
    Box.LITTLE_STRAIGHT: 0.35,
    Box.FULL_HOUSE: 0.25,
}
PRIZES = {
    Box.HINDENBURG: 1.0,
    Box.BIG_STRAIGHT: 0.75,
    Box.LITTLE_STRAIGHT: 0.6,
    Box.FULL_HOUSE: 0.6,
}
BOX_SPREAD = 9  # points by which one box is apt to differ between two cards
EARLY_ROLL = 0.8  # of the stakes, while there is another roll to come


@dataclass(frozen=True)
class BoxInReach:
    """A great box that one die would fill."""

    box: Box
    faces: tuple[int, ...]  # any of these will do
    points: int  # the most that it can take


class HindenburgJudge(Judge):
    def stakes(self, match: Match, locked: Collection[int]) -> float:
        rules = _rules(match)
        if not rules.dice:
            return 0.0
        kept = [rules.dice[die] for die in locked]
        weight = 1 if rules.rolls_left == 1 else EARLY_ROLL
        if needed_to_lead(rules, kept):
            return weight * (1 if is_last_turn(rules) else 0.75)
        if chase := one_die_short(rules, kept):
            return weight * PRIZES[chase.box] * (0.7 + 0.3 * self.tension(match))
        return 0.0

    def outcome(self, match: Match, happened: Sequence[Event]) -> Outcome:
        rules = _rules(match)
        thrown = throw_among(happened)
        if not thrown:
            return Outcome()
        outcome = _worth(rules, thrown.faces)
        if rules.rolls_left < ROLLS - 1:  # what the roll before had already is no news
            earlier = [event for event in match.events if isinstance(event, Thrown)][-2]
            if _worth(rules, earlier.faces).size >= outcome.size:
                return replace(outcome, size=0.0, hand="")
        return outcome

    def is_passed_up(self, outcome: Outcome, next_move: Move | None) -> bool:
        box = great_box(outcome)
        return box is not None and next_move not in (None, Score(box))

    def tension(self, match: Match) -> float:
        rules = _rules(match)
        left = len(BOXES) - len(rules.cards[-1])
        chances = winning_chances(_level_totals(rules), BOX_SPREAD * math.sqrt(left))
        return tension_at(rules.round / len(BOXES), chances)

    def is_last_round(self, match: Match) -> bool:
        return _rules(match).round == len(BOXES)


def great_box(outcome: Outcome) -> Box | None:
    return next((box for box in SIZES if box.key_name == outcome.hand), None)


def one_die_short(rules: HindenburgState, kept: Sequence[int]) -> BoxInReach | None:
    """The best open great box that these four dice and one more would fill."""
    for box in SIZES:
        if len(kept) == DICE - 1 and box in rules.open_boxes(rules.seat):
            takes = {face: _points(rules, box, [*kept, face]) for face in range(1, 7)}
            if faces := tuple(face for face, taken in takes.items() if taken):
                return BoxInReach(box, faces, max(takes.values()))
    return None


def needed_to_lead(rules: HindenburgState, kept: Sequence[int]) -> int | None:
    """The points that a seat's last box must take, if this roll may or may not bring them."""
    boxes = rules.open_boxes(rules.seat)
    if len(boxes) > 1 or len(rules.cards) == 1:
        return None
    needed = _best_other(rules.standings, rules.seat) - rules.standings[rules.seat] + 1
    rolls = combinations_with_replacement(range(1, 7), DICE - len(kept))
    takes = [_points(rules, boxes[0], [*kept, *roll]) for roll in rolls]
    return needed if min(takes) < needed <= max(takes) else None


def _rules(match: Match) -> HindenburgState:
    assert isinstance(match, HindenburgMatch)
    return match.rules


def _points(rules: HindenburgState, box: Box, faces: Sequence[int]) -> int:
    return points(box, faces, rules.five_alike_full_house)


def is_last_turn(rules: HindenburgState) -> bool:
    return rules.round == len(BOXES) and rules.seat == len(rules.cards) - 1


def _level_totals(rules: HindenburgState) -> list[int]:
    """As this round began, when every card had as many boxes filled."""
    return [sum(list(card.values())[: len(rules.cards[-1])]) for card in rules.cards]


def _best_other(totals: Sequence[int], seat: int) -> int:
    return max((total for other, total in enumerate(totals) if other != seat), default=0)


def _worth(rules: HindenburgState, faces: Sequence[int]) -> Outcome:
    seat = rules.seat
    offers = {box: _points(rules, box, faces) for box in rules.open_boxes(seat)}
    great = next((box for box in SIZES if offers.get(box)), None)
    gain = offers[great] if great else max(offers.values())
    own, best = rules.standings[seat], _best_other(rules.standings, seat)
    trailed = len(offers) == 1 or own < _best_other(_level_totals(rules), seat)
    takes_lead = len(rules.cards) > 1 and trailed and own <= best < own + gain
    size = SIZES[great] if great else 0.0
    if takes_lead and is_last_turn(rules):
        size = max(size, 0.4) + lead_bonus(1)
    elif takes_lead and great:
        size += lead_bonus(rules.round / len(BOXES))
    return Outcome(min(1, size), great.key_name if great else "", gain, takes_lead)
