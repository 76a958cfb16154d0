"""The first table's lessons: a slip of paper that explains whatever is happening just now."""

from pygame import Rect

from game.rules.chinchiro import Chinchiro, Phase
from game.rules.hands import Hand, Kind
from game.scenes.parts.words import worth
from game.ui.art.lettering import Style
from game.ui.art.pictures import panel
from game.ui.art.typefaces import SERIF
from game.ui.canvas import Canvas
from game.ui.motion import Clock, Tween
from game.ui.rooms import DEN, INK
from game.ui.widgets import paragraph

SLIP = Rect(1396, 696, 440, 336)
MOST_SEATS = 3  # with more, there is a seat where the slip goes
LEAST_SECONDS = 4.0  # before a lesson gives way to one about a rival's move

Lesson = tuple[str, str]
THROW = "The throw", "Send the dice gently toward the bowl. You are the dealer, so you go first."
AGAIN = "No hand", "A hand needs a pair, three alike, or a run of 456 or 123. Throw again."
BET = "The bet", "Your rival deals now. Bet against the dealer: a higher hand wins you that much."
CHALLENGE = "Beat the dealer", "You need a higher Point than the one on the tag. A tie is a draw."
NERVE = "Nerve", "Harder throws earn more Nerve. Stay just under the mark on the gauge."
POINT = "A Point", "With a pair, the odd die is your Point. The higher Point wins the bet."
OUTRIGHT = "Outright", "A dealer’s Point 6 wins at once, and a dealer’s Point 1 loses at once."
PEE = "A Pee", "A die has left the bowl. Past the mark on the gauge, that can happen."


class Tutor:
    def __init__(self, rules: Chinchiro, clock: Clock) -> None:
        self._rules, self._clock = rules, clock
        self._lesson: Lesson | None = None
        self._since, self._shown = 0.0, Tween(clock)

    def before_move(self) -> None:
        rules = self._rules
        if rules.phase is Phase.BET:
            self._teach(BET)
        elif rules.tried:
            self._teach(self._lesson if self._lesson == PEE else AGAIN)
        else:
            self._teach(CHALLENGE if rules.to_beat else THROW if rules.round == 1 else NERVE)

    def after_hand(self, hand: Hand, dealers: bool, own: bool) -> None:
        if not own and self._clock.now < self._since + LEAST_SECONDS:
            return
        if hand.kind is Kind.POINT:
            outright = dealers and self._rules.house.dealer_wins(hand)
            self._teach(OUTRIGHT if outright else POINT)
        elif hand.kind is Kind.PEE:
            self._teach(PEE)
        elif hand.kind is not Kind.NO_HAND:
            self._teach((str(hand), f"A rare hand. It {worth(self._rules.house, hand)}."))

    def draw(self, canvas: Canvas) -> None:
        if self._lesson:
            canvas.put(canvas.sprite(panel, DEN.sheet, *SLIP.size), SLIP.center)
            line = Rect(SLIP.left + 46, SLIP.top + 38, SLIP.width - 92, 60)
            with canvas.group(alpha=self._shown.value):
                canvas.text(self._lesson[0], Style(42, DEN.accent, DEN.display), line, "left")
                body = Rect(line.left, line.bottom + 6, line.width, 190)
                paragraph(canvas, self._lesson[1], Style(29, INK, SERIF), body)

    def _teach(self, lesson: Lesson | None) -> None:
        if lesson != self._lesson:
            self._lesson, self._since = lesson, self._clock.now
            self._shown.restart(0.3)
