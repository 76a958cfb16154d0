"""The seats along the far side of the Hindenburg table."""

from pygame import Rect

from game.match.seats import Seat
from game.scenes.parts.face import Face
from game.ui.art.lettering import Style
from game.ui.canvas import Canvas
from game.ui.motion import Clock, Tween
from game.ui.rooms import CREAM, GOLD, HALL
from game.ui.widgets import plaque

BENCH = Rect(96, 56, 1044, 164)
GAP = 12


class Place:
    """Three sit in a row; more than that sit in two rows, at smaller plaques."""

    def __init__(self, seat: Seat, index: int, seats: int, total: Tween, clock: Clock) -> None:
        self.seat, self._total = seat, total
        rows, across = (1, seats) if seats <= 3 else (2, 2 if seats == 4 else 3)
        width = min(440, (BENCH.width + GAP) // across - GAP)
        height = 144 if rows == 1 else (BENCH.height - GAP) // 2
        left = BENCH.centerx - (across * (width + GAP) - GAP) // 2
        row, column = divmod(index, across)
        self.place = Rect(
            left + column * (width + GAP), BENCH.top + row * (height + GAP), width, height
        )
        side = height - 20 if rows == 1 else height - 4
        self.face = Face(
            seat.character, index, (self.place.left + height / 2, self.place.centery), side, clock
        )
        self.turn = Tween(clock)

    def draw(self, canvas: Canvas) -> None:
        place, total = self.place, round(self._total.value)
        plaque(canvas, HALL.plaque, place, self.turn.value)
        self.face.draw(canvas)
        words = Rect(
            place.left + place.height + 4, place.top, place.width - place.height - 24, place.height
        )
        if place.height > 100:
            canvas.text(
                self.seat.name,
                Style(38, CREAM),
                Rect(words.left, words.top + 20, words.width, 52),
                "left",
            )
            points = f"{total} point{'s' * (total != 1)}"
            canvas.text(
                points, Style(34, GOLD), Rect(words.left, words.top + 74, words.width, 48), "left"
            )
        else:
            canvas.text(
                self.seat.name,
                Style(30, CREAM),
                Rect(words.topleft, (words.width - 62, words.height)),
                "left",
            )
            canvas.text(
                str(total),
                Style(32, GOLD),
                Rect(words.right - 58, words.top, 58, words.height),
                "right",
            )
