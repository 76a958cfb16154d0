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
    nerves: float = 0.0  # power added by each loss in a row

    def swing(self, rng: Random, bearing: float, losses: int = 0) -> Gesture:
        power = rng.gauss(self.power + self.nerves * losses, self.scatter)
        return Gesture(
            power=min(1.0, max(0.0, power)),
            aim=rng.gauss(0, AIM_SCATTER),
            spin=self.spin * rng.uniform(0.5, 1),
            bearing=bearing,
        )
