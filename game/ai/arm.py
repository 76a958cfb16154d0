"""How a computer player throws."""

from dataclasses import dataclass
from random import Random

from game.physics.gesture import Gesture

AIM_SCATTER = 0.08  # radians


@dataclass(frozen=True)
class Arm:
    power: float
    scatter: float  # standard deviation of the power
    spin: float

    def swing(self, rng: Random, bearing: float) -> Gesture:
        return Gesture(
            power=min(1.0, max(0.0, rng.gauss(self.power, self.scatter))),
            aim=rng.gauss(0, AIM_SCATTER),
            spin=rng.uniform(-self.spin, self.spin),
            bearing=bearing,
        )
