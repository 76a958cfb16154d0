"""Lines of text."""

import math
from functools import lru_cache
from typing import NamedTuple

import pygame
from pygame import Surface

from game.paths import ASSETS
from game.ui.stage import Colour

SERIF, BOLD = "vollkorn-medium.ttf", "vollkorn-bold.ttf"
BRUSH, BLACKLETTER = "yuji-syuku.ttf", "unifrakturcook-latin-700-normal.woff2"

LINE = 1.4  # a picture's height, in font sizes
BASELINE = 1.04  # puts the middle of a capital at the middle of the picture
SMALLEST = 26  # what can be read from a sofa
NARROWEST = 0.5
EDGE = 0.055  # an outline's width, in font sizes
LOADED_BRUSH = 0.02  # the brush's Latin is too thin for a sofa, so it is thickened
AROUND = ((-1, 0), (1, 0), (0, -1), (0, 1), (-0.7, -0.7), (0.7, -0.7), (-0.7, 0.7), (0.7, 0.7))


class Style(NamedTuple):
    size: int
    colour: Colour
    face: str = BOLD
    outline: Colour | None = None

    def tinted(self, colour: Colour) -> "Style":
        return self._replace(colour=colour)


@lru_cache(maxsize=48)
def _font(face: str, pixels: int) -> pygame.Font:
    return pygame.Font(ASSETS / "fonts" / face, pixels)


def lettering(scale: float, words: str, style: Style, width: int) -> Surface:
    """Words too wide for their place are made smaller, down to a limit, and then narrower."""
    size = max(1, round(style.size * scale))
    natural = _font(style.face, size).size(words)[0]
    if natural > width * scale:
        size = min(size, max(math.ceil(SMALLEST * scale), int(size * width * scale / natural)))
    font = _font(style.face, size)
    edge = size * (
        EDGE if style.outline else LOADED_BRUSH * (style.face == BRUSH and words.isascii())
    )
    ink = font.render(words, True, style.colour)
    left, top = math.ceil(edge), round(size * BASELINE) - font.get_ascent()
    picture = Surface((ink.width + 2 * left, round(size * LINE)), pygame.SRCALPHA)
    picture.fill((*(style.outline or style.colour), 0))
    if edge:
        rim = font.render(words, True, style.outline) if style.outline else ink
        picture.fblits([(rim, (left + round(x * edge), top + round(y * edge))) for x, y in AROUND])
    picture.blit(ink, (left, top))
    room = int(max(width * scale, picture.width * NARROWEST))
    if picture.width > room:
        return pygame.transform.smoothscale(picture, (room, picture.height))
    return picture
