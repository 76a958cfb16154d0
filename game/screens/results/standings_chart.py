"""How a match went: every seat's purse or total, round by round."""

from collections.abc import Sequence
from itertools import count, pairwise

from pygame import Rect, Surface
from pygame.math import lerp

from game.engine.render.canvas import Canvas
from game.engine.render.images import hexed, svg_shapes
from game.engine.render.viewport import Colour
from game.i18n import number, pgettext
from game.match.match import Match
from game.table.hud.avatar import seat_colour, seat_picture
from game.theme.palette import FADED_INK
from game.theme.shapes import rounded_rect
from game.theme.text_styles import (
    FADED_SMALL,
)

MARGIN, AVATAR = 8, 52
LEAD = 26  # from a line's end to its avatar, which may have had to make room for another
MARK_LABEL = Rect(-140, -18, 126, 36)  # from the left end of its rule
ROUNDS_GAP, ROUNDS_HEIGHT = 28, 36


def _lines(
    scale: float,
    width: int,
    height: int,
    lines: Sequence[Sequence[float]],
    colours: Sequence[Colour],
) -> Surface:
    markup = ""
    avatars = _spread([heights[-1] for heights in lines], height)
    for colour, heights, avatar in reversed(list(zip(colours, lines, avatars, strict=True))):
        markup += (
            f'<path d="M{MARGIN + width} {MARGIN + heights[-1]}l{LEAD} {avatar - heights[-1]}h9"'
            f' fill="none" stroke="{hexed(FADED_INK)}" stroke-width="2"/>'
        )
        step = width / (len(heights) - 1)
        points = " ".join(
            f"{MARGIN + index * step:.1f},{MARGIN + y:.1f}" for index, y in enumerate(heights)
        )
        for paint, thickness in (("#2a1e18", 7.5), (hexed(colour), 5)):
            markup += (
                f'<polyline points="{points}" fill="none" stroke="{paint}"'
                f' stroke-width="{thickness}" stroke-linejoin="round" stroke-linecap="round"/>'
            )
    return svg_shapes(scale, width + LEAD + 2 * MARGIN, height + 2 * MARGIN, markup)


def _marks(low: int, high: int) -> range:
    """A few round figures that take in both of these."""
    steps = (digit * 10**power for power in count() for digit in (1, 2, 5))
    step = next(step for step in steps if step * 5 >= high - low)
    return range(low // step * step, max(high, low + 1) + step, step)


def _spread(heights: Sequence[float], room: float) -> list[float]:
    """The heights, moved apart just enough that the avatars there don't hide each other."""
    order, spread = sorted(range(len(heights)), key=heights.__getitem__), list(heights)
    for upper, lower in pairwise(order):
        spread[lower] = max(spread[lower], spread[upper] + AVATAR * 0.85)
    for rank, seat in enumerate(reversed(order)):
        spread[seat] = min(spread[seat], room - rank * AVATAR * 0.85)
    return spread


class StandingsChart:
    def __init__(self, match: Match, area: Rect) -> None:
        self._seats, self._area, rounds = match.seats, area, match.standings_by_round()
        self._colours = tuple(seat_colour(seat, index) for index, seat in enumerate(match.seats))
        self._marks = _marks(min(map(min, rounds)), max(map(max, rounds)))
        self._lines = tuple(tuple(map(self._down, seat)) for seat in zip(*rounds, strict=True))

    def draw(self, canvas: Canvas, grown: float) -> None:
        area, rounds = self._area, len(self._lines[0]) - 1
        for figure in self._marks:
            y = area.top + self._down(figure)
            canvas.put(
                canvas.sprite(rounded_rect, FADED_INK, area.width, 1),
                (area.centerx, y),
                alpha=0.5,
            )
            canvas.text(number(figure), FADED_SMALL, MARK_LABEL.move(area.left, y), "right")
        under = Rect(area.left, area.bottom + ROUNDS_GAP, area.width, ROUNDS_HEIGHT)
        canvas.text(pgettext("chart axis", "Start"), FADED_SMALL, under, "left")
        canvas.text(pgettext("chart axis", "End"), FADED_SMALL, under, "right")
        lines = canvas.sprite(_lines, *area.size, self._lines, self._colours)
        canvas.reveal(lines, (area.left - MARGIN, area.centery), grown)
        # Each line ends in its seat's avatar, so that colour is not all there is to go by.
        across = (area.width + LEAD) * grown
        played = min(1, across / area.width) * rounds
        done = min(int(played), rounds - 1)
        ends = [lerp(line[done], line[done + 1], played - done) for line in self._lines]
        for index, down in enumerate(_spread(ends, area.height)):
            avatar = seat_picture(canvas, self._seats[index], index, AVATAR)
            canvas.put(avatar, (area.left + across + AVATAR * 0.5, area.top + down))

    def _down(self, figure: int) -> float:
        low, high = self._marks[0], self._marks[-1]
        return (high - figure) / (high - low) * self._area.height
