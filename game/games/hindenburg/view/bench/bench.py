"""The players on the bench behind the tray: where they sit, how they act, and what they say."""

import math
from collections.abc import Callable, Sequence
from typing import NamedTuple

from pygame import Rect, Surface
from pygame.math import clamp

from game.engine.animation import Clock, Tween
from game.engine.input.focus import Focus
from game.engine.render.canvas import Canvas
from game.engine.render.images import hexed, svg_shapes
from game.engine.render.text import measure, wrap_tightly
from game.games.hindenburg.match import HindenburgMatch
from game.games.hindenburg.rules.events import Scored
from game.games.hindenburg.view.bench.seat_tag import PLATE, SeatTag
from game.games.hindenburg.view.commentary import GOOD_SCORE, SPECIAL_BOXES
from game.games.hindenburg.view.layout import BENCH, CAMERA
from game.table.hud.avatar import seat_colour
from game.table.people.acts import Act
from game.table.people.figure import Figure
from game.table.throwing.rival_arm import Thrower
from game.theme.palette import CREAM, INK
from game.theme.text_styles import INK_SMALL

HEIGHTS = {1: 316, 2: 316, 3: 316, 4: 296, 5: 272, 6: 256}  # by the number of seats
WIDEST_SEAT = 460
SHAKE_ROW, SHAKE_PULL = 480, 0.35  # the cup is shaken this far toward the tray's middle
GRIP = 58, 22  # from the cup's mouth to the fist, for a seat on the right
RIPPLE = 0.08  # seconds between one seat's reaction and the next's
SPEECH, LINE, PADDING, TAIL = Rect(0, 208, 440, 0), 30, 16, 20  # below a slumped chin


def _bubble(scale: float, width: int, height: int, tail_at: int) -> Surface:
    """With its tail up, this far from its left."""
    slip = (
        f'<rect x="3" y="{TAIL}" width="{width - 6}" height="{height - 3}" rx="14"/>'
        f'<path d="M{tail_at - 11} {TAIL + 3}l11 {-TAIL} 11 {TAIL}"/>'
    )
    return svg_shapes(
        scale,
        width,
        height + TAIL,
        f'<g stroke="{hexed(INK)}" stroke-width="4" stroke-linejoin="round">{slip}</g>'
        f'<g fill="{hexed(CREAM)}">{slip}</g>',
    )


class SpokenLine(NamedTuple):
    seat: int
    place: Rect
    rows: Sequence[str]
    shown: float


class Bench:
    """A figure and a tag for each seat, from left to right in the order of play."""

    def __init__(
        self, match: HindenburgMatch, totals: Sequence[Tween], clock: Clock, still: bool
    ) -> None:
        self._match, self._totals, count = match, totals, len(match.seats)
        width = min(WIDEST_SEAT, BENCH.width // count)
        left = BENCH.centerx - width * count // 2
        self.places = [
            BENCH.move_to(left=left + width * index, width=width, height=PLATE.bottom)
            for index in range(count)
        ]
        self.figures: list[Figure] = []
        self.tags: list[SeatTag] = []
        for index, (seat, place) in enumerate(zip(match.seats, self.places, strict=True)):
            x, mirrored = place.centerx, place.centerx < BENCH.centerx
            at = x, BENCH.bottom
            self.figures.append(Figure.of(seat, at, clock, HEIGHTS[count], still, mirrored))
            self.tags.append(SeatTag(x, width, seat_colour(seat, index), totals[index], clock))
        # Shoulders overlap on a full bench: the middle seats are in front.
        self._back_to_front = sorted(self.figures, key=lambda one: -abs(one.at[0] - BENCH.centerx))
        self._mover, self._tags_shown = 0, Tween(clock, 1.0)
        self._bubbles: list[SpokenLine] = []  # the newest first

    @property
    def covers(self) -> list[Rect]:
        """What lies over the figures: bubbles and points just won, or a slip before them all."""
        if not self._tags_shown.target:
            return [BENCH]
        seats = zip(self._match.seats, self.tags, strict=True)
        gains = [tag.gain_place(seat) for seat, tag in seats if tag.is_gaining]
        return [*gains, *(bubble.place for bubble in self._bubbles)]

    def thrower(self, seat: int, brisk: bool) -> Thrower:
        figure = self.figures[seat]
        x = figure.at[0] + (CAMERA.origin[0] - figure.at[0]) * SHAKE_PULL
        grip = -GRIP[0] if figure.mirrored else GRIP[0], GRIP[1]
        return Thrower(figure, (x, SHAKE_ROW), sweep=0.1, brisk=brisk, grip=grip)

    def turn_to(self, mover: int) -> None:
        self._mover = mover
        for seat, tag in enumerate(self.tags):
            tag.turn.to(seat == mover, 0.2)

    def update(self, chances: Sequence[float | None], covered: bool, hushed: bool) -> None:
        """The tags fade while they are `covered` by a slip."""
        self._tags_shown.to(not covered, 0.1)
        for figure, tag, chance in zip(self.figures, self.tags, chances, strict=True):
            figure.hold_breath, tag.chance = hushed, chance

    def hear(self, said: Callable[[int], tuple[str, float]]) -> None:
        """Lay out the bubbles. One fades out if a newer one comes to lie on it."""
        speaking = [seat for seat in range(len(self.tags)) if said(seat)[1]]
        earlier = [bubble.seat for bubble in self._bubbles if bubble.seat in speaking]
        self._bubbles = []
        for seat in [*(seat for seat in speaking if seat not in earlier), *earlier]:
            line, shown = said(seat)
            place, rows = self._bubble_place(seat, line)
            newer = (other.shown for other in self._bubbles if other.place.colliderect(place))
            self._bubbles.append(SpokenLine(seat, place, rows, shown * (1 - max(newer, default=0))))

    # How they take what happens

    def lean_in(self, seconds: float, delay: float) -> None:
        for seat, figure in enumerate(self.figures):
            figure.act(Act.LEAN, seconds, delay + self._ripple(seat))

    def came_up_empty(self) -> None:
        self.figures[self._mover].act(Act.FLINCH, 1.2)

    def box_filled(self, scored: Scored) -> None:
        """Call before the points are added to the totals."""
        before = [total.target for total in self._totals]
        was, now = before[scored.seat], before[scored.seat] + scored.points
        good = scored.points >= GOOD_SCORE or scored.box in SPECIAL_BOXES
        self.tags[scored.seat].gain(scored.points)
        for seat, figure in enumerate(self.figures):
            delay = self._ripple(seat)
            if seat == scored.seat:
                figure.act((Act.GLOAT if good else Act.NOD) if scored.points else Act.SLUMP, 1.8)
            elif not scored.points and before[seat] == max(_without(before, scored.seat)):
                figure.act(Act.JEER, 1.4, delay)
            elif good and was <= before[seat] < now:  # overtaken
                figure.act(Act.FLINCH, 1.2, delay)

    def match_over(self, winners: Sequence[int]) -> None:
        for seat, figure in enumerate(self.figures):
            figure.act(Act.CHEER if seat in winners else Act.SLUMP, math.inf)

    def _ripple(self, seat: int) -> float:
        return RIPPLE * abs(seat - self._mover)

    # Drawing

    def draw_figures(self, canvas: Canvas) -> None:
        for figure in self._back_to_front:
            figure.draw(canvas)

    def draw_tags(self, canvas: Canvas, focus: Focus) -> None:
        over = [(bubble.place, bubble.shown) for bubble in self._bubbles]
        with canvas.group(alpha=self._tags_shown.value):
            for index, (seat, tag) in enumerate(zip(self._match.seats, self.tags, strict=True)):
                tag.draw(canvas, seat, focus.glow(f"seat {index}"), over)

    def draw_bubbles(self, canvas: Canvas) -> None:
        with canvas.group(alpha=self._tags_shown.value):
            for bubble in self._bubbles:
                self._draw_bubble(canvas, *bubble)

    def _bubble_place(self, seat: int, line: str) -> tuple[Rect, Sequence[str]]:
        rows = wrap_tightly(line, INK_SMALL, SPEECH.width - 2 * PADDING, 2)
        widest = max(measure(row, INK_SMALL.face, INK_SMALL.size) for row in rows)
        size = min(SPEECH.width, widest + 3 * PADDING), LINE * len(rows) + PADDING
        place = SPEECH.move_to(size=size, centerx=self.figures[seat].mouth[0])
        place.left = int(clamp(place.left, BENCH.left, BENCH.right - place.width))
        return place, rows

    def _draw_bubble(
        self, canvas: Canvas, seat: int, place: Rect, rows: Sequence[str], shown: float
    ) -> None:
        tail_at = round(self.figures[seat].mouth[0]) - place.left
        line = place.move_to(top=place.top + PADDING // 2 - 2, height=LINE).inflate(-2 * PADDING, 0)
        with canvas.group((0, -8 * (1 - shown)), shown):
            canvas.put(canvas.sprite(_bubble, *place.size, tail_at), place.midbottom, (0.5, 1))
            for index, row in enumerate(rows):
                canvas.text(row, INK_SMALL, line.move(0, LINE * index))


def _without(totals: Sequence[float], seat: int) -> list[float]:
    return [total for index, total in enumerate(totals) if index != seat]
