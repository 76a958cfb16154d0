"""Keyboards of other countries, input methods, the wheel, and the window as it was left."""

import os

import pygame
import pytest

from game.engine import desktop
from game.screens.help import HelpScreen
from game.screens.pause import PauseScreen
from game.screens.title import TitleScreen
from tools.harness.driver import Driver

KSCAN_O_UMLAUT = pygame.KSCAN_SEMICOLON


def from_the_title(game, *controls):
    game.navigator.go_to_title()
    game.until_scene(TitleScreen)
    for control in controls:
        game.click(control)
    game.wait(0.3)


def test_letters_act_on_a_russian_layout(game):
    game.play("chinchiro")
    game.key(ord("ь"), scancode=pygame.KSCAN_M)
    assert game.app.audio.muted
    game.key(ord("з"), scancode=pygame.KSCAN_P)
    assert isinstance(game.scene, PauseScreen)
    game.key(ord("р"), scancode=pygame.KSCAN_H)  # noqa: RUF001
    assert isinstance(game.scene, HelpScreen)


@pytest.mark.parametrize(
    ("key", "scancode", "kept", "shown"),
    [(ord("ö"), KSCAN_O_UMLAUT, "ö", "Ö"), (pygame.K_KP_1, None, "[1]", "Keypad 1")],
)
def test_any_key_is_bound_and_named(game, key, scancode, kept, shown):
    from_the_title(game, "more", "Settings", "Keys", "throw")
    game.key(key, scancode=scancode)
    assert (game.app.settings.value.keys, shown in game.words) == ({"throw": kept}, True)
    game.play("chinchiro")
    game.key(key, scancode=scancode)
    assert game.lines("launch")


@pytest.mark.parametrize("key", [pygame.K_ESCAPE, pygame.K_1])
def test_escape_and_the_keys_that_lock_dice_are_not_bound(game, key):
    from_the_title(game, "more", "Settings", "Keys", "throw")
    assert "Press Esc to leave it as it is." in game.words
    game.key(key)
    assert (game.app.settings.value.keys, "Press one…" in game.words) == ({}, False)


def test_going_back_can_have_escape_again(game):
    game.app.settings.change(keys={"back": "x"})
    from_the_title(game, "more", "Settings", "Keys", "back")
    game.key(pygame.K_ESCAPE)
    assert game.app.settings.value.keys == {}


def test_enter_confirms_a_name_whatever_it_is_bound_to(game):
    game.app.settings.change(keys={"throw": "return"})
    from_the_title(game, "friends", "seat 0", "name")
    game.post(pygame.TEXTINPUT, text="Ann")
    game.key(pygame.K_RETURN)
    assert game.saves.lobby.value.chairs[0].name == "Ann"


@pytest.mark.parametrize(
    ("key", "scancode"), [(pygame.K_KP_2, None), (ord("é"), pygame.KSCAN_2)], ids=["pad", "French"]
)
def test_every_key_for_two_locks_the_second_die(game, key, scancode):
    game.play("hindenburg")
    game.click("roll")
    game.until_asked()
    game.key(key, scancode=scancode)
    assert game.scene.view.locked_dice.locked == [1]


def test_the_input_method_is_started_once_and_its_text_is_shown(game, monkeypatch):
    """Each start forgets a dead key that has been pressed."""
    starts = []
    monkeypatch.setattr(pygame.key, "start_text_input", lambda: starts.append(1))
    from_the_title(game, "friends", "seat 0", "name")
    game.key(ord("´"), scancode=pygame.KSCAN_EQUALS)  # noqa: RUF001
    game.wait(4)  # the pointer is hidden, and the game idles
    game.post(pygame.TEXTINPUT, text="é")
    game.post(pygame.TEXTEDITING, text="ねこ")
    game.key(pygame.K_RETURN)
    assert ("éねこ" in game.words, game.scene.name) == (True, "é")
    game.post(pygame.TEXTINPUT, text="猫")
    game.frame()
    assert (game.scene.name, len(starts)) == ("é猫", 1)


def test_backspace_repeats_until_it_is_let_go(game):
    from_the_title(game, "friends", "seat 0", "name")
    game.post(pygame.TEXTINPUT, text="Maximilianus")
    game.key_down(pygame.K_BACKSPACE)
    game.wait(0.75)
    game.key_up(pygame.K_BACKSPACE)
    game.wait(1)
    assert game.scene.name == "Maximili"


@pytest.mark.parametrize(("name", "lacking"), [("Nguyễn Đức", 0), ("Дмитрий", 0), ("a🎲", 1)])
def test_a_letter_that_no_font_has_is_explained(game, name, lacking):
    from_the_title(game, "friends", "seat 0", "name")
    game.post(pygame.TEXTINPUT, text=name)
    game.frame()
    assert sum("fonts lack" in words for words in game.words) == lacking


def test_the_wheel_pages_lists_and_turns_selectors(game, home):
    (home / "levels").mkdir(parents=True)
    for number in range(9):
        (home / "levels" / f"{number}.toml").write_text('base = "teacup"')
    from_the_title(game, "more", "Your tables")
    for step, page in ((1, "1 of 3"), (-1, "2 of 3"), (-1, "3 of 3"), (-1, "3 of 3")):
        game.scroll(step)
        assert page in game.words
    from_the_title(game, "more", "Settings")
    game.move(game.place("Music volume").center)
    for step in (-1, -1, 1):
        game.scroll(step)
    assert game.app.settings.value.music_volume == 9


def test_the_wheel_neither_hurries_rivals_nor_ends_a_replay(game):
    game.watch("chinchiro")
    began = game.scene.clock.now
    game.scroll(-1)
    assert game.scene.clock.now - began == pytest.approx(1 / game.rate)
    game.until(lambda: game.lines("deal_roll"))
    game.key(pygame.K_r)
    game.scroll(1)
    assert game.scene.view.throw_area.replay


def test_the_windows_size_and_mute_are_kept_but_not_a_size_for_one_run():
    with Driver((640, 360)) as game:
        game.wait(1)
        assert game.app.settings.value.window_size is None
        game.app.window.resize((700, 400))
        game.key(pygame.K_m)
    with Driver(None) as game:
        assert (game.app.window.surface.size, game.app.audio.muted) == ((700, 400), True)
        game.app.settings.change(window_size=(8000, 8000))
    with Driver(None) as game:
        assert game.app.window.surface.width <= pygame.display.get_desktop_sizes()[0][0]


def test_vsync_and_rumble_are_asked_for_as_the_settings_say(game):
    hints = ("SDL_RENDER_VSYNC", "SDL_JOYSTICK_HIDAPI_PS4_RUMBLE")
    from_the_title(game, "more", "Settings")
    assert [os.environ[hint] for hint in hints] == ["1", "1"]
    game.click("Frames a second")
    game.click("Rumble")
    assert [os.environ[hint] for hint in hints] == ["0", "0"]
    assert (game.app.window.vsync, game.app.window.surface.size) == (False, (640, 360))


@pytest.mark.parametrize(
    ("session", "libdecor", "driver"),
    [("KDE", None, "wayland,x11"), ("ubuntu:GNOME", "so", "wayland,x11"), ("GNOME", None, None)],
)
def test_wayland_is_taken_where_a_window_gets_a_title_bar(monkeypatch, session, libdecor, driver):
    bare = {"WAYLAND_DISPLAY": "wayland-0", "XDG_CURRENT_DESKTOP": session}
    monkeypatch.setattr(desktop.os, "environ", bare)
    monkeypatch.setattr("ctypes.util.find_library", lambda _: libdecor)
    monkeypatch.setattr(pygame.display, "get_driver", lambda: "wayland")
    desktop.connect()
    assert bare.get("SDL_VIDEODRIVER") == driver


def test_a_held_arrow_waits_until_a_new_screen_is_shown():
    with Driver((320, 180), rate=9) as game:
        game.navigator.go_to_title()
        game.until(lambda: game.app.stack.settled)
        game.key_down(pygame.K_RIGHT)
        game.wait(1)
        game.navigator.open_help()
        game.frame()
        assert "F11" in game.words  # still the first page
        game.until(lambda: "F11" not in game.words, seconds=1)
