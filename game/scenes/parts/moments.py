"""The announcement of each hand: its words, its colour, its sound and its flourish."""

from dataclasses import dataclass

from pygame import Rect

from game.rules.boxes import Box
from game.rules.hands import Hand, Kind
from game.scenes.parts.effects import Effects, Spray
from game.ui.art.lettering import BLACKLETTER, BRUSH, Style
from game.ui.art.pictures import brush_stroke
from game.ui.art.trim import ribbon
from game.ui.audio import Audio, Cue
from game.ui.canvas import Canvas
from game.ui.motion import Clock, clamp, ease, ease_out, overshoot
from game.ui.rooms import CREAM, GOLD, GREEN, INDIGO, INK, STRAW, VERMILION
from game.ui.stage import Colour, Point

WIPE_SECONDS, LEAVE_SECONDS = 0.16, 0.18
TEXT_WIDTH = 800


@dataclass(frozen=True)
class Moment:
    words: str
    cue: Cue
    ground: Colour
    ink: Colour = CREAM
    japanese: str = ""
    size: int = 104
    seconds: float = 1.3
    shake: float = 0
    spray: Spray | None = None


SPARKS = Spray(("spark", "spark", "bolt"), 26, 66, 900, 0, life=1.0, spins=False)
PETALS = Spray(("petal",), 30, 40, 620, 150)
LEAVES = Spray(("leaf",), 12, 46, 90, 240)
DROPS = Spray(("drop",), 14, 34, 720, 700, life=0.9, spins=False)
CONFETTI = Spray(("confetti-gold", "confetti-cream", "confetti-red"), 36, 30, 900, 330)
GLINTS = Spray(("spark",), 10, 44, 380, 0, life=0.9, spins=False)

HANDS = {
    Kind.STORM: Moment("Storm", "storm", INDIGO, GOLD, "嵐", size=128, shake=16, spray=SPARKS),
    Kind.FOUR_FIVE_SIX: Moment(
        "456", "four_five_six", VERMILION, CREAM, "四五六", size=116, shake=7, spray=PETALS
    ),
    Kind.ONE_TWO_THREE: Moment(
        "123", "one_two_three", (52, 34, 66), CREAM, "一二三", shake=5, spray=LEAVES
    ),
    Kind.PEE: Moment("Pee!", "pee", (236, 192, 62), INK, "ションベン", size=92, spray=DROPS),
    Kind.NO_HAND: Moment(
        "No hand", "no_hand", (66, 62, 60), STRAW, "目なし", size=50, seconds=0.75
    ),
}
BOXES = {
    Box.HINDENBURG: Moment(
        "Hindenburg!", "hindenburg", VERMILION, GOLD, size=108, shake=12, spray=CONFETTI
    ),
    Box.BIG_STRAIGHT: Moment("Big Straight", "straight", INDIGO, size=84, spray=GLINTS),
    Box.LITTLE_STRAIGHT: Moment("Little Straight", "straight", (40, 78, 110), size=72),
    Box.FULL_HOUSE: Moment("Full House", "full_house", GREEN, size=78, spray=GLINTS),
}


def hand_moment(hand: Hand) -> Moment:
    if hand.kind is Kind.POINT:
        japanese = f"{'一二三四五六'[hand.point - 1]}の目"
        return Moment(str(hand), "point", (24, 22, 30), CREAM, japanese, size=72, seconds=1.15)
    return HANDS[hand.kind]


class Banner:
    """One announcement at a time: a brush stroke in the den, a ribbon in the hall."""

    def __init__(self, clock: Clock, effects: Effects, audio: Audio) -> None:
        self._clock, self._effects, self._audio = clock, effects, audio
        self._moment: Moment | None = None
        self._at: Point = (0, 0)
        self._began = 0.0

    @property
    def showing(self) -> Moment | None:
        moment = self._moment
        return moment if moment and self._clock.now - self._began < moment.seconds else None

    def announce(self, moment: Moment, at: Point) -> None:
        self._moment, self._at, self._began = moment, at, self._clock.now
        self._audio.play(moment.cue)
        if moment.shake:
            self._effects.shake(moment.shake)
        if moment.spray:
            self._effects.spray(moment.spray, Rect(at[0] - 420, at[1] - 70, 840, 40))

    def draw(self, canvas: Canvas) -> None:
        if not (moment := self.showing):
            return
        age = self._clock.now - self._began
        leaving = ease(1 - (moment.seconds - age) / LEAVE_SECONDS)
        with canvas.group((40 * leaving, 0), 1 - leaving):
            (self._stroke if moment.japanese else self._ribbon)(canvas, moment, age)

    def _stroke(self, canvas: Canvas, moment: Moment, age: float) -> None:
        (x, y), size = self._at, moment.size
        # A Latin letter is a little over half as wide as a Japanese one.
        english, japanese = size * 0.6 * len(moment.words), size * len(moment.japanese)
        words = english + size * 0.4 + japanese
        stroke = canvas.sprite(brush_stroke, moment.ground, int(words + size * 4.2), size * 2)
        drawn = int(stroke.width * ease_out(age / WIPE_SECONDS))
        part = stroke if drawn == stroke.width else stroke.subsurface(0, 0, drawn, stroke.height)
        canvas.put(part, (x - stroke.width / canvas.scale / 2, y), (0, 0.5))
        style = Style(size, moment.ink, BRUSH)
        for text, left, width, delay in (
            (moment.japanese, x - words / 2, japanese, 0.03),
            (moment.words, x + words / 2 - english, english, 0.09),
        ):
            landed = ease_out((age - delay) / 0.2)
            with canvas.group((0, -size * 0.35 * (1 - landed)), landed):
                canvas.text(text, style, Rect(left - 8, y - size * 0.7, width + 16, size * 1.4))

    def _ribbon(self, canvas: Canvas, moment: Moment, age: float) -> None:
        (x, y), size = self._at, moment.size
        width = int(size * (0.42 * len(moment.words) + 3.4))
        with canvas.group((0, 50 * (1 - overshoot(age / 0.3))), clamp(age / 0.1)):
            canvas.put(
                canvas.sprite(ribbon, moment.ground, width, int(size * 1.7)), (x, y + size * 0.14)
            )
            place = Rect(x - TEXT_WIDTH / 2, y - size * 0.7, TEXT_WIDTH, size * 1.4)
            canvas.text(moment.words, Style(size, moment.ink, BLACKLETTER), place)
