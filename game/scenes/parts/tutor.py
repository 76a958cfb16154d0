"""The first table's lessons: a slip of paper that explains whatever is happening just now."""

import math
from collections import Counter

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
LEAST_SECONDS, MOST_SECONDS = 3.5, 8.0
TIMES_TAUGHT = 3

Lesson = tuple[str, str]
THROW = (
    "The throw",
    "You deal, so you throw first. Send the dice toward the bowl, but not too hard.",
)
AGAIN = "No hand", "A hand needs a pair, three alike, or a run of 456 or 123. Throw again."
BET = "The bet", "Your rival deals now. Bet against the dealer: a higher hand wins you that much."
CHALLENGE = "Beat the dealer", "You need a higher Point than the one on the tag. A tie is a draw."
NERVE = (
    "Nerve",
    "Your score for daring. The nearer a throw is to the gauge’s mark, the more it earns.",
)
POINT = "A Point", "With a pair, the odd die is your Point. The higher Point wins the bet."
OUTRIGHT = "Outright", "A dealer’s Point 6 wins at once, and a dealer’s Point 1 loses at once."
PEE = "A Pee", "A die has left the bowl. Past the mark on the gauge, that can happen."
PROMPTS = THROW, AGAIN, BET, CHALLENGE, NERVE


class Tutor:
    def __init__(self, rules: Chinchiro, clock: Clock) -> None:
        self._rules, self._clock = rules, clock
        self._lesson: Lesson | None = None
        self._next: Lesson | None = None
        self._taught: Counter[Lesson] = Counter()
        self._since = -math.inf
        self._slip, self._words = Tween(clock), Tween(clock)

    def before_move(self) -> None:
        rules = self._rules
        if rules.phase is Phase.BET:
            self._prompt(BET)
        elif rules.tried:
            self._prompt(AGAIN)
        else:
            self._prompt(CHALLENGE if rules.to_beat else THROW if rules.round == 1 else NERVE)

    def after_move(self) -> None:
        """Advice on a move is no use once the move is made."""
        self._next = None
        if self._lesson in PROMPTS:
            self._since = -math.inf

    def after_hand(self, hand: Hand, dealers: bool) -> None:
        if hand.kind is Kind.POINT:
            self._teach(OUTRIGHT if dealers and self._rules.house.dealer_wins(hand) else POINT)
        elif hand.kind is Kind.PEE:
            self._teach(PEE)
        elif hand.kind is not Kind.NO_HAND:
            self._teach((str(hand), f"A rare hand. It {worth(self._rules.house, hand)}."))

    def update(self) -> None:
        age = self._clock.now - self._since
        if self._next and age > LEAST_SECONDS:
            self._teach(self._next)
        elif age > MOST_SECONDS and (self._lesson not in PROMPTS or age == math.inf):
            self._slip.to(0, 0.5)

    def draw(self, canvas: Canvas) -> None:
        if self._lesson and self._slip.value:
            with canvas.group(alpha=self._slip.value):
                canvas.put(canvas.sprite(panel, DEN.sheet, *SLIP.size), SLIP.center)
                with canvas.group(alpha=self._words.value):
                    _write(canvas, *self._lesson)

    def _prompt(self, lesson: Lesson) -> None:
        """It waits only until the lesson on the last hand can have been read."""
        self._next = lesson if self._taught[lesson] < TIMES_TAUGHT else None

    def _teach(self, lesson: Lesson) -> None:
        if self._taught[lesson] < TIMES_TAUGHT:
            self._lesson, self._next, self._since = lesson, None, self._clock.now
            self._taught[lesson] += 1
            self._words.restart(0.3)
            self._slip.to(1, 0.3)


def _write(canvas: Canvas, heading: str, words: str) -> None:
    line = Rect(SLIP.left + 46, SLIP.top + 38, SLIP.width - 92, 60)
    canvas.text(heading, Style(42, DEN.accent, DEN.display), line, "left")
    paragraph(
        canvas, words, Style(29, INK, SERIF), Rect(line.left, line.bottom + 6, line.width, 190)
    )
