"""The paper scorecard, and the pencil that fills it in."""

import math

from pygame import Rect

from game.match.match import Match
from game.rules.boxes import BOXES, Box
from game.scenes.parts.face import seat_picture
from game.ui.art.die import flat_dice
from game.ui.art.lettering import Style, lettering
from game.ui.art.pictures import baked, drawing
from game.ui.art.trim import outline, wash
from game.ui.art.typefaces import BLACKLETTER, BRUSH, SERIF
from game.ui.canvas import Canvas
from game.ui.controls import Focus
from game.ui.motion import Clock, Tween, between, clamp, ease
from game.ui.rooms import FADED_INK, GOLD, GREEN, HALL, INK

PAPER = Rect(1170, 45, 660, 990)
GRID = Rect(1208, 244, 584, 660)
ROW = GRID.height // len(BOXES)
COLUMNS_WIDTH, WIDEST_COLUMN = 378, 140
LETTER = 15  # about the width of one in a name; columns too narrow for theirs show faces alone
LABEL, HINT = Style(28, GREEN), Style(26, FADED_INK, SERIF)
WRITTEN, OFFER = Style(42, (62, 66, 86), BRUSH), Style(30, (150, 34, 20))
PATTERNS = {
    Box.FULL_HOUSE: (2, 2, 5, 5, 5),
    Box.LITTLE_STRAIGHT: (1, 2, 3, 4, 5),
    Box.BIG_STRAIGHT: (2, 3, 4, 5, 6),
    Box.HINDENBURG: (6, 6, 6, 6, 6),
}
REACH_SECONDS, WRITE_SECONDS = 0.22, 0.45


class Scorecard:
    def __init__(self, match: Match, clock: Clock) -> None:
        self._match, self._clock, seats = match, clock, match.seats
        self._column = min(WIDEST_COLUMN, COLUMNS_WIDTH // len(seats))
        self._written: dict[tuple[int, Box], int] = {}
        self._writing: tuple[int, Box] | None = None
        self._began = -math.inf
        self.totals = [Tween(clock) for _ in seats]
        self._turn, self._offered = Tween(clock), Tween(clock)
        self._pointed_at: Box | None = None
        self._offers: dict[Box, int] = {}
        self._offered_to, self._round = 0, 1

    def row(self, box: Box) -> Rect:
        return Rect(GRID.left, GRID.top + BOXES.index(box) * ROW, GRID.width, ROW)

    def cell(self, seat: float, top: int, height: int = ROW) -> Rect:
        return Rect(
            GRID.right - (len(self._match.seats) - seat) * self._column, top, self._column, height
        )

    def turn_to(self, seat: int, round_: int) -> None:
        self._round = round_
        self._turn.to(seat, 0.3, ease)

    def offer(self, seat: int, offers: dict[Box, int]) -> None:
        """Show what each open box would take."""
        self._offered_to, self._offers, self._pointed_at = seat, offers, None
        self._offered.restart(0.2)

    def point_at(self, box: Box) -> None:
        """A rival has made up their mind."""
        self._pointed_at = box

    def withdraw(self) -> None:
        self._offered.to(0, 0.12)

    def write(self, seat: int, box: Box, points: int) -> None:
        self.withdraw()
        self._written[seat, box] = points
        self._writing, self._began = (seat, box), self._clock.now
        self.totals[seat].to(self.totals[seat].target + points, 0.4, delay=REACH_SECONDS + 0.2)

    def draw(self, canvas: Canvas, focus: Focus) -> None:
        canvas.put(canvas.sprite(baked, "paper", *PAPER.size), PAPER.center)
        title = Rect(GRID.left, 78, GRID.width, 76)
        canvas.text("Hindenburg", Style(58, GREEN, BLACKLETTER), title)
        column = self.cell(self._turn.value, 154, GRID.bottom + 80 - 154)
        canvas.put(canvas.sprite(wash, GOLD, *column.size, 10, 0.4), column.center)
        self._draw_form(canvas, focus)
        age = self._clock.now - self._began - REACH_SECONDS
        for (seat, box), points in self._written.items():
            done = clamp(age / WRITE_SECONDS) if (seat, box) == self._writing else 1
            self._draw_entry(canvas, self.cell(seat, self.row(box).top), points, done)
        for seat, total in enumerate(self.totals):
            place = self.cell(seat, GRID.bottom + 6, 72).inflate(-6, 0)
            canvas.text(str(round(total.value)), Style(40, INK), place)
        with canvas.group(alpha=self._offered.value):
            for box, points in self._offers.items() if self._offered.value else ():
                self._draw_offer(canvas, self.cell(self._offered_to, self.row(box).top), points)

    def draw_pencil(self, canvas: Canvas) -> None:
        if not self._writing:
            return
        age = self._clock.now - self._began
        near = min(ease(age / REACH_SECONDS), ease(1 - (age - REACH_SECONDS - WRITE_SECONDS) / 0.3))
        done = clamp((age - REACH_SECONDS) / WRITE_SECONDS)
        x, y = self.cell(self._writing[0], self.row(self._writing[1]).top).center
        tip = x - 22 + 44 * done + 5 * math.sin(done * 31), y + 13 * math.sin(done * 22)
        at = between((tip[0] + 150, tip[1] + 130), tip, near)
        canvas.put(canvas.sprite(drawing, "pencil", 250), at, (0.02, 0.02), alpha=near)

    def _draw_form(self, canvas: Canvas, focus: Focus) -> None:
        named = all(len(seat.name) * LETTER <= self._column for seat in self._match.seats)
        labels = self.cell(0, 0).left - GRID.left
        progress = f"Round {self._round} of {len(BOXES)}"
        canvas.text(
            progress, HINT._replace(size=28), Rect(GRID.left + 8, 190, labels - 14, 44), "left"
        )
        for index, seat in enumerate(self._match.seats):
            head = self.cell(index, 156, 88)
            face = seat_picture(canvas, seat, index, 54)
            canvas.put(face, (head.centerx, head.top + (29 if named else 48)))
            if named:
                canvas.text(
                    seat.name,
                    Style(26, INK),
                    Rect(head.left + 3, head.top + 54, head.width - 6, 34),
                )
            canvas.put(
                canvas.sprite(wash, GREEN, 1, GRID.height + 76), (head.left, GRID.top), (0, 0), 0.45
            )
        for index, box in enumerate(BOXES):
            row = self.row(box)
            if glow := max(focus.glow(box), box is self._pointed_at) * self._offered.value:
                canvas.put(canvas.sprite(wash, GOLD, *row.size, 8), row.center, alpha=0.6 * glow)
                canvas.put(canvas.sprite(outline, GREEN, *row.size, 8), row.center, alpha=glow)
            heavy = box in (Box.ONES, Box.FULL_HOUSE)
            canvas.put(
                canvas.sprite(wash, GREEN, row.width, 3 if heavy else 1),
                row.midtop,
                alpha=0.9 if heavy else 0.45,
            )
            words = Rect(row.left + 8, row.top, labels - 14, 40 if box in PATTERNS else ROW)
            canvas.text(box.label, LABEL, words, "left")
            if box in PATTERNS:
                pattern = canvas.sprite(flat_dice, HALL.dice, PATTERNS[box], 24)
                canvas.put(pattern, (words.left, row.bottom - 16), (0, 0.5))
            else:
                canvas.put(
                    canvas.sprite(flat_dice, HALL.dice, (index + 1,), 38),
                    (row.left + labels - 34, row.centery),
                )
        canvas.put(canvas.sprite(wash, GREEN, GRID.width, 3), GRID.midbottom)
        canvas.text(
            "Total", Style(36, GREEN), Rect(GRID.left + 8, GRID.bottom + 6, 190, 72), "left"
        )

    def _draw_entry(self, canvas: Canvas, cell: Rect, points: int, done: float) -> None:
        if done == 1:
            canvas.text(str(points), WRITTEN, cell.inflate(-6, 0))
        elif done:
            whole = canvas.sprite(lettering, str(points), WRITTEN, cell.width - 6)
            part = whole.subsurface(0, 0, int(whole.width * done), whole.height)
            canvas.put(
                part, (cell.centerx - whole.width / canvas.scale / 2, cell.centery), (0, 0.5)
            )

    def _draw_offer(self, canvas: Canvas, cell: Rect, points: int) -> None:
        chip = Rect(0, 0, min(84, cell.width - 4), 48)
        chip.center = cell.center
        if points and self._match.seats[self._offered_to].human:
            canvas.put(canvas.sprite(wash, (255, 250, 232), *chip.size, 12), chip.center)
            canvas.put(canvas.sprite(outline, OFFER.colour, *chip.size, 11), chip.center)
        canvas.text(f"+{points}", OFFER if points else HINT, chip.inflate(-8, 0))
