"""What the help says of Chinchirorin, in terms of the table's own rules."""

from game.games.chinchiro.rules.hands import Hand, HandKind
from game.games.chinchiro.rules.house_rules import HouseRules
from game.games.chinchiro.rules.nerve import HIGHEST_MULTIPLIER
from game.games.chinchiro.view.commentary import hand_name
from game.games.chinchiro.view.stakes import StakeSentence
from game.games.view_api import HelpPage, HelpRow
from game.i18n import N_, _, ngettext, sentences

WINS = StakeSentence(
    N_("Wins the bet."), N_("Wins double."), N_("Wins triple."), N_("Wins {times}× the bet.")
)
LOSES = StakeSentence(
    N_("Loses the bet."), N_("Loses double."), N_("Loses triple."), N_("Loses {times}× the bet.")
)


def nerve_page() -> HelpPage:
    lines = (
        _(
            "In Chinchirorin, Nerve is your score for bold throwing. "
            "It never changes the coins or the odds."
        ),
        _("Each table keeps a top ten, and many of the tour’s stars ask for it."),
    )
    nerve = _("A throw that stays in earns more the harder it is, and the higher it rides.")
    streak = _("Each throw near the gauge’s mark adds to a multiplier, up to ×{most}.")
    pee = _("A die leaves the bowl: no Nerve, and the streak ends. A tame throw costs one step.")
    knock = _("At some tables: press and hold once your dice rest, and let go in the green.")
    rows = (
        ("flame", _("Nerve"), nerve),
        ("bolt", _("Streak"), streak.format(most=HIGHEST_MULTIPLIER)),
        ("pee", _("Pee"), pee),
        ("fist", _("Knock"), knock),
    )
    return HelpPage(_("Nerve"), lines, rows)


def rules_page(house: HouseRules) -> HelpPage:
    lines = (
        sentences(_("Everyone bets against the dealer, who throws first."), _tries(house)),
        _challenge(house),
        sentences(_deal(house), _("The largest purse at the end wins.")),
    )
    summary = _("Bet, and throw a higher hand than the dealer. With a pair, the odd die counts.")
    return HelpPage(_("Chinchirorin"), lines, _hands(house), summary=summary)


def _tries(house: HouseRules) -> str:
    if not house.tries:
        return _("Throw until a hand comes.")
    return ngettext(
        "You have {tries} try to make a hand.",
        "You have {tries} tries to make a hand.",
        house.tries,
    ).format(tries=house.tries)


def _challenge(house: HouseRules) -> str:
    if house.all_ranked:
        return _(
            "Then each player throws against that hand. A higher one, in this order, beats it."
        )
    return _("A dealer’s Point 2 to 5 is there to be beaten. Any other hand settles all bets.")


def _deal(house: HouseRules) -> str:
    if house.deal_rotates:
        return _("The deal passes after every round.")
    if house.all_ranked:
        return _("The dealer keeps the deal.")
    return _("When the dealer loses outright, the deal passes.")


def _hands(house: HouseRules) -> tuple[HelpRow, ...]:
    """A row for each hand, the best first."""
    hands: list[tuple[HandKind, tuple[int, ...] | str]] = [
        (HandKind.STORM, (3, 3, 3)),
        (HandKind.FOUR_FIVE_SIX, (4, 5, 6)),
        (HandKind.POINT, (2, 2, 5)),
        (HandKind.NO_HAND, (1, 3, 6)),
        (HandKind.PEE, "pee"),
        (HandKind.ONE_TWO_THREE, (1, 2, 3)),
    ]
    if house.ones_pays:
        hands.insert(0, (HandKind.ONES, (1, 1, 1)))
    hands.sort(key=lambda hand: -house.pays(Hand(hand[0])))
    return tuple((picture, _name(kind), _meaning(house, kind)) for kind, picture in hands)


def _name(kind: HandKind) -> str:
    return _("Point") if kind is HandKind.POINT else hand_name(Hand(kind))


def _meaning(house: HouseRules, kind: HandKind) -> str:
    match kind:
        case HandKind.STORM:
            return sentences(_("Three alike."), _payout(house, kind))
        case HandKind.POINT:
            return sentences(_("A pair: the odd die is the Point."), _points_rank(house))
        case HandKind.NO_HAND:
            return _another_try(house)
        case HandKind.PEE:
            return sentences(_("A die leaves the bowl."), _cost_of_a_pee(house))
    return _payout(house, kind)


def _payout(house: HouseRules, kind: HandKind) -> str:
    pays = house.pays(Hand(kind))
    return (WINS if pays > 0 else LOSES).words(pays)


def _points_rank(house: HouseRules) -> str:
    if house.all_ranked:
        return _("Higher is better.")
    return _("A dealer’s 6 wins, and a dealer’s 1 loses.")


def _another_try(house: HouseRules) -> str:
    if house.tries is None:
        return _("Throw again.")
    if house.all_ranked:
        return _("Throw again. On the last try, it ranks below every Point.")
    return _("Throw again. On the last try, it loses the bet.")


def _cost_of_a_pee(house: HouseRules) -> str:
    if house.pee_uses_a_try:
        return _another_try(house)
    return _("It ranks as no hand.") if house.all_ranked else _("Loses the bet at once.")
