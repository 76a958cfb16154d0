"""The guests behind their plinths, which rise with their points and change places."""

from collections.abc import Callable
from functools import partial

from pygame import Rect

from game.content.wording import seat_name
from game.engine.animation import Clock, Tween, ease, ease_out
from game.engine.render.canvas import Canvas
from game.engine.render.images import svg
from game.engine.render.text import TextStyle
from game.evening.evening import Evening
from game.evening.guests import MatchResult
from game.i18n import _, number, signed
from game.match.seats import Seat
from game.screens.evening import words
from game.screens.menu import draw_when_painted
from game.table.hud.avatar import seat_colour
from game.table.people.acts import Act
from game.table.people.figure import Figure
from game.theme.cloths import card_stock, disc
from game.theme.palette import CREAM, FADED_INK, GOLD, GREEN, INK, STRAW, VERMILION
from game.theme.shapes import rounded_rect
from game.theme.text_styles import CREAM_NOTE, FADED_SMALL, INK_LABEL, INK_SMALL
from game.theme.type_scale import TextSize

STAGE = Rect(96, 168, 1728, 562)
WIDEST_STEP, GAP = 480, 16
LOWEST, RISE, FIGURE_HEIGHT = 226, 84, 250
BAND = 12  # of the seat's colour, along a plinth's top
# From the middle of a plinth's top edge. Each is as wide as the plinth.
NAME, POINTS = Rect(0, 18, 0, 42), Rect(0, 56, 0, 66)
MEDALS, PLACING, CALLS = Rect(0, 122, 0, 34), Rect(0, 156, 0, 34), Rect(0, 188, 0, 34)
POINTS_STYLE = TextStyle(TextSize.SUBTITLE, VERMILION)
POINTS_WIDTH, CHIP, CHIP_ASIDE, CUP = 100, 66, 88, 70
MEDAL, MEDAL_STEP = 30, 38
MEDAL_COLOURS = {1: GOLD, 2: (206, 210, 216), 3: (222, 160, 110)}
GAINS_COME, COUNT_BEGINS, COUNT_SECONDS, SLIDE_SECONDS = 0.5, 1.1, 1.0, 0.6
SORTED = COUNT_BEGINS + COUNT_SECONDS
SETTLED = SORTED + SLIDE_SECONDS


class Plinth:
    """One guest's place on the podium."""

    def __init__(self, seat: Seat, clock: Clock, still: bool, slot: float, points: int) -> None:
        self.figure = Figure.of(seat, (0, 0), clock, FIGURE_HEIGHT, still)
        self.slot, self.points = Tween(clock, slot), Tween(clock, points)
        self.rise = Tween(clock)


class Podium:
    """With `fresh`, it begins as things stood before the last match, and counts that in."""

    def __init__(self, evening: Evening, clock: Clock, still: bool, fresh: bool) -> None:
        self._clock, self._still = clock, still
        self._began = clock.now if fresh else -2 * SORTED
        self.evening = evening
        points = [guest.points for guest in evening.guests]
        before = [
            now - (result.points if fresh and (result := self._latest(seat)) else 0)
            for seat, now in enumerate(points)
        ]
        order = sorted(evening.ranking, key=lambda seat: -before[seat])
        self.plinths = [
            Plinth(seat, clock, still, order.index(index), before[index])
            for index, seat in enumerate(evening.seats)
        ]
        slide = 0 if still else SLIDE_SECONDS
        for seat, plinth in enumerate(self.plinths):
            plinth.rise = Tween(clock, _share(before if fresh else points, seat))
            plinth.rise.to(_share(points, seat), COUNT_SECONDS, ease, COUNT_BEGINS)
            plinth.points.to(points[seat], COUNT_SECONDS, ease, COUNT_BEGINS)
            plinth.slot.to(evening.ranking.index(seat), slide, ease, SORTED)
            if fresh and (result := self._latest(seat)):
                last = result.place == len(points)
                act = Act.CHEER if result.place == 1 else Act.SLUMP if last else Act.NOD
                plinth.figure.act(act, 3, delay=GAINS_COME)

    @property
    def seconds_left(self) -> float:
        """Until the last match is counted in."""
        return max(0, round(self._began + SETTLED - self._clock.now, 3))

    def preparations(self, scale: float) -> list[Callable[[], object]]:
        return [job for plinth in self.plinths for job in plinth.figure.preparations(scale)]

    def place_of(self, seat: int) -> Rect:
        """Of its plinth. The foot is hidden behind whatever lies under the stage."""
        plinth, count = self.plinths[seat], len(self.plinths)
        step = min(WIDEST_STEP, (STAGE.width - GAP) // count)
        middle = STAGE.centerx + step * (plinth.slot.value - (count - 1) / 2)
        top = STAGE.bottom - LOWEST - RISE * plinth.rise.value
        return Rect(middle - (step - GAP) / 2, top, step - GAP, LOWEST + RISE + GAP)

    def draw(self, canvas: Canvas) -> None:
        for seat in reversed(self.evening.ranking):  # whoever overtakes passes in front
            place = self.place_of(seat)
            self.plinths[seat].figure.at = place.centerx, place.top + 2
            self.plinths[seat].figure.draw(canvas)
            draw_when_painted(canvas, partial(_draw_paper, place))
            self._draw_face(canvas, seat, place)

    def _latest(self, seat: int) -> MatchResult | None:
        return self.evening.guests[seat].result_of(len(self.evening.played) - 1)

    def _draw_face(self, canvas: Canvas, index: int, place: Rect) -> None:
        seat, age = self.evening.seats[index], self._clock.now - self._began

        def line(row: Rect, width: int = place.width - 28) -> Rect:
            return Rect(place.centerx - width // 2, place.top + row.top, width, row.height)

        band = canvas.sprite(rounded_rect, seat_colour(seat, index), place.width - 12, BAND, 4)
        canvas.put(band, (place.centerx, place.top + 6), (0.5, 0))
        canvas.text(seat_name(seat), INK_LABEL, line(NAME))
        points = line(POINTS, POINTS_WIDTH)
        canvas.text(number(round(self.plinths[index].points.value)), POINTS_STYLE, points)
        self._draw_medals(canvas, index, line(MEDALS))
        if self.evening.played and self.evening.rank(index) == 1:
            at = points.centerx - CHIP_ASIDE, points.centery
            canvas.put(canvas.sprite(svg, "trophy", CUP), at, alpha=ease_out((age - SORTED) / 0.3))
        if not (result := self._latest(index)):
            canvas.text(_("Joins now") if self.evening.played else "", FADED_SMALL, line(PLACING))
            return
        with canvas.group(alpha=ease_out((age - GAINS_COME) / 0.3)):
            chip = line(POINTS, CHIP).move(CHIP_ASIDE, 0)
            canvas.put(canvas.sprite(disc, GREEN, CHIP, INK), chip.center)
            canvas.text(signed(result.points), CREAM_NOTE, chip.inflate(-12, 0))
            canvas.text(words.placing(result), FADED_SMALL, line(PLACING))
            canvas.text(words.for_calls(result), FADED_SMALL, line(CALLS))

    def _draw_medals(self, canvas: Canvas, seat: int, row: Rect) -> None:
        """A hollow for each of the evening's matches, filled with the place that was taken."""
        matches = self.evening.matches
        step = min(MEDAL_STEP, row.width / matches)
        for match in range(matches):
            at = row.centerx + step * (match - (matches - 1) / 2), row.centery
            if result := self.evening.guests[seat].result_of(match):
                colour = MEDAL_COLOURS.get(result.place, CREAM)
                canvas.put(canvas.sprite(disc, colour, MEDAL + 4, FADED_INK), at)
                canvas.text(str(result.place), INK_SMALL, row.move_to(width=MEDAL, center=at))
            else:
                canvas.put(canvas.sprite(disc, STRAW, MEDAL // 2, STRAW), at)


def _draw_paper(place: Rect, canvas: Canvas) -> None:
    canvas.put(canvas.sprite(card_stock, *place.size), place.center)


def _share(points: list[int], seat: int) -> float:
    """How far the seat is from the last to the first, from 0 to 1."""
    return (points[seat] - min(points)) / max(1, max(points) - min(points))
