"""A seat's face: its mood, its blinking, and where it looks."""

from random import Random

from game.ui.art.portrait import Mood, portrait
from game.ui.canvas import Canvas
from game.ui.motion import Clock, Tween, arch, linear
from game.ui.stage import Colour, Point

# Far enough apart in lightness and hue to stay distinct under common colour blindness.
SEAT_COLOURS: tuple[Colour, ...] = (
    (232, 176, 48),
    (70, 150, 220),
    (214, 84, 40),
    (30, 150, 116),
    (206, 130, 180),
    (110, 96, 190),
)
BLINK_SECONDS, BLINK_GAPS = 0.12, (2.0, 6.0)
GLANCE = 110  # stage units to one side before the eyes follow


class Face:
    def __init__(self, character: str, seat: int, at: Point, side: int, clock: Clock) -> None:
        self.character, self.at, self._side, self._clock = character, at, side, clock
        self._ring = SEAT_COLOURS[seat]
        self._rng = Random()
        self._mood, self._mood_ends = Mood.CALM, 0.0
        self._gaze = (0, 0)
        self._blink_at = self._rng.uniform(*BLINK_GAPS)
        self._start = Tween(clock, 1.0)

    @property
    def mood(self) -> Mood:
        return self._mood if self._clock.now < self._mood_ends else Mood.CALM

    def prepare(self, scale: float) -> None:
        for mood in Mood:
            portrait(scale, self.character, self._side, self._ring, mood, blinking=True)

    def feel(self, mood: Mood, seconds: float = 2.2) -> None:
        if mood != self.mood and mood in (Mood.DELIGHTED, Mood.DISMAYED):
            self._start.restart(0.35, linear)
        self._mood, self._mood_ends = mood, self._clock.now + seconds

    def watch(self, spot: Point | None) -> None:
        across, down = (spot[axis] - self.at[axis] if spot else 0 for axis in (0, 1))
        self._gaze = (across > GLANCE) - (across < -GLANCE), (down > GLANCE) - (down < -GLANCE)
        if self._clock.now > self._blink_at + BLINK_SECONDS:
            self._blink_at = self._clock.now + self._rng.uniform(*BLINK_GAPS)

    def draw(self, canvas: Canvas) -> None:
        blinking = self._clock.now > self._blink_at
        gaze = (0, 0) if blinking else self._gaze
        picture = canvas.sprite(
            portrait, self.character, self._side, self._ring, self.mood, gaze, blinking
        )
        jolt = arch(self._start.value) * (-12 if self._mood is Mood.DELIGHTED else 7)
        canvas.put(picture, (self.at[0], self.at[1] + jolt))
