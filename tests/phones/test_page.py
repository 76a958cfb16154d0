"""The page, in a real browser. `in_a_browser.py` has the longer tests."""

import pytest

from tests.phones.browser import LARGE_SIDEWAYS
from tests.phones.tables import sit_down
from tools.harness.socket_phone import pump

MARKUP = "<i>&amp;</i>"


def thrown(game):
    return pump(game, lambda: game.scene.match.flight).throw


@pytest.mark.slow
def test_a_turn_is_played_by_touch_and_survives_a_reload(game, handset):
    anna = handset()
    anna.join(MARKUP)
    sit_down(game, "hindenburg", MARKUP)
    anna.until(".dice.ready")
    assert anna.page.inner_text("#owner .name") == MARKUP
    assert anna.page.evaluate("buzzes") == [[90, 60, 90]]

    anna.flick(rest=0.3)  # a thumb that stops has put the dice down
    game.wait(0.5)
    assert not game.lines("launch")
    anna.flick(speed=2.0, aim=0.2)
    gesture = thrown(game).gesture
    assert (gesture.power, gesture.aim) == pytest.approx((0.35, 0.2), abs=0.02)

    anna.until(".offer")
    anna.tap(".die:nth-child(2)")
    pump(game, game.scene.view.locks)
    anna.page.reload()
    anna.until(".die.locked:nth-child(2)")
    anna.turn_to(LARGE_SIDEWAYS)
    anna.flick(speed=2.0, delay=0.1)  # the same flick, with its touches delivered late
    throw = thrown(game)
    assert (throw.gesture.power, throw.locked) == (pytest.approx(0.35, abs=0.02), (1,))
    assert len(game.phones.phones) == 1


@pytest.mark.slow
def test_a_secret_bet_is_still_shown_after_a_reload(game, handset):
    anna = handset()
    anna.join("Anna")
    sit_down(game, "chinchiro", "Ben", "Anna", "Cho", first_deal="first")
    anna.tap(".coin:last-child")
    anna.tap(".stake")
    placed = pump(game, lambda: game.scene.party.bets.placed)[1]
    game.click("menu")
    anna.until("main:empty")
    game.navigator.back()
    anna.until(".stake")
    anna.page.reload()
    anna.until(".stake")
    assert anna.page.inner_text(".stake") == f"You have bet {placed}"
