import pytest

from game.match.files import BadInput
from game.match.level import ChinchiroLevel, HindenburgLevel
from game.match.level_file import find_level, read_level

CLEAN = 'game = "chinchiro"\ntitle = "Café"\nrivals = ["genzo"]\nrounds = 3\nfirst_deal = "human"\n'
BOWL = 'game = "chinchiro"\n'


def read(tmp_path, data):
    path = tmp_path / "mine.toml"
    path.write_bytes(data if isinstance(data, bytes) else data.encode())
    return read_level(path)


def test_the_built_in_levels():
    den, hall = find_level("chinchiro"), find_level("Hindenburg")
    assert (type(den), len(den.rivals), den.rounds, den.first_deal) == (
        ChinchiroLevel,
        3,
        12,
        "human",
    )
    assert (type(hall), len(hall.rivals)) == (HindenburgLevel, 1)


@pytest.mark.parametrize(
    "saved",
    [
        CLEAN.encode("utf-8-sig"),
        CLEAN.encode("utf-16"),
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        CLEAN.replace(" ", "\N{NO-BREAK SPACE}"),
        CLEAN.replace("genzo", " Genzo ")
        .replace("human", "HUMAN")
        .replace("chinchiro", "Chinchiro"),
        CLEAN.replace("rounds = 3", "Rounds = 3.0"),
    ],
)
def test_a_file_as_people_save_it_reads_like_a_clean_one(tmp_path, saved):
    assert read(tmp_path, saved) == ChinchiroLevel("Café", ("genzo",), 3, first_deal="human")


@pytest.mark.parametrize(
    ("saved", "says"),
    [
        (" \n", "the file is empty"),
        ("rounds = 3", "'game' is missing"),
        ('game = "yahtzee"', "no game 'yahtzee'; choose from chinchiro, hindenburg"),
        (BOWL + "ronds = 3", "no key 'ronds'; did you mean 'rounds'"),
        (BOWL + "rounds = 0", "rounds must be a whole number from 1 to 99, not 0"),
        (BOWL + "rounds = nan", "rounds must be .* not nan"),
        (BOWL + "rounds = true", "rounds must be"),
        (BOWL + "rounds = 2\nROUNDS = 3", "twice"),
        (BOWL + "rounds = ", "line 2|end of document"),
        (BOWL + "min_bet = 500", r"min_bet \(500\) is over max_bet \(200\)"),
        (BOWL + "rivals = []", "rivals must be a list of 1 to 5"),
        (BOWL + 'rivals = ["okku"]', "no rival 'okku'; did you mean 'okiku'"),
        (BOWL + 'rivals = ["mame", "Mame"]', "'mame' twice"),
        pytest.param(BOWL + "rivals = " + "[" * 5000, "nest too deeply", id="nesting"),
        pytest.param(BOWL + "#" * 2**20, "over 1 MB", id="size"),
        (CLEAN.encode("cp1252"), "line 2 is not UTF-8"),
    ],
)
def test_whatever_is_wrong_is_named(tmp_path, saved, says):
    with pytest.raises(BadInput, match=rf"mine\.toml: .*({says})"):
        read(tmp_path, saved)


def test_a_level_that_is_not_there():
    with pytest.raises(BadInput, match="did you mean 'chinchiro'"):
        find_level("chinchirorin")
    with pytest.raises(BadInput, match=r"nowhere\.toml: can't read it"):
        find_level("nowhere.toml")
