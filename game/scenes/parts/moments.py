"""The announcement of each hand: its words, its colour, its sound and its flourish."""

import math
from dataclasses import dataclass, replace

from pygame import Rect

from game.rules.boxes import Box
from game.rules.hands import Hand, Kind
from game.rules.house import CLASSIC, House
from game.scenes.parts.effects import Effects, Spray
from game.scenes.parts.words import worth
from game.ui.art.lettering import Style, measure
from game.ui.art.pictures import splash
from game.ui.art.trim import ribbon
from game.ui.art.typefaces import BLACKLETTER, BOLD, BRUSH
from game.ui.audio import Audio, Cue
from game.ui.canvas import Canvas
from game.ui.motion import Clock, clamp, ease, ease_out, overshoot
from game.ui.rooms import CREAM, DEN, GOLD, INDIGO, INK, STRAW, VERMILION, Room
from game.ui.stage import Colour, Point

WIPE_SECONDS, LEAVE_SECONDS = 0.16, 0.18
NOTE_SIZE, STROKE_WORDS = 36, 620
TEXT_WIDTH, JAPANESE_WIDTH, GAP = 800, 330, 34


@dataclass(frozen=True)
class Moment:
    words: str
    cue: Cue
    ground: Colour
    ink: Colour = CREAM
    japanese: str = ""
    note: str = ""
    size: int = 104
    seconds: float = 1.3
    shake: float = 0
    spray: Spray | None = None
    face: str | None = None  # instead of the room's own, which can't write every name


SPARKS = Spray(("spark", "spark", "bolt"), 22, 66, 900, 0, life=1.0, spins=False)
PETALS = Spray(("petal",), 26, 40, 700, 120)
LEAVES = Spray(("leaf",), 10, 46, 260, 200)
DROPS = Spray(("drop",), 12, 34, 640, 400, life=0.9, spins=False)
CONFETTI = Spray(("confetti-gold", "confetti-cream", "confetti-red"), 30, 30, 700, 260)
GLINTS = Spray(("spark",), 10, 44, 300, 0, life=0.9, spins=False)

HANDS = {
    Kind.STORM: Moment("Storm", "storm", INDIGO, GOLD, "嵐", size=100, shake=16, spray=SPARKS),
    Kind.FOUR_FIVE_SIX: Moment(
        "456", "four_five_six", GOLD, INK, "四五六", size=96, shake=7, spray=PETALS
    ),
    Kind.ONE_TWO_THREE: Moment(
        "123",
        "one_two_three",
        (104, 18, 20),
        CREAM,
        "一二三",
        size=90,
        spray=LEAVES,
    ),
    Kind.PEE: Moment(
        "Pee!", "pee", (150, 204, 226), INK, "ションベン", "out of the bowl", 90, spray=DROPS
    ),
    Kind.NO_HAND: Moment(
        "No hand", "no_hand", (58, 54, 52), STRAW, "目なし", size=48, seconds=0.75
    ),
}
TIMID = Moment("Too timid", "timid", (58, 54, 52), CREAM, "弱い", "throw again", 72)
BOXES = {
    Box.HINDENBURG: Moment(
        "Hindenburg!", "hindenburg", VERMILION, GOLD, size=100, shake=12, spray=CONFETTI
    ),
    Box.BIG_STRAIGHT: Moment("Big Straight", "straight", INDIGO, size=80, spray=GLINTS),
    Box.LITTLE_STRAIGHT: Moment("Little Straight", "straight", (40, 78, 110), size=72),
    Box.FULL_HOUSE: Moment("Full House", "full_house", (112, 30, 44), size=78, spray=GLINTS),
}


def hand_moment(hand: Hand, house: House = CLASSIC) -> Moment:
    if hand.kind is Kind.POINT:
        japanese = f"{'一二三四五六'[hand.point - 1]}の目"
        return Moment(str(hand), "point", (24, 22, 30), CREAM, japanese, size=72, seconds=1.15)
    if hand.kind in (Kind.PEE, Kind.NO_HAND):
        return HANDS[hand.kind]
    note = "" if house.all_ranked else worth(house, hand)
    if hand.kind is Kind.ONES:
        like = HANDS[Kind.STORM if house.pays(hand) > 0 else Kind.ONE_TWO_THREE]
        return replace(like, words=str(hand), japanese="ピンゾロ", note=note)
    return replace(HANDS[hand.kind], note=note)


def turn_moment(name: str, colour: Colour, room: Room) -> Moment:
    """It stays up until the person does something."""
    ink = INK if sum(colour) > 400 else (255, 255, 255)
    size = 96 if len(name) <= 8 else 70
    if room is DEN:
        return Moment(name, "your_turn", colour, ink, "番", "your turn", size, math.inf, face=BOLD)
    return Moment(
        f"{name}’s turn", "your_turn", colour, ink, size=size * 3 // 4, seconds=math.inf, face=BOLD
    )


class Banner:
    """One announcement at a time: a brush stroke in the den, a ribbon in the hall."""

    def __init__(self, clock: Clock, effects: Effects, audio: Audio, ring: Rect) -> None:
        """Particles burst outward from `ring`, which is round the dice."""
        self._ring = ring
        self._clock, self._effects, self._audio = clock, effects, audio
        self._moment: Moment | None = None
        self._at: Point = (0, 0)
        self._began = 0.0
        self.hushed = False

    @property
    def showing(self) -> Moment | None:
        moment = self._moment
        return moment if moment and self._clock.now - self._began < moment.seconds else None

    def announce(self, moment: Moment, at: Point) -> None:
        if self.hushed and moment.seconds < math.inf:
            return
        self._moment, self._at, self._began = moment, at, self._clock.now
        self._audio.play(moment.cue)
        if moment.shake:
            self._effects.shake(moment.shake)
        if moment.spray:
            self._effects.spray(moment.spray, self._ring)

    def end_call(self) -> None:
        if self._moment and self._moment.seconds == math.inf:
            shown_for = self._clock.now - self._began
            self._moment = replace(self._moment, seconds=shown_for + LEAVE_SECONDS)

    def draw(self, canvas: Canvas) -> None:
        if not (moment := self.showing):
            return
        age = self._clock.now - self._began
        leaving = ease(1 - (moment.seconds - age) / LEAVE_SECONDS)
        with canvas.group((40 * leaving, 0), 1 - leaving):
            (self._stroke if moment.japanese else self._ribbon)(canvas, moment, age)

    def _stroke(self, canvas: Canvas, moment: Moment, age: float) -> None:
        (x, y), size = self._at, moment.size
        glyph = min(
            int(size * (1.6 if moment.note else 1.05)), JAPANESE_WIDTH // len(moment.japanese)
        )
        japanese = glyph * len(moment.japanese)
        face = moment.face or BRUSH
        english = max(measure(moment.words, face, size), measure(moment.note, BOLD, NOTE_SIZE))
        english = min(english, STROKE_WORDS - japanese)
        left = x - (japanese + GAP + english) / 2 - size * 0.2
        width, height = (
            int(japanese + english + size * 3.9),
            int(size * (2.5 if moment.note else 2)),
        )
        stroke = canvas.sprite(splash, moment.ground, width, height)
        # Its ragged tail leads, as the brush's does.
        drawn = int(stroke.width * ease_out(age / WIPE_SECONDS))
        hidden = stroke.width - drawn
        part = stroke.subsurface(hidden, 0, drawn, stroke.height) if hidden else stroke
        canvas.put(part, (x - stroke.width / canvas.scale / 2, y), (0, 0.5))
        right, raised = left + japanese + GAP, y - 24 * bool(moment.note)
        for words, style, place, delay in (
            (
                moment.japanese,
                Style(glyph, moment.ink, BRUSH),
                _line(left, y, japanese, glyph),
                0.03,
            ),
            (
                moment.words,
                Style(size, moment.ink, face),
                _line(right, raised, english, size),
                0.08,
            ),
            (
                moment.note,
                Style(NOTE_SIZE, moment.ink),
                _line(right, y + 42, english, NOTE_SIZE),
                0.16,
            ),
        ):
            landed = ease_out((age - delay) / 0.2)
            with canvas.group((0, -style.size * 0.3 * (1 - landed)), landed):
                canvas.text(words, style, place)

    def _ribbon(self, canvas: Canvas, moment: Moment, age: float) -> None:
        (x, y), size = self._at, moment.size
        face = moment.face or BLACKLETTER
        width = min(TEXT_WIDTH, measure(moment.words, face, size)) + int(size * 3.4)
        with canvas.group((0, 50 * (1 - overshoot(age / 0.3))), clamp(age / 0.1)):
            canvas.put(
                canvas.sprite(ribbon, moment.ground, width, int(size * 1.7)), (x, y + size * 0.14)
            )
            place = Rect(x - TEXT_WIDTH / 2, y - size * 0.7, TEXT_WIDTH, size * 1.4)
            canvas.text(moment.words, Style(size, moment.ink, face), place)


def _line(left: float, middle: float, width: float, size: int) -> Rect:
    return Rect(left - 8, middle - size * 0.7, width + 16, size * 1.4)
