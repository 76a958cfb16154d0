"""The shapes that dice are thrown into, and what they are made of.

x runs to the right, y away from the player and z up. The vessel's floor is at z = 0.
"""

import math
from dataclasses import dataclass, replace
from typing import Literal

BowlName = Literal["porcelain", "rice", "lacquer", "wooden", "brass", "teacup"]


@dataclass(frozen=True)
class Material:
    """How a surface treats a die."""

    bounce: float  # the share of its speed that a corner keeps when it strikes
    friction: float
    drag: float = 0.0  # the share of its spin that a die loses in a second of touching


# With much more friction than this, dice stay leaning on the wall and don't slide to the foot.
GLAZE = Material(bounce=0.5, friction=0.14, drag=2.5)
STONEWARE = Material(bounce=0.36, friction=0.14, drag=3.0)
LACQUER = Material(bounce=0.4, friction=0.08, drag=2.6)
SOFTWOOD = Material(bounce=0.22, friction=0.12, drag=3.6)
BRASS = Material(bounce=0.68, friction=0.1, drag=1.2)
CHINA = Material(bounce=0.48, friction=0.12, drag=2.5)
STRAW = Material(bounce=0.45, friction=0.4, drag=4.0)
FELT = Material(bounce=0.7, friction=0.3)
WOOD = Material(bounce=0.7, friction=0.1)
BONE = Material(bounce=0.5, friction=0.1)  # another die

FOOT_FOR_THREE = 1.4
FOOT_FOR_SIX = 1.7
# The throw shrinks with a bowl but the dice don't, so a smaller one is dangerous sooner.
DANGER_PER_DOUBLING = 0.12


@dataclass(frozen=True)
class Bowl:
    """A flat foot, then a wall that rises as a parabola to the rim. It stands on a mat."""

    foot: float = 1.8  # radius of the flat floor
    rim: float = 4.5  # inner radius at the top
    depth: float = 2.4
    lip: float = 0.32  # thickness of the rim
    mat: float = -0.3  # height of the ground outside
    material: Material = GLAZE
    name: BowlName = "porcelain"  # of its picture and its sound
    danger: float = 0.58  # the power at which one straight throw in a hundred leaves it

    @property
    def holds(self) -> int:
        """How many dice can come to lie flat in it."""
        return 6 if self.foot >= FOOT_FOR_SIX else 3 if self.foot >= FOOT_FOR_THREE else 1

    @property
    def scale(self) -> float:
        """Its size, as a share of the usual size of a bowl of its name."""
        return self.rim / BOWLS[self.name].rim

    def resized(self, rim: float) -> "Bowl":
        """The same shape at another size."""
        by = rim / self.rim
        return replace(
            self,
            foot=self.foot * by,
            rim=rim,
            depth=self.depth * by,
            lip=self.lip * by,
            danger=round(self.danger + DANGER_PER_DOUBLING * math.log2(by), 2),
        )

    def profile(self, radius: float) -> tuple[float, float]:
        """The height and the slope of the inside, this far from the middle."""
        if radius <= self.foot:
            return 0.0, 0.0
        span = self.rim - self.foot
        climbed = (radius - self.foot) / span
        return self.depth * climbed * climbed, 2 * self.depth * climbed / span


@dataclass(frozen=True)
class Tray:
    """A flat felt with upright walls."""

    half_width: float = 5.8
    half_depth: float = 2.7
    wall: float = 0.8  # height of the rim as it is drawn
    lip: float = 0.5  # thickness of the rim
    material: Material = FELT


Vessel = Bowl | Tray

BOWLS = {
    bowl.name: bowl
    for bowl in (
        Bowl(),
        Bowl(foot=1.8, rim=4.2, depth=3.3, lip=0.3, material=STONEWARE, name="rice", danger=0.75),
        Bowl(
            foot=2.4, rim=4.6, depth=1.25, lip=0.22, material=LACQUER, name="lacquer", danger=0.38
        ),
        Bowl(foot=2.0, rim=4.1, depth=2.1, lip=0.55, material=SOFTWOOD, name="wooden", danger=0.72),
        Bowl(foot=1.8, rim=4.4, depth=2.5, lip=0.24, material=BRASS, name="brass", danger=0.48),
        Bowl(foot=1.7, rim=3.1, depth=2.0, lip=0.24, material=CHINA, name="teacup", danger=0.44),
    )
}
RADII = (2.0, 4.6)  # what a level may ask of `rim`; any larger leaves a stray die no room
