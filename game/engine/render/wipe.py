"""The dark that is brushed across the window between two scenes."""

from functools import lru_cache
from random import Random

import numpy as np
import pygame
from pygame import Surface

from game.engine.render.canvas import NIGHT, Canvas
from game.engine.render.dirty_rects import Cover

EDGE, SOFT = 210, 36  # stage units: the ragged part, and how far one bristle takes to thin out
BRISTLES = 360  # from top to bottom
COLUMNS = 48  # the dark grows by whole ones, so that what is dark already is not drawn again


def draw_wipe(canvas: Canvas, share: float, from_the_left: bool) -> None:
    """Cover this share of the window, from one side."""
    if share == 0:
        return
    width, height = canvas.view.size
    column = _column(width // COLUMNS + 1, height)
    ragged = round(EDGE * canvas.scale)
    edge_at = round(share * (width + ragged)) - ragged
    lefts = [*range(0, edge_at - column.width, column.width), edge_at - column.width]
    parts: list[tuple[Surface, int]] = [(column, left) for left in lefts]
    if share < 1:  # the game starts in the dark, and should not wait for an edge out of sight
        parts.append((_edge(ragged, height, from_the_left), edge_at))
    for part, left in parts:
        across = left if from_the_left else width - left - part.width
        canvas.items.append((part, (across, 0, *part.size), 255))
    canvas.labels.clear()


@lru_cache(maxsize=1)
def _column(width: int, height: int) -> Cover:
    column = Cover((width, height))
    column.fill(NIGHT)
    return column


@lru_cache(maxsize=2)
def _edge(width: int, height: int, from_the_left: bool) -> Surface:
    """The end of a dry brush's stroke, held at a slant."""
    rng, rows = Random(0), np.linspace(0, 1, BRISTLES)
    reach = 0.25 * rows[::-1] + sum(
        weight * np.interp(rows, np.linspace(0, 1, tufts), [rng.random() for _ in range(tufts)])
        for tufts, weight in ((12, 0.2), (60, 0.33), (BRISTLES // 2, 0.22))
    )
    reach = (reach - reach.min()) / np.ptp(reach)
    across = np.linspace(0, EDGE, 96)[:, None]
    ink = 1 - (across - reach * (EDGE - SOFT)) / SOFT
    small = Surface(ink.shape, pygame.SRCALPHA)
    small.fill(NIGHT)
    pygame.surfarray.pixels_alpha(small)[:] = 255 * ink.clip(0, 1)
    small = pygame.transform.flip(small, not from_the_left, False)
    return pygame.transform.smoothscale(small, (width, height))
