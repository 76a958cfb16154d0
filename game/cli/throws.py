"""`throws`: throw straight at a level's bowl or tray, and measure what happens."""

import json
import statistics
from argparse import Namespace
from collections import Counter
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from functools import partial
from itertools import islice
from random import Random

from game.cli.batch import run_all
from game.cli.figures import faces_line, hand_table, hands_line
from game.match.level import ChinchiroLevel, Level
from game.match.level_file import find_level
from game.match.match import fresh_seed
from game.physics.gesture import Gesture
from game.physics.launch import launch
from game.physics.roll import Roll
from game.rules.chance import fairness
from game.rules.hands import read_hand
from game.storage.home import own_levels

POWERS = [step / 10 for step in range(11)]
SECONDS_EACH = 0.02
HEADING = "power  throws     Pee  median  longest   lean       1      2      3      4      5      6"


@dataclass(frozen=True)
class Measured:
    power: float
    faces: list[int]
    out: bool
    seconds: float
    lean: float
    rest: list[list[float]]


def measure(level: Level, seed: int, job: tuple[float, int]) -> Measured:
    power, number = job
    rng = Random(f"{seed}/{power}/{number}")
    roll = Roll(level.vessel, launch(level.vessel, Gesture(power), level.dice, rng))
    roll.finish()
    return Measured(
        power,
        faces=[pose.face for pose in roll.poses],
        out=any(roll.out),
        seconds=round(roll.seconds, 3),
        lean=round(max(pose.lean for pose in roll.poses), 1),
        rest=[[round(axis, 3) for axis in pose.position[:2]] for pose in roll.poses],
    )


def run(options: Namespace) -> int:
    level = find_level(options.level, own_levels())
    seed = fresh_seed() if options.seed is None else options.seed
    powers = POWERS if options.power is None else [options.power]
    jobs = [(power, number) for power in powers for number in range(options.count)]
    results = run_all(partial(measure, level, seed), jobs, "throw", SECONDS_EACH)
    if options.json:
        for result in results:
            print(json.dumps(asdict(result)))
        return 0
    throws = list(results)
    print(f"{level.game}, seed {seed}\n\n{HEADING}  p(fair)")
    rest = iter(throws)
    for _ in powers:
        print(_row(list(islice(rest, options.count))))
    print(f"\n{faces_line(_face_counts(throws))}")
    if isinstance(level, ChinchiroLevel):
        hands = Counter(read_hand(throw.faces, throw.out) for throw in throws)
        print(f"\n{hand_table(hands)}\n\n{hands_line(hands)}")
    return 0


def _face_counts(throws: Sequence[Measured]) -> list[int]:
    faces = Counter(face for throw in throws for face in throw.faces)
    return [faces[face] for face in range(1, 7)]


def _row(throws: Sequence[Measured]) -> str:
    seconds = [throw.seconds for throw in throws]
    counts = _face_counts(throws)
    return (
        f"{throws[0].power:5.2f} {len(throws):7} {statistics.mean(t.out for t in throws):7.1%}"
        f" {statistics.median(seconds):5.2f} s {max(seconds):6.2f} s"
        f" {max(throw.lean for throw in throws):5.1f}° "
        + "".join(f"{count:7}" for count in counts)
        + f"{fairness(counts):9.3f}"
    )
