"""Locking dice: each slides to its place on the rail, and back into the tray when it is freed."""

import math
from itertools import product

from game.physics.pose import Pose
from game.rules.boxes import DICE
from game.scenes.parts.dice import Dice, lying
from game.ui.art.pictures import drawing
from game.ui.audio import Audio
from game.ui.canvas import Canvas
from game.ui.motion import Clock, Tween, overshoot
from game.ui.sightlines import RAIL_HEIGHT, RAIL_SPACING, RAIL_Y
from game.ui.stage import Point

CLEARANCE = 1.5  # die edges between the middles of dice that can't touch
SPARE_SPOTS = list(product((-4.5, -3.0, -1.5, 0.0, 1.5, 3.0, 4.5), (1.8, 0.3, -1.2)))


class Rail:
    def __init__(self, dice: Dice, clock: Clock, audio: Audio) -> None:
        self._dice, self._audio = dice, audio
        self._lay: dict[int, Pose] = {}  # where each locked die was in the tray
        self._locks = [Tween(clock) for _ in range(DICE)]

    @property
    def locked(self) -> list[int]:
        return sorted(self._lay)

    def toggle(self, index: int) -> None:
        die, locking = self._dice[index], index not in self._lay
        if locking:
            self._lay[index] = die.home
            die.put_down(lying((index - 2) * RAIL_SPACING, RAIL_Y, RAIL_HEIGHT, die.home.face))
        else:
            die.put_down(self._free_spot(self._lay.pop(index)))
        self._locks[index].to(locking, 0.25, overshoot if locking else lambda t: t)
        self._audio.play("lock" if locking else "unlock")

    def clear(self) -> None:
        self._lay.clear()
        for lock in self._locks:
            lock.to(0, 0.12)

    def draw_lock(self, canvas: Canvas, index: int, at: Point) -> None:
        if grown := self._locks[index].value:
            canvas.put(canvas.sprite(drawing, "lock", 44), at, zoom=grown)

    def _free_spot(self, lay: Pose) -> Pose:
        """Where the die was, or as near as it is sure to touch no other."""
        taken = [die.home.position[:2] for die in self._dice.all]
        x, y, z = lay.position
        spots = [(x, y), *sorted(SPARE_SPOTS, key=lambda spot: math.dist(spot, (x, y)))]
        x, y = next(
            spot for spot in spots if all(math.dist(spot, other) >= CLEARANCE for other in taken)
        )
        return Pose((x, y, z), lay.orientation)
