"""A rap on the mat, which makes resting dice hop."""

from collections.abc import Sequence
from random import Random

from game.physics.launch import Launch, Release
from game.physics.pose import Pose
from game.physics.vessels import Bowl

UNTURNED = 8  # the one of PIP_LAYOUTS that leaves a pose's pips where they are


def knock(bowl: Bowl, poses: Sequence[Pose], strength: float, rng: Random) -> Launch:
    """`strength` is 0 to 1."""
    hop = 8 + 30 * strength
    return Launch(
        tuple(
            Release(
                pose.position,
                (rng.gauss(0, hop / 8), rng.gauss(0, hop / 8), hop),
                (rng.gauss(0, hop / 2), rng.gauss(0, hop / 2), 0.0),
                pose.orientation,
                UNTURNED,
            )
            for pose in poses
        )
    )
