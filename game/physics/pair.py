"""Where two dice touch, in three dimensions."""

import math

from game.physics.contact import Contact
from game.physics.die import RADIUS, ROUNDING, SUNK, Die
from game.physics.vector import Vector, moved, subtract, unit
from game.physics.vessels import BONE

NEIGHBOURLY = 0.03  # dice this close count as touching when they fall asleep
PASSES = 2


class Pair:
    def __init__(self, die: Die, other: Die) -> None:
        self._die, self._other = die, other
        self._meeting_point: Vector | None = None  # while they stay close

    def contact(self) -> Contact | None:
        """What keeps the two apart now. If they touch, they also share their wakefulness."""
        die, other = self._die, self._other
        if not (die.wakefulness or other.wakefulness):
            return None
        if not self._close():
            self._meeting_point = None
            return None
        mine, theirs = self._nearest_points()
        gap = math.dist(mine, theirs)
        depth = 2 * ROUNDING - gap
        if depth > -NEIGHBOURLY:  # if one slept first, the other would lose its support
            die.wakefulness = other.wakefulness = max(die.wakefulness, other.wakefulness)
        if depth < 0 or (die.flat and other.flat):  # pymunk keeps flat dice apart
            return None
        apart = subtract(mine, theirs) if gap > SUNK else subtract(die.position, other.position)
        normal = unit(apart)
        return Contact(die, moved(theirs, normal, gap / 2), normal, depth, "die", BONE, other)

    def _close(self) -> bool:
        """A quick test that rules out most pairs."""
        die, other = self._die, self._other
        distance = math.dist(die.position, other.position)
        if distance > 2 * RADIUS:
            return False
        line = unit(subtract(die.position, other.position))
        return distance < die.reach(line) + other.reach(line) + NEIGHBOURLY

    def _nearest_points(self) -> tuple[Vector, Vector]:
        """Going back and forth between the two cores closes in on their nearest points.

        That is slow between faces that are nearly parallel, so each step goes on from the last.
        """
        theirs = self._meeting_point or self._other.nearest(self._die.position)
        for _ in range(PASSES):
            mine = self._die.nearest(theirs)
            theirs = self._other.nearest(mine)
        self._meeting_point = theirs
        return mine, theirs
