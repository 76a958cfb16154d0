"""What stands before a seat: a name plate, and a coaster with the score on it."""

import math
from collections.abc import Sequence

from pygame import Rect, Surface

from game.content.wording import seat_name
from game.engine.animation import Clock, Tween, ease_out, fade
from game.engine.render.canvas import NIGHT, Canvas
from game.engine.render.images import hexed, svg_shapes
from game.engine.render.listing import DrawCache
from game.engine.render.text import TextStyle, measure
from game.engine.render.viewport import Colour
from game.games.hindenburg.view.card.form import shortened
from game.games.hindenburg.view.layout import TABLE_EDGE
from game.i18n import _, percent
from game.match.seats import Seat
from game.theme.palette import CREAM, GOLD, INK, LOSS
from game.theme.rooms import HALL
from game.theme.shapes import rounded_rect
from game.theme.text_styles import CREAM_BODY, GOLD_LABEL, INK_LABEL
from game.theme.type_scale import TextSize
from game.theme.widgets import plaque

PLATE = Rect(0, TABLE_EDGE - 16, 120, 48)  # at its narrowest
PADDING, GAP = 16, 4
COASTER, SMALL_COASTER, CHIP = Rect(0, 0, 72, 72), Rect(0, 0, 64, 64), Rect(0, 0, 76, 36)
ROOMY = 300  # a seat this wide has its coaster beside its plate, and any other above it
WORDY, WORDY_CHIP = 250, CHIP.move_to(width=134)  # from this width its chance has a word too
CHANCE = GOLD_LABEL._replace(size=TextSize.SMALL)
GAINED = TextStyle(TextSize.FIGURE, GOLD, outline=INK)
GAINED_PLACE, GAINED_SECONDS, GAINED_RISE = Rect(0, 0, 80, 70), 1.4, 10


def coaster(scale: float, side: int, ring: Colour) -> Surface:
    """Pulpboard, printed round its edge in the seat's colour."""
    middle, radius = side / 2 + 4, side / 2 - 1

    def circle(size: float, paint: str, drop: float = 0) -> str:
        return f'<circle cx="{middle + drop / 2}" cy="{middle + drop}" r="{size}" {paint}/>'

    turns = (math.tau * dot / 28 for dot in range(28))
    beads = "".join(
        f'<circle cx="{middle + (radius - 4.5) * math.cos(turn)}"'
        f' cy="{middle + (radius - 4.5) * math.sin(turn)}" r="1.2" fill="{hexed(CREAM)}"/>'
        for turn in turns
    )
    return svg_shapes(
        scale,
        side + 8,
        side + 8,
        circle(radius, f'fill="{hexed(NIGHT)}" opacity="0.45"', 4)
        + circle(radius, f'fill="#f0e0b8" stroke="{hexed(INK)}" stroke-width="2"')
        + circle(radius - 4.5, f'fill="none" stroke="{hexed(ring)}" stroke-width="6"')
        + beads,
    )


def _seen(place: Rect, bubbles: Sequence[tuple[Rect, float]]) -> float:
    return 1 - max((shown for over, shown in bubbles if over.colliderect(place)), default=0)


class SeatTag:
    """`width` is the seat's share of the bench, and `x` its middle."""

    def __init__(self, x: int, width: int, colour: Colour, total: Tween, clock: Clock) -> None:
        self._x, self._width, self._colour = x, width, colour
        self._total, self._clock, self._drawn = total, clock, DrawCache()
        self.turn = Tween(clock)
        self.chance: float | None = None  # of winning, for those who watch
        self._gained, self._gained_at = 0, -math.inf

    @property
    def is_gaining(self) -> bool:
        return self._clock.now < self._gained_at + GAINED_SECONDS

    def gain(self, points: int) -> None:
        self._gained, self._gained_at = points, self._clock.now

    def gain_place(self, seat: Seat) -> Rect:
        _plate, mat, _chip = self._places(seat_name(seat))
        return GAINED_PLACE.move_to(midbottom=mat.move(0, 12).midtop)

    def draw(
        self, canvas: Canvas, seat: Seat, hover: float, bubbles: Sequence[tuple[Rect, float]]
    ) -> None:
        """What a bubble lies on fades out as the bubble fades in."""
        marks = 1.0, 1.0
        if bubbles:
            _plate, mat, chip = self._places(seat_name(seat))
            marks = _seen(mat.inflate(0, -24), bubbles), _seen(chip, bubbles)
        state = seat, round(self._total.value), self.chance, max(hover, self.turn.value), *marks
        canvas.repeat(self._drawn, state, lambda: self._draw_still(canvas, *state))
        if self.is_gaining:
            age, risen = self._clock.now - self._gained_at, self.gain_place(seat)
            place = risen.move(0, GAINED_RISE * (1 - ease_out(age / 0.4)))
            style = GAINED if self._gained else GAINED.tinted(LOSS)
            shown = _seen(risen, bubbles) * fade(age, GAINED_SECONDS)
            canvas.text(f"+{self._gained}", style, place, alpha=shown)

    def _places(self, name: str) -> tuple[Rect, Rect, Rect]:
        """Of the plate, the coaster and the chance."""
        roomy = self._width >= ROOMY
        widest = self._width - 2 * GAP - (2 * COASTER.width if roomy else 0)
        wanted = measure(name, CREAM_BODY.face, CREAM_BODY.size) + 2 * PADDING + 8
        plate = PLATE.move_to(width=min(widest, max(PLATE.width, wanted)), centerx=self._x)
        if roomy:
            mat = COASTER.move_to(left=plate.right + GAP, bottom=plate.bottom + GAP)
        else:
            mat = SMALL_COASTER.move_to(left=self._x + 4 * GAP, bottom=plate.top + 2 * GAP)
        chip = WORDY_CHIP if self._width >= WORDY else CHIP
        right = self._x + (chip.width // 2 if roomy else 2 * GAP)
        return plate, mat, chip.move_to(right=right, bottom=plate.top - 1)

    def _chance_words(self, chance: float) -> str:
        figure = percent(chance)
        return _("wins {chance}").format(chance=figure) if self._width >= WORDY else figure

    def _draw_still(
        self,
        canvas: Canvas,
        seat: Seat,
        total: int,
        chance: float | None,
        glow: float,
        mat_seen: float,
        chip_seen: float,
    ) -> None:
        name = seat_name(seat)
        plate, mat, chip = self._places(name)
        plaque(canvas, HALL.plaque, plate, glow)
        line = plate.inflate(-2 * PADDING, 0)
        canvas.text(shortened(name, line.width), CREAM_BODY, line)
        with canvas.group(alpha=mat_seen):
            canvas.put(canvas.sprite(coaster, mat.width, self._colour), mat.center)
            canvas.text(str(total), INK_LABEL, mat.inflate(-18, 0))
        if chance is not None:
            with canvas.group(alpha=chip_seen):
                canvas.put(canvas.sprite(rounded_rect, NIGHT, *chip.size, 18, 0.9), chip.center)
                canvas.text(self._chance_words(chance), CHANCE, chip.inflate(-12, 0))
