"""Lines of text: measuring, wrapping and painting them."""

import math
import re
from bisect import bisect_right
from collections.abc import Sequence
from functools import lru_cache
from threading import Lock
from typing import NamedTuple

import pygame
from pygame import Surface

from game.engine.render.fonts import BOLD, BRUSH, FONTS, JAPANESE, SERIF, font_runs
from game.engine.render.line_breaks import last_break
from game.engine.render.viewport import Colour

LINE = 1.4  # a picture's height, in font sizes
BASELINE = 1.04  # puts the middle of a capital at the middle of the picture
SMALLEST = 26  # what can be read from a sofa
NARROWEST = 0.5  # of its natural width, for a line that has to fit
TIGHTEST = 0.72  # the same, for a line that could have been wrapped sooner
EDGE = 0.055  # an outline's width, in font sizes
LOADED_BRUSH = 0.02  # the brush's Latin is too thin for a sofa, so it is thickened
# As wide as Vollkorn's own space, whose kerning runs words together in a small window.
UNKERNED_SPACE = "\N{PUNCTUATION SPACE}\N{HAIR SPACE}"
AROUND = ((-1, 0), (1, 0), (0, -1), (0, 1), (-0.7, -0.7), (0.7, -0.7), (-0.7, 0.7), (0.7, 0.7))


class TextStyle(NamedTuple):
    size: int
    colour: Colour
    face: str = BOLD
    outline: Colour | None = None

    def tinted(self, colour: Colour) -> "TextStyle":
        return self._replace(colour=colour)


# Text is painted on other threads too, and FreeType must not open or close two fonts at once.
_freetype = Lock()


@lru_cache(maxsize=48)
def _font(face: str, pixels: int) -> pygame.Font:
    return pygame.Font(FONTS / face, pixels)


def _runs(words: str, face: str) -> list[tuple[str, str]]:
    return [
        (one, run.replace(" ", UNKERNED_SPACE) if one in (SERIF, BOLD) else run)
        for one, run in font_runs(words, face)
    ]


def _render(font: pygame.Font, run: str, colour: Colour) -> tuple[int, Surface]:
    """With its ascent. The font itself is not kept, or it might be closed outside the lock."""
    return font.get_ascent(), font.render(run, True, colour)


def _line(runs: Sequence[tuple[str, str]], size: int, colour: Colour) -> Surface:
    with _freetype:
        parts = [_render(_font(face, size), run, colour) for face, run in runs]
    line = Surface((sum(part.width for _, part in parts), round(size * LINE)), pygame.SRCALPHA)
    line.fill((*colour, 0))
    left = 0
    for ascent, part in parts:
        line.blit(part, (left, round(size * BASELINE) - ascent))
        left += part.width
    return line


def _width(words: str, face: str, size: int) -> int:
    with _freetype:
        return sum(_font(one, size).size(run)[0] for one, run in _runs(words, face))


measure = lru_cache(maxsize=1024)(_width)


@lru_cache(maxsize=128)
def wrap(words: str, style: TextStyle, width: int, most_lines: int) -> tuple[str, ...]:
    """Lines no wider than `width`. If there are too few for the words, the last ends with "…"."""
    lines: list[str] = []
    rest = " ".join(filter(None, re.split(r"[ \t\r\n]", words)))
    while rest and len(lines) < most_lines:
        end = _line_end(rest, style, width)
        if end < len(rest) and len(lines) == most_lines - 1:
            end = _line_end(rest, style, width - measure("…", style.face, style.size))
            return (*lines, f"{rest[:end]}…")
        lines.append(rest[:end])
        rest = rest[end:].lstrip(" ")
    return tuple(lines)


def wrap_tightly(words: str, style: TextStyle, width: int, most_lines: int) -> tuple[str, ...]:
    """As `wrap`, but sooner than leave words out, it gives lines that must be narrowed to fit."""
    if not fits(words, style, width, most_lines):
        width = int(width / TIGHTEST)
    return wrap(words, style, width, most_lines)


def fits(words: str, style: TextStyle, width: int, most_lines: int) -> bool:
    return len(wrap(words, style, width, most_lines + 1)) <= most_lines


def _line_end(words: str, style: TextStyle, width: int) -> int:
    """How many characters go on the first line. A word is broken only if it fills a line."""
    lengths = range(1, min(len(words), width) + 1)
    fitting = bisect_right(lengths, width, key=lambda n: _width(words[:n], style.face, style.size))
    if fitting == len(words):
        return fitting
    return last_break(words, fitting)


def _edge(words: str, style: TextStyle) -> float:
    """How far the letters are outlined or thickened, in font sizes."""
    if style.outline:
        return EDGE
    return LOADED_BRUSH if style.face == BRUSH and not JAPANESE.search(words) else 0


def render_text(scale: float, words: str, style: TextStyle, width: int) -> Surface:
    """Words too wide for their place are made smaller, down to a limit, and then narrower."""
    size = max(1, round(style.size * scale))
    runs = _runs(words, style.face)
    natural = measure(words, style.face, size)
    if natural > width * scale:
        size = min(size, max(math.ceil(SMALLEST * scale), int(size * width * scale / natural)))
    edge = size * _edge(words, style)
    ink = _line(runs, size, style.colour)
    left = math.ceil(edge)
    picture = Surface((ink.width + 2 * left, ink.height), pygame.SRCALPHA)
    picture.fill((*(style.outline or style.colour), 0))
    if edge:
        rim = _line(runs, size, style.outline) if style.outline else ink
        picture.fblits([(rim, (left + round(x * edge), round(y * edge))) for x, y in AROUND])
    picture.blit(ink, (left, 0))
    room = int(max(width * scale, picture.width * NARROWEST))
    if picture.width > room:
        return pygame.transform.smoothscale(picture, (room, picture.height))
    return picture
