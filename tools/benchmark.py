"""`python -m tools.benchmark`: frame times, start-up, memory and throws, with no display.

Times are in units of the median frame of pymunk's breakout example. It runs in a process of its
own, taking turns with the game, so that both meet a busy or a throttled machine alike.
"""

import json
import operator
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import wait
from contextlib import contextmanager
from importlib import import_module
from itertools import pairwise
from pathlib import Path
from subprocess import PIPE
from typing import TYPE_CHECKING, Any

from tools.harness.cpu_time import cpu_time

if TYPE_CHECKING:
    from tools.harness.driver import Driver

ROOT = Path(__file__).parents[1]
# In units: the mean frame, the 99th percentile, and the worst.
LIMITS = {"1920x1080": (1.5, 3, 10), "3840x2160": (4, 6, float("inf"))}
MENUS = ("tour", "lobby", "watch_setup", "ledger", "help", "settings", "custom_levels")
FULL_TABLE = ("okiku", "tatsu", "mame", "suzu", "albrecht")
GAME_TURN, BREAKOUT_TURN = 60, 7  # frames
STEADY = 1.1  # times; by which breakout may differ, before and after a steady turn of the game
START_UPS, THROWS = 5, 440
ITSELF = [sys.executable, "-m", "tools.benchmark"]


def _clocks() -> list[float]:
    """The time of day, and the processor's time so far: this thread's, and every thread's."""
    return [time.time(), time.thread_time(), time.process_time()]


def breakout() -> None:
    """Say when the first frame is drawn. Then, for each line read, give a turn's median frame."""
    import pygame
    from pymunk.examples import breakout

    def turns() -> Iterator[None]:
        print(_clocks(), flush=True)
        for _ in sys.stdin:
            frames = []
            for _ in range(BREAKOUT_TURN):
                began = cpu_time()
                yield
                frames.append(cpu_time() - began)
            print(statistics.median(frames), flush=True)
        sys.exit()

    class NoWaiting:
        script = turns()

        def tick(self, _rate: int) -> None:
            next(self.script)

        def get_fps(self) -> float:
            return 60.0

    pygame.time.Clock = NoWaiting  # type: ignore[misc, assignment]
    breakout.main()  # type: ignore[no-untyped-call]


def first_frame() -> None:
    """The real command, until the title has been drawn."""
    from game.cli.main import main
    from game.engine.app import App

    frame = App.frame

    def until_drawn(app: "App", *args: Any) -> None:
        frame(app, *args)
        if app.stack.scenes and not app.stack.painting:
            print([*_clocks(), peak_megabytes()])
            app.quit()

    App.frame = until_drawn  # type: ignore[assignment, method-assign]
    main(["--size", "1920x1080"])


def _99th(figures: Sequence[float]) -> float:
    return sorted(figures)[len(figures) * 99 // 100]


def _steady_99th(frames: Sequence[float], units: Sequence[float]) -> float:
    """Of the turns in which the machine kept its speed. No budget is judged by it."""
    steady: list[float] = []
    for turn, pair in enumerate(pairwise(units)):
        if max(pair) < STEADY * min(pair):
            steady += frames[turn * GAME_TURN : (turn + 1) * GAME_TURN]
    return _99th(steady) if steady else float("nan")


def _share_a_processor(yardstick: int) -> None:
    """Processors differ in speed, and the system would wake breakout on whichever is idle."""
    if sys.platform == "linux":
        allowed = os.sched_getaffinity(os.getppid())
        for process in (0, yardstick):
            os.sched_setaffinity(process, {max(allowed)})
        for thread in threading.enumerate():  # a new one is held where the main thread is
            if thread.native_id and thread is not threading.main_thread():
                os.sched_setaffinity(thread.native_id, allowed)


class FrameTimer:
    """Notes what each of the game's frames costs, in units."""

    def __init__(self, game: "Driver", yardstick: "subprocess.Popen[str]") -> None:
        self._game, self._yardstick = game, yardstick
        self._frames: list[float] = []
        self._units: list[float] = []
        game.on_frame = self._note

    def take(self) -> tuple[float, ...]:
        """Since the last call: frames, unit, noise, steady 99th, mean, 99th and worst."""
        frames, units, self._frames, self._units = self._frames, self._units, [], []
        # Breakout's work never changes, so one of its turns against the last is only noise.
        noise = _99th([later / one for one, later in pairwise([units[0], *units])])
        costs = statistics.mean(frames), _99th(frames), max(frames)
        return len(frames), statistics.median(units), noise, _steady_99th(frames, units), *costs

    def _note(self) -> None:
        if len(self._frames) % GAME_TURN == 0:
            assert self._yardstick.stdout
            _share_a_processor(self._yardstick.pid)
            print(file=self._yardstick.stdin, flush=True)
            self._units.append(float(self._yardstick.stdout.readline()))
        self._frames.append(self._game.frame_seconds / self._units[-1])


@contextmanager
def timed_game(size: str) -> Iterator[tuple["Driver", FrameTimer]]:
    from tools.harness.driver import Driver

    width, height = map(int, size.split("x"))
    with (
        subprocess.Popen([*ITSELF, "breakout"], stdin=PIPE, stdout=PIPE, text=True) as yardstick,
        Driver((width, height), rate=60) as game,
    ):
        assert yardstick.stdout
        yardstick.stdout.readline()
        game.navigator.preload()  # as the title does, before a player has chosen
        wait(game.app.jobs.pending)
        yield game, FrameTimer(game, yardstick)


def matches(size: str, table: str, repeats: str) -> None:
    """Whole watched matches, from the curtain's fall to the end of the ceremony."""
    from msgspec.structs import replace

    from game.content.level_loader import find_level

    levels = [*map(find_level, ["long-night"] if table == "night" else ["chinchiro", "hindenburg"])]
    if table == "six":
        levels = [replace(level, rivals=FULL_TABLE) for level in levels]
    figures = {}
    with timed_game(size) as (game, timer):
        for level in levels * int(repeats):
            game.launcher.start_level(level, human=False)
            assert game.launcher.playing
            session, _match = game.launcher.playing
            session.autosave.wanted = True  # saved event by event, as a person's match is
            game.record.clear()
            while not game.lines("start"):  # the next match's
                game.frame()
            figures[level.game] = timer.take()
    print(json.dumps({"figures": figures, "megabytes": peak_megabytes()}))


def menus(size: str) -> None:
    """Each screen that the title leads to, opened for the first time and closed."""
    from game.screens.title import TitleScreen

    with timed_game(size) as (game, timer):
        game.navigator.go_to_title()
        game.until_scene(TitleScreen)
        game.wait(1)
        timer.take()  # start-up has a figure of its own
        for screen in MENUS:
            getattr(game.navigator, f"open_{screen}")()
            game.wait(0.6)
            game.navigator.back()
            game.wait(0.4)
        figures = {"all": timer.take()}
    print(json.dumps({"figures": figures, "megabytes": peak_megabytes()}))


def peak_megabytes() -> float:
    if sys.platform == "win32":
        return float("nan")
    import resource

    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return peak / (1e6 if sys.platform == "darwin" else 1e6 / 1024)


def child(*words: str, cwd: Path | str = ROOT, home: str | None = None) -> Any:
    """What a fresh process prints. Its home is empty, unless one is given."""
    with tempfile.TemporaryDirectory() as empty:
        env = os.environ | dict.fromkeys(("SDL_VIDEODRIVER", "SDL_AUDIODRIVER"), "dummy")
        env |= {"PYGAME_HIDE_SUPPORT_PROMPT": "1", "OPENBLAS_NUM_THREADS": "1"}
        env |= {"DICE_PARLOR_HOME": str(home or empty)}
        env.pop("PYTHONDONTWRITEBYTECODE", None)  # or every run would be a first run
        return json.loads(subprocess.check_output([*ITSELF, *words], input=b"", env=env, cwd=cwd))


def report_frames(*sizes: str) -> None:
    print(
        "size       table  game        frames  unit ms  noise   mean    p99  worst  budget       MB"
        "  steady p99"
    )
    for size in sizes or LIMITS:
        for table in ("usual", "six", "night"):
            print_frames(size, table, child("matches", size, table, "1"), LIMITS[size])
        any_cost = float("inf")  # a menu's frames are nearly all those of it opening or closing
        print_frames(size, "menus", child("menus", size), (any_cost, any_cost, LIMITS[size][2]))


def print_frames(size: str, table: str, result: Any, limits: Sequence[float]) -> None:
    for game, (frames, unit, noise, steady, *costs) in result["figures"].items():
        verdict = "within" if all(map(operator.le, costs, limits)) else "OVER"
        mean, p99, worst = costs
        print(
            f"{size}  {table:6} {game:10} {frames:7} {unit * 1000:8.2f} {noise:6.2f}"
            f" {mean:6.2f} {p99:6.2f} {worst:6.1f}  {verdict:6} {result['megabytes']:8.0f}"
            f" {steady:11.2f}",
            flush=True,
        )


def report_start() -> None:
    def seconds(part: str, cwd: Path | str) -> tuple[float, float, float]:
        began = time.time()
        drawn, main_thread, all_threads, *_ = child(part, cwd=cwd)
        return drawn - began, main_thread, all_threads

    with tempfile.TemporaryDirectory() as folder:
        for part in ("game", "assets", "levels", "tools"):
            uncompiled = shutil.ignore_patterns("__pycache__")
            shutil.copytree(ROOT / part, Path(folder) / part, ignore=uncompiled)
        runs = [
            (seconds("first_frame", folder), seconds("breakout", folder))
            for _ in range(START_UPS + 1)
        ]
    for clock, name in enumerate(("by the clock", "main thread's work", "all threads' work")):
        reference = statistics.median(theirs[clock] for _, theirs in runs)
        first, *later = (ours[clock] / reference for ours, _ in runs)
        print(
            f"first frame, {name}: {statistics.median(later):.1f} times breakout's"
            f" {reference:.2f} s, and {first:.1f} times on a first run",
            flush=True,
        )


def report_memory() -> None:
    peak = child("matches", "1920x1080", "usual", "10")["megabytes"]
    print(f"peak after ten times as many matches at 1920x1080: {peak:.0f} MB")


def report_growth() -> None:
    """Start-up with many matches behind it. They are saved by the game's own storage."""
    from game.content.level_loader import find_level
    from game.games.registry import new_match
    from game.match.seats import Seat, seat_table
    from game.storage.matches.archive import Archive
    from game.storage.matches.session import MatchSession
    from game.storage.profile.profile import Profile

    level = find_level("chinchiro")
    seats = Seat("You", human=True, character="suzu"), *seat_table(level, human=True)[1:]
    with tempfile.TemporaryDirectory() as folder:
        runs: dict[int, list[tuple[float, float]]] = {matches: [] for matches in (100, 1000)}
        for matches in runs:
            os.environ["DICE_PARLOR_HOME"] = f"{folder}/{matches}"
            archive, profile = Archive(sys.exit, sys.exit), Profile(sys.exit)
            for seed in range(matches):
                autosave = archive.begin(level, wanted=True)
                (match := new_match(level, seats, seed, autosave.write)).play_out(ideal=True)
                MatchSession(autosave, None).save_result(match, profile, archive)
        for matches in [*runs] * START_UPS:
            began = time.time()
            drawn, *_, megabytes = child("first_frame", home=f"{folder}/{matches}")
            runs[matches].append((drawn - began, megabytes))
    few, many = ([*map(statistics.median, zip(*one, strict=True))] for one in runs.values())
    print(
        f"after 1,000 matches the first frame takes {many[0] / few[0]:.2f} times as long as"
        f" after 100, and {many[1]:.0f} MB against {few[1]:.0f} MB"
    )


def report_throws() -> None:
    from game.cli.commands.throws import measure
    from game.content.level_loader import find_level

    for level in map(find_level, ("chinchiro", "hindenburg")):
        began = time.perf_counter()
        simulated = sum(measure(level, 1, (n % 11 / 10, n)).seconds for n in range(THROWS))
        taken = time.perf_counter() - began
        print(
            f"{level.game}: {THROWS / taken:.0f} throws a second on one core,"
            f" {simulated / taken:.0f} times as fast as they are shown"
        )


def _imported_when_run(module: str, function: str) -> Callable[..., None]:
    """These parts import the game, which would add to the start-up times of the others."""
    return lambda *words: getattr(import_module(f"tools.{module}"), function)(*words)


REPORTS: dict[str, Callable[..., None]] = {
    "frames": report_frames,
    "phones": _imported_when_run("benchmark_phones", "report"),
    "count_up": _imported_when_run("benchmark_count_up", "report"),
    "start": report_start,
    "memory": report_memory,
    "growth": report_growth,
    "throws": report_throws,
}
PARTS: dict[str, Callable[..., None]] = {
    "breakout": breakout,
    "first_frame": first_frame,
    "matches": matches,
    "menus": menus,
    "play_by_phones": _imported_when_run("benchmark_phones", "play"),
    "play_count_ups": _imported_when_run("benchmark_count_up", "play"),
    **REPORTS,
}

if __name__ == "__main__":
    if sys.argv[1:]:
        PARTS[sys.argv[1]](*sys.argv[2:])
    else:
        for report in REPORTS.values():
            report()
