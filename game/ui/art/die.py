"""A die at any angle: rounded, glossy, with sunken pips.

A rounded cube is six flat faces, twelve quarter cylinders and eight corners of a sphere. From a
fixed eye the sphere always looks the same, so it is shaded once; its pixels then give the colour of
every other surface, by the way that it faces.
"""

import math
from functools import cache, lru_cache
from itertools import combinations, pairwise, product, repeat
from operator import mul
from typing import NamedTuple

import numpy as np
import pygame
from numpy.typing import NDArray
from pygame import Surface

from game.physics.pose import PIPS_ON_AXIS, Quaternion, multiply, rotation_matrix, showing, turned
from game.ui.camera import COS, LIGHT, SIN, TILT
from game.ui.stage import Colour, Point

Array = NDArray[np.float64]

ROUNDING = 0.13
CORE = 0.5 - ROUNDING
REACH = CORE * math.sqrt(3) + ROUNDING + 0.03  # from the centre to the edge of the picture
PIP, BIG_PIP, PIP_SPACING = 0.084, 0.2, 0.236
# A pip's lit lip, its hollow, its lit wall and a glint: the size of each, and its shift from the
# lamp, in the pip's radii.
PIP_LAYERS = ((1.1, 0.1), (1.0, 0.0), (0.66, 0.26), (0.2, 0.5))
EDGE_ON, FACE_ON = 0.08, 0.6  # how squarely a face must be seen to show its pips, and their depth
SHARP_ENOUGH = 110  # pixels in an edge
TO_VIEW = np.array([[1, 0, 0], [0, -COS, -SIN], [0, -SIN, COS]])  # right, down, toward the eye
LAMP = TO_VIEW @ LIGHT
SHADES = 96  # the side of the shaded sphere that colours are read from

_CORNER_PIPS = [(-1, -1), (1, 1), (-1, 1), (1, -1)]
PIP_PLACES = {
    1: [(0, 0)],
    2: _CORNER_PIPS[:2],
    3: [(0, 0), *_CORNER_PIPS[:2]],
    4: _CORNER_PIPS,
    5: [(0, 0), *_CORNER_PIPS],
    6: [(-1, 0), (1, 0), *_CORNER_PIPS],
}


class Material(NamedTuple):
    body: Colour
    shade: Colour  # what is left of the body where the lamp doesn't reach
    pip: Colour
    ace: Colour | None = None  # a large one-pip of its own colour


IVORY = Material((255, 249, 230), (150, 128, 106), (26, 22, 30), ace=(200, 26, 30))
BONE = Material((254, 242, 210), (140, 116, 78), (44, 28, 18))


def _faces() -> list[tuple[int, Array, Array]]:
    """Each face's pips, its normal, and the two directions across it."""
    axes = np.eye(3)
    return [
        (pips, axes[axis] * side, axes[[(axis + 1) % 3, (axis + 2) % 3]])
        for axis in range(3)
        for pips, side in zip(PIPS_ON_AXIS[axis], (1, -1), strict=True)
    ]


def _quads(bands: int) -> tuple[Array, Array]:
    """The corners and normals of the edges' strips, then of the faces."""
    quads, normals = [], []
    for (_, one, _), (_, other, _) in combinations(FACES, 2):
        along = np.cross(one, other) * CORE
        if not along.any():
            continue
        angles = np.linspace(0, math.pi / 2, bands + 1)
        for low, high in pairwise(one * math.cos(a) + other * math.sin(a) for a in angles):
            near, far = ((one + other) * CORE + way * ROUNDING for way in (low, high))
            quads.append([near - along, near + along, far + along, far - along])
            normals.append((low + high) / np.linalg.norm(low + high))
    square = np.array([(-1, -1), (1, -1), (1, 1), (-1, 1)]) * CORE
    for _, normal, across in FACES:
        quads.append(list(normal / 2 + square @ across))
        normals.append(normal)
    return np.array(quads), np.array(normals)


FACES = _faces()
CORNERS = np.array(list(product((-CORE, CORE), repeat=3)))


class Model(NamedTuple):
    quads: Array
    normals: Array
    pips: list[Array]  # for each face: [layer, pip, point, axis]


@cache
def model(big_ace: bool, rough: bool) -> Model:
    angles = np.linspace(0, math.tau, 10 if rough else 18, endpoint=False)
    ring = np.stack([np.cos(angles), np.sin(angles)], axis=1)
    sizes = np.array(PIP_LAYERS[1:2] if rough else PIP_LAYERS)[:, 0, None, None, None]
    pips = [
        normal / 2
        + (
            np.array(PIP_PLACES[count])[:, None] * PIP_SPACING
            + sizes * (BIG_PIP if big_ace and count == 1 else PIP) * ring
        )
        @ across
        for count, normal, across in FACES
    ]
    return Model(*_quads(2 if rough else 4), pips)


@lru_cache(maxsize=32)
def _sphere(material: Material, side: int) -> tuple[Surface, NDArray[np.uint8]]:
    x, y = np.meshgrid(*[(np.arange(side) + 0.5) / side * 2 - 1] * 2, indexing="ij")
    normal = np.stack([x, y, np.sqrt(np.clip(1 - x * x - y * y, 0, 1))], axis=-1)
    halfway = (LAMP + (0, 0, 1)) / np.linalg.norm(LAMP + (0, 0, 1))  # noqa: RUF005
    lit = np.clip((normal @ LAMP + 0.34) / 1.16, 0, 1)[..., None] ** 1.25
    gloss = np.clip(normal @ halfway, 0, 1)[..., None] ** 90
    colour = np.array(material.shade) * (1 - lit) + np.array(material.body) * 0.985 * lit
    colours = np.clip(colour + 70 * gloss, 0, 255).astype(np.uint8)
    picture = Surface((side, side), pygame.SRCALPHA)
    pygame.surfarray.pixels3d(picture)[:] = colours
    pygame.surfarray.pixels_alpha(picture)[:] = 255 * (x * x + y * y <= 1)
    return picture, colours


@lru_cache(maxsize=16)
def _falloff(side: int) -> Surface:
    """The lamp is near, so even a flat face darkens a little away from it."""
    x, y = np.meshgrid(*[np.linspace(0, 1, 24)] * 2, indexing="ij")
    away = np.clip(np.hypot(x - 0.3, y - 0.22) - 0.15, 0, 1)[..., None] ** 1.4
    small = Surface((24, 24), pygame.SRCALPHA)
    small.fill("white")
    pygame.surfarray.pixels3d(small)[:] = 255 - away * (44, 56, 74)
    return pygame.transform.smoothscale(small, (side, side))


def die(
    edge: float,
    material: Material,
    orientation: Quaternion,
    nudge: Point = (0, 0),
    hidden: list[Point] | None = None,
    blurred: bool = False,
) -> Surface:
    """A die whose edge is this many pixels long, in the middle of a square picture.

    `nudge` moves it by parts of a pixel. `hidden` is a polygon to leave out, in pixels from the
    middle. A `blurred` die moves too fast for its finest detail to be seen, and is spared it.
    """
    side = picture_side(edge)
    fine = 1 if blurred and edge > SHARP_ENOUGH else 2  # drawn large, to be smooth when shrunk
    picture = Surface((side * fine, side * fine), pygame.SRCALPHA)
    picture.fill((*material.shade, 0))
    shape = model(material.ace is not None, blurred)
    turn = (TO_VIEW @ rotation_matrix(orientation)).T
    flat = turn[:, :2] * (edge * fine)
    middle = np.array(((nudge[0] + side / 2) * fine, (nudge[1] + side / 2) * fine))

    ball, _ = _sphere(material, max(1, round(2 * ROUNDING * edge * fine)))
    corners = CORNERS[(CORNERS @ turn[:, 2]).argsort()[1:]] @ flat + (middle - ball.width / 2)
    picture.fblits(zip(repeat(ball), corners.tolist()))

    normals = shape.normals @ turn
    seen = normals[:, 2] > 0
    across, down = ((normals[seen, :2] + 1) * (SHADES / 2 - 0.01)).astype(int).T
    colours = _sphere(material, SHADES)[1][across, down].tolist()
    for colour, quad in zip(colours, _outlines(shape.quads[seen], flat, middle), strict=True):
        pygame.draw.polygon(picture, colour, quad)

    for (count, _, _), pips, facing in zip(FACES, shape.pips, normals[-6:].tolist(), strict=True):
        if facing[2] > EDGE_ON:
            ace = material.ace if count == 1 else None
            lit = round(max(0.0, sum(map(mul, LAMP, facing))), 1)
            tones = _tones(material, ace or material.pip, lit)
            if blurred:
                layers = [(tones[1], _outlines(pips[0], flat, middle))]
            else:
                away = _away_from_lamp(facing) * ((BIG_PIP if ace else PIP) * edge * fine)
                layers = [
                    (tone, _outlines(rings, flat, middle + away * shift))
                    for tone, rings, (_, shift) in zip(tones, pips, PIP_LAYERS, strict=True)
                ][: 4 if facing[2] > FACE_ON else 2]
            for tone, outlines in layers:
                for outline in outlines:
                    pygame.draw.polygon(picture, tone, outline)

    if hidden:
        cut = (np.array(hidden) * fine + middle).tolist()
        pygame.draw.polygon(picture, (*material.shade, 0), cut)
    if fine > 1:
        picture = pygame.transform.smoothscale(picture, (side, side))
    picture.blit(_falloff(side), special_flags=pygame.BLEND_RGB_MULT)
    return picture


def _outlines(points: Array, flat: Array, middle: Array) -> list[list[list[int]]]:
    outlines: list[list[list[int]]] = (points @ flat + middle).astype(int).tolist()
    return outlines


def _away_from_lamp(facing: list[float]) -> Array:
    """The way that light runs across a face, as it is seen on the screen."""
    along: Array = np.multiply(facing, LAMP @ facing) - LAMP
    return along[:2] / (math.hypot(*along) + 1e-6)


@cache
def _tones(material: Material, ink: Colour, lit: float) -> list[pygame.Color]:
    paint = pygame.Color(ink)
    return [
        pygame.Color(material.shade).lerp("white", 0.3 + 0.7 * lit),
        paint.lerp("black", 0.4 - 0.15 * lit),
        paint.lerp("black", 0.2 - 0.2 * lit).lerp(material.body, 0.09 * lit),
        paint.lerp("white", 0.45 * lit),
    ]


def picture_side(edge: float) -> int:
    return 2 * math.ceil(edge * REACH)


def flat_die(scale: float, material: Material, face: int, edge: int) -> Surface:
    """One face, seen square on."""
    whole = die(edge * scale, material, multiply(turned((1, 0, 0), TILT), showing(face)))
    return whole.subsurface(whole.get_bounding_rect()).copy()
