"""Pieces of a phone's page that any game's view, or any menu, can use."""

from collections.abc import Callable

from game.content.wording import seat_name
from game.engine.input.intents import PhoneDevice
from game.engine.render.images import hexed
from game.i18n import _, number, pgettext
from game.match.seats import Seat
from game.match.secret_bets import BetLimits
from game.phones.messages import Grip, Reply, Toss
from game.phones.parts import (
    BetPart,
    ChoiceButton,
    Nameplate,
    Prompt,
    Scale,
    Throwing,
    choices,
    face_picture,
)
from game.table.hud.avatar import seat_colour
from game.table.people.acts import Act
from game.table.throwing import throw_input
from game.table.throwing.throw_input import Hold, ThrowInput

COINS, SMALL_COINS = (1, 5, 10), (1, 2, 4)  # in the table's least bets


def nameplate(seat: Seat, index: int, figure: str = "", lit: bool = False) -> Nameplate:
    colour = hexed(seat_colour(seat, index))
    return Nameplate(seat_name(seat), face_picture(seat.drawing), colour, figure, lit)


def reactions(act: Callable[[Act], object]) -> Prompt:
    buttons = [ChoiceButton("jeer", _("Jeer")), ChoiceButton("cheer", _("Cheer"))]
    return choices("react", buttons, lambda chosen: act(Act[chosen.upper()]))


def throwing(hand: ThrowInput) -> Throwing | None:
    """What a phone needs to measure a flick, if the dice can be thrown now."""
    if hand.hold is Hold.NONE:
        return None
    low = _("Timid") if hand.least else _("Gentle")
    high = pgettext("throw", "Hard") if hand.danger is None else _("Pee risk")
    return Throwing(
        Scale(low, high, hand.least, hand.danger),
        throw_input.LEAST_SPEED,
        throw_input.LEAST_BACKWARD_SPEED,
        throw_input.LEAST_POWER,
        throw_input.POWER_PER_SPEED,
    )


def thumb_on(hand: ThrowInput, phone: PhoneDevice) -> Callable[[Reply], None]:
    """What a phone's grips and flicks do."""

    def act(reply: Reply) -> None:
        if isinstance(reply, Grip):
            hand.grip(phone, reply.held)
        elif isinstance(reply, Toss):
            hand.toss(phone, reply.speed, reply.aim, reply.curl)

    return act


def bet_prompt(
    name: str, seat: int, limits: BetLimits, place: Callable[[int], object], placed: bool = False
) -> Prompt:
    least, most, step = limits
    worths = COINS if least + step * max(COINS) <= most else SMALL_COINS
    part = BetPart(
        least,
        most,
        coins=tuple(step * worth for worth in worths),
        label=_("Bet {coins}"),
        placed_label=_("You have bet {coins}"),
        note=_("{least} to {most}").format(least=number(least), most=number(most)),
        seat=seat,
        placed=placed,
    )
    return Prompt(name, part, lambda stake: place(stake.amount))
