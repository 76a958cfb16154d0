"""Redrawing only patches must give the same pixels as drawing everything."""

from random import Random

import pygame
from pygame import Surface

from game.engine.render.dirty_rects import Cover, DirtyRects, FlatPicture

SIZE = 480, 360
GROUND = Surface((500, 380))


def scattered(rng):
    sprite = Surface((rng.randint(1, 300), rng.randint(1, 300)), pygame.SRCALPHA)
    sprite.fill([rng.randrange(256) for _ in "rgba"])
    return sprite, (rng.randint(-90, 440), rng.randint(-90, 320), *sprite.size), 255


def test_a_flat_picture_follows_sprites_that_overlap_and_leave_the_window():
    rng, flat, shown, window = Random(1), FlatPicture(), DirtyRects(), Surface(SIZE)
    items = [(Surface(SIZE), (0, 0, *SIZE), 255), *(scattered(rng) for _ in range(9))]
    for _ in range(60):
        for index in rng.sample(range(1, len(items)), rng.randint(0, 4)):
            items[index] = scattered(rng)
        shown.present([(flat.of(items, SIZE), (0, 0, *SIZE), 255)], window)
        whole = Surface(SIZE)
        whole.fblits([(sprite, place[:2]) for sprite, place, _alpha in items])
        assert pygame.image.tobytes(window, "RGB") == pygame.image.tobytes(whole, "RGB")


def test_sprites_that_only_move_along_the_list_are_still_drawn_but_are_no_change():
    rng, shown, window = Random(3), DirtyRects(), Surface(SIZE)
    items = [(GROUND, (0, 0, *GROUND.size), 255), *(scattered(rng) for _ in range(9))]
    shown.present(items, window)
    for _ in range(60):
        if len(items) > 2 and rng.random() < 0.5:
            del items[rng.randrange(1, len(items))]
        else:
            items.insert(rng.randint(1, len(items)), scattered(rng))
        shown.present(items, window)
        whole = Surface(SIZE)
        whole.fblits([(sprite, place[:2]) for sprite, place, _alpha in items])
        assert shown.changes == 1
        assert pygame.image.tobytes(window, "RGB") == pygame.image.tobytes(whole, "RGB")


def test_covers_look_like_any_other_opaque_sprites_whether_faded_or_shaken():
    rng, covered, plain = Random(2), [], []
    windows = [(DirtyRects(), Surface(SIZE), items) for items in (covered, plain)]
    for _ in range(200):
        sprite, place, _alpha = scattered(rng)
        sprites, alpha = [sprite, sprite], rng.choice((255, 255, 120))
        if rng.random() < 0.4:
            sprites = [kind(sprite.size) for kind in (Cover, Surface)]
            for opaque in sprites:
                opaque.fill(sprite.get_at((0, 0)))
        index, shake = rng.randint(0, 7), (rng.randint(-3, 3), rng.randint(-3, 3))
        for one, (shown, window, items) in zip(sprites, windows, strict=True):
            items[index : index + 1] = [(one, place, alpha)]
            shown.present([(GROUND, (-9, -9, *GROUND.size), 255), *items], window, shake)
        assert len({pygame.image.tobytes(window, "RGB") for _, window, _ in windows}) == 1


def test_nothing_is_drawn_beneath_a_cover():
    class Window(Surface):
        def blits(self, sprites, _return_rects):
            drawn.extend(sprite for sprite, _at in sprites)

    drawn, cover = [], Cover(SIZE)
    DirtyRects().present([(one, (0, 0, *SIZE), 255) for one in (GROUND, cover)], Window(SIZE))
    assert drawn == [cover]


def test_an_opaque_sprite_is_opaque_again_after_it_has_been_drawn_faded():
    sprite = Surface((4, 4))
    DirtyRects().present([(sprite, (0, 0, 4, 4), 100)], Surface(SIZE))
    assert not sprite.get_flags() & pygame.SRCALPHA
