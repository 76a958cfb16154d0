"""A room's picture at the window's size, under a lamp that sways."""

import math
from concurrent.futures import Future
from dataclasses import dataclass
from functools import lru_cache

import numpy as np
import pygame
from pygame import Rect, Surface
from pygame.surfarray import make_surface

from game.engine.jobs import Jobs
from game.engine.render.canvas import NIGHT, TOP_LEFT, Canvas
from game.engine.render.dirty_rects import Item, Tint, opaque_picture
from game.engine.render.images import PICTURES, density, load, pixels
from game.engine.render.listing import DrawCache
from game.engine.render.viewport import STAGE, Viewport
from game.engine.scene import USUAL_LIGHTING, Lighting
from game.physics.vessels.bowl import Bowl
from game.theme.camera import DEN_CAMERA
from game.theme.rooms import Room
from game.theme.scenery.lit_bands import LitBands

PAINTED = STAGE.inflate(640, 360)  # what the baked pictures cover
BOWL_FRAME = Rect(560, 160, 800, 740)
TRAY_FRAME = Rect(-560, -420, 1120, 690)  # from the camera's origin, with the rail behind it
BANDS = 12  # one is lit afresh each frame; the lamp is too slow for the seams to show
SWAY, SWAY_PERIOD = 110, 7.0  # stage units, seconds
LONGEST_SWAY = 1 / 60  # in one frame
LOW_LIGHT = 130  # of 255: for high contrast the room steps back from the dice and the words
EDGE_DIMMING = (0.2, 0.24, 0.28)


def bowl_place(bowl: Bowl, room: Room) -> Rect:
    """A level, or a nearer camera, may have made the bowl another size than it was painted."""
    by, (x, y) = bowl.scale * room.camera.scale / DEN_CAMERA.scale, room.camera.origin
    left, top, width, height = BOWL_FRAME.move(-DEN_CAMERA.origin[0], -DEN_CAMERA.origin[1])
    return Rect(x + left * by, y + top * by, width * by, height * by)


def _paint(room: Room, bowl: Bowl | None, view: Viewport) -> Surface:
    fine = density(view.scale)
    name = f"{room.picture}@2x" if fine > 1 else room.picture
    ground = pygame.image.load(PICTURES / f"{name}.jpg")
    # Only what the window shows is scaled.
    left, top = view.to_stage((0, 0))
    seen = STAGE.inflate(2 * math.ceil(-left), 2 * math.ceil(-top)).clip(PAINTED)
    crop = Rect([side * fine for side in seen.move(-PAINTED.left, -PAINTED.top)])
    layers = [(ground.subsurface(crop), seen)]
    if bowl:
        layers.append((load(f"bowl-{bowl.name}", fine), bowl_place(bowl, room)))
    picture = opaque_picture(view.size)
    picture.fill(NIGHT)
    for layer, place in layers:
        size = pixels(view.scale, *place.size)
        scaled = layer if layer.size == size else pygame.transform.smoothscale(layer, size)
        picture.blit(scaled, [round(side) for side in view.to_pixels(place.topleft)])
    if room.light:
        room.light(picture)
    return picture


def _paint_with_bands(room: Room, bowl: Bowl | None, view: Viewport) -> LitBands:
    return LitBands(_paint(room, bowl, view))


@lru_cache(maxsize=4)
def lamplight(scale: float, width: int, height: int, low: bool, lighting: Lighting) -> Tint:
    """A strip to multiply a picture by. It is wider than the picture, so that it can sway."""
    wide = width + 2 * math.ceil(SWAY * scale)
    off_centre = np.linspace(-wide / 2, wide / 2, wide) / scale / STAGE.centerx
    dimming = 1 - np.exp(-2.2 * off_centre[:, None, None] ** 2)
    colour = (1 - dimming) * lighting.middle + dimming * lighting.sides
    light = colour * (LOW_LIGHT / 255 if low else 1) * (1 - dimming * EDGE_DIMMING)
    row, strip = make_surface(light.astype(np.uint8)), Tint((wide, height))
    pygame.transform.scale(row.convert(strip), strip.size, strip)
    return strip


class RoomBackdrop:
    """Pictures are scaled on another thread. Until one is ready, the last is shown stretched."""

    def __init__(self, room: Room, bowl: Bowl | None, jobs: Jobs) -> None:
        self._room, self._bowl, self._jobs = room, bowl, jobs
        self._painted: tuple[Viewport, LitBands] | None = None
        self._painting: tuple[Viewport, Future[LitBands]] | None = None
        self._swings = [0.0] * BANDS  # where the lamp hangs for each band, in stage units
        self._next_band, self._swayed = 0, 0.0
        self._drawn = DrawCache()

    def prepare(self, view: Viewport) -> bool:
        """Work toward a picture for this view, and say whether there is one to show yet."""
        if self._painting and self._painting[1].done():
            self._painted, self._painting = (self._painting[0], self._painting[1].result()), None
        if not self._painting and not self.sharp(view):
            self._painting = (
                view,
                self._jobs.submit(_paint_with_bands, self._room, self._bowl, view),
            )
        return self._painted is not None

    def sharp(self, view: Viewport) -> bool:
        return self._painted is not None and self._painted[0] == view

    def draw(self, canvas: Canvas, seconds: float, lighting: Lighting = USUAL_LIGHTING) -> None:
        view = canvas.view
        self.prepare(view)
        if self._painted is None:
            canvas.dim(1)
            return
        painted_for, bands = self._painted
        if painted_for != view:
            stand_in = _stretched(painted_for, bands.picture, view)
            canvas.put(stand_in, view.to_stage((0, 0)), TOP_LEFT)
            return
        picture, lighting = lighting.picture, lighting._replace(picture=None)
        if picture and picture.size == view.size:
            canvas.cover(picture)
            if lighting != USUAL_LIGHTING or canvas.accessibility.high_contrast:
                canvas.items += self._light(canvas, lighting)
            return
        if canvas.calm:  # nobody sees the lamp hang still while dice fly
            self._sway(seconds)

        def draw() -> None:
            canvas.items += map(bands.band, self._light(canvas, lighting))

        canvas.repeat(self._drawn, (bands, lighting, *self._swings), draw)

    def _light(self, canvas: Canvas, lighting: Lighting) -> list[Item]:
        """A strip for each band."""
        view, low = canvas.view, canvas.accessibility.high_contrast
        width, height = view.size[0], view.size[1] // BANDS + 1
        light = lamplight(view.scale, width, height, low, lighting)
        margin = (light.width - width) // 2
        return [
            (light, (round(swing * view.scale) - margin, band * height, *light.size), 255)
            for band, swing in enumerate(self._swings)
        ]

    def _sway(self, seconds: float) -> None:
        self._swayed += min(seconds, LONGEST_SWAY)
        self._next_band = (self._next_band + 1) % BANDS
        self._swings[self._next_band] = -SWAY * math.sin(self._swayed * math.tau / SWAY_PERIOD)


@dataclass(frozen=True)
class RoomKey:
    """Names the backdrop of a room, with the bowl that stands in it."""

    room: Room
    bowl: Bowl | None

    @property
    def ambience(self) -> str:
        return self.room.name

    def create(self, jobs: Jobs) -> RoomBackdrop:
        return RoomBackdrop(self.room, self.bowl, jobs)


def _stretched(old: Viewport, picture: Surface, new: Viewport) -> Surface:
    stand_in = Surface(new.size)
    stand_in.fill(NIGHT)
    scaled = pygame.transform.scale_by(picture, new.scale / old.scale)
    stand_in.blit(scaled, scaled.get_rect(center=stand_in.get_rect().center))
    return stand_in
