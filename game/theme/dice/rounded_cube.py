"""A die's body: corners of a ball, quarter cylinders and flat faces, painted in that order.

The ball is a ready-made picture. A cylinder is a few flat strips, each of one shade.
"""

import math
from collections.abc import Sequence
from functools import cache

from pygame import Surface, draw

from game.engine.render.viewport import Point
from game.physics.vector import Vector
from game.theme.dice import shading
from game.theme.dice.shading import SHADES, DieSkin, Shades

Axes = Sequence[Vector]  # a die's three, each as right, down and toward the eye

ROUNDING = 0.13
CORE = 0.5 - ROUNDING  # from the middle to a corner ball's centre, along each axis
MIDDLE_SHADE = SHADES / 2 - 0.01
OUTLINE = 3  # pixels
INSET = 0.8  # pixels that polygons, whose edges are hard, stop short of the smooth outline


def paint_rounded_cube(
    picture: Surface, edge: float, material: DieSkin, axes: Axes, middle: Point, strips: int
) -> None:
    """Each quarter cylinder has so many `strips`."""
    # A cube looks the same with an axis reversed, so all three can point toward the eye.
    a, b, c = [(x, y, z) if z >= 0 else (-x, -y, -z) for x, y, z in axes]
    turns, shades = ((a, b, c), (b, c, a), (c, a, b)), shading.shades(material)
    _paint_corners(picture, edge, shading.ball(material, ROUNDING * edge), (a, b, c), middle)
    for turn in turns:
        _paint_edges(picture, edge, shades, turn, middle, strips)
    for turn in turns:
        _paint_flat(picture, edge, shades, turn, middle)


def _paint_corners(picture: Surface, edge: float, ball: Surface, axes: Axes, middle: Point) -> None:
    """All but the farthest, from far to near."""
    (ax, ay, az), (bx, by, bz), (cx, cy, cz) = axes
    core, half = CORE * edge, ball.width / 2 - 0.5
    left, top = middle[0] - half, middle[1] - half
    corners: list[tuple[float, float, float]] = []  # nearness, x, y
    for x, y, z in (
        (bx + cx - ax, by + cy - ay, bz + cz - az),
        (cx + ax - bx, cy + ay - by, cz + az - bz),
        (ax + bx - cx, ay + by - cy, az + bz - cz),
    ):
        corners += (z, left + x * core, top + y * core), (-z, left - x * core, top - y * core)
    corners.sort()
    corners.append((1, left + (ax + bx + cx) * core, top + (ay + by + cy) * core))
    picture.fblits([(ball, (x, y)) for _, x, y in corners])


def _paint_edges(
    picture: Surface, edge: float, shades: Shades, axes: Axes, middle: Point, strips: int
) -> None:
    """Those along the first axis: the two on the outline, and the near one between them."""
    (along_x, along_y, _), (ax, ay, az), (bx, by, bz) = axes
    length = math.hypot(az, bz)
    if length < 0.001:  # seen end on
        return
    core, radius, (left, top) = CORE * edge, ROUNDING * edge, middle
    dx, dy = along_x * core, along_y * core

    out_x, out_y = (ax * bz - bx * az) / length, (ay * bz - by * az) / length
    for side in (1, -1):
        x, y = side * out_x, side * out_y
        colour = shades[int((x * 0.96 + 1) * MIDDLE_SHADE)][int((y * 0.96 + 1) * MIDDLE_SHADE)]
        x = left + side * (ax - bx) * core + x * (radius - OUTLINE / 2) - 0.5
        y = top + side * (ay - by) * core + y * (radius - OUTLINE / 2) - 0.5
        draw.aaline(picture, colour, (x - dx, y - dy), (x + dx, y + dy), OUTLINE)

    size = edge - 2 * INSET
    ax, ay, bx, by = ax * size, ay * size, bx * size, by * size
    dx, dy, step = along_x * CORE * size, along_y * CORE * size, MIDDLE_SHADE / size
    for to_a, to_b, a1, b1, a2, b2 in _strips(strips):
        if az * to_a + bz * to_b > 0:
            row = shades[int((ax * to_a + bx * to_b) * step + MIDDLE_SHADE)]
            colour = row[int((ay * to_a + by * to_b) * step + MIDDLE_SHADE)]
            x1, y1 = left + ax * a1 + bx * b1, top + ay * a1 + by * b1
            x2, y2 = left + ax * a2 + bx * b2, top + ay * a2 + by * b2
            corners = (x1 - dx, y1 - dy), (x1 + dx, y1 + dy), (x2 + dx, y2 + dy), (x2 - dx, y2 - dy)
            draw.polygon(picture, colour, corners)


@cache
def _strips(count: int) -> list[tuple[float, ...]]:
    """Along two axes: the way that each strip faces, and where its two long sides are."""
    strips, turn = [], math.pi / 2 / count
    for on_a, on_b in ((1, -1), (-1, 1), (1, 1)):
        for step in range(count):
            normal = math.cos((step + 0.5) * turn), math.sin((step + 0.5) * turn)
            strip = [on_a * normal[0], on_b * normal[1]]
            for angle in (step * turn, (step + 1) * turn):
                strip.append(on_a * (CORE + ROUNDING * math.cos(angle)))
                strip.append(on_b * (CORE + ROUNDING * math.sin(angle)))
            strips.append(tuple(strip))
    return strips


def _paint_flat(picture: Surface, edge: float, shades: Shades, axes: Axes, middle: Point) -> None:
    """The face that the first axis comes out of."""
    (x, y, _), (ax, ay, _), (bx, by, _) = axes
    colour = shades[int((x + 1) * MIDDLE_SHADE)][int((y + 1) * MIDDLE_SHADE)]
    out, core = edge / 2 - INSET, CORE * (edge - 2 * INSET)
    x, y = middle[0] + x * out, middle[1] + y * out
    x1, y1, x2, y2 = (ax + bx) * core, (ay + by) * core, (ax - bx) * core, (ay - by) * core
    corners = (x + x1, y + y1), (x + x2, y + y2), (x - x1, y - y1), (x - x2, y - y2)
    draw.polygon(picture, colour, corners)
