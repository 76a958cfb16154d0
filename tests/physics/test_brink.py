from statistics import median

from game.physics.gesture import Gesture
from tests.physics.throwing import BOWL, TRAY, die_at, placed, settled, throw


def test_brink_is_low_for_a_gentle_throw_and_rises_with_power():
    gentle, firm, hard = (
        median(throw(BOWL, Gesture(power), 3, seed).brink for seed in range(5))
        for power in (0, 0.5, 0.9)
    )
    assert gentle < 0.3 < firm < 0.7 < hard <= 1


def test_the_fall_from_the_hand_does_not_count():
    past_the_lip = die_at((BOWL.rim - 0.3, 0, BOWL.depth + 1.2), velocity=(-18, 0, 1))
    assert settled(BOWL, placed(past_the_lip)).brink < 0.4


def test_a_die_that_gets_up_to_the_lip_and_falls_back_is_on_the_brink():
    roll = settled(BOWL, placed(die_at((0, 0, 0.5), velocity=(38, 0, 0))))
    assert not any(roll.out)
    assert roll.brink > 0.7


def test_a_die_that_goes_out_counts_as_one_and_a_tray_has_no_brink():
    assert throw(BOWL, Gesture(0.3, aim=3), 1, seed=1).brink == 1
    assert throw(TRAY, Gesture(1), 1, seed=1).brink == 0
