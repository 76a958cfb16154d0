"""The seats round the bowl, as the player has been shown them so far."""

import math

from pygame import Rect

from game.match.seats import PLACES, Seat
from game.rules.hands import TRIES
from game.scenes.parts.caption import Caption
from game.scenes.parts.face import Face
from game.scenes.parts.words import coins, signed
from game.ui.art.lettering import BRUSH, SERIF, Style, lettering
from game.ui.art.coins import coin_stacks
from game.ui.art.pictures import drawing
from game.ui.canvas import Canvas
from game.ui.motion import Clock, Tween, arch, between, ease
from game.ui.rooms import CREAM, DEN, GAIN, GOLD, LOSS, STRAW
from game.ui.stage import Point
from game.ui.widgets import dice_row, plaque

SIZE = (424, 232)
LEFT, RIGHT = 96, 1400
NAME, PURSE, NOTE = Style(36, CREAM), Style(38, GOLD), Style(28, STRAW, SERIF)
HAND = Style(34, CREAM)
FLAT_DIE, MARKER = 58, 76
MARKER_SECONDS = 0.6
COINS_IN_A_PURSE = 15  # drawn for the purse that a seat starts with


def _place(seats: int, seat: int) -> Rect:
    top, middle, bottom = (150, 430, 710) if seats > 4 else (200, 430, 660)
    corners = (
        (LEFT, bottom),
        (RIGHT, bottom),
        (RIGHT, middle),
        (RIGHT, top),
        (LEFT, top),
        (LEFT, middle),
    )
    return Rect(corners[PLACES[seats][seat]], SIZE)


class Plaque:
    def __init__(self, seat: Seat, index: int, seats: int, purse: int, clock: Clock) -> None:
        self.seat, self.place = seat, (place := _place(seats, index))
        self.face = Face(seat.character, index, (place.left + 82, place.top + 80), 132, clock)
        self.purse, self._first_purse = Tween(clock, purse), purse
        self.turn, self.presence = Tween(clock), Tween(clock, 1.0)
        self.stake = Caption(clock, NOTE, Rect(place.left + 160, place.top + 110, 244, 38), "left")
        self.hand = Caption(clock, HAND, Rect(place.left + 226, place.top + 164, 178, 48), "right")
        self._dice: tuple[int, ...] = ()
        self._dice_shown, self._dice_kept = Tween(clock, 1.0), Tween(clock, 1.0)

    @property
    def purse_at(self) -> Point:
        return self.place.left + 192, self.place.top + 88

    @property
    def marker_at(self) -> Point:
        return self.place.right - 26, self.place.top + 14

    def show_dice(self, faces: tuple[int, ...]) -> None:
        self._dice = faces
        self._dice_shown.restart(0.35, lambda t: t)
        self._dice_kept.to(1, 0)

    def show_gain(self, gain: int) -> None:
        colour = GAIN if gain > 0 else LOSS if gain else STRAW
        word = "Won" if gain > 0 else "Lost"
        self.stake.say(f"{word} {signed(gain)}" if gain else "No change", Style(30, colour))

    def clear_hand(self, tries_left: int = 0) -> None:
        """Make way for the next throw. After a miss its dice stay, to be read at leisure."""
        if tries_left in (0, TRIES):
            self._dice_kept.to(0, 0.2)
        self.hand.say({0: "", 1: "Last try"}.get(tries_left, f"{tries_left} tries left"), NOTE)

    def draw(self, canvas: Canvas) -> None:
        place, left = self.place, self.place.left + 160
        plaque(canvas, DEN.plaque, place, self.turn.value)
        with canvas.group(alpha=self.presence.value):
            self.face.draw(canvas)
        canvas.text(self.seat.name, NAME, Rect(left, place.top + 16, 200, 48), "left")
        purse = round(self.purse.value)
        heap = math.ceil(COINS_IN_A_PURSE * math.sqrt(purse / self._first_purse))
        canvas.put(canvas.sprite(coin_stacks, heap), (left - 4, place.top + 110), (0, 1))
        canvas.text(coins(purse), PURSE, Rect(left + 76, place.top + 62, 168, 50), "left")
        self.stake.draw(canvas)
        self.hand.draw(canvas)
        row = place.left + 22, place.top + 188
        kept = self._dice_kept.value if self._dice else 0
        for slot in range(3):
            canvas.put(
                canvas.sprite(drawing, "socket", FLAT_DIE),
                (row[0] + FLAT_DIE * (0.5 + 1.12 * slot), row[1]),
            )
        if kept:
            with canvas.group(alpha=kept):
                dice_row(canvas, DEN, self._dice, row, FLAT_DIE, self._dice_shown.value)


class Marker:
    """The dealer's token, which travels when the deal passes."""

    def __init__(self, clock: Clock) -> None:
        self._from: Point = (960, 520)
        self._to: Point = self._from
        self._travel, self._shown = Tween(clock, 1.0), Tween(clock)

    def send(self, to: Point) -> None:
        self._from, self._to = self._to, to
        self._travel.restart(MARKER_SECONDS, ease)
        self._shown.to(1, 0.2)

    def draw(self, canvas: Canvas) -> None:
        along = self._travel.value
        x, y = between(self._from, self._to, along)
        y -= 90 * arch(along)
        with canvas.group(alpha=self._shown.value):
            canvas.put(canvas.sprite(drawing, "marker", MARKER), (x, y + 2))
            canvas.put(canvas.sprite(lettering, "親", Style(44, CREAM, BRUSH), MARKER), (x, y - 2))
