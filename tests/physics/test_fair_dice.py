from collections import Counter
from dataclasses import replace
from random import Random

from game.physics.gesture import Gesture
from game.physics.launch import Launch, launch
from game.physics.vector import ZERO
from tests.physics.throwing import BOWL, SQUARE, settled

FACES = range(1, 7)
CHI_SQUARED_LIMITS = {6: 20.5, 24: 49.7}  # a fair draw passes these 999 times in 1,000


def looks_fair(draws, choices):
    counts, expected = Counter(draws), len(draws) / len(choices)
    misfit = sum((counts[choice] - expected) ** 2 / expected for choice in choices)
    return misfit < CHI_SQUARED_LIMITS[len(choices)]


def gentle_launches(count):
    return [launch(BOWL, Gesture(0), 1, Random(seed)) for seed in range(count)]


def changed(start, **fields):
    return Launch(tuple(replace(die, **fields) for die in start.dice))


def faces(launches):
    return [settled(BOWL, start).poses[0].face for start in launches]


def test_the_24_layouts_move_alike_and_show_each_face_four_times():
    start = launch(BOWL, Gesture(0.4), 3, Random(1))
    rolls = [settled(BOWL, changed(start, layout=layout)) for layout in range(24)]
    motions = {(tuple(roll.take_impacts()), *(p.position for p in roll.poses)) for roll in rolls}
    assert len(motions) == 1
    for die in range(3):
        assert Counter(roll.poses[die].face for roll in rolls) == dict.fromkeys(FACES, 4)


def test_each_die_draws_its_own_layout_evenly():
    rng = Random(1)
    hands = [launch(BOWL, Gesture(0), 2, rng).dice for _ in range(1200)]
    assert looks_fair([first.layout for first, _ in hands], range(24))
    assert looks_fair([(first.layout - second.layout) % 24 for first, second in hands], range(24))


def test_the_gentlest_throw_is_fair():
    assert looks_fair(faces(gentle_launches(150)), FACES)


def test_a_die_set_the_same_way_up_each_time_fails_that_check():
    launches = gentle_launches(150)
    set_alike = [changed(start, orientation=SQUARE, layout=0, spin=ZERO) for start in launches]
    assert not looks_fair(faces(set_alike), FACES)
