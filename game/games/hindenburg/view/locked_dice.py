"""Locking dice: each slides to its place on the rail, and back into the tray when it is freed."""

import math
from collections.abc import Callable, Sequence
from functools import partial
from itertools import product

from pygame import Rect

from game.engine.animation import Clock, Tween, linear, overshoot
from game.engine.audio.audio import Audio
from game.engine.input.focus import Control, Focus
from game.engine.render.canvas import Canvas
from game.engine.render.images import svg
from game.engine.render.listing import DrawCache
from game.games.hindenburg.ai.solver.turn import Choice
from game.games.hindenburg.match import positions_of
from game.games.hindenburg.rules.boxes import DICE
from game.games.hindenburg.view.layout import FIRST_FLAT_DIE
from game.physics.pose import Pose
from game.table.throwing.dice_view import DiceView, on_the_rail
from game.theme.palette import GAIN, GOLD
from game.theme.shapes import HALO, outline, soft_rect
from game.theme.widgets import dice_row

FLAT_DIE = FIRST_FLAT_DIE.width
FLAT_PLACES = [FIRST_FLAT_DIE.move(FLAT_DIE * 1.12 * index, 0) for index in range(DICE)]
DIE_IN_TRAY = Rect(0, 0, 112, 118)  # what can be clicked
CLEARANCE = 1.5  # die edges between the middles of dice that can't touch
SPARE_SPOTS = list(product((-4.5, -3.0, -1.5, 0.0, 1.5, 3.0, 4.5), (1.8, 0.3, -1.2)))


class LockedDice:
    """Which dice are locked, and the row of flat faces that mirrors the tray."""

    def __init__(
        self, dice: DiceView, clock: Clock, audio: Audio, press: Callable[[int], None]
    ) -> None:
        """`press` is given the die that a person picks."""
        self._dice, self._audio, self._press = dice, audio, press
        self._tray_poses: dict[int, Pose] = {}  # where each locked die was in the tray
        self._locks = [Tween(clock) for index in range(DICE)]
        self.advised: Sequence[int] = ()
        self._rings = [Tween(clock) for index in range(DICE)]
        self._faces: tuple[int, ...] = ()
        self._shown, self._popped = Tween(clock), Tween(clock, 1.0)
        self._row_drawn = DrawCache()

    @property
    def locked(self) -> list[int]:
        return sorted(self._tray_poses)

    def toggle(self, index: int) -> None:
        die, locking = self._dice[index], index not in self._tray_poses
        if locking:
            self._tray_poses[index] = die.home
            die.put_down(on_the_rail(index, die.home.face))
        else:
            die.put_down(self._free_spot(self._tray_poses.pop(index)))
        self._locks[index].to(locking, 0.25, overshoot if locking else linear)
        self._audio.play("lock" if locking else "unlock")

    def advise(self, choice: Choice | None) -> None:
        """Ring the dice that a hint would keep."""
        keep = choice if isinstance(choice, tuple) else ()
        if not (keep or self.advised):
            return
        self.advised = positions_of(keep, self._faces, self.locked)
        for index, ring in enumerate(self._rings):
            ring.to(index in self.advised, 0.15)

    def clear(self) -> None:
        self._tray_poses.clear()
        for lock in self._locks:
            lock.to(0, 0.12)
        self.hide_faces()

    def show_faces(self, faces: tuple[int, ...]) -> None:
        self._faces = faces
        self._popped.restart(0.35, linear)
        self._shown.to(1, 0)

    def hide_faces(self) -> None:
        self._shown.to(0, 0.12)

    def controls(self) -> list[Control]:
        controls = []
        for index, die in enumerate(self._dice.all):
            centre = self._dice.room.camera.project(*die.home.position)
            in_tray = DIE_IN_TRAY.move_to(center=centre)
            for kind, place in (("die", in_tray), ("face", FLAT_PLACES[index])):
                controls.append(Control(f"{kind} {index}", place, partial(self._press, index)))
        return controls

    def draw_under(self, canvas: Canvas, focus: Focus | None, opacity: float) -> None:
        """The glow beneath a die that has the focus, and the row of flat faces."""
        for index, die in enumerate(self._dice.all):
            if glow := focus and max(focus.glow(f"die {index}"), focus.glow(f"face {index}")):
                for at in (self._dice.on_stage(die), FLAT_PLACES[index].center):
                    canvas.put(canvas.sprite(soft_rect, GOLD, 84, 84, 30), at, alpha=glow)
            if advised := self._rings[index].value:
                marks = (self._dice.on_stage(die), 148, 72), (FLAT_PLACES[index].center, 88, 14)
                for at, side, radius in marks:
                    glow_side = side - HALO
                    halo = canvas.sprite(soft_rect, GAIN, glow_side, glow_side, radius)
                    canvas.put(halo, at, alpha=0.7 * advised)
                    canvas.put(canvas.sprite(outline, GAIN, side, side, radius), at, alpha=advised)
        if opacity := opacity * self._shown.value:
            state = self._faces, self._popped.value, [lock.value for lock in self._locks]
            canvas.repeat(self._row_drawn, state, partial(self._draw_row, canvas), alpha=opacity)

    def draw_over(self, canvas: Canvas) -> None:
        for die, lock in zip(self._dice.all, self._locks, strict=True):
            if grown := lock.value:
                x, y = self._dice.on_stage(die)
                canvas.put(canvas.sprite(svg, "lock", 40), (x + 40, y + 38), zoom=grown)

    def _draw_row(self, canvas: Canvas) -> None:
        left = FLAT_PLACES[0].midleft
        dice_row(canvas, self._dice.room, self._faces, left, FLAT_DIE, self._popped.value)
        for place, lock in zip(FLAT_PLACES, self._locks, strict=True):
            at, shown = place.move(-6, 0).topright, self._popped.value
            canvas.put(canvas.sprite(svg, "lock", 30), at, alpha=shown, zoom=lock.value)

    def _free_spot(self, pose: Pose) -> Pose:
        """Where the die was, or as near as it is sure to touch no other."""
        taken = [die.home.position[:2] for die in self._dice.all]
        x, y, z = pose.position
        spots = [(x, y), *sorted(SPARE_SPOTS, key=lambda spot: math.dist(spot, (x, y)))]
        x, y = next(
            spot for spot in spots if all(math.dist(spot, other) >= CLEARANCE for other in taken)
        )
        return Pose((x, y, z), pose.orientation)
