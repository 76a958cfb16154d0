"""How a die's material takes the light. From a fixed eye, that depends only on the way it faces."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np
import pygame
from numpy.typing import NDArray
from pygame import Surface

from game.engine.render.images import trimmed
from game.engine.render.viewport import Colour, Point
from game.theme.camera import COS, LIGHT, SIN

Array = NDArray[np.float64]
Shades = tuple[tuple[int, ...], ...]

TO_VIEW = np.array([[1, 0, 0], [0, -COS, -SIN], [0, -SIN, COS]])  # right, down, toward the eye
LAMP = TO_VIEW @ LIGHT
HALFWAY = (LAMP + np.array([0, 0, 1])) / np.linalg.norm(LAMP + np.array([0, 0, 1]))
SHADES = 48  # steps across the table of colours
FACINGS = 12  # pictures of a pip between square on and edge on
HOLLOW = 0.85  # how steep a pip's wall is at its edge


class DieSkin(NamedTuple):
    body: Colour
    shade: Colour  # what is left of the body where the lamp doesn't reach
    pip: Colour
    ace: Colour | None = None  # a large one-pip of its own colour
    faces: tuple[int, ...] = (1, 2, 3, 4, 5, 6)  # what stands where a standard die has 1 to 6
    gloss: float = 70  # how much the lamp's reflection adds
    metallic: float = 0  # how strongly it mirrors the light and dark of the room
    clarity: float = 0  # how much of what is behind it shows through
    etching: tuple[tuple[Point, ...], ...] = ()  # lines on every face, in edges from its middle
    etching_colour: Colour = (0, 0, 0)
    wild: bool = False  # a star stands for its 1


IVORY = DieSkin((255, 249, 230), (150, 128, 106), (26, 22, 30), ace=(208, 26, 30))
BONE = DieSkin((254, 242, 210), (140, 116, 78), (48, 30, 20))


def _grid(side: int) -> tuple[Array, Array]:
    """Each pixel's place, in pixels from the middle."""
    steps = np.arange(side) + 0.5 - side / 2
    return steps[:, None] + np.zeros(side), steps[None, :] + np.zeros((side, 1))


def _picture(colours: Array, cover: Array) -> Surface:
    picture = Surface(cover.shape, pygame.SRCALPHA)
    pygame.surfarray.pixels3d(picture)[:] = colours.clip(0, 255)
    pygame.surfarray.pixels_alpha(picture)[:] = 255 * cover.clip(0, 1)
    return picture.copy()  # once locked, a surface holds a list, and thousands slow the collector


def _shaded(material: DieSkin, x: Array, y: Array) -> Array:
    normal = np.stack([x, y, np.sqrt((1 - x * x - y * y).clip(0))], axis=-1)
    lit = ((normal @ LAMP + 0.34) / 1.16).clip(0, 1)[..., None] ** 1.25
    gloss = (normal @ HALFWAY).clip(0, 1)[..., None] ** 90
    colours: Array = np.array(material.shade) * (1 - lit) + np.array(material.body) * 0.985 * lit
    colours += material.gloss * gloss
    if material.metallic:
        colours *= 1 + material.metallic * np.sin(7 * x + 5 * y + 1.2)[..., None]
    return colours.clip(0, 255)


@lru_cache(maxsize=16)
def shades(material: DieSkin) -> Shades:
    """A surface's pixel value, by the x and y of its normal, each from -1 to 1 in SHADES steps."""
    x, y = _grid(SHADES)
    table = _picture(_shaded(material, x * 2 / SHADES, y * 2 / SHADES), np.ones_like(x))
    return tuple(map(tuple, pygame.surfarray.array2d(table).tolist()))


@lru_cache(maxsize=64)
def ball(material: DieSkin, radius: float) -> Surface:
    x, y = _grid(int(2 * radius) + 2)
    return _picture(_shaded(material, x / radius, y / radius), radius + 0.5 - np.hypot(x, y))


@lru_cache(maxsize=6000)
def pip(ink: Colour, radius: float, right: int, down: int) -> Surface:
    """A painted hollow in a face whose normal is this many FACINGS right and down."""
    nx, ny = right / FACINGS, down / FACINGS
    nz = max(0.15, max(0.0, 1 - nx * nx - ny * ny) ** 0.5)
    x, y = _grid(2 * int(radius) + 4)
    z = -(x * nx + y * ny) / nz
    out = np.sqrt(x * x + y * y + z * z) + 1e-6
    # How fast the distance grows from pixel to pixel, so that the edge is soft by one of them.
    steepness = np.hypot(x - z * nx / nz, y - z * ny / nz) / out + 1e-6
    normal = np.array([nx, ny, nz]) - np.stack([x, y, z], axis=-1) * (HOLLOW / radius)
    normal /= np.sqrt((normal * normal).sum(axis=-1, keepdims=True))
    lit = (normal @ LAMP).clip(0)[..., None]
    gloss = (normal @ HALFWAY).clip(0)[..., None] ** 36
    colours = np.array(ink) * (0.45 + 0.6 * lit) + 14 * lit**2 + 80 * gloss
    return trimmed(_picture(colours, (radius - out) / steepness + 0.5))


@lru_cache(maxsize=16)
def falloff(side: int) -> Surface:
    """The lamp is near, so even a flat face darkens a little away from it."""
    x, y = _grid(side)
    away = (np.hypot(x / side + 0.2, y / side + 0.28) - 0.15).clip(0, 1)[..., None] ** 1.4
    return _picture(255 - away * (44, 56, 74), np.ones_like(x))


@lru_cache(maxsize=8)
def veil(side: int, clarity: float) -> Surface:
    """To multiply a clear die by. It is clearest in the middle, where it is seen most squarely."""
    x, y = _grid(side)
    clear = clarity * (1.25 - 2.2 * np.hypot(x, y) / side).clip(0, 1)
    return _picture(np.full((side, side, 3), 255.0), 1 - clear)
