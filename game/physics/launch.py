"""From a gesture to the plain numbers that start a throw. All of a throw's chance is drawn here."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from game.immutable import Immutable
from game.physics.die import STANDARD_DIE, DieSpec
from game.physics.die import DieLaunch as DieLaunch
from game.physics.gesture import Gesture
from game.physics.pose import PIP_LAYOUTS, Quaternion, random_orientation
from game.physics.vector import UP, Vector, add_scaled, clamp, cross, horizontal, scaled
from game.physics.vessels.base import HAND_DISTANCE, SWING, Flight, LaunchSpeeds, Vessel

MOST_DICE = 6
DECIMALS = 4  # keeps records small

# An aim within FORGIVEN is mostly ignored. From there the help fades, and is gone at UNAIDED.
FORGIVEN = math.radians(40)
UNAIDED = math.radians(70)
FORGIVEN_SHARE = 0.28

TUMBLE = 9.0  # radians a second about each axis, as a standard deviation
TWIRL = 16.0  # about the vertical, at full spin
HOOK = 18.0  # about the line of flight, at full spin: friction turns it into a curve
SWERVE = 2.5  # sideways speed at full spin, because a glaze has too little friction for that


@dataclass(frozen=True)
class Launch(Immutable):
    """How each die of a throw or a knock starts."""

    dice: tuple[DieLaunch, ...]


def launch(vessel: Vessel, gesture: Gesture, dice: int | Sequence[DieSpec], rng: Random) -> Launch:
    """`dice` is the spec of each die thrown, or a number of standard dice."""
    count, specs = (dice, [STANDARD_DIE]) if isinstance(dice, int) else (len(dice), dice)
    if not 1 <= count <= MOST_DICE:
        raise ValueError(f"a hand holds 1 to {MOST_DICE} dice, not {count}")
    size = max(spec.size for spec in specs)
    if flights := vessel.flights(gesture, count, size, rng):
        return Launch(tuple(_let_go(flight, rng) for flight in flights))
    swing = vessel.swing(count, size)
    heading = horizontal(gesture.bearing + math.pi + _forgive(gesture.aim, swing))
    hand = add_scaled(scaled(horizontal(gesture.bearing), HAND_DISTANCE), heading, swing)
    places, speeds = vessel.start_positions(hand, count, size, rng), vessel.launch_speeds
    return Launch(tuple(_release(place, heading, gesture, speeds, rng) for place in places))


def _forgive(aim: float, swing: float) -> float:
    """The angle at which the dice really leave, so that a rough flick at the bowl stays in."""
    aim = math.remainder(aim, math.tau)
    unaided = clamp((abs(aim) - FORGIVEN) / (UNAIDED - FORGIVEN), 0, 1)
    # A longer swing goes further astray, and is made at a smaller bowl.
    share = FORGIVEN_SHARE * (SWING / swing) ** 2
    return aim * between((share, 1), unaided)


def _release(
    place: Vector, heading: Vector, gesture: Gesture, speeds: LaunchSpeeds, rng: Random
) -> DieLaunch:
    power, left = gesture.power, cross(UP, heading)
    velocity = scaled(heading, between(speeds.forward, power))
    velocity = add_scaled(velocity, UP, -between(speeds.downward, power))
    velocity = add_scaled(velocity, left, SWERVE * gesture.spin)
    spin = scaled(left, between(speeds.topspin, power))
    spin = add_scaled(spin, UP, TWIRL * gesture.spin)
    spin = add_scaled(spin, heading, -HOOK * gesture.spin)
    return _let_go(Flight(place, velocity, spin, between(speeds.scatter, power)), rng)


def _let_go(flight: Flight, rng: Random) -> DieLaunch:
    orientation = rounded_turn(random_orientation(rng))
    return DieLaunch(
        position=rounded(flight.position),
        velocity=rounded(scattered(flight.velocity, flight.scatter, rng)),
        spin=rounded(scattered(flight.spin, TUMBLE, rng)),
        orientation=orientation,
        layout=rng.randrange(len(PIP_LAYOUTS)),
    )


def between(ends: tuple[float, float], share: float) -> float:
    return ends[0] + (ends[1] - ends[0]) * share


def scattered(mean: Vector, deviation: float, rng: Random) -> Vector:
    x, y, z = (rng.gauss(part, deviation) for part in mean)
    return x, y, z


def rounded(vector: Vector) -> Vector:
    x, y, z = (round(part, DECIMALS) for part in vector)
    return x, y, z


def rounded_turn(orientation: Quaternion) -> Quaternion:
    w, x, y, z = (round(part, DECIMALS) for part in orientation)
    return w, x, y, z
