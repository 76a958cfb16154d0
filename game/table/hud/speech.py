"""What the cast say, and the bubbles that they say it in."""

from collections.abc import Sequence

from pygame import Rect

from game.content.banter import Banter
from game.content.characters import Occasion
from game.engine.animation import Clock, fade
from game.engine.render.canvas import Canvas
from game.engine.render.text import measure, wrap_tightly
from game.engine.render.viewport import SAFE
from game.match.events import Event
from game.match.match import Match
from game.table.spectate.table_talk import Occasions, Remark, TableTalk
from game.theme.shapes import bubble
from game.theme.text_styles import INK_SMALL

LINE_HEIGHT, MOST_LINES, PADDING = 30, 4, 16
SECONDS, DELAY = 2.6, 0.3
ANSWER_AFTER = 1.2  # seconds


class Speech:
    """What is in each seat's bubble. An answer waits until the remark before it has been read."""

    def __init__(self, match: Match, clock: Clock, occasions: Occasions, banter: Banter) -> None:
        self._talk, self._clock = TableTalk(match, occasions, banter), clock
        self._said: dict[int, tuple[str, float]] = {}

    def hear(self, event: Event) -> None:
        self._voice(self._talk.hear(event))

    def say(self, seat: int, occasion: Occasion) -> None:
        """Unless somebody is speaking already."""
        if all(since + SECONDS < self._clock.now for _line, since in self._said.values()):
            self._voice(self._talk.remark(seat, occasion))

    def line(self, seat: int) -> tuple[str, float]:
        """What a seat is saying, and how fully it is shown."""
        line, since = self._said.get(seat, ("", -SECONDS))
        age = self._clock.now - since
        return line, fade(age, SECONDS) if 0 < age < SECONDS else 0.0

    def _voice(self, remarks: Sequence[Remark]) -> None:
        for order, (seat, line) in enumerate(remarks):
            self._said[seat] = line, self._clock.now + DELAY + order * ANSWER_AFTER


def draw_bubble(
    canvas: Canvas, line: str, room: Rect, shown: float, tail: str, most_lines: int = MOST_LINES
) -> None:
    """From the left of `room`, on as many lines as its width calls for."""
    if not shown:
        return
    rows = wrap_tightly(line, INK_SMALL, room.width - 2 * PADDING, most_lines)
    width = room.width
    if tail == "down":
        width = min(width, measure(line, INK_SMALL.face, INK_SMALL.size) + 3 * PADDING)
    place = Rect(room.left, 0, width, max(room.height, LINE_HEIGHT * len(rows) + 10))
    place.centery = room.centery
    place.top = max(place.top, SAFE.top)
    with canvas.group((0, 8 * (1 - shown)), shown):
        canvas.put(canvas.sprite(bubble, *place.size, tail), place.center)
        for index, row in enumerate(rows):
            top = place.centery + LINE_HEIGHT * (index - len(rows) / 2)
            canvas.text(
                row, INK_SMALL, Rect(place.left + PADDING, top, width - 2 * PADDING, LINE_HEIGHT)
            )
