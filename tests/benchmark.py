"""`python -m tests.benchmark`: frame times, start-up and memory, on the CPU with no display.

Times are given in units of the median frame of pymunk's breakout example, measured in the same
run, so that they can be compared between machines. Each measurement has a process of its own.
"""

import json
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from itertools import pairwise
from pathlib import Path

ROOT = Path(__file__).parents[1]
SIZES = {"1920x1080": (1.5, 3), "3840x2160": (4, 6)}  # the most units: mean, 99th percentile
FULL_TABLE = ("okiku", "tatsu", "mame", "suzu", "albrecht")
BREAKOUT_FRAMES = 1500
START_UPS = 5


def breakout():
    import pygame
    from pymunk.examples import breakout

    ticks = []

    class NoWaiting:
        def tick(self, _rate):
            ticks.append(time.perf_counter())
            if len(ticks) == 1:
                print(json.dumps(time.time()))
            if len(ticks) > int(sys.argv[2]):
                pygame.event.post(pygame.Event(pygame.QUIT))

        def get_fps(self):
            return 60.0

    pygame.time.Clock = NoWaiting
    breakout.main()
    print(json.dumps([later - earlier for earlier, later in pairwise(ticks)]))


def first_frame():
    """The real command, until the title has been drawn."""
    from game.cli.main import main
    from game.ui.app import App

    frame = App.frame

    def until_drawn(app, *args):
        frame(app, *args)
        if app.stack.scenes:
            print(json.dumps(time.time()))
            app.quit()

    App.frame = until_drawn
    main(["--size", "1920x1080"])


def matches():
    """Whole watched matches, from the curtain going up to the end of the ceremony."""
    from game.match.level import ChinchiroLevel, HindenburgLevel
    from tests.driver import Driver

    size, repeats = tuple(map(int, sys.argv[2].split("x"))), int(sys.argv[3])
    rivals = {"rivals": FULL_TABLE} if sys.argv[4] == "full" else {}
    frames = {"chinchiro": [], "hindenburg": []}
    with Driver(size, rate=60) as game:
        for level in [ChinchiroLevel(**rivals), HindenburgLevel(**rivals)] * repeats:
            game.parlor.start(level, human=False)
            frames[level.game].clear()
            game.record.clear()
            while not game.lines("start"):  # the next match's
                game.frame()
                frames[level.game].append(game.frame_seconds)
    print(json.dumps({"frames": frames, "megabytes": peak_megabytes()}))


def peak_megabytes():
    if sys.platform == "win32":
        return float("nan")
    import resource

    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return peak / (1e6 if sys.platform == "darwin" else 1e6 / 1024)


def child(*words, cwd=ROOT):
    """The seconds until a fresh process printed its first line, and its last line."""
    with tempfile.TemporaryDirectory() as home:
        quiet = dict.fromkeys(("SDL_VIDEODRIVER", "SDL_AUDIODRIVER"), "dummy")
        quiet |= {"PYGAME_HIDE_SUPPORT_PROMPT": "1", "OPENBLAS_NUM_THREADS": "1"}
        began = time.time()
        out = subprocess.check_output(
            [sys.executable, "-m", "tests.benchmark", *map(str, words)],
            env=os.environ | quiet | {"DICE_PARLOR_HOME": home},
            cwd=cwd,
        )
    first, *_, last = [json.loads(line) for line in out.splitlines()] * 2
    return (first - began if isinstance(first, float) else None), last


def report():
    print("size       table  game        frames   mean    p99  worst   (units)   peak MB")
    for size, limits in SIZES.items():
        for table in ("usual", "full"):
            unit = statistics.median(child("breakout", BREAKOUT_FRAMES)[1])
            result = child("matches", size, 1, table)[1]
            for game, frames in result["frames"].items():
                figures = statistics.mean(frames), statistics.quantiles(frames, n=100)[-1]
                within = all(got / unit <= most for got, most in zip(figures, limits, strict=True))
                print(
                    f"{size}  {table:6} {game:10} {len(frames):7}"
                    + "".join(f"{seconds / unit:7.2f}" for seconds in (*figures, max(frames)))
                    + f"   {'within' if within else 'OVER  '} {result['megabytes']:10.0f}"
                    + f"   (unit {unit * 1000:.2f} ms)",
                    flush=True,
                )

    reference = statistics.median(child("breakout", 1)[0] for _ in range(START_UPS))
    with tempfile.TemporaryDirectory() as folder:
        for part in ("game", "assets", "levels", "tests"):
            fresh = shutil.ignore_patterns("__pycache__")
            shutil.copytree(ROOT / part, Path(folder) / part, ignore=fresh)
        first, *later = (child("first_frame", cwd=folder)[0] for _ in range(START_UPS + 1))
    print(
        f"\nfirst frame: {statistics.median(later) / reference:.1f} times breakout's"
        f" {reference:.2f} s, and {first / reference:.1f} times on a first run",
        flush=True,
    )
    longer = child("matches", "1920x1080", 10, "usual")[1]
    print(f"peak after ten times the matches: {longer['megabytes']:.0f} MB")


if __name__ == "__main__":
    {"breakout": breakout, "first_frame": first_frame, "matches": matches, "": report}[
        "".join(sys.argv[1:2])
    ]()
