"""Small shapes that many screens share: lacquer, glows and rules."""

import pygame
from pygame import Surface

from game.engine.render.images import hexed, pixels, svg_bar, svg_shapes
from game.engine.render.viewport import Colour

HALO = 26  # stage units that a glow or a shadow reaches beyond its shape
BLUR_UNIT = 4  # soft shapes are drawn at a pixel to this many units


def _shaded(colour: Colour, amount: float) -> str:
    shade = pygame.Color(colour).lerp("white" if amount > 0 else "black", abs(amount))
    return hexed((shade.r, shade.g, shade.b))


def button_face(scale: float, colour: Colour, width: int, height: int) -> Surface:
    """A glossy slab with a gilt line."""
    short = min(width, 32)

    def slab(inset: float, paint: str) -> str:
        return (
            f'<rect x="{inset}" y="{inset}" width="{short - 2 * inset}"'
            f' height="{height - 2 * inset}" rx="{max(3, 13 - inset)}" {paint}/>'
        )

    stops = ((0, 0.16), (0.1, 0.02), (0.48, -0.06), (0.52, -0.16), (1, -0.38))
    return svg_bar(
        scale,
        width,
        height,
        short,
        '<linearGradient id="coat" x1="0" y1="0" x2="0" y2="100%">'
        + "".join(f'<stop offset="{at}" stop-color="{_shaded(colour, by)}"/>' for at, by in stops)
        + "</linearGradient>"
        + slab(0, f'fill="{_shaded(colour, -0.72)}"')
        + slab(2, 'fill="url(#coat)"')
        + slab(6.5, 'fill="none" stroke="#e2bc6c" stroke-opacity="0.75" stroke-width="1.5"'),
    )


def soft_rect(
    scale: float, colour: Colour, width: int, height: int, radius: int = 12, opacity: int = 200
) -> Surface:
    """A soft copy of a rounded rectangle: a glow in a light colour, a shadow in a dark one."""
    wide, tall = width + 2 * HALO, height + 2 * HALO
    small = Surface((wide // BLUR_UNIT, tall // BLUR_UNIT), pygame.SRCALPHA)
    small.fill((*colour, 0))
    core = small.get_rect().inflate(-1.6 * HALO / BLUR_UNIT, -1.6 * HALO / BLUR_UNIT)
    pygame.draw.rect(small, (*colour, opacity), core, border_radius=radius // BLUR_UNIT + 1)
    for _ in range(2):
        small = pygame.transform.box_blur(small, 2)
    return pygame.transform.smoothscale(small, pixels(scale, wide, tall))


def outline(scale: float, colour: Colour, width: int, height: int, radius: int = 14) -> Surface:
    short = min(width, 2 * radius + 24)  # its middle pixel must be clear of both sides
    return svg_bar(
        scale,
        width,
        height,
        short,
        f'<rect x="2" y="2" width="{short - 4}" height="{height - 4}" rx="{radius}" fill="none"'
        f' stroke="{hexed(colour)}" stroke-width="3.5"/>',
    )


def rounded_rect(
    scale: float, colour: Colour, width: int, height: int, radius: int = 0, opacity: float = 1
) -> Surface:
    """A plain rounded rectangle. A thin one is a rule, and a square one with a radius a dot."""
    markup = f'<rect width="{width}" height="{height}" rx="{radius}" fill="{hexed(colour)}"'
    return svg_shapes(scale, width, height, f'{markup} opacity="{opacity}"/>')


def ribbon(scale: float, colour: Colour, width: int, height: int) -> Surface:
    """A printed banner with folded swallow tails."""
    drop, tail = height * 0.17, height * 0.62
    low, fold = height - drop, tail + height * 0.26
    edge = f'stroke="{_shaded(colour, -0.75)}" stroke-width="3" stroke-linejoin="round"'
    end = (
        f'<path d="M2 {drop}H{fold}V{height - 2}H2L{tail / 2} {(height + drop) / 2}Z"'
        f' fill="{_shaded(colour, -0.22)}" {edge}/>'
        f'<path d="M{tail} {low}H{fold}V{height - 2}Z" fill="{_shaded(colour, -0.6)}" {edge}/>'
    )
    gilt = f"M{tail} 12H{width - tail}M{tail} {low - 10}H{width - tail}"
    return svg_shapes(
        scale,
        width,
        height,
        f'<linearGradient id="silk"><stop offset="0" stop-color="{_shaded(colour, -0.3)}"/>'
        f'<stop offset="0.4" stop-color="{_shaded(colour, 0.04)}"/>'
        f'<stop offset="1" stop-color="{_shaded(colour, -0.3)}"/></linearGradient>'
        f'{end}<g transform="translate({width} 0) scale(-1 1)">{end}</g>'
        f'<rect x="{tail}" y="2" width="{width - 2 * tail}" height="{low - 2}"'
        f' fill="url(#silk)" {edge}/><path d="{gilt}" stroke="#e2bc6c" stroke-width="3"/>',
    )


def gauge_track(scale: float, width: int, height: int, danger: float | None) -> Surface:
    """The gauge's groove, hatched from where the danger begins."""
    markup = (
        f'<rect x="1" y="1" width="{width - 2}" height="{height - 2}" rx="8" fill="#16100e"'
        ' stroke="#c8a45c" stroke-width="2"/>'
    )
    if danger is not None:
        start = round(6 + (width - 12) * danger)
        hatching = "".join(
            f"M{x} {height - 6}l12 {12 - height}" for x in range(start, width - 16, 14)
        )
        markup += (
            f'<path d="{hatching}" stroke="#c8402a" stroke-width="5"/>'
            f'<path d="M{start} 0V{height}" stroke="#faf0d8" stroke-width="3"/>'
        )
    return svg_shapes(scale, width, height, markup)


def gauge_fill(scale: float, width: int, height: int, danger: float | None) -> Surface:
    stops = [(0.0, "#8fb86a"), (danger or 1.0, "#fad06e")]
    if danger is not None:
        stops += [(danger + 0.005, "#f07a3a"), (1.0, "#e02c1c")]
    return svg_shapes(
        scale,
        width,
        height,
        '<linearGradient id="heat">'
        + "".join(f'<stop offset="{at}" stop-color="{colour}"/>' for at, colour in stops)
        + f'</linearGradient><rect width="{width}" height="{height}" rx="4" fill="url(#heat)"/>',
    )


def bubble(scale: float, width: int, height: int, tail: str) -> Surface:
    """A slip of paper to speak in, with a tail to the "left", to the "right" or "down"."""
    short = min(width, 132)
    point = {
        "left": f"M3 {height / 2 - 10}l-15 10 15 10",
        "right": f"M{short - 3} {height / 2 - 10}l15 10-15 10",
        "down": f"M40 {height - 3}l12 15 10-15",
    }[tail]
    slip = (
        f'<rect x="1" y="1" width="{short - 2}" height="{height - 2}" rx="14"/><path d="{point}"/>'
    )
    return svg_bar(
        scale,
        width + 32,
        height + 32,
        short + 32,
        f'<g transform="translate(16 16)"><g stroke="#1e1614" stroke-width="4"'
        f' stroke-linejoin="round">{slip}</g><g fill="#faf0d8">{slip}</g></g>',
    )
