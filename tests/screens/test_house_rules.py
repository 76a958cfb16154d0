"""The friends' bowls and house rules, saving their table, and going on to another game."""

import pygame
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from game.content.level_loader import read_level
from game.games.options import options_of
from game.screens.results.results import ResultScreen
from game.screens.title import TitleScreen
from game.storage.lobby import Lobby
from game.storage.own_tables import own_tables, save_table
from game.table.scene import TableScene
from tests.support.evenings import people
from tests.support.walker import Walker

OPTIONS = st.fixed_dictionaries(
    {
        option.key: st.sampled_from([choice.value for choice in option.choices])
        for game in ("chinchiro", "hindenburg")
        for option in options_of(game)
    }
)


def in_the_lobby(game, *controls, table="chinchiro"):
    game.rate = 10
    game.saves.lobby.save(Lobby(table, people(2)))
    game.navigator.go_to_title()
    game.until_scene(TitleScreen)
    for control in ("friends", *controls):
        game.click(control)


def turn(game, selector, way):
    game.click(game.place(selector).move(100 * way, 0).center)


def test_a_table_with_no_stars_won_is_set_saved_and_played_again(game, home):
    in_the_lobby(game, "house_rules")
    Walker(game, "keys").survey()
    for selector, way in (("bowl", -1), ("knocks", 1), ("tries", 1)):
        turn(game, selector, way)
    game.click("save")
    game.post(pygame.TEXTINPUT, text="Aya’s Kitchen Table")
    for control in ("done", "classic", "done"):
        game.click(control)
    assert read_level(home / "levels" / "aya-s-kitchen-table.toml").title == "Aya’s Kitchen Table"
    assert game.saves.lobby.value.level.bowl == "porcelain"
    turn(game, "table", -1)
    game.click("start")
    game.until_scene(TableScene)
    level = game.scene.match.level
    assert (level.bowl, level.knocks, level.tries) == ("teacup", 1, "unlimited")


@settings(max_examples=20, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(
    st.sampled_from(["chinchiro", "hindenburg"]),
    OPTIONS,
    st.sampled_from(["CON", "../up", 'a "b" \\', "ねこ", "\0\x7f", "🎲" * 30])
    | st.text(min_size=1, max_size=30),
)
def test_any_table_under_any_name_reads_back_and_replaces_no_file(home, game_name, options, title):
    level, before = Lobby(game_name, stakes="high", options=options).level, set(home.rglob("*"))
    taken = {table.title for table in own_tables(reread=True).values()}
    path = save_table(level, title)
    assert path.parent == home / "levels" and path not in before and path.stem != "con"
    read = read_level(path)
    assert replace(read, name=level.name, title=level.title) == level
    assert read.title == title or not title.isprintable() or title in taken
    assert read.title not in taken


def test_a_table_that_cannot_be_saved_says_so(game, home):
    in_the_lobby(game, "house_rules", "save")
    (home / "levels").write_text("in the way")
    game.click("done")
    game.wait(0.5)
    assert any(words.startswith("Can’t save") for words in game.words)


def test_a_saved_table_that_is_gone_gives_way_to_the_first_game():
    assert Lobby("own:gone").level == Lobby().level


@pytest.mark.parametrize(
    ("first", "then"), [("chinchiro", "hindenburg"), ("hindenburg", "chinchiro")]
)
def test_a_result_offers_the_other_game_to_the_same_people(game, first, then):
    in_the_lobby(game, "start", table=first)
    game.until_scene(TableScene)
    match = game.scene.match
    match.play_out(ideal=True)
    game.navigator.go_to_table(match, None)
    game.until_scene(ResultScreen)
    game.wait(1)
    game.click("other_game")
    game.until_scene(TableScene)
    assert (game.scene.match.level.game, game.scene.match.seats) == (then, match.seats)
