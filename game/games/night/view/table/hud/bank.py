"""What is left to win: a host's bank of coins, or a total chalked on a slate."""

import math
from abc import ABC, abstractmethod

from pygame import BLEND_RGB_ADD, BLEND_RGB_MULT, SRCALPHA, Rect, Surface

from game.engine.animation import Clock, Tween, linear
from game.engine.render.canvas import Canvas
from game.engine.render.fonts import BRUSH, SERIF
from game.engine.render.images import pixels, scaled_image, svg_shapes
from game.engine.render.listing import DrawCache
from game.engine.render.text import TextStyle
from game.engine.render.viewport import Point
from game.i18n import _, ngettext, number
from game.theme.palette import CREAM, GOLD, STRAW
from game.theme.rooms import Room
from game.theme.shapes import rounded_rect
from game.theme.type_scale import TextSize
from game.theme.widgets import plaque

NAME, FIGURE = TextStyle(TextSize.NOTE, CREAM), TextStyle(TextSize.FIGURE, GOLD)
TASK, LINE, FIGURE_WIDTH = TextStyle(TextSize.SMALL, STRAW, SERIF), 32, 140
MARGIN = 26
STACKS, STACK_COINS, COIN_WIDTH, COIN_DEPTH, THICKNESS = 9, 6, 50, 28, 6
UNDERSIDE, GLEAM = (110, 100, 90), (120, 90, 20)
CHALK = (236, 238, 228)
CHALK_WORDS, CHALK_FIGURE = (
    TextStyle(TextSize.BODY, CHALK),
    TextStyle(TextSize.SUBTITLE, CHALK, BRUSH),
)
CHALK_LINE = 10


class GoalPanel(ABC):
    """Shows what is `left` of a `whole`, and drains as it is won."""

    def __init__(self, place: Rect, room: Room, host: str, whole: int, clock: Clock) -> None:
        self.place, self._room, self._host, self.whole = place, room, host, whole
        self._left, self._cache = Tween(clock, whole), DrawCache()
        self.rounds = 0  # that are left
        self.at_stake = 0  # what standing would take, which is only hinted at

    @property
    def left(self) -> int:
        return round(self._left.value)

    @property
    def spout(self) -> Point:
        """Where coins leave it, and come back."""
        return self.place.left + self.place.width * self._share, self.place.top - 20

    def drain_to(self, left: int, seconds: float = 0) -> None:
        self._left.to(max(0, left), seconds, linear)

    def draw(self, canvas: Canvas) -> None:
        canvas.repeat(
            self._cache, (self.left, self.rounds, self.at_stake), lambda: self._draw(canvas)
        )

    @property
    def _share(self) -> float:
        return min(1, self.left / self.whole)

    @abstractmethod
    def _draw(self, canvas: Canvas) -> None: ...


def _stack(scale: float, coins: int, gleams: bool) -> Surface:
    coin = scaled_image(scale, "coin-flat", COIN_WIDTH, COIN_DEPTH).copy()
    if gleams:
        coin.fill(GLEAM, special_flags=BLEND_RGB_ADD)
    under = coin.copy()
    under.fill(UNDERSIDE, special_flags=BLEND_RGB_MULT)
    picture = Surface(pixels(scale, COIN_WIDTH + 4, COIN_DEPTH + THICKNESS * coins), SRCALPHA)
    for level in range(coins):
        left, top = (level * 2 % 3) * 1.5 * scale, THICKNESS * (coins - level - 1) * scale
        picture.fblits([(under, (left, top + THICKNESS * scale / 2)), (coin, (left, top))])
    return picture


class CoinBank(GoalPanel):
    """Stacks of coins before the host, which go from the right. Those that would go gleam."""

    def _draw(self, canvas: Canvas) -> None:
        place, coins = self.place, math.ceil(self._share * STACKS * STACK_COINS)
        inside = place.inflate(-2 * MARGIN, 0)
        kept = (self.left - self.at_stake) / self.whole * STACKS
        for stack in range(math.ceil(coins / STACK_COINS)):
            height = min(STACK_COINS, coins - stack * STACK_COINS)
            foot = (
                inside.left + inside.width * (stack + 0.5) / STACKS,
                place.top + 4 + 8 * (stack % 2),
            )
            canvas.put(canvas.sprite(_stack, height, stack >= kept), foot, (0.5, 1))
        plaque(canvas, self._room.plaque, place)
        name = Rect(inside.left, place.centery - LINE, inside.width - FIGURE_WIDTH, LINE)
        canvas.text(_("{host}’s bank").format(host=self._host), NAME, name, "left")
        task = ngettext("Empty it this round", "Empty it in {count} rounds", self.rounds)
        if self.left:
            canvas.text(task.format(count=self.rounds), TASK, name.move(0, LINE), "left")
        figure = inside.move_to(width=FIGURE_WIDTH).move_to(right=inside.right)
        canvas.text(number(self.left), FIGURE, figure, "right")


def _slate(scale: float, width: int, height: int) -> Surface:
    smears = "".join(
        f'<ellipse cx="{width * x}" cy="{height * y}" rx="{width * 0.14}" ry="{height * 0.2}"'
        ' fill="#ffffff" opacity="0.035"/>'
        for x, y in ((0.2, 0.4), (0.32, 0.6), (0.62, 0.38), (0.8, 0.56))
    )
    return svg_shapes(
        scale,
        width,
        height,
        f'<rect width="{width}" height="{height}" rx="8" fill="#2e1a0c"/>'
        f'<rect x="5" y="5" width="{width - 10}" height="{height - 10}" rx="5" fill="#23282a"'
        f' stroke="#8a5c2c" stroke-width="7"/>{smears}',
    )


class ChalkTotal(GoalPanel):
    """The total to reach, and a line of chalk that grows toward it."""

    def _draw(self, canvas: Canvas) -> None:
        place = self.place
        canvas.put(canvas.sprite(_slate, *place.size), place.center)
        inside = place.inflate(-2 * MARGIN, -3 * CHALK_LINE).move(0, -CHALK_LINE)
        half = inside.move_to(width=inside.width // 2)
        words = _("Still to score") if self.left < self.whole else _("Total to score")
        canvas.text(words, CHALK_WORDS, half, "left")
        canvas.text(number(self.left), CHALK_FIGURE, half.move(half.width, 0), "right")
        start = inside.left, place.bottom - 2.4 * CHALK_LINE
        line = canvas.sprite(rounded_rect, CHALK, inside.width, CHALK_LINE, 4)
        canvas.put(line, start, (0, 0.5), alpha=0.15)
        hinted = math.floor(self.at_stake / self.whole * STACKS) / STACKS
        if hinted:
            with canvas.group(alpha=0.4):
                canvas.reveal(line, start, 1 - self._share + hinted)
        canvas.reveal(line, start, 1 - self._share)
