"""How the world of the dice maps onto the stage, the 1920 × 1080 area that every screen uses."""

import math
from dataclasses import dataclass

TILT = math.radians(28)  # from straight down, toward the player
COS, SIN = math.cos(TILT), math.sin(TILT)
EYE = (0.0, -SIN, COS)
LIGHT = (-0.42, 0.10, 0.902)  # toward the lamp


@dataclass(frozen=True)
class Camera:
    """Projects places in the world, in die edges, onto the stage."""

    origin: tuple[float, float]  # where the middle of the vessel's floor is on the stage
    scale: float  # stage units in a die edge
    roll: float = 0.0  # radians clockwise about the origin, for a vessel that stands askew

    def project(self, x: float, y: float, z: float) -> tuple[float, float]:
        right, up = x, y * COS + z * SIN
        if self.roll:
            right, up = _rolled(right, up, self.roll)
        return self.origin[0] + right * self.scale, self.origin[1] - up * self.scale

    def unproject(self, point: tuple[float, float], z: float) -> tuple[float, float]:
        """The place at height z that is drawn at this point."""
        right, up = _rolled(point[0] - self.origin[0], self.origin[1] - point[1], -self.roll)
        return right / self.scale, (up / self.scale - z * SIN) / COS


def _rolled(right: float, up: float, roll: float) -> tuple[float, float]:
    cos, sin = math.cos(roll), math.sin(roll)
    return right * cos + up * sin, up * cos - right * sin


DEN_CAMERA = Camera(origin=(960, 600), scale=76)
HALL_CAMERA = Camera(origin=(610, 610), scale=78)
