"""Text is painted on several threads at once. A fault here kills the process."""

from concurrent.futures import ThreadPoolExecutor
from functools import partial

import pygame

from game.engine.render.fonts import BLACKLETTER, BOLD, BRUSH, MINCHO, SERIF, _writer, font_runs
from game.engine.render.text import TextStyle, render_text

FACES = (SERIF, BOLD, BRUSH, BLACKLETTER, MINCHO)


def paint(face):
    """More letters and sizes than the caches hold, so that fonts are opened and closed."""
    lines = [chr(0xC0 + size) + chr(0x3042 + size) for size in range(24)]
    styles = [TextStyle(20 + size, (0, 0, 0), face) for size in range(24)]
    pictures = (render_text(1, *line, 400) for line in zip(lines, styles, strict=True))
    return [pygame.image.tobytes(picture, "RGBA") for picture in pictures]


def test_threads_that_paint_text_together_get_what_one_gets_alone():
    pygame.font.init()
    alone = list(map(paint, FACES))
    for _ in range(3):
        _writer.cache_clear()
        with ThreadPoolExecutor(len(FACES)) as threads:
            assert list(threads.map(paint, FACES)) == alone


def test_threads_may_ask_together_which_typeface_has_a_letter():
    letters = "".join(map(chr, range(0xC0, 0x250)))
    alone = [font_runs(letters, face) for face in FACES]
    for _ in range(5):
        _writer.cache_clear()
        with ThreadPoolExecutor(len(FACES)) as threads:
            assert list(threads.map(partial(font_runs, letters), FACES)) == alone
