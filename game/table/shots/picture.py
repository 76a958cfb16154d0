"""The close shot's camera, and the room as that sees it."""

import math
from collections.abc import Sequence
from random import Random

import numpy as np
import pygame
from pygame import Rect, Surface, Vector2
from pygame.surfarray import make_surface

from game.engine.render.canvas import NIGHT
from game.engine.render.dirty_rects import opaque_picture
from game.engine.render.images import DENSITY, PICTURES, density
from game.engine.render.viewport import Viewport
from game.physics.vector import Vector
from game.physics.vessels.base import Vessel
from game.physics.vessels.bowl import Bowl
from game.theme.camera import COS, SIN, Camera
from game.theme.rooms import Room
from game.theme.scenery.backdrop import PAINTED, TRAY_FRAME, bowl_place

BOWL_MIDDLE, BOWL_RADIUS = (1250, 530), 600  # of its rim
LARGEST_DIE = 150  # for a small bowl, whose picture is no finer than a large one's
TRAY_CAMERA = Camera(origin=(1256, 680), scale=110)
BESIDE_THE_PANEL = Rect(680, 20, 1220, 1040)
FOCUS_LINES, LINES_BEGIN, LINES_END = 110, (640, 900), 1700  # stage units from the vessel
SHADE_GRID, SHADE_REACH, DARKEST = (64, 36), 980, 0.3


def close_camera(vessel: Vessel) -> Camera:
    if not isinstance(vessel, Bowl):
        return TRAY_CAMERA
    scale = min(LARGEST_DIE, round(BOWL_RADIUS / (vessel.rim + vessel.lip)))
    return Camera((BOWL_MIDDLE[0], BOWL_MIDDLE[1] + vessel.depth * SIN * scale), scale)


def camera_on_all(vessel: Vessel, rest: Sequence[Vector]) -> Camera:
    """As close as shows dice that came to lie outside. Only a throw that is over may use it."""
    camera = close_camera(vessel)
    strays = [camera.project(*one) for one in rest if vessel.is_beyond_inner_rim(one)]
    if not strays:
        return camera
    whole = Rect(BOWL_MIDDLE, (0, 0)).inflate(2 * BOWL_RADIUS, 2 * BOWL_RADIUS * COS)
    whole.unionall_ip([Rect(at, (0, 0)).inflate([3 * camera.scale] * 2) for at in strays])
    fitted = whole.fit(BESIDE_THE_PANEL)
    by = fitted.width / whole.width
    x, y = (Vector2(camera.origin) - whole.topleft) * by + fitted.topleft
    return Camera((x, y), round(camera.scale * by))


def close_picture(room: Room, vessel: Vessel, camera: Camera, view: Viewport) -> Surface:
    """Too slow for a frame. The vessel is sharp, and the room about it a little out of focus."""
    zoom, window = camera.scale / room.camera.scale, Rect((0, 0), view.size)

    def layer(file: str, place: Rect) -> tuple[Surface, Rect]:
        corner = (Vector2(place.topleft) - room.camera.origin) * zoom + camera.origin
        size = Vector2(place.size) * zoom * view.scale
        return _enlarged(file, Rect(view.to_pixels((*corner,)), size), window)

    # Scaling takes the most memory, so it is done before there is a picture to hold as well.
    if isinstance(vessel, Bowl):
        vessel_layer = layer(f"bowl-{vessel.name}.webp", bowl_place(vessel, room))
    else:
        vessel_layer = layer("tray.webp", TRAY_FRAME.move(room.camera.origin))
    ground = f"{room.picture}{'@2x' if density(view.scale) == DENSITY else ''}.jpg"
    picture = _filling(window, *layer(ground, PAINTED))
    middle = Vector2(view.to_pixels(camera.project(0, 0, vessel.rim_height)))
    _shade(picture, middle, view.scale)
    _rule_focus_lines(picture, middle, view.scale)
    picture.blit(*vessel_layer)
    return picture


def _enlarged(file: str, place: Rect, window: Rect) -> tuple[Surface, Rect]:
    """The part of a baked picture that falls in the window, and where it falls."""
    layer, seen = pygame.image.load(PICTURES / file), place.clip(window)
    by = layer.width / place.width
    part = Rect([side * by for side in seen.move(-place.left, -place.top)]).clip(layer.get_rect())
    layer = layer.subsurface(part).copy()  # which lets go of the rest
    return pygame.transform.smoothscale(layer, seen.size), seen


def _filling(window: Rect, ground: Surface, place: Rect) -> Surface:
    picture = opaque_picture(window.size)
    picture.fill(NIGHT)
    picture.blit(ground, place)
    return picture


def _shade(picture: Surface, middle: Vector2, scale: float) -> None:
    across, down = (
        (np.linspace(0, picture.size[axis], SHADE_GRID[axis]) - middle[axis]) / scale
        for axis in (0, 1)
    )
    light = np.exp(-((np.hypot(across[:, None], down[None, :]) / SHADE_REACH) ** 4))
    grey = (255 * (DARKEST + (1 - DARKEST) * light)).astype(np.uint8)
    small = make_surface(np.dstack([grey] * 3)).convert(picture)
    shade = pygame.transform.smoothscale(small, picture.size)
    picture.blit(shade, special_flags=pygame.BLEND_RGB_MULT)


def _rule_focus_lines(picture: Surface, middle: Vector2, scale: float) -> None:
    """Ink rushing in on the vessel, as a comic would draw it."""
    rng = Random(0)
    for line in range(FOCUS_LINES):
        way = Vector2(scale, 0).rotate_rad((line + rng.random()) * math.tau / FOCUS_LINES)
        across, end = way.rotate(90) * rng.uniform(3, 17), middle + way * LINES_END
        wedge = [middle + way * rng.uniform(*LINES_BEGIN), end + across, end - across]
        pygame.draw.polygon(picture, NIGHT, wedge)
        pygame.draw.aalines(picture, NIGHT, True, wedge)
