"""The shadow of a die: crisp where it lies, softer as it rises."""

import numpy as np
import pygame
from pygame import Surface

from game.physics.pose import Quaternion, rotation_matrix
from game.ui.art.die import FACES, model
from game.ui.camera import COS, LIGHT
from game.ui.stage import Point

SHADOW = (22, 14, 16)
SPAN = 2.3  # the picture's side, in die edges
GRID = 40  # it is drawn this small, then blurred and enlarged
SPREAD = 1.22  # the flat faces stand in for the whole cube
# Along the lamp's rays onto level ground, then onto the screen.
TO_GROUND = np.array([[1, 0], [0, -COS], [-LIGHT[0] / LIGHT[2], COS * LIGHT[1] / LIGHT[2]]])
_SIDES = np.clip(model(big_ace=False, rough=True).quads[-len(FACES) :] * SPREAD, -0.47, 0.47)


def shadow(
    edge: float, orientation: Quaternion, height: float, hidden: list[Point] | None
) -> Surface:
    small = Surface((GRID, GRID), pygame.SRCALPHA)
    small.fill((*SHADOW, 0))
    onto = np.array(rotation_matrix(orientation)).T @ TO_GROUND * (GRID / SPAN * 1.08)
    darkness = round(165 / (1 + 0.45 * height))
    for side in (_SIDES @ onto + GRID / 2).tolist():
        pygame.draw.polygon(small, (*SHADOW, darkness), side)
    small = pygame.transform.box_blur(small, min(5, 2 + round(height * 1.2)))
    length = round(edge * SPAN)
    picture = pygame.transform.smoothscale(small, (length, length))
    if hidden:
        pygame.draw.polygon(picture, (*SHADOW, 0), (np.array(hidden) + length / 2).tolist())
    return picture
