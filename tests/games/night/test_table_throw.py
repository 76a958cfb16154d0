"""The aimed throw, by every device."""

import math

import pygame
import pytest

from game.games.night.rules.events import Earned
from game.table.throwing.throw_input import Hold
from tests.games.night.tables import HAND, flick_at, flick_round, show, sit
from tools.harness.virtual_pad import VirtualPad


def taken_back(game, match):
    """The gesture of the throw just made, which is then undone so that another can be."""
    game.until(lambda: match.flight, seconds=1)
    gesture, vessel = match.flight.throw.gesture, match.flight.vessel
    match.cancel_throw()
    show(game, match)
    game.until_asked()
    return gesture, vessel.sight(gesture)


def bearing(at):
    return math.degrees(math.atan2(at[1], at[0]))


def test_a_flicks_line_picks_the_bell_its_speed_the_height_and_a_curve_swirls(game):
    match, view = sit(game, "house-edge", charms=["third-bell"])
    spots = [target.at for target in view.throw_area.targets.all]
    for spot, bell in zip(spots, match.vessel.bells, strict=True):
        flick_at(game, spot)
        gesture, strike = taken_back(game, match)
        assert not gesture.swirls
        assert math.dist(strike[:2], bell.position[:2]) < 1
    reaches = []
    for speed in (0.5, 2.5, 6):
        flick_at(game, (HAND[0], 0), speed)
        reaches.append(taken_back(game, match)[1][1])
    assert reaches[0] < match.vessel.foot < reaches[1] < reaches[2]
    for way in (1, -1):
        flick_round(game, way)
        assert taken_back(game, match)[0].spin == way
    flick_at(game, (HAND[0], 2000), start=(880, 500))
    game.wait(0.2)
    assert not match.flight


def test_keys_and_a_pad_move_the_sight_choose_a_swirl_and_charge(game):
    match, _view = sit(game, "house-edge")
    game.key_down(pygame.K_LEFT)
    game.wait(0.5)
    game.key_up(pygame.K_LEFT)
    game.key_down(pygame.K_SPACE)
    game.wait(1.1)
    game.key_up(pygame.K_SPACE)
    strike = taken_back(game, match)[1]
    assert 120 < bearing(strike) < 170 and math.hypot(*strike[:2]) > match.vessel.foot

    for key in (pygame.K_UP, pygame.K_LEFT, *[pygame.K_UP] * 5):
        game.key(key)
    game.wait(0.2)
    assert "Ivory Die" in game.words
    game.key(pygame.K_SPACE)
    assert game.scene.view.throw_area.throw_input.hold is Hold.AIMING
    game.key(pygame.K_ESCAPE)
    assert game.scene.view.throw_area.throw_input.hold is Hold.OFFERED

    pad = VirtualPad(game)
    pad.lean(1, 0)
    game.wait(0.5)
    pad.lean(0, 0)
    pad.hold("A")
    game.wait(1.1)
    pad.hold("A", False)
    assert 10 < bearing(taken_back(game, match)[1]) < 60

    pad.press("X", "Down")
    pad.hold("X")
    game.wait(0.8)
    pad.hold("X", False)
    assert taken_back(game, match)[0].spin == -1


def test_a_single_press_aims_by_itself_and_a_bell_lights_as_it_is_struck(game):
    game.app.settings.change(single_press_throw=True)
    match, view = sit(game, "house-edge", charms=["incense-stick"])
    nerve, targets, moments = view.panels.sum.nerve, view.throw_area.targets, []

    def compare():
        if match.flight:
            lit = {index for index, one in enumerate(targets.all) if one.rung_at is not None}
            moments.append((lit, {ring.bell for ring in match.flight.roll.rings}, nerve.figure))

    game.on_frame = compare
    while match.rules.table.can_throw and not any(lit for lit, *_ in moments):
        game.key(pygame.K_SPACE)
        game.until(lambda: match.flight, seconds=1)
        game.until_asked()
    assert all(lit == struck for lit, struck, _nerve in moments)
    earned = [event.part for event in match.events if isinstance(event, Earned)]
    assert moments[-1][0] and moments[-1][2] == earned[-1].nerve > 1


@pytest.mark.parametrize(
    ("aside", "speed", "said"),
    [(0, 1.2, {"Too soft"}), (0, 0.5, {"Short", "Too soft"}), (400, 2.3, {"Wide"})],
)
def test_a_miss_is_named_at_its_bell_while_the_dice_roll_and_goes_with_it(game, aside, speed, said):
    match, view = sit(game, "house-edge")
    bells = view.throw_area.targets.all
    x, y = max(one.at for one in bells)
    flick_at(game, (x + aside, y), speed)
    game.until(lambda: said & set(game.words), seconds=1)
    assert match.flight and not match.flight.roll.rings
    label = next(one for one in game.app.canvas.labels if one.words in said)
    assert math.dist(label.place.center, (x, y)) < 100
    game.until_asked()
    game.wait(0.8)
    assert not said & set(game.words)


def test_a_stick_flicked_askew_throws_where_the_sight_was_put(game):
    match, view = sit(game, "house-edge")
    pad, hand = VirtualPad(game), view.throw_area.throw_input
    pad.hold("Left")
    game.wait(0.4)
    pad.hold("Left", False)
    aimed = hand.aim
    pad.lean(0, 1, stick=1)
    game.wait(0.4)
    assert "Flick the stick forward" in " ".join(game.words)
    pad.lean(0.4, -0.9, stick=1)
    game.until(lambda: match.flight)
    assert match.flight.throw.gesture.aim == pytest.approx(
        hand.range.toward(aimed, hand.power).aim, abs=0.001
    )
