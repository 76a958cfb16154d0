"""From a gesture to the plain numbers that start a throw. All of a throw's chance is drawn here."""

import math
from dataclasses import dataclass
from random import Random

from game.physics import mat
from game.physics.gesture import Gesture
from game.physics.pose import PIP_LAYOUTS, Quaternion, random_orientation
from game.physics.vector import UP, Vector, clamp, cross, level, moved, scaled
from game.physics.vessels import Bowl, Tray, Vessel

MOST_DICE = 6
DECIMALS = 4  # keeps records small

HAND_DISTANCE = 7.0  # from the vessel's middle
SWING = 4.5  # how far the hand carries the dice before it lets go
SPACING = 1.6  # between dice in the hand: enough for any two orientations
LOOSENESS = 0.5  # how unevenly they leave it
ABOVE_RIM = 1.0  # the height at which they leave it

# An aim within FORGIVEN is mostly ignored. From there the help fades, and is gone at UNAIDED.
FORGIVEN = math.radians(40)
UNAIDED = math.radians(70)
FORGIVEN_SHARE = 0.28

TUMBLE = 9.0  # radians a second about each axis, as a standard deviation
TWIRL = 16.0  # about the vertical, at full spin
HOOK = 18.0  # about the line of flight, at full spin: friction turns it into a curve
SWERVE = 2.5  # sideways speed at full spin, because a glaze has too little friction for that


@dataclass(frozen=True)
class Pace:
    """Speeds at power 0 and at power 1."""

    forward: tuple[float, float]
    # Without this a hard throw would skim the bowl, and the Pee rate would not rise steadily.
    downward: tuple[float, float]
    topspin: tuple[float, float]
    scatter: tuple[float, float]  # standard deviation of each die's own speed


BOWL_PACE = Pace(forward=(5, 33), downward=(1, 41.5), topspin=(4, 14), scatter=(1.0, 2.0))
TRAY_PACE = Pace(forward=(8, 40), downward=(17, 21), topspin=(16, 30), scatter=(2.5, 7))


@dataclass(frozen=True)
class Release:
    """One die as it leaves the hand."""

    position: Vector
    velocity: Vector
    spin: Vector  # radians a second about each axis
    orientation: Quaternion  # of the blank cube
    layout: int  # which of PIP_LAYOUTS it wears; the motion never depends on this


@dataclass(frozen=True)
class Launch:
    dice: tuple[Release, ...]


def launch(vessel: Vessel, gesture: Gesture, count: int, rng: Random) -> Launch:
    if not 1 <= count <= MOST_DICE:
        raise ValueError(f"a hand holds 1 to {MOST_DICE} dice, not {count}")
    heading = level(gesture.bearing + math.pi + _forgive(gesture.aim))
    hand = moved(scaled(level(gesture.bearing), HAND_DISTANCE), heading, SWING)
    if isinstance(vessel, Bowl):
        places, pace = _ring_over(vessel, hand, count, rng), BOWL_PACE
    else:
        places, pace = _row_within(vessel, hand, count, rng), TRAY_PACE
    return Launch(tuple(_release(place, heading, gesture, pace, rng) for place in places))


def _forgive(aim: float) -> float:
    """The angle at which the dice really leave, so that a rough flick at the bowl stays in."""
    aim = math.remainder(aim, math.tau)
    unaided = clamp((abs(aim) - FORGIVEN) / (UNAIDED - FORGIVEN), 0, 1)
    return aim * _between((FORGIVEN_SHARE, 1), unaided)


def _ring_over(bowl: Bowl, hand: Vector, count: int, rng: Random) -> list[Vector]:
    """A fistful, which even a backward swing lets go of over the mat."""
    x = clamp(hand[0], -mat.HALF_WIDTH, mat.HALF_WIDTH)
    y = clamp(hand[1], mat.NEAR_EDGE, mat.FAR_EDGE)
    radius = SPACING / (2 * math.sin(math.pi / count)) if count > 1 else 0.0
    first = rng.uniform(0, math.tau)
    return [
        moved(
            (x, y, bowl.depth + ABOVE_RIM + rng.uniform(0, LOOSENESS)),
            level(first + math.tau * index / count),
            radius,
        )
        for index in range(count)
    ]


def _row_within(tray: Tray, hand: Vector, count: int, rng: Random) -> list[Vector]:
    """A row along the tray, as near to the hand as the walls allow."""
    half_row = SPACING * (count - 1) / 2
    room_x = tray.half_width - SPACING / 2 - half_row
    room_y = tray.half_depth - SPACING / 2 - LOOSENESS / 2
    left = clamp(hand[0], -room_x, room_x) - half_row
    y = clamp(hand[1], -room_y, room_y)
    return [
        (
            left + SPACING * index,
            y + rng.uniform(-LOOSENESS, LOOSENESS) / 2,
            tray.wall + ABOVE_RIM + rng.uniform(0, LOOSENESS),
        )
        for index in range(count)
    ]


def _release(place: Vector, heading: Vector, gesture: Gesture, pace: Pace, rng: Random) -> Release:
    power, left = gesture.power, cross(UP, heading)
    velocity = scaled(heading, _between(pace.forward, power))
    velocity = moved(velocity, UP, -_between(pace.downward, power))
    velocity = moved(velocity, left, SWERVE * gesture.spin)
    spin = scaled(left, _between(pace.topspin, power))
    spin = moved(spin, UP, TWIRL * gesture.spin)
    spin = moved(spin, heading, -HOOK * gesture.spin)
    w, x, y, z = (round(part, DECIMALS) for part in random_orientation(rng))
    return Release(
        position=_rounded(place),
        velocity=_rounded(_scattered(velocity, _between(pace.scatter, power), rng)),
        spin=_rounded(_scattered(spin, TUMBLE, rng)),
        orientation=(w, x, y, z),
        layout=rng.randrange(len(PIP_LAYOUTS)),
    )


def _between(ends: tuple[float, float], share: float) -> float:
    return ends[0] + (ends[1] - ends[0]) * share


def _scattered(mean: Vector, deviation: float, rng: Random) -> Vector:
    x, y, z = (rng.gauss(part, deviation) for part in mean)
    return x, y, z


def _rounded(vector: Vector) -> Vector:
    x, y, z = (round(part, DECIMALS) for part in vector)
    return x, y, z
