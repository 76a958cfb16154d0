"""The rooms, vessels and panels, ray-marched under the game's own cameras and lamp."""

from collections.abc import Callable, Iterable
from functools import partial

import pygame
from PIL import Image, ImageFilter, ImageOps

from game.engine.render.images import DENSITY, HALVED_FOLDER, SHIPPED_HALVED, scaled_original
from game.paths import ASSETS
from game.physics.bowl_catalogue import BOWLS
from game.physics.vessels import Bowl
from game.theme.camera import HALL_CAMERA
from game.theme.scenery.backdrop import PAINTED, TRAY_FRAME
from tools.bake.pictures import bowls, tour_map
from tools.bake.pictures.props import coins, cup, papers, plaques
from tools.bake.pictures.props.brush import brush_stroke
from tools.bake.pictures.renderer.raster import backdrop, halved, render
from tools.bake.pictures.rooms.bench import bench
from tools.bake.pictures.rooms.den import den
from tools.bake.pictures.rooms.hall import hall


def _vessel(bowl: Bowl) -> Image.Image:
    return render(bowls.on_the_mat(bowl), bowls.FRAME)


def _tray() -> Image.Image:
    """Cut from the hall's own picture, for close shots, with an edge that melts into the room."""
    place = TRAY_FRAME.move(HALL_CAMERA.origin).move(-PAINTED.left, -PAINTED.top)
    box = (*place.topleft, *place.bottomright)
    left, top, right, bottom = (side * DENSITY for side in box)
    tray = Image.open(PICTURES / "hall@2x.jpg").crop((left, top, right, bottom))
    mask = ImageOps.crop(Image.new("L", tray.size, 255), TRAY_EDGE)
    tray.putalpha(ImageOps.expand(mask, TRAY_EDGE).filter(ImageFilter.BoxBlur(TRAY_EDGE)))
    return tray


TRAY_EDGE = 16  # pixels
PICTURES = ASSETS / "pictures"
ROOMS = {"den": den, "hall": hall, "bench": bench}
SPRITES: dict[str, Callable[[], Image.Image]] = {
    **{f"bowl-{name}": partial(_vessel, bowl) for name, bowl in BOWLS.items()},
    "cup": lambda: render(cup.cup_scene().shader, cup.FRAME),
    "coin": lambda: render(coins.coin_face_scene().shader, coins.FACE_FRAME),
    "coin-flat": lambda: render(coins.coin_flat_scene().shader, coins.FLAT_FRAME),
    "paper": lambda: render(papers.scorecard, papers.CARD_FRAME),
    "sheet-den": lambda: render(papers.washi, papers.WASHI_FRAME),
    "plaque-den": lambda: render(plaques.lacquered_plaque, plaques.FRAME),
    "plaque-hall": lambda: render(plaques.enamel_plaque, plaques.FRAME),
    "map": lambda: render(tour_map.tour_map, tour_map.FRAME),
    "tray": _tray,
    "brush": brush_stroke,
}
QUALITY = 95
FAINT_QUALITY = 70  # the paper shows through thin washes, and hides what they lose


def bake() -> None:
    bake_only([*ROOMS, *SPRITES])


def bake_only(names: Iterable[str]) -> None:
    PICTURES.mkdir(exist_ok=True)
    for name in names:
        if name in SPRITES:
            _save_sprite(name)
        else:
            _save_room(name)


def _save_sprite(name: str) -> None:
    quality = FAINT_QUALITY if name == "map" else QUALITY
    SPRITES[name]().save(PICTURES / f"{name}.webp", quality=quality, method=4)
    if name in SHIPPED_HALVED:
        _save_halved(name)


def _save_halved(name: str) -> None:
    """Exactly what the game would make of the original."""
    HALVED_FOLDER.mkdir(exist_ok=True)
    half = scaled_original(name, 1)
    picture = Image.frombytes("RGBA", half.size, pygame.image.tobytes(half, "RGBA"))
    picture.save(HALVED_FOLDER / f"{name}.webp", lossless=True, exact=True)


def _save_room(name: str) -> None:
    room = backdrop(ROOMS[name]())
    room.save(PICTURES / f"{name}@2x.jpg", quality=88, subsampling=0, optimize=True)
    halved(room).save(PICTURES / f"{name}.jpg", quality=90, subsampling=0, optimize=True)
