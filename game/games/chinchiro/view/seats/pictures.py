"""The furniture of a seat: an armrest, tags, and heaps of coins."""

from functools import lru_cache

import pygame
from pygame import Color, Surface

from game.engine.render.canvas import NIGHT
from game.engine.render.images import hexed, pixels, scaled_image, svg_bar, svg_shapes
from game.engine.render.viewport import Colour
from game.theme.palette import INK
from game.theme.shapes import soft_rect

GILT, SHADOW_DROP = "#e2bc6c", 6
DYE = "#24120c"  # mixed into a seat's colour, so that it looks like cloth by lamplight

HEAP, COIN, THICKNESS = (132, 132), (40, 22), 5.0
# Each stack's middle and foot, from the back, and the coins in the heap before it is begun.
STACKS = (
    (47, 100, 18),
    (85, 100, 28),
    (28, 113, 38),
    (66, 113, 0),
    (104, 113, 48),
    (47, 126, 4),
    (85, 126, 10),
)
TALLEST = (15, 16, 9, 12, 10, 5, 6)
MOST_COINS = sum(TALLEST)
DISH = (80, 90)
SHORT_TAG = 24  # its two ends alone


def _mixed(colour: Colour, other: str, amount: float) -> str:
    mix = Color(colour).lerp(other, amount)
    return hexed((mix.r, mix.g, mix.b))


def armrest(scale: float, colour: Colour, width: int, height: int) -> Surface:
    """A bolster of brocade, with a gilt band at each end."""
    shades = ((0, DYE, 0.4), (0.2, DYE, 0.2), (0.6, DYE, 0.5), (1, DYE, 0.85))
    stops = "".join(
        f'<stop offset="{at}" stop-color="{_mixed(colour, other, by)}"/>'
        for at, other, by in shades
    )
    middle, radius = height / 2, height * 0.42
    diamonds = "".join(
        f"M{x} {middle - 12}l9 12-9 12-9-12Z" for x in range(width // 2 % 24 + 48, width - 44, 24)
    )
    bands = "".join(
        f"M{x} 3q{bow} {middle - 3} 0 {height - 6}"
        for x, bow in ((22, -9), (30, -9), (width - 22, 9), (width - 30, 9))
    )
    shape = f'width="{width - 3}" height="{height - 3}" rx="{radius}"'
    return svg_shapes(
        scale,
        width,
        height + 2 * SHADOW_DROP,
        f'<linearGradient id="silk" x1="0" y1="0" x2="0" y2="100%">{stops}</linearGradient>'
        f'<rect x="2" y="{2 * SHADOW_DROP}" {shape} fill="{hexed(NIGHT)}" opacity="0.45"/>'
        f'<g transform="translate(0 {SHADOW_DROP})">'
        f'<rect x="1.5" y="1.5" {shape} fill="url(#silk)" stroke="{hexed(INK)}" stroke-width="3"/>'
        f'<path d="{diamonds}" fill="none" stroke="#fbe6b0" stroke-opacity="0.6" stroke-width="2"/>'
        f'<path d="{bands}" fill="none" stroke="{GILT}" stroke-width="3.5"/></g>',
    )


def tag(scale: float, colour: Colour, width: int, height: int) -> Surface:
    """A wooden label with cut corners."""

    def shape(inset: float, drop: float = 0) -> str:
        left, right, cut = inset, SHORT_TAG - inset, 9 - inset / 2
        top, foot = inset + drop + 3, height - inset + drop + 3
        return (
            f'<path d="M{left + cut} {top}H{right - cut}l{cut} {cut}V{foot - cut}l{-cut} {cut}'
            f'H{left + cut}l{-cut} {-cut}V{top + cut}Z"'
        )

    return svg_bar(
        scale,
        width,
        height + 6,
        SHORT_TAG,
        f'<linearGradient id="wood" x1="0" y1="0" x2="0" y2="100%">'
        f'<stop offset="0" stop-color="{_mixed(colour, "white", 0.08)}"/>'
        f'<stop offset="1" stop-color="{_mixed(colour, "black", 0.14)}"/></linearGradient>'
        f'{shape(1, 4)} fill="{hexed(NIGHT)}" opacity="0.45"/>'
        f'{shape(1)} fill="url(#wood)" stroke="{hexed(INK)}" stroke-width="2"/>'
        f'{shape(4)} fill="none" stroke="#b8914a" stroke-opacity="0.8" stroke-width="1.2"/>',
    )


def heap(scale: float, coins: int) -> Surface:
    """Stacks that rise and spread as there are more coins, up to MOST_COINS."""
    picture = Surface(pixels(scale, *HEAP), pygame.SRCALPHA)
    stacks = [(*spot[:2], tall) for spot, tall in zip(STACKS, _heights(coins), strict=True) if tall]
    shadow = _coin(scale)[2]
    for x, foot, _ in stacks:
        picture.blit(shadow, shadow.get_rect(center=((x + 2) * scale, (foot - 9) * scale)))
    for stack in stacks:
        _stack(picture, scale, *stack)
    return picture


def bet_dish(scale: float, coins: int) -> Surface:
    """A stack of coins on a lacquer saucer, which sets a bet apart from the purse beside it."""
    (width, height), y = DISH, DISH[1] - 28
    picture = svg_shapes(
        scale,
        width,
        height,
        f'<g transform="translate({width / 2} {y})">'
        f'<ellipse cx="1" cy="6" rx="37" ry="21" fill="{hexed(NIGHT)}" opacity="0.5"/>'
        f'<ellipse cy="2" rx="37" ry="22" fill="{hexed(INK)}"/>'
        f'<ellipse rx="35" ry="20" fill="#a82618" stroke="{GILT}" stroke-width="1.5"/>'
        '<ellipse cy="1" rx="27" ry="15" fill="#6e160e"/></g>',
    )
    _stack(picture, scale, width // 2, y + 12, coins)
    return picture


def _stack(picture: Surface, scale: float, x: int, foot: int, coins: int) -> None:
    face, edge, _ = _coin(scale)
    for level in range(coins):
        wobble = (level * 2 + x) % 3 - 1
        left = (x + wobble - COIN[0] / 2) * scale
        top = (foot - THICKNESS * level - COIN[1]) * scale
        picture.fblits([(edge, (left, top + 2.2 * scale)), (face, (left, top))])


def _heights(coins: int) -> list[int]:
    """Each coin goes on the emptiest of the stacks that have been begun."""
    heights = [0] * len(STACKS)
    for laid in range(min(coins, MOST_COINS)):
        begun = (index for index, stack in enumerate(STACKS) if stack[2] <= laid)
        heights[min(begun, key=lambda index: heights[index] / TALLEST[index])] += 1
    return heights


@lru_cache(maxsize=2)
def _coin(scale: float) -> tuple[Surface, Surface, Surface]:
    """Its face, brightened to stand out from the straw, its edge, and its shadow."""
    face = scaled_image(scale, "coin-flat", *COIN)
    edge = face.copy()
    edge.fill((84, 70, 60), special_flags=pygame.BLEND_RGB_MULT)
    face.fill((46, 40, 4), special_flags=pygame.BLEND_RGB_ADD)
    shadow = pygame.transform.smoothscale(soft_rect(1, NIGHT, 60, 60, 40), pixels(scale, 70, 40))
    return face, edge, shadow
