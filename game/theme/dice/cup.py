"""The leather cup, at any lean, with or without dice in its mouth."""

from functools import lru_cache
from random import Random

import pygame
from pygame import Surface

from game.engine.render.images import scaled_image, trimmed
from game.physics.pose import random_orientation
from game.theme.dice.die import die
from game.theme.dice.shading import BONE

# In cup widths from its middle. The dice lie deep, so they look small.
DICE = ((-0.11, -0.38), (0.12, -0.35), (-0.01, -0.21))
EDGE = 0.2


@lru_cache(maxsize=4)
def _upright(scale: float, width: int, full: bool) -> Surface:
    picture, rng = scaled_image(scale, "cup", width), Random(4)
    for across, down in DICE if full else ():
        one = die(EDGE * picture.width, BONE, random_orientation(rng))
        middle = picture.width * (0.5 + across), picture.height / 2 + picture.width * down
        picture.blit(one, one.get_rect(center=middle))
    return picture


def cup(scale: float, width: int, degrees: int, full: bool) -> Surface:
    return trimmed(pygame.transform.rotozoom(_upright(scale, width, full), degrees, 1))
