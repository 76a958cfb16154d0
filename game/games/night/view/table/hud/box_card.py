"""The few boxes that were dealt in the beer hall, and what each would take."""

from collections.abc import Sequence

from pygame import Rect

from game.engine.input.focus import Focus
from game.engine.render.canvas import Canvas
from game.engine.render.images import svg
from game.engine.render.listing import DrawCache
from game.engine.render.text import TextStyle
from game.games.hindenburg.rules.boxes import BOXES, Box
from game.games.hindenburg.view.commentary import box_name
from game.games.night.rules.count_up import Take
from game.games.night.view.table.counting.plain_take import has_more, plain
from game.games.night.view.table.words import at_least
from game.i18n import number
from game.theme.dice.die import flat_dice
from game.theme.palette import FADED_INK, GOLD, GREEN, VERMILION
from game.theme.rooms import Room
from game.theme.shapes import outline, rounded_rect
from game.theme.type_scale import TextSize
from game.theme.widgets import plaque

NAME, FIGURE = TextStyle(TextSize.LABEL, GREEN), TextStyle(TextSize.LEAD, VERMILION)
INSET, NAME_WIDTH, FIGURE_WIDTH, DIE, PADDING = (64, 48), 226, 150, 30, 10
LONE_DIE, STAR = 48, 40
EXAMPLES = {
    Box.FULL_HOUSE: (2, 2, 5, 5, 5),
    Box.LITTLE_STRAIGHT: (1, 2, 3, 4, 5),
    Box.BIG_STRAIGHT: (2, 3, 4, 5, 6),
    Box.HINDENBURG: (6, 6, 6, 6, 6),
}


class BoxCard:
    """`offers` are what the dice would take, and `filled` what was taken.

    An offer leaves out what items will add, so a star marks the one that is truly the largest.
    """

    def __init__(self, place: Rect, room: Room, boxes: Sequence[Box]) -> None:
        self._place, self._room, self._boxes, self._cache = place, room, boxes, DrawCache()
        self.filled: dict[Box, int] = {}
        self.offers: dict[Box, Take] = {}

    def row(self, box: Box) -> Rect:
        row = self._place.inflate(-INSET[0], -INSET[1])
        row.height //= len(self._boxes)
        return row.move(0, row.height * self._boxes.index(box))

    def draw(self, canvas: Canvas, focus: Focus) -> None:
        state = [
            (self.filled.get(box), self.offers.get(box), focus.glow(box)) for box in self._boxes
        ]
        canvas.repeat(self._cache, state, lambda: self._draw(canvas, focus))

    def _draw(self, canvas: Canvas, focus: Focus) -> None:
        plaque(canvas, self._room.sheet, self._place)
        for box in self._boxes:
            row, filled = self.row(box), box in self.filled
            lit = canvas.sprite(rounded_rect, GOLD, *row.size, 10)
            canvas.put(lit, row.center, alpha=0.7 * focus.glow(box))
            if box is not self._boxes[0]:
                canvas.put(canvas.sprite(rounded_rect, GREEN, row.width, 2, 0, 0.4), row.midtop)
            name = row.move_to(width=NAME_WIDTH).move(PADDING, 0)
            canvas.text(box_name(box), NAME.tinted(FADED_INK) if filled else NAME, name, "left")
            faces = EXAMPLES.get(box) or (BOXES.index(box) + 1,)
            example = canvas.sprite(
                flat_dice, self._room.dice, faces, DIE if len(faces) > 1 else LONE_DIE
            )
            canvas.put(example, name.midright, (0, 0.5), alpha=0.4 if filled else 1)
            self._draw_figure(canvas, box, row)

    def _draw_figure(self, canvas: Canvas, box: Box, row: Rect) -> None:
        place = row.move_to(width=FIGURE_WIDTH).move_to(right=row.right - PADDING)
        place.inflate_ip(0, -PADDING)
        if box in self.filled:
            canvas.text(number(self.filled[box]), FIGURE.tinted(FADED_INK), place)
        elif box in self.offers and (offer := self.offers[box]).total:
            canvas.put(canvas.sprite(outline, VERMILION, *place.size), place.center)
            words = at_least(plain(offer).total, has_more(offer))
            canvas.text(words, FIGURE, place.inflate(-2 * PADDING, 0))
            if offer.total == max(one.total for one in self.offers.values()):
                canvas.put(canvas.sprite(svg, "star", STAR), place.move(-PADDING, 0).midleft)
        elif box in self.offers:
            canvas.text("0", FIGURE.tinted(FADED_INK), place)
