"""What a part of a frame has listed, kept so that it need not be drawn again."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from pygame import Rect

from game.engine.render.dirty_rects import Item
from game.engine.render.text import TextStyle

Group = tuple[float, float, float]  # the stage's left and top, in pixels, and an opacity


class Label(NamedTuple):
    """A piece of text as it was drawn, and the place that it had to fit."""

    words: str
    style: TextStyle
    place: Rect
    item: Item


class Listing(NamedTuple):
    """Some sprites and text, as they are in one group."""

    items: Sequence[Item]
    labels: Sequence[Label]
    group: Group

    def in_group(self, group: Group) -> "Listing":
        """The same, moved and faded. This one must be at full opacity."""
        if group == self.group:
            return self
        left, top, opacity = group
        if opacity <= 0:
            return Listing((), (), group)
        right, down = round(left - self.group[0]), round(top - self.group[1])

        def moved(item: Item) -> Item:
            sprite, (x, y, width, height), alpha = item
            return sprite, (x + right, y + down, width, height), min(255, int(alpha * opacity))

        labels = [Label(words, style, place, moved(at)) for words, style, place, at in self.labels]
        return Listing([*map(moved, self.items)], labels, group)


NOTHING = Listing((), (), (0, 0, 1))


@dataclass
class DrawCache:
    """What `Canvas.repeat` drew for a state, and how that was last shown."""

    state: object = None
    drawn: Listing = NOTHING
    shown: Listing = NOTHING
