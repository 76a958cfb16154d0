"""The real command, in a real X window, with a real pointer and no sound card."""

import json
import os
import shutil
import subprocess
import sys
import time
from contextlib import ExitStack
from pathlib import Path

import pytest

from game.scenes.pause import PauseScene
from game.ui.camera import HALL_CAMERA
from game.ui.stage import View

ROOT = Path(__file__).parents[2]
SCREEN = (1024, 768)
PATIENCE = 60  # seconds


def needs(*programs):
    missing = [program for program in programs if not shutil.which(program)]
    return pytest.mark.skipif(bool(missing), reason=f"needs {' and '.join(missing)}")


class Desktop:
    def __init__(self, stack, record):
        self.stack, self.record, self.env = stack, record, os.environ
        record.touch()
        size = f"{SCREEN[0]}x{SCREEN[1]}x24"
        server = self.start(
            "Xvfb", "-displayfd", "1", "-screen", "0", size, "-nolisten", "tcp", "-noreset"
        )
        display = f":{server.stdout.readline().strip()}"
        self.env = os.environ | {"DISPLAY": display, "SDL_VIDEODRIVER": "x11"}
        self.env.pop("SDL_VIDEO_X11_WMCLASS", None)  # pygame set it, to the test runner's name

    def start(self, *command):
        options = {"env": self.env, "cwd": ROOT, "stdout": subprocess.PIPE, "text": True}
        process = self.stack.enter_context(subprocess.Popen(command, **options))
        self.stack.callback(process.terminate)
        return process

    def play(self, *words):
        return self.start(sys.executable, "-m", "game", "play", *words, "--record", self.record)

    def xdotool(self, words):
        done = subprocess.run(
            ["xdotool", *words.split()], env=self.env, capture_output=True, text=True
        )
        return done.stdout

    def lines(self, event):
        whole = self.record.read_text().split("\n")[:-1]
        return [line for line in map(json.loads, whole) if line["event"] == event]

    def until(self, done, meanwhile="sleep 0.1"):
        give_up = time.monotonic() + PATIENCE
        while not (result := done()):
            assert time.monotonic() < give_up, "it never happened"
            self.xdotool(meanwhile)
        return result

    def window(self, kind):
        return self.until(lambda: self.xdotool(f"search --onlyvisible --class {kind}")).split()[-1]

    def click(self, at):
        x, y = map(round, View(SCREEN).to_pixels(at))
        self.xdotool(f"mousemove {x} {y} sleep 0.1 click 1 sleep 0.4")


@pytest.fixture
def desktop(tmp_path):
    with ExitStack() as stack:
        yield Desktop(stack, tmp_path / "match.jsonl")


@needs("Xvfb", "xdotool")
def test_a_real_pointer_flicks_the_dice(desktop):
    game = desktop.play("--size", "1024x768")
    stroke = " ".join(f"mousemove 512 {y} sleep 0.012" for y in range(640, 500, -14))
    flick = f"mousemove 512 650 mousedown 1 sleep 0.1 {stroke} mouseup 1 sleep 0.5"
    throw = desktop.until(lambda: desktop.lines("throw"), meanwhile=flick)[0]
    game.terminate()
    assert (game.wait(PATIENCE), game.stdout.read()) == (0, "")
    gesture = desktop.lines("launch")[0]["gesture"]
    assert (throw["seat"], len(throw["faces"])) == (0, 3)
    assert gesture["power"] > 0.1
    assert abs(gesture["aim"]) < 0.1


@needs("Xvfb", "xdotool", "openbox", "xmessage")
def test_fullscreen_away_and_back_and_the_pointer_still_hits_its_die(desktop):
    desktop.start("openbox", "--sm-disable")
    desktop.until(lambda: desktop.xdotool("get_num_desktops"))
    desktop.play("hindenburg", "--size", "640x360", "--seed", "1")
    ours = desktop.window("dice-parlor")
    desktop.until(lambda: desktop.lines("launch"), meanwhile="key space sleep 0.5")
    desktop.xdotool("key F11")
    desktop.until(lambda: "1024x768" in desktop.xdotool(f"getwindowgeometry {ours}"))
    (first,) = desktop.until(lambda: desktop.lines("throw"))

    desktop.xdotool("sleep 1")
    desktop.start("xmessage", "another program")
    other = desktop.window("xmessage")
    desktop.xdotool(
        f"windowactivate --sync {other} sleep 0.5 windowactivate --sync {ours} sleep 0.8"
    )
    assert "1024x768" in desktop.xdotool(f"getwindowgeometry {ours}")

    desktop.xdotool("key space sleep 0.5")
    assert len(desktop.lines("launch")) == 1  # it paused while it was away
    desktop.click((960, PauseScene.first_button.centery))
    desktop.click(HALL_CAMERA.project(*first["poses"][3]["position"]))
    desktop.xdotool("key space")
    assert desktop.until(lambda: desktop.lines("launch")[1:])[0]["locked"] == [3]
