"""Chinchirorin in sentences: what is needed, what happened, and why the coins moved."""

from game.match.seats import Seat
from game.rules.chinchiro import Chinchiro
from game.rules.events import HandStood
from game.rules.hands import TRIES, Hand, Kind

REASONS = {
    Kind.STORM: "Storm wins triple",
    Kind.FOUR_FIVE_SIX: "456 wins double",
    Kind.ONE_TWO_THREE: "123 pays double",
    Kind.NO_HAND: "No hand in three tries",
    Kind.PEE: "A die left the bowl",
}


def coins(amount: int) -> str:
    return f"{amount:,}"


def signed(amount: int) -> str:
    return f"{'+' if amount > 0 else '−'}{coins(abs(amount))}" if amount else "±0"


def does(seat: Seat, verb: str) -> str:
    """ "You deal", but "Okiku deals"."""
    return f"{seat.name} {verb}{'' if seat.name == 'You' else 's'}"


def task(seat: Seat, rules: Chinchiro) -> str:
    aim = "as the dealer" if rules.point is None else f"to beat Point {rules.point}"
    attempt = TRIES - rules.tries_left + 1
    return f"{does(seat, 'throw')} {aim}" + (f" · try {attempt} of {TRIES}" if attempt > 1 else "")


def outcome(seat: Seat, hand: Hand) -> str:
    if hand.kind is Kind.PEE:
        return f"{does(seat, 'spill')} a die"
    return f"{does(seat, 'throw')} {'no hand' if hand.kind is Kind.NO_HAND else hand}"


def verdict(seat: Seat, stood: HandStood, point: int | None, gain: int, owed: int) -> str:
    """`point` is the dealer's, if there was one to beat; `owed` is what the bets came to."""
    hand, multiple = stood.hand, stood.multiple
    if multiple is None:
        return f"{does(seat, 'set')} {hand} to beat"
    if multiple == 0:
        return f"{seat.name} · {hand} ties Point {point}: no coins move"
    if hand.kind is not Kind.POINT:
        reason = REASONS[hand.kind]
    elif point is None:
        reason = f"A dealer’s {hand} {'wins' if multiple > 0 else 'loses'} outright"
    else:
        reason = f"{hand} {'beats' if multiple > 0 else 'loses to'} Point {point}"
    short = ", all there was" if abs(gain) < owed else ""
    return f"{seat.name} · {reason}: {signed(gain)}{short}"
