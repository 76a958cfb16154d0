"""A die at any angle: rounded, glossy, with sunken pips.

A rounded cube is six flat faces, twelve quarter cylinders and eight corners of a sphere. From a
fixed eye the sphere always looks the same, so it is shaded once; its pixels then give the colour of
every other surface, by the way that it faces.
"""

import math
from functools import lru_cache
from itertools import combinations, pairwise, product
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
BANDS = 4  # flat strips in a quarter cylinder
PIP, BIG_PIP, PIP_SPACING = 0.092, 0.2, 0.232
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


IVORY = Material((255, 248, 228), (142, 124, 108), (26, 22, 30), ace=(200, 26, 30))
BONE = Material((250, 236, 202), (128, 108, 74), (44, 28, 18))


def _faces() -> list[tuple[int, Array, Array]]:
    """Each face's pips, its normal, and the two directions across it."""
    axes = np.eye(3)
    return [
        (pips, axes[axis] * side, axes[[(axis + 1) % 3, (axis + 2) % 3]])
        for axis in range(3)
        for pips, side in zip(PIPS_ON_AXIS[axis], (1, -1), strict=True)
    ]


def _quads() -> tuple[Array, Array]:
    """The corners and normals of the edges' strips, then of the faces."""
    quads, normals = [], []
    for (_, one, _), (_, other, _) in combinations(FACES, 2):
        along = np.cross(one, other) * CORE
        if not along.any():
            continue
        angles = np.linspace(0, math.pi / 2, BANDS + 1)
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
QUADS, NORMALS = _quads()
CORNERS = np.array(list(product((-CORE, CORE), repeat=3)))
_RING = np.array([(math.cos(a), math.sin(a)) for a in np.linspace(0, math.tau, 20, endpoint=False)])


@lru_cache(maxsize=32)
def _sphere(material: Material, side: int) -> tuple[Surface, NDArray[np.uint8]]:
    x, y = np.meshgrid(*[(np.arange(side) + 0.5) / side * 2 - 1] * 2, indexing="ij")
    normal = np.stack([x, y, np.sqrt(np.clip(1 - x * x - y * y, 0, 1))], axis=-1)
    halfway = (LAMP + (0, 0, 1)) / np.linalg.norm(LAMP + (0, 0, 1))  # noqa: RUF005
    lit = np.clip((normal @ LAMP + 0.3) / 1.27, 0, 1)[..., None] ** 1.15
    gloss = np.clip(normal @ halfway, 0, 1)[..., None] ** 90
    colour = np.array(material.shade) * (1 - lit) + np.array(material.body) * 0.96 * lit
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
    pygame.surfarray.pixels3d(small)[:] = 255 - away * (62, 74, 88)
    return pygame.transform.smoothscale(small, (side, side))


@lru_cache(maxsize=32)
def _pips(pips: int, radius: float) -> Array:
    """[layer, pip, point, across]: the hollow's lit lip, the hollow, its lit wall, a glint."""
    centres = np.array(PIP_PLACES[pips])[None, :, None, :] * PIP_SPACING
    rings: Array = centres + np.array([1.1, 1.0, 0.66, 0.2])[:, None, None, None] * radius * _RING
    return rings


_PIP_SHIFTS = np.array([0.1, 0.0, 0.26, 0.5])[:, None, None, None]  # away from the lamp, in radii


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
    side, fine = picture_side(edge), 1 if blurred and edge > 120 else 2
    picture = Surface((side * fine, side * fine), pygame.SRCALPHA)
    picture.fill((*material.shade, 0))
    turn = (TO_VIEW @ rotation_matrix(orientation)).T
    flat = turn[:, :2] * edge * fine
    middle = (np.array(nudge) + side / 2) * fine

    ball, _ = _sphere(material, max(1, round(2 * ROUNDING * edge * fine)))
    corners = CORNERS[np.argsort(CORNERS @ turn[:, 2])[1:]] @ flat + middle - ball.width / 2
    picture.fblits([(ball, corner) for corner in corners.tolist()])

    normals = NORMALS @ turn
    seen = normals[:, 2] > 0
    across, down = ((normals[seen, :2] + 1) * (SHADES / 2 - 0.01)).astype(int).T
    colours = _sphere(material, SHADES)[1][across, down].tolist()
    for colour, quad in zip(colours, (QUADS[seen] @ flat + middle).tolist(), strict=True):
        pygame.draw.polygon(picture, colour, quad)

    for (pips, normal, sides), facing in zip(FACES, normals[-6:].tolist(), strict=True):
        if facing[2] > 0.08:
            ace = material.ace if pips == 1 else None
            radius, ink = (BIG_PIP, ace) if ace else (PIP, material.pip)
            layers = slice(1, 2) if blurred else slice(4 if facing[2] > 0.6 else 3)
            away = -(sides @ turn @ LAMP) + 1e-6
            shift = _PIP_SHIFTS[layers] * (away * radius / math.hypot(*away))
            rings = (_pips(pips, radius)[layers] + shift) @ (sides @ flat) + (
                normal @ flat / 2 + middle
            )
            lit = max(0.0, float(LAMP @ facing))
            for tone, layer in zip(_tones(material, ink, lit)[layers], rings.tolist(), strict=True):
                for ring in layer:
                    pygame.draw.polygon(picture, tone, ring)

    if hidden:
        cut = (np.array(hidden) * fine + middle).tolist()
        pygame.draw.polygon(picture, (*material.shade, 0), cut)
    if fine > 1:
        picture = pygame.transform.smoothscale(picture, (side, side))
    picture.blit(_falloff(side), special_flags=pygame.BLEND_RGB_MULT)
    return picture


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
