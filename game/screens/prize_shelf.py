"""The tour's prizes in a row, along a track that fills with stars."""

import pygame
from pygame import Rect, Surface

from game.content.prizes import PRIZES, TourPrize
from game.engine.render.canvas import Canvas
from game.engine.render.images import svg
from game.engine.render.viewport import Colour
from game.screens.pictures import prize_picture
from game.theme.palette import FADED_INK, GOLD
from game.theme.shapes import rounded_rect
from game.theme.text_styles import INK_SMALL

PRICE_HEIGHT, PRICE_WIDTH, STAR, TRACK = 36, 44, 30, 8


def draw_prize_shelf(canvas: Canvas, stars: int, place: Rect, ink: Colour) -> None:
    """Under each is the number of stars that wins it. One that is not yet won is locked."""
    step, side = place.width / len(PRIZES), place.height - PRICE_HEIGHT - 8
    middle = place.top + side / 2
    for index, prize in enumerate(PRIZES):
        x, won = place.left + step * (index + 0.5), prize.stars <= stars
        if index:
            link = canvas.sprite(
                rounded_rect, GOLD if won else FADED_INK, round(step) - side - 12, TRACK, TRACK // 2
            )
            canvas.put(link, (x - step / 2, middle), alpha=1 if won else 0.5)
        canvas.put(canvas.sprite(prize_picture if won else _faded, prize, side), (x, middle))
        if not won:
            canvas.put(canvas.sprite(svg, "lock", STAR), (x + side / 3, middle + side / 3))
        price = Rect(x, place.bottom - PRICE_HEIGHT, PRICE_WIDTH, PRICE_HEIGHT)
        canvas.put(
            canvas.sprite(svg, "star" if won else "star-empty", STAR), price.midleft, (1, 0.5)
        )
        canvas.text(str(prize.stars), INK_SMALL.tinted(ink), price.move(2, 0), "left")


def _faded(scale: float, prize: TourPrize, side: int) -> Surface:
    picture = prize_picture(scale, prize, side)
    picture.fill((255, 255, 255, 130), special_flags=pygame.BLEND_RGBA_MULT)
    return picture
