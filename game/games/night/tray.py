"""The beer hall's tray, at which aim counts, and the coasters that lie in it."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from random import Random

from game.physics.gesture import NEAR_SIDE, Gesture
from game.physics.materials import Material
from game.physics.pose import Pose
from game.physics.solver.body import GRAVITY
from game.physics.vector import UP, Vector, add_scaled, clamp, cross, horizontal, scaled
from game.physics.vessels import Tray
from game.physics.vessels.base import HAND_DISTANCE, SPACING, Flight

THICK_FELT = Material(bounce=0.35, friction=0.4, drag=3.0)
REACH = (4.5, 11.0)  # from the hand to the sight, at power 0 and 1
DROP, RUN_UP = 3.2, 1.0  # the hand lets go this high, and this far short of the sight
ROLL_ON = 0.6  # dice strike this far short of it, because they tumble on
GATHER = 0.4  # the share of their ring that has closed by the time they strike
TOPSPIN, SCATTER = 6.0, 0.8
ELBOW_ROOM = 0.9  # between a wall and the middle of a die that is let go, in its edges

COASTER_RADIUS = 1.25


@dataclass(frozen=True)
class Coaster:
    """It is lit by a die whose middle stops on it."""

    position: tuple[float, float]
    radius: float = COASTER_RADIUS

    def holds(self, pose: Pose) -> bool:
        return math.dist(self.position, pose.position[:2]) <= self.radius


@dataclass(frozen=True)
class AimedTray(Tray):
    """A tray in which the gesture chooses where the dice fall. It is aimed as `AimedBowl` is."""

    material: Material = THICK_FELT
    coasters: tuple[Coaster, ...] = ()

    def with_coasters(self, count: int, rng: Random) -> "AimedTray":
        """The same tray with coasters in new places, each in a strip of its own."""
        strip, depth = 2 * self.half_width / max(count, 1), self.half_depth - COASTER_RADIUS
        slack = strip / 2 - COASTER_RADIUS
        middles = [strip * (index + 0.5) - self.half_width for index in range(count)]
        rng.shuffle(middles)
        places = ((x + rng.uniform(-slack, slack), rng.uniform(-depth, depth)) for x in middles)
        return replace(self, coasters=tuple(map(Coaster, places)))

    def lit_coasters(self, poses: Sequence[Pose]) -> list[tuple[int, int]]:
        """Each coaster on which one of these dice lies, with the first that does."""
        lit = []
        for index, coaster in enumerate(self.coasters):
            if dice := [die for die, pose in enumerate(poses) if coaster.holds(pose)]:
                lit.append((index, dice[0]))
        return lit

    def sight(self, gesture: Gesture) -> Vector:
        """Where the dice are meant to stop."""
        hand = scaled(horizontal(gesture.bearing), HAND_DISTANCE)
        distance = REACH[0] + (REACH[1] - REACH[0]) * gesture.power
        return self._inside(add_scaled(hand, _heading(gesture), distance), 0.0)

    def gesture_at(self, point: Sequence[float], bearing: float = NEAR_SIDE) -> Gesture:
        hand = scaled(horizontal(bearing), HAND_DISTANCE)
        x, y = point[0] - hand[0], point[1] - hand[1]
        power = clamp((math.hypot(x, y) - REACH[0]) / (REACH[1] - REACH[0]), 0.0, 1.0)
        aim = math.remainder(math.atan2(y, x) - bearing - math.pi, math.tau)
        return Gesture(power, aim, bearing=bearing)

    def flights(self, gesture: Gesture, count: int, size: float, rng: Random) -> list[Flight]:
        heading = _heading(gesture)
        ring = SPACING * size / (2 * math.sin(math.pi / count)) if count > 1 else 0.0
        strike = add_scaled(self.sight(gesture), heading, -ROLL_ON)
        x, y, _ = self._inside(add_scaled(strike, heading, -RUN_UP), ring + ELBOW_ROOM * size)
        seconds = math.sqrt(2 * (DROP - size / 2) / GRAVITY)
        velocity = scaled((strike[0] - x, strike[1] - y, 0.0), 1 / seconds)
        spin, first = scaled(cross(UP, heading), TOPSPIN), rng.uniform(0, math.tau)
        offsets = (scaled(horizontal(first + math.tau * die / count), ring) for die in range(count))
        return [
            Flight(
                add_scaled((x, y, DROP), offset, 1.0),
                add_scaled(velocity, offset, -GATHER / seconds),
                spin,
                SCATTER,
            )
            for offset in offsets
        ]

    def _inside(self, point: Vector, margin: float) -> Vector:
        across, deep = self.half_width - margin, max(0.0, self.half_depth - margin)
        return clamp(point[0], -across, across), clamp(point[1], -deep, deep), 0.0


def _heading(gesture: Gesture) -> Vector:
    return horizontal(gesture.bearing + math.pi + gesture.aim)
