"""The real command, in a real X window, with a real pointer and no sound card."""

import json
import os
import shutil
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path

import pytest

pytestmark = pytest.mark.skipif(
    not (shutil.which("Xvfb") and shutil.which("xdotool")), reason="needs Xvfb and xdotool"
)


@contextmanager
def running(*command, **options):
    with subprocess.Popen(command, text=True, **options) as process:
        try:
            yield process
        finally:
            process.terminate()


def test_a_real_pointer_flicks_the_dice(tmp_path):
    record = tmp_path / "match.jsonl"
    record.touch()

    def lines(event):
        whole = record.read_text().split("\n")[:-1]
        return [line for line in map(json.loads, whole) if line["event"] == event]

    screen = ("Xvfb", "-displayfd", "1", "-screen", "0", "960x540x24", "-nolisten", "tcp")
    with running(*screen, stdout=subprocess.PIPE) as server:
        env = os.environ | {"DISPLAY": f":{server.stdout.readline().strip()}"}
        env |= {"SDL_VIDEODRIVER": "x11", "SDL_AUDIODRIVER": "no-such-driver"}
        play = (sys.executable, "-m", "game", "play", "--size", "960x540", "--record", record)
        with running(*play, env=env, cwd=Path(__file__).parents[2], stdout=subprocess.PIPE) as game:
            stroke = " ".join(f"mousemove 480 {y} sleep 0.012" for y in range(490, 380, -10))
            flick = f"mousemove 480 500 mousedown 1 sleep 0.1 {stroke} mouseup 1 sleep 0.5"
            give_up = time.monotonic() + 90
            while not lines("throw") and game.poll() is None and time.monotonic() < give_up:
                subprocess.run(["xdotool", *flick.split()], env=env, check=True)
            game.terminate()
            assert (game.wait(30), game.stdout.read()) == (0, "")
    gesture, throw = lines("launch")[0]["gesture"], lines("throw")[0]
    assert (throw["seat"], len(throw["faces"])) == (0, 3)
    assert gesture["power"] > 0.1
    assert abs(gesture["aim"]) < 0.1
