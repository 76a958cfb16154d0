"""Words and sparks that leap up where something has just been earned, or lost."""

from typing import NamedTuple

from pygame import Rect, Surface

from game.engine.animation import between, ease_out
from game.engine.render.canvas import Canvas
from game.engine.render.images import hexed, svg_bar
from game.engine.render.text import TextStyle, measure, render_text
from game.engine.render.viewport import SAFE, Colour, Point
from game.table.hud.effects import Effects
from game.theme.palette import CREAM, GOLD, INK
from game.theme.sprays import Spray
from game.theme.type_scale import TextSize

TAG_HEIGHT = 1.36
SECONDS, ARRIVAL, LEAVING, RISE = 0.95, 0.14, 0.12, 36
GLINT = Spray(("spark",), 6, 40, 260, 0, life=0.4, spins=False)
LABEL_FLIGHT, LABEL_WIDEST, LABEL_EDGE = 0.2, 620, 4
ROUND_A_DIE = Rect(0, 0, 110, 110)


def _tag(scale: float, width: int, height: int, colour: Colour) -> Surface:
    short = min(width, height + 4)
    shape = f'<rect x="2" y="2" width="{short - 4}" height="{height - 4}" rx="{height / 2 - 2}"'
    paint = f'fill="{hexed(INK)}" stroke="{hexed(colour)}" stroke-width="3"'
    return svg_bar(scale, width, height, short, f"{shape} {paint}/>")


def draw_tag(canvas: Canvas, words: str, style: TextStyle, at: Point, alpha: float = 1) -> None:
    """Words on a dark lozenge, which can be read against any glaze."""
    height = round(style.size * TAG_HEIGHT)
    place = Rect(0, 0, measure(words, style.face, style.size) + style.size, height)
    place = place.move_to(center=at).clamp(SAFE)
    canvas.put(canvas.sprite(_tag, *place.size, style.colour), place.center, alpha=alpha)
    canvas.text(words, style, place, alpha=alpha)


def pop(
    effects: Effects,
    words: str,
    at: Point,
    colour: Colour = GOLD,
    seconds: float = SECONDS,
    size: int = TextSize.FIGURE,
) -> None:
    """The words leap, then hold still to be read."""
    style = TextStyle(size, colour)

    def paint(canvas: Canvas, age: float) -> None:
        below = RISE * (1 - ease_out(age / ARRIVAL))
        draw_tag(canvas, words, style, (at[0], at[1] + below), min(1, (seconds - age) / LEAVING))

    effects.add(paint, seconds)


class FlyingLabel(NamedTuple):
    """Something earned, on the colour of the place that it will fly to."""

    words: str
    ground: Colour
    size: int

    def picture(self, canvas: Canvas) -> Surface:
        return canvas.sprite(_flying_label, self)


def _flying_label(scale: float, label: FlyingLabel) -> Surface:
    words = render_text(scale, label.words, TextStyle(label.size, CREAM), LABEL_WIDEST)
    width, height = round(words.width / scale + 0.7 * label.size), round(label.size * TAG_HEIGHT)
    short = min(width, height)
    slabs = (
        f'<rect x="{inset}" y="{inset}" width="{short - 2 * inset}" height="{height - 2 * inset}"'
        f' rx="{height / 3 - inset}" fill="{hexed(colour)}"/>'
        for inset, colour in ((0, INK), (2, GOLD), (2 + LABEL_EDGE, label.ground))
    )
    picture = svg_bar(scale, width, height, short, "".join(slabs))
    picture.blit(words, words.get_rect(center=picture.get_rect().center))
    return picture


def fling(effects: Effects, label: FlyingLabel, start: Point, end: Point, held: float) -> None:
    """It leaps up, holds still to be read, and darts to where it counts."""

    def paint(canvas: Canvas, age: float) -> None:
        flown = max(0.0, (age - held) / LABEL_FLIGHT) ** 2
        x, y = between(start, end, flown)
        y += RISE * (1 - ease_out(age / ARRIVAL))
        canvas.put(label.picture(canvas), (x, y), alpha=min(1, 4 * (1 - flown)))

    effects.add(paint, held + LABEL_FLIGHT)


def sparkle(effects: Effects, at: Point) -> None:
    effects.spray(GLINT, ROUND_A_DIE.move_to(center=at))
