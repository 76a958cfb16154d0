"""The tournament on the screen. Its matches are played out at once, with ideal dice."""

import pygame
import pytest

from game import i18n
from game.content.banter import repertoire
from game.games.registry import new_match
from game.match.record.validator import RecordValidator
from game.screens.title import TitleScreen
from game.screens.tournament.bracket import DrawPage, OutcomePage, ReturnPage, TieBreakPage
from game.screens.tournament.ceremony import CeremonyPage
from game.screens.tournament.highlights import HighlightsScreen
from game.screens.tournament.payout import PayoutPage
from game.screens.tournament.ranking import RankingSheet
from game.screens.tournament.tipping import TippingPage
from game.table.scene import TableScene
from game.tournament.tips import TOKENS, Tip, Tipster, winnings
from game.tournament.tournament import SavedTournament
from tests.support import language_walk
from tests.support.inspection import Inspector, clipped
from tools.harness.driver import Driver
from tools.harness.virtual_pad import VirtualPad

catalogue, language = language_walk.catalogue, language_walk.language


@pytest.fixture
def game():
    with Driver((320, 180), rate=9) as driver:
        yield driver


def skip(game):
    """Leave the screen that is up, or finish its match."""
    game.until(lambda: game.scene)
    scene = game.scene
    if isinstance(scene, TableScene):
        scene.match.play_out(ideal=True)
        game.launcher.save_result()
        game.navigator.open_results(scene.match, None)
    else:
        scene.show.go_on()
    game.until(lambda: game.scene not in (scene, None))


def skip_to(game, kind, look=lambda: None):
    for _ in range(60):
        skip(game)
        look()
        if isinstance(game.scene, kind):
            game.wait(0.7)
            return game.scene
    raise AssertionError(f"no {kind.__name__} came")


def first_tips(game):
    game.navigator.go_to_tournament()
    return skip_to(game, TippingPage)


def tips(page):
    return [tipster.tip for tipster in page.tournament.tips.tipsters.values()]


def test_with_nobody_there_it_goes_on_by_itself_and_the_record_holds_the_match(game):
    game.navigator.go_to_tournament()
    game.launcher.speed.factor = 8.0
    game.until_scene(TableScene, seconds=10)
    assert "Quarter-final" in game.words
    game.key(pygame.K_t)  # nobody can sit in
    assert game.scene.match.watched
    match = game.scene.match
    highlights = skip_to(game, HighlightsScreen)
    game.until_scene(OutcomePage, seconds=10)
    assert highlights.shown == 2
    referee = RecordValidator(game.record[0])
    for line in game.record[1 : game.record.index(game.lines("end")[0]) + 1]:
        referee.apply(line)
    assert referee.match.events == match.events
    game.until_scene(TippingPage, seconds=10)
    assert game.saves.ranking.value.of(game.scene.tournament.bracket.bouts[0].winner).points == 1


def test_the_best_throws_do_not_wait_for_a_minimised_window(game):
    game.navigator.go_to_tournament()
    game.launcher.speed.factor = 8.0
    game.until_scene(TableScene, seconds=10)
    highlights = skip_to(game, HighlightsScreen)
    game.stop_drawing()
    game.until(lambda: game.scene is not highlights, seconds=10)
    assert highlights.shown == 2


def test_each_device_has_a_ticket_of_its_own_and_is_paid(game):
    page = first_tips(game)
    left, right = page.bout.dealers
    pads = [VirtualPad(game) for _ in range(5)]
    for key in (pygame.K_LEFT, pygame.K_LEFT, pygame.K_LEFT, pygame.K_RIGHT):
        game.key(key)
    game.double_click("back 1")
    for pad in pads:
        pad.press("Right")
    pads[0].press("Left")
    pads[1].press(*["Right"] * 5)
    assert tips(page) == [
        Tip(left, 200),
        Tip(right, 200),
        None,
        Tip(right, 500),
        *[Tip(right, 100)] * 2,
    ]
    hope = f"{right.title()}, to win {winnings(page.bout, Tip(right, 500)):,}"
    assert {hope, "The captain", "All 6 tickets are taken"} <= set(game.words)
    assert all(booth.line in repertoire(booth.dealer)["backed"] for booth in page.booths)

    game.click("go")
    game.wait(1)
    assert game.scene is page  # the others have a last call
    game.until_scene(TableScene, seconds=4)
    skip_to(game, PayoutPage)
    keys, mouse, *_pads = page.tournament.tips.tipsters.values()
    loser, winner = (mouse, keys) if page.bout.winner == left else (keys, mouse)
    assert (loser.tokens, winner.tokens) == (TOKENS - 200, TOKENS + winner.gain)
    assert f"+{winner.gain}" not in game.words
    game.until(lambda: {"−200", f"+{winner.gain}"} <= set(game.words), 3)
    skip_to(game, OutcomePage)
    assert {"Lost 200", f"Won {winner.gain}"} <= set(game.words)


def test_a_dead_heat_is_announced_and_played_off_with_the_tips_still_standing(game):
    page = first_tips(game)
    game.key(pygame.K_LEFT)
    first = skip_to(game, TableScene).match
    assert [seat.character for seat in first.seats] == page.bout.dealers  # each keeps their side
    matches = (new_match(first.level, first.seats, seed) for seed in range(500))
    drawn = next(one for one in matches if one.play_out(True) or not one.figures()["lead"])
    game.navigator.open_results(drawn, None)
    game.until_scene(TieBreakPage)
    assert "A dead heat!" in game.words
    second = skip_to(game, TableScene).match
    assert (second.level.rounds, second.seats) == (1, first.seats[::-1])
    assert "Tie-break" in game.words and tips(page) == [Tip(page.bout.dealers[0], 100)]
    skip_to(game, OutcomePage)
    assert {"Through on a tie-break", "Out on a tie-break"} <= set(game.words)


def test_the_board_and_the_menu_are_reached_by_keys(game):
    page = first_tips(game)
    game.key(pygame.K_UP)
    game.key(pygame.K_RETURN)
    game.until_scene(RankingSheet)
    game.key(pygame.K_ESCAPE)
    game.until(lambda: game.scene is page)
    skip_to(game, TableScene)
    game.click("menu")
    game.wait(0.3)
    game.click("leave")
    game.until_scene(TitleScreen)
    assert game.launcher.series is None


def test_a_tournament_that_was_left_goes_on_from_the_same_throw_in_a_later_run():
    with Driver((320, 180), rate=9) as game:
        first_tips(game)
        skip_to(game, TippingPage)
        game.key(pygame.K_LEFT)
        before = game.scene.tournament
        match = skip_to(game, TableScene).match
        game.until(lambda: match.moves > 2)
        game.click("menu")
        game.wait(0.3)
        game.click("leave")
        game.until_scene(TitleScreen)
    with Driver((320, 180), seed=2, rate=9) as game:
        game.navigator.go_to_tournament()
        game.until_scene(ReturnPage)
        after = game.scene.tournament
        assert after.bracket.bouts == before.bracket.bouts
        assert after.tips.tipsters == before.tips.tipsters != {}
        resumed = skip_to(game, TableScene).match
        assert resumed.events[: len(match.events)] == match.events
        skip_to(game, PayoutPage)
        game.key(pygame.K_ESCAPE)
        game.wait(0.5)
        game.click("new")
        game.until_scene(DrawPage)
        assert not game.scene.tournament.tips.tipsters


@pytest.mark.parametrize(
    ("damage", "page"),
    [
        ({"scores": ((1, 0),) * 8}, DrawPage),
        ({"tipsters": {"pointer": Tipster(0, "nobody")}}, DrawPage),
        ({"record": ({"event": "start"}, {})}, ReturnPage),
    ],
)
def test_a_saved_tournament_that_makes_no_sense_stops_nothing(game, damage, page):
    game.saves.tournament.save(SavedTournament(**{"seed": 1, "scores": ((1, 0),)} | damage))
    game.navigator.go_to_tournament()
    game.until_scene(page, 2)
    skip_to(game, TippingPage)


def test_the_menu_between_matches_mutes_and_quits(game):
    first_tips(game)
    game.key(pygame.K_ESCAPE)
    game.wait(0.5)
    game.click("sound")
    assert game.app.settings.value.muted
    game.click("quit")
    assert not game.app.running


def test_a_whole_tournament_in_another_language_ends_in_a_ceremony_and_another_draw(game, language):
    def look():
        if isinstance(game.scene, TippingPage):
            game.key(pygame.K_LEFT)
        if not isinstance(game.scene, TableScene | HighlightsScreen):
            game.until(lambda: game.app.stack.settled)
            game.scene.clock.advance(3.8)  # by when every part has come in
            game.frame()
            inspector.inspect()

    language_walk.speak(language)
    inspector = Inspector(game, [(1280, 720)], contrast=False)
    game.on_frame = None
    game.navigator.go_to_tournament()
    ceremony = skip_to(game, CeremonyPage, look)
    assert {i18n._("Best tipster"), i18n._("You")} <= set(game.words)
    draw = skip_to(game, DrawPage, look)
    assert {"DrawPage", "PayoutPage", "OutcomePage", "CeremonyPage"} <= inspector.screens
    squeezed = {fault for label in inspector.labels.values() for fault in clipped(label)}
    assert inspector.found | squeezed == set()
    assert draw.tournament.ranking.holder == ceremony.tournament.bracket.champion
    assert not draw.tournament.tips.tipsters
