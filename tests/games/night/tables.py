"""Sitting down at any table of the night, and flicking at what lies there."""

import math

from tools.harness.night import night_at

HAND = (880, 980)


def show(game, match):
    game.navigator.go_to_table(match, None)
    game.until(lambda: game.scene is not None)
    return game.scene.view


def sit(game, *table, **more):
    match = night_at(*table, **more)
    view = show(game, match)
    game.until_asked()
    return match, view


def flick_at(game, at, speed=2.3, start=HAND):
    heading = math.degrees(math.atan2(start[1] - at[1], at[0] - start[0]))
    game.flick(start, speed, heading, seconds=0.1)


def flick_round(game, way):
    """A third of a circle in a quarter of a second, anticlockwise if `way` is 1."""
    turns = (math.radians(-90 + way * (10 + 4 * step)) for step in range(30))
    path = [(880 + 340 * math.cos(turn), 600 - 340 * math.sin(turn)) for turn in turns]
    game.move(path[0])
    game.button(True)
    for step, at in enumerate(path):
        if step % 4 == 0:
            game.frame()
        game.move(at)
    game.button(False)
    game.frame()
