"""The dice as they are seen: each follows something, and eases from one thing to the next."""

import math
from collections.abc import Callable, Collection, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from pygame import Surface
from pygame.transform import scale_by

from game.engine.animation import Clock, Tween, arch, ease_out
from game.engine.render.canvas import Canvas
from game.engine.render.viewport import Point, Viewport
from game.physics.pose import Pose, from_axis_angle, quat_multiply, showing
from game.physics.vessels.base import Vessel
from game.table.throwing.occlusion import RAIL_HEIGHT, RAIL_SPACING, RAIL_Y, hidden_by, shadow_spot
from game.theme.dice.die import die as paint_die
from game.theme.dice.shading import DieSkin
from game.theme.dice.shadow import shadow as paint_shadow
from game.theme.rooms import Room

HOP_SECONDS, HOP_HEIGHT = 0.3, 2.0
UNTURNED = 1e-6  # between orientations that differ only by rounding


def lying(x: float, y: float, ground: float, face: int, turn: float = 0) -> Pose:
    return Pose(
        (x, y, ground + 0.5), quat_multiply(from_axis_angle((0, 0, 1), turn), showing(face))
    )


def on_the_rail(place: int, face: int) -> Pose:
    """Where a locked die lies, behind the tray."""
    return lying((place - 2) * RAIL_SPACING, RAIL_Y - 0.16, RAIL_HEIGHT, face)


def in_a_ring(faces: Sequence[int]) -> list[Pose]:
    """Somewhere to lie, for dice whose record doesn't say where they lay."""
    radius, turn = 0.3 + 0.2 * len(faces), math.tau / max(1, len(faces))
    return [
        lying(radius * math.sin(turn * index), radius * math.cos(turn * index), 0, face, index)
        for index, face in enumerate(faces)
    ]


class DieView:
    """One die on the screen: where it is, and what it is following."""

    def __init__(self, clock: Clock, pose: Pose) -> None:
        self.pose = self.home = self._from = pose  # home is where it goes when it is put down
        self.opacity = Tween(clock, 1.0)
        self.moving = False
        self.skin: DieSkin | None = None  # in place of the room's
        self.size = 1.0  # in standard edges
        self._leader: Callable[[], Pose] = lambda: self.home
        self._progress, self._hop = Tween(clock, 1.0), 0.0

    def follow(self, leader: Callable[[], Pose], seconds: float, hop: float = 0) -> None:
        self._from, self._leader, self._hop = self.pose, leader, hop
        self._progress.restart(seconds, ease_out)

    def put_down(self, home: Pose | None = None, seconds: float = HOP_SECONDS) -> None:
        self.home = home or self.home
        far = math.dist(self.pose.position, self.home.position) > 1
        self.follow(lambda: self.home, seconds, HOP_HEIGHT if far else 0)

    def update(self) -> None:
        pose, progress = self._leader(), self._progress.value
        if progress < 1:
            pose = self._from.toward(pose, progress)
            x, y, z = pose.position
            pose = Pose((x, y, z + self._hop * arch(progress)), pose.orientation)
        self.moving = pose is not self.pose and pose != self.pose
        self.pose = pose


_enlarged = lru_cache(maxsize=6)(scale_by)  # a die casts the same shadow for some frames


class _DieState(NamedTuple):
    """All that a die's picture depends on."""

    edge: float  # of a standard die, in stage units
    size: float
    skin: DieSkin
    pose: Pose
    nudge: Point
    vessel: Vessel


def _paint_body(scale: float, state: _DieState, moving: bool = False) -> Surface:
    edge, size, skin, pose, nudge, vessel = state
    hidden = hidden_by(vessel, pose.position, edge * scale)
    return paint_die(edge * scale * size, skin, pose.orientation, nudge, hidden, moving)


class _PaintedDie(NamedTuple):
    """A die as it was last painted."""

    pose: Pose
    looks: tuple[DieSkin | None, float, Viewport]  # its skin and size, and the window
    unfinished: _DieState | None  # while its picture is only the rough one of a moving die
    body: Surface
    body_at: Point
    shadow: Surface
    shadow_at: Point


class DiceView:
    """Draws a table's dice and their shadows, painting each only when it has moved."""

    def __init__(self, room: Room, vessel: Vessel, dice: list[DieView]) -> None:
        self.room, self.vessel, self.all = room, vessel, dice
        self.shadow_zoom = 1.0  # large dice share small dice's shadows, which are blurs anyway
        self._pictures: dict[DieView, _PaintedDie] = {}

    def __getitem__(self, index: int) -> DieView:
        return self.all[index]

    @property
    def any_moving(self) -> bool:
        """Of those that can be seen."""
        return any(die.moving and die.opacity.value for die in self.all)

    def on_stage(self, die: DieView) -> Point:
        return self.room.camera.project(*die.pose.position)

    def update(self) -> None:
        for die in self.all:
            die.update()

    def show_only(self, dice: Collection[DieView]) -> None:
        for die in self.all:
            die.opacity.to(die in dice, 0.2)

    def lay(self, poses: Mapping[int, Pose]) -> None:
        """Fade these dice in, lying so."""
        for index, pose in poses.items():
            self.all[index].put_down(pose, seconds=0)
            self.all[index].opacity.restart(0.25)

    def centre_of_attention(self) -> Point | None:
        """The die that has strayed furthest is the one that everybody watches."""
        places = [die.pose.position for die in self.all if die.opacity.value]
        furthest = max([(math.hypot(x, y), x, y, z) for x, y, z in places], default=None)
        return furthest and self.room.camera.project(*furthest[1:])

    def draw(self, canvas: Canvas, only: Sequence[DieView] | None = None) -> None:
        seen = [die for die in (self.all if only is None else only) if die.opacity.value]
        seen.sort(key=self._nearness)
        for die in seen:
            picture = self._pictures.get(die)
            if not picture or picture[:2] != (die.pose, (die.skin, die.size, canvas.view)):
                self._pictures[die] = self._paint(die, canvas.view, picture)
        if not self.any_moving:
            for die in seen:
                self._finish(canvas, die)
        pictures = [(self._pictures[die], die.opacity.value) for die in seen]
        for picture, opacity in pictures:
            canvas.put(picture.shadow, picture.shadow_at, alpha=opacity)
        for picture, opacity in pictures:
            canvas.put(picture.body, picture.body_at, alpha=opacity)

    def _nearness(self, die: DieView) -> float:
        _, y, z = die.pose.position
        return z - y

    def _finish(self, canvas: Canvas, die: DieView) -> None:
        """A die that lies still gets a finer picture, once another thread has painted it."""
        picture = self._pictures[die]
        state = picture.unfinished
        if state and canvas.prepare(lambda canvas: canvas.sprite(_paint_body, state)):
            fine = canvas.sprite(_paint_body, state)
            self._pictures[die] = picture._replace(unfinished=None, body=fine)

    def _has_only_slid(self, die: DieView, view: Viewport, last: _PaintedDie) -> bool:
        """Without turning, and with no rim before it, so that its picture still serves."""
        return (
            math.dist(die.pose.orientation, last.pose.orientation) < UNTURNED
            and (die.skin, die.size, view) == last.looks
            and not any(hidden_by(self.vessel, one.pose.position, 1) for one in (die, last))
        )

    def _paint(self, die: DieView, view: Viewport, last: _PaintedDie | None) -> _PaintedDie:
        camera, pose, skin = self.room.camera, die.pose, die.skin or self.room.dice
        exact = view.to_pixels(camera.project(*pose.position))
        whole = round(exact[0]), round(exact[1])
        nudge = exact[0] - whole[0], exact[1] - whole[1]
        state = _DieState(camera.scale, die.size, skin, pose, nudge, self.vessel)
        spot = shadow_spot(self.vessel, pose.position)
        height = max(0.0, pose.position[2] - die.size / 2 - spot[2])
        small = camera.scale * view.scale / self.shadow_zoom
        cover = hidden_by(self.vessel, spot, small)
        shadow = paint_shadow(small * die.size, pose.orientation, height, cover)
        if last and self._has_only_slid(die, view, last):
            body = last.body
        else:
            body = _paint_body(view.scale, state, moving=True)
        return _PaintedDie(
            pose,
            (die.skin, die.size, view),
            state,
            body,
            view.to_stage(whole),
            shadow if self.shadow_zoom == 1 else _enlarged(shadow, self.shadow_zoom),
            camera.project(*spot),
        )
