"""`python -m tools.night_rates [throws|dice]`: measure the Long Night's throws in the physics.

`throws` rewrites assets/night/rates.json. `dice` prints each die's `measured` key.
"""

import argparse
from collections import Counter, defaultdict
from collections.abc import Sequence
from random import Random
from statistics import fmean
from typing import get_args

import msgspec

from game.games.night.ai.arms import KNOCK, MeantThrow, Style, aims, swing
from game.games.night.ai.rates import MEASURED_DICE, RATES_FILE, Rates
from game.games.night.catalogue import catalogue
from game.games.night.flight import NightFlight, NightResult
from game.games.night.level import ArmName
from game.games.night.rules.round import BRINK_AT
from game.games.night.rules.schema import Twist
from game.games.night.rules.table import BELLS
from game.games.night.vessels import TRAY, NightVessel, bowl_called, die_spec
from game.match.moves import Throw
from game.physics.die import STANDARD_DIE, DieSpec
from game.physics.knock import knock
from game.physics.launch import launch
from game.physics.vessels import AimedBowl

FEWEST_THROWS = 20

Sample = tuple[MeantThrow, NightResult]


def some_vessel(style: Style, rng: Random) -> NightVessel:
    if style in ("drop", "coaster"):
        return TRAY.with_coasters(BELLS, rng)
    return bowl_called(rng.choice(Twist.bowls)).with_bells(BELLS, rng)


def throw(arm: ArmName, style: Style, specs: tuple[DieSpec, ...], rng: Random) -> Sample:
    """One throw of this style. A knock follows a lob."""
    meant = "lob" if style == "knock" else style
    while True:
        vessel = some_vessel(style, rng)
        if fitting := [aim for aim in aims(vessel, [1] * BELLS, arm) if aim.style == meant]:
            break
    aim = rng.choice(fitting)
    made = Throw(swing(aim, arm, False, rng))
    rest = NightFlight(made, vessel, launch(vessel, made.gesture, specs, rng), specs).finish()
    if style == "knock" and isinstance(vessel, AimedBowl) and not any(rest.out):
        rest = NightFlight(made, vessel, knock(vessel, rest.poses, KNOCK, rng), specs).finish()
    return aim, rest


def summarise(samples: Sequence[Sample]) -> Rates:
    kept = [(aim, rest) for aim, rest in samples if not any(rest.out)]
    breaks_at = min(die.breaks_at for die in catalogue().dice.values() if die.breaks_at)
    rung: defaultdict[bool, list[bool]] = defaultdict(list)
    for aim, rest in kept:
        for bell in range(BELLS):
            rung[bell == aim.bell].append(bell in dict(rest.rings))
    means = (
        1 - len(kept) / len(samples),
        fmean(rung[True] or [0]),
        fmean(rung[False]),
        fmean(rest.laps for _, rest in kept),
        fmean(rest.brink >= BRINK_AT for _, rest in kept),
        fmean(rest.clacks for _, rest in kept),
        fmean(impact >= breaks_at for _, rest in samples for impact in rest.hardest),
    )
    return Rates(*(round(mean, 3) for mean in means))


def measure_throws(count: int) -> None:
    """A timid arm is a steady one that only lobs."""
    found: dict[str, dict[str, list[Rates]]] = {}
    arm: ArmName
    for arm in ("steady", "shaky"):
        found[arm] = {}
        for style in get_args(Style):
            rng, found[arm][style] = Random(f"{arm}/{style}"), []
            for dice in range(1, MEASURED_DICE + 1):
                specs = (STANDARD_DIE,) * dice
                rates = summarise([throw(arm, style, specs, rng) for _ in range(count)])
                found[arm][style].append(rates)
                print(f"{arm:7}{style:11}{dice}  {rates}", flush=True)
    found["timid"] = {style: found["steady"][style] for style in ("lob", "drop", "knock")}
    RATES_FILE.write_bytes(msgspec.json.format(msgspec.json.encode(found), indent=1) + b"\n")


def measure_dice(count: int) -> None:
    """Three at a time, at a bell. The 24 pip layouts make every die without a load fair."""
    for die in catalogue().dice.values():
        if die.body.load:
            rng, specs = Random(die.id), (die_spec(die),) * 3
            rests = [throw("steady", "low_bell", specs, rng)[1] for _ in range(count)]
            sides = Counter(side for rest in rests if not any(rest.out) for side in rest.faces)
            shares = [round(sides[side] / sides.total(), 2) for side in range(1, 7)]
            print(f"[{die.id}] measured = {shares}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("what", choices=("throws", "dice"))
    parser.add_argument("--count", type=int, default=200, help="throws for each figure")
    options = parser.parse_args()
    if options.count < FEWEST_THROWS:
        parser.error(f"--count must be at least {FEWEST_THROWS}, or every throw might be a Pee")
    (measure_throws if options.what == "throws" else measure_dice)(options.count)


if __name__ == "__main__":
    main()
