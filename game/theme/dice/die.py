"""A die at any angle: rounded, glossy, with sunken pips."""

import math
from collections.abc import Iterable, Iterator
from itertools import pairwise, product, repeat
from typing import NamedTuple

import pygame
from pygame import BLEND_RGB_ADD, BLEND_RGB_MULT, BLEND_RGBA_MULT, Surface

from game.engine.render.viewport import Point
from game.physics.pose import (
    PIPS_ON_AXIS,
    Quaternion,
    from_axis_angle,
    quat_multiply,
    rotation_matrix,
    showing,
)
from game.physics.vector import Vector
from game.theme.camera import COS, SIN, TILT
from game.theme.dice import shading
from game.theme.dice.rounded_cube import CORE, ROUNDING, Axes, paint_rounded_cube
from game.theme.dice.shading import FACINGS, DieSkin

REACH = CORE * math.sqrt(3) + ROUNDING + 0.02  # from the centre to the edge of the picture
PIP, BIG_PIP, SPACING = 0.092, 0.205, 0.236
ETCHING, FAR_EDGE = 0.022, 0.03  # widths of lines
MOVING_STRIPS, STILL_STRIPS = 3, 9  # in a quarter cylinder
MARGIN = 2  # pixels, for the nudge and the soft outline
EDGE_ON = 0.12  # a face seen less squarely than this shows no pips

_FOUR = [(-SPACING, -SPACING), (SPACING, SPACING), (-SPACING, SPACING), (SPACING, -SPACING)]
PIP_PLACES: dict[int, list[Point]] = {
    1: [(0, 0)],
    2: _FOUR[:2],
    3: [(0, 0), *_FOUR[:2]],
    4: _FOUR,
    5: [(0, 0), *_FOUR],
    6: [(-SPACING, 0), (SPACING, 0), *_FOUR],
}
STAR = [
    (reach * math.sin(point * math.pi / 5), reach * math.cos(point * math.pi / 5))
    for point, reach in enumerate((0.35, 0.15) * 5)
]
SQUARE = [(-0.5, -0.5), (0.5, -0.5), (0.5, 0.5), (-0.5, 0.5)]


class Face(NamedTuple):
    """One side of a die, as it is seen."""

    pips: int
    normal: Vector
    across: Vector
    down: Vector

    def place(self, points: Iterable[Point], edge: float, middle: Point) -> list[Point]:
        """Where these are in the picture. They are in edges from the middle of the face."""
        (out_x, out_y, _), (across_x, across_y, _), (down_x, down_y, _) = self[1:]
        x, y = middle[0] + out_x * edge / 2, middle[1] + out_y * edge / 2
        return [
            (x + (u * across_x + v * down_x) * edge, y + (u * across_y + v * down_y) * edge)
            for u, v in points
        ]


def die(
    edge: float,
    material: DieSkin,
    orientation: Quaternion,
    nudge: Point = (0, 0),
    hidden: list[Point] | None = None,
    moving: bool = False,
) -> Surface:
    """A die whose edge is this many pixels long, in the middle of its picture.

    `nudge` moves it by parts of a pixel. `hidden` is a polygon to leave out, in pixels from the
    middle. A die that lies still is looked at closely, so it is painted large and then shrunk.
    """
    side, fine = 2 * math.ceil(edge * REACH), 1 if moving else 2
    axes = _axes_in_view(orientation)
    width, height = _extent(edge, axes, side) if moving else (side, side)
    picture = Surface((width * fine, height * fine), pygame.SRCALPHA)
    picture.fill(material.shade, None, BLEND_RGB_ADD)  # a plain fill bypasses the cache
    left, top = middle = (nudge[0] + width / 2) * fine, (nudge[1] + height / 2) * fine
    strips = MOVING_STRIPS if moving else STILL_STRIPS
    paint_rounded_cube(picture, edge * fine, material, axes, middle, strips)
    if material.clarity:
        _paint_inside(picture, edge * fine, material, axes, middle)
        veil = shading.veil(side * fine, material.clarity)
        picture.blit(veil, veil.get_rect(center=picture.get_rect().center), None, BLEND_RGBA_MULT)
    for face in _faces(axes, material, toward=1):
        if face.normal[2] > EDGE_ON:
            _paint_face(picture, edge * fine, material, face, middle)
    if hidden:
        cut = [(x * fine + left, y * fine + top) for x, y in hidden]
        pygame.draw.polygon(picture, (*material.shade, 0), cut)
    if not moving:
        picture = pygame.transform.smoothscale(picture, (side, side))
    corner = (width - side) // 2, (height - side) // 2
    picture.blit(shading.falloff(side), corner, None, BLEND_RGB_MULT)
    return picture


def _axes_in_view(orientation: Quaternion) -> Axes:
    """As `shading.TO_VIEW` turns them, written out because numpy is slow on so few numbers."""
    return [
        (x, -COS * y - SIN * z, COS * z - SIN * y)
        for x, y, z in zip(*rotation_matrix(orientation), strict=True)
    ]


def _extent(edge: float, axes: Axes, most: int) -> tuple[int, int]:
    """The size of a picture that just holds the die."""
    (x1, y1, _), (x2, y2, _), (x3, y3, _) = axes
    right = edge * (CORE * (abs(x1) + abs(x2) + abs(x3)) + ROUNDING) + MARGIN
    down = edge * (CORE * (abs(y1) + abs(y2) + abs(y3)) + ROUNDING) + MARGIN
    return min(most, 2 * math.ceil(right)), min(most, 2 * math.ceil(down))


def prepare(edge: float, material: DieSkin) -> None:
    """Paint all the parts that a tumbling die may need."""
    for moving in (True, False):
        die(edge, material, showing(1), moving=moving)
    steps = range(-FACINGS, FACINGS + 1)
    for right, down in product(steps, steps):
        if math.hypot(right, down) < FACINGS + 0.7:
            for count in (1, 2):
                _pip(edge, material, count, right, down)


def _pip(edge: float, material: DieSkin, count: int, right: int, down: int) -> Surface:
    if material.ace and count == 1:
        return shading.pip(material.ace, BIG_PIP * edge, right, down)
    return shading.pip(material.pip, PIP * edge, right, down)


def flat_die(scale: float, material: DieSkin, face: int, edge: int) -> Surface:
    """One face, seen square on. It need not be one that the die has."""
    upright = quat_multiply(from_axis_angle((1, 0, 0), TILT), showing(face))
    whole = die(edge * scale, material._replace(faces=shading.IVORY.faces), upright)
    return whole.subsurface(whole.get_bounding_rect()).copy()


def flat_dice(scale: float, material: DieSkin, faces: tuple[int, ...], edge: int) -> Surface:
    """A row of them, outlined to show up on paper."""
    step = round(edge * 1.14 * scale)
    row = Surface((step * len(faces), step), pygame.SRCALPHA)
    for index, face in enumerate(faces):
        one = flat_die(scale, material, face, edge)
        place = one.get_rect(center=(step * (index + 0.5), step / 2))
        pygame.draw.rect(row, material.shade, place.inflate(2, 2), border_radius=step // 6)
        row.blit(one, place)
    return row


def _faces(axes: Axes, material: DieSkin, toward: int) -> Iterator[Face]:
    """The three that are turned to the eye, or with -1 the three that are turned away."""
    for index, (x, y, z) in enumerate(axes):
        flip = z * toward < 0
        pips = material.faces[PIPS_ON_AXIS[index][flip] - 1]
        yield Face(pips, (-x, -y, -z) if flip else (x, y, z), axes[index - 2], axes[index - 1])


def _paint_face(
    picture: Surface, edge: float, material: DieSkin, face: Face, middle: Point
) -> None:
    for line in material.etching:
        width = max(1, round(edge * ETCHING))
        for start, end in pairwise(face.place(line, edge, middle)):
            pygame.draw.aaline(picture, material.etching_colour, start, end, width)
    if material.wild and face.pips == 1:
        star = face.place(STAR, edge, middle)
        pygame.draw.polygon(picture, material.pip, star)
        pygame.draw.aalines(picture, material.pip, True, star)
        return
    x, y, _ = face.normal
    pip = _pip(edge, material, face.pips, round(x * FACINGS), round(y * FACINGS))
    corner = middle[0] + 0.5 - pip.width / 2, middle[1] + 0.5 - pip.height / 2
    picture.fblits(zip(repeat(pip), face.place(PIP_PLACES[face.pips], edge, corner)))


def _paint_inside(
    picture: Surface, edge: float, material: DieSkin, axes: Axes, middle: Point
) -> None:
    """The far edges and pips of a clear die, smaller as if refracted."""
    far, width = [*_faces(axes, material, toward=-1)], max(1, round(edge * FAR_EDGE))
    for face in far:
        corners = face.place(SQUARE, edge * CORE * 2.2, middle)
        for start, end in pairwise([*corners, corners[0]]):
            pygame.draw.aaline(picture, material.body, start, end, width)
    ghost = pygame.Color(material.shade).lerp(material.body, 0.55)
    for face in far:
        for place in face.place(PIP_PLACES[face.pips], edge * 0.7, middle):
            pygame.draw.aacircle(picture, ghost, place, PIP * edge * 0.55)
