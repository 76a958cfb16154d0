"""Phones in the lobby, between an evening's matches, and at the tournament."""

import socket

import pygame
import pytest

from game.phones.addresses import Endpoint
from game.phones.hub import PhoneHub
from game.screens.evening.scoreboard import ScoreboardScreen
from game.screens.lobby.lobby import LobbyScreen
from game.screens.phones.join import PATIENCE, JoinScreen
from game.screens.title import TitleScreen
from game.screens.tournament.tipping import TippingPage
from game.screens.tournament.words import viewer_name
from game.table.scene import TableScene
from game.tournament.tips import Tip
from tests.phones.tables import sit_down
from tests.support.evenings import NAMES, begin_evening, finish_match, people
from tools.harness.virtual_pad import VirtualPad


def seated(game):
    return [seat.name for seat in game.saves.lobby.value.seats]


def open_lobby(game):
    game.navigator.go_to_phones()
    game.until_scene(JoinScreen)
    game.click("done")
    game.until_scene(LobbyScreen)


def test_phones_take_empty_chairs_and_then_those_that_have_no_device(game, phone):
    game.phones.stop()
    game.navigator.go_to_title()
    game.wait(1)
    game.click("friends")
    game.until_scene(LobbyScreen)
    game.click("phones")
    friends = [phone(name) for name in "ABCDEFG"]
    assert seated(game) == list("ABCDEF")
    friends[-1].until(lambda: friends[-1].page["headline"] == "The table is full")
    friends[0].press("clockmaker")
    assert game.saves.lobby.value.seats[0].drawing == "clockmaker"


def test_the_seat_of_the_mouse_is_emptied_beside_the_code(game, phone):
    game.navigator.go_to_phones()
    game.until_scene(JoinScreen)
    phone("Anna")
    game.click("empty 0")
    assert seated(game) == ["Okiku", "Anna"]


def test_a_removed_phone_loses_its_seat_and_cannot_come_back(game, phone):
    game.navigator.go_to_phones()
    game.until_scene(JoinScreen)
    eve, anna, old_code = phone("Eve"), phone("Anna"), game.phones.code
    game.click("remove 1")
    eve.until(lambda: eve.closed)
    assert eve.farewell == "removed" and "Eve" not in seated(game)
    eve.join("Eve", old_code)
    assert eve.farewell == "wrong_code" and not anna.closed


def test_a_phone_is_removed_in_mid_match_from_the_pause_menu(game, phone):
    anna = phone("Anna")
    sit_down(game, "hindenburg", "Anna", "Ben")
    for control in ("menu", "phones", "remove 1"):
        game.click(control)
        game.wait(0.3)
    anna.until(lambda: anna.farewell == "removed")
    assert seated(game) == []  # the lobby is left alone


def test_with_no_phone_the_screen_says_what_to_check_and_offers_other_addresses(game):
    port = game.phones.addresses[0].port
    game.phones.addresses.append(Endpoint("127.0.0.2", port))  # only shown, and never tried
    game.navigator.go_to_phones()
    game.until_scene(JoinScreen)
    assert "firewall" not in " ".join(game.words)
    game.scene.clock.advance(PATIENCE)
    game.click("address")
    assert "firewall" in " ".join(game.words) and f"127.0.0.2:{port}" in game.words
    game.click("help")
    assert "firewall" not in " ".join(game.words)


def test_a_port_in_use_is_told_in_the_lobby(game):
    open_lobby(game)
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        game.navigator.phones = PhoneHub(Endpoint("127.0.0.1", port), print)
        game.click("phones")
    assert isinstance(game.scene, LobbyScreen)
    assert [f"Port {port} is in use" in words for words in game.app.toasts.waiting] == [True]


def test_between_matches_a_phone_joins_the_evening_and_the_last_one_picks(game, phone):
    open_lobby(game)
    game.saves.lobby.save(game.saves.lobby.value.with_chair(0, None))
    phones = {"Anna": phone("Anna")}
    game.click("evening")
    game.until_scene(ScoreboardScreen)
    game.scene.pick(0)
    game.until_scene(TableScene)
    game.scene.match.play_out(ideal=True)
    game.launcher.save_result()
    game.navigator.open_results(game.scene.match, None)
    game.until_scene(ScoreboardScreen)
    phones["Ben"] = phone("Ben")
    board = game.scene
    assert [seat.name for seat in board.evening.seats] == ["Okiku", "Anna", "Ben"]
    picker = phones.pop(board.evening.seats[board.evening.picker].name)
    (other,) = phones.values()
    other.until(lambda: "picks the table" in other.page["note"])
    assert not other.ticket_for("1")
    picker.press("1")
    game.until_scene(TableScene)
    assert game.scene.match.level.title == board.levels[1].title


@pytest.mark.parametrize(("begun", "way"), [(False, "Join or leave"), (True, "Menu")])
def test_a_continued_evening_says_how_its_phones_come_back(game, phone, begun, way):
    open_lobby(game)
    phone("Anna"), phone("Ben")
    game.click("evening")
    game.until_scene(ScoreboardScreen)
    game.scene.pick(0)
    if begun:
        game.until_scene(TableScene)
    else:
        finish_match(game)
    game.phones.stop()
    game.navigator.go_to_title()
    game.until_scene(TitleScreen)
    game.click("continue")
    notice = f"By phone last time: Anna, Ben. To come back, choose {way}, then Phones"
    game.until(lambda: notice in game.words, seconds=15)


def evening_of_three(game, phone):
    """After one match, by two phones and a pad."""
    phones, pad = {name: phone(name) for name in NAMES[1:3]}, VirtualPad(game)
    game.app.devices.pads.confirm(0, pad.id)
    begin_evening(game, (*people(1, pads=True), *people(3)[1:]))
    game.scene.pick(0)
    finish_match(game)
    return phones, pad


@pytest.mark.parametrize("by_pad", [True, False])
def test_anybody_picks_for_a_phone_that_is_away(game, phone, by_pad):
    phones, pad = evening_of_three(game, phone)
    board = game.scene
    picker = phones.pop(board.evening.seats[board.evening.picker].name)
    (other,) = phones.values()
    picker.hang_up()
    other.until(lambda: other.ticket_for("1"))
    if by_pad:
        pad.press("Right", "A")
    else:
        other.press("1")
    game.until_scene(TableScene, seconds=3)
    assert game.scene.match.level.title == board.levels[1].title


def test_a_phone_keeps_a_seat_that_is_renamed(game, phone):
    phones, _pad = evening_of_three(game, phone)
    for control in ("company", "seat 1", "name"):
        game.click(control)
        game.wait(0.5)
    game.post(pygame.TEXTINPUT, text="Zed")
    game.key(pygame.K_RETURN)
    name = game.saves.lobby.value.chairs[1].name
    assert name.endswith("Zed")
    phones["Ben"].until(lambda: phones["Ben"].page["owner"]["name"] == name)
    assert game.phones.is_at(game.saves.lobby.value.seats[1])


def test_a_phone_tips_in_the_tournament(game, phone):
    anna = phone("Anna")
    game.navigator.go_to_tournament()
    game.until(lambda: game.scene)
    game.scene.hurry()
    game.until_scene(TippingPage)
    dealer, book = game.scene.bout.dealers[1], game.scene.tournament.tips
    anna.press(dealer)
    anna.press("300")
    ((viewer, tipster),) = book.tipsters.items()
    assert (viewer_name(book, viewer), tipster.tip) == ("Anna", Tip(dealer, 300))
    anna.press("0")
    assert tipster.tip is None
    anna.press(dealer)
    game.scene.hurry()
    assert dealer in str(anna.await_part("FigurePart"))
    assert anna.page["headline"].startswith("100 on ")


def test_a_viewer_joins_from_the_tournaments_menu_and_takes_no_seat(game, phone):
    game.navigator.go_to_tournament()
    game.wait(1)
    for control in ("menu", "phones"):
        game.click(control)
        game.wait(0.3)
    anna = phone("Anna")
    game.click("remove 1")
    anna.until(lambda: anna.farewell == "removed")
    assert seated(game) == []


def test_the_result_tells_each_phone_its_place(game, phone):
    phones = [phone("Anna"), phone("Ben")]
    sit_down(game, "chinchiro", "Anna", "Ben", rounds=2)
    game.scene.match.play_out(ideal=True)
    purses = game.rules.standings
    game.navigator.open_results(game.scene.match, None)
    last = phones[purses.index(min(purses))]
    last.until(lambda: last.page["note"] == f"2nd, with {min(purses):,}")
