"""The promised figures, on samples that are small enough to run every time."""

import math
from functools import cache
from statistics import mean, median

import pytest

from game.physics.gesture import Gesture
from tests.physics.throwing import BOWL, TRAY, deepest_overlap, throw

CASES = [(BOWL, 3, power) for power in (0, 0.5, 0.8, 1)] + [(TRAY, 5, 0), (TRAY, 5, 1)]


@cache
def sample(vessel, count, power, size=40):
    """Thrown from all round the vessel."""
    bearings = [math.tau * seed / size for seed in range(size)]
    return [
        throw(vessel, Gesture(power, bearing=bearing), count, seed)
        for seed, bearing in enumerate(bearings)
    ]


def assert_readable(roll):
    assert roll.seconds < 6
    assert max(pose.lean for pose in roll.poses) <= 25
    assert deepest_overlap(roll.poses) < 0.04


@pytest.mark.parametrize(
    ("power", "least", "most"), [(0, 0, 0), (0.5, 0, 0.01), (0.8, 0.1, 0.35), (1, 0.55, 0.85)]
)
def test_the_pee_rate_rises_with_power(power, least, most):
    assert least <= mean(any(roll.out) for roll in sample(BOWL, 3, power)) <= most


@pytest.mark.parametrize(("vessel", "count", "power"), CASES)
def test_dice_rest_soon_level_and_apart(vessel, count, power):
    rolls = sample(vessel, count, power)
    assert 0.8 <= median(roll.seconds for roll in rolls) <= 1.5
    for roll in rolls:
        assert_readable(roll)


def test_six_dice_dropped_at_once_find_room_in_the_bowl():
    for roll in sample(BOWL, 6, 0, size=12):
        assert not any(roll.out)
        assert_readable(roll)
