"""The figures at a table, their throwing arms, and people's faces."""

import threading
from itertools import pairwise

import pygame
import pytest

from game.content.characters import cast
from game.content.level_loader import find_level
from game.content.wording import face_name
from game.engine.animation import Clock
from game.engine.render.canvas import Canvas
from game.engine.render.viewport import Viewport
from game.match.record import decode
from game.match.record.encode import seat_fields
from game.match.seats import FACES, YOU, Seat, computer, with_faces
from game.storage.lobby import Lobby
from game.table.people import layers
from game.table.people.acts import Act
from game.table.people.figure import Figure
from game.table.throwing import arm_picture
from game.table.throwing.arm_picture import ArmPicture
from game.table.throwing.rival_arm import Thrower
from game.theme.portrait import Mood, portrait
from tools.harness.driver import Driver

FEET, SMALL = (960, 700), Viewport((480, 270))


def drawn(figure, view=SMALL):
    canvas = Canvas()
    canvas.begin(view)
    figure.draw(canvas)
    return canvas


def pixels_of(picture):
    return pygame.image.tobytes(picture, "RGBA")


def test_every_face_has_a_name_a_body_and_each_mood():
    moods = {pixels_of(portrait(1, face, 48, (0, 0, 0), mood)) for face in FACES for mood in Mood}
    bodies = {pixels_of(layers.figure_picture(1, face, 48)) for face in FACES}
    assert len(moods) == len(FACES) * len(Mood)
    assert len(bodies) == len(set(map(face_name, FACES))) == len(FACES) > 8


def test_a_prepared_figure_paints_nothing_while_it_acts(monkeypatch):
    clock = Clock()
    figure = Figure("suzu", FEET, clock, 300, mirrored=True)
    for job in figure.preparations(SMALL.scale):
        job()
    monkeypatch.delattr(layers, "group")
    monkeypatch.delattr(pygame.transform, "rotozoom")
    for act in Act:
        figure.act(act)
        for _ in range(12):
            clock.advance(0.05)
            places = [pygame.Rect(item[1]) for item in drawn(figure).items]
            assert max(place.bottom for place in places) == FEET[1] * SMALL.scale


@pytest.mark.parametrize(("held", "most"), [(False, 60), (True, 0)])
def test_breathing_moves_a_figure_in_few_frames(held, most):
    clock = Clock()
    figure = Figure("otto", FEET, clock, 300)
    figure.hold_breath = held
    figure.feel(Mood.DELIGHTED, 20)  # which has no blink
    frames = []
    for _ in range(600):
        clock.advance(1 / 60)
        frames.append(drawn(figure, Viewport((1920, 1080))).items)
    moves = sum(before != after for before, after in pairwise(frames))
    assert bool(most) <= moves <= most


def test_a_held_breath_goes_on_without_a_jump():
    clock = Clock()
    figure = Figure("otto", FEET, clock, 300)
    for _ in range(10):
        clock.advance(0.5)
        drawn(figure)
        figure.hold_breath = True
        clock.advance(1.3)
        held = figure.doing, figure.arm_root
        figure.hold_breath = False
        assert (figure.doing, figure.arm_root) == held


def test_a_figure_is_sharp_again_soon_after_a_resize():
    figure, larger = Figure("otto", FEET, Clock(), still=True), Viewport((640, 360))
    fresh = pixels_of(drawn(Figure("otto", FEET, Clock(), still=True), larger).flatten())
    drawn(figure)
    frames = [pixels_of(drawn(figure, larger).flatten()) for _ in range(12)]
    assert frames[0] != fresh == frames[-1]


def test_a_delayed_act_waits_and_then_ends():
    clock = Clock()
    figure = Figure("otto", FEET, clock)
    figure.act(Act.CHEER, 1, delay=0.5)
    moods = []
    for _ in range(3):
        moods.append(figure.mood)
        clock.advance(1.1)
    assert moods == [Mood.CALM, Mood.DELIGHTED, Mood.CALM]


@pytest.mark.parametrize(("index", "character"), list(enumerate(cast())))
def test_an_arm_joins_the_shoulder_to_the_hand_in_any_direction(index, character):
    figure = Figure(character, FEET, Clock(), 300, mirrored=index % 2 == 1)
    shoulder = pygame.Vector2(figure.shoulder)
    hand = shoulder + pygame.Vector2(280, 0).rotate(45 * index)
    canvas = Canvas()
    canvas.begin(SMALL)
    arm = Thrower(figure, tuple(hand)).arm
    ArmPicture(arm, canvas.scale).draw(canvas, shoulder, hand, closed=True)
    picture = pygame.Surface(SMALL.size, pygame.SRCALPHA)
    picture.fblits([(sprite, place[:2]) for sprite, place, _ in canvas.items])
    ink = pygame.mask.from_surface(picture, 200).connected_component(shoulder * SMALL.scale)
    assert ink.get_at(hand * SMALL.scale)


def test_people_get_different_faces_and_keep_those_they_chose():
    chosen = Seat("C", human=True, face=FACES[1])
    seats = with_faces([Seat("A", True), computer("otto"), Seat("B", True), chosen])
    assert [seat.drawing for seat in seats] == [FACES[0], "otto", FACES[2], FACES[1]]
    assert with_faces(seats) == seats


def test_a_record_holds_a_face_only_if_one_was_given_and_survives_an_unknown_one():
    you, singer = Seat(YOU, human=True), Seat("B", human=True, face="singer")
    assert list(seat_fields(you)) == ["name", "human", "character", "colour", "emblem"]
    later = seat_fields(singer) | {"face": "../astronaut"}
    seats = decode.seats({"seats": [seat_fields(you), seat_fields(singer), later]})
    assert [seat.drawing for seat in seats] == [FACES[0], "singer", FACES[1]]


def test_taking_a_neighbours_face_gives_them_yours():
    lobby = Lobby().with_person(None).with_person(None).with_person(None).with_face(0, FACES[2])
    assert [seat.drawing for seat in lobby.seats] == [FACES[2], FACES[1], FACES[0]]


def test_a_lone_players_face_is_remembered():
    with Driver((480, 270), rate=10) as game:
        game.navigator.go_to_title()
        game.wait(1)
        game.navigator.open_own_face()
        game.wait(0.3)
        game.click("weaver")
    with Driver((480, 270), rate=10) as game:
        game.play("chinchiro")
        assert game.lines("start")[0]["seats"][0]["face"] == "weaver"


def test_another_thread_paints_nearly_all_of_an_arms_swing(game, monkeypatch):
    turned, in_a_frame, flying = arm_picture._roughly_turned, [], []

    def noting(piece, degrees):
        in_a_frame.append(threading.current_thread() is threading.main_thread())
        flying.append(game.scene.match.flight is not None)
        return turned(piece, degrees)

    monkeypatch.setattr(arm_picture, "_roughly_turned", noting)
    game.rate = 60
    game.launcher.start_level(find_level("hindenburg"), human=False)
    game.until(lambda: game.lines("throw"))
    assert len(in_a_frame) > 20
    assert sum(in_a_frame) <= len(in_a_frame) / 4
    assert sum(flying) <= 4
