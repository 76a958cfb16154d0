"""Rounds at the bowl and in the beer hall, as a person plays them."""

from random import Random

import pygame
import pytest

from game.engine.render.images import svg
from game.games.night.catalogue import catalogue
from game.games.night.level import NightLevel
from game.games.night.moves import KnockDice
from game.games.night.rules import events
from game.games.night.rules.count_up import count_up
from game.games.night.rules.gambler import Owned, Part
from game.games.night.rules.hands import bowl_reading
from game.games.night.rules.round import Round
from game.games.night.view.table.counting.plain_take import bonuses, plain
from game.games.night.view.table.locks import PADLOCK
from game.i18n import number
from game.match.events import Thrown
from game.match.moves import Throw
from game.physics.gesture import Gesture
from game.table.people.figure import Figure
from tests.games.night.tables import flick_at, show, sit
from tools.harness.night import night_at
from tools.harness.virtual_pad import VirtualPad

LOB = Throw(Gesture(0.2))


def last(match, kind):
    return [event for event in match.events if isinstance(event, kind)][-1]


def play_until(match, done):
    """Without the window, as a run has been played before it is resumed."""
    for _move in range(200):
        if done():
            return match
        table = match.rules.table
        match.play(LOB if table.can_throw else match.computer_move())
        if match.flight:
            match.land()
    raise AssertionError("it never happened")


def with_a_win(**more):
    match = night_at("house-welcome", **more)
    table = match.rules.table
    return play_until(match, lambda: table.has_faces and table.preview().outcome == "win")


def test_the_first_table_teaches_the_flick_and_then_dice_can_be_locked_and_knocked(game):
    game.launcher.start_level(NightLevel(), human=True)
    game.until(lambda: game.scene is not None)
    began = game.now
    game.until_asked()
    assert game.now - began < 4
    match, view = game.scene.match, game.scene.view
    game.wait(0.2)
    assert "flick at a bell" in " ".join(game.words) and view.throw_area.hint_path
    flick_at(game, (880, 0), speed=1)
    game.until(lambda: match.flight)
    game.until_asked()
    faces = match.rules.table.faces
    game.click("die 1")
    game.key(pygame.K_3)
    flick_at(game, (880, 0), speed=1)
    game.until(lambda: match.flight)
    game.until_asked()
    assert last(match, Thrown).locked == (1, 2) and last(match, Thrown).faces[1:] == faces[1:]
    game.click("knock")
    game.until(lambda: match.flight)
    assert last(match, events.DiceKnocked).locked == (1, 2)


@pytest.mark.parametrize("calm", [False, True])
def test_a_count_climbs_from_what_the_button_says_and_each_item_is_seen_to_add(game, calm):
    game.app.settings.change(reduced_motion=calm)
    match = with_a_win(dice=["lead-die"], charms=["dice-bag", "fat-purse"])
    take, bank = match.rules.table.preview(), match.rules.table.bank
    known = (10 + sum(take.reading.faces)) * take.reading.pays * match.rules.table.round.nerve
    view = show(game, match)
    game.until_asked()
    game.move(game.place("item 3").center)
    game.wait(0.3)
    assert {"Dice Bag", f"Stand and take {number(known)}+"} <= set(game.words)
    assert not any(number(take.total) in words.split() for words in game.words)
    cells, tallies = [], []

    def note():
        cells.append(view.panels.sum.take.figure)
        tallies.append(view.count_up.tally.figure)

    game.on_frame = note
    game.click("stand")
    game.until(lambda: view.panels.goal.left == bank - take.total, seconds=3)
    for figures in ([one for one in seen if one] for seen in (cells, tallies)):
        assert figures == sorted(figures) and (figures[0], figures[-1]) == (known, take.total)
    assert len(set(filter(None, cells))) == 1 + 3


def test_the_last_count_of_a_lost_table_is_paid_before_the_banner_covers_it(game):
    match = with_a_win()
    table = match.rules.table
    table.round_number, left = table.rounds, table.bank - table.preview().total
    view = show(game, match)
    game.until_asked()
    game.click("stand")
    game.until(lambda: view.count_up.tally.figure)
    game.until(lambda: (banner := view.banner.showing) and "short" in banner.words, seconds=3)
    assert view.panels.goal.left == left


def test_no_set_of_items_makes_a_count_go_down():
    rng, found = Random(1), catalogue()
    kit = night_at("house-edge").rules.player
    for _build in range(300):
        player = kit.copy()
        player.dice[:] = [Owned(die) for die in rng.choices([*found.dice.values()], k=5)]
        player.charms[:] = [Owned(charm, 2) for charm in rng.sample([*found.charms.values()], 5)]
        played = Round(3, hall=False, throws_left=rng.randrange(3), thrown=1)
        played.add([Part("bell", 0, "nerve", rng.randrange(9))])
        played.deeds.update(bells=2, laps=2, brinks=1, peals=1)
        take = count_up(player, played, bowl_reading(rng.choice([(1, 1, 1), (4, 5, 6), (6, 6, 1)])))
        totals = [plain(take).total, *(part.total for part in bonuses(take))]
        assert totals == sorted(totals) and totals[-1] == take.total


def test_the_button_says_when_items_would_break_the_bank(game):
    match = with_a_win(charms=["fat-purse"])
    match.rules.table.bank = match.rules.table.preview().total
    show(game, match)
    game.until_asked()
    game.wait(0.2)
    assert "Stand and break the bank" in game.words


def test_a_win_too_small_for_the_last_round_is_not_offered_as_the_thing_to_do(game):
    match = with_a_win()
    table = match.rules.table
    table.round_number, table.bank = table.rounds, table.preview().total + 40
    show(game, match)
    game.until_asked()
    game.wait(0.2)
    assert "Stand and lose the table" in game.words
    assert "That is 40 short." in " ".join(game.words)
    game.key(pygame.K_RETURN)
    game.wait(0.2)
    assert not table.over


def test_the_panels_say_what_they_mean(game):
    match = night_at("house-edge")
    table = match.rules.table
    table.host_throw((6, 3, 2), out=False)
    play_until(match, lambda: table.has_faces)
    show(game, match)
    game.until_asked()
    game.wait(0.3)
    said = {"To beat: no pair, so the highest die", "Point 6", "Empty it in 7 rounds", "Lives"}
    assert said <= set(game.words)
    for control, words in {
        "about stake": "plus the pips",
        "about hand": "Storm",
        "about nerve": "A lap of the bowl",
        "about host": "a tie",
        "knock": "dice hop",
    }.items():
        game.move(game.place(control).center)
        game.wait(0.3)
        assert words in " ".join(game.words)


def test_any_press_hurries_the_count(game):
    match = with_a_win(charms=["dice-bag", "fat-purse"], dice=["lead-die"])
    view = show(game, match)
    game.until_asked()
    game.key(pygame.K_RETURN)
    game.wait(0.1)
    game.key(pygame.K_x)
    game.until(lambda: view.panels.goal.left == match.rules.table.bank < 10**5, seconds=0.9)


def about_to_palm():
    matches = (night_at("long-sleeves", seed=seed) for seed in range(50))
    return next(one for one in matches if not isinstance(one.computer_move(), Throw))


def test_a_cheat_who_was_left_with_the_dice_palmed_shows_his_tell_again(game, monkeypatch):
    match, twitches, pad = about_to_palm(), [], VirtualPad(game)
    match.play(match.computer_move())
    monkeypatch.setattr(Figure, "twitch", lambda _figure: twitches.append(match.flight))
    show(game, match)
    game.until(lambda: twitches)
    pad.press("A")  # too soon to call, and it must not hurry the roll either
    assert not game.scene.loop.hurried
    game.until(lambda: match.flight)
    assert (twitches, match.rules.table.called) == ([None], False)
    pad.press("A")
    assert match.rules.table.called


def test_a_run_of_taps_does_not_call_the_cheat(game):
    match, pad = about_to_palm(), VirtualPad(game)
    show(game, match)
    while not match.rules.table.to_beat:
        pad.press("A")
    assert not any(isinstance(event, events.CallJudged) for event in match.events)


def test_taps_that_begin_at_his_twitch_call_the_cheat(game):
    match, pad = about_to_palm(), VirtualPad(game)
    show(game, match)
    game.until(lambda: match.rules.table.palmed)
    game.wait(0.2)
    while not match.rules.table.to_beat:
        pad.press("A")
    assert last(match, events.CallJudged).right


def test_a_pads_main_button_locks_a_die_whenever_the_prompt_says_so(game):
    pad = VirtualPad(game)
    pad.press("B")
    wins = (with_a_win(seed=seed) for seed in range(50))
    view = show(game, next(one for one in wins if one.rules.table.can_throw))
    game.until_asked()
    view.lessons.idea = None  # which would take the prompt's place
    game.wait(0.5)
    assert game.scene.focus.current.id == "stand"
    assert "Move to a die to lock it" in " ".join(game.words)

    hall = night_at("spilt-beer")
    show(game, play_until(hall, lambda: hall.rules.table.has_faces))
    game.until(lambda: game.scene and game.scene.match is hall)
    view = game.scene.view
    game.until_asked()
    pad.press("A")
    (die,), faces = view.locked_dice.locked, hall.rules.table.faces
    assert faces.count(faces[die]) > 1


def test_a_locked_dies_padlock_is_drawn_over_it(game):
    view = show(game, with_a_win())
    game.until_asked()
    game.click("die 0")
    game.wait(1)
    canvas, x, y = game.app.canvas, *view.throw_area.dice.on_stage(view.throw_area.dice[0])
    corner = canvas.view.to_pixels((x + 32, y + 32))
    on_top = [sprite for sprite, at, _alpha in canvas.items if pygame.Rect(at).collidepoint(corner)]
    assert on_top[-1] is canvas.sprite(svg, "lock", PADLOCK)


def test_a_cheat_is_called_while_his_dice_roll(game):
    match = about_to_palm()
    view = show(game, match)
    game.until(lambda: "Learn his tell" in " ".join(game.words))
    game.key(pygame.K_RETURN)
    game.until(lambda: match.flight)
    assert "Wrong: his bank gains 10,000" in game.words
    assert not match.rules.table.called
    game.click("call")
    game.until(lambda: "Caught!" in game.words)
    game.until_asked()
    assert last(match, events.CallJudged).right and view.panels.goal.left < 10**5


def test_a_box_in_the_hall_takes_what_it_offers(game):
    match, view = sit(game, "spilt-beer")
    coaster = match.vessel.coasters[0]
    flick_at(game, view.throw_area.targets.all[0].at, start=(610, 1000))
    game.until(lambda: match.flight)
    assert abs(match.flight.vessel.sight(match.flight.throw.gesture)[0] - coaster.position[0]) < 1.5
    game.until_asked()
    table = match.rules.table
    box = max(table.open_boxes, key=lambda one: table.preview(one).total)
    offer = table.preview(box).total
    assert offer and number(offer) in game.words
    game.click(box)
    game.until(lambda: view.panels.goal.left == 10**5 - offer)


def test_a_flick_from_a_panel_leaves_no_tip_over_the_dice(game):
    match, view = sit(game, "spilt-beer")
    flick_at(game, view.throw_area.targets.all[0].at, start=(620, 880))
    game.until(lambda: match.flight)
    game.until_asked()
    game.wait(1)
    assert not [words for words in game.words if words.startswith("What each box")]


def test_a_table_is_resumed_with_its_locks_in_the_middle_of_a_knock(game):
    match = night_at("tilted-bowl")
    play_until(match, lambda: match.rules.table.has_faces)
    match.play(Throw(LOB.gesture, locked=(0,)))
    match.land()
    match.play(KnockDice(0.3))
    view = show(game, match)
    game.until_asked()
    assert view.locked_dice.locked == (0,)
    assert tuple(die.home.face for die in view.own_dice) == match.rules.table.faces
    assert view.panels.sum.hand.label != "Hand" and "To beat" in " ".join(game.words)


def test_a_slow_replay_of_special_dice_comes_to_the_same_rest(game):
    match = night_at("turning-bowl", dice=["giant-die", "rubber-die", "loaded-die"], human=False)
    view = show(game, match)
    game.until(lambda: match.rules.table.has_faces)
    game.key(pygame.K_r)
    replay = view.throw_area.replay
    game.until(lambda: replay.over)
    assert [die.home for die in replay.dice.all] == [die.home for die in view.own_dice]
    assert [die.skin for die in replay.dice.all] == [die.skin for die in view.own_dice]


def test_a_watched_table_can_be_seen_again_as_a_replay(game):
    game.launcher.speed.factor = 8
    game.watch(NightLevel(tables=1))
    watched = game.scene.match
    game.until(lambda: watched.rules.over)
    game.launcher.replay([list(game.record)])
    game.until(lambda: game.scene is not None)
    replayed, view = game.scene.match, game.scene.view
    game.until(lambda: replayed.rules.over and view.panels.goal.left == watched.rules.table.bank)
    assert replayed.events == watched.events
