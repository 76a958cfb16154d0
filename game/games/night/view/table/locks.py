"""Locking dice: each hops out to a place of its own, and back if it is freed."""

from collections.abc import Collection, Sequence
from functools import partial

from pygame import Rect

from game.engine.animation import Clock, Tween, linear, overshoot
from game.engine.audio.audio import Audio
from game.engine.input.focus import Control, Focus
from game.engine.render.canvas import Canvas
from game.engine.render.images import svg
from game.physics.pose import Pose
from game.physics.vector import Vector
from game.table.throwing.dice_view import DiceView, lying
from game.theme.palette import GOLD
from game.theme.shapes import soft_rect

REACH = Rect(0, 0, 116, 122)  # round a die, in which a click picks it
GLOW, PADLOCK, PADLOCK_SHIFT = 104, 44, 40


def locked_pose(spot: Vector, size: float, face: int) -> Pose:
    """How a die of this size lies at a spot of the rail."""
    x, y, ground = spot
    return lying(x, y, ground + (size - 1) / 2, face)


class Locks:
    """`rail` is where each slot's die lies while it is set aside."""

    def __init__(self, dice: DiceView, rail: Sequence[Vector], clock: Clock, audio: Audio) -> None:
        self._dice, self._rail, self._audio = dice, rail, audio
        self._padlocks = [Tween(clock) for _ in rail]
        self._lay: dict[int, Pose] = {}  # in the vessel, for those that can go back there
        self.locked: tuple[int, ...] = ()

    def set_to(self, slots: Collection[int]) -> None:
        for slot in set(slots) ^ set(self.locked):
            self.toggle(slot)

    def toggle(self, slot: int) -> None:
        die, locking = self._dice[slot], slot not in self.locked
        self.locked = tuple(sorted({*self.locked} ^ {slot}))
        spot = self._rail[slot]
        if locking and die.home.position[:2] != spot[:2]:
            self._lay[slot] = die.home
            die.put_down(locked_pose(spot, die.size, die.home.face))
        elif not locking and slot in self._lay:
            die.put_down(self._lay.pop(slot))
        self._padlocks[slot].to(locking, 0.25, overshoot if locking else linear)
        self._audio.play("lock" if locking else "unlock")

    def leave_aside(self) -> None:
        """The other dice are rolling, so the locked ones have lost their places in the vessel."""
        self._lay.clear()

    def clear(self) -> None:
        self.locked = ()
        self.leave_aside()
        for padlock in self._padlocks:
            padlock.to(0, 0.12)

    def controls(self, slots: Collection[int]) -> list[Control]:
        camera = self._dice.room.camera
        return [
            Control(
                f"die {slot}",
                REACH.move_to(center=camera.project(*self._dice[slot].home.position)),
                partial(self.toggle, slot),
            )
            for slot in slots
        ]

    def draw_under(self, canvas: Canvas, focus: Focus) -> None:
        for slot in range(len(self._rail)):
            if glow := focus.glow(f"die {slot}"):
                halo = canvas.sprite(soft_rect, GOLD, GLOW, GLOW, 34, 255)
                canvas.put(halo, self._dice.on_stage(self._dice[slot]), alpha=glow)

    def draw_over(self, canvas: Canvas) -> None:
        for slot, padlock in enumerate(self._padlocks):
            if grown := padlock.value:
                x, y = self._dice.on_stage(self._dice[slot])
                at = x + PADLOCK_SHIFT, y + PADLOCK_SHIFT
                canvas.put(canvas.sprite(svg, "lock", PADLOCK), at, zoom=grown)
