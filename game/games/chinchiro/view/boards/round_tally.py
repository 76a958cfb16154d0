"""How far the match has got: the round in words, over a row of tallies that turn as it goes."""

import math

from pygame import Rect, Surface

from game.engine.animation import Clock, Tween, arch
from game.engine.render.canvas import Canvas
from game.engine.render.images import svg_shapes
from game.engine.render.listing import DrawCache
from game.i18n import _
from game.theme.caption import Caption
from game.theme.rooms import DEN
from game.theme.text_styles import CREAM_BODY
from game.theme.widgets import plaque

BOARD = Rect(1388, 56, 264, 64)
WORDS_PLACE = BOARD.inflate(-32, 0)
TALLIES = Rect(BOARD.left + 12, BOARD.bottom - 8, BOARD.width - 24, 44)
MOST_TALLIES, WIDEST = 16, 30  # in a longer match, each stands for several rounds
SWING = 10  # stage units that a tally drops as it turns
TO_COME, PLAYING, PLAYED = "#e8d2a0", "#ffd45e", "#a82618"


class RoundTally:
    """A wooden tally hangs for each round. Those that have been played are red, and notched."""

    def __init__(self, rounds: int, clock: Clock) -> None:
        self._rounds, self._count = rounds, min(rounds, MOST_TALLIES)
        self.words = Caption(clock, CREAM_BODY, WORDS_PLACE)
        self.words.say(_("The first deal"))
        self.current = -1  # the tally of the round that is being played
        self._turned, self._draw_cache = Tween(clock, 1.0), DrawCache()

    def begin(self, number: int) -> None:
        self.words.say(_("Round {round} of {rounds}").format(round=number, rounds=self._rounds))
        self.current = math.ceil(number * self._count / self._rounds) - 1
        self._turned.restart(0.5)

    def draw(self, canvas: Canvas) -> None:
        state = self.current, self._turned.value, self.words.state
        canvas.repeat(self._draw_cache, state, lambda: self._draw(canvas))

    def _draw(self, canvas: Canvas) -> None:
        step = min(WIDEST, TALLIES.width / self._count)
        for index in range(self._count):
            x, y = TALLIES.centerx + step * (index - (self._count - 1) / 2), TALLIES.top - SWING
            colour = PLAYED if index < self.current else TO_COME
            if index == self.current:
                colour = PLAYING
                y += round(SWING * (self._turned.value + arch(self._turned.value) / 2))
            canvas.put(canvas.sprite(_tally, round(step), colour), (x, y), (0.5, 0))
        plaque(canvas, DEN.plaque, BOARD)
        self.words.draw(canvas)


def _tally(scale: float, width: int, colour: str) -> Surface:
    height, middle = TALLIES.height + SWING, width / 2
    markup = (
        f'<path d="M2 0H{width - 2}V{height - 10}L{middle} {height - 2}L2 {height - 10}Z"'
        f' fill="{colour}" stroke="#1e1614" stroke-width="2.5" stroke-linejoin="round"/>'
    )
    if colour == PLAYED:
        markup += f'<path d="M4 38L{width - 4} 30" stroke="#faf0d8" stroke-width="3"/>'
    return svg_shapes(scale, width, height, markup)
