"""The drawings of items and kits, the doors, the title's emblem and the dawn."""

from collections.abc import Callable
from functools import lru_cache

import pygame
from pygame import Rect, Surface

from game.content.characters import RoomName
from game.engine.render.canvas import TOP_LEFT, Canvas, Parts
from game.engine.render.dirty_rects import Cover
from game.engine.render.images import as_cover, hollowed, pixels
from game.engine.render.viewport import STAGE, Size
from game.games.night.view.art.drawings import ART, drawing
from game.theme.drawings import group

# In the units of the doors' drawings.
DOOR = Rect(0, 0, 300, 400)
LEAVES = {"left": Rect(22, 40, 128, 346), "right": Rect(150, 40, 128, 346)}
INSIDE, DOORWAY = Rect(19, 35, 262, 354), Rect(28, 116, 244, 262)  # a lit wall; where no frame is
WIDEST_OPENING = 0.86  # of a leaf's width


def item(scale: float, name: str, side: int) -> Surface:
    """An item that has no drawing of its own is shown still wrapped."""
    found = (ART / "items" / f"{name}.svg").exists()
    return drawing(f"items/{name}" if found else "props/parcel", pixels(scale, side, side))


def kit(scale: float, name: str, side: int) -> Surface:
    return item(scale, name, side)


def emblem(scale: float, side: int) -> Surface:
    return drawing("emblem", pixels(scale, side, side))


def draw_door(
    canvas: Canvas,
    room: RoomName,
    place: Rect,
    opened: float,
    inside: Callable[[], None] | None = None,
) -> None:
    """`inside` draws whoever waits behind it. The door is as tall as `place`, and centred in it."""
    unit = place.height / DOOR.height
    left, top = place.centerx - DOOR.centerx * unit, place.top
    wall_at = left + INSIDE.left * unit, top + INSIDE.top * unit
    canvas.put(canvas.sprite(_inside, room, place.height), wall_at, TOP_LEFT)
    if inside:
        inside()
    for side in LEAVES:
        leaf = _opened(canvas.sprite(_door_part, room, side, place.height), room, side, opened)
        (x, y), anchor = _hinge(side)
        canvas.put(leaf, (left + x * unit, top + y * unit), anchor)
    frame = canvas.sprite(_door_part, room, "frame", place.height)
    if canvas.sharp:
        canvas.put_parts(_without_doorway(frame), (left, top))


def _hinge(side: str) -> tuple[tuple[int, int], tuple[int, int]]:
    """The top corner of a leaf that stays at its post, and that corner as an anchor."""
    return (LEAVES[side].topleft, (0, 0)) if side == "left" else (LEAVES[side].topright, (1, 0))


def _door_part(scale: float, room: RoomName, name: str, height: int) -> Surface:
    frame = INSIDE if name == "inside" else LEAVES.get(name, DOOR)
    size = pixels(scale * height / DOOR.height, *frame.size)
    return group(ART / f"door-{room}.svg", name, frame, size)


def _inside(scale: float, room: RoomName, height: int) -> Cover:
    return as_cover(_door_part(scale, room, "inside", height))


@lru_cache(maxsize=2)
def _without_doorway(frame: Surface) -> Parts:
    return hollowed(frame, Rect([side * frame.height / DOOR.height for side in DOORWAY]))


def _opened(leaf: Surface, room: RoomName, side: str, opened: float) -> Surface:
    share = 1 - WIDEST_OPENING * pygame.math.clamp(opened, 0, 1)
    return _narrowed(leaf, room, side, max(1, round(leaf.width * share)))


@lru_cache(maxsize=8)
def _narrowed(leaf: Surface, room: RoomName, side: str, width: int) -> Surface:
    """The hall's doors swing, and the den's slide behind their posts."""
    if room == "hall":
        return pygame.transform.smoothscale(leaf, (width, leaf.height))
    return leaf.subsurface(leaf.width - width if side == "left" else 0, 0, width, leaf.height)


@lru_cache(maxsize=1)
def dawn(scale: float) -> Surface:
    size = pixels(scale, *STAGE.size)
    return group(ART / "dawn.svg", "dawn", STAGE, size).convert(Surface((1, 1)))


def veranda(scale: float, part: str, place: Rect) -> Surface:
    """Where the hosts sit to watch the dawn. It is drawn in stage units."""
    return group(ART / "veranda.svg", part, place, pixels(scale, *place.size))


def draw_dawn(canvas: Canvas) -> None:
    """Fill the window, whatever its shape."""
    canvas.put(_covering(canvas.sprite(dawn), canvas.view.size), STAGE.center)


@lru_cache(maxsize=1)
def _covering(picture: Surface, size: Size) -> Surface:
    factor = max(size[0] / picture.width, size[1] / picture.height)
    if factor <= 1:
        return picture
    return pygame.transform.smoothscale(picture, pixels(factor, *picture.size))
