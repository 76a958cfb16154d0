"""Secret bets, calls, cheers and jeers, through pads, keys and the mouse."""

from itertools import pairwise

import pygame
import pytest

from game.engine.input.intents import Action
from game.engine.input.pad_assignment import PadAssignment
from game.games.chinchiro.level import ChinchiroLevel
from game.games.chinchiro.rules.hands import HandKind, read_hand
from game.games.hindenburg.level import HindenburgLevel
from game.games.hindenburg.moves import Score
from game.games.hindenburg.rules.boxes import BOXES, Box
from game.games.hindenburg.view.card.form import ROWS
from game.match.seats import Seat, computer
from game.screens.pad_prompt import PadPromptScreen
from game.shell.seeds import Seeds
from game.table.scene import TableScene
from game.table.turn_loop import TurnState
from tests.support.inspection import Inspector
from tools.harness.monkey import check_all_records
from tools.harness.virtual_pad import VirtualPad

NAMES = ("Ann", "Ben", "Cleo", "Bartholomew", "Emi", "Fritz")
BOWL, TRAY = ChinchiroLevel(first_deal="first"), HindenburgLevel()
SONY = 0x054C
ONE_GOOD_BOX = dict.fromkeys(BOXES[1:], 0) | {Box.HINDENBURG: 30}


def sit(game, level, *devices):
    """Each seat is a person's pad, None for a person at the keys, or a rival's name."""
    game.rate = 15
    seats = tuple(
        computer(device) if isinstance(device, str) else Seat(name, human=True)
        for name, device in zip(NAMES, devices, strict=False)
    )
    pads = {seat: pad.id for seat, pad in enumerate(devices) if isinstance(pad, VirtualPad)}
    game.launcher.start_match(level, seats, PadAssignment(pads))
    return at_the_table(game)


def at_the_table(game):
    game.until(lambda: isinstance(game.scene, TableScene) and game.app.stack.settled)
    game.wait(0.4)
    return game.scene.party


def pads(game, count):
    return [VirtualPad(game) for _ in range(count)]


def bets(game):
    return [(line["seat"], line["amount"]) for line in game.lines("bet")]


def land(game):
    game.until(lambda: game.scene.match.flight)
    game.until(lambda: not game.scene.match.flight)
    return game.lines("throw")[-1]


def heard(game, monkeypatch):
    sounds = []
    monkeypatch.setattr(game.app.audio, "play", lambda cue, *_: sounds.append((game.now, cue)))
    return sounds


def test_bets_are_unseen_until_all_are_in_and_are_recorded_in_order(game, home):
    dealer, first, last = pads(game, 3)
    party = sit(game, BOWL, dealer, first, "okiku", None, last)
    dealer.press("Right")
    assert "Call it?" not in game.words
    shown = []
    for direction in ("Left", "Up"):
        last.press(direction)
        game.wait(0.5)
        shown.append(sorted(game.words))
    assert shown[0] == shown[1] and shown[0].count("Ready") == 1
    assert last.rumbles and not dealer.rumbles
    assert [party.options(seat).placed for seat in range(5)] == [None] * 4 + [100]
    game.key(pygame.K_DOWN)
    game.wait(1)
    assert bets(game) == []
    first.press("Right")
    game.until(lambda: bets(game))
    rival = bets(game)[1][1]
    assert bets(game) == [(1, 200), (2, rival), (3, 50), (4, 100)]
    game.launcher.leave_table()
    assert len(check_all_records(home)) == 1


def test_the_bets_are_turned_up_together_and_the_dealers_turn_waits_for_them(game):
    dealer, first, last = pads(game, 3)
    sit(game, BOWL, dealer, first, last)
    first.press("Left")
    last.press("Right")
    game.until(lambda: game.words.count("?") == 2, seconds=2)
    assert bets(game) == []
    game.until(lambda: "Cleo bets the most!" in game.words, seconds=2)
    last.press("Right")
    game.wait(1)
    assert {"10", "200"} <= set(game.words) and not game.scene.view.banner.showing
    game.until_asked()
    assert "Cleo bets the most!" not in game.words and game.scene.party.called == {}


def test_people_who_share_a_pad_bet_one_after_another_however_long_it_is_held(game):
    shared, own = pads(game, 2)
    party = sit(game, BOWL, None, shared, shared, own)
    shared.hold("Up")
    game.wait(1)
    shared.hold("Up", False)
    assert party.bets.placed == {1: 100}
    assert "Cleo is next on the shared controls" in game.words
    shared.press("Left")
    game.click("secret bet 3")
    game.until_asked()
    assert bets(game) == [(1, 100), (2, 10), (3, 200)]


def test_with_one_device_among_the_bettors_the_bets_are_open(game):
    party = sit(game, BOWL, VirtualPad(game), None, None)
    assert game.scene.view.bet_panel.open and not party.bets


def test_a_bet_by_seat_is_exact_and_a_bad_one_changes_nothing(game):
    party = sit(game, BOWL, None, VirtualPad(game), None, "okiku")
    bad = [(0, 10), (3, 10), (9, 10), (1, 9), (1, 201), (1, 10.5), (1, "10")]
    assert not any(party.bet(*bet) for bet in bad) and not party.bets.placed
    assert party.bet(1, 37) and party.bet(2, 11)
    game.until_asked()
    assert bets(game)[:2] == [(1, 37), (2, 11)] and not party.bet(1, 50)


def test_a_lost_pad_loses_no_bet_and_its_stand_in_can_bet(game):
    first, second = pads(game, 2)
    sit(game, BOWL, None, first, second)
    first.press("Up")
    second.unplug()
    game.until_scene(PadPromptScreen)
    game.key(pygame.K_x)
    at_the_table(game)
    game.key(pygame.K_DOWN)
    game.until_asked()
    assert bets(game) == [(1, 100), (2, 50)]


def test_after_a_quit_in_mid_betting_nothing_was_saved_and_everybody_bets_again(game, home):
    pad = VirtualPad(game)
    sit(game, BOWL, None, pad, None)
    pad.press("Right")
    game.launcher.leave_table()
    (saved,) = home.rglob("*.jsonl")
    game.launcher.resume(saved)
    game.wait(0.5)
    at_the_table(game)
    assert bets(game) == []
    game.play_until(lambda: len(bets(game)) == 2)
    assert bets(game) == [(1, 10), (2, 10)]


def test_a_call_closes_as_the_dice_leave_the_hand_and_counts_once_they_rest(game):
    thrower, early, late = pads(game, 3)
    party, settled = sit(game, BOWL, thrower, early, late, None), []
    game.launcher.call_tally.carry_on({1: 5}, settled.extend)
    game.play_until(lambda: game.scene.view.asking)
    thrower.hold("A")
    early.press("Up", "Left")
    assert "No hand: three different faces, but not 123 or 456" in game.words
    game.key(pygame.K_d)
    assert not party.call(0, "hand")
    thrower.hold("A", False)
    game.until(lambda: game.scene.match.flight)
    late.press("Right")
    early.press("Right")
    assert (party.called, settled) == ({1: "no_hand", 3: "hand"}, [])
    missed = read_hand(land(game)["faces"]).kind is HandKind.NO_HAND
    assert [(one.seat, one.points) for one in settled] == [(1, 2 * missed), (3, 2 * (not missed))]
    assert party.options(1).points == 5 + 2 * missed
    game.wait(0.5)
    assert "Called it +2" in game.words
    game.wait(1.2)
    assert "Called it +2" not in game.words


def test_a_calls_result_waits_for_its_callers_shout(game):
    thrower, caller = pads(game, 2)
    party = sit(game, TRAY, thrower, caller)
    caller.press("Left")
    game.take_turn()
    game.until(lambda: game.scene.match.flight)
    game.until(lambda: game.scene.match.flight.roll.at_rest)
    party.cheer(1)
    game.until(lambda: not party.reactions.is_shouting(1))
    game.wait(0.2)
    assert game.words.count("No triple") == 2 or "Called it +1" in game.words


def test_a_pee_on_purpose_costs_more_than_the_friend_wins(game):
    friend = VirtualPad(game)
    party = sit(game, BOWL, None, friend)
    game.play_until(lambda: bets(game) and game.scene.view.asking)
    friend.press("Up")
    game.flick(speed=5, heading=10)
    assert land(game)["out"]
    assert party.tally.points == {1: 20, 0: -21}


def test_calls_and_cheers_leave_the_throw_and_the_record_as_they_were(game):
    def record(noisy):
        game.launcher.seeds = Seeds(7, repeatable=True)
        game.record.clear()
        sit(game, TRAY, None, friend)
        friend.press(*["Left", "RT", "Up"] * noisy)
        game.flick(game.scene.view.throw_area.layout.hand.center)
        friend.press(*["LT"] * noisy)
        land(game)
        return game.record[1:]

    friend = VirtualPad(game)
    assert record(noisy=True) == record(noisy=False)


def test_at_the_tray_the_pay_follows_the_locks_and_a_call_lapses_with_the_turn(game):
    friend = VirtualPad(game)
    party = sit(game, TRAY, None, friend)
    game.play_until(lambda: game.rules.dice and game.scene.view.asking)
    before = party.options(1).calls
    friend.press("Left")
    for key in (pygame.K_1, pygame.K_2, pygame.K_3, pygame.K_4):
        game.key(key)
    assert party.options(1).calls != before and party.called == {1: "no_better"}
    game.click(max(game.rules.open_boxes(0), key=game.rules.points))
    game.until_asked()
    assert (party.called, +party.tally.points) == ({}, {})


def test_shared_keys_and_the_mouse_speak_for_whoever_is_shown(game):
    party = sit(game, TRAY, None, None, None)
    game.key(pygame.K_a)
    game.key(pygame.K_s)
    game.click(game.scene.panels.strip.places[Action.CALL_LONG_SHOT].center)
    assert party.called == {1: "no_triple", 2: "big_hand"}
    assert game.scene.view.asking


def test_a_rivals_throw_waits_a_moment_for_people_who_are_calling(game):
    first, second = pads(game, 2)
    party = sit(game, TRAY, first, "greta", second)
    second.press("Left")
    game.play_until(lambda: game.rules.seat == 1)
    game.until(lambda: game.scene.loop.state is TurnState.BETWEEN_MOVES)
    game.wait(0.6)
    first.press("Right")
    assert party.called == {0: "triple"} and game.scene.loop.state is TurnState.BETWEEN_MOVES
    second.press("Left")
    assert game.scene.loop.state is not TurnState.BETWEEN_MOVES


def test_a_cheer_is_acted_by_ones_own_figure_and_mashing_makes_few_shouts(game, monkeypatch):
    friends = pads(game, 3)
    sit(game, TRAY, None, *friends)
    sounds, began = heard(game, monkeypatch), game.now
    friends[0].press("RT")
    assert [figure.is_reacting for figure in game.scene.view.avatars] == [False, True, False, False]
    while game.now < began + 4:
        for pad in friends:
            pad.press("LT", "RT")
    shouts = [when for when, cue in sounds if cue in ("cheer", "jeer")]
    assert 2 <= len(shouts) <= 6
    assert min(later - sooner for sooner, later in pairwise(shouts)) >= 0.79


def test_a_shout_names_the_thrower_and_the_throwers_own_jeer_names_somebody_else(game):
    friends = pads(game, 3)
    sit(game, TRAY, *friends)
    for pad, trigger in zip(friends, ("LT", "RT", "LT"), strict=True):
        pad.press(trigger)
    assert {"Boo, Ben!", "Go, Ann!", "Boo, Ann!"} <= set(game.words)


def test_a_pads_turn_is_prompted_for_the_pad_after_a_turn_at_the_keys(game):
    (pad,) = pads(game, 1)
    sit(game, HindenburgLevel(), None, pad)
    score_a_box(game)
    game.until(lambda: game.scene.view.asking and game.scene.match.turn == 1)
    game.wait(0.5)
    assert "Pull the right stick back and flick it, or hold A" in game.words


@pytest.mark.parametrize("moves", [False, True], ids=["resting", "moving"])
def test_a_friends_mouse_on_the_card_does_not_make_a_pad_fill_a_box(game, moves):
    (pad,) = pads(game, 1)
    sit(game, TRAY, pad, None)
    game.move(ROWS[Box.SIXES].center)
    pad.press("X")
    land(game)
    game.until_asked()
    if moves:
        game.move(ROWS[Box.FIVES].center)
    pad.press("A")
    assert (game.scene.view.locked_dice.locked, game.lines("score")) == ([0], [])


def test_a_change_of_language_loses_no_secret_bet(game):
    party = sit(game, BOWL, *pads(game, 3))
    assert party.bet(1, 30)
    game.app.settings.change(language="de")
    game.wait(1.5)
    assert game.scene.party.bet(2, 40)
    game.until(lambda: len(bets(game)) == 2)
    assert bets(game) == [(1, 30), (2, 40)]


def test_each_pad_is_prompted_in_its_own_words_and_the_thrower_in_theirs(game):
    xbox, sony, thrower = VirtualPad(game), VirtualPad(game, SONY), VirtualPad(game)
    sit(game, TRAY, thrower, xbox, sony)
    sony.press("RT")
    assert game.app.devices.last == thrower.id
    game.until(lambda: {"L2", "R2"} <= set(game.words), seconds=4)
    game.until(lambda: {"LT", "RT"} <= set(game.words), seconds=4)


@pytest.mark.parametrize("level", [BOWL, TRAY], ids=["bowl", "tray"])
def test_with_six_people_all_of_it_fits_and_can_be_read(game, level):
    friends = pads(game, 3)
    sit(game, level, None, *friends, None, None)
    inspector = Inspector(game, [(1280, 720)], contrast=False)
    game.wait(0.4)
    game.play_until(lambda: game.scene.view.asking)
    for pad, direction in zip(friends, ("Left", "Up", "Right"), strict=True):
        pad.press(direction)
    game.wait(0.5)
    game.take_turn()
    land(game)
    game.wait(1)
    assert inspector.found == set()


def test_on_a_full_bench_a_shout_lies_under_the_neighbours_signs(game):
    friends = pads(game, 2)
    sit(game, TRAY, None, *friends, None, None, None)
    friends[0].press("Up")
    friends[1].press("RT")
    game.wait(0.5)
    in_order_drawn = [words for words in game.words if words in ("Go, Ann!", "Big hand")]
    assert in_order_drawn == ["Go, Ann!", "Big hand", "Big hand"]  # the last is on the strip


def score_a_box(game):
    game.take_turn()
    land(game)
    game.until_asked()
    game.scene.view.choose(Score(max(BOXES, key=game.rules.points)))
    game.until(lambda: game.lines("score"))


def test_a_sign_makes_way_for_the_points_that_its_holder_has_won(game):
    sit(game, TRAY, *[None] * 6)
    score_a_box(game)
    game.wait(0.4)
    assert game.words.count("Call it?") == 4  # neither the scorer's nor the next thrower's
    game.wait(1.5)
    assert game.words.count("Call it?") == 5


def test_friends_get_time_to_read_a_score_before_they_are_asked_to_call(game):
    sit(game, TRAY, None, None)
    score_a_box(game)
    game.wait(0.9)
    assert any(words.startswith("Ann scores") for words in game.words)
    assert not any(words.startswith("Call it:") for words in game.words)


@pytest.mark.parametrize(
    "level",
    [ChinchiroLevel(rounds=1), HindenburgLevel(cards=(dict.fromkeys(BOXES[1:], 0), ONE_GOOD_BOX))],
    ids=["bowl", "tray"],
)
def test_among_friends_the_winner_is_named_at_the_table(game, level):
    sit(game, level, None, None)
    game.play_until(lambda: game.rules.over)
    first, second = game.rules.standings
    assert first != second
    game.until(lambda: f"{NAMES[first < second]} wins!" in game.words)
    assert isinstance(game.scene, TableScene)


def test_the_dice_have_left_the_felt_before_the_next_turn_is_announced_there(game):
    sit(game, TRAY, None, None)
    score_a_box(game)
    game.until(lambda: game.scene.view.banner.showing)
    assert not any(die.opacity.value for die in game.scene.view.throw_area.dice.all)
