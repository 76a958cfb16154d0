"""Chinchirorin in sentences: what is needed, what happened, and why the coins moved."""

from collections.abc import Sequence

from game.match.seats import YOU, Seat
from game.rules.chinchiro import Chinchiro
from game.rules.events import HandStood
from game.rules.hands import TRIES, Hand, Kind
from game.rules.odds import challenge_odds, dealer_odds

REASONS = {
    Kind.STORM: "Storm wins triple",
    Kind.FOUR_FIVE_SIX: "456 wins double",
    Kind.ONE_TWO_THREE: "123 pays double",
    Kind.NO_HAND: "Three misses",
    Kind.PEE: "Pee loses",
}
READINGS = {
    Kind.STORM: "Three alike: the best hand there is",
    Kind.FOUR_FIVE_SIX: "The high run",
    Kind.ONE_TWO_THREE: "The low run: the worst hand there is",
    Kind.NO_HAND: "No pair and no run",
    Kind.PEE: "All three dice must stay in the bowl",
}


def coins(amount: int) -> str:
    return f"{amount:,}"


def called(seat: Seat) -> str:
    return seat.name.lower() if seat.name == YOU else seat.name


def does(seat: Seat, verb: str) -> str:
    """ "You deal", but "Okiku deals"."""
    return f"{seat.name} {verb}{'' if seat.name == YOU else 's'}"


def task(seat: Seat, rules: Chinchiro) -> str:
    aim = "as the dealer" if rules.point is None else f"to beat Point {rules.point}"
    attempt = TRIES - rules.tries_left + 1
    return f"{does(seat, 'throw')} {aim}" + (f" · try {attempt} of {TRIES}" if attempt > 1 else "")


def odds(rules: Chinchiro) -> str:
    if rules.point is None:
        wins, loses = map(float, dealer_odds(rules.tries_left))
        return f"The dealer wins outright {wins:.0%}, loses outright {loses:.0%}"
    wins, draws = map(float, challenge_odds(rules.point, rules.tries_left))
    return f"Needs better than Point {rules.point}: wins {wins:.0%}, draws {draws:.0%}"


def reading(faces: Sequence[int], hand: Hand) -> str:
    """Why the dice make the hand that they do."""
    if hand.kind is Kind.POINT:
        return f"A pair of {sorted(faces)[1]}s, so the {hand.point} is the point"
    return READINGS[hand.kind]


def verdict(stood: HandStood, point: int | None, thrower: Seat, dealer: Seat, gain: int) -> str:
    """`point` is the dealer's, if there was one to beat."""
    hand, multiple = stood.hand, stood.multiple
    if multiple is None:
        return f"{does(thrower, 'set')} {hand} to beat"
    if multiple == 0:
        return f"{hand} ties Point {point}: no coins move"
    if hand.kind is not Kind.POINT:
        reason = REASONS[hand.kind]
    elif point is None:
        reason = f"{hand} {'wins' if multiple > 0 else 'loses'} outright"
    else:
        reason = f"{hand} {'beats' if multiple > 0 else 'loses to'} Point {point}"
    if point is None:
        return f"{reason}: {does(thrower, 'take' if multiple > 0 else 'pay')} {coins(abs(gain))}"
    payer, payee = (dealer, thrower) if multiple > 0 else (thrower, dealer)
    if not gain:
        return f"{reason}, but the dealer’s purse is empty"
    return f"{reason}: {does(payer, 'pay')} {called(payee)} {coins(abs(gain))}"
