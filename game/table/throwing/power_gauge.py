"""What shows a person how to throw: the power gauge, the line of aim, and the first-time hint."""

import math
from functools import partial

from pygame import Rect
from pygame.math import clamp

from game.engine.animation import Clock, Tween, ease, fade
from game.engine.render.canvas import Canvas
from game.engine.render.images import brush_stroke, svg
from game.engine.render.listing import DrawCache
from game.engine.render.viewport import Colour, Point
from game.i18n import _, pgettext
from game.table.throwing.throw_input import Hold, ThrowInput
from game.theme.palette import CREAM, GOLD, INK, LOSS
from game.theme.shapes import gauge_fill, gauge_track, rounded_rect
from game.theme.text_styles import CREAM_NOTE

LINGER = 0.7  # seconds that the gauge stays after a throw, to show what it was
LOW_END = Rect(-134, -6, 120, 44)  # from a gauge's top left
HIGH_END = Rect(14, -6, 130, 44)  # from its top right
TIMID, SAFE = (84, 80, 84), (120, 214, 110)
HINT_LOOP, HINT_RISE = 1.9, 230


class PowerGauge:
    """Shows how hard, and which way, the dice in a person's hand would be thrown."""

    def __init__(self, throw_input: ThrowInput, clock: Clock, place: Rect) -> None:
        self._throw_input, self._clock, self._place = throw_input, clock, place
        self._shown, self._drawn = Tween(clock), DrawCache()

    @property
    def opacity(self) -> float:
        return self._shown.value

    @property
    def beneath(self) -> float:
        """The opacity of what it lies over, which is gone before the gauge can be read."""
        return max(0.0, 1 - 3 * self.opacity)

    def update(self) -> None:
        if self._throw_input.holding or (
            self._throw_input.least and self._throw_input.hold is Hold.OFFERED
        ):
            self._shown.to(1, 0.1)
        else:
            self._shown.to(0, 0.2, delay=LINGER if self._throw_input.hold is Hold.NONE else 0)

    def draw(self, canvas: Canvas, keys_aim: bool) -> None:
        throw_input = self._throw_input
        if throw_input.hold in (Hold.CHARGING, Hold.PULLED) or (
            keys_aim and throw_input.hold is Hold.OFFERED and throw_input.aim
        ):
            self._aim(canvas, throw_input.at, throw_input.aim)
        if opacity := self.opacity:
            reading = throw_input.power, throw_input.least, throw_input.danger
            draw = partial(self._draw_gauge, canvas, *reading)
            canvas.repeat(self._drawn, reading, draw, alpha=opacity)

    def _draw_gauge(self, canvas: Canvas, power: float, least: float, danger: float | None) -> None:
        bar = draw_track(canvas, self._place, danger)
        if least and danger:
            draw_safe_band(canvas, bar, least, danger)
        else:
            canvas.reveal(canvas.sprite(gauge_fill, *bar.size, danger), bar.midleft, power)
        draw_needle(canvas, bar, power)
        low = _("Timid") if least else _("Gentle")
        high, colour = (
            (pgettext("throw", "Hard"), CREAM) if danger is None else (_("Pee risk"), LOSS)
        )
        draw_ends(canvas, self._place, low, high, colour)

    def _aim(self, canvas: Canvas, start: Point, aim: float) -> None:
        for step in range(5):
            along = step + self._clock.now * 2.5 % 1
            reach = 110 + 44 * along
            at = start[0] - reach * math.sin(aim), start[1] - reach * math.cos(aim)
            arrow = canvas.sprite(svg, "chevron", 46, round(math.degrees(aim) / 3) * 3)
            canvas.put(arrow, at, alpha=fade(along, 5, 1, 2))


def draw_track(canvas: Canvas, place: Rect, danger: float | None) -> Rect:
    """An empty gauge on a stroke of ink. Gives the bar inside it."""
    canvas.put(canvas.sprite(brush_stroke, INK, place.width + 440, 84), place.move(14, 2).center)
    canvas.put(canvas.sprite(gauge_track, *place.size, danger), place.center)
    return place.inflate(-12, -12)


def draw_ends(canvas: Canvas, place: Rect, low: str, high: str, high_colour: Colour) -> None:
    canvas.text(low, CREAM_NOTE, LOW_END.move(place.topleft), "right")
    canvas.text(high, CREAM_NOTE.tinted(high_colour), HIGH_END.move(place.topright), "left")


def draw_needle(canvas: Canvas, bar: Rect, share: float) -> None:
    for colour, width in ((INK, 12), (CREAM, 6)):
        needle = canvas.sprite(rounded_rect, colour, width, bar.height + 18 + width, 3)
        canvas.put(needle, (bar.left + bar.width * share, bar.centery))


def draw_safe_band(canvas: Canvas, bar: Rect, least: float, danger: float) -> None:
    """Grey where it is too soft, and lit between there and the danger."""
    soft, safe = round(bar.width * least), round(bar.width * (danger - least))
    canvas.put(canvas.sprite(rounded_rect, TIMID, soft, bar.height, 4), bar.midleft, (0, 0.5))
    if safe > 0:
        band = canvas.sprite(rounded_rect, SAFE, safe, bar.height + 16, 3)
        canvas.put(band, (bar.left + soft, bar.centery), (0, 0.5))


def draw_hint(canvas: Canvas, start: Point, now: float) -> None:
    """A hand that presses, flicks up the screen and lets go, over and over."""
    age = now % HINT_LOOP
    flown = clamp((age - 0.6) / 0.35, 0, 1) ** 2
    with canvas.group(alpha=fade(age, HINT_LOOP - 0.2, 0.25, 0.4)):
        for step in range(4):
            if flown * 4 > step + 0.5:
                at = start[0], start[1] - HINT_RISE * (step + 0.2) / 4
                canvas.put(canvas.sprite(svg, "chevron", 46, 0), at, alpha=0.4 + 0.2 * step)
        tip = start[0], start[1] - HINT_RISE * flown
        pressed = ease((age - 0.3) / 0.15) if flown < 1 else 0
        canvas.put(canvas.sprite(rounded_rect, GOLD, 54, 54, 27), tip, alpha=0.6 * pressed)
        canvas.put(canvas.sprite(svg, "pointer", 120), tip, (0.36, 0.04))
