"""A rival's sleeve and hand, pointing from their seat toward the dice."""

from functools import lru_cache

import pygame
from pygame import Surface, Vector2

from game.ui.art.pictures import pixels
from game.ui.art.portrait import cut_out
from game.ui.stage import Point

SIZE = (250, 750)
HAND = Vector2(0, -240)  # from the middle of the drawing
DROP = (14, 22)  # of its shadow


@lru_cache(maxsize=12)
def arm(scale: float, character: str, closed: bool, degrees: int) -> tuple[Surface, Point]:
    """The picture, turned counter-clockwise from pointing up, and where in it the hand is."""
    group = "closed" if closed else "open"
    upright = cut_out(f"{character}-hand", (group,), pixels(scale, *SIZE))
    turned = pygame.transform.rotozoom(upright, degrees, 1)
    shadow = pygame.transform.smoothscale_by(turned, 1 / 12)
    shadow.fill((20, 12, 12, 110), special_flags=pygame.BLEND_RGBA_MULT)
    picture = Surface(Vector2(turned.size) + Vector2(DROP) * scale, pygame.SRCALPHA)
    picture.blit(pygame.transform.smoothscale(shadow, turned.size), Vector2(DROP) * scale)
    picture.blit(turned)
    inked = picture.get_bounding_rect(min_alpha=6)
    hand = Vector2(turned.size) / 2 + HAND.rotate(-degrees) * scale - inked.topleft
    return picture.subsurface(inked).copy(), (hand.x / inked.width, hand.y / inked.height)
