import os
from pathlib import Path
from unittest.mock import patch

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from game.match.level_file import tour
from game.storage.kept import Kept
from game.storage.ledger import Ledger
from game.storage.progress import Progress
from game.storage.scores import Entry, Scores
from game.storage.settings import Settings
from game.storage.table_plan import TablePlan

FORMAT_1 = Path(__file__).parent / "format-1"


def kept(home, data, name="settings.json", kind=Settings):
    home.mkdir(exist_ok=True)
    (home / name).write_bytes(data)
    told = []
    return Kept(name, kind, told.append), told


def test_files_of_format_1_open_whole(home):
    settings, told = kept(home, (FORMAT_1 / "settings.json").read_bytes())
    assert (told, settings.value.frame_cap, settings.value.keys) == ([], 144, {"throw": "z"})
    plan, told = kept(home, (FORMAT_1 / "table.json").read_bytes(), "table.json", TablePlan)
    assert (told, [chair.seat.name for chair in plan.value.chairs]) == (
        [],
        ["Zoë", "Okiku", "ねこ"],
    )


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_file_edited_by_hand_reads_like_a_clean_one(home, encoding):
    text = '{\r\n"format": 1, "game_speed": 2, "music_volume": 3, "frame_cap": 60.0, "x": [1]}\r\n'
    settings, told = kept(home, text.encode(encoding))
    assert (settings.value, told) == (Settings(game_speed=2, music_volume=3), [])


@pytest.mark.parametrize(
    ("data", "says"),
    [
        (b"", "empty"),
        (b'{"format": 1, "rum', "truncated"),
        (b'{"format": 1, "frame_cap": 0}', "frame_cap"),
        (b"\xff\xff", "not UTF-8"),
    ],
)
def test_a_damaged_file_is_set_aside_and_the_player_is_told(home, data, says):
    for number, value in ((1, Settings()), (2, Settings(rumble=False))):
        settings, told = kept(home, data)
        assert (says in told[0], "last good" in told[0], settings.value) == (
            True,
            number == 2,
            value,
        )
        assert Kept("settings.json", Settings, pytest.fail).value == value
        settings.save(Settings(rumble=False))  # which is the last good copy, next time
        assert (home / f"settings.damaged-{number}").read_bytes() == data


def test_a_file_from_a_newer_version_is_left_untouched(home):
    settings, (told,) = kept(home, b'{"format": 2}')
    settings.save(Settings(rumble=False))
    assert "newer version" in told
    assert (settings.value.rumble, (home / "settings.json").read_bytes()) == (
        False,
        b'{"format": 2}',
    )


def test_where_nothing_can_be_saved_changes_last_for_this_run(home):
    home.write_text("a file where the folder should be")
    told = set()
    settings = Kept("settings.json", Settings, told.add)
    for _ in range(2):
        settings.change(lambda old: replace(old, music_volume=old.music_volume - 1))
    assert (settings.value.music_volume, len(told)) == (8, 1)


def test_two_copies_of_the_game_keep_each_others_changes():
    first, second = (Kept("tour.json", Progress, pytest.fail) for _ in range(2))
    for copy, level in zip((first, second, first), tour(), strict=False):
        copy.change(lambda progress, level=level: progress.with_stars(level, [0]))
    assert Kept("tour.json", Progress, pytest.fail).value.won == list(tour()[:3])


def test_a_top_ten_keeps_the_best_ten_and_the_earlier_of_equals():
    scores = Scores()
    for number, score in enumerate([5, 9, 9, *range(20, 28), 1]):
        scores = scores.with_entries("den", [Entry("A", score, "", str(number), 0)] * 2)
    assert [entry.match for entry in scores.top("den")] == [
        *["10", "9", "8", "7", "6", "5", "4", "3", "1", "2"]
    ]


KINDS = {
    "settings": Settings,
    "table": TablePlan,
    "tour": Progress,
    "scores": Scores,
    "ledger": Ledger,
}


@settings(max_examples=settings().max_examples * 3)
@given(st.sampled_from(sorted(KINDS)), st.floats(0, 1), st.binary(max_size=3) | st.just(b"9"))
def test_any_damage_is_read_or_set_aside(tmp_path_factory, name, where, damage):
    data = (FORMAT_1 / f"{name}.json").read_bytes()
    cut, home = int(len(data) * where), tmp_path_factory.mktemp("home")
    damaged = data[:cut] + damage + data[cut + 1 :]
    with patch.dict(os.environ, DICE_PARLOR_HOME=str(home)):
        file, told = kept(home, damaged, f"{name}.json", KINDS[name])
    assert isinstance(file.value, KINDS[name])
    assert [path.read_bytes() for path in home.iterdir()] == [damaged]
    assert bool(told) or (home / f"{name}.json").exists()
