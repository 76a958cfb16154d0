"""The paper scorecard, and the pencil that fills it in."""

import math
from functools import partial

from pygame import Rect
from pygame.math import clamp

from game.engine.animation import Clock, Tween, between, ease
from game.engine.input.focus import Focus
from game.engine.render.canvas import Canvas
from game.engine.render.fonts import BRUSH
from game.engine.render.images import scaled_image, svg
from game.engine.render.listing import DrawCache
from game.engine.render.text import TextStyle, render_text
from game.games.hindenburg.ai.solver.turn import Choice
from game.games.hindenburg.match import HindenburgMatch
from game.games.hindenburg.rules.boxes import Box
from game.games.hindenburg.view.card.form import ROWS, TOTAL_PLACE, TURN_MARK, CardForm
from game.games.hindenburg.view.layout import PAPER
from game.theme.palette import GAIN, GOLD, GREEN
from game.theme.shapes import outline, rounded_rect
from game.theme.text_styles import FADED_SMALL, INK_LEAD
from game.theme.type_scale import TextSize

OFFER_CHIP = Rect(0, 0, 84, 46)
WRITTEN = TextStyle(TextSize.BUTTON, (62, 66, 86), BRUSH)
OFFER, CHIP_COLOUR = TextStyle(TextSize.BODY, (150, 34, 20)), (255, 250, 232)
REACH_SECONDS, WRITE_SECONDS = 0.22, 0.45


class Scorecard:
    """Every seat's boxes as they have been shown so far, and what the open ones would take."""

    def __init__(self, match: HindenburgMatch, clock: Clock) -> None:
        self._match, self._clock, rules = match, clock, match.rules
        self._form = CardForm(len(match.seats), rules.five_alike_full_house, rules.left_out)
        self._written = {
            (seat, box): points
            for seat, card in enumerate(match.rules.cards)
            for box, points in card.items()
        }
        self._writing: tuple[int, Box] | None = None
        self._began = -math.inf
        self.totals = [Tween(clock, total) for total in match.rules.standings]
        self._turn, self._offered = Tween(clock, rules.seat), Tween(clock)
        self._pointed_at: Box | None = None
        self.advised: Choice | None = None  # by a hint
        self._offers: dict[Box, int] = {}
        self._printed, self._entries, self._totals = DrawCache(), DrawCache(), DrawCache()
        self._paper, self._offers_drawn = DrawCache(), DrawCache()
        self._offered_to, self._round = 0, rules.round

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

    def withdraw(self, delay: float = 0) -> None:
        self._offered.to(0, 0.12, delay=delay)

    def write(self, seat: int, box: Box, points: int) -> None:
        self.withdraw()
        self._written[seat, box] = points
        self._writing, self._began = (seat, box), self._clock.now
        self.totals[seat].to(self.totals[seat].target + points, 0.4, delay=REACH_SECONDS + 0.2)

    def draw(self, canvas: Canvas, focus: Focus) -> None:
        canvas.repeat(self._paper, self._turn.value, partial(self._draw_paper, canvas))
        if offered := self._offered.value:
            self._draw_glows(canvas, focus, offered)
        form = self._match.seats, self._round
        canvas.repeat(self._printed, form, partial(self._form.draw, canvas, *form))
        writing = self._writing if self._written_so_far < 1 else None
        entries = partial(self._draw_entries, canvas, writing)
        canvas.repeat(self._entries, (len(self._written), writing), entries)
        if writing:
            self._draw_writing(canvas, *writing)
        totals = [round(total.value) for total in self.totals]
        canvas.repeat(self._totals, totals, partial(self._draw_totals, canvas, totals))
        if offered:
            offers = self._match.seats, self._offered_to, self._offers
            draw = partial(self._draw_offers, canvas)
            canvas.repeat(self._offers_drawn, offers, draw, alpha=offered)

    def draw_pencil(self, canvas: Canvas) -> None:
        if not self._writing:
            return
        age = self._clock.now - self._began
        near = min(ease(age / REACH_SECONDS), ease(1 - (age - REACH_SECONDS - WRITE_SECONDS) / 0.3))
        if not near:
            return
        done = self._written_so_far
        x, y = self._form.cell(self._writing[0], ROWS[self._writing[1]]).center
        tip = x - 22 + 44 * done + 5 * math.sin(done * 31), y + 13 * math.sin(done * 22)
        at = between((tip[0] + 150, tip[1] + 130), tip, near)
        canvas.put(canvas.sprite(svg, "pencil", 250), at, (0.02, 0.02), alpha=near)

    @property
    def _written_so_far(self) -> float:
        """How much of the latest entry, from 0 to 1."""
        return clamp((self._clock.now - self._began - REACH_SECONDS) / WRITE_SECONDS, 0, 1)

    def _draw_paper(self, canvas: Canvas) -> None:
        canvas.put(canvas.sprite(scaled_image, "paper", *PAPER.size), PAPER.center)
        column = self._form.cell(self._turn.value, TURN_MARK)
        canvas.put(canvas.sprite(rounded_rect, GOLD, *column.size, 10, 0.4), column.center)

    def _draw_glows(self, canvas: Canvas, focus: Focus, offered: float) -> None:
        for box in self._offers:
            lit = 1 if box in (self._pointed_at, self.advised) else focus.glow(box)
            if glow := lit * offered:
                row, colour = ROWS[box], GAIN if box is self.advised else GOLD
                canvas.put(
                    canvas.sprite(rounded_rect, colour, *row.size, 8, 0.6), row.center, alpha=glow
                )
                canvas.put(canvas.sprite(outline, GREEN, *row.size, 8), row.center, alpha=glow)

    def _draw_entries(self, canvas: Canvas, writing: tuple[int, Box] | None) -> None:
        """All but the one that the pencil is `writing`."""
        for (seat, box), points in self._written.items():
            cell = self._form.cell(seat, ROWS[box])
            if box in self._match.rules.left_out:
                canvas.text(str(points) if points else "", FADED_SMALL, cell)
            elif self._match.rules.starting_cards[seat].get(box) == 0:  # it was never in play
                canvas.text("–", FADED_SMALL, cell)
            elif (seat, box) != writing:
                canvas.text(str(points), WRITTEN, cell.inflate(-6, 0))

    def _draw_writing(self, canvas: Canvas, seat: int, box: Box) -> None:
        cell = self._form.cell(seat, ROWS[box])
        whole = canvas.sprite(render_text, str(self._written[seat, box]), WRITTEN, cell.width - 6)
        left = cell.centerx - whole.width / canvas.scale / 2
        canvas.reveal(whole, (left, cell.centery), self._written_so_far)

    def _draw_totals(self, canvas: Canvas, totals: list[int]) -> None:
        for seat, total in enumerate(totals):
            canvas.text(str(total), INK_LEAD, self._form.cell(seat, TOTAL_PLACE).inflate(-12, 0))

    def _draw_offers(self, canvas: Canvas) -> None:
        for box, points in self._offers.items():
            self._draw_offer(canvas, self._form.cell(self._offered_to, ROWS[box]), points)

    def _draw_offer(self, canvas: Canvas, cell: Rect, points: int) -> None:
        chip = OFFER_CHIP.move_to(width=min(OFFER_CHIP.width, cell.width - 4), center=cell.center)
        if points and self._match.seats[self._offered_to].human:
            canvas.put(canvas.sprite(rounded_rect, CHIP_COLOUR, *chip.size, 12), chip.center)
            canvas.put(canvas.sprite(outline, OFFER.colour, *chip.size, 11), chip.center)
        canvas.text(f"+{points}", OFFER if points else FADED_SMALL, chip.inflate(-8, 0))
