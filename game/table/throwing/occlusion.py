"""What a vessel hides from the eye, and where the lamp throws a shadow on it."""

import math

from game.engine.render.viewport import Point
from game.physics.pose import Vector
from game.physics.vessels.base import Vessel
from game.physics.vessels.bowl import Bowl
from game.physics.vessels.tray import Tray
from game.theme.camera import COS, LIGHT, SIN

RAIL_Y, RAIL_HEIGHT, RAIL_SPACING = 4.35, 0.3, 1.8  # the shelf behind the tray, for locked dice
NEAR = 1.7  # die edges; a rim further than this from a die's middle can't cover any of it
IN_FRONT = 0.9  # of the rim: a die outside that is nearer than this is in plain view
ARC = [step / 6 - 1 for step in range(13)]
SHADOW_STEP = 0.15


def shadow_spot(vessel: Vessel, position: Vector) -> Vector:
    """Where the lamp's ray through a point first meets the ground."""
    if isinstance(vessel, Tray):  # flat, but its picture has a shelf, which no thrown die can reach
        ground = RAIL_HEIGHT if abs(position[1] - RAIL_Y) < 1 else 0.0
        return _down_the_ray(position, max(0.0, position[2] - ground))
    while (gap := position[2] - vessel.ground_height(*position[:2])) > 0.01:
        position = _down_the_ray(position, min(gap, max(SHADOW_STEP, gap / 3)))
    return position


def _down_the_ray(position: Vector, fall: float) -> Vector:
    x, y, z = position
    return x - LIGHT[0] / LIGHT[2] * fall, y - LIGHT[1] / LIGHT[2] * fall, z - fall


def hidden_by(vessel: Vessel, position: Vector, edge: float) -> list[Point] | None:
    """What covers a thing at this position: a polygon, in pixels from the thing's own place."""
    if not (outline := _cover(vessel, position)):
        return None
    x, y, z = position
    return [((px - x) * edge, ((y - py) * COS + (z - pz) * SIN) * edge) for px, py, pz in outline]


def _cover(vessel: Vessel, position: Vector) -> list[Vector]:
    """The outline of the part of a vessel that lies between the eye and this position."""
    if isinstance(vessel, Tray):
        return _near_wall(vessel, position)
    return _rim(vessel, position) if isinstance(vessel, Bowl) else []


def _rim(bowl: Bowl, position: Vector) -> list[Vector]:
    x, y, z = position
    if z > bowl.depth + 0.1:
        return []
    inside = math.hypot(x, y) < bowl.rim + bowl.lip / 2
    if not inside and y < -IN_FRONT * bowl.rim:
        return []
    y += (z - bowl.depth) * SIN / COS  # where the line of sight passes the rim's height
    radius = bowl.rim if inside else bowl.rim + bowl.lip
    beyond = math.hypot(x, y) - radius
    if (beyond < -NEAR or y > 0) if inside else beyond > NEAR:
        return []
    # From inside, all that lies beyond the rim's near edge is hidden; from outside, all within it.
    angles = [math.atan2(y, x) + 0.5 * part for part in ARC]
    other = radius + (3 if inside else -3)
    arc = [(radius, angle) for angle in angles] + [(other, angles[-1]), (other, angles[0])]
    return [(r * math.cos(angle), r * math.sin(angle), bowl.depth) for r, angle in arc]


def _near_wall(tray: Tray, position: Vector) -> list[Vector]:
    x, y, z = position
    wall = -tray.half_depth
    if z > tray.wall + 0.3 or not wall < y < wall + NEAR:
        return []
    return [(x + dx, wall - dy, tray.wall) for dx, dy in ((-2, 0), (2, 0), (2, 3), (-2, 3))]
