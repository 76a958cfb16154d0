"""Lightning and rain, cut as a woodblock print would have them."""

from itertools import pairwise
from random import Random

from pygame import Rect, Surface, Vector2

from game.engine.animation import fade
from game.engine.render.canvas import TOP_LEFT, Canvas
from game.engine.render.images import polygons, svg_shapes
from game.engine.render.viewport import STAGE
from game.table.hud.effects import Painter, when_painted
from game.table.shots.shot import Shot

# From the outside in: each colour, and its share of the bolt's width.
INKS = (((90, 150, 255, 60), 3.2), ((255, 206, 70, 255), 1.35), ((255, 255, 255, 255), 0.7))
BOLT_WIDTH, KINKS, KINK = 0.13, 11, 0.36  # its width and a kink's are in die edges
BOLT_SECONDS, BOLT_GAP = 0.7, 0.13
SLICE = 110  # stage units of a bolt's height in each of its pictures
LEANS = (-5.0, 5.6, -8.0, 8.6)  # die edges to one side, at the top of the stage
DROPS, DROP_LENGTH, RAIN_SLANT, RAIN_SPEED = 44, 170, 0.12, 2600


def lightning(shot: Shot, bolts: int) -> None:
    """It strikes the dice one after another, from behind, so that they can still be read."""
    spots, rng = sorted(shot.spots, key=lambda spot: spot.x), Random()
    for index, lean in enumerate(LEANS[:bolts]):
        end = spots[0 if lean < 0 else -1]
        start = Vector2(end.x + lean * shot.edge, -20)
        bolt = _bolt(start, end, shot.edge, rng)
        shot.under.add(when_painted(bolt), BOLT_SECONDS, index * BOLT_GAP)


def _bolt(start: Vector2, end: Vector2, edge: float, rng: Random) -> Painter:
    width, trunk = BOLT_WIDTH * edge, _zigzag(start, end, KINKS, KINK * edge, rng)
    limbs = [(trunk, width)]
    for fork, turn in ((3, 34), (6, -40)):
        tip = trunk[fork] + (end - start).rotate(turn) * 0.28
        limbs.append((_zigzag(trunk[fork], tip, 5, KINK * edge / 2, rng), width / 2.5))
    slices = _slices([limb for limb, _ in limbs], 4 * width)

    def picture(scale: float, number: int) -> Surface:
        place = slices[number]
        corner, far = (round(Vector2(at) * scale) for at in (place.topleft, place.bottomright))
        markup = ""
        for ink, share in INKS:
            outlines = (_tapered(limb, thickness * share) for limb, thickness in limbs)
            markup += polygons(ink, ([at * scale - corner for at in one] for one in outlines))
        return svg_shapes(1, far.x - corner.x, far.y - corner.y, markup)

    def paint(canvas: Canvas, age: float) -> None:
        alpha = 0.45 if age > BOLT_SECONDS * 0.8 else 1
        for number, place in enumerate(slices):
            corner = round(Vector2(place.topleft) * canvas.scale) / canvas.scale
            canvas.put(canvas.sprite(picture, number), (corner.x, corner.y), TOP_LEFT, alpha)

    return paint


def _slices(limbs: list[list[Vector2]], margin: float) -> list[Rect]:
    """One above another, they just cover the bolt. A single picture would be mostly empty."""
    strokes = [
        Rect(one, (1, 1)).union(Rect(other, (1, 1))).inflate(2 * margin, 2 * margin)
        for limb in limbs
        for one, other in pairwise(limb)
    ]
    whole, slices = strokes[0].unionall(strokes), []
    for top in range(whole.top, whole.bottom, SLICE):
        band = whole.move_to(top=top, height=SLICE)
        inked = [stroke.clip(band) for stroke in band.collideobjectsall(strokes)]
        slices.append(inked[0].unionall(inked))
    return slices


def _zigzag(start: Vector2, end: Vector2, kinks: int, reach: float, rng: Random) -> list[Vector2]:
    across = (end - start).normalize().rotate(90) * reach
    between = (
        start.lerp(end, (kink + rng.uniform(-0.3, 0.3)) / kinks)
        + across * (-1) ** kink * rng.uniform(0.3, 1)
        for kink in range(1, kinks)
    )
    return [start, *between, end]


def _tapered(points: list[Vector2], width: float) -> list[Vector2]:
    """The outline of a line that narrows toward its end."""
    across = (points[-1] - points[0]).normalize().rotate(90) * width
    widths = [across * (1.1 - 0.85 * index / len(points)) for index in range(len(points))]
    sides = [(point + wide, point - wide) for point, wide in zip(points, widths, strict=True)]
    return [one for one, _ in sides] + [other for _, other in reversed(sides)]


def rain(shot: Shot, seconds: float) -> None:
    rng, fall = Random(), STAGE.height + 2 * DROP_LENGTH
    drops = [
        ((index + rng.random()) / DROPS * (STAGE.width + fall * RAIN_SLANT), rng.uniform(0, fall))
        for index in range(DROPS)
    ]

    def paint(canvas: Canvas, age: float) -> None:
        streak = canvas.sprite(_streak)
        for x, start in drops:
            y = (start + RAIN_SPEED * age) % fall
            canvas.put(streak, (x - y * RAIN_SLANT, y - DROP_LENGTH), alpha=fade(age, seconds))

    shot.under.add(paint, seconds)


def _streak(scale: float) -> Surface:
    wide = DROP_LENGTH * RAIN_SLANT
    path = f"M{wide + 3} 0L5 {DROP_LENGTH}L0 {DROP_LENGTH - 2}Z"
    markup = f'<path d="{path}" fill="#cfe2ff" opacity="0.75"/>'
    return svg_shapes(scale, wide + 4, DROP_LENGTH, markup)
