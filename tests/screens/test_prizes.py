"""What the tour's stars win, and how the tour ends."""

import tomllib
from pathlib import Path

import pygame
import pytest
from msgspec.structs import replace

from game.content.goals import tour_stars
from game.content.level_loader import find_level, read_level, tour
from game.content.prizes import DICE, PRIZES
from game.games.chinchiro.level import BowlGoal
from game.games.chinchiro.options import BOWL
from game.physics.bowl_catalogue import BOWLS
from game.screens.ending.credits import LIBRARIES, TYPEFACES, CreditsScreen
from game.screens.ending.tour_ending import FAREWELLS, TourEndingScreen
from game.screens.levels.custom_levels import SAMPLE
from game.screens.levels.tour_map import TourMapScreen
from game.screens.results.prize_won import PrizeWonScreen
from game.screens.results.results import ResultScreen
from game.theme.dice.looks import LOOKS
from tests.support.inspection import faults
from tools.harness.driver import Driver

ROOT = Path(__file__).parents[2]


@pytest.fixture
def game():
    with Driver((640, 360), rate=10) as driver:
        yield driver


def win(game, name, then):
    """A short form of the table, whose one goal any play meets."""
    level = replace(find_level(name), rounds=1, min_power=0, knocks=0, stars=(BowlGoal(),))
    game.play(level.without_tutorial())
    game.play_until(lambda: isinstance(game.scene, then))


def test_every_prize_exists_and_can_be_won():
    assert {one.value for one in PRIZES if one.key == DICE} <= LOOKS.keys()
    assert {one.value for one in PRIZES if one.key == BOWL.key} == BOWLS.keys() - {"porcelain"}
    assert {choice.value for choice in BOWL.choices} == BOWLS.keys()
    assert max(prize.stars for prize in PRIZES) <= tour_stars({})[1]


def test_a_prize_is_announced_once(game):
    win(game, "rice-bowl", then=ResultScreen)
    game.until_scene(PrizeWonScreen, seconds=4)
    assert "Blossom dice" in game.words
    win(game, "rice-bowl", then=ResultScreen)
    game.wait(3)
    assert isinstance(game.scene, ResultScreen)


def test_winning_the_last_table_ends_the_tour_with_the_cast_and_credits(game):
    win(game, tour()[-1].name, then=ResultScreen)
    game.until_scene(PrizeWonScreen, seconds=4)
    assert "Blossom dice" in game.words
    game.navigator.back()
    game.until_scene(ResultScreen)
    assert game.scene.focus.current.label == "The ending"
    game.key(pygame.K_RETURN)
    game.until_scene(TourEndingScreen)
    game.key(pygame.K_RETURN)  # meant for the sheet
    said = set()
    for _ in range(30):
        game.scene.update(1)
        game.frame()
        said.add(" ".join(game.words))
        assert list(faults(game.app.canvas)) == []
    assert all(any(line in words for words in said) for line in FAREWELLS.values())
    game.click("credits")
    game.until_scene(CreditsScreen)
    game.click("back")
    game.click("leave")
    game.until_scene(TourMapScreen)
    game.click("ending")
    game.until_scene(TourEndingScreen)


def test_the_credits_name_every_library_and_typeface():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    credited = ", ".join(LIBRARIES).lower().split(", ")
    assert {one.partition(">")[0] for one in project["dependencies"]} <= set(credited)
    assert len(TYPEFACES) == len(list((ROOT / "assets" / "fonts").glob("*-OFL.txt")))


def test_the_sample_level_can_be_played(tmp_path):
    (tmp_path / "mine.toml").write_text("\n".join(SAMPLE), encoding="utf-8")
    assert read_level(tmp_path / "mine.toml").bowl == "teacup"
