"""Close shots, celebrations and the last round, in the real game."""

import numpy as np
import pygame
import pytest
from msgspec.structs import replace

from game.engine.render.canvas import Canvas
from game.engine.render.viewport import STAGE, Viewport
from game.engine.scene import USUAL_LIGHTING
from game.games.chinchiro.judge import ChinchiroJudge
from game.games.chinchiro.level import ChinchiroLevel
from game.games.chinchiro.match import ChinchiroMatch
from game.games.chinchiro.moves import Bet
from game.games.hindenburg.level import HindenburgLevel
from game.games.hindenburg.match import HindenburgMatch
from game.games.hindenburg.moves import Score
from game.games.hindenburg.rules.boxes import Box
from game.match.moments import moments
from game.match.moves import Throw
from game.match.seats import Seat, computer
from game.physics.bowl_catalogue import BOWLS
from game.physics.gesture import Gesture
from game.table.scene import TableScene
from game.table.shots.close_shot import IN_FRAME
from game.table.shots.picture import close_camera
from game.table.shots.replay import CloseUpReplay
from game.table.shots.shot import BANNER
from game.table.turn_loop import TurnState
from tests.match.test_moments import PAIR, throw
from tests.support.flashes import brightness, most_swings_in_a_second
from tests.support.inspection import clipped, faults

PEOPLE = (Seat("Aya", human=True), Seat("Ben", human=True))
ALL_OR_NOTHING = ChinchiroLevel(rounds=1, first_deal="first", purse=100, min_bet=100, max_bet=100)


def ready_to_throw(game, level):
    """Aya deals."""
    before = game.scene
    game.launcher.start_match(level, PEOPLE)
    game.until(lambda: game.scene not in (before, None))
    game.until_asked()
    game.click("bet")
    game.until_asked()
    return game.scene.view.drama


def replay(game, record):
    before = game.scene
    game.launcher.replay([record])
    game.until(lambda: game.scene is not before and isinstance(game.scene, TableScene))
    return game.scene.view.drama


def storms(rounds, purse=3000):
    """A record in which the dealer throws nothing else, for much."""
    record, level = [], ChinchiroLevel(rounds=rounds, first_deal="first", purse=purse, max_bet=200)
    match = ChinchiroMatch(level, PAIR, 1, record.append)
    while not match.rules.over:
        match.play(Bet(200))
        throw(match, 5, 5, 5)
    return record


def test_the_cut_comes_with_the_release_whatever_the_dice_then_do(game):
    game.rate, results = 10, {True: set(), False: set()}
    for level in (ALL_OR_NOTHING, ChinchiroLevel(first_deal="first", max_bet=10)):
        for speed in (1.5, 2.5):
            drama = ready_to_throw(game, level)
            game.drag(speed=speed)
            assert not drama.is_close, "the flick is never disturbed"
            game.button(False)
            game.frame()
            flight = game.scene.match.flight
            assert not flight.roll.at_rest
            assert drama.is_close == (level is ALL_OR_NOTHING)
            results[drama.is_close].add(level.house.read(flight.finish().faces))
    assert min(map(len, results.values())) > 1


def test_the_panel_tells_the_stakes_and_is_gone_before_the_next_move(game):
    drama = ready_to_throw(game, ALL_OR_NOTHING)
    game.flick()
    game.wait(0.6)
    assert {"Aya", "For the match", "100 at stake"} <= set(game.words)
    assert "Point 6 or better wins outright" in " ".join(game.words)
    game.until(lambda: game.scene.view.asking or (game.rules.over and not drama.is_close))
    assert not drama.is_close


def test_a_timid_throw_is_refused_in_the_close_shot_and_thrown_again_with_no_cut(game):
    record = []
    match = ChinchiroMatch(replace(ALL_OR_NOTHING, min_power=0.2), PAIR, 1, record.append)
    match.play(Bet(100))
    match.play(Throw(Gesture(0.1)))
    match.land()
    throw(match, 5, 5, 5)
    drama = replay(game, record)
    game.until(lambda: "Too timid" in game.words)
    while not game.rules.over:
        assert drama.is_close
        game.frame()


def test_a_die_that_leaves_the_bowl_is_never_lost_from_sight(game):
    drama, seen = ready_to_throw(game, ALL_OR_NOTHING), []
    game.flick(speed=9, heading=40)
    roll = game.scene.match.flight.roll
    while not roll.at_rest and len(seen) < 300:
        seen.append(drama.is_close)
        assert all(STAGE.collidepoint(spot) for spot in drama.shot.spots) or roll.seconds < 0.2
        game.frame()
    assert any(roll.out)
    assert (seen[0], seen[-1]) == (True, False)
    game.until(lambda: "Pee!" in game.words, 2)


@pytest.mark.parametrize("bowl", BOWLS.values(), ids=BOWLS)
def test_every_bowl_fills_the_close_shot(bowl):
    camera = close_camera(bowl)
    left, right = (camera.project(side * bowl.rim, 0, bowl.depth)[0] for side in (-1, 1))
    assert right - left > 0.85 * STAGE.height
    for x, y in ((1, 0), (-1, 0), (0, 1), (0, -1)):
        assert IN_FRAME.collidepoint(camera.project(x * bowl.foot, y * bowl.foot, 0.5))


def test_a_hindenburg_is_chased_in_close_up(game):
    game.rate, record = 10, []
    match = HindenburgMatch(HindenburgLevel(), PAIR, 1, record.append)
    throw(match, 4, 4, 4, 4, 2)
    throw(match, 4, locked=(0, 1, 2, 3))
    drama = replay(game, record)
    game.until(lambda: "Needs a 4" in game.words, 20)
    game.wait(0.5)
    assert drama.is_close
    game.until(lambda: "Hindenburg!" in game.words, 10)


@pytest.mark.parametrize(("speed", "hurried"), [(1, False), (2, False), (1, True)])
def test_lightning_never_flashes_more_than_twice_a_second(game, speed, hurried):
    game.rate, game.launcher.speed.factor = 15, speed
    drama, frames, lights = replay(game, storms(2, purse=1200)), [], set()
    game.until(lambda: game.scene.match.flight)
    for _ in range(5 * game.rate):
        if hurried and drama.lighting[:2] != USUAL_LIGHTING[:2]:
            game.key(pygame.K_x)
        else:
            game.frame()
        frames.append(brightness(game.picture()))
        lights.add(drama.lighting.middle)
    assert min(map(sum, lights)) < 400, "the storm came"
    assert most_swings_in_a_second(frames, game.rate) <= 4


def test_the_header_names_a_storm_while_it_is_celebrated(game):
    drama = replay(game, storms(1))
    header = drama.view.header
    game.until(lambda: drama.shot.banner.showing and drama.shot.banner.showing.words == "Storm")
    assert header.headline.words.endswith(" threw a Storm")
    game.until(lambda: "200" in header.headline.words or "600" in header.headline.words)


def test_reduced_motion_has_no_cut_and_no_dark_but_tells_as_much(game):
    game.rate = 10
    game.app.settings.change(reduced_motion=True)
    drama, words, lights = replay(game, storms(1, purse=600)), set(), []

    def look():
        assert not drama.is_close
        words.update(game.words)
        lights.append(np.mean(pygame.transform.average_color(game.picture())[:3]))

    game.until(lambda: game.app.stack.settled)
    game.on_frame = look
    game.until(lambda: game.scene.loop.state is TurnState.FINISHING)
    assert {"Point 6 or better wins outright", "Storm", "wins triple"} <= words
    assert any("200 at stake" in one for one in words)
    assert any("600" in one for one in words)
    assert min(lights) > 0.85 * max(lights)


def test_the_last_round_is_announced_and_then_looks_and_sounds_like_the_last(game):
    game.rate, music = 10, game.app.audio.music
    drama = replay(game, storms(2))
    game.until(lambda: game.scene.match.flight)
    assert (drama.last_round.begun, music.last_round) == (False, False)
    game.until(lambda: "Last round" in game.words, 15)
    game.until(lambda: game.scene.match.flight)
    assert game.rules.round == 2
    assert music.last_round
    assert music.tension > 0
    assert drama.lighting.sides == drama.last_round.look.lighting.sides != USUAL_LIGHTING.sides


def test_a_ribbon_lies_where_it_hides_neither_dice_nor_people(game):
    game.rate, record = 10, []
    match = HindenburgMatch(HindenburgLevel(), PAIR, 1, record.append)
    throw(match, 1, 2, 3, 4, 6)
    throw(match, 1, locked=(0, 1, 2, 3))
    throw(match, 5, locked=(0, 1, 2, 3))
    drama = replay(game, record)
    game.app.settings.change(reduced_motion=True)  # so that it is in the wide shot
    game.until(lambda: drama.wide.banner.showing, 20)
    ribbon = BANNER.move(drama.wide.banner.at)
    assert ribbon.collidelist([figure.rect for figure in drama.view.avatars]) < 0
    assert not any(ribbon.collidepoint(spot) for spot in drama.wide.spots)


def test_only_a_full_house_that_is_taken_gets_a_ribbon_and_the_scores_stay_in_sight(game):
    game.rate, record = 10, []
    match = HindenburgMatch(HindenburgLevel(), PAIR, 1, record.append)
    throw(match, 2, 2, 2, 1, 1)
    match.play(Score(Box.TWOS))
    throw(match, 5, 5, 5, 6, 6)
    match.play(Score(Box.FULL_HOUSE))
    drama = replay(game, record)
    game.until(lambda: drama.wide.banner.showing, 20)
    assert game.rules.seat == 1
    game.wait(0.4)
    assert not any(place.collidepoint(drama.wide.banner.at) for place in drama.view.seat_places)
    assert game.words.count("Mame") == 2, "on the card, and on the bench"


@pytest.mark.parametrize(
    ("faces", "verdict"),
    [
        ((2, 2, 3), {"The hand to beat", "Point 3", "100 at stake"}),
        ((2, 2, 1), {"Point 1", "−100", "0 in the purse"}),
    ],
)
def test_the_panel_says_what_came_of_the_throw(game, faces, verdict):
    game.rate, record = 10, []
    match = ChinchiroMatch(ALL_OR_NOTHING, PAIR, 1, record.append)
    match.play(Bet(100))
    throw(match, *faces)
    drama = replay(game, record)
    game.until(lambda: drama.is_close and verdict <= set(game.words), 10)


def test_a_points_banner_says_whether_it_won(game):
    game.rate, record, banners = 5, [], []
    seats = (*PAIR, computer("tatsu"), computer("suzu"))
    match = ChinchiroMatch(ChinchiroLevel(first_deal="first"), seats, 1, record.append)
    for _ in range(3):
        match.play(Bet(10))
    for point in (3, 5, 3, 1):
        throw(match, 2, 2, point)
    drama = replay(game, record)
    game.stop_drawing()
    for note in ("to beat", "beats Point 3", "a tie", "loses to Point 3"):
        game.until(lambda note=note: (up := drama.shot.banner.showing) and up.note == note, 10)
        banners.append(drama.shot.banner.showing)
    _set, won, tied, lost = banners
    assert len({won.ground, tied.ground, lost.ground}) == 3
    assert won.cue != lost.cue


def test_a_recorded_throw_is_shown_again_with_every_die_in_sight(game):
    record = []
    match = ChinchiroMatch(ALL_OR_NOTHING, PAIR, 1, record.append)
    match.play(Bet(100))
    match.play(Throw(Gesture(power=1.0, aim=0.5)))
    match.land()
    (pee,) = moments(record, ChinchiroJudge())
    assert pee.outcome.hand == "Pee"
    again = CloseUpReplay(pee, replay(game, record).view.services, "Pee!", "Tatsu pays")
    canvas, window = Canvas(), Viewport((1280, 720))
    game.until(lambda: again.prepare(window))
    for _ in range(200):
        again.update(0.1)
        canvas.begin(window)
        again.draw(canvas)
        if "Tatsu pays" in [label.words for label in canvas.labels if label.item[2] == 255]:
            break
    assert not again.over
    assert not [*faults(canvas), *(fault for one in canvas.labels for fault in clipped(one))]
    assert np.allclose([die.pose.position for die in again.close.dice.all], pee.rest, atol=0.01)
    assert all(spot.x > 700 and STAGE.collidepoint(spot) for spot in again.close.shot.spots)
