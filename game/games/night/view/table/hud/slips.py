"""Panels of words: the host's twist, the hand to beat, and what to do now."""

import math
from collections.abc import Sequence
from functools import partial

from pygame import Rect

from game.engine.animation import Clock, Tween, linear, overshoot
from game.engine.render.canvas import Canvas
from game.engine.render.fonts import SERIF
from game.engine.render.listing import DrawCache
from game.engine.render.text import TextStyle, measure, wrap
from game.games.night.view.table.hud.pulse import Pulse
from game.theme.dice.die import flat_die
from game.theme.palette import CREAM, GOLD, INK, STRAW, VERMILION
from game.theme.rooms import Room
from game.theme.shapes import outline, rounded_rect, soft_rect
from game.theme.type_scale import TextSize
from game.theme.widgets import LEADING, paragraph, plaque

MARGIN, PADDING = 24, 14
WIDTH_STEP = 80  # each size of plaque is painted afresh, so there should be few
TWIST_NAME, TWIST = TextStyle(TextSize.NOTE, GOLD), TextStyle(TextSize.SMALL, CREAM, SERIF)
TWIST_NAME_HEIGHT, ASIDE_WIDTH = 34, 156
PROMPT, LESSON = TextStyle(TextSize.NOTE, CREAM), TextStyle(TextSize.NOTE, INK)
BEAT_LABEL, BEAT = TextStyle(TextSize.SMALL, STRAW, SERIF), TextStyle(TextSize.LEAD, CREAM)
BEAT_DIE, BEAT_STEP, BEAT_WORDS, BEAT_HEAD, IDLE_DIE = 46, 58, 200, 30, 0.35


def _height(words: str, style: TextStyle, place: Rect) -> int:
    lines = wrap(words, style, place.width - 2 * MARGIN, 4)
    return len(lines) * round(style.size * LEADING)


class TwistSlip:
    """It is as tall as its sentence needs."""

    def __init__(
        self, place: Rect, room: Room, heads: tuple[str, str], text: str, clock: Clock
    ) -> None:
        """`heads` go to the left and the right, above the sentence."""
        self._room, self._heads, self._text = room, heads, text
        self.place = place.move_to(
            height=_height(text, TWIST, place) + TWIST_NAME_HEIGHT + 2 * PADDING
        )
        self.pulse, self._cache = Pulse(clock, 2.0), DrawCache()

    def draw(self, canvas: Canvas) -> None:
        canvas.repeat(self._cache, self.pulse.value, lambda: self._draw(canvas))

    def _draw(self, canvas: Canvas) -> None:
        plaque(canvas, self._room.plaque, self.place, self.pulse.value)
        inside = self.place.inflate(-2 * MARGIN, -2 * PADDING)
        (name, aside), top = self._heads, inside.move_to(height=TWIST_NAME_HEIGHT)
        canvas.text(name, TWIST_NAME, top.move_to(width=top.width - ASIDE_WIDTH), "left")
        canvas.text(
            aside, BEAT_LABEL, top.move_to(width=ASIDE_WIDTH).move_to(right=top.right), "right"
        )
        paragraph(canvas, self._text, TWIST, inside.move(0, TWIST_NAME_HEIGHT))


class PromptSlip:
    """What to do now. It stands on the foot of its place, and a lesson is on paper."""

    def __init__(self, place: Rect, room: Room, clock: Clock) -> None:
        self._place, self._room, self._cache = place, room, DrawCache()
        self.words, self._lesson, self._shown = "", False, Tween(clock)

    def say(self, words: str, lesson: bool = False) -> None:
        if words and words != self.words:
            self.words, self._lesson = words, lesson
        self._shown.to(bool(words), 0.12)

    def draw(self, canvas: Canvas) -> None:
        if shown := self._shown.value:
            draw = partial(self._draw, canvas)
            canvas.repeat(self._cache, (self.words, self._lesson), draw, alpha=shown)

    def _draw(self, canvas: Canvas) -> None:
        style, place = LESSON if self._lesson else PROMPT, self._place
        slip = place.move_to(height=_height(self.words, style, place) + 2 * PADDING)
        needed = measure(self.words, style.face, style.size) + 3 * MARGIN
        slip.width = min(slip.width, WIDTH_STEP * math.ceil(needed / WIDTH_STEP))
        slip.bottom = place.bottom
        if self._lesson:
            canvas.put(canvas.sprite(soft_rect, GOLD, *slip.size), slip.center)
            canvas.put(canvas.sprite(rounded_rect, CREAM, *slip.size, 14), slip.center)
            canvas.put(canvas.sprite(outline, VERMILION, *slip.size), slip.center)
        else:
            plaque(canvas, self._room.plaque, slip)
        paragraph(canvas, self.words, style, slip.inflate(-2 * MARGIN, -2 * PADDING))


class HostHandSlip:
    """The hand to beat, in words and in dice."""

    def __init__(self, place: Rect, room: Room, clock: Clock) -> None:
        self.place, self._room, self._cache = place, room, DrawCache()
        self._point: int | None = None
        self._words: tuple[str, str] = ("", "")
        self._faces: tuple[int, ...] = ()
        self._shown, self._popped = Tween(clock), Tween(clock, 1.0)

    def show(self, label: str, name: str, faces: Sequence[int], point: int | None) -> None:
        """`point` is which of the dice is the Point, if one is."""
        self._words, self._faces, self._point = (label, name), tuple(faces), point
        self._shown.to(1, 0.15)
        self._popped.restart(0.35, linear)

    def hide(self) -> None:
        self._shown.to(0, 0.2)

    def draw(self, canvas: Canvas) -> None:
        if shown := self._shown.value:
            state = self._words, self._faces, self._popped.value
            canvas.repeat(self._cache, state, lambda: self._draw(canvas), alpha=shown)

    def _draw(self, canvas: Canvas) -> None:
        plaque(canvas, self._room.plaque, self.place)
        inside, (label, name) = self.place.inflate(-2 * MARGIN, -2 * PADDING), self._words
        canvas.text(label, BEAT_LABEL, inside.move_to(height=BEAT_HEAD), "left")
        row = inside.clip(inside.move(0, BEAT_HEAD))
        canvas.text(name, BEAT, row.move_to(width=BEAT_WORDS), "left")
        lone = self._point is not None and len(set(self._faces)) == len(self._faces)
        for index, face in enumerate(self._faces):
            at = row.right - BEAT_STEP * (len(self._faces) - index - 0.5), row.centery
            grown = overshoot(1.75 * self._popped.value - 0.25 * index)
            if index == self._point:
                mark = canvas.sprite(rounded_rect, GOLD, BEAT_STEP - 2, BEAT_STEP - 2, 12)
                canvas.put(mark, at, alpha=grown)
                canvas.put(
                    canvas.sprite(rounded_rect, INK, BEAT_DIE + 3, BEAT_DIE + 3, 8), at, alpha=grown
                )
            alpha = IDLE_DIE if lone and index != self._point else 1
            die = canvas.sprite(flat_die, self._room.dice, face, BEAT_DIE)
            canvas.put(die, at, alpha=alpha, zoom=grown)
