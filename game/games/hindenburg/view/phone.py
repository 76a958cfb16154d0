"""What a phone shows of Hindenburg: the dice to lock and flick, and its own seat's card."""

from functools import lru_cache, partial
from typing import TYPE_CHECKING

from msgspec.structs import replace

from game.content.wording import seat_name
from game.engine.input.intents import PhoneDevice
from game.games.hindenburg.moves import Score
from game.games.hindenburg.rules.boxes import BOXES, DICE, ROLLS, Box
from game.games.hindenburg.view import prompts
from game.games.hindenburg.view.card.form import PATTERNS
from game.games.hindenburg.view.commentary import box_name
from game.i18n import _, language, ngettext
from game.phones.messages import Keep, Pick, Reply
from game.phones.parts import CardPart, CardRow, DicePart, PhonePage, Prompt
from game.table.phones.pieces import throwing, thumb_on
from game.table.throwing.throw_area import FIRST_FACES

if TYPE_CHECKING:
    from game.games.hindenburg.view.table import HindenburgTable


def waiting_page(view: "HindenburgTable", seat: int) -> PhonePage:
    mover = seat_name(view.match.seats[view.rules.seat])
    headline = _("Every box is full") if view.rules.over else _("{name}’s turn").format(name=mover)
    return PhonePage(headline, prompts=[_card(view, seat, asked=False)])


def turn_page(view: "HindenburgTable", phone: PhoneDevice) -> PhonePage:
    rules = view.rules
    parts = [_dice(view, phone), _card(view, rules.seat, view.asking)]
    if not view.asking:
        return PhonePage(_("Look at the big screen"), prompts=parts)
    left = rules.rolls_left
    if not left:
        return PhonePage(_("No throws left: pick a box"), prompts=parts, urgent=True)
    note = ngettext("{count} throw left", "{count} throws left", left).format(count=left)
    headline = _("Your turn") if left == ROLLS else _("Throw again, or pick a box")
    return PhonePage(headline, note, parts, urgent=True)


def _dice(view: "HindenburgTable", phone: PhoneDevice) -> Prompt:
    hand = view.throw_area.throw_input
    can_lock, flick = view.controls.can_lock, throwing(hand)
    hint = _("Tap to lock, flick to throw") if can_lock else _("Flick upward to throw")
    part = DicePart(
        view.rules.dice or FIRST_FACES[:DICE],
        flick if view.asking else None,
        tuple(view.locked_dice.locked) if can_lock else None,
        rolling=not view.asking or (hand.is_spoken_for and not hand.holding),
        hint=hint if view.asking and view.rules.rolls_left else "",
    )
    return Prompt(f"dice {view.match.moves}", part, partial(_use_dice, view, phone))


def _use_dice(view: "HindenburgTable", phone: PhoneDevice, reply: Reply) -> None:
    hand = view.throw_area.throw_input
    if not isinstance(reply, Keep):
        thumb_on(hand, phone)(reply)
    elif not hand.is_spoken_for:
        for die in sorted(reply.dice ^ set(view.locked_dice.locked)):
            view.toggle(die)


def _card(view: "HindenburgTable", seat: int, asked: bool) -> Prompt:
    rules = view.rules
    unplayed = frozenset(box for box, points in rules.starting_cards[seat].items() if not points)
    card = _written_card(language(), unplayed, *rules.cards[seat].items())
    if not (asked and rules.dice):
        return Prompt("card", card)
    rows = tuple(_offered(view, row) if row.written is None else row for row in card.rows)
    return Prompt(f"card {view.match.moves}", replace(card, rows=rows), partial(_score, view))


@lru_cache(maxsize=16)
def _written_card(_language: str, unplayed: frozenset[Box], *filled: tuple[Box, int]) -> CardPart:
    """Every phone's page holds one, and it changes only once a round."""
    written = dict(filled)
    rows = (
        CardRow(
            box,
            box_name(box),
            PATTERNS.get(box) or (face,),
            written.get(box),
            None,
            unplayed=box in unplayed,
        )
        for face, box in enumerate(BOXES, 1)
    )
    return CardPart(tuple(rows), _("Total"), sum(written.values()))


def _offered(view: "HindenburgTable", row: CardRow) -> CardRow:
    box = Box(row.id)
    warning = prompts.confirm_zero(box) if view.controls.is_a_slip(box) else ""
    return replace(row, offered=view.rules.points(box), warning=warning)


def _score(view: "HindenburgTable", pick: Pick) -> None:
    if not view.throw_area.throw_input.is_spoken_for:
        view.choose(Score(Box(pick.option)))
