"""What scenes draw on. It takes stage units, and lists the frame's sprites in window pixels."""

from collections.abc import Callable
from functools import lru_cache
from math import floor
from typing import Concatenate, Literal, NamedTuple, ParamSpec

import pygame
from pygame import Rect, Surface

from game.engine.jobs import Jobs
from game.engine.render.dirty_rects import DirtyRects, Item
from game.engine.render.fonts import BOLD, SERIF
from game.engine.render.listing import DrawCache, Group, Label, Listing
from game.engine.render.sprite_cache import SpriteCache
from game.engine.render.text import TextStyle, render_text
from game.engine.render.viewport import Point, Viewport
from game.i18n import ENGLISH

Args = ParamSpec("Args")
Parts = list[tuple[Surface, tuple[int, int]]]  # of one picture, each with its offset in pixels
Align = Literal["left", "centre", "right"]

CENTRE, TOP_LEFT = (0.5, 0.5), (0.0, 0.0)
ANCHORS = {"left": 0.0, "centre": 0.5, "right": 1.0}
NIGHT = (14, 10, 8)
DIM_STRIPS = 12
LARGER, LARGE_ALREADY = 1.25, 50
HALF = 0.499  # for rounding; a centred sprite often falls on an exact half


class Accessibility(NamedTuple):
    """The settings that change how everything is drawn."""

    larger_text: bool = False
    high_contrast: bool = False
    language: str = ENGLISH


PLAIN = Accessibility()


@lru_cache(maxsize=512)
def _eased(style: TextStyle, accessibility: Accessibility, height: int) -> TextStyle:
    if accessibility.larger_text and style.size < LARGE_ALREADY:
        style = style._replace(
            size=max(style.size, min(round(style.size * LARGER), int(height / 1.15)))
        )
    if accessibility.high_contrast:
        red, green, blue, _ = pygame.Color(style.colour).lerp(
            "white" if sum(style.colour) > 380 else "black", 0.7
        )
        style = style._replace(
            colour=(red, green, blue), face=BOLD if style.face == SERIF else style.face
        )
    return style


class Canvas:
    """Collects one frame's sprites and text. `DirtyRects` puts them on the window."""

    def __init__(self, jobs: Jobs | None = None) -> None:
        self._sprites = SpriteCache(jobs)
        self._can_wait = False
        self.begin(Viewport((1920, 1080)))

    def begin(
        self, view: Viewport, accessibility: Accessibility = PLAIN, calm: bool = True
    ) -> None:
        """`calm` says that little is moving, so there is time for what can wait."""
        self.accessibility, self.calm = accessibility, calm
        self.view, self.scale = view, view.scale
        self._setting = view.size, accessibility
        self.items: list[Item] = []
        self.labels: list[Label] = []
        self._left, self._top = view.origin
        self._alpha = 1.0
        self._sprites.begin_frame(view.scale)

    def end(self) -> None:
        self._sprites.end_frame()

    @property
    def sharp(self) -> bool:
        """No sprite so far is a stand-in: stretched after a resize, or blank in `prepare`."""
        return not self._sprites.behind and not (self._can_wait and self._sprites.blanks)

    def prepare(self, draw: Callable[["Canvas"], object]) -> bool:
        """Whether every sprite of `draw` is painted. Another thread paints those that are not.

        Nothing is shown. Ask each frame, and draw it for real once the answer is yes.
        """
        could_wait, blanks = self._can_wait, self._sprites.blanks
        self._can_wait = True
        try:
            self._listing(lambda: draw(self))
        finally:
            self._can_wait = could_wait
        return self._sprites.blanks == blanks

    def expect(self, view: Viewport, draw: Callable[["Canvas"], object]) -> None:
        """Begin on slow sprites before there is a frame to ask for them."""
        self.begin(view)
        self.prepare(draw)
        self.end()

    def sprite(
        self,
        painter: Callable[Concatenate[float, Args], Surface],
        *args: Args.args,
        **_: Args.kwargs,
    ) -> Surface:
        """What `painter(scale, *args)` paints. It is kept, so pass all that it depends on.

        Unless the canvas is `sharp` it may be a stand-in: keep nothing that is made from one.
        """
        return self._sprites.get((painter, args), self._can_wait)

    def put(
        self, sprite: Surface, at: Point, anchor: Point = CENTRE, alpha: float = 1, zoom: float = 1
    ) -> None:
        alpha *= self._alpha
        if alpha <= 0 or zoom <= 0:
            return
        if zoom != 1:
            sprite = pygame.transform.smoothscale_by(sprite, zoom)
        width, height = sprite.size
        left = floor(self._left + at[0] * self.scale - width * anchor[0] + HALF)
        top = floor(self._top + at[1] * self.scale - height * anchor[1] + HALF)
        self.items.append(
            (sprite, (left, top, width, height), 255 if alpha >= 1 else int(255 * alpha))
        )

    def put_corner(self, sprite: Surface, left: int, top: int) -> None:
        """In whole pixels from the stage's corner, for sprites that must move as one."""
        if self._alpha > 0:
            corner = floor(self._left + left + HALF), floor(self._top + top + HALF)
            self.items.append((sprite, corner + sprite.size, min(255, int(255 * self._alpha))))

    def reveal(self, sprite: Surface, left: Point, share: float) -> None:
        """The first `share` of a sprite's width, from the middle of its left edge."""
        self.put(_left_part(sprite, int(sprite.width * min(1, max(0, share)))), left, (0, 0.5))

    def put_parts(self, parts: Parts, at: Point, alpha: float = 1) -> None:
        for part, (across, down) in parts:
            self.put(
                part, (at[0] + across / self.scale, at[1] + down / self.scale), TOP_LEFT, alpha
            )

    def text(
        self, words: str, style: TextStyle, place: Rect, align: Align = "centre", alpha: float = 1
    ) -> None:
        """One line, level with the middle of its place, and narrowed if it would not fit."""
        if not words:
            return
        if self.accessibility != PLAIN:
            style = _eased(style, self.accessibility, place.height)
        anchor, count = ANCHORS[align], len(self.items)
        sprite = self.sprite(render_text, words, style, place.width)
        self.put(sprite, (place.left + place.width * anchor, place.centery), (anchor, 0.5), alpha)
        if len(self.items) > count:
            self.labels.append(Label(words, style, place, self.items[-1]))

    def repeat(
        self,
        draw_cache: DrawCache,
        state: object,
        draw: Callable[[], None],
        shift: Point = (0, 0),
        alpha: float = 1,
    ) -> None:
        """Skip `draw`, and list what it listed last time, for as long as `state` is the same.

        It may move or fade meanwhile, by `shift` and `alpha` or in a group.
        """
        state, group = (state, self._setting), (self._left, self._top, self._alpha)
        if alpha != 1 or shift != (0, 0):
            group = self._inner_group(shift, alpha)
        if draw_cache.state != state:
            draw_cache.drawn = draw_cache.shown = self._listing(draw)
            draw_cache.state = state if self.sharp else None
        if draw_cache.shown.group != group:
            draw_cache.shown = draw_cache.drawn.in_group(group)
        self.items += draw_cache.shown.items
        self.labels += draw_cache.shown.labels

    def _listing(self, draw: Callable[[], object]) -> Listing:
        """What `draw` lists, at full opacity. None of it goes into the frame."""
        before = self.items, self.labels, self._alpha
        self.items, self.labels, self._alpha = [], [], 1.0
        try:
            draw()
            return Listing(self.items, self.labels, (self._left, self._top, 1.0))
        finally:
            self.items, self.labels, self._alpha = before

    def drop_labels(self, under: Rect) -> None:
        """Something is laid over this place, so the text there can no longer be read."""
        self.labels[:] = [label for label in self.labels if not label.place.colliderect(under)]

    def dim(self, alpha: float) -> None:
        """Darken all that has been drawn, out to the window's edges."""
        if opacity := round(255 * alpha):
            width, height = self.view.size
            strip = _night(width, height // DIM_STRIPS + 1, opacity)
            if opacity == 255:
                self.items.clear()
            tops = range(0, height, strip.height)
            self.items += [(strip, (0, top, *strip.size), 255) for top in tops]
            self.labels.clear()

    def flatten(self) -> Surface:
        """All that has been drawn so far, as one picture."""
        picture = Surface(self.view.size)
        DirtyRects().present(self.items, picture)
        return picture

    def cover(self, picture: Surface) -> None:
        """Put a picture of the whole window in place of all that has been drawn so far."""
        self.items[:], self.labels[:] = [(picture, (0, 0, *picture.size), 255)], []

    def group(self, shift: Point = (0, 0), alpha: float = 1) -> "_Group":
        """For `with`: move and fade together all that is drawn inside."""
        group = _Group(self, (self._left, self._top, self._alpha))
        self._left, self._top, self._alpha = self._inner_group(shift, alpha)
        return group

    def _inner_group(self, shift: Point, alpha: float) -> Group:
        left, top = self._left, self._top
        if shift != (0, 0):
            left, top = left + round(shift[0] * self.scale), top + round(shift[1] * self.scale)
        return left, top, self._alpha * alpha


class _Group:
    """Ends a group. A frame has dozens, and `contextmanager` takes three times as long."""

    __slots__ = ("_before", "_canvas")

    def __init__(self, canvas: Canvas, before: Group) -> None:
        self._canvas, self._before = canvas, before

    def __enter__(self) -> None:
        pass

    def __exit__(self, *_: object) -> None:
        canvas = self._canvas
        canvas._left, canvas._top, canvas._alpha = self._before


@lru_cache(maxsize=8)
def _left_part(sprite: Surface, width: int) -> Surface:
    """The same part is the same sprite, so that it is not drawn again while it stands still."""
    return sprite.subsurface(0, 0, width, sprite.height)


@lru_cache(maxsize=2)
def _night(width: int, height: int, opacity: int) -> Surface:
    strip = Surface((width, height), pygame.SRCALPHA)
    strip.fill((*NIGHT, opacity))
    return strip
