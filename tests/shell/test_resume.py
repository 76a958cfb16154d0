import json
import shutil
from pathlib import Path

import pygame
import pytest
from msgspec.structs import replace

from game.games.chinchiro.level import BowlGoal, ChinchiroLevel
from game.games.hindenburg.level import HindenburgLevel
from game.match.moves import Throw
from game.match.record.file import read_record, rebuild
from game.physics.gesture import Gesture
from game.screens.results.results import ResultScreen
from game.screens.title import TitleScreen
from game.shell.seeds import Seeds
from game.storage.matches.archive import Archive
from game.storage.profile.profile import Profile
from game.table.scene import TableScene
from tests.storage.disks import Disk, eventually
from tools.harness.driver import Driver

SIZE = (480, 270)
DEN = ChinchiroLevel(rivals=("genzo", "mame"), rounds=2, first_deal="first", knocks=1, name="den")
SURE_STAR = replace(DEN, stars=(BowlGoal(place=6),))
FORMAT_1 = Path(__file__).parents[1] / "storage" / "format-1"


def continued(game):
    game.navigator.go_to_title()
    game.until_scene(TitleScreen)
    game.key(pygame.K_RETURN)
    game.until(lambda: isinstance(game.scene, TableScene))
    return game.scene.match


def saved(home):
    (path,) = home.glob("unfinished/*.jsonl")
    return path


def parsed(path):
    return [json.loads(line) for line in path.read_bytes().splitlines()]


def finish(game):
    game.until(lambda: isinstance(game.scene, ResultScreen) or game.take_turn(), seconds=300)


def test_a_turn_goes_on_with_the_same_dice_locks_and_card():
    with Driver(SIZE, rate=10) as game:
        game.play(HindenburgLevel(rivals=()))
        game.until(lambda: (game.rules.round == 2 and game.rules.dice) or game.take_turn())
        game.until_asked()
        for key in (pygame.K_1, pygame.K_4, pygame.K_5, pygame.K_1):
            game.key(key)
        game.wait(1)
        before = (
            game.words,
            game.rules.dice,
            [die.home.face for die in game.scene.view.throw_area.dice.all],
        )
    with Driver(SIZE, seed=9, rate=10) as game:
        continued(game)
        game.wait(1)
        after = (
            game.words,
            game.rules.dice,
            [die.home.face for die in game.scene.view.throw_area.dice.all],
        )
        assert (after, game.scene.view.locked_dice.locked) == (before, [3, 4])


def test_quitting_in_mid_throw_does_not_undo_it():
    with Driver(SIZE, rate=10) as game:
        game.play(DEN)
        game.flick()
        flight, bets = game.scene.match.flight, game.rules.bets
    with Driver(SIZE, seed=9, rate=10) as game:
        match = continued(game)
        assert (match.flight.launch, game.rules.bets) == (flight.launch, bets)
        game.until(lambda: not match.flight)
        assert tuple(match.poses.values()) == flight.finish().poses
        assert f"Bets {bets[1]}" in game.words


def test_a_record_cut_anywhere_goes_on_and_is_entered_once(game, home):
    game.rate = 10
    game.play(DEN)
    path = saved(home)
    finish(game)
    (kept,) = home.glob("records/*.jsonl")
    whole = kept.read_bytes()
    assert list(home.glob("unfinished/*")) == []
    events = game.app.stack.scenes[0].match.events
    for cut in range(whole.index(b"\n") + 1, len(whole), 211):
        path.write_bytes(whole[:cut])
        autosave, (_, match) = Archive(pytest.fail, pytest.fail).reopen(path)
        autosave.close()
        assert match.events == events[: len(match.events)]
        assert parsed(path) == parsed(kept)[: len(parsed(path))]
        assert next(read_record(path)).match.events == match.events
    path.write_bytes(whole)  # as if stopped just before the record was put away
    continued(game)
    game.until_scene(ResultScreen)
    profile = Profile(pytest.fail)
    assert (len(profile.scores.value.top("den")), profile.ledger.value.people["You"].matches) == (
        1,
        1,
    )


def test_another_match_does_not_discard_an_unfinished_one(game, home):
    game.play("hindenburg")
    game.play("chinchiro")
    for control in ("menu", "Leave the table", "Finish it later"):
        game.click(control)
        game.wait(0.6)
    game.until(lambda: "2 unfinished matches" in game.words, seconds=2)
    game.click("Continue")
    game.wait(0.6)
    assert {"Hindenburg", "Chinchirorin"} <= set(game.words)
    assert len(list(home.glob("unfinished/*.jsonl"))) == 2
    game.click("end 1")
    game.click("End this match")
    assert len(list(home.glob("unfinished/*.jsonl"))) == 1
    game.key(pygame.K_ESCAPE)
    game.wait(0.6)
    assert game.words[game.words.index("Continue") + 1] == "Chinchirorin"


def test_a_watched_match_is_saved_from_its_start_once_a_person_sits_down(game, home):
    game.watch(DEN)
    game.until(lambda: game.lines("launch"))
    assert not home.exists()
    game.key(pygame.K_t)
    game.until(lambda: game.lines("sit"))
    assert parsed(saved(home)) == json.loads(json.dumps(game.record))


def test_a_damaged_match_is_set_aside_and_goes_on_from_its_last_good_line(game, home):
    game.play(DEN)
    game.launcher.close()
    path = saved(home)
    damaged = path.read_text() + '{"event": "pay", "from": 1, "to": 0, "amount": 9}\n'
    path.write_text(damaged)
    assert len(continued(game).rules.bets) == 2
    assert path.with_suffix(".damaged-1").read_text() == damaged
    assert "damaged" in game.app.toasts.waiting[0]


def test_a_match_from_a_newer_version_is_left_untouched(home):
    (home / "unfinished").mkdir(parents=True)
    (path := home / "unfinished" / "new.jsonl").write_text('{"event": "start", "format": 2}\n')
    told = []
    assert Archive(told.append, told.append).reopen(path) is None
    assert ("newer version" in told[0], list(path.parent.iterdir())) == (True, [path])


def test_a_second_copy_cannot_take_a_match_that_is_being_played(game, home):
    game.play(DEN)
    told, before = [], saved(home).read_bytes()
    assert Archive(told.append, told.append).reopen(saved(home)) is None
    assert ("another window" in told[0], saved(home).read_bytes()) == (True, before)


def test_with_nowhere_to_save_the_game_plays_on_and_says_so_once(home):
    home.write_text("a file where the folder should be")
    with Driver(SIZE, rate=10) as game:
        told = []
        game.app.toasts.tell = told.append
        game.play(DEN)
        game.app.settings.change(rumble=False)
        for control in ("menu", "Leave the table"):
            game.click(control)
            game.wait(0.3)
        assert "It can’t be saved, so it will be lost." in game.words
        game.click("Keep playing")
        finish(game)
        assert len(told) == 1
        assert "Can’t save" in told[0]


def test_a_disk_that_is_full_for_a_while_leaves_no_gap(game, home, monkeypatch):
    disk = Disk(monkeypatch, room=700)
    game.play(DEN)
    assert (saved(home).stat().st_size, len(game.app.toasts.waiting)) == (700, 1)
    disk.free()
    game.flick()
    assert len(next(read_record(saved(home))).lines) == len(game.record)


@pytest.mark.parametrize("then", ["wait", "quit"])
def test_a_star_won_on_a_full_disk_is_saved_once_there_is_room(home, monkeypatch, then):
    disk = Disk(monkeypatch)
    with Driver(SIZE, rate=10) as game:
        game.play(SURE_STAR)
        finish(game)
        game.navigator.go_to_title()
        disk.free()
        if then == "wait":
            eventually(game.saves.archive.past)
    (path,) = home.glob("*/*.jsonl")
    assert (path.parent.name, parsed(path)) == ("records", json.loads(json.dumps(game.record)))
    assert Profile(pytest.fail).tour.value.stars == {"den": {0}}


def test_a_match_whose_result_was_never_saved_is_entered_by_a_later_run(home, monkeypatch):
    def busy(*_):
        raise PermissionError

    with monkeypatch.context() as patch, Driver(SIZE, rate=10) as game:
        patch.setattr("game.storage.disk.replace", busy)
        game.play(DEN)
        finish(game)
    with Driver(SIZE, rate=10) as game:
        continued(game)
        game.until_scene(ResultScreen)
    assert len(Profile(pytest.fail).scores.value.top("den")) == 1
    assert list(home.glob("unfinished/*")) == []


def test_a_seeded_match_sets_no_high_score_even_when_resumed(game):
    game.rate = 10
    game.launcher.seeds = Seeds(1, chosen=True)
    game.play(DEN)
    game.launcher.close()
    game.launcher.seeds = Seeds(2)
    assert continued(game).seeded
    finish(game)
    profile = Profile(pytest.fail)
    you = profile.ledger.value.people["You"]
    assert (profile.scores.value.top("den"), you.best_nerve, you.matches) == ((), 0, 1)
    assert not any("chance" in line for line in game.record)


@pytest.mark.parametrize("seeded", [False, True])
def test_a_match_saved_by_the_first_release_goes_on_with_fresh_chance(game, home, seeded):
    shutil.copytree(FORMAT_1, home, ignore=shutil.ignore_patterns("*_knock-on-wood_*"))
    game.launcher.seeds = Seeds(1, chosen=seeded)
    foretold, match = next(read_record(saved(home))).match, continued(game)
    for one in (foretold, match):
        one.play(Throw(Gesture(0.3)))
    assert foretold.flight != match.flight == next(read_record(saved(home))).match.flight


def test_a_match_is_entered_as_it_stood_when_it_was_given_up(game, monkeypatch):
    game.play(DEN)
    jobs = []
    with monkeypatch.context() as patch:
        patch.setattr(game.app.jobs, "submit", lambda *job: jobs.append(job))
        game.launcher.save_result()
    game.scene.match.play_out()
    ((enter, *details),) = jobs
    enter(*details)
    assert Profile(pytest.fail).ledger.value.people == {}


def test_a_strangers_face_and_a_bad_byte_lose_only_the_last_line(game, home):
    game.play(DEN)
    game.launcher.close()
    path = saved(home)
    path.write_bytes(path.read_bytes().replace(b"genzo", b"newcomer") + b'{"event": "\xff"}\n')
    game.record.clear()
    game.rate = 10
    match = continued(game)
    finish(game)
    assert rebuild(game.record).match.events == match.events  # as --record would have it


def test_quitting_from_the_pause_menu_loses_nothing():
    with Driver((480, 270), rate=10) as game:
        game.play("hindenburg")
        game.click("roll")
        game.until(lambda: game.lines("throw"))
        dice = game.rules.dice
        game.key(pygame.K_ESCAPE)
        game.click("quit")
        assert not game.app.running
    with Driver((480, 270), rate=10) as game:
        game.navigator.go_to_title()
        game.until_scene(TitleScreen)
        assert game.scene.controls()[0].id == game.scene.focus.current.id == "continue"
        game.key(pygame.K_RETURN)
        game.until_asked()
        assert game.rules.dice == dice
