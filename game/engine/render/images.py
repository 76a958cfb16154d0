"""Pictures that come from files: baked sprites and SVG drawings."""

from collections.abc import Iterable
from functools import lru_cache
from io import BytesIO

import pygame
from pygame import Rect, Surface, Vector2
from pygame.typing import ColorLike

from game.engine.render.canvas import Parts
from game.engine.render.dirty_rects import Cover, around
from game.engine.render.viewport import Colour, Point, Size
from game.paths import ASSETS

PICTURES = ASSETS / "pictures"
DENSITY = 2  # pixels to a stage unit in the baked pictures
HALVED_FOLDER = PICTURES / "halved"
# The title waits for these, and a copy at half the size is several times quicker to read.
SHIPPED_HALVED = ("brush", "bowl-porcelain")
CORNER = 28  # stage units of a panel's edge that are never stretched


def pixels(scale: float, width: float, height: float) -> Size:
    return max(1, round(width * scale)), max(1, round(height * scale))


def density(scale: float) -> int:
    """Pixels to a stage unit that are worth keeping in memory."""
    return 1 if scale <= 1 else DENSITY


def load(name: str, density: int) -> Surface:
    if density < DENSITY and name in SHIPPED_HALVED:
        return _for_blitting(pygame.image.load(HALVED_FOLDER / f"{name}.webp"))
    return scaled_original(name, density)


def scaled_original(name: str, density: int) -> Surface:
    picture = pygame.image.load(PICTURES / f"{name}.webp")
    return _for_blitting(pygame.transform.smoothscale_by(picture, density / DENSITY))


source = lru_cache(maxsize=12)(load)


def preload(scale: float, *names: str) -> None:
    for name in names:
        source(name, density(scale))


def scaled_image(scale: float, name: str, width: int, height: int | None = None) -> Surface:
    return _sized(source(name, density(scale)), scale, width, height)


def scaled_image_uncached(scale: float, name: str, width: int) -> Surface:
    """A large baked picture that few screens show, so its source is not kept."""
    return _sized(load(name, density(scale)), scale, width)


def _sized(original: Surface, scale: float, width: int, height: int | None = None) -> Surface:
    tall = height or width * original.height / original.width
    return pygame.transform.smoothscale(original, pixels(scale, width, tall))


def brush_stroke(scale: float, colour: Colour, width: int, height: int) -> Surface:
    stroke = scaled_image(scale, "brush", width, height)
    stroke.fill(colour, special_flags=pygame.BLEND_RGB_MULT)
    return stroke


def splash(scale: float, colour: Colour, width: int, height: int) -> Surface:
    """A stroke of colour, dashed over one of ink that runs the other way."""
    under = pygame.transform.flip(brush_stroke(scale, (24, 16, 16), width, height), True, True)
    over = brush_stroke(scale, colour, int(width * 0.97), int(height * 0.93))
    under.blit(over, (width * 0.03 * scale, 0))
    return under


def nine_slice(scale: float, name: str, width: int, height: int) -> Surface:
    """A baked picture stretched to any size, with its corners left as they are."""
    original = source(name, density(scale))
    picture = Surface(pixels(scale, width, height), pygame.SRCALPHA)
    corner = round(min(CORNER, height / 3) * scale)
    for part, place in zip(
        _nine(original, CORNER * density(scale)), _nine(picture, corner), strict=True
    ):
        pygame.transform.smoothscale(
            original.subsurface(part), place.size, picture.subsurface(place)
        )
    return picture


def _nine(picture: Surface, corner: int) -> list[Rect]:
    def spans(length: int) -> list[tuple[int, int]]:
        return [(0, corner), (corner, length - 2 * corner), (length - corner, corner)]

    return [Rect(x, y, w, h) for x, w in spans(picture.width) for y, h in spans(picture.height)]


def rasterise(markup: bytes, size: Size) -> Surface:
    return _for_blitting(pygame.image.load_sized_svg(BytesIO(markup), size))


def _for_blitting(picture: Surface) -> Surface:
    """With its channels in the window's order."""
    return picture.convert(Surface((1, 1), pygame.SRCALPHA))


def svg(scale: float, name: str, side: int, degrees: float = 0) -> Surface:
    """One of the SVG drawings, as large as fits in a square."""
    markup = (ASSETS / "art" / f"{name}.svg").read_bytes()
    picture = rasterise(markup, pixels(scale, side, side))
    return pygame.transform.rotozoom(picture, degrees, 1) if degrees else picture


def particle(scale: float, name: str, side: int, degrees: float) -> Surface:
    """A drawing that flies about in numbers, so that its empty margin would be dear."""
    return trimmed(svg(scale, name, side, degrees))


def trimmed(picture: Surface) -> Surface:
    """With as little empty margin as leaves its middle where it is."""
    whole, inked = picture.get_rect(), picture.get_bounding_rect(min_alpha=4)
    across = min(inked.left, whole.right - inked.right)
    down = min(inked.top, whole.bottom - inked.bottom)
    return picture.subsurface(whole.inflate(-2 * across, -2 * down)).copy()


def hollowed(picture: Surface, hole: Rect) -> Parts:
    """The four parts around a hole that need not be drawn, with offsets from its corner."""
    return [(picture.subsurface(part), part.topleft) for part in around(picture.get_rect(), hole)]


def as_cover(picture: Surface) -> Cover:
    """For one that is opaque all over."""
    cover = Cover(picture.size)
    cover.blit(picture)
    return cover


def svg_shapes(scale: float, width: float, height: float, markup: str) -> Surface:
    """SVG elements in stage units: the way to get smooth curves and gradients at any size."""
    wide, tall = pixels(scale, width, height)
    frame = f'<svg width="{wide}" height="{tall}" viewBox="0 0 {width} {height}"'
    return rasterise(f'{frame} preserveAspectRatio="none">{markup}</svg>'.encode(), (wide, tall))


_kept_shapes = lru_cache(maxsize=32)(svg_shapes)


def svg_bar(scale: float, width: int, height: int, short: int, markup: str) -> Surface:
    """A shape that is the same all along its middle, so it is quicker to stretch than to paint.

    `markup` draws it only `short` wide, which must be no more than `width`.
    """
    picture = _kept_shapes(scale, short, height, markup)
    half, (wide, tall) = picture.width // 2, pixels(scale, width, height)
    bar = pygame.transform.scale(picture.subsurface(half, 0, 1, tall), (wide, tall))
    for source, left in ((0, 0), (picture.width - half, wide - half)):
        end = bar.subsurface(left, 0, half, tall)
        pygame.transform.scale(picture.subsurface(source, 0, half, tall), end.size, end)  # a copy
    return bar


def polygons(colour: ColorLike, outlines: Iterable[Iterable[Point | Vector2]]) -> str:
    """Markup that fills them all as one shape, with smooth edges."""
    red, green, blue, alpha = pygame.Color(colour)
    path = "".join(f"M{' '.join(f'{x:.2f},{y:.2f}' for x, y in one)}Z" for one in outlines)
    return f'<path d="{path}" fill="{hexed((red, green, blue))}" opacity="{alpha / 255:.2f}"/>'


def hexed(colour: Colour) -> str:
    return "#{:02x}{:02x}{:02x}".format(*colour)
