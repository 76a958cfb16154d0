"""What is printed on the scorecard: its rows, and a named column for each seat."""

from collections.abc import Collection, Sequence

from pygame import Rect

from game.content.wording import seat_name
from game.engine.render.canvas import Canvas
from game.engine.render.fonts import BLACKLETTER, SERIF
from game.engine.render.text import TextStyle, measure, wrap
from game.games.hindenburg.rules import boxes
from game.games.hindenburg.rules.boxes import BOXES, Box
from game.games.hindenburg.view.commentary import box_name
from game.i18n import _, pgettext
from game.match.seats import Seat
from game.table.hud.avatar import seat_picture
from game.theme.dice.die import flat_dice
from game.theme.palette import FADED_INK, GREEN, VERMILION
from game.theme.rooms import HALL
from game.theme.shapes import rounded_rect
from game.theme.text_styles import FADED_SMALL, INK_SMALL
from game.theme.type_scale import TextSize
from game.theme.widgets import paragraph

GRID = Rect(1178, 278, 620, 664)
SHORT_ROW, TALL_ROW = 52, 88
COLUMNS_WIDTH, WIDEST_COLUMN = 348, 150
TITLE_PLACE = Rect(GRID.left, 66, GRID.width, 56)
ROUND_PLACE = Rect(GRID.left + 8, GRID.top - 40, GRID.width - 16, 40)  # less the seats' columns
HOUSE_RULE_PLACE = ROUND_PLACE.move_to(height=68, bottom=ROUND_PLACE.top + 3)
TOTAL_PLACE = Rect(GRID.left + 8, GRID.bottom + 3, 190, 58)
FACE_DIE, PATTERN_DIE, NAME_LINE = 40, 40, 38
LEFT_OUT, SHADE = 0.22, 0.2  # opacities: of a box that a short game does without, and of its row
NARROWEST_NAME = 0.58  # of its natural width
NAME_SPILL = 54  # how much wider than its column a name may be, on two lines
# The seats' columns are cut from these. Names too wide for theirs take the two lines in turn.
FACES = Rect(GRID.left, GRID.top - 44, GRID.width, 42)
LOW_NAMES = Rect(GRID.left, FACES.top - 29, GRID.width, 30)
HIGH_NAMES = LOW_NAMES.move(0, -31)
LARGE_FACES = FACES.union(LOW_NAMES).inflate(0, -4)  # where one line holds all the names
TURN_MARK = GRID.union(HIGH_NAMES).union(TOTAL_PLACE)

TITLE = TextStyle(TextSize.LEAD, GREEN, BLACKLETTER)
ROUND = TextStyle(TextSize.BODY, FADED_INK, SERIF)
HOUSE_RULE = INK_SMALL.tinted(VERMILION)
LABEL, TOTAL_LABEL = TextStyle(TextSize.BODY, GREEN), TextStyle(TextSize.BUTTON, GREEN)

PATTERNS = {
    Box.FULL_HOUSE: (2, 2, 5, 5, 5),
    Box.LITTLE_STRAIGHT: (1, 2, 3, 4, 5),
    Box.BIG_STRAIGHT: (2, 3, 4, 5, 6),
    Box.HINDENBURG: (4, 4, 4, 4, 4),
}


def _rows() -> dict[Box, Rect]:
    rows, top = {}, GRID.top
    for box in BOXES:
        rows[box] = GRID.move_to(top=top, height=TALL_ROW if box in PATTERNS else SHORT_ROW)
        top = rows[box].bottom
    return rows


ROWS = _rows()


class CardForm:
    """The blank card for so many seats."""

    def __init__(self, seats: int, house_rule: bool, left_out: Collection[Box] = ()) -> None:
        self._house_rule, self._left_out = house_rule, left_out
        self._seats, self._column = seats, min(WIDEST_COLUMN, COLUMNS_WIDTH // seats)
        self._labels = ROUND_PLACE.move_to(width=ROUND_PLACE.width - seats * self._column)

    def cell(self, seat: float, band: Rect) -> Rect:
        """Where a seat's column crosses a band of the card, such as a row."""
        left = GRID.right - (self._seats - seat) * self._column
        return Rect(left, band.top, self._column, band.height)

    def draw(self, canvas: Canvas, seats: Sequence[Seat], round_: int) -> None:
        canvas.text(_("Hindenburg"), TITLE, TITLE_PLACE)
        round_, rounds = round_ - len(self._left_out), len(BOXES) - len(self._left_out)
        words = _("Round {round} of {rounds}").format(round=round_, rounds=rounds)
        canvas.text(words, ROUND, self._labels, "left")
        if self._house_rule:
            place = HOUSE_RULE_PLACE.move_to(width=self._labels.width - NAME_SPILL // 2)
            paragraph(canvas, _("Five alike are a Full House too"), HOUSE_RULE, place)
        self._draw_heads(canvas, seats)
        for box in BOXES:
            self._draw_rule(canvas, box)
            with canvas.group(alpha=LEFT_OUT if box in self._left_out else 1):
                self._draw_box(canvas, box)
        canvas.put(canvas.sprite(rounded_rect, GREEN, GRID.width, 3), GRID.midbottom)
        canvas.text(_("Total"), TOTAL_LABEL, TOTAL_PLACE, "left")

    def _draw_rule(self, canvas: Canvas, box: Box) -> None:
        row = ROWS[box]
        if box in self._left_out:
            canvas.put(canvas.sprite(rounded_rect, FADED_INK, *row.size, 0, SHADE), row.center)
        thickness, opacity = (3, 0.9) if box in (Box.ONES, Box.FULL_HOUSE) else (1, 0.45)
        canvas.put(canvas.sprite(rounded_rect, GREEN, row.width, thickness, 0, opacity), row.midtop)

    def _draw_box(self, canvas: Canvas, box: Box) -> None:
        row = ROWS[box]
        name = self._labels.move_to(top=row.top, height=row.height)
        if box in PATTERNS:
            name = name.move_to(top=row.top + 3, height=NAME_LINE)
            pattern = canvas.sprite(flat_dice, HALL.dice, PATTERNS[box], PATTERN_DIE)
            canvas.put(pattern, name.bottomleft, (0, 0))
            canvas.text(_pays(box), FADED_SMALL, name, "right")
            name.width -= measure(_pays(box), FADED_SMALL.face, FADED_SMALL.size) + 16
        else:
            die = canvas.sprite(flat_dice, HALL.dice, (BOXES.index(box) + 1,), FACE_DIE)
            canvas.put(die, name.midright, (1, 0.5))
            name.width -= FACE_DIE + 8
        canvas.text(box_name(box), LABEL, name, "left")

    def _draw_heads(self, canvas: Canvas, seats: Sequence[Seat]) -> None:
        widths = [measure(seat_name(seat), INK_SMALL.face, INK_SMALL.size) for seat in seats]
        staggered = max(widths) > self._column - 6 and self._column < WIDEST_COLUMN
        rule = canvas.sprite(rounded_rect, GREEN, 1, TOTAL_PLACE.bottom - GRID.top, 0, 0.45)
        for index, seat in enumerate(seats):
            face = self.cell(index, FACES if staggered else LARGE_FACES)
            high = not staggered or (len(seats) - index) % 2 == 1
            name = self.cell(index, HIGH_NAMES if high else LOW_NAMES).inflate(-6, 0)
            if staggered:
                name.inflate_ip(NAME_SPILL, 0)
            if face.centerx + widths[index] / 2 > GRID.right:
                name = name.clip(name.move_to(right=GRID.right))
            if staggered and high:
                stem = canvas.sprite(rounded_rect, GREEN, 2, LOW_NAMES.height)
                canvas.put(stem, face.move(0, 3).midtop, (0.5, 1))
            side = min(face.height, face.width - 6)
            canvas.put(seat_picture(canvas, seat, index, side), face.center)
            canvas.text(shortened(seat_name(seat), name.width), INK_SMALL, name)
            canvas.put(rule, (face.left, GRID.top), (0, 0))


def shortened(name: str, width: int) -> str:
    """Cut short only if it could not be read even in narrowed letters."""
    return "".join(wrap(name, INK_SMALL, int(width / NARROWEST_NAME), 1))


def _pays(box: Box) -> str:
    if box is Box.FULL_HOUSE:
        return pgettext("what a Full House scores", "sum")
    return str(boxes.points(box, PATTERNS[box]))
