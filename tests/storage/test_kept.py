from pathlib import Path

import pytest

from game.storage.kept import Kept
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
    for number in (1, 2):
        settings, (told,) = kept(home, data)
        settings.save(Settings(rumble=False))
        assert says in told
        assert (home / f"settings.damaged-{number}").read_bytes() == data
    assert Kept("settings.json", Settings, pytest.fail).value == Settings(rumble=False)


def test_a_file_from_a_newer_version_is_left_untouched(home):
    settings, (told,) = kept(home, b'{"format": 2}')
    settings.save(Settings(rumble=False))
    assert "newer version" in told
    assert (settings.value.rumble, (home / "settings.json").read_bytes()) == (
        False,
        b'{"format": 2}',
    )


def test_where_nothing_can_be_saved_it_says_so_once(home):
    home.write_text("a file where the folder should be")
    told = []
    settings = Kept("settings.json", Settings, told.append)
    for volume in (1, 2):
        settings.save(Settings(music_volume=volume))
    assert (settings.value.music_volume, len(told)) == (2, 1)
