"""The real command, in a real X window, with a real pointer and no sound card."""

import sys

import pytest

from game.engine.render.viewport import Viewport
from game.games.hindenburg.view.layout import CAMERA
from game.screens.pause import PauseScreen
from tests.desktop import PATIENCE, SCREEN, Desktop, lines, needs

pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(sys.platform != "linux", reason="drives an X server"),
]


@pytest.fixture
def desktop():
    with Desktop() as desktop:
        yield desktop


@pytest.fixture
def record(tmp_path):
    return tmp_path / "match.jsonl"


def play(desktop, record, *words):
    return desktop.start(sys.executable, "-m", "game", "play", *words, "--record", record)


def click(desktop, at):
    x, y = map(round, Viewport(SCREEN).to_pixels(at))
    desktop.xdotool(f"mousemove {x} {y} sleep 0.1 click 1 sleep 0.4")


@needs("Xvfb", "xdotool")
def test_a_real_pointer_flicks_the_dice(desktop, record):
    game = play(desktop, record, "--size", "1024x768")
    throw = desktop.flick_until(lambda: lines(record, "throw"))[0]
    game.terminate()
    assert (game.wait(PATIENCE), game.stdout.read()) == (0, "")
    gesture = lines(record, "launch")[0]["gesture"]
    assert (throw["seat"], len(throw["faces"])) == (0, 3)
    assert gesture["power"] > 0.1
    assert abs(gesture["aim"]) < 0.1


@needs("Xvfb", "xdotool", "openbox", "xmessage")
def test_fullscreen_away_and_back_and_the_pointer_still_hits_its_die(desktop, record):
    desktop.start("openbox", "--sm-disable")
    desktop.until(lambda: desktop.xdotool("get_num_desktops"))
    play(desktop, record, "hindenburg", "--size", "640x360", "--seed", "1")
    desktop.until(lambda: lines(record, "launch"), meanwhile="key space sleep 0.5")
    ours = desktop.window("dice-parlor")  # SDL may replace its window while it starts
    desktop.xdotool("key F11")
    desktop.until(lambda: "1024x768" in desktop.xdotool(f"getwindowgeometry {ours}"))
    (first,) = desktop.until(lambda: lines(record, "throw"))

    desktop.xdotool("sleep 1")
    desktop.start("xmessage", "another program")
    other = desktop.window("xmessage")
    desktop.xdotool(
        f"windowactivate --sync {other} sleep 0.5 windowactivate --sync {ours} sleep 0.8"
    )
    assert "1024x768" in desktop.xdotool(f"getwindowgeometry {ours}")

    desktop.xdotool("key space sleep 0.5")
    assert len(lines(record, "launch")) == 1  # it paused while it was away
    click(desktop, (960, PauseScreen.first_button.centery))
    click(desktop, CAMERA.project(*first["poses"][3]["position"]))
    desktop.xdotool("key space")
    assert desktop.until(lambda: lines(record, "launch")[1:])[0]["locked"] == [3]
