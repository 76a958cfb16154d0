"""How one scene gives way to the next."""

from itertools import groupby, pairwise

import pygame

from game.content.level_loader import find_level
from game.engine.render.canvas import NIGHT
from game.screens.title import TitleScreen
from game.table.scene import TableScene


def dark_columns_on_the_way_to_a_table(game):
    """For each frame, which columns of the window are wholly dark."""
    game.navigator.go_to_title()
    game.until_scene(TitleScreen)
    game.rate, frames = 60, []
    game.on_frame = lambda: frames.append(
        (pygame.surfarray.array3d(game.app.window.surface) == NIGHT).all(axis=(1, 2)).tolist()
    )
    game.launcher.start_level(find_level("hindenburg"), human=True)
    game.until_scene(TableScene)
    return frames


def test_the_dark_crosses_from_left_to_right_with_no_gap_in_it(game):
    frames = dark_columns_on_the_way_to_a_table(game)
    black = [all(frame) for frame in frames].index(True)
    closing, opening = frames[: black + 1], frames[black:]
    assert all(frame == sorted(frame, reverse=True) for frame in closing)
    assert all(frame == sorted(frame) for frame in opening)
    assert all(sum(one) <= sum(later) for one, later in pairwise(closing))
    assert all(sum(one) >= sum(later) for one, later in pairwise(opening))
    assert min(len({*map(sum, part)}) for part in (closing, opening)) > 8
    assert not any(frames[-1])


def test_with_reduced_motion_the_whole_window_fades_at_once(game):
    game.app.settings.change(reduced_motion=True)
    frames = dark_columns_on_the_way_to_a_table(game)
    half = len(frames[0]) // 2
    assert all(abs(sum(frame[:half]) - sum(frame[half:])) < half / 2 for frame in frames)
    assert [dark for dark, _ in groupby(map(all, frames))] == [False, True, False]
