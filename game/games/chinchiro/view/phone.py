"""What a phone shows of Chinchirorin: a bet, dice to flick, or a knock."""

from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from game.content.wording import seat_name
from game.engine.input.intents import PhoneDevice
from game.games.chinchiro.moves import Knock, Stand
from game.games.chinchiro.rules.hands import DICE, Hand
from game.games.chinchiro.rules.state import Phase
from game.games.chinchiro.view import commentary, knock_input
from game.i18n import _, ngettext, number
from game.match.seats import YOU, Seat
from game.match.secret_bets import BetLimits
from game.phones.messages import Grip, Reply, Strike
from game.phones.parts import (
    ChoiceButton,
    DicePart,
    KnockPart,
    PhonePage,
    Prompt,
    Scale,
    choices,
)
from game.table.phones.pieces import bet_prompt, throwing, thumb_on
from game.table.throwing.prompts import on_the_phone
from game.table.throwing.throw_area import FIRST_FACES

if TYPE_CHECKING:
    from game.games.chinchiro.view.table import ChinchiroTable


def waiting_page(view: "ChinchiroTable", seat: int, betting: bool) -> PhonePage:
    if betting and seat == view.rules.dealer:
        return PhonePage(_("You deal"), _("The others are betting against you"))
    if betting and seat in view.rules.players:
        return PhonePage(_you_bet(view, seat))
    rules, header = view.rules, view.header
    if view.asking and (hand := view.match.pending_hand):
        name = seat_name(view.match.seats[rules.seat])
        return PhonePage(_("{name} may knock").format(name=name), commentary.hand_name(hand))
    if view.asking and rules.phase is Phase.THROW:  # the header's second line is for the thrower
        return PhonePage(header.headline.words, commentary.odds(rules))
    return PhonePage(header.headline.words, header.news.words)


def turn_page(view: "ChinchiroTable", phone: PhoneDevice) -> PhonePage | None:
    match = view.match
    if view.asking and view.bet_panel.open:
        return _bet_page(view)
    if match.pending_hand:
        return _knock_page(view, match.pending_hand, phone) if view.asking else None
    between_tries = view.rules.phase is Phase.THROW and view.rules.tried
    return _throw_page(view, phone) if view.asking or match.flight or between_tries else None


def _as_you(view: "ChinchiroTable", seat: int) -> Seat:
    """A phone speaks to its own player."""
    return replace(view.match.seats[seat], name=YOU)


def _you_bet(view: "ChinchiroTable", seat: int) -> str:
    return commentary.bets(_as_you(view, seat), view.match.seats[view.rules.dealer])


def _bet_page(view: "ChinchiroTable") -> PhonePage:
    rules = view.rules
    limits = BetLimits(*rules.bet_limits(rules.seat), rules.terms.min_bet)
    bet = bet_prompt(f"bet {view.match.moves}", rules.seat, limits, view.bet_panel.place)
    return PhonePage(_you_bet(view, rules.seat), view.header.news.words, [bet], urgent=True)


def _throw_page(view: "ChinchiroTable", phone: PhoneDevice) -> PhonePage:
    hand = view.throw_area.throw_input
    flick = throwing(hand) if view.asking else None
    part = DicePart(
        FIRST_FACES[:DICE],
        flick,
        bowl=f"pictures/bowl-{view.match.level.bowl}.webp",
        hint=_("Flick upward to throw") if flick else "",
        rolling=not flick,
    )
    dice = Prompt(f"dice {view.match.moves}", part, thumb_on(hand, phone))
    headline = commentary.throws(_as_you(view, view.rules.seat), view.rules)
    if not (view.asking or view.match.flight):
        return PhonePage(view.header.news.words, prompts=[dice])
    news = view.header.news.words
    notes = _at_stake(view), "" if news == on_the_phone() else news
    return PhonePage(headline, " · ".join(filter(None, notes)), [dice], urgent=view.asking)


def _at_stake(view: "ChinchiroTable") -> str:
    rules = view.rules
    coins = sum(bet for seat, bet in rules.bets.items() if rules.seat in (seat, rules.dealer))
    return _("{coins} at stake").format(coins=number(coins)) if coins else ""


def _knock_note(view: "ChinchiroTable") -> str:
    to_beat, left = view.rules.to_beat, view.match.knocks[view.rules.seat]
    notes = [_at_stake(view), ngettext("{n} knock left", "{n} knocks left", left).format(n=left)]
    if to_beat:
        notes.insert(0, _("Dealer: {hand}").format(hand=commentary.hand_name(to_beat)))
    return " · ".join(notes)


def _knock_page(view: "ChinchiroTable", hand: Hand, phone: PhoneDevice) -> PhonePage:
    part = KnockPart(
        tuple(view.match.poses[die].face for die in range(DICE)),
        _("Hold the fist, and let go to knock"),
        Scale(_("Feeble"), _("Pee risk"), knock_input.FEEBLE, knock_input.RISKY),
        knock_input.CHARGE_SECONDS,
        knock_input.TAP,
    )
    stand, move = ChoiceButton("stand", _("Let them stand")), view.match.moves
    prompts = [
        Prompt(f"knock {move}", part, partial(_use_fist, view, phone)),
        choices(f"stand {move}", [stand], lambda _id: view.knock_input.answer(Stand())),
    ]
    question = commentary.knock_question(view.rules, hand)
    return PhonePage(question, _knock_note(view), prompts, urgent=True)


def _use_fist(view: "ChinchiroTable", phone: PhoneDevice, reply: Reply) -> None:
    if isinstance(reply, Grip):
        view.knock_input.grip(phone, reply.held)
    elif isinstance(reply, Strike):
        view.knock_input.answer(Knock(reply.strength))
