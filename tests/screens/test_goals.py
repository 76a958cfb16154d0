"""A table's goals: how they read, when they are lost, and what the result says of them."""

import shutil
from itertools import combinations

import pygame
import pytest
from msgspec.structs import replace

from game.content import level_loader
from game.content.goals import stars_earned
from game.content.level_loader import find_level, tour
from game.engine.render.text import SMALLEST, measure
from game.games.chinchiro.level import BowlGoal, ChinchiroLevel
from game.games.chinchiro.moves import Bet
from game.games.chinchiro.rules.events import HandSettled
from game.games.chinchiro.rules.state import Phase
from game.games.chinchiro.view.boards import tutorial
from game.games.hindenburg.level import CardGoal, HindenburgLevel
from game.games.registry import new_match
from game.match.moves import Throw
from game.match.seats import seat_table
from game.match.throw import ThrowResult
from game.physics.gesture import Gesture
from game.screens.results.lost_goal import LostGoalScreen
from game.screens.title import TitleScreen
from game.storage.profile.profile import Awards
from game.table.scene import TableScene

FIVE_RIVALS = ("genzo", "mame", "suzu", "otto", "tatsu")
STORM, LOW_RUN = (5, 5, 5), (1, 2, 3)
FOUR_PARTS = BowlGoal(place=3, purse=1_000_000, nerve=999_999, pees=12)


def at_the_title(game):
    game.navigator.go_to_title()
    game.until_scene(TitleScreen)


def show_result(game, faces, *goals, rivals=("okiku", "mame"), seeded=False):
    """One round, which the player deals and settles with these dice."""
    level = ChinchiroLevel(rivals=rivals, rounds=1, first_deal="human", stars=goals)
    match = new_match(level, seat_table(level, human=True), seed=1, seeded=seeded)
    for _ in rivals:
        match.play(Bet(50))
    match.take_faces(Throw(Gesture(0.3)), ThrowResult(faces, (False,) * 3))
    at_the_title(game)
    game.navigator.open_results(match, Awards(stars_earned(match), {}))
    game.wait(2)


def squeezed(game):
    return [
        label.words
        for label in game.app.canvas.labels
        if measure(label.words, label.style.face, SMALLEST) > label.place.width
    ]


def throw_a_pee(game):
    def flick_hard():
        if (
            game.scene.view.asking
            and game.rules.phase is Phase.THROW
            and not game.scene.match.pending_hand
        ):
            game.flick(speed=12)
        else:
            game.take_turn()

    game.until(lambda: isinstance(game.scene, LostGoalScreen) or flick_hard(), 200)


def test_finishing_first_keeps_the_wreath_and_the_missed_part_is_named(game):
    show_result(game, STORM, BowlGoal(place=1, purse=2000))
    assert game.scene._winners == [0]
    assert {"First place, but no star", "Met", "Missed: you had 1,300"} <= set(game.words)


def test_coming_last_with_the_goal_met_crowns_whoever_won(game):
    show_result(game, LOW_RUN, BowlGoal(purse=700))
    assert game.scene._winners == [1, 2]
    assert "Beaten, but your goal is met" in game.words


def test_winning_with_the_goal_met_wins_the_table(game):
    show_result(game, STORM, BowlGoal(place=1))
    assert "The table is won!" in game.words


def test_the_result_says_why_a_chosen_seed_has_no_high_score(game):
    show_result(game, STORM, BowlGoal(place=1), seeded=True)
    assert "A chosen seed sets no high score" in game.words


@pytest.mark.parametrize("rivals", [("genzo",), FIVE_RIVALS])
def test_after_a_forbidden_pee_one_press_starts_again(game, rivals):
    game.play(replace(find_level("old-master"), rivals=rivals))
    first = game.scene.match
    throw_a_pee(game)
    game.key(pygame.K_RETURN)  # too soon to have been meant for this
    game.wait(1)
    assert "Throw no Pee · Missed: you threw 1 Pee" in game.words
    game.move((0, 0))
    game.key(pygame.K_RETURN)
    game.until_scene(TableScene)
    assert game.scene.match is not first
    assert (game.scene.match.level, game.rules.round) == (first.level, 1)


def test_playing_on_shows_the_goal_as_lost_and_stops_no_more(game):
    game.play("old-master")
    throw_a_pee(game)
    game.wait(1)
    game.click("Play on")
    round_then = game.rules.round
    game.until(lambda: game.rules.round > round_then or game.take_turn())
    assert isinstance(game.scene, TableScene)
    assert "The goal is lost" in game.words


def test_a_zero_too_many_loses_the_goal_in_hindenburg(game):
    game.play(HindenburgLevel(stars=(CardGoal(zeros=0),)))
    game.click("roll")
    game.until(lambda: game.lines("throw"))
    game.until_asked()
    box = min(game.rules.open_boxes(0), key=game.rules.points)
    for _ in range(2):
        game.wait(0.5)
        game.click(box)
    game.until_scene(LostGoalScreen)
    assert "Take no zero · Missed: you took 1 zero" in game.words


def test_goals_of_four_parts_are_never_squeezed(game):
    level = ChinchiroLevel(rivals=FIVE_RIVALS[:3], stars=(FOUR_PARTS,) * 3)
    show_result(game, LOW_RUN, FOUR_PARTS, rivals=level.rivals)
    assert squeezed(game) == []
    game.navigator.open_level(level)
    game.wait(0.5)
    assert squeezed(game) == []
    game.play(level)
    read = set()
    for _ in range(2):
        game.wait(4)
        read.update(set(game.words) - set(squeezed(game)))
    assert {"Make the top three", "Throw at most 12 Pees"} <= read


def test_a_place_that_every_seat_reaches_is_not_asked_for(game):
    at_the_title(game)
    stars = BowlGoal(place=6, purse=900), BowlGoal(place=6), BowlGoal(place=5)
    game.navigator.open_level(ChinchiroLevel(rivals=FIVE_RIVALS, stars=stars))
    game.wait(0.5)
    assert {"End with 900+ coins", "Play to the end", "Make the top five"} <= set(game.words)


def test_the_lesson_is_short_and_each_card_comes_with_its_moment(game):
    assert find_level("first-throw").rounds <= find_level("chinchiro").rounds // 2
    game.rate = 10
    game.play("first-throw")
    table, seen = game.scene, set()

    def play_briskly():
        if table.view.asking:
            game.wait(0.3)
            cards = {name for name, _ in (tutorial.BET, tutorial.POINT, tutorial.OUTRIGHT)} & {
                *game.words
            }
            assert cards <= ({"The bet"} if game.rules.phase is Phase.BET else set())
            seen.update(cards)
        elif "A Point" in game.words and table.view.tutorial._slip.target:
            stood = [one for one in table.match.events if isinstance(one, HandSettled)]
            assert stood[-1].hand.point and not table.match.flight
            seen.add("A Point")
        game.take_turn()

    game.until(lambda: game.rules.over or play_briskly(), 200)
    assert seen == {"The bet", "A Point"}


def test_the_title_counts_only_the_tours_stars(game):
    progress = game.saves.profile.tour
    progress.change(lambda one: one.with_stars(ChinchiroLevel(name="own/mine"), [0, 1, 2]))
    at_the_title(game)
    assert "New here? It teaches you" in game.words
    progress.change(lambda one: one.with_stars(tour()[0], [0]))
    at_the_title(game)
    assert "1 of 36 stars" in game.words
    game.click("tour")
    game.wait(0.5)
    assert "1 of 36" in game.words


@pytest.fixture
def thirteen_tables(tmp_path, monkeypatch):
    levels = shutil.copytree(level_loader.LEVELS, tmp_path / "levels")
    (levels / "13-encore.toml").write_text('base = "teacup"\ntitle = "Encore"', encoding="utf-8")
    monkeypatch.setattr(level_loader, "LEVELS", levels)
    tour.cache_clear()
    yield
    tour.cache_clear()


def test_the_map_makes_room_for_a_thirteenth_table(thirteen_tables, game):
    game.saves.profile.tour.change(lambda one: one.with_stars(tour()[11], [0]))
    game.navigator.go_to_tour()
    game.wait(1.5)
    assert {"Encore", "13"} <= set(game.words)
    game.click("More")
    game.wait(0.5)
    assert {"First Throw", "The Old Master"} <= set(game.words)
    places = [control.place for control in game.scene.controls()]
    assert not any(one.colliderect(other) for one, other in combinations(places, 2))


@pytest.mark.parametrize(("level", "is_said"), [("chinchiro", True), ("first-throw", False)])
def test_the_largest_purse_is_said_to_win_only_where_no_goal_does(game, level, is_said):
    game.play(level)
    game.play_until(lambda: game.scene.view.asking and game.scene.match.bets_due())
    game.wait(0.5)
    (advice,) = (words for words in game.words if words.startswith("Beat the dealer’s hand"))
    assert ("largest purse" in advice) == is_said
