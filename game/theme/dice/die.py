"""A die at any angle: rounded, glossy, with sunken pips.

A rounded cube is eight corners of a ball, twelve quarter cylinders and six flat faces, painted in
that order. The balls and the pips are ready-made pictures, and the rest is flat strips.
"""

import math
from functools import cache
from itertools import accumulate, combinations, pairwise, product
from operator import itemgetter

import numpy as np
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
from game.theme.camera import TILT
from game.theme.dice import shading
from game.theme.dice.shading import FACINGS, SHADES, TO_VIEW, Array, DieSkin

ROUNDING = 0.13
CORE = 0.5 - ROUNDING
REACH = CORE * math.sqrt(3) + ROUNDING + 0.02  # from the centre to the edge of the picture
PIP, BIG_PIP, PIP_SPACING = 0.092, 0.205, 0.236
ETCHING, FAR_EDGE = 0.022, 0.03  # widths of lines
MOVING_STRIPS, STILL_STRIPS = 3, 9  # in a quarter cylinder
MARGIN = 2  # pixels, for the nudge and the soft outline
EDGE_ON = 0.12  # a face seen less squarely than this shows no pips

_FOUR = [(-1, -1), (1, 1), (-1, 1), (1, -1)]
PIP_PLACES = {
    1: [(0, 0)],
    2: _FOUR[:2],
    3: [(0, 0), *_FOUR[:2]],
    4: _FOUR,
    5: [(0, 0), *_FOUR],
    6: [(-1, 0), (1, 0), *_FOUR],
}

_AXES = np.eye(3)
SIDES = [side for pair in PIPS_ON_AXIS for side in pair]  # a standard die's pips on each face
OUTWARD = np.array([_AXES[axis] * side for axis in range(3) for side in (1, -1)])
_ACROSS = [_AXES[[(face // 2 + 1) % 3, (face // 2 + 2) % 3]] for face in range(6)]
CORNERS = np.array(list(product((-CORE, CORE), repeat=3)))
# Each edge as the two faces that meet at it, and the corners at its ends.
EDGES = [
    (one, other, *np.flatnonzero(CORNERS @ (OUTWARD[one] + OUTWARD[other]) > CORE).tolist())
    for one, other in combinations(range(6), 2)
    if one // 2 != other // 2
]
STAR = np.array(
    [
        (reach * math.sin(point * math.pi / 5), reach * math.cos(point * math.pi / 5))
        for point, reach in enumerate((0.35, 0.15) * 5)
    ]
)


@cache
def _pips(faces: tuple[int, ...]) -> tuple[list[int], Array, list[slice]]:
    """How many pips each face has, where they all are, and which of them are each face's."""
    counts = [faces[side - 1] for side in SIDES]
    places = [
        OUTWARD[face] / 2 + np.array(place) @ _ACROSS[face] * PIP_SPACING
        for face, count in enumerate(counts)
        for place in PIP_PLACES[count]
    ]
    ends = accumulate(counts, initial=0)
    return counts, np.array(places), [slice(start, end) for start, end in pairwise(ends)]


@cache
def _quads(strips: int) -> tuple[Array, Array]:
    """The corners, four by four, and the normals of the edges' strips, then of the faces."""
    quads, normals = [], []
    for one, other, start, end in EDGES:
        angles = np.linspace(0, math.pi / 2, strips + 1)
        ways = (OUTWARD[one] * math.cos(a) + OUTWARD[other] * math.sin(a) for a in angles)
        for low, high in pairwise(ways):
            ends = CORNERS[[start, end, end, start]]
            quads.append(ends + np.array([low, low, high, high]) * ROUNDING)
            normals.append((low + high) / np.linalg.norm(low + high))
    square = np.array([(-1, -1), (1, -1), (1, 1), (-1, 1)]) * CORE
    quads += [OUTWARD[face] / 2 + square @ _ACROSS[face] for face in range(6)]
    return np.concatenate(quads), np.array([*normals, *OUTWARD])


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
    turn = TO_VIEW.dot(rotation_matrix(orientation))
    width, height = _extent(edge, turn, side) if moving else (side, side)
    picture = Surface((width * fine, height * fine), pygame.SRCALPHA)
    picture.fill(material.shade, None, BLEND_RGB_ADD)  # a plain fill bypasses the cache
    left, top = middle = (nudge[0] + width / 2) * fine, (nudge[1] + height / 2) * fine
    strips = MOVING_STRIPS if moving else STILL_STRIPS
    _paint(picture, edge * fine, material, turn.T, middle, strips)
    if material.clarity:
        veil = shading.veil(side * fine, material.clarity)
        picture.blit(veil, veil.get_rect(center=picture.get_rect().center), None, BLEND_RGBA_MULT)
    _paint_faces(picture, edge * fine, material, turn.T, middle)
    if hidden:
        cut = [(x * fine + left, y * fine + top) for x, y in hidden]
        pygame.draw.polygon(picture, (*material.shade, 0), cut)
    if not moving:
        picture = pygame.transform.smoothscale(picture, (side, side))
    corner = (width - side) // 2, (height - side) // 2
    picture.blit(shading.falloff(side), corner, None, BLEND_RGB_MULT)
    return picture


def _extent(edge: float, turn: Array, most: int) -> tuple[int, int]:
    """The size of a picture that just holds the die."""
    width, height = (
        min(most, 2 * math.ceil(edge * (CORE * (abs(x) + abs(y) + abs(z)) + ROUNDING) + MARGIN))
        for x, y, z in turn.tolist()[:2]
    )
    return width, height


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


def _paint(
    picture: Surface, edge: float, material: DieSkin, turn: Array, middle: Point, strips: int
) -> None:
    quads, normals = _quads(strips)
    shades, facing, (left, top) = shading.shades(material), normals.dot(turn).tolist(), middle
    faces, step = facing[-6:], SHADES / 2 - 0.01

    ball = shading.ball(material, ROUNDING * edge)
    corners = CORNERS.dot(turn * edge).tolist()
    half = ball.width / 2 - 0.5
    far_to_near = sorted(corners, key=itemgetter(2))[1:]
    picture.fblits([(ball, (left + x - half, top + y - half)) for x, y, _ in far_to_near])

    # Polygons have hard edges, so they stop a pixel short of a smooth line round the outline.
    reach = ROUNDING * edge - 1.5
    for one, other, start, end in EDGES:
        (x1, y1, z1), (x2, y2, z2) = faces[one], faces[other]
        if z1 * z2 < 0:
            length = math.hypot(z1, z2)
            z1, z2 = abs(z1), abs(z2)
            x, y = (x1 * z2 + x2 * z1) / length, (y1 * z2 + y2 * z1) / length
            colour = shades[int((x * 0.96 + 1) * SHADES / 2)][int((y * 0.96 + 1) * SHADES / 2)]
            x, y = left + x * reach - 0.5, top + y * reach - 0.5
            (x1, y1, _), (x2, y2, _) = corners[start], corners[end]
            pygame.draw.aaline(picture, colour, (x + x1, y + y1), (x + x2, y + y2), 3)

    # One row of eight numbers for each quad: numpy makes flat lists far sooner than nested ones.
    outlines = (quads.dot(turn[:, :2] * (edge - 1.6)) + middle).astype(int).reshape(-1, 8).tolist()
    for (x, y, z), (x1, y1, x2, y2, x3, y3, x4, y4) in zip(facing, outlines, strict=True):
        if z > 0:
            colour = shades[int((x + 1) * step)][int((y + 1) * step)]
            pygame.draw.polygon(picture, colour, ((x1, y1), (x2, y2), (x3, y3), (x4, y4)))

    if material.clarity:
        _paint_inside(picture, edge, material, turn, middle)


def _paint_faces(
    picture: Surface, edge: float, material: DieSkin, turn: Array, middle: Point
) -> None:
    if material.etching:
        _etch(picture, edge, material, turn, middle)
    counts, pips, pips_of = _pips(material.faces)
    flat, faces = turn[:, :2] * edge, OUTWARD.dot(turn).tolist()
    places, left, top = pips.dot(flat).tolist(), middle[0] + 0.5, middle[1] + 0.5
    for face, (x, y, z) in enumerate(faces):
        if z <= EDGE_ON:
            continue
        if material.wild and counts[face] == 1:
            star = _on_face(STAR, face, flat, middle)
            pygame.draw.polygon(picture, material.pip, star)
            pygame.draw.aalines(picture, material.pip, True, star)
        else:
            pip = _pip(edge, material, counts[face], round(x * FACINGS), round(y * FACINGS))
            across, down = left - pip.width / 2, top - pip.height / 2
            picture.fblits([(pip, (across + x, down + y)) for x, y in places[pips_of[face]]])


def _on_face(points: Array, face: int, flat: Array, middle: Point) -> list[Point]:
    places: list[Point] = ((OUTWARD[face] / 2 + points @ _ACROSS[face]) @ flat + middle).tolist()
    return places


def _etch(picture: Surface, edge: float, material: DieSkin, turn: Array, middle: Point) -> None:
    width = max(1, round(edge * ETCHING))
    for face in np.flatnonzero((OUTWARD @ turn)[:, 2] > EDGE_ON).tolist():
        for line in material.etching:
            points = _on_face(np.array(line), face, turn[:, :2] * edge, middle)
            for start, end in pairwise(points):
                pygame.draw.aaline(picture, material.etching_colour, start, end, width)


def _paint_inside(
    picture: Surface, edge: float, material: DieSkin, turn: Array, middle: Point
) -> None:
    """The far edges and pips of a clear die, smaller as if refracted."""
    flat, away = turn[:, :2] * edge, (OUTWARD @ turn)[:, 2] < 0
    corners = (CORNERS @ flat * 1.1 + middle).tolist()
    for one, other, start, end in EDGES:
        if away[one] or away[other]:
            width = max(1, round(edge * FAR_EDGE))
            pygame.draw.aaline(picture, material.body, corners[start], corners[end], width)
    _, pips, pips_of = _pips(material.faces)
    ghost = pygame.Color(material.shade).lerp(material.body, 0.55)
    for face in np.flatnonzero(away).tolist():
        for place in (pips[pips_of[face]] @ flat * 0.7 + middle).tolist():
            pygame.draw.aacircle(picture, ghost, place, PIP * edge * 0.55)
