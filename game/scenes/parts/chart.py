"""How a match went: every seat's purse or total, round by round."""

from collections.abc import Sequence

from pygame import Rect, Surface

from game.match.match import Match
from game.rules import events
from game.scenes.parts.face import SEAT_COLOURS
from game.scenes.parts.words import coins
from game.ui.art.lettering import SERIF, Style
from game.ui.art.pictures import hexed, shapes
from game.ui.art.portrait import portrait
from game.ui.art.trim import wash
from game.ui.canvas import Canvas
from game.ui.motion import clamp, mix
from game.ui.rooms import FADED_INK

AXIS = Style(26, FADED_INK, SERIF)
MARGIN, FACE = 8, 52
History = list[tuple[int, ...]]


def history(match: Match) -> History:
    """The standings before the match and after each round, worked back from its end."""
    standings = list(match.rules.standings)
    rounds = [tuple(standings)]
    for event in reversed(match.events):
        match event:
            case events.Paid(payer, payee, amount):
                standings[payer] += amount
                standings[payee] -= amount
            case events.Scored(seat, _, points):
                standings[seat] -= points
        if isinstance(event, events.RoundBegan) or (
            isinstance(event, events.Scored) and event.seat == 0
        ):
            rounds.append(tuple(standings))
    return rounds[::-1]


def _lines(scale: float, width: int, height: int, lines: Sequence[Sequence[float]]) -> Surface:
    markup = ""
    for colour, heights in reversed(list(zip(SEAT_COLOURS, lines, strict=False))):
        step = width / (len(heights) - 1)
        points = " ".join(
            f"{MARGIN + index * step:.1f},{MARGIN + y:.1f}" for index, y in enumerate(heights)
        )
        for paint, thickness in (("#2a1e18", 7.5), (hexed(colour), 5)):
            markup += (
                f'<polyline points="{points}" fill="none" stroke="{paint}"'
                f' stroke-width="{thickness}" stroke-linejoin="round" stroke-linecap="round"/>'
            )
    return shapes(scale, width + 2 * MARGIN, height + 2 * MARGIN, markup)


class Chart:
    def __init__(self, match: Match, place: Rect) -> None:
        self._seats, self._place, rounds = match.seats, place, history(match)
        self._low, self._high = min(map(min, rounds)), max(map(max, rounds))
        span = max(1, self._high - self._low)
        self._lines = tuple(
            tuple((self._high - figure) / span * place.height for figure in seat)
            for seat in zip(*rounds, strict=True)
        )

    def draw(self, canvas: Canvas, grown: float) -> None:
        place, rounds = self._place, len(self._lines[0]) - 1
        middle = (self._low + self._high) // 2
        for figure, y in (
            (self._high, place.top),
            (middle, place.centery),
            (self._low, place.bottom),
        ):
            canvas.put(
                canvas.sprite(wash, FADED_INK, place.width, 1), (place.centerx, y), alpha=0.5
            )
            canvas.text(coins(figure), AXIS, Rect(place.left - 140, y - 18, 126, 36), "right")
        under = Rect(place.left, place.bottom + 28, place.width, 36)
        canvas.text("Start", AXIS, under, "left")
        canvas.text(f"Round {rounds}", AXIS, under, "right")
        lines = canvas.sprite(_lines, *place.size, self._lines)
        part = (
            lines if grown == 1 else lines.subsurface(0, 0, int(lines.width * grown), lines.height)
        )
        canvas.put(part, (place.left - MARGIN, place.top - MARGIN), (0, 0))
        # Each line ends in its seat's face, so that colour is not all there is to go by.
        done = min(int(grown * rounds), rounds - 1)
        for index, seat in reversed(list(enumerate(self._seats))):
            line = self._lines[index]
            down = mix(line[done], line[done + 1], clamp(grown * rounds - done))
            face = canvas.sprite(portrait, seat.character, FACE, SEAT_COLOURS[index])
            canvas.put(face, (place.left + place.width * grown, place.top + down))
