import os
from itertools import count
from random import Random

import pytest
from hypothesis import settings

from game import i18n
from game.storage.background_writer import writer

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "none"  # a mixer is slow to open, so a test asks if it wants one
os.environ["OPENBLAS_NUM_THREADS"] = "1"

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=40)
settings.register_profile("long", settings.get_profile("seeded"), max_examples=1000)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption(
        "--language",
        action="append",
        choices=[*i18n.LANGUAGES],
        help="run only the language walks, in this real language; may be given again",
    )


def pytest_generate_tests(metafunc):
    if "language" in metafunc.fixturenames and (codes := metafunc.config.getoption("language")):
        metafunc.parametrize("language", codes, indirect=True, scope="module")


def pytest_collection_modifyitems(config, items):
    walks = [item for item in items if "language" in item.fixturenames]
    if config.getoption("language"):
        items[:] = walks
    else:
        for walk in walks:
            walk.add_marker(pytest.mark.slow)


@pytest.fixture(autouse=True, scope="session")
def shared_pictures():
    from tests.support.pictures import make_each_picture_once

    with pytest.MonkeyPatch.context() as patch:
        make_each_picture_once(patch)
        yield


@pytest.fixture(autouse=True, scope="session")
def memory_is_kept():
    """Memory that one test's game gave back, the next would be slow to get again."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("game.engine.malloc_tuning._glibc", lambda: None)
        yield


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("DICE_PARLOR_HOME", str(tmp_path / "home"))
    yield tmp_path / "home"
    writer.finish()  # so that no write, and no error, is left for the next test


@pytest.fixture(autouse=True)
def english_again():
    yield
    i18n.use_language(i18n.ENGLISH)


@pytest.fixture(autouse=True)
def same_show(monkeypatch):
    """Blinks, speech and the title's dice have no seed in play. A test gives them one."""
    seed, seeds = Random.seed, count()
    monkeypatch.setattr(
        Random, "seed", lambda rng, a=None: seed(rng, next(seeds) if a is None else a)
    )


@pytest.fixture
def sound(monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")


@pytest.fixture
def game():
    """The real game in a small window, at the mercy of the test."""
    from tools.harness.driver import Driver

    with Driver((640, 360)) as driver:
        yield driver
