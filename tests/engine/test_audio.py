"""The real sound files, and what the real mixer makes of them, recorded by SDL's disk driver."""

import ast
import sys
import time
import tomllib
from functools import cache
from itertools import pairwise
from typing import get_args

import numpy as np
import pygame
import pytest

from game.engine.audio import bank, music
from game.engine.audio.audio import CHANNELS, MIXER_FORMAT, TOUCHES, Audio
from game.engine.audio.bank import FULL_SCALE, SOUNDS, SoundBank, read_sound
from game.engine.audio.music import AMBIENCE_CHANNELS, AMBIENCES, BED_CHANNELS, BEDS_PEAK
from game.engine.audio.tension import LAYERS
from game.games.night.view.art.drawings import PEDLAR
from game.games.night.view.art.sounds import BELL_STEPS, SOUNDING_LOOKS, TICK_STEPS, NightCue
from game.paths import ASSETS
from game.physics.bowl_catalogue import BOWLS
from game.physics.impacts import ImpactKind

RATE = MIXER_FORMAT[0]
FRAME = 1 / 60
BYTES_PER_SAMPLE = 4
IMPACTS = [*BOWLS, *(set(get_args(ImpactKind)) - {"bowl"}), "knock"]
IMPACTS += [f"{look}_die" for look in SOUNDING_LOOKS]
IMPACT_NAMES = {f"{kind}_{touch}" for kind in IMPACTS for touch in TOUCHES}
SHORT_FILES = sorted([*SOUNDS.glob("impacts/*"), *SOUNDS.glob("cues/*")])


@cache
def cues():
    """Every cue that the game's code names, by the ways in which it names them."""
    named = night_cues()
    for source in (ASSETS.parent / "game").rglob("*.py"):
        for node in ast.walk(ast.parse(source.read_text(encoding="utf-8"))):
            for part in _cue_expressions(node):
                if isinstance(part, ast.JoinedStr):
                    continue
                strings = (one for one in ast.walk(part) if isinstance(one, ast.Constant))
                named.update(one.value for one in strings if isinstance(one.value, str))
    return named


def night_cues():
    """The Long Night makes up most of its names, from its data."""

    def ids(path):
        return list(tomllib.loads((ASSETS / path).read_text(encoding="utf-8")))

    return {
        *get_args(NightCue),
        *(f"bell_{step}" for step in range(BELL_STEPS)),
        *(f"tick_{step}" for step in range(TICK_STEPS)),
        *(f"item_{item}" for item in ids("night/dice.toml") + ids("night/charms.toml")),
        *(f"motif_{host}" for host in [*ids("cast/cast.toml"), PEDLAR]),
    }


def _cue_expressions(node):
    if isinstance(node, ast.Call):
        called = [ast.unparse(one) for one in (node.func, *node.args[:1])]
        if called[0].endswith("audio.play"):
            return node.args[:1]
        if called[0] == "Announcement" or called[-1].endswith("audio.play"):
            return node.args[1:2]
        return [one.value for one in node.keywords if (one.arg or "").endswith("cue")]
    if isinstance(node, ast.Assign) and ast.unparse(node.targets[0]) == "cue":
        return [node.value]
    return []


@pytest.fixture
def mixer(monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    pygame.mixer.quit()
    pygame.mixer.init(*MIXER_FORMAT, allowedchanges=0)
    yield
    pygame.mixer.quit()


@cache
def _decoded(path):
    sound = read_sound(path)
    return sound and sound.get_raw()


def _read_once(path):
    """Decoding every file again would be most of a test's time."""
    samples = _decoded(path)
    return samples and pygame.mixer.Sound(buffer=samples)


@pytest.fixture
def open_audio(monkeypatch, tmp_path):
    opened = []
    for module in (bank, music):
        monkeypatch.setattr(module, "read_sound", _read_once)

    def open_with(driver):
        pygame.mixer.quit()
        monkeypatch.setenv("SDL_AUDIODRIVER", driver)
        monkeypatch.setenv("SDL_DISKAUDIOFILE", str(tmp_path / "output.raw"))
        opened.append(Audio())
        opened[-1].wait_until_loaded()
        return opened[-1]

    yield open_with
    for audio in opened:
        audio.close()


@pytest.fixture
def audio(open_audio):
    return open_audio("dummy")


@pytest.fixture
def recorded(open_audio, monkeypatch):
    if sys.platform == "win32":
        pytest.skip("on Windows, SDL's disk driver lets nobody read the file that it is writing")
    monkeypatch.setenv("SDL_DISKAUDIODELAY", "2")  # faster than real time
    return open_audio("disk")


@pytest.fixture
def listen(tmp_path):
    """Returns the mixer's output since the last call, once `seconds` more have been mixed."""
    path = tmp_path / "output.raw"
    heard = 0

    def listen_for(seconds):
        nonlocal heard
        wanted = path.stat().st_size + seconds * RATE * BYTES_PER_SAMPLE
        deadline = time.monotonic() + 30
        while path.stat().st_size < wanted:
            assert time.monotonic() < deadline, "the mixer has stopped"
            time.sleep(0.005)
        raw = path.read_bytes()
        start, heard = heard, len(raw) - len(raw) % BYTES_PER_SAMPLE
        return levels(raw[start:heard])

    return listen_for


def levels(raw):
    return np.frombuffer(raw, np.int16).reshape(-1, 2) / np.float32(FULL_SCALE)


def decode(path):
    return levels(pygame.mixer.Sound(path).get_raw())


def peak(signal):
    return np.abs(signal).max()


def run_frames(audio, seconds):
    for _ in range(round(seconds / FRAME)):
        audio.update(FRAME)
        audio.wait_until_loaded()


def sounds_playing():
    return [pygame.mixer.Channel(index).get_sound() for index in range(BED_CHANNELS, CHANNELS)]


def ambience_volumes():
    return [pygame.mixer.Channel(index).get_volume() for index in range(AMBIENCE_CHANNELS)]


def storm(audio):
    for _ in range(20):
        for kind in IMPACTS:
            audio.impact(kind, 1.0, 0.0)
    for cue in cues():
        audio.play(cue)


def use_everything(audio):
    audio.enter("den")
    audio.duck(True)
    storm(audio)
    run_frames(audio, 0.1)
    audio.muted = True
    run_frames(audio, 0.1)
    audio.close()


def test_the_files_are_exactly_the_cues_and_impacts():
    names = {path.stem.rpartition("_")[0] for path in SHORT_FILES}
    assert names == {*cues(), *IMPACT_NAMES}


def test_no_short_sound_clips_clicks_or_carries_dc(mixer):
    for path in SHORT_FILES:
        signal = decode(path)
        assert 0.02 < peak(signal) < 0.6, path.name
        assert peak(signal.mean(axis=0)) < 0.001, path.name
        assert peak(signal[:4]) < 0.002, path.name
        assert peak(signal[-4:]) < 0.002, path.name


@pytest.mark.parametrize("room", AMBIENCES)
def test_beds_join_up_and_keep_to_their_headroom(mixer, room):
    names = ("ambience", "music", "last_round", *LAYERS)
    beds = {name: decode(SOUNDS / "beds" / f"{room}_{name}.ogg") for name in names}
    for bed in beds.values():
        steps = np.diff(np.concatenate([bed[-RATE // 10 :], bed[: RATE // 10]]), axis=0)
        assert peak(bed[0] - bed[-1]) <= np.percentile(np.abs(steps), 99)
        assert abs(bed.mean()) < 0.0001
    last = beds["last_round"]
    assert all(len(last) % len(beds[layer]) == 0 for layer in LAYERS), "they would drift apart"
    layers = sum(np.resize(beds[layer], last.shape) for layer in LAYERS)
    loudest = max(peak(last + layers), peak(beds["music"]) + peak(beds["pulse"]))
    assert peak(beds["ambience"]) + loudest < BEDS_PEAK


def test_a_take_is_never_picked_twice_running(mixer):
    bank = SoundBank()
    bank.load()
    for name in [*IMPACT_NAMES, "rattle_hand", "rattle_cup", "coin"]:
        assert all(a is not b for a, b in pairwise(bank.pick(name) for _ in range(50))), name


def test_each_bowl_has_its_own_voice(mixer):
    def voice(kind):
        signal = decode(SOUNDS / "impacts" / f"{kind}_medium_1.wav")[:, 0]
        power = np.abs(np.fft.rfft(signal)) ** 2
        return len(signal), np.average(np.fft.rfftfreq(len(signal)), weights=power)

    voices = {kind: voice(kind) for kind in IMPACTS}
    longer = [voices[kind][0] for kind in ("wooden", "lacquer", "rice", "porcelain", "brass")]
    higher = [voices[kind][1] for kind in ("wooden", "rice", "porcelain", "teacup")]
    assert longer == sorted(longer)
    assert higher == sorted(higher)


@pytest.mark.parametrize(("family", "steps"), [("bell", BELL_STEPS), ("tick", TICK_STEPS)])
def test_each_step_of_a_climb_sounds_higher(mixer, family, steps):
    def pitch(step):
        signal = decode(SOUNDS / "cues" / f"{family}_{step}_1.ogg")[:, 0]
        return np.abs(np.fft.rfft(signal, RATE)).argmax()

    assert all(low < high for low, high in pairwise(map(pitch, range(steps))))


def test_an_impact_is_as_loud_as_it_was_hard_and_comes_from_its_side(recorded, listen):
    recorded.impact("die", 0.1, -1.0)
    soft = listen(0.15)
    recorded.impact("die", 1.0, 1.0)
    hard = listen(0.15)
    assert peak(soft[:, 0]) > 2 * peak(soft[:, 1])
    assert peak(hard[:, 1]) > 2 * peak(hard[:, 0])
    assert peak(hard) > 4 * peak(soft)


def test_a_storm_of_sounds_does_not_clip(recorded, listen):
    recorded.enter("hall")
    run_frames(recorded, 3)
    for _ in range(10):
        recorded.play("hindenburg")  # copies of one take add up in step: the worst case
    storm(recorded)
    assert 0.3 < peak(listen(0.5)) < 0.99


def test_a_full_mixer_cuts_nothing_off(audio):
    for _ in range(CHANNELS):
        audio.play("win_hall", volume=0.01)
    pygame.mixer.pause()  # so that none ends by itself while the others are loaded
    before = sounds_playing()
    storm(audio)
    assert all(before)
    assert sounds_playing() == before


def test_impacts_leave_room_for_cues(audio):
    for _ in range(CHANNELS):
        audio.impact("porcelain", 0.0, 0.0)
    audio.play("win_den")
    assert max(sound.get_length() for sound in sounds_playing() if sound) > 3


def test_mute_ramps_down_to_silence_and_back(recorded, listen):
    recorded.enter("den")
    run_frames(recorded, 3)
    recorded.play("win_den")
    recorded.muted = True
    recorded.update(5.0)  # even after a very slow frame
    assert 0.8 < pygame.mixer.music.get_volume() < 1
    run_frames(recorded, 1)
    listen(0.1)
    recorded.enter("hall")
    run_frames(recorded, 3)
    storm(recorded)
    assert peak(listen(0.1)) == 0
    recorded.muted = False
    run_frames(recorded, 1)
    assert peak(listen(0.1)) > 0


def test_rooms_cross_fade_and_duck(audio):
    audio.enter("den")
    run_frames(audio, 3)
    audio.enter("den")
    run_frames(audio, 0.5)
    assert pygame.mixer.music.get_volume() == 1

    audio.enter("hall")
    run_frames(audio, 1)
    assert all(0 < volume < 1 for volume in ambience_volumes())
    run_frames(audio, 2)
    assert sorted(ambience_volumes()) == [0, 1]
    assert pygame.mixer.music.get_busy()

    audio.duck(True)
    run_frames(audio, 1)
    assert 0 < pygame.mixer.music.get_volume() < 0.5
    audio.duck(False)
    run_frames(audio, 1)
    assert pygame.mixer.music.get_volume() == 1


def test_layers_come_in_one_by_one_as_the_tension_rises_and_go_with_the_scene(audio):
    def heard(tension):
        audio.music.tension = tension
        run_frames(audio, 7)
        layers = map(pygame.mixer.Channel, range(AMBIENCE_CHANNELS, BED_CHANNELS))
        volumes = [one.get_volume() * one.get_busy() for one in layers]
        return [pygame.mixer.music.get_volume(), *volumes]

    audio.enter("den")
    assert heard(0.1) == [1, 0, 0, 0]
    assert heard(0.5) == [1, 1, 0, 0]
    assert heard(0.7) == [0, 1, 1, 0]
    assert heard(1) == [0, 1, 1, 1]
    audio.music.last_round = True
    assert heard(1) == [1, 1, 1, 1]
    audio.enter("den")
    assert (audio.music.tension, audio.music.last_round) == (0, False)
    assert heard(0) == [1, 0, 0, 0]


def test_a_change_of_piece_lets_no_silent_layer_be_heard(recorded, listen):
    recorded.set_volumes(1, 0)
    recorded.enter("hall")
    for last_round in (False, True):
        recorded.music.last_round = last_round
        run_frames(recorded, 3)
        assert peak(listen(0.3)) == 0


def test_no_device_is_silent_and_harmless(open_audio, capfd, caplog):
    audio = open_audio("no-such-driver")
    assert pygame.mixer.get_init() is None
    use_everything(audio)
    assert capfd.readouterr() == ("", "")
    assert not caplog.records


def test_calls_before_loading_and_after_closing_are_harmless(mixer, caplog):
    audio = Audio()
    storm(audio)
    audio.update(FRAME)
    audio.close()
    use_everything(audio)
    assert not caplog.records


def test_missing_beds_are_reported_and_survived(open_audio, monkeypatch, tmp_path, caplog):
    monkeypatch.setattr(music, "SOUNDS", tmp_path)
    use_everything(open_audio("dummy"))
    assert "den_music.ogg" in caplog.text
    assert "den_ambience.ogg" in caplog.text
