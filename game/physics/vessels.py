"""The shapes that dice are thrown into.

x runs to the right, y away from the player and z up. The vessel's floor is at z = 0.
"""

from dataclasses import dataclass


@dataclass(frozen=True)
class Bowl:
    """A flat foot, then a wall that rises as a parabola to the rim. It stands on a mat."""

    foot: float = 1.8  # radius of the flat floor
    rim: float = 4.5  # inner radius at the top
    depth: float = 2.4
    lip: float = 0.32  # thickness of the rim
    mat: float = -0.3  # height of the ground outside


@dataclass(frozen=True)
class Tray:
    """A flat felt with upright walls."""

    half_width: float = 5.8
    half_depth: float = 2.7
    wall: float = 0.8  # height of the rim as it is drawn
    lip: float = 0.5  # thickness of the rim


Vessel = Bowl | Tray
