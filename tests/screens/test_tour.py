import pygame
import pytest
from msgspec.structs import replace

from game.content.level_loader import find_level, tour
from game.games.chinchiro.level import BowlGoal, ChinchiroLevel
from game.games.chinchiro.rules.nerve import Nerve
from game.screens.levels.level_details import LevelDetailsScreen
from game.screens.results.prize_won import PrizeWonScreen
from game.screens.results.results import ResultScreen
from game.screens.title import TitleScreen
from game.storage.profile.profile import Profile
from game.table.scene import TableScene
from tools.harness.virtual_pad import VirtualPad

KNOCKING = ChinchiroLevel(rivals=("genzo",), first_deal="human", knocks=2, tries=1, dealer="ranked")


def from_the_title(game, *controls):
    game.navigator.go_to_title()
    game.until_scene(TitleScreen)
    for control in controls:
        game.click(control)
        game.wait(0.3)


def finish(game, level):
    game.rate = 10
    game.play(level)
    game.until(lambda: isinstance(game.scene, ResultScreen) or game.take_turn(), seconds=300)
    game.wait(1.1)


def until_offered_a_knock(game):
    game.until(lambda: game.scene.view.knock_input.open or game.take_turn(), seconds=200)
    game.wait(0.3)


def test_the_map_opens_as_tables_are_won(game):
    from_the_title(game, "tour")
    assert [one.id for one in game.scene.controls() if one.enabled] == ["first-throw", "back"]
    finish(game, replace(tour()[0], rounds=1, stars=(BowlGoal(purse=1), BowlGoal(nerve=9999))))
    assert {"The table is won!", "Beaten, but your goal is met"} & set(game.words)
    game.key(pygame.K_RETURN)  # the first star's prize can't be missed
    game.until_scene(PrizeWonScreen)
    game.wait(0.5)
    game.key(pygame.K_RETURN)
    game.key(pygame.K_RETURN)
    game.until_scene(LevelDetailsScreen)
    assert {"The Rice Bowl", "1-1-1 wins 5× the bet", "Mame"} <= set(game.words)
    assert Profile(pytest.fail).tour.value.stars == {"first-throw": {0}}


def test_losing_costs_one_press_and_a_match_is_entered_once(game):
    level = replace(tour()[0], rounds=1, stars=(BowlGoal(purse=9999), BowlGoal(pees=9)))
    finish(game, level)
    assert f"Missed: you had {game.rules.purses[0]:,}" in game.words
    for control in ("Top ten", "Back", "Top ten", "Back"):
        game.click(control)
        game.wait(0.3)
    game.move((0, 0))
    game.key(pygame.K_RETURN)
    game.until_scene(TableScene)
    profile = Profile(pytest.fail)
    assert (game.scene.match.level, profile.tour.value.stars) == (level, {})
    assert [entry.name for entry in profile.scores.value.top("first-throw")] == ["You"]


def test_a_table_left_for_later_is_continued_from_its_card(game):
    game.play("first-throw")
    match = game.scene.match
    for control in ("menu", "Leave the table", "Finish it later", "first-throw", "Continue"):
        game.click(control)
        game.wait(0.6)
    assert game.scene.match.events == match.events


def test_the_first_table_teaches_the_throw_the_hands_and_the_bet(game):
    game.rate, taught = 10, set()
    game.on_frame = lambda: taught.update(game.words)
    game.play("first-throw")
    game.until(lambda: {"The throw", "A Point", "The bet"} <= taught or game.take_turn(), 200)


def test_won_tables_can_be_watched_and_played_with_friends(game):
    game.saves.profile.tour.change(lambda one: one.with_stars(find_level("teacup"), [0]))
    for menu, start, people in (
        (("watch", "choose_table"), "Watch", 0),
        (("friends",), "Play one match", 1),
    ):
        from_the_title(game, *menu)
        game.click(game.place("Table").inflate(-20, 0).midleft)
        game.click(start)
        game.until_scene(TableScene)
        assert (game.scene.match.level.bowl, game.scene.match.people) == ("teacup", people)


def test_own_levels_are_in_the_menu_each_with_its_fault_if_it_has_one(game, home):
    (home / "levels").mkdir(parents=True)
    (home / "levels" / "a.toml").write_text('base = "teacup"\nronds = 3')
    (home / "levels" / "b.toml").write_text('base = "teacup"\ntitle = "{Mine}"\nrounds = 3')
    from_the_title(game, "more", "Your tables")
    assert {"a.toml", "there is no key 'ronds'; did you mean 'rounds'?", "{Mine}"} <= set(
        game.words
    )
    for control in ("row 0", "row 1", "Play"):
        game.click(control)
        game.wait(0.3)
    game.until_asked()
    assert game.rules.terms.rounds == 3


def test_the_help_and_the_odds_follow_the_level(game):
    game.watch(replace(find_level("cee-lo"), rivals=("genzo", "mame"), first_deal="first"))
    game.until(lambda: game.scene.match.flight)
    assert "The dealer wins outright 25%, loses outright 19%" in game.words
    game.key(pygame.K_h)
    game.wait(0.4)
    assert "Three alike. Wins the bet." in game.words


@pytest.mark.parametrize("device", ["mouse", "keys", "pad"])
def test_a_knock_is_as_hard_as_it_is_held(game, device):
    pad = VirtualPad(game) if device == "pad" else None
    hold = {
        "mouse": game.button,
        "keys": lambda down: (game.key_down if down else game.key_up)(pygame.K_SPACE),
        "pad": lambda down: pad.hold("A", down),
    }[device]
    game.rate = 20
    game.play(KNOCKING)
    for seconds in (0, 0.4, 1.0):
        until_offered_a_knock(game)
        game.move((960, 500))
        for down, wait in ((True, seconds), (False, 0.1)):
            hold(down)
            game.wait(wait)
    mine = [line["strength"] for line in game.lines("knock") if line["seat"] == 0]
    assert mine == pytest.approx([0.2, 0.8], abs=0.1)


def test_the_note_on_nerve_gives_way_to_the_fist(game):
    def is_noted():
        return any(words.startswith("Bold throws") for words in game.words)

    game.play(KNOCKING)
    game.rate = 10
    until_offered_a_knock(game)
    game.scene.view.boards.nerve.turn_to(Nerve(score=70))
    game.wait(0.5)
    assert "Nerve" in game.words and not is_noted()
    game.key(pygame.K_SPACE)
    game.until(is_noted, seconds=5)


def test_the_moment_for_a_knock_passes(game):
    game.play(KNOCKING)
    game.rate = 10
    until_offered_a_knock(game)
    game.wait(5)
    assert game.scene.view.knock_input.open  # the first time, there is time to read how
    game.key(pygame.K_SPACE)
    game.wait(0.2)
    until_offered_a_knock(game)
    thrown = len(game.lines("throw"))
    game.wait(2.9)
    assert (len(game.lines("throw")), game.scene.match.knocks[0]) == (thrown + 1, 2)


def test_a_timid_flick_is_called_at_once_and_a_single_press_never_is(game):
    game.play(replace(KNOCKING, knocks=0, min_power=0.5))
    game.flick(speed=1)
    game.wait(0.3)
    assert ("Too timid" in game.words, game.lines("refused")) == (True, [])
    game.app.settings.change(single_press_throw=True)
    game.until(lambda: game.lines("refused"))
    game.until_asked()
    game.key(pygame.K_SPACE)
    game.until(lambda: game.lines("throw"))
    assert len(game.lines("refused")) == 1
