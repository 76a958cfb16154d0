"""The words at the head of the table: a headline about one player, and a line under it."""

from pygame import Rect

from game.content.wording import seat_name
from game.engine.animation import Clock
from game.engine.render.canvas import Canvas
from game.engine.render.fonts import SERIF
from game.engine.render.images import brush_stroke
from game.engine.render.text import TextStyle
from game.games.chinchiro.match import ChinchiroMatch
from game.games.chinchiro.rules.events import HandSettled, Knocked
from game.games.chinchiro.rules.hands import Hand
from game.games.chinchiro.view import commentary, last_round
from game.games.chinchiro.view.knock_input import FEEBLE
from game.i18n import _
from game.match.events import Ended, Event, Thrown
from game.storage.profile.profile import for_stars
from game.theme.caption import Caption
from game.theme.palette import INK, STRAW
from game.theme.text_styles import CREAM_LEAD, GOLD_LEAD
from game.theme.type_scale import TextSize

STROKE = Rect(400, 28, 1120, 150)
ROOM = STROKE.inflate(-140, -50)  # where its ink is solid
HEADLINE_PLACE, NEWS_PLACE = Rect(545, 56, 830, 54), Rect(545, 108, 830, 42)
HEADLINE, QUESTION = CREAM_LEAD, GOLD_LEAD
NEWS = TextStyle(TextSize.BODY, STRAW, SERIF)


class Header:
    """Keeps up the running commentary. `commentary.py` words its longer sentences.

    A new headline always brings its own second line, so that the two are about the same player.
    """

    def __init__(self, match: ChinchiroMatch, clock: Clock) -> None:
        self._match, self._rules = match, match.rules
        self.headline = Caption(clock, HEADLINE, HEADLINE_PLACE)
        self.news = Caption(clock, NEWS, NEWS_PLACE)
        self._advised: set[int] = set()  # the people who have been told what to throw for
        self._has_bet: set[int] = set()
        self._last_hand: Hand | None = None

    def begin_match(self) -> None:
        self._say("", _("The largest purse at the end wins"))

    def begin_deal_roll(self) -> None:
        again = len(self._rules.rolling) < len(self._match.seats)
        self.headline.say(
            _("Once more for the deal") if again else _("The highest die deals first")
        )

    def begin_round(self, dealer: int, last_dealer: int | None) -> None:
        seat = self._match.seats[dealer]
        if last_dealer is None:
            words = commentary.deals(seat, first_round=self._rules.round == 1)
            self._say(words, "" if self._has_a_goal else _("The largest purse at the end wins"))
        elif dealer == last_dealer:
            self._say(commentary.keeps_the_deal(seat))
        else:
            self._say(commentary.deal_passes(seat))

    def ask_for_bet(self, last_gain: int) -> None:
        """`last_gain` is the bettor's, in the round before."""
        seats, rules = self._match.seats, self._rules
        if rules.is_last_round:
            news = last_round.need_from_bet(rules)
        elif last_gain and rules.seat in self._has_bet:
            news = commentary.last_round(seats[rules.seat], last_gain)
        elif self._has_a_goal:
            news = _("Beat the dealer’s hand to win that much")
        else:
            news = _("Beat the dealer’s hand to win that much. The largest purse wins")
        self._has_bet.add(rules.seat)
        self._say(commentary.bets(seats[rules.seat], seats[rules.dealer]), news, QUESTION)

    def ask_for_secret_bets(self) -> None:
        dealer = seat_name(self._match.seats[self._rules.dealer])
        if self._rules.is_last_round:
            news = _("These are the last bets. The largest purse wins")
        else:
            news = _("Beat the dealer’s hand to win that much. The largest purse wins")
        self._say(_("Secret bets against {dealer}").format(dealer=dealer), news, QUESTION)

    def ask_for_throw(self, advice: str = "") -> None:
        """Under it goes what to throw for, the first time. Later, the `advice` or the odds."""
        rules = self._rules
        if rules.seat not in self._advised:
            self._advised.add(rules.seat)
            advice = commentary.first_advice(rules.house)
        words = commentary.throws(self._match.seats[rules.seat], rules)
        self._say(words, self._need() or advice or commentary.odds(rules), QUESTION)

    def ask_for_knock(self, hand: Hand, instructions: str) -> None:
        self._say(commentary.knock_question(self._rules, hand), instructions, QUESTION)

    def name_thrower(self) -> None:
        rules, seat = self._rules, self._match.seats[self._rules.seat]
        self._say(
            commentary.throws(seat, rules, self._last_hand), self._need() or commentary.odds(rules)
        )

    def refuse_throw(self) -> None:
        self._say(
            _("Too timid: that throw won’t count"),
            _("The house wants a harder throw. It costs no try"),
        )

    def name_hand(self, thrown: Thrown, hand: Hand) -> None:
        """Until the verdict is given."""
        words = commentary.threw(self._match.seats[thrown.seat], hand)
        self._say(words, commentary.reading(thrown.faces, hand))

    def report(self, event: Event) -> None:
        """For the events that speak for themselves."""
        match event:
            case Thrown(faces=faces, out=out):
                self._last_hand = self._rules.house.read(faces, out)
                self.news.say(commentary.reading(faces, self._last_hand))
            case Knocked(seat, strength):
                if strength < FEEBLE:
                    news = _("Too softly to turn them, most likely")
                else:
                    news = _("What they show now will count")
                self._say(commentary.knocks(self._match.seats[seat]), news)
            case Ended():
                self._say(_("The match is over"))

    def give_verdict(
        self, settled: HandSettled, to_beat: Hand | None, dealer: int, gain: int
    ) -> None:
        """`gain` is the thrower's, by this hand. The reading of its dice stays underneath."""
        seats = self._match.seats
        self.headline.say(
            commentary.verdict(
                settled, self._rules.house, to_beat, seats[settled.seat], seats[dealer], gain
            )
        )

    def draw(self, canvas: Canvas) -> None:
        canvas.put(canvas.sprite(brush_stroke, INK, *STROKE.size), STROKE.center)
        self.headline.draw(canvas)
        self.news.draw(canvas)

    @property
    def _has_a_goal(self) -> bool:
        """Then that wins the table, and not the largest purse."""
        return for_stars(self._match)

    def _need(self) -> str:
        rules = self._rules
        return last_round.need_from_throw(rules) if rules.is_last_round else ""

    def _say(self, headline: str, news: str = "", style: TextStyle = HEADLINE) -> None:
        self.headline.say(headline, style)
        self.news.say(news)
