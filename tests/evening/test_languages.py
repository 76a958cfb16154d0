"""The evening's screens and the house rules, in a made-up language."""

from functools import partial

from game.evening.awards import Award
from game.evening.tables import tables
from game.match.calls import CallResult
from game.screens.evening import words
from game.screens.evening.scoreboard import CARD
from game.screens.evening.table_cards import draw_table_card
from game.screens.results.results import ResultScreen
from game.storage.lobby import Lobby, LobbySeat
from game.table.scene import TableScene
from tests.support.evenings import finish_match, people, until_scoreboard
from tests.support.language_walk import (  # noqa: F401 - fixtures
    catalogue,
    findings,
    game,
    language,
    look,
    note_faults,
    visit,
)

SIX = (
    *people(2),
    *(LobbySeat(2 + n, one) for n, one in enumerate(("otto", "greta", "mame", "albrecht"))),
)


def test_the_evening(game):  # noqa: F811
    game.saves.lobby.save(Lobby(chairs=SIX, evening="long"))
    game.navigator.go_to_title()
    look(game)
    visit(game, "friends", "house_rules")
    for selector in [one.id for one in game.scene.controls() if one.adjust]:
        game.click(game.place(selector).move(100, 0).center)
    visit(game, "save", "done", "done", "evening")
    until_scoreboard(game)
    visit(game, "company", "done", "help", "back")
    game.click("table 0")
    game.until_scene(TableScene)
    game.launcher.call_tally.add([CallResult(1, 20, "pee", True)])
    finish_match(game)
    look(game)
    for level in tables().values():
        note_faults(game, partial(draw_table_card, level=level, place=CARD, glow=0))
    visit(game, "menu", "end_evening", "end_evening")
    game.wait(12)
    ceremony, evening = game.scene, game.scene.evening
    every = [
        *(Award(measure, 1200, shared=True) for measure in words.AWARDS),
        evening.guests[0].results[0],
    ]
    for first in range(0, len(every), len(SIX)):
        ceremony.awards = [words.award(evening, one) for one in (every * 2)[first:][: len(SIX)]]
        look(game)
    assert {"HouseRulesScreen", "CompanyScreen", "EveningCeremonyScreen"} <= game.inspector.screens
    assert findings(game) == []


def test_a_result_with_every_button(game):  # noqa: F811
    game.launcher.start_match(tables()["small-beer"], Lobby(chairs=people(2)).seats)
    game.until_scene(TableScene)
    game.scene.match.play_out(ideal=True)
    game.navigator.go_to_table(game.scene.match, None)
    game.until_scene(ResultScreen)
    game.wait(1)
    assert {"review", "other_game"} <= {control.id for control in game.scene.controls()}
    game.inspector.labels.clear()  # the table's own text has a walk of its own
    game.inspector.found.clear()
    look(game)
    assert findings(game) == []
