"""Getting a frame's sprites onto the window, touching only the pixels that changed."""

from collections.abc import Iterable, Sequence

from pygame import Rect, Surface

Item = tuple[Surface, tuple[int, int, int, int], int]  # a sprite, its pixels, and its alpha

MOST_PATCHES = 24  # beyond this many, one pass over everything is quicker


class Screen:
    def __init__(self) -> None:
        self._shown: set[Item] | None = None

    def forget(self) -> None:
        """The window's pixels can no longer be trusted."""
        self._shown = None

    def present(self, items: Sequence[Item], target: Surface) -> None:
        """Draw the items, in order. A sprite must never be changed once it has been shown."""
        before, self._shown = self._shown, set(items)
        patches = [] if before is None else _merged(Rect(item[1]) for item in before ^ self._shown)
        if before is None or len(patches) > MOST_PATCHES:
            patches = [target.get_rect()]
        if not patches:
            return
        bounds = [item[1] for item in items]
        for patch in patches:
            target.set_clip(patch)
            for index in patch.collidelistall(bounds):
                sprite, place, alpha = items[index]
                if alpha < 255:
                    sprite.set_alpha(alpha)
                target.blit(sprite, place)
                if alpha < 255:
                    sprite.set_alpha(255)
        target.set_clip(None)


def _merged(rects: Iterable[Rect]) -> list[Rect]:
    """Join rectangles wherever one pass over both costs no more than a pass over each."""
    patches: list[Rect] = []
    for rect in sorted(rects, key=_area, reverse=True):
        for index in rect.collidelistall(patches):
            joined = rect.union(patches[index])
            if _area(joined) <= _area(rect) + _area(patches[index]):
                patches[index] = joined
                break
        else:
            patches.append(rect)
    return patches


def _area(rect: Rect) -> int:
    return rect.width * rect.height
