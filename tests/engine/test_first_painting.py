"""A scene's sprites are painted off the frame's thread before it is shown, and only once."""

import threading

import pygame
import pytest

from game.engine.render import sprite_cache
from game.screens.title import TitleScreen
from game.table.throwing import dice_view
from game.table.throwing.throw_input import ROLL_CONTROL
from game.theme.rooms import DEN
from game.theme.scenery.room_scene import RoomScene

RED = (255, 0, 0)


class Poster(RoomScene):
    """Shows a few large red sprites, and notes the thread that paints each."""

    def __init__(self, game, is_overlay):
        super().__init__(DEN, game.app.audio)
        self.is_overlay, self.painted_by = is_overlay, []

    def paint(self, scale, _number):
        self.painted_by.append(threading.current_thread())
        sprite = pygame.Surface((900 * scale, 900 * scale))
        sprite.fill(RED)
        return sprite

    def draw(self, canvas):
        for number in range(3):
            canvas.put(canvas.sprite(self.paint, number), (960, 540))


def shown(game):
    game.until(lambda: game.scene and game.app.stack.settled)
    return game.picture().get_at((320, 180))[:3] == RED


@pytest.mark.parametrize(("how", "is_overlay"), [("go", False), ("push", False), ("push", True)])
@pytest.mark.parametrize("room_for", [4_500_000, 1_000_000], ids=["roomy", "crowded"])
def test_each_sprite_is_painted_once_on_another_thread(
    game, monkeypatch, how, is_overlay, room_for
):
    monkeypatch.setattr(sprite_cache, "KEPT_PIXELS", room_for)
    game.navigator.go_to_title()
    game.until_scene(TitleScreen)
    poster = Poster(game, is_overlay)
    getattr(game.app.stack, how)(poster)
    assert shown(game)
    game.wait(0.2)
    assert len(poster.painted_by) == 3
    assert threading.main_thread() not in poster.painted_by


def test_dice_at_rest_get_their_fine_pictures_from_another_thread(game, monkeypatch):
    fine, paint_die = {}, dice_view.paint_die

    def paint(*how):
        picture, moving = paint_die(*how), how[-1]
        if not moving:
            fine[picture] = threading.current_thread()
        return picture

    monkeypatch.setattr(dice_view, "paint_die", paint)
    game.play("hindenburg")
    game.until_asked()
    game.click(ROLL_CONTROL)
    game.until(lambda: game.lines("throw"))
    game.wait(0.5)
    assert sum(sprite in fine for sprite, _at, _alpha in game.app.canvas.items) == 5
    assert threading.main_thread() not in fine.values()


def test_a_scene_returns_from_under_an_overlay_without_being_painted_again(game, monkeypatch):
    monkeypatch.setattr(sprite_cache, "KEPT_PIXELS", 1_000_000)
    base = Poster(game, is_overlay=False)
    game.app.stack.go(base)
    assert shown(game)
    game.app.stack.push(Poster(game, is_overlay=True))
    game.wait(0.5)
    game.app.stack.pop()
    game.wait(0.5)
    assert (shown(game), len(base.painted_by)) == (True, 3)


def test_an_overlay_that_is_closed_before_it_is_painted_is_never_painted_in_a_frame(game):
    game.navigator.go_to_title()
    game.until_scene(TitleScreen)
    poster = Poster(game, is_overlay=True)
    game.app.stack.push(poster)
    game.single_frame()
    game.app.stack.pop()
    game.wait(0.5)
    assert not shown(game)
    assert threading.main_thread() not in poster.painted_by
