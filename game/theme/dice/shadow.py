"""The shadow of a die: crisp where it lies, softer and fainter as it rises."""

import math
from functools import lru_cache
from itertools import product

import numpy as np
import pygame
from pygame import Surface

from game.engine.render.images import trimmed
from game.engine.render.viewport import Point
from game.physics.pose import Quaternion, rotation_matrix
from game.theme.camera import COS, LIGHT

SHADOW = (22, 14, 16)
SPAN = 2.3  # the picture's side, in die edges
GRID = 46  # it is drawn this small, then blurred and enlarged
TURNS, HEIGHTS = 15, 5  # pictures in a quarter turn, and from the ground up
HEIGHT_STEP = 0.6  # die edges
SQUARE = np.array([(-1, -1), (1, -1), (1, 1), (-1, 1)]) * 0.5


def shadow(
    edge: float, orientation: Quaternion, height: float, hidden: list[Point] | None
) -> Surface:
    """`hidden` is a polygon to leave out, in pixels from the middle."""
    x, y, z = rotation_matrix(orientation)
    level = z.index(min(z, key=abs))
    rise = min(HEIGHTS, round(height / HEIGHT_STEP))
    turn = round(math.atan2(y[level], x[level]) / (math.pi / 2) * TURNS) % TURNS
    picture = _picture(edge, turn, rise)
    if hidden:
        picture = picture.copy()
        left, top = picture.get_rect().center
        pygame.draw.polygon(picture, (*SHADOW, 0), [(left + x, top + y) for x, y in hidden])
    return picture


def prepare(edge: float) -> None:
    """Paint every shadow that a tumbling die may cast."""
    for rise, turn in product(range(HEIGHTS + 1), range(TURNS)):
        _picture(edge, turn, rise)


def _picture(edge: float, turn: int, rise: int) -> Surface:
    return _blot(round(edge * SPAN), turn if rise < 2 else turn // 5 * 5, rise)


@lru_cache(maxsize=9 * TURNS)  # all the pictures of three sizes of die
def _blot(side: int, turn: int, rise: int) -> Surface:
    """The die's foot, swept along the lamp's rays up to its top."""
    cos, sin = math.cos(turn / TURNS * math.pi / 2), math.sin(turn / TURNS * math.pi / 2)
    foot = SQUARE @ np.array([[cos, sin], [-sin, cos]])
    small = Surface((GRID, GRID), pygame.SRCALPHA)
    small.fill((*SHADOW, 0))
    for up in np.linspace(0.5, -0.4, 8):
        swept = (foot - np.array(LIGHT[:2]) / LIGHT[2] * up) * (1, -COS)
        darkness = round((150 - 70 * up) / (1 + 0.3 * rise))
        pygame.draw.polygon(small, (*SHADOW, darkness), (swept * GRID / SPAN + GRID / 2).tolist())
    for _ in range(2):
        small = pygame.transform.box_blur(small, min(4, 2 + rise))
    return trimmed(pygame.transform.smoothscale(small, (side, side)))
