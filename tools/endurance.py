"""`python -m tools.endurance monkey|kills [COUNT] [SEED]`: the long forms of two tests."""

import json
import os
import subprocess
import sys
import tempfile
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from random import Random

from game.match.match import Match
from game.match.record.encode import RecordLine

ROOT = Path(__file__).parents[1]
UNSEEN = {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "none", "PYGAME_HIDE_SUPPORT_PROMPT": "1"}
LONGEST_LIFE = 1.5  # seconds from the title screen, in which a game without waits gets far
PATIENCE = 300  # seconds, after which a game that hangs is killed


def monkey(home: Path, events: int = 1_000_000, seed: int = 1) -> None:
    from game.match.record.file import read_record
    from tools.harness.driver import Driver
    from tools.harness.monkey import (
        check_all_records,
        check_each_frame,
        press_at_random,
        start_anywhere,
    )

    (home / "levels").mkdir()
    (home / "levels" / "good.toml").write_text('base = "teacup"\nrounds = 1\nknocks = 9')
    (home / "levels" / "bad.toml").write_text("base = 3")
    with Driver((480, 270), seed, rate=9) as game:
        rng, seen, checked = Random(seed), check_each_frame(game), set()
        while seen["events"] < events:
            game.waits_for_jobs = not game.waits_for_jobs  # waiting would hide races
            start_anywhere(game, rng)
            press_at_random(game, rng, steps=400)
            for path in home.glob("*/*.jsonl"):  # at once, so that a fault is found where it is
                if (path.name, path.stat().st_size) not in checked:
                    checked.add((path.name, path.stat().st_size))
                    next(read_record(path))
            game.record.clear()
    print(f"{dict(seen.most_common())}\n{len(check_all_records(home))} records, all legal")


def victim(seed: int, until_settled: int = False) -> None:
    """Continue whatever is unfinished, then play on, saying each line once it is saved."""
    from game.games.chinchiro.level import ChinchiroLevel
    from game.games.hindenburg.level import HindenburgLevel
    from game.games.hindenburg.rules.boxes import BOXES
    from game.games.night.level import NightLevel
    from game.screens.title import TitleScreen
    from game.table.scene import TableScene
    from tools.harness.driver import Driver

    den = ChinchiroLevel(rivals=("otto",), rounds=2, knocks=1, min_power=0.2, name="den")
    hall = HindenburgLevel(rivals=("otto",), cards=(dict.fromkeys(BOXES[2:], 0),), name="hall")
    night = NightLevel(tables=2, name="night")  # with a shop and doors between them
    with Driver((320, 240), seed, rate=9) as game:
        game.launcher.echo = lambda line: print(json.dumps(line), flush=True)
        game.app.toasts.tell = sys.exit  # type: ignore[assignment, method-assign]
        print("ready", flush=True)
        while not until_settled or game.saves.archive.unfinished():
            if game.saves.archive.unfinished():
                game.navigator.go_to_title()
                game.until(lambda: isinstance(game.scene, TitleScreen))
                game.click("Continue")
            else:
                level = Random(seed := seed + 1).choice((den, hall, night))
                game.launcher.start_level(level, human=True)
            game.until(lambda: isinstance(game.scene, TableScene))
            game.play_until(
                lambda: not isinstance(game.scene, TableScene | TitleScreen | None), 600
            )


def saved_lines(home: Path) -> list[RecordLine]:
    paths = sorted(home.rglob("*.jsonl"), key=lambda path: path.stat().st_mtime_ns)
    return [json.loads(text) for path in paths for text in path.read_text().split("\n")[:-1]]


def kills(home: Path, count: int = 200, seed: int = 1) -> list[Match]:
    """Whatever the game had told of before each kill is still there after the next start."""
    from tools.harness.monkey import check_all_records

    kept: list[RecordLine] = []
    rng, in_the_air = Random(seed), 0
    env = os.environ | UNSEEN | {"DICE_PARLOR_HOME": str(home)}
    for life in range(count + 1):
        command = [sys.executable, "-m", "tools.endurance", "victim", str(1000 * life)]
        last = life == count
        with subprocess.Popen(
            [*command, "1"] if last else command,
            env=env,
            cwd=ROOT,
            stdout=subprocess.PIPE,
            text=True,
        ) as game:
            limit = threading.Timer(PATIENCE, game.kill)
            limit.daemon = True
            limit.start()
            assert game.stdout and game.stdout.readline() == "ready\n"
            with ThreadPoolExecutor(1) as reader:  # a full pipe would stop the game
                output = reader.submit(game.stdout.read)
                if not last:
                    time.sleep(rng.uniform(0, LONGEST_LIFE))
                    assert game.poll() is None
                    game.kill()
            told = [json.loads(text) for text in output.result().split("\n")[:-1]]
            limit.cancel()
        assert not last or game.returncode == 0
        saved = saved_lines(home)
        assert saved[: len(kept)] == kept
        in_order = iter(saved)
        assert all(line in in_order for line in told)
        kept = saved
        in_the_air += bool(saved) and saved[-1]["event"] in ("launch", "knock")
    matches = check_all_records(home)
    ledger = json.loads((home / "ledger.json").read_text()) if matches else {"people": {}}
    assert all(match.rules.over for match in matches)
    assert sum(one["matches"] for one in ledger["people"].values()) == len(matches)
    print(f"{count} kills, {in_the_air} in mid-throw: {len(matches)} matches, each entered once")
    return matches


if __name__ == "__main__":
    part, *numbers = sys.argv[1:]
    if part == "victim":
        victim(*map(int, numbers))
    else:
        with tempfile.TemporaryDirectory() as folder:
            os.environ.update(UNSEEN, DICE_PARLOR_HOME=folder, OPENBLAS_NUM_THREADS="1")
            {"monkey": monkey, "kills": kills}[part](Path(folder), *map(int, numbers))
