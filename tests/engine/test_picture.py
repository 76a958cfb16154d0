import math
import subprocess
import sys
from concurrent.futures import wait
from random import Random

import numpy as np
import pygame
import pytest

from game.engine.frame_pacer import Poll
from game.engine.render.dirty_rects import DirtyRects, Tint
from game.engine.render.images import PICTURES, svg_bar, svg_shapes, trimmed
from game.engine.scene import Lighting
from game.physics.gesture import Gesture
from game.physics.launch import launch
from game.physics.pose import random_orientation, rotation_matrix
from game.physics.simulation import Roll
from game.physics.vessels.bowl import Bowl
from game.physics.vessels.tray import Tray
from game.screens.title import TitleScreen
from game.table.throwing.occlusion import hidden_by
from game.theme.camera import COS, SIN
from game.theme.dice.die import die
from game.theme.dice.shading import BONE, IVORY
from game.theme.scenery.backdrop import lamplight
from game.theme.scenery.lit_bands import LitBands
from game.theme.shapes import outline

EDGE = 90


def pips_on_top(picture, pose):
    """Count the dark blots whose middles lie on the uppermost face."""
    axes = np.array(rotation_matrix(pose.orientation)).T
    up, *across = sorted(axes, key=lambda axis: -abs(axis[2]))
    up = up * np.sign(up[2])
    to_screen = np.array([[1, 0], [0, -COS], [0, -SIN]]) * EDGE
    dark = pygame.Mask((41, 41))
    for x in range(41):
        for y in range(41):
            spot = (up / 2 + (across[0] * (x - 20) + across[1] * (y - 20)) / 55) @ to_screen
            dark.set_at((x, y), picture.get_at((spot + picture.width / 2).astype(int)).g < 130)
    return len(dark.connected_components(minimum=12))


@pytest.mark.parametrize(("vessel", "material"), [(Bowl(), IVORY), (Tray(), BONE)])
def test_the_pips_drawn_on_top_are_the_faces_that_the_rules_get(vessel, material):
    rng, seen = Random(1), set()
    for _ in range(15):
        roll = Roll(vessel, launch(vessel, Gesture(0.4), 3, rng))
        roll.finish()
        for pose in roll.poses:
            assert pips_on_top(die(EDGE, material, pose.orientation), pose) == pose.face
            seen.add(pose.face)
    assert len(seen) == 6


@pytest.mark.parametrize("moving", [True, False])
def test_a_die_has_no_holes_at_any_angle(moving):
    rng = Random(2)
    for _ in range(60):
        orientation = random_orientation(rng)
        picture = die(rng.uniform(40, 160), IVORY, orientation, moving=moving)
        clear = pygame.mask.from_surface(picture, 200)
        clear.invert()
        assert len(clear.connected_components()) == 1


@pytest.mark.parametrize(
    ("vessel", "position", "hidden"),
    [
        (Bowl(), (0, 0, 0.5), False),
        (Bowl(), (0, -4.1, 2.0), True),
        (Bowl(), (0, -4.5, 3.2), False),
        (Bowl(), (0, 6.2, 0.2), True),
        (Bowl(), (0, -5.5, 0.2), False),
        (Tray(), (0, -2.2, 0.5), True),
        (Tray(), (0, 0, 0.5), False),
    ],
)
def test_a_rim_hides_part_of_a_die_behind_it(vessel, position, hidden):
    def area(cover):
        return pygame.mask.from_surface(die(EDGE, IVORY, (1, 0, 0, 0), hidden=cover)).count()

    share = area(hidden_by(vessel, position, EDGE)) / area(None)
    assert 0.2 < share < 0.95 if hidden else math.isclose(share, 1)


@pytest.mark.parametrize("level", ["chinchiro", "hindenburg"])
def test_drawing_only_what_changed_gives_the_whole_picture(game, level):
    def compare():
        if game.scene.shake != (0, 0):
            return
        whole = game.picture()
        for sprite, place, alpha in game.app.canvas.items:
            faded = sprite.copy()
            if alpha < 255:
                faded.set_alpha(alpha)
            blend = pygame.BLEND_RGB_MULT if isinstance(sprite, Tint) else 0
            whole.blit(faded, place[:2], special_flags=blend)
        assert game.picture().get_buffer().raw == whole.get_buffer().raw

    game.play(level)
    game.on_frame = compare
    game.scene.view.throw_area.effects.shake(16)
    for _ in range(120):
        game.take_turn()


def test_the_picture_comes_back_whole_and_at_once(game):
    game.navigator.go_to_title()
    game.until_scene(TitleScreen)
    for change in (
        lambda: game.post(pygame.WINDOWEXPOSED),
        lambda: game.app.window.resize((900, 400)),
    ):
        game.app.window.surface.fill("magenta")
        change()
        game.app.frame([Poll(0.01, pygame.event.get())])
        picture = game.picture()
        assert not pygame.mask.from_threshold(picture, "magenta", (1, 1, 1)).count()
        assert max(pygame.transform.average_color(picture)[:3]) > 60


def test_a_minimised_game_idles(game):
    game.play("chinchiro")
    for event, idle in ((pygame.WINDOWMINIMIZED, True), (pygame.WINDOWRESTORED, False)):
        game.post(event)
        game.frame()
        assert game.app.idle == idle


def test_the_keys_that_work_everywhere(game):
    game.play("hindenburg")
    for key, mod, fullscreen in (
        (pygame.K_F11, 0, True),
        (pygame.K_RETURN, pygame.KMOD_LALT, False),
    ):
        game.key(key, mod)
        assert game.app.window.fullscreen == fullscreen
    game.key(pygame.K_m)
    assert game.app.audio.muted
    assert not game.lines("launch")


def test_a_slow_start_does_not_load_the_menus_before_the_first_frame(game, monkeypatch):
    loads = []
    monkeypatch.setattr("game.shell.navigator.load_screens", loads.append)
    game.rate = 2
    game.navigator.go_to_title()
    game.until(lambda: game.scene)
    wait(game.app.jobs.pending)
    assert not loads
    game.wait(3)
    assert loads


def test_pygame_has_nothing_left_to_load_when_threads_begin_to_paint():
    """Two threads that both reach one of its lazy modules first can find it half loaded."""
    script = "import pygame, game.engine.app; print(type(pygame.surfarray).__name__)"
    said = subprocess.check_output([sys.executable, "-c", script], text=True)
    assert said.split()[-1] == "module"


def test_lit_bands_look_like_the_picture_under_the_light():
    picture = pygame.transform.smoothscale(
        pygame.image.load(PICTURES / "den.jpg"), (320, 180)
    ).convert(pygame.Surface((1, 1)))
    bands, dirty_rects, shown = LitBands(picture), DirtyRects(), pygame.Surface(picture.size)
    pictures = []
    for frame in range(45):
        light = lamplight(1 / 6, 320, 64, False, Lighting((255, 200, 255 - frame // 20 * 60)))
        strips = [
            (light, (-(frame + top) // 5 % 30 - 30, top, *light.size), 255) for top in (0, 64, 128)
        ]
        dirty_rects.present([*map(bands.band, strips)], shown)
        expected = picture.copy()
        DirtyRects().present(strips, expected)
        pictures.append(pygame.image.tobytes(shown, "RGB"))
        assert pictures[-1] == pygame.image.tobytes(expected, "RGB")
    assert len(set(pictures)) > 20


@pytest.mark.parametrize("scale", [0.5, 1, 2])
def test_a_stretched_bar_looks_like_one_painted_at_its_full_width(scale):
    def markup(width):
        paint = 'fill="#804020" stroke="#fff" stroke-width="3"'
        return f'<rect x="2" y="2" width="{width - 4}" height="36" rx="12" {paint}/>'

    pictures = svg_bar(scale, 300, 40, 36, markup(36)), svg_shapes(scale, 300, 40, markup(300))
    stretched, painted = (
        np.frombuffer(pygame.image.tobytes(one.premul_alpha(), "RGBA"), np.uint8).astype(int)
        for one in pictures
    )
    assert abs(stretched - painted).max() <= 2


def test_a_trimmed_picture_keeps_its_ink_and_its_middle():
    picture = pygame.Surface((40, 30), pygame.SRCALPHA)
    picture.fill("red", (5, 12, 10, 14))
    small = trimmed(picture)
    assert small.size == (30, 22)
    assert small.get_bounding_rect() == (0, 8, 10, 14)


@pytest.mark.parametrize("shake", [(0, 6), (-5, 0), (4, -3)])
def test_a_new_picture_that_comes_with_a_shake_leaves_none_of_the_old_one(shake):
    shown, dirty_rects = pygame.Surface((60, 40)), DirtyRects()
    for colour, shaken in (("red", (0, 0)), ("blue", shake)):
        picture = pygame.Surface(shown.size)
        picture.fill(colour)
        dirty_rects.present([(picture, (0, 0, 60, 40), 255)], shown, shaken)
    assert (pygame.surfarray.array3d(shown) == (0, 0, 255)).all()


@pytest.mark.parametrize("scale", [0.25, 0.67, 1, 2])
@pytest.mark.parametrize("radius", [0, 1, 8, 14])
def test_an_outline_is_hollow(scale, radius):
    picture = outline(scale, (250, 200, 100), 300, 200, radius)
    assert picture.get_at(picture.get_rect().center).a == 0
    assert picture.get_at((picture.width // 2, int(2 * scale))).a > 0
