"""A room's picture with the lamp's light already on it."""

from pygame import BLEND_RGB_MULT, Rect, Surface

from game.engine.render.dirty_rects import Item, opaque_picture


class LitBands:
    """Saves multiplying by the light wherever a frame is redrawn, and costs a second picture."""

    def __init__(self, picture: Surface) -> None:
        self.picture, self._pixels = picture, opaque_picture(picture.size)
        self._lit: dict[int, tuple[Item, Item]] = {}  # by its top: a light, and the band under it

    def band(self, light: Item) -> Item:
        """The band that this strip of light lies on. It costs nothing until the light changes."""
        strip, (left, top, _width, height), _alpha = light
        if top not in self._lit or self._lit[top][0] != light:
            place = Rect(0, top, self.picture.width, height).clip(self.picture.get_rect())
            lit = self._pixels.subsurface(place)  # a new sprite, so that it is drawn again
            lit.blit(self.picture, (0, 0), place)
            lit.blit(strip, (left, 0), None, BLEND_RGB_MULT)
            self._lit[top] = light, (lit, (*place.topleft, *place.size), 255)
        return self._lit[top][1]
