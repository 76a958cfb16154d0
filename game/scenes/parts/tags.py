"""The wooden tags beside the bowl: the hand to beat, a person's Nerve, and the table's goal."""

from pygame import Rect

from game.match.match import Match
from game.match.nerve import Nerve
from game.match.stars import figures, meets
from game.rules.events import Dared
from game.rules.hands import Hand
from game.scenes.parts.terms import goal_words
from game.scenes.parts.words import coins, named
from game.ui.art.lettering import Style
from game.ui.art.pictures import drawing
from game.ui.audio import Audio
from game.ui.canvas import Canvas, Memo
from game.ui.motion import Clock, Tween, arch, ease_out, fade, linear
from game.ui.rooms import CREAM, DEN, GOLD, INK, STRAW
from game.ui.widgets import dice_row, paragraph, plaque

TALLY, NERVE = Rect(540, 812, 132, 154), Rect(1248, 812, 132, 154)
GOAL = Rect(96, 924, 424, 100)
GAIN_SECONDS = 1.2


def _line(tag: Rect, top: int) -> Rect:
    return Rect(tag.left + 10, tag.top + top, tag.width - 20, 44)


class Tally:
    def __init__(self, clock: Clock) -> None:
        self._hand: Hand | None = None
        self._shown = Tween(clock)

    def show(self, hand: Hand | None) -> None:
        self._hand = hand or self._hand
        self._shown.to(hand is not None, 0.25)

    def draw(self, canvas: Canvas) -> None:
        if self._hand and (shown := self._shown.value):
            with canvas.group((-30 * (1 - shown), 0), shown):
                plaque(canvas, DEN.plaque, TALLY)
                point = self._hand.point
                canvas.text(f"Beat {point}" if point else "Beat", Style(32, GOLD), _line(TALLY, 12))
                if point:
                    dice_row(canvas, DEN, [point], (TALLY.centerx - 36, TALLY.top + 98), 72)
                else:
                    canvas.text(named(self._hand), Style(34, CREAM), _line(TALLY, 72))


class NerveTag:
    """It shows one person's at a time: whoever threw last, or is about to."""

    def __init__(self, clock: Clock, audio: Audio) -> None:
        self._audio, self._memo = audio, Memo()
        self._score, self._shown, self._gained = Tween(clock), Tween(clock), Tween(clock, 1.0)
        self._multiplier, self._gain = 1, 0

    def turn_to(self, nerve: Nerve) -> None:
        self._score.to(nerve.score, 0)
        self._multiplier = nerve.multiplier
        self._shown.to(1, 0.25)

    def count(self, dared: Dared) -> None:
        if dared.multiplier > self._multiplier:
            self._audio.play("nerve_up")
        elif dared.points or self._multiplier > 1:
            self._audio.play("nerve" if dared.points else "nerve_lost")
        self._score.to(self._score.target + dared.points, 0.4, delay=0.1)
        self._multiplier, self._gain = dared.multiplier, dared.points
        self._gained.restart(GAIN_SECONDS, linear)

    def draw(self, canvas: Canvas) -> None:
        if not (shown := self._shown.value):
            return
        along, score = self._gained.value, round(self._score.value)
        with canvas.group((30 * (1 - shown), -8 * arch(along * 4)), shown):
            canvas.repeat(self._memo, (score, self._multiplier), lambda: self._draw(canvas, score))
        if along < 1 and self._gain:
            place = Rect(NERVE.left - 10, NERVE.top - 50, NERVE.width + 20, 50)
            with canvas.group((0, -30 * ease_out(along)), fade(along, 1, 0.1, 0.3)):
                canvas.text(f"+{self._gain}", Style(38, GOLD, outline=INK), place)

    def _draw(self, canvas: Canvas, score: int) -> None:
        plaque(canvas, DEN.plaque, NERVE)
        canvas.text("Nerve", Style(28, STRAW), _line(NERVE, 8))
        canvas.text(coins(score), Style(34, GOLD), _line(NERVE, 50))
        lit = self._multiplier > 1
        flame = canvas.sprite(drawing, "flame", 44)
        canvas.put(flame, (NERVE.left + 42, NERVE.top + 118), alpha=1 if lit else 0.35)
        place = Rect(NERVE.left + 66, NERVE.top + 98, 54, 44)
        canvas.text(f"×{self._multiplier}", Style(32, CREAM if lit else STRAW), place, "left")


class GoalTag:
    """What wins the table. Its star is lit whenever that holds."""

    def __init__(self, match: Match, clock: Clock) -> None:
        self._match, self._goal = match, match.level.stars[0]
        self._words, self._met = goal_words(self._goal), Tween(clock)

    def reckon(self) -> None:
        self._met.to(self._match.rules.round > 1 and meets(self._goal, figures(self._match)), 0.3)

    def draw(self, canvas: Canvas) -> None:
        plaque(canvas, DEN.plaque, GOAL)
        for star, alpha in (("star-empty", 1), ("star", self._met.value)):
            canvas.put(
                canvas.sprite(drawing, star, 52), (GOAL.left + 48, GOAL.centery), alpha=alpha
            )
        place = Rect(GOAL.left + 88, GOAL.top + 12, GOAL.width - 108, GOAL.height - 24)
        paragraph(canvas, self._words, Style(28, CREAM), place, middle=True)
