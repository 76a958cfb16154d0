"""Getting a frame's sprites onto the window, touching only the pixels that changed."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import compress, count
from operator import ne

from pygame import BLEND_RGB_MULT, Rect, Surface

Item = tuple[Surface, tuple[int, int, int, int], int]  # a sprite, its pixels, and its alpha
Blit = tuple[Surface, Rect] | tuple[Surface, Rect, Rect, int]  # the arguments of `Surface.blit`

NO_BLIT: Blit = Surface((0, 0)), Rect()
SLIGHT_OVERLAP = 6_000  # pixels that are sooner drawn twice than cut around
NEARLY_ALL = 0.8  # of the window; with more than this to redraw, all of it is as quick
STRIP = 200_000  # pixels that stay in the processor's cache from one sprite to the next


class Tint(Surface):
    """A sprite that multiplies the colours beneath it."""


class Cover(Surface):
    """A large opaque sprite. What lies beneath it is not drawn."""


def opaque_picture(size: tuple[int, int]) -> Surface:
    """For a large one that other sprites are drawn over.

    SDL copies rows of an even length past the processor's cache, where the next sprite needs them.
    """
    return Surface((size[0] | 1, size[1])).subsurface((0, 0), size)


class DirtyRects:
    """Compares each frame's sprites with the last's, and redraws where they differ."""

    def __init__(self) -> None:
        self._shown: list[Item] = []
        self._bounds: list[Rect] = []  # of each of those
        self._blits: list[Blit] = []  # and how each is drawn
        self._covers: set[Item] = set()  # those that hide what is beneath
        self._shake = (0, 0)
        self.changes = 0  # sprites that came or went in the last frame

    def forget(self) -> None:
        """The window's pixels can no longer be trusted."""
        self._shown, self._bounds, self._blits, self._covers = [], [], [], set()

    def present(
        self, items: Sequence[Item], target: Surface, shake: tuple[int, int] = (0, 0)
    ) -> None:
        """Draw the items, in order. A sprite must never be changed once it has been shown."""
        is_first = not self._shown
        changed = self._take(items)
        self.changes = len(changed)
        whole = target.get_rect().move(-shake[0], -shake[1])
        places = {item[1] for item in changed}
        patches = [whole] if is_first else _merged(map(whole.clip, places))
        if sum(map(_area, patches)) > NEARLY_ALL * _area(whole):
            patches, self._shake = [whole], shake
            if any(shake):  # or the edges that it uncovers would keep the picture before
                self._redraw(_edges(target, -shake[0], -shake[1]), target, (0, 0))
        if shake != self._shake:
            patches += self._slide(target, shake)
        if patches:
            self._redraw(patches, target, shake)

    def _take(self, items: Sequence[Item]) -> list[Item]:
        """Keep these in place of the last, and give those that came or went.

        Most hold their place in the list, and it is quickest to look no further at those.
        """
        before, self._shown = self._shown, list(items)
        blits, bounds, common = self._blits, self._bounds, min(len(before), len(items))
        differing = list(compress(count(), map(ne, before, items)))
        went = {before[index]: blits[index] for index in (*differing, *range(common, len(before)))}
        came = []
        blits[common:] = [NO_BLIT] * (len(items) - common)
        bounds[common:] = [NO_BLIT[1]] * (len(items) - common)
        for index in (*differing, *range(common, len(items))):
            item = items[index]
            if not (blit := went.pop(item, None)):  # or else it has only moved along the list
                blit = _blit(item[0], Rect(item[1]), item[2])
                came.append(item)
            blits[index], bounds[index] = blit, blit[1]
        self._covers.difference_update(went)
        self._covers.update([item for item in came if type(item[0]) is Cover and item[2] == 255])
        return [*came, *went]

    def _redraw(self, patches: list[Rect], target: Surface, shake: tuple[int, int]) -> None:
        blits, bounds = self._blits, self._bounds
        if any(shake):
            patches = [patch.move(shake) for patch in patches]
            blits = [_blit(one, Rect(at).move(shake), alpha) for one, at, alpha in self._shown]
            bounds = [blit[1] for blit in blits]
        for index in sorted(map(self._shown.index, self._covers), reverse=True):
            cover = bounds[index]
            _draw(filter(None, map(cover.clip, patches)), blits[index:], bounds[index:], target)
            patches = [rest for patch in patches for rest in around(patch, cover)]
        _draw(patches, blits, bounds, target)

    def _slide(self, target: Surface, shake: tuple[int, int]) -> list[Rect]:
        """Move the picture as it is, and give the edges that had been pushed out of sight."""
        was_x, was_y = self._shake
        target.scroll(shake[0] - was_x, shake[1] - was_y)
        self._shake = shake
        return _edges(target, was_x, was_y)


class FlatPicture:
    """Many sprites as one, for a time when the whole window is redrawn in every frame."""

    def __init__(self) -> None:
        self._pixels = self._sprite = Surface((0, 0))
        self._dirty_rects = DirtyRects()

    def of(self, items: Sequence[Item], size: tuple[int, int]) -> Surface:
        """It costs only what has changed since the last call, whose picture it spoils."""
        self.reserve(size)
        self._dirty_rects.present(items, self._pixels)
        if self._dirty_rects.changes:  # a new sprite of the same pixels, so that it is drawn again
            self._sprite = self._pixels.subsurface(self._pixels.get_rect())
        return self._sprite

    def reserve(self, size: tuple[int, int]) -> None:
        """Fresh memory is slow to touch, so this is best done when there is time."""
        if self._pixels.size != size:
            self._pixels = opaque_picture(size)
            self.forget()

    def forget(self) -> None:
        """Let go of the sprites. The pixels are kept."""
        self._dirty_rects.forget()


def _edges(target: Surface, across: int, down: int) -> list[Rect]:
    """The parts of a picture that such a move pushes out of sight."""
    width, height = target.size
    return [
        Rect(width - across if across > 0 else 0, 0, abs(across), height),
        Rect(0, height - down if down > 0 else 0, width, abs(down)),
    ]


def _blit(sprite: Surface, place: Rect, alpha: int) -> Blit:
    if type(sprite) is Tint:
        return sprite, place, sprite.get_rect(), BLEND_RGB_MULT
    if alpha < 255:  # it may be elsewhere in the frame too, so the alpha is set on a view of it
        sprite = sprite.subsurface(sprite.get_rect())
        sprite.set_alpha(alpha)
    return sprite, place


def _draw(
    patches: Iterable[Rect], blits: Sequence[Blit], bounds: Sequence[Rect], target: Surface
) -> None:
    for patch in _in_strips(patches):
        target.set_clip(patch)
        target.blits([blits[index] for index in patch.collidelistall(bounds)], False)
    target.set_clip(None)


def _in_strips(patches: Iterable[Rect]) -> Iterator[Rect]:
    for patch in patches:
        left, top, width, height = patch
        if width * height <= STRIP:
            yield patch
        else:
            rows = STRIP // width
            for y in range(top, top + height, rows):
                yield patch.clip(left, y, width, rows)


def _merged(rects: Iterable[Rect]) -> list[Rect]:
    """Patches that cover all the rectangles, and hardly any pixel twice."""
    patches: list[Rect] = []
    for rect in sorted(filter(None, rects), key=_area, reverse=True):
        for index in reversed(rect.collidelistall(patches)):
            other = patches[index]
            joined = rect.union(other)
            if joined.w * joined.h <= rect.w * rect.h + other.w * other.h:
                rect = joined
                del patches[index]
        patches.append(rect)
    apart: list[Rect] = []
    for patch in sorted(patches, key=_area, reverse=True):
        parts = [patch]
        for index in patch.collidelistall(apart):
            other = apart[index]
            parts = [rest for part in parts for rest in around(part, other, SLIGHT_OVERLAP)]
        apart += parts
    return apart


def around(rect: Rect, other: Rect, least: int = 1) -> list[Rect]:
    """What is left of one rectangle, around the other, if they share at least so many pixels."""
    shared = rect.clip(other)
    if _area(shared) < min(least, _area(rect)):
        return [rect]
    sides = (
        Rect(rect.left, rect.top, rect.width, shared.top - rect.top),
        Rect(rect.left, shared.bottom, rect.width, rect.bottom - shared.bottom),
        Rect(rect.left, shared.top, shared.left - rect.left, shared.height),
        Rect(shared.right, shared.top, rect.right - shared.right, shared.height),
    )
    return [part for part in sides if part]


def _area(rect: Rect) -> int:
    return rect.width * rect.height
