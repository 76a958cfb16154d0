"""The den's show: what a close shot says, and how each hand is greeted."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from itertools import dropwhile, takewhile
from random import Random

from game.engine.animation import arch
from game.engine.render.canvas import Canvas
from game.engine.render.fonts import BOLD
from game.engine.render.viewport import Point, pan
from game.engine.scene import Lighting
from game.games.chinchiro.judge import ChinchiroJudge, at_stake, purses_after
from game.games.chinchiro.match import ChinchiroMatch
from game.games.chinchiro.rules.events import HandSettled, RoundBegan, ThrowTooSoft
from game.games.chinchiro.rules.hands import Hand, HandKind
from game.games.chinchiro.rules.odds import throw_odds
from game.games.chinchiro.view.announcements import hand_announcement, settled_point
from game.games.chinchiro.view.coins import COIN_SIDE, COIN_TURNS, flying_coin
from game.games.chinchiro.view.commentary import hand_name, is_no_hand
from game.games.chinchiro.view.pace import BRISK, pace_at
from game.games.chinchiro.view.presenter import RoundPresenter
from game.i18n import _, number, signed
from game.match.events import Event, Thrown
from game.match.moments import BIG, HUGE, Outcome
from game.table.hud.banner import Announcement
from game.table.people.acts import Act
from game.table.people.figure import Figure
from game.table.shots import flourishes
from game.table.shots.celebration import Celebration, Flourish
from game.table.shots.count_up import count_up
from game.table.shots.drama import Drama
from game.table.shots.last_round import LastRoundLook
from game.table.shots.panel import ShotCaption
from game.table.shots.shot import Shot
from game.table.shots.storm import lightning, rain
from game.table.view import TableView
from game.theme.palette import CREAM, GOLD, VERMILION
from game.theme.portrait import Mood

EMBERS = Lighting((255, 226, 198), (176, 74, 78))
THUNDERCLOUD, LIGHTNING = (
    Lighting((70, 84, 150), (34, 40, 92)),
    Lighting((190, 212, 255), (120, 140, 220)),
)
SUNRISE, OVERCAST = (
    Lighting((255, 244, 214), (170, 104, 50)),
    Lighting((150, 140, 180), (88, 82, 120)),
)
STORM_SIZE = 136
CHARGED = (170, 210, 255)
FEWEST_POURED, MOST_POURED = 10, 44
POUR_FALL, POUR_BOUNCE, POUR_WIDTH, POUR_HOP = 0.4, 0.25, 90, 60  # seconds, and stage units
LAUGH_RISE = 40


class DenDrama(Drama):
    judge = ChinchiroJudge()

    def __init__(self, view: TableView, presenter: RoundPresenter, banner_at: Point) -> None:
        assert isinstance(view.match, ChinchiroMatch)
        self._rules, self._presenter = view.match.rules, presenter
        last = Announcement(_("Last round"), "last_round_den", VERMILION, CREAM, "最終局", size=84)
        super().__init__(view, banner_at, LastRoundLook(last, EMBERS, "lantern", "終"))

    def caption(self) -> ShotCaption:
        stake = _("{coins} at stake").format(coins=number(at_stake(self._rules)))
        return ShotCaption(self._call(), stake, self._need())

    def name_result(self, thrown: Thrown) -> None:
        self._presenter.name_hand(thrown)

    def throws_straight_again(self, happened: Sequence[Event]) -> bool:
        threw = any(isinstance(event, Thrown | ThrowTooSoft) for event in happened)
        return threw and not any(isinstance(event, HandSettled) for event in happened)

    def celebration(self, thrown: Thrown, outcome: Outcome) -> Celebration:
        house = self._rules.house
        hand = house.read(thrown.faces, thrown.out)
        verdict = self._verdict(thrown.seat, hand, outcome)
        plain = Celebration(hand_announcement(hand, house), _mood(outcome.gain), verdict)
        if hand.kind is HandKind.PEE:
            return self._pee(plain, thrown.seat)
        if hand.kind is HandKind.NO_HAND:
            snatched = self._rules.tried and pace_at(self.view, thrown.seat) is BRISK
            # There is no time for a banner before the next try, so the header tells of it.
            return replace(plain, announcement=None, cue="no_hand") if snatched else plain
        if hand.kind is HandKind.POINT:
            ring = partial(flourishes.ring_dice, faces=[hand.point])
            plain = replace(
                plain,
                announcement=settled_point(*_latest_hands(self.view.match.events)),
                marks=[ring],
            )
            if outcome.size < BIG or outcome.gain <= 0:
                return replace(plain, thrower=Act.NOD if outcome.gain >= 0 else None)
        if house.pays(hand) < 0:
            return _disaster(plain)
        if not self.is_lively:
            return replace(plain, seconds=0.6, thrower=Act.CHEER, others=Act.FLINCH)
        great = _storm(plain, outcome) if len(set(thrown.faces)) == 1 else _sunrise(plain)
        if outcome.gain <= 0:
            return great
        seconds = 1 + outcome.size
        payoff: list[Flourish] = [
            partial(
                self._pour,
                seat=thrown.seat,
                size=outcome.size,
                seconds=seconds - POUR_FALL - POUR_BOUNCE,
            ),
            partial(count_up, audio=self.view.audio, total=outcome.gain, seconds=seconds),
        ]
        return replace(great, payoff=payoff, payoff_seconds=seconds)

    def _call(self) -> str:
        rules, seat = self._rules, self._rules.seat
        futures = [purses_after(rules, hand) for hand in throw_odds(rules.house)]
        leads = {purses[seat] == max(purses) for purses in futures}
        if len(leads) > 1 and rules.round == rules.terms.rounds:
            ends_it = not rules.to_beat or seat == rules.players[-1]
            if ends_it:
                return _("For the match")
        if rules.purses[seat] > 0 and any(purses[seat] <= 0 for purses in futures):
            return _("For the whole purse")
        if len(leads) > 1:
            leads_alone = sum(purse >= rules.purses[seat] for purse in rules.purses) == 1
            return _("To keep the lead") if leads_alone else _("For the lead")
        return _("Against the dealer") if rules.to_beat else _("Against the table")

    def _need(self) -> str:
        rules, house = self._rules, self._rules.house
        if not rules.to_beat and house.all_ranked:
            return _("Sets the hand to beat")
        winners = [hand for hand in throw_odds(house) if rules.prospect(hand) > 0]
        if not winners:
            return _("Can only hope to tie")
        if rules.to_beat and any(map(is_no_hand, winners)):
            return _("Wins even with no hand")

        def beaten(hand: Hand) -> int:
            return sum(house.player_wins(hand, other) > 0 for other in winners)

        if not rules.to_beat:
            message = _("{hand} or better wins outright")
        elif rules.tries_left == 1:
            message = _("Last try: needs {hand} or better")
        else:
            message = _("Needs {hand} or better")
        return message.format(hand=hand_name(min(winners, key=beaten)))

    def _verdict(self, seat: int, hand: Hand, outcome: Outcome) -> ShotCaption:
        rules, gain = self._rules, outcome.gain
        if not gain:
            sets_it = rules.to_beat and seat == rules.dealer
            call = _("The hand to beat") if sets_it else _("No coins move")
            if sets_it and is_no_hand(hand):
                call = _("Any Point wins")
            stake = _("{coins} at stake").format(coins=number(sum(rules.bets.values())))
            return ShotCaption(call, hand_name(hand), stake if sets_it else self._purse(seat))
        standing = _("Takes the lead!") if outcome.takes_lead else self._purse(seat)
        return ShotCaption(hand_name(hand), signed(gain), standing)

    def _purse(self, seat: int) -> str:
        return _("{coins} in the purse").format(coins=number(self._rules.purses[seat]))

    def _pee(self, plain: Celebration, seat: int) -> Celebration:
        heads = [
            (figure.mouth[0], figure.mouth[1] - LAUGH_RISE)
            for index, figure in enumerate(self.view.avatars)
            if index != seat and isinstance(figure, Figure)
        ]
        return replace(
            plain,
            mood=Mood.DISMAYED,
            beat=0.25,
            seconds=0.7,
            flourishes=[partial(flourishes.puddle, seconds=1.5)],
            reactions=[partial(flourishes.laughter, heads=heads, seconds=1.4)],
            thrower=Act.SLUMP,
            others=Act.JEER,
        )

    def _pour(self, shot: Shot, seat: int, size: float, seconds: float) -> None:
        """Coins rain on the winner's purse, and bounce there."""
        rng, (x, y) = Random(), self.view.purse_at(seat)
        self.view.audio.play("coin_pour", size, pan((x, y)))
        count = round(FEWEST_POURED + (MOST_POURED - FEWEST_POURED) * size)
        for index in range(count):
            way = rng.uniform(-1, 1), rng.randrange(len(COIN_TURNS))

            def paint(canvas: Canvas, age: float, way: tuple[float, int] = way) -> None:
                side, turn = way
                fallen, bounced = min(1, age / POUR_FALL), max(0, (age - POUR_FALL) / POUR_BOUNCE)
                across = side * (POUR_WIDTH * (1 - fallen) + POUR_WIDTH * bounced + 20)
                up = (y + COIN_SIDE) * (1 - fallen * (1 + fallen) / 2) + POUR_HOP * arch(bounced)
                width = COIN_TURNS[int(turn + age * 26) % len(COIN_TURNS)]
                coin = canvas.sprite(flying_coin, width * 4 // 3, COIN_SIDE * 4 // 3)
                canvas.put(coin, (x + across, y - up), alpha=min(1, 4 * (1 - bounced)))

            leaves = seconds * index / count
            shot.over.add(paint, POUR_FALL + POUR_BOUNCE, leaves)


def _latest_hands(events: Sequence[Event]) -> tuple[HandSettled, Hand | None]:
    """The hand that was settled last, and the dealer's if it was thrown against that."""
    earlier = dropwhile(lambda one: not isinstance(one, HandSettled), reversed(events))
    its_round = takewhile(lambda one: not isinstance(one, RoundBegan), earlier)
    latest, *others = (one for one in its_round if isinstance(one, HandSettled))
    return latest, others[-1].hand if others else None


def _mood(gain: int) -> Mood:
    return Mood.DELIGHTED if gain > 0 else Mood.DISMAYED if gain else Mood.CALM


def _storm(plain: Celebration, outcome: Outcome) -> Celebration:
    assert plain.announcement
    bare = replace(plain.announcement, size=STORM_SIZE, bare=True, face=BOLD)
    huge = outcome.size >= HUGE
    seconds = 1.3 if huge else 0.9
    return replace(
        plain,
        mood=Mood.DELIGHTED,
        announcement=replace(bare, seconds=seconds + 0.3),
        cue="thunder",
        beat=0.55 if huge else 0.3,
        seconds=seconds,
        lighting=THUNDERCLOUD,
        flash=LIGHTNING,
        flourishes=[
            partial(rain, seconds=seconds + 0.3),
            partial(flourishes.glow, colour=CHARGED, seconds=seconds + 0.3),
            partial(lightning, bolts=4 if huge else 2),
        ],
        thrower=Act.CHEER,
        others=Act.RECOIL,
    )


def _sunrise(plain: Celebration) -> Celebration:
    return replace(
        plain,
        mood=Mood.DELIGHTED,
        seconds=0.8,
        lighting=SUNRISE,
        flourishes=[
            partial(flourishes.starburst, colour=GOLD, seconds=1.0),
            partial(flourishes.shower, art=["petal"], count=26, side=54, seconds=1.4),
        ],
        thrower=Act.GLOAT,
        others=Act.FLINCH,
    )


def _disaster(plain: Celebration) -> Celebration:
    return replace(
        plain,
        mood=Mood.DISMAYED,
        seconds=0.6,
        lighting=OVERCAST,
        flourishes=[partial(flourishes.gloom, seconds=1.1)],
        thrower=Act.SLUMP,
        others=Act.GLOAT,
    )
