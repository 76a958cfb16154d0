"""A drawing that is repeated must look as if it had been drawn again."""

from random import Random

import pygame
import pytest
from pygame import Rect

from game.engine.render.canvas import Canvas
from game.engine.render.listing import DrawCache
from game.engine.render.viewport import Viewport
from game.theme.shapes import rounded_rect
from game.theme.text_styles import INK_SMALL


@pytest.fixture(autouse=True)
def fonts():
    pygame.font.init()


def draw_sign(canvas):
    canvas.put(canvas.sprite(rounded_rect, (200, 0, 0), 80, 40), (300, 200), alpha=0.5)
    canvas.text("Storm", INK_SMALL, Rect(200, 180, 200, 40))


@pytest.mark.parametrize("size", [(1920, 1080), (1001, 700)])
def test_it_moves_and_fades_with_its_group_and_is_drawn_only_once(size):
    rng, canvas, cache, draws = Random(3), Canvas(), DrawCache(), []
    for alpha in (0, 0.3, 0.3, 1, 1, 0, 0.8, 1):
        canvas.begin(Viewport(size))
        with canvas.group((rng.uniform(-9, 9), rng.choice((0, 25.5))), alpha):
            draw_sign(canvas)
            fresh, canvas.items, canvas.labels = canvas.items, [], []
            canvas.repeat(cache, "the same", lambda: draws.append(draw_sign(canvas)))
        assert [item[:2] for item in canvas.items] == [item[:2] for item in fresh]
        assert [item[2] for item in canvas.items] == pytest.approx([one[2] for one in fresh], abs=1)
        assert [label.item for label in canvas.labels] == canvas.items[1:]
    assert len(draws) == 1


def test_its_own_shift_and_alpha_are_those_of_a_group_round_it():
    canvas, cache, grouped_cache = Canvas(), DrawCache(), DrawCache()
    for shift, alpha in (((0, 0), 1), ((12.4, -7), 0.6), ((0, 3), 0), ((0, 0), 0.2)):
        canvas.begin(Viewport((1001, 700)))
        with canvas.group((5, 5), 0.9):
            with canvas.group(shift, alpha):
                canvas.repeat(grouped_cache, 1, lambda: draw_sign(canvas))
            grouped, canvas.items = canvas.items, []
            canvas.repeat(cache, 1, lambda: draw_sign(canvas), shift, alpha)
        assert canvas.items == grouped
        assert len(grouped) == (2 if alpha else 0)


def test_it_is_drawn_again_for_another_state_or_window():
    canvas, cache, draws = Canvas(), DrawCache(), []
    for state, width in ((1, 640), (1, 640), (2, 640), (2, 800), (2, 800)):
        canvas.begin(Viewport((width, 600)))
        canvas.repeat(cache, state, lambda: draws.append(draw_sign(canvas)))
    assert len(draws) == 3
