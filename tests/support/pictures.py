"""Each test opens a new game, and would spend much of its time making the same pictures."""

from functools import lru_cache
from io import BytesIO
from pathlib import Path

import pygame

from game.engine.render import images
from game.engine.render.images import PICTURES
from game.table.shots import close_shot
from game.theme.scenery import backdrop

LARGEST_KEPT_DRAWING = 100_000  # pixels


def make_each_picture_once(monkeypatch):
    """The real decoders and painters do the work, and every caller gets a copy of its own."""
    _decode_once(monkeypatch)
    for module, painter in ((images, "load"), (backdrop, "_paint"), (close_shot, "close_picture")):
        monkeypatch.setattr(module, painter, _copies_from(getattr(module, painter)))


def _copies_from(painter):
    kept = lru_cache(maxsize=24)(painter)
    return lambda *args: kept(*args).copy()


def _decode_once(monkeypatch):
    load, load_svg = pygame.image.load, pygame.image.load_sized_svg
    decoded = lru_cache(maxsize=None)(load)
    rasterised = lru_cache(maxsize=2000)(lambda markup, size: load_svg(BytesIO(markup), size))

    def picture(file, *hint):
        kept = isinstance(file, Path) and file.parent == PICTURES and "@2x" not in file.name
        return decoded(file).copy() if kept else load(file, *hint)

    def drawing(file, size):
        kept = isinstance(file, BytesIO) and size[0] * size[1] <= LARGEST_KEPT_DRAWING
        return rasterised(file.getvalue(), tuple(size)).copy() if kept else load_svg(file, size)

    monkeypatch.setattr(pygame.image, "load", picture)
    monkeypatch.setattr(pygame.image, "load_sized_svg", drawing)
