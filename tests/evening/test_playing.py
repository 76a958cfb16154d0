"""An evening on the screen, by pads."""

import pygame
import pytest

from game.evening.awards import MEASURES
from game.match.calls import CallResult
from game.screens.confirm import ConfirmScreen
from game.screens.evening.ceremony import BADGES, EveningCeremonyScreen
from game.screens.evening.company import CompanyScreen
from game.screens.evening.words import AWARDS
from game.screens.lobby.lobby import LobbyScreen
from game.screens.lobby.seat_editor import SeatEditorScreen
from game.screens.pad_prompt import PadPromptScreen
from game.screens.title import TitleScreen
from game.storage.lobby import Lobby, LobbySeat
from game.table.scene import TableScene
from tests.support.evenings import begin_evening, finish_match, people, until_scoreboard
from tests.support.walker import Walker
from tools.harness.driver import Driver
from tools.harness.virtual_pad import VirtualPad


@pytest.fixture
def game():
    with Driver((480, 270), rate=6) as driver:
        yield driver


def test_four_pads_play_from_the_lobby_to_the_crown(game):
    pads = [VirtualPad(game) for _ in range(4)]
    game.saves.lobby.save(Lobby(chairs=people(1, pads=True), evening="short"))
    game.app.devices.pads.confirm(0, pads[0].id)
    game.navigator.go_to_title()
    game.until_scene(TitleScreen)
    game.click("friends")
    game.until_scene(LobbyScreen)
    for pad in pads[1:3]:
        pad.press("A")
    pads[0].press("Start")
    until_scoreboard(game)
    pads[2].press("A")
    assert len(finish_match(game).seats) == 3

    pads[3].press("A")  # a latecomer
    board = game.scene
    assert [board.evening.guests[seat].points for seat in board.evening.ranking] == [10, 7, 5, 5]
    pads[board.evening.ranking[0]].press("Right", "A")
    assert (game.scene, board.focus.current.id) == (board, "table 0")
    pads[board.evening.picker].press("Right", "Right", "A")
    game.until_scene(TableScene)
    assert game.scene.match.level.title == board.levels[2].title
    assert game.launcher.pad_assignment.pads == {seat: pad.id for seat, pad in enumerate(pads)}
    finish_match(game)
    assert "The last match, for double points" in game.words
    pads[game.scene.evening.picker].press("A")
    finish_match(game)
    assert {line["game"] for line in game.lines("start")} == {"chinchiro", "hindenburg"}

    pads[1].press("A")
    game.until_scene(EveningCeremonyScreen)
    ceremony = game.scene
    champion = max(ceremony.evening.guests, key=lambda guest: guest.merit)
    game.wait(1.1)
    for _tap in range(10):  # hurrying the awards starts nothing
        pads[0].press("A")
        game.wait(0.2)
    game.wait(1)
    assert f"{champion.chair.name} is the champion!" in game.words
    assert len({name for name, _reason in ceremony.awards} & set(game.words)) == 4
    pads[3].press("Right", "A")
    game.until_scene(TitleScreen)
    assert "Continue" not in game.words


def test_the_help_explains_calls_and_the_next_table_shows_who_leads_the_evening(game):
    begin_evening(game, people(2))
    game.click("help")
    game.wait(0.5)
    assert {"Calls", "Best caller", "Cheers"} <= set(game.words)
    for control in ("back", "table 0"):
        game.click(control)
    finish_match(game)
    game.click("table 0")
    game.until_scene(TableScene)
    after = game.words.index("Tonight") + 1
    assert game.words[after : after + 2] == ["10", "7"]


def test_a_press_during_the_count_only_hurries_it(game):
    begin_evening(game, people(2))
    game.click("table 0")
    finish_match(game, counted=False)
    game.click("table 0")
    assert (game.scene.podium.seconds_left, len(game.lines("start"))) == (0, 1)


def test_with_reduced_motion_the_scoreboard_still_puts_the_winner_first(game):
    game.app.settings.change(reduced_motion=True)
    begin_evening(game, people(6))
    rankings = set()
    for _match in range(2):
        game.click("table 0")
        finish_match(game)
        ranking, plinths = game.scene.evening.ranking, game.scene.podium.plinths
        assert [plinths[seat].slot.value for seat in ranking] == [*range(6)]
        rankings.add(tuple(ranking))
    assert len(rankings) == 2


def test_one_who_is_left_alone_is_asked_for_company(game):
    begin_evening(game, people(2))
    for control in ("company", "seat 1", "empty", "done", "table 0"):
        game.click(control)
        game.wait(0.3)
    assert (type(game.scene), game.record) == (CompanyScreen, [])


def after_a_match_by_pads(game, chairs):
    pads = [VirtualPad(game) for _chair in chairs]
    for slot, pad in enumerate(pads):
        game.app.devices.pads.confirm(slot, pad.id)
    begin_evening(game, chairs)
    game.click("table 0")
    finish_match(game)
    return pads


def test_a_pad_empties_its_own_seat_and_gets_out_without_joining_again(game):
    pad = after_a_match_by_pads(game, people(3, pads=True))[2]
    game.click("company")
    game.until_scene(CompanyScreen)
    pad.press("A", "A")
    game.until_scene(SeatEditorScreen)
    game.click("empty")
    game.until_scene(CompanyScreen)
    pad.press("Down")
    assert game.scene.focus.current.id == "done"
    pad.press("A")
    until_scoreboard(game)
    assert game.scene.evening.chairs == people(2, pads=True)


@pytest.mark.parametrize("by_pad", [True, False])
def test_a_newcomer_gets_neither_a_leavers_name_nor_the_pick(game, by_pad):
    numbered = [LobbySeat(n, name=f"Player {n + 1}", pad=n) for n in range(3)]
    after_a_match_by_pads(game, tuple(numbered))
    for control in ("company", "seat 2", "empty", *(() if by_pad else ("seat 2", "done")), "done"):
        game.click(control)
        game.wait(0.5)
    picker = game.scene.evening.picker
    if by_pad:
        VirtualPad(game).press("A")
    evening = game.scene.evening
    assert (evening.guests[2].chair.name, evening.guests[2].results) == ("Player 4", ())
    assert [chair.name for chair in evening.chairs_away] == ["Player 3"]
    assert evening.picker == picker != 2


def test_a_pad_whose_player_gave_no_name_comes_back_to_its_points(game):
    numbered = tuple(LobbySeat(n, name=f"Player {n + 1}", pad=n) for n in range(3))
    pads = after_a_match_by_pads(game, numbered)
    leader = game.scene.evening.ranking[0]
    for control in ("company", f"seat {leader}", "empty", "done"):
        game.click(control)
        game.wait(0.5)
    assert game.scene.focus.current.id == "table 0"
    pads[leader].press("A")
    back = game.scene.evening.guests[-1]
    assert (back.chair.name, back.points) == (numbered[leader].name, 10)


def test_a_pad_that_was_pulled_out_between_matches_is_asked_for(game):
    pads = after_a_match_by_pads(game, people(3, pads=True))
    pads[1].unplug()
    game.frame()
    offers = [level.game for level in game.scene.levels]
    game.click(f"table {offers.index('hindenburg')}")
    game.until_scene(PadPromptScreen)
    game.app.stack.scenes[0].draw(game.app.canvas)  # the table, which has not had a frame of play
    assert any(words.startswith("Round 1 of") for words in game.words)
    assert "Ben, press a button" in game.words
    spare = VirtualPad(game)
    spare.press("A")
    game.until_scene(TableScene)
    assert game.launcher.pad_assignment.pads[1] == spare.id


def test_a_match_that_is_given_up_earns_nothing_and_is_offered_again(game):
    begin_evening(game, people(2))
    game.click("table 0")
    game.until_scene(TableScene)
    game.launcher.call_tally.add([CallResult(1, 20, "pee", True)])
    for control in ("menu", "leave", "end_match"):
        game.click(control)
    until_scoreboard(game)
    evening = game.scene.evening
    assert (evening.played, evening.offers) == ((), ["porcelain"])
    assert [(guest.points, guest.call_points) for guest in evening.guests] == [(0, 0), (0, 0)]


def test_a_new_evening_asks_before_it_replaces_one_under_way(game, home):
    begin_evening(game, people(2))
    game.click("table 0")
    game.until_scene(TableScene)
    game.navigator.go_to_title()
    game.until_scene(TitleScreen)
    game.click("friends")
    game.click("evening")
    game.until_scene(ConfirmScreen)
    game.click("new_evening")
    until_scoreboard(game)
    assert game.saves.unfinished() == [home / "evening.json"]
    assert game.scene.evening.in_play is None


def test_a_pad_reaches_every_control(game):
    walker = Walker(game, "pad")
    game.app.devices.pads.confirm(0, walker.pad.id)
    begin_evening(game, (*people(1, pads=True), LobbySeat(1, "otto")))
    walker.survey()
    walker.choose("table 0")
    game.until_scene(TableScene)
    finish_match(game)
    walker.survey()
    walker.visit("menu", "company", leave=["done"])
    walker.visit("menu", "end_evening", leave=["end_evening"])
    game.until_scene(EveningCeremonyScreen)
    game.wait(8)
    walker.survey()


def test_every_award_has_its_words_and_its_badge():
    assert set(MEASURES) == set(AWARDS) == set(BADGES)


def test_a_double_tap_that_hurries_the_count_picks_no_table(game):
    begin_evening(game, people(3))
    game.scene.pick(0)
    finish_match(game, counted=False)
    board = game.scene
    assert board.podium.seconds_left
    game.key(pygame.K_RETURN)
    game.key(pygame.K_RETURN)
    assert game.scene is board and not board.podium.seconds_left
