"""Every piece of text on every screen: it fits, it can be read, and the fonts have its letters."""

import ast
from dataclasses import replace
from functools import cache
from pathlib import Path

import pygame
import pytest
from fontTools.ttLib import TTFont

import game as package
from game.content.level_loader import tour
from game.engine.render.canvas import Canvas
from game.engine.render.fonts import BOLD, BRUSH, MINCHO, SERIF, STAND_IN, can_write, font_runs
from game.engine.render.text import TextStyle
from game.engine.render.viewport import Viewport
from game.games.chinchiro.level import BowlGoal, ChinchiroLevel
from game.games.hindenburg.level import HindenburgLevel
from game.match.seats import Seat
from game.paths import ASSETS
from game.screens.results.results import ResultScreen
from game.storage.profile.high_scores import HighScore, HighScores
from tests.limits import until
from tests.support.inspection import SIZES, Inspector, faint, faults
from tools.harness.driver import Driver

SEATS = (
    Seat("WWWWWWWWWWWW", human=True, character="otto"),
    *(
        Seat(name, human=character == "okiku", character=character)
        for character, name in {
            "greta": "Maximilianus",
            "okiku": "ながいなまえのプレイヤー",
            "tatsu": "Ōkubo Ryōtar",
            "mame": "Mmmmmmmmmmmm",
            "suzu": "Christophère",
        }.items()
    ),
)
RICH = ChinchiroLevel("W" * 30, rounds=3, purse=1_000_000, min_bet=111_111, max_bet=1_000_000)

ODD = ChinchiroLevel(
    "W" * 30,
    ("albrecht", "tatsu"),
    rounds=1,
    purse=1_000_000,
    min_bet=111_111,
    max_bet=1_000_000,
    first_deal="human",
    bowl="brass",
    bowl_radius=3.9,
    min_power=0.3,
    knocks=9,
    storm_pays=10,
    ones_pays=-10,
    high_run_pays=10,
    low_run_costs=10,
    tries=2,
    deal="rotating",
    dealer="ranked",
    pee="try",
    lesson="basics",
    idea="Wide words " * 8,
    stars=(BowlGoal(place=2, purse=1_000_000), BowlGoal(nerve=999_999, pees=2), BowlGoal()),
)


@cache
def letters(face):
    return {chr(code) for code in TTFont(ASSETS / "fonts" / face).getBestCmap()}


def skip_to_the_last_round(table):
    """Fill the card with its widest numbers, as eight more rounds might."""
    for seat, card in enumerate(table.match.rules.cards):
        for box in table.match.rules.open_boxes(seat)[1:]:
            card[box] = 20
            table.view.card.write(seat, box, 20)


@pytest.mark.parametrize("level", [RICH, HindenburgLevel()], ids=["den", "hall"])
@pytest.mark.slow
def test_all_text_fits_with_six_seats_long_names_and_fat_purses(level):
    with Driver((854, 480), rate=10) as game:
        inspector = Inspector(game)
        game.app.settings.change(win_chance_bar=True)
        game.navigator.go_to_title()
        game.wait(2)
        game.launcher.start_match(level, SEATS)
        game.until_asked()
        game.key(pygame.K_ESCAPE)
        for control in (
            "How to play",
            "Throwing",
            "Chinchirorin",
            "Nerve",
            "Hindenburg",
            "Back",
            "Resume",
        ):
            game.wait(0.6)
            game.click(control)
        for _ in until(lambda: isinstance(game.scene, ResultScreen)):
            if game.scene.view.asking and 1 < game.rules.round < 10 and level.game == "hindenburg":
                skip_to_the_last_round(game.scene)
            if game.rules.round == 1 or (game.scene.view.asking and game.rules.round > 8):
                game.key(pygame.K_c)
                game.wait(0.5)
            game.take_turn()
        game.wait(3)
        assert {"Rematch", "Resume", "Maximilianus", "More"} <= inspector.read
        assert sorted(inspector.found) == []


@pytest.mark.parametrize(
    "level", [ChinchiroLevel(rounds=4), HindenburgLevel()], ids=["den", "hall"]
)
@pytest.mark.slow
def test_all_text_fits_while_watching(level):
    with Driver((854, 480), rate=10) as game:
        game.app.settings.change(larger_text=True, high_contrast=True)
        inspector = Inspector(game)
        game.launcher.start_match(level, tuple(replace(seat, human=False) for seat in SEATS))
        game.until(lambda: len(game.lines("throw")) > 5, seconds=100)
        game.until(lambda: any("%" in words for words in inspector.read), seconds=100)  # the odds
        assert sorted(inspector.found) == []


@pytest.mark.slow
def test_all_text_fits_on_every_card_and_page_of_the_tour(game):
    names = [HighScore(SEATS[0].name, 999_999, "", str(rank), 0) for rank in range(10)]
    canvas, found = Canvas(), []
    game.navigator.go_to_title()
    game.until(lambda: game.scene)
    for level in (*tour(), ODD):
        game.saves.profile.scores.value = HighScores({level.name: tuple(names)})
        game.navigator.open_level(level)
        for _ in range(2):
            game.navigator.open_help(level)
        sheets = game.app.stack.scenes[-3:]
        sheets[-1].main = "this_table"
        for sheet in sheets:
            canvas.begin(Viewport((1280, 720)))
            sheet.draw(canvas)
            found += faults(canvas)
    assert found == []


@pytest.mark.slow
def test_all_text_fits_at_a_table_with_every_house_rule():
    with Driver((854, 480), rate=10) as game:
        inspector = Inspector(game)
        game.play(ODD)
        for _ in until(lambda: isinstance(game.scene, ResultScreen)):
            game.wait(0.3)
            game.take_turn()
        game.wait(2)
        assert {"Knock?", "The throw", "Top ten"} <= inspector.read
        assert sorted(inspector.found) == []


@pytest.mark.parametrize("larger", [False, True])
@pytest.mark.slow
def test_all_text_fits_in_the_menus(larger):
    with Driver((854, 480), rate=10) as game:
        game.app.settings.change(larger_text=larger)
        inspector = Inspector(game, SIZES[:1] if larger else SIZES)
        game.navigator.go_to_title()
        for control in (
            *("watch", "choose_table", "Table", "Back", "Back"),
            *("friends", "seat 0", "name", "Äéñ", "かな", "カナ", "Done", "Done", "Back"),
            *("more", "Settings", "Keys", "Done", "Try a flick", "Done", "Done", "Back"),
            *("tour", "first-throw", "Back", "Back"),
            *("more", "Your tables", "row 0", "Back", "Back"),
            *("How to play", "Nerve", "Chinchirorin", "Hindenburg", "Back"),
        ):
            game.wait(1 if control == "watch" else 0.5)
            game.click(control)
        assert {"Rumble", "ぱ", "Face", "Take a seat"} <= inspector.read
        assert sorted(inspector.found) == []


@pytest.mark.parametrize(
    ("name", "runs"),
    [
        ("Zoe\u0308", [(BOLD, "Zoë")]),
        ("Ōta 太郎", [(BOLD, "Ōta "), (MINCHO, "太郎")]),
        ("Nguyễn Đức", [(BOLD, "Nguyễn Đức")]),
        ("髙橋𠮷﨑", [(MINCHO, "髙橋𠮷﨑")]),
        ("Дмитрий", [(BOLD, "Дмитрий")]),
        ("Αλέξανδρος", [(BOLD, "Αλέξανδρος")]),
        ("{0}/%s\\", [(BOLD, "{0}/%s\\")]),
        ("a\0\n\u202e🎲", [(BOLD, "a"), (MINCHO, STAND_IN * 4)]),
    ],
)
def test_any_name_is_drawn_as_text(game, name, runs):
    assert font_runs(name, BOLD) == runs
    assert STAND_IN in letters(MINCHO)
    game.launcher.start_match(RICH, (Seat(name, human=True), Seat("B", human=True)))
    game.until(lambda: name in game.words)


def test_the_game_knows_which_characters_it_can_write():
    assert all(map(can_write, "Zoë ễ Їжак Ωμέγα 太郎"))
    assert not any(map(can_write, "🎲한ع\n\0"))


def test_the_inspection_can_fail(game):
    canvas, style = Canvas(), TextStyle(20, (0, 0, 0))
    canvas.text("far too long for its place 🎲", style, pygame.Rect(0, 0, 50, 30))
    canvas.text("on top", style, pygame.Rect(0, 0, 90, 30))
    found = " ".join([*faults(canvas), *faint(canvas)])
    assert all(
        word in found for word in ("overflows", "outside", "small", "lacks", "overlaps", "faint")
    )


def test_the_fonts_cover_every_string():
    """Latin text may be set in either serif; Japanese is only ever brushed."""
    written = set()
    for source in Path(package.__file__).parent.rglob("*.py"):
        if not {"screens", "table", "view"}.intersection(source.parts):
            continue
        nodes = ast.walk(ast.parse(source.read_text(encoding="utf-8")))
        written.update(
            *(n.value for n in nodes if isinstance(n, ast.Constant) and type(n.value) is str)
        )
    written.update((ASSETS / "cast" / "cast.toml").read_text(encoding="utf-8"))
    japanese = {letter for letter in written if letter >= "\u3000"}
    assert "嵐" in japanese <= letters(BRUSH)
    assert japanese <= letters(MINCHO)
    for face in (SERIF, BOLD):
        assert written - japanese - {"\n"} <= letters(face)
