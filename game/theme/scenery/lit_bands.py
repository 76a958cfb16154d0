"""A room's picture with the lamp's light already on it."""

from pygame import BLEND_RGB_MULT, Rect, Surface

from game.engine.render.dirty_rects import Item, opaque_picture


class LitBands:
    """Saves multiplying by the light wherever a frame is redrawn, and costs a second picture."""

    def __init__(self, picture: Surface) -> None:
        self.picture, self._pixels = picture, opaque_picture(picture.size)
        self._unlit: dict[int, Item] = {}  # by the band's top
        self._lit: dict[int, tuple[Item, Item]] = {}  # the light, and the band under that light

    def band(self, light: Item, relight: bool) -> list[Item]:
        """The band that this strip of light lies on. Without `relight`, it does no work."""
        strip, (left, top, _width, height), _alpha = light
        place = Rect(0, top, self.picture.width, height).clip(self.picture.get_rect())
        if relight and (top not in self._lit or self._lit[top][0] != light):
            lit = self._pixels.subsurface(place)  # a new sprite, so that it is drawn again
            lit.blit(self.picture, (0, 0), place)
            lit.blit(strip, (left, 0), None, BLEND_RGB_MULT)
            self._lit[top] = light, (lit, (*place.topleft, *place.size), 255)
        if top in self._lit and self._lit[top][0] == light:
            return [self._lit[top][1]]
        if top not in self._unlit:
            self._unlit[top] = self.picture.subsurface(place), (*place.topleft, *place.size), 255
        return [self._unlit[top], light]
