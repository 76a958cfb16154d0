"""A line of text that fades to its next wording instead of jumping."""

from functools import partial

from pygame import Rect

from game.engine.animation import Clock, Tween, linear
from game.engine.render.canvas import Align, Canvas
from game.engine.render.fonts import SERIF
from game.engine.render.images import brush_stroke
from game.engine.render.listing import DrawCache
from game.engine.render.text import TextStyle
from game.theme.palette import CREAM, INK
from game.theme.type_scale import TextSize

CHANGE_SECONDS = 0.2
FADE_OUT = 0.3  # the share of a change in which the old words go
FOOTER_TEXT, FOOTER_PLACE = TextStyle(TextSize.NOTE, CREAM, SERIF), Rect(620, 982, 680, 40)


class Caption:
    """One line of text, which fades from each wording to the next."""

    def __init__(
        self, clock: Clock, style: TextStyle, place: Rect, align: Align = "centre"
    ) -> None:
        self._place, self._align, self._style = place, align, style
        self._now = self._before = ("", style)
        self._change, self._drawn = Tween(clock, 1.0), DrawCache()

    @property
    def words(self) -> str:
        return self._now[0]

    @property
    def state(self) -> object:
        """All that its picture depends on."""
        return self._now, self._change.value

    def say(self, words: str, style: TextStyle | None = None) -> None:
        if words != self.words:
            self._before = self._now if self._change.value > FADE_OUT else self._before
            self._now = words, style or self._style
            self._change.restart(CHANGE_SECONDS, linear)

    def draw(self, canvas: Canvas, alpha: float = 1) -> None:
        change = self._change.value
        if change < FADE_OUT:
            line, shown = self._before, 1 - change / FADE_OUT
            # Another thread paints the new words while the old ones go.
            canvas.prepare(lambda canvas: canvas.text(*self._now, self._place, self._align))
        else:
            line, shown = self._now, (change - FADE_OUT) / (1 - FADE_OUT)
        draw = partial(canvas.text, *line, self._place, self._align)
        canvas.repeat(self._drawn, line, draw, alpha=alpha * shown)


class Footer(Caption):
    """A line on a stroke of ink at the foot of the den, there only while it has words."""

    def __init__(self, clock: Clock) -> None:
        super().__init__(clock, FOOTER_TEXT, FOOTER_PLACE)
        self._inked = Tween(clock)

    def say(self, words: str, style: TextStyle | None = None) -> None:
        super().say(words, style)
        self._inked.to(bool(words), 0.1)

    def draw(self, canvas: Canvas, alpha: float = 1) -> None:
        stroke = canvas.sprite(brush_stroke, INK, 900, 76)
        canvas.put(stroke, self._place.center, alpha=alpha * self._inked.value)
        super().draw(canvas, alpha)
