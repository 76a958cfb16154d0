"""The benchmark's `count_up` part: the longest counts of a full shelf, with the largest payout."""

import json

from game.games.night.match import NightMatch
from game.games.night.rules.count_up import Take
from game.games.night.rules.duel import DuelTable
from game.games.night.view.table.counting.plain_take import bonuses
from game.match.moves import Throw
from game.physics.gesture import Gesture
from tools.benchmark import LIMITS, child, peak_megabytes, print_frames, timed_game
from tools.harness.night import night_at

DICE = ("loaded-die", "giant-die", "glass-die")
CHARMS = ("dice-bag", "beer-stein", "swallow", "gold-scales", "daruma")
SEEDS, COUNTS = 200, 10  # that are tried, and that are timed
LOB = Throw(Gesture(0.2))


def _first_throw(seed: int, bank: int) -> tuple[NightMatch, Take | None]:
    """A table at which the player has thrown once, and what they would win by standing."""
    match = night_at("house-welcome", DICE, CHARMS, bank, seed)
    duel = match.rules.table
    assert isinstance(duel, DuelTable)
    while True:
        is_players = duel.can_throw
        match.play(LOB if is_players else match.computer_move())
        if match.flight:
            match.land()
        if is_players:
            take = duel.preview() if duel.has_faces else None
            return match, take if take and take.outcome == "win" else None


def play(size: str) -> None:
    takes = {seed: take for seed in range(SEEDS) if (take := _first_throw(seed, 10**6)[1])}
    longest = sorted(takes, key=lambda seed: len(bonuses(takes[seed])))[-COUNTS:]
    with timed_game(size) as (game, timer):
        time_frame = game.on_frame
        for seed in longest:
            game.on_frame = None
            match, _take = _first_throw(seed, bank=takes[seed].total + 1)
            game.navigator.go_to_table(match, None)
            game.wait(1)
            game.until_asked()
            game.wait(1)
            game.click("stand")
            game.on_frame = time_frame
            game.until(lambda: game.scene.view.count_up.tally.figure)
            game.until(lambda: game.scene.view.count_up.tally.figure is None)
        figures = {"night": timer.take()}
    print(json.dumps({"figures": figures, "megabytes": peak_megabytes()}))


def report(*sizes: str) -> None:
    for size in sizes or LIMITS:
        print_frames(size, "count", child("play_count_ups", size), LIMITS[size])
