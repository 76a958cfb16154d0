"""Things that come and go by themselves: particles, shakes.

Each is a function of its age, so none needs stepping and none can change a match.
"""

import math
from collections.abc import Callable
from random import Random

from pygame import Rect

from game.engine.animation import Clock, ease_out, fade
from game.engine.render.canvas import Canvas
from game.engine.render.images import particle, svg
from game.engine.render.text import TextStyle
from game.engine.render.viewport import Point
from game.engine.settings_service import SettingsService
from game.i18n import _
from game.theme.palette import CREAM, INK
from game.theme.sprays import Spray
from game.theme.type_scale import TextSize

Painter = Callable[[Canvas, float], None]

SHAKE_SECONDS, JOLTS = 0.3, 30  # a second
TURNS = 12  # pictures in a particle's full turn
TAP_WORDS = TextStyle(TextSize.LEAD, CREAM, outline=INK)
TAP_PLACE = Rect(-160, -120, 320, 50)  # from the die that is tapped


def when_painted(painter: Painter) -> Painter:
    """For one whose sprites are too large to paint in a frame. It appears a frame or two late."""
    ready = False

    def paint(canvas: Canvas, age: float) -> None:
        nonlocal ready
        ready = ready or canvas.prepare(lambda _: painter(canvas, age))
        if ready:
            painter(canvas, age)

    return paint


class Effects:
    """A table's particles, screen shake and delayed calls."""

    def __init__(self, clock: Clock, settings: SettingsService) -> None:
        self._clock, self._settings = clock, settings
        self._rng = Random()  # not the match's: show never touches the dice
        self._live: list[tuple[float, float, Painter]] = []
        self._due: list[tuple[float, Callable[[], object]]] = []
        self._shaken, self._force = -math.inf, 0.0

    def add(self, painter: Painter, life: float, delay: float = 0) -> None:
        self._live.append((self._clock.now + delay, life, painter))

    def later(self, delay: float, act: Callable[[], object]) -> None:
        self._due.append((self._clock.now + delay, act))

    def update(self) -> None:
        if not (self._live or self._due):
            return
        now = self._clock.now
        self._live = [one for one in self._live if now < one[0] + one[1]]
        due, self._due = self._due, [one for one in self._due if one[0] > now]
        for time, act in due:
            if time <= now:
                act()

    def draw(self, canvas: Canvas) -> None:
        for born, _life, painter in self._live:
            if self._clock.now >= born:
                painter(canvas, self._clock.now - born)

    @property
    def offset(self) -> Point:
        age = self._clock.now - self._shaken
        if age > SHAKE_SECONDS:
            return 0, 0
        age = math.ceil(age * JOLTS) / JOLTS
        force = self._force * (1 - age / SHAKE_SECONDS) ** 2
        return force * math.sin(age * 77), force * math.cos(age * 59)

    def shake(self, force: float) -> None:
        self._shaken, self._force = self._clock.now, force

    def tap(self, at: Point) -> None:
        def paint(canvas: Canvas, age: float) -> None:
            alpha = fade(age, 0.6, rise=0.03, fall=0.35)
            canvas.put(
                canvas.sprite(svg, "tap", 150),
                at,
                alpha=alpha,
                zoom=0.5 + ease_out(age * 4) / 2,
            )
            canvas.text(_("Leaning die"), TAP_WORDS, TAP_PLACE.move(at), alpha=alpha)

        self.shake(5)
        self.add(paint, 0.6)

    def spray(self, spray: Spray, ring: Rect) -> None:
        """Burst outward from an ellipse, leaving what is inside it in plain view."""
        if self._settings.value.reduced_motion:
            return
        rng = self._rng
        seeds = [
            (
                rng.choice(spray.art),
                (index + rng.random()) * math.tau / spray.count,
                rng.uniform(0.2, 1) * spray.speed,
                rng.uniform(-14, 14) if spray.spins else 0,
                rng.choice((spray.side, spray.side * 2 // 3)),
                rng.uniform(0.6, 1) * spray.life,
            )
            for index in range(spray.count)
        ]

        def paint(canvas: Canvas, age: float) -> None:
            flown = (1 - math.exp(-3 * age)) / 3  # the air slows them
            for art, way, speed, spin, side, life in seeds:
                x = ring.centerx + math.cos(way) * (ring.width / 2 + speed * flown)
                y = ring.centery + math.sin(way) * (ring.height / 2 + speed * flown * 0.6)
                degrees = int(spin * (age + 1)) % TURNS * 360 // TURNS
                piece = canvas.sprite(particle, art, side, degrees)
                canvas.put(
                    piece, (x, y + spray.gravity * age * age / 2), alpha=fade(age, life, 0.08, 0.35)
                )

        self.add(when_painted(paint), spray.life)
