"""The wheel, built and then played far from the checkout."""

import os
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
PATIENCE = 300  # seconds
PLAY = """
import game
from game import i18n
from game.phones import files
from tools.harness.driver import Driver

with Driver((640, 360), rate=10) as one:
    one.navigator.go_to_title()
    one.wait(1)
    one.click("more")
    one.click("How to play")
    one.wait(1)
    for level in ("chinchiro", "hindenburg"):
        thrown = len(one.lines("throw"))
        one.play(level)
        one.flick()
        one.until(lambda: len(one.lines("throw")) > thrown)
    for name in ("", "main.js", "room.css", "fonts/vollkorn-bold.ttf", "rooms/den.jpg"):
        assert files.find(name).read()
for code in set(i18n.LANGUAGES) - {i18n.ENGLISH}:
    i18n.use_language(code)
    assert i18n._("Settings") != "Settings"
print(game.__file__)
"""


def python(*words, folder):
    done = subprocess.run(
        [sys.executable, *words],
        cwd=folder,
        env=os.environ | {"PYTHONIOENCODING": "utf-8"},
        stdin=subprocess.DEVNULL,
        capture_output=True,
        encoding="utf-8",
        timeout=PATIENCE,
    )
    assert done.returncode == 0, done.stderr
    return done.stdout


@pytest.mark.slow
def test_the_wheel_plays_both_games_from_another_folder(tmp_path):
    python("-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path, folder=ROOT)
    (wheel,) = tmp_path.glob("*.whl")
    assert wheel.stat().st_size < 35_000_000
    site = tmp_path / "Zoë's games"
    with zipfile.ZipFile(wheel) as archive:
        archive.extractall(site)
    (site / "tools").mkdir()
    (site / "tools" / "__init__.py").touch()
    shutil.copytree(
        ROOT / "tools" / "harness",
        site / "tools" / "harness",
        ignore=shutil.ignore_patterns("__pycache__"),
    )
    assert Path(python("-c", PLAY, folder=site).splitlines()[-1]).is_relative_to(site)
