"""What is left of the table: rounds, throws and knocks, as rows of tokens."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from pygame import Rect, Surface

from game.engine.render.canvas import Canvas
from game.engine.render.images import svg, svg_shapes
from game.engine.render.listing import DrawCache
from game.engine.render.text import TextStyle
from game.games.night.view.table.stage import GAP
from game.i18n import _
from game.theme.dice.die import flat_die
from game.theme.palette import CREAM, GOLD
from game.theme.rooms import Room
from game.theme.type_scale import TextSize
from game.theme.widgets import plaque

WORDS = TextStyle(TextSize.NOTE, CREAM)
LEFT = TextStyle(TextSize.LABEL, GOLD)
MOST_TOKENS = 4  # more than a glance can count are put as a figure
MOON = '<path d="M20 2A15 15 0 1 0 31 24A13 13 0 0 1 20 2Z" fill="#fad06e"/>'
HEART = """<path d="M17 31Q2 20 2 11A8 8 0 0 1 17 8A8 8 0 0 1 32 11Q32 20 17 31Z"
 fill="#e0482c" stroke="#faf0d8" stroke-width="2" stroke-linejoin="round"/>"""
INSET, WORDS_WIDTH, TOKEN, TOKEN_STEP, SPENT = (44, 20), 128, 34, 40, 0.2


def heart(canvas: Canvas) -> Surface:
    return canvas.sprite(_token, HEART)


class Token(Enum):
    """What one of a count is drawn as."""

    MOON = auto()
    DIE = auto()
    FIST = auto()
    HEART = auto()


class Count(NamedTuple):
    """How many of something are left, and of how many."""

    words: str
    token: Token
    left: int
    of: int


def _token(scale: float, shape: str) -> Surface:
    return svg_shapes(scale, TOKEN, TOKEN, shape)


class Counters:
    """In a tall place they stand in a column, and in a wide one side by side."""

    def __init__(self, place: Rect, room: Room) -> None:
        self.place, self._room, self._cache = place, room, DrawCache()
        self.counts: Sequence[Count] = ()

    def draw(self, canvas: Canvas) -> None:
        canvas.repeat(self._cache, tuple(self.counts), lambda: self._draw(canvas))

    def _draw(self, canvas: Canvas) -> None:
        plaque(canvas, self._room.plaque, self.place)
        for index, count in enumerate(self.counts):
            row = self._row(index)
            label = row.move_to(width=WORDS_WIDTH - GAP)
            canvas.text(count.words, WORDS, label, "left" if self._is_tall else "right")
            tokens = row.clip(row.move(WORDS_WIDTH, 0))
            picture, countable = self._picture(canvas, count.token), count.of <= MOST_TOKENS
            for token in range(count.of if countable else 1):
                at = tokens.left + TOKEN / 2 + TOKEN_STEP * token, row.centery
                canvas.put(picture, at, alpha=1 if token < count.left else SPENT)
            if not countable:
                words = _("{count} left").format(count=count.left)
                canvas.text(words, LEFT, tokens.clip(tokens.move(TOKEN_STEP, 0)), "left")

    @property
    def _is_tall(self) -> bool:
        return self.place.height - INSET[1] > 2 * TOKEN_STEP

    def _row(self, index: int) -> Rect:
        row = self.place.inflate(-INSET[0], -INSET[1])
        if self._is_tall:
            row.height //= len(self.counts)
            return row.move(0, row.height * index)
        row.width //= len(self.counts)
        return row.move(row.width * index, 0).inflate(-TOKEN // 2, 0)

    def _picture(self, canvas: Canvas, token: Token) -> Surface:
        if token is Token.DIE:
            return canvas.sprite(flat_die, self._room.dice, 5, TOKEN - 2)
        if token is Token.FIST:
            return canvas.sprite(svg, "fist", TOKEN + 8)
        return heart(canvas) if token is Token.HEART else canvas.sprite(_token, MOON)
