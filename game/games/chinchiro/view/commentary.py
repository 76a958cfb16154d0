"""Chinchirorin in sentences: what is needed, what happened, and why the coins moved."""

from collections.abc import Iterator, Sequence

from game.content.characters import Occasion
from game.content.wording import seat_name
from game.games.chinchiro.rules.events import HandSettled
from game.games.chinchiro.rules.hands import Hand, HandKind
from game.games.chinchiro.rules.house_rules import HouseRules
from game.games.chinchiro.rules.odds import challenge_odds, dealer_odds
from game.games.chinchiro.rules.state import ChinchiroState
from game.games.chinchiro.view.stakes import StakeSentence, hand_pays
from game.i18n import N_, _, number, percent
from game.match.events import Event
from game.match.seats import Seat

HAND_NAMES = {
    HandKind.ONES: N_("1-1-1"),
    HandKind.STORM: N_("Storm"),
    HandKind.FOUR_FIVE_SIX: N_("456"),
    HandKind.POINT: N_("Point {point}"),
    HandKind.ONE_TWO_THREE: N_("123"),
    HandKind.NO_HAND: N_("No hand"),
    HandKind.PEE: N_("Pee"),
}
READINGS = {
    HandKind.ONES: N_("Three ones: this house has a rule for that"),
    HandKind.STORM: N_("Three alike"),
    HandKind.FOUR_FIVE_SIX: N_("The high run"),
    HandKind.POINT: N_("A pair of {pair}s, so the {point} is the Point"),
    HandKind.ONE_TWO_THREE: N_("The low run"),
    HandKind.NO_HAND: N_("These three make no hand"),
    HandKind.PEE: N_("A die left the bowl: that is a Pee"),
}
WOULD_LOSE = StakeSentence(
    N_("{hand}: that would lose. Knock?"),
    N_("{hand}: that would lose double. Knock?"),
    N_("{hand}: that would lose triple. Knock?"),
    N_("{hand}: that would lose {times}× the bet. Knock?"),
)


def hand_name(hand: Hand) -> str:
    """As it stands alone, or as the subject of a sentence."""
    return _(HAND_NAMES[hand.kind]).format(point=hand.point)


def is_no_hand(hand: Hand) -> bool:
    """A Pee is none either. Where every hand is ranked, a dealer can be left with one."""
    return hand.kind in (HandKind.NO_HAND, HandKind.PEE)


# The deal


def deals(dealer: Seat, first_round: bool) -> str:
    if first_round:
        message = _("You deal first") if dealer.is_you else _("{name} deals first")
    else:
        message = _("You deal") if dealer.is_you else _("{name} deals")
    return message.format(name=seat_name(dealer))


def keeps_the_deal(dealer: Seat) -> str:
    message = _("You keep the deal") if dealer.is_you else _("{name} keeps the deal")
    return message.format(name=seat_name(dealer))


def deal_passes(dealer: Seat) -> str:
    message = _("The deal passes to you") if dealer.is_you else _("The deal passes to {name}")
    return message.format(name=seat_name(dealer))


# A move


def bets(seat: Seat, dealer: Seat) -> str:
    if seat.is_you:
        message = _("You bet against {dealer}")
    elif dealer.is_you:
        message = _("{name} bets against you")
    else:
        message = _("{name} bets against {dealer}")
    return message.format(name=seat_name(seat), dealer=seat_name(dealer))


def throws(seat: Seat, rules: ChinchiroState, last: Hand | None = None) -> str:
    """What the throw is for and, after the first, which try it is and what the `last` made."""
    if rules.tried and last:
        message = _("{hand}: you throw again") if seat.is_you else _("{hand}: {name} throws again")
        aim = message.format(name=seat_name(seat), hand=hand_name(last))
    elif rules.to_beat and is_no_hand(rules.to_beat):
        message = _("You throw") if seat.is_you else _("{name} throws")
        aim = message.format(name=seat_name(seat))
    elif rules.to_beat:
        message = (
            _("You throw to beat {hand}") if seat.is_you else _("{name} throws to beat {hand}")
        )
        aim = message.format(name=seat_name(seat), hand=hand_name(rules.to_beat))
    else:
        message = _("You throw as the dealer") if seat.is_you else _("{name} throws as the dealer")
        aim = message.format(name=seat_name(seat))
    if not rules.tried:
        return aim
    count = _("try {number} of {tries}") if rules.house.tries else _("try {number}")
    return f"{aim} · {count.format(number=rules.tried + 1, tries=rules.house.tries)}"


def threw(seat: Seat, hand: Hand) -> str:
    message = _("You threw a {hand}") if seat.is_you else _("{name} threw a {hand}")
    return message.format(name=seat_name(seat), hand=hand_name(hand))


def odds(rules: ChinchiroState) -> str:
    if rules.to_beat:
        wins, draws = map(float, challenge_odds(rules.house, rules.to_beat, rules.tries_left))
        if is_no_hand(rules.to_beat):
            message = _("Any Point will do: wins {wins}, draws {draws}")
        else:
            message = _("Needs better than {hand}: wins {wins}, draws {draws}")
        return message.format(
            hand=hand_name(rules.to_beat), wins=percent(wins), draws=percent(draws)
        )
    if rules.house.all_ranked:
        return _("Whatever the dealer throws is there to be beaten")
    wins, loses = map(float, dealer_odds(rules.house, rules.tries_left))
    return _("The dealer wins outright {wins}, loses outright {loses}").format(
        wins=percent(wins), loses=percent(loses)
    )


def reading(faces: Sequence[int], hand: Hand) -> str:
    """Why the dice make the hand that they do."""
    return _(READINGS[hand.kind]).format(pair=sorted(faces)[1], point=hand.point)


def first_advice(house: HouseRules) -> str:
    """For a person's first throw, before the gauge warns of a Pee."""
    if house.pee_uses_a_try:
        return _("Throw a pair for a Point. A die out of the bowl is a Pee, and costs a try")
    return _("Throw a pair for a Point. A die out of the bowl is a Pee, and loses")


def knock_question(rules: ChinchiroState, hand: Hand) -> str:
    """What dice that don't win would do if they stood."""
    if prospect := rules.prospect(hand):
        return WOULD_LOSE.words(prospect, hand=hand_name(hand))
    if rules.to_beat:
        return _("{hand}: that would tie. Knock?").format(hand=hand_name(hand))
    return _("{hand}: that would be the hand to beat. Knock?").format(hand=hand_name(hand))


def knocks(seat: Seat) -> str:
    message = _("You knock!") if seat.is_you else _("{name} knocks!")
    return message.format(name=seat_name(seat))


# What came of it


def verdict(
    settled: HandSettled,
    house: HouseRules,
    to_beat: Hand | None,
    thrower: Seat,
    dealer: Seat,
    gain: int,
) -> str:
    """What a hand did, and who paid for it. `gain` is the thrower's."""
    hand, multiple = settled.hand, settled.multiple
    if multiple is None:
        return _sets_the_hand_to_beat(thrower, hand, house)
    if multiple == 0 and is_no_hand(hand):
        return _("Neither has a hand: no coins move")
    if multiple == 0:
        return _("{hand} ties {other}: no coins move").format(
            hand=hand_name(hand), other=hand_name(to_beat or hand)
        )
    reason, coins = _reason(house, hand, multiple, to_beat), number(abs(gain))
    if to_beat is None:
        return _dealer_settles(reason, thrower, coins, wins=multiple > 0)
    if not gain:
        return _("{reason}, but the dealer’s purse is empty").format(reason=reason)
    payer, payee = (dealer, thrower) if multiple > 0 else (thrower, dealer)
    return _pays(reason, payer, payee, coins)


def last_round(seat: Seat, gain: int) -> str:
    """What the round before came to, for a seat that won or lost by it."""
    if gain > 0:
        you, named = _("You won {coins} last round"), _("{name} won {coins} last round")
    else:
        you, named = _("You lost {coins} last round"), _("{name} lost {coins} last round")
    return (you if seat.is_you else named).format(name=seat_name(seat), coins=number(abs(gain)))


def occasions(event: Event, seats: int) -> Iterator[tuple[int, Occasion]]:
    """Who has something to say about an event."""
    match event:
        case HandSettled(seat, hand) if hand.kind is HandKind.PEE:
            yield seat, "pee"
            yield from ((other, "jeer") for other in range(seats) if other != seat)
        case HandSettled(seat, multiple=int(multiple)) if multiple:
            yield seat, "great" if multiple > 1 else "win" if multiple > 0 else "loss"


def _sets_the_hand_to_beat(dealer: Seat, hand: Hand, house: HouseRules) -> str:
    if is_no_hand(hand):
        you = _("You have no hand, so any Point beats you")
        named = _("{name} has no hand, so any Point wins")
    elif house.pays(hand) < 0:
        you = _("You stand on {hand}, which is easy to beat")
        named = _("{name} stands on {hand}, which is easy to beat")
    else:
        you, named = _("You set {hand} to beat"), _("{name} sets {hand} to beat")
    message = you if dealer.is_you else named
    return message.format(name=seat_name(dealer), hand=hand_name(hand))


def _reason(house: HouseRules, hand: Hand, multiple: int, to_beat: Hand | None) -> str:
    """Why coins move, as a sentence of its own. It names the hand that sets the stake."""
    name = hand_name(hand)
    if hand.point and not to_beat:
        message = _("{hand} wins outright") if multiple > 0 else _("{hand} loses outright")
        return message.format(hand=name)
    if to_beat and hand.point and to_beat.point:
        message = _("{hand} beats {other}") if multiple > 0 else _("{hand} loses to {other}")
        return message.format(hand=name, other=hand_name(to_beat))
    if to_beat and multiple != house.pays(hand):
        if is_no_hand(to_beat):
            return _("The dealer has no hand")
        return hand_pays(_("The dealer’s {hand}").format(hand=hand_name(to_beat)), -multiple)
    if is_no_hand(hand):
        return _("Out of the bowl") if hand.kind is HandKind.PEE else _("Out of tries")
    return hand_pays(name, multiple)


def _dealer_settles(reason: str, dealer: Seat, coins: str, wins: bool) -> str:
    if wins:
        you, named = _("{reason}: you take {coins}"), _("{reason}: {name} takes {coins}")
    else:
        you, named = _("{reason}: you pay {coins}"), _("{reason}: {name} pays {coins}")
    message = you if dealer.is_you else named
    return message.format(reason=reason, name=seat_name(dealer), coins=coins)


def _pays(reason: str, payer: Seat, payee: Seat, coins: str) -> str:
    if payer.is_you:
        message = _("{reason}: you pay {coins} to {payee}")
    elif payee.is_you:
        message = _("{reason}: {payer} pays {coins} to you")
    else:
        message = _("{reason}: {payer} pays {coins} to {payee}")
    return message.format(
        reason=reason, payer=seat_name(payer), payee=seat_name(payee), coins=coins
    )
