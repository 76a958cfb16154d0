"""Where a die is, how it is turned, and which face that shows."""

import math
from dataclasses import dataclass
from random import Random

from game.immutable import Immutable
from game.physics.vector import UP, add_scaled, dot, subtract, unit
from game.physics.vector import Vector as Vector

Quaternion = tuple[float, float, float, float]  # w, x, y, z
Matrix = tuple[Vector, Vector, Vector]

PIPS_ON_AXIS = ((1, 6), (2, 5), (3, 4))  # the faces on the + and − side of the die's own x, y, z
QUARTER_TURN = math.pi / 2

# The axis and the quarter turns about it that bring each face to the top.
_TURN_TO_SHOW: dict[int, tuple[Vector, int]] = {
    1: ((0, 1, 0), -1),
    2: ((1, 0, 0), 1),
    3: ((1, 0, 0), 0),
    4: ((1, 0, 0), 2),
    5: ((1, 0, 0), -1),
    6: ((0, 1, 0), 1),
}


@dataclass(frozen=True)
class Pose(Immutable):
    """A die's place and orientation, pips included."""

    position: Vector
    orientation: Quaternion

    @property
    def face(self) -> int:
        """The side on top, which is also what a standard die shows."""
        up = rotation_matrix(self.orientation)[2]
        axis = max(range(3), key=lambda index: abs(up[index]))
        return PIPS_ON_AXIS[axis][up[axis] < 0]

    @property
    def lean(self) -> float:
        """How many degrees the top face is from level."""
        return lean_of(self.orientation)

    def toward(self, other: "Pose", amount: float) -> "Pose":
        """The pose that is `amount`, 0 to 1, of the shortest way from this one to the other."""
        (w1, x1, y1, z1), (w2, x2, y2, z2) = self.orientation, other.orientation
        # A quaternion and its negative are the same orientation: head for the nearer.
        old, new = 1 - amount, math.copysign(1, w1 * w2 + x1 * x2 + y1 * y2 + z1 * z2) * amount
        return Pose(
            add_scaled(self.position, subtract(other.position, self.position), amount),
            normalized(
                old * w1 + new * w2, old * x1 + new * x2, old * y1 + new * y2, old * z1 + new * z2
            ),
        )


def rotation_matrix(orientation: Quaternion) -> Matrix:
    """The rows of M, where world = M @ local."""
    w, x, y, z = orientation
    x2, y2, z2 = x + x, y + y, z + z  # so each product below is doubled
    xx, yy, zz = x * x2, y * y2, z * z2
    xy, xz, yz = x * y2, x * z2, y * z2
    wx, wy, wz = w * x2, w * y2, w * z2
    return (
        (1.0 - (yy + zz), xy - wz, xz + wy),
        (xy + wz, 1.0 - (xx + zz), yz - wx),
        (xz - wy, yz + wx, 1.0 - (xx + yy)),
    )


def rotated(vector: Vector, orientation: Quaternion) -> Vector:
    x, y, z = (dot(row, vector) for row in rotation_matrix(orientation))
    return x, y, z


def side_normal(side: int) -> Vector:
    """The direction, in a die's own axes, from its middle to the side with this many pips."""
    x, y, z = (
        1.0 if side == plus else -1.0 if side == minus else 0.0 for plus, minus in PIPS_ON_AXIS
    )
    return x, y, z


def lean_of(orientation: Quaternion) -> float:
    """How many degrees a cube's top face is from level."""
    upright = max(map(abs, rotation_matrix(orientation)[2]))
    return math.degrees(math.acos(min(1.0, upright)))


def normalized(w: float, x: float, y: float, z: float) -> Quaternion:
    length = math.hypot(w, x, y, z)
    return w / length, x / length, y / length, z / length


def quat_multiply(outer: Quaternion, inner: Quaternion) -> Quaternion:
    """The turn `inner`, followed by the turn `outer`."""
    w1, x1, y1, z1 = outer
    w2, x2, y2, z2 = inner
    return (
        w1 * w2 - x1 * x2 - y1 * y2 - z1 * z2,
        w1 * x2 + x1 * w2 + y1 * z2 - z1 * y2,
        w1 * y2 - x1 * z2 + y1 * w2 + z1 * x2,
        w1 * z2 + x1 * y2 - y1 * x2 + z1 * w2,
    )


def from_axis_angle(axis: Vector, angle: float) -> Quaternion:
    """A counter-clockwise turn, in radians, about an axis of any length."""
    x, y, z = unit(axis)
    sine = math.sin(angle / 2)
    return math.cos(angle / 2), x * sine, y * sine, z * sine


def random_orientation(rng: Random) -> Quaternion:
    """Uniform over all orientations, because four Gaussians favour no direction."""
    return normalized(*(rng.gauss(0, 1) for _ in range(4)))


def showing(face: int) -> Quaternion:
    """Square to the axes, with this face up."""
    axis, quarters = _TURN_TO_SHOW[face]
    return from_axis_angle(axis, quarters * QUARTER_TURN)


# The 24 turns that leave a cube looking the same: the ways of laying pips on a blank one.
PIP_LAYOUTS = tuple(
    quat_multiply(from_axis_angle(UP, quarters * QUARTER_TURN), showing(face))
    for face in range(1, 7)
    for quarters in range(4)
)
