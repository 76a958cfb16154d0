"""The ranking board, with who has beaten whom."""

from collections.abc import Sequence
from functools import partial

from pygame import Rect

from game.content.characters import cast
from game.engine.input.focus import Control
from game.engine.input.intents import Action, Intent, Press
from game.engine.render.canvas import Canvas
from game.engine.render.images import svg
from game.engine.render.listing import DrawCache
from game.i18n import N_, _, number, signed
from game.screens.tournament import words
from game.screens.tournament.booth import medallion
from game.screens.tournament.page import TournamentPage, TournamentServices
from game.storage.ranking import Ranking
from game.theme.cloths import card_stock, lay
from game.theme.palette import FADED_INK, GREEN, VERMILION
from game.theme.rooms import HALL
from game.theme.shapes import rounded_rect
from game.theme.text_styles import FADED_SMALL, INK_BODY, INK_LABEL, INK_LEAD, INK_SMALL

SHEET, STEP = Rect(96, 168, 1728, 772), 78
BAND = Rect(112, 298, 1696, 78)
# In the first row.
RANK, FACE_AT, FACE = Rect(124, 312, 56, 50), (226, 337), 70
NAME, RUN = Rect(276, 302, 290, 40), Rect(276, 340, 290, 32)
POINTS, GAIN = Rect(580, 312, 130, 50), Rect(716, 318, 70, 38)
CUP_AT, TITLES, BOUTS = (832, 337), Rect(862, 312, 80, 50), Rect(950, 312, 190, 50)
CELL = Rect(1160, 302, 74, 70)
COLUMN, HEADS_Y, HEAD = 80, 262, 64
HEADINGS = (
    (N_("Points"), Rect(590, 248, 170, 38)),
    (N_("Titles"), Rect(790, 248, 150, 38)),
    (N_("Won – lost"), Rect(950, 248, 190, 38)),
    (N_("Wins over each of the others"), Rect(1160, 186, 634, 38)),
)
SCORING = Rect(132, 186, 1000, 38)
TINTS = {1: (GREEN, 0.22), 0: (FADED_INK, 0.12), -1: (VERMILION, 0.14)}  # by who leads the pair


def _cell(row: int, column: int) -> Rect:
    return CELL.move(COLUMN * column, STEP * row)


def _draw_scenery(ranking: Ranking, order: Sequence[str], canvas: Canvas) -> None:
    lay(canvas, canvas.sprite(card_stock, *SHEET.size), SHEET)
    for row, dealer in enumerate(order):
        down = STEP * row
        if row % 2 == 0:
            band = canvas.sprite(rounded_rect, FADED_INK, *BAND.size, 8, 0.09)
            canvas.put(band, BAND.move(0, down).center)
        canvas.put(canvas.sprite(medallion, dealer, FACE), (FACE_AT[0], FACE_AT[1] + down))
        canvas.put(canvas.sprite(medallion, dealer, HEAD), (_cell(0, row).centerx, HEADS_Y))
        if ranking.of(dealer).titles:
            canvas.put(canvas.sprite(svg, "trophy", 54), (CUP_AT[0], CUP_AT[1] + down))
        for column, other in enumerate(order):
            lead = ranking.wins_over(dealer, other) - ranking.wins_over(other, dealer)
            colour, opacity = TINTS[(lead > 0) - (lead < 0)]
            if other != dealer:
                tint = canvas.sprite(rounded_rect, colour, *CELL.size, 10, opacity)
                canvas.put(tint, _cell(row, column).center)


class RankingPage(TournamentPage):
    seconds = 11.0
    go_place = Rect(780, 954, 360, 72)

    def __init__(self, show: TournamentServices) -> None:
        self._ranking = show.tournament.ranking
        self._order = self._ranking.in_order(list(cast()))
        super().__init__(show, HALL, partial(_draw_scenery, self._ranking, self._order))
        self._rows = [DrawCache() for _dealer in self._order]

    @property
    def heading(self) -> str:
        return _("The ranking board")

    def controls(self) -> list[Control]:
        return [control for control in super().controls() if control.id != "ranking"]

    def draw(self, canvas: Canvas) -> None:
        with self.arriving(canvas, 0.1):
            scoring = _(
                "A win earns 1 point in a quarter-final, 2 in a semi-final and 4 in the final"
            )
            canvas.text(scoring, FADED_SMALL, SCORING, "left")
            for heading, place in HEADINGS:
                canvas.text(_(heading), INK_SMALL, place)
        for row, cache in enumerate(self._rows):
            with self.arriving(canvas, 0.2 + 0.08 * row):
                canvas.repeat(cache, (), partial(self._draw_row, canvas, row))
        super().draw(canvas)

    def _draw_row(self, canvas: Canvas, row: int) -> None:
        ranking, dealer, down = self._ranking, self._order[row], STEP * row
        career = ranking.of(dealer)
        canvas.text(str(row + 1), INK_LEAD, RANK.move(0, down))
        canvas.text(words.name(dealer), INK_LABEL, NAME.move(0, down), "left")
        run = words.run_of(ranking, dealer) or _(cast()[dealer].role)
        canvas.text(run, FADED_SMALL, RUN.move(0, down), "left")
        canvas.text(number(career.points), INK_LEAD, POINTS.move(0, down), "right")
        if gain := career.points - self.tournament.ranking_at_start.of(dealer).points:
            canvas.text(signed(gain), INK_SMALL.tinted(GREEN), GAIN.move(0, down), "left")
        if career.titles:
            canvas.text(number(career.titles), INK_LABEL, TITLES.move(0, down), "left")
        lost = sum(ranking.wins_over(other, dealer) for other in ranking.dealers)
        canvas.text(f"{number(career.wins)} – {number(lost)}", INK_BODY, BOUTS.move(0, down))
        for column, other in enumerate(self._order):
            wins = ranking.wins_over(dealer, other)
            if wins or ranking.wins_over(other, dealer):
                canvas.text(str(wins), INK_BODY, _cell(row, column))


class RankingSheet(RankingPage):
    """The board when somebody asks for it. It goes back by itself too, in case they have left."""

    seconds, go_label = 60.0, N_("Back")

    @property
    def pace(self) -> float:
        return 1

    def controls(self) -> list[Control]:
        return super().controls()[:1]

    def handle(self, intent: Intent) -> None:
        if intent in (Press(Action.BACK), Press(Action.PAUSE)):
            self.hurry()
        else:
            super().handle(intent)
