"""The secret bets as a row of cards, which are laid face down and then turned up together."""

import math
from collections.abc import Mapping, Sequence
from functools import partial

from pygame import Rect

from game.content.wording import seat_name
from game.engine.animation import Coroutine, Tween, arch, linear, overshoot
from game.engine.render.canvas import Canvas
from game.engine.render.listing import DrawCache
from game.engine.render.text import TextStyle
from game.i18n import _, number
from game.table.hud.avatar import seat_colour, seat_picture
from game.table.party.pictures import slab
from game.table.people.acts import Act
from game.table.view import TableView
from game.theme.palette import CREAM, GOLD, INK
from game.theme.text_styles import CREAM_NOTE, GOLD_LEAD
from game.theme.type_scale import TextSize
from game.theme.widgets import plaque

FACE_DOWN, TURNING, FACE_UP, LEAVING = 0.6, 0.3, 1.4, 0.2  # seconds
TURN_STEPS = 5  # pictures of a card, from its edge to its full width
MARGIN, TITLE_HEIGHT, NARROWEST = 28, 56, 560
CARD, CARD_STEP, LIFT = Rect(0, 0, 124, 132), 134, 16
FACE, FACE_RISE, NAME = 92, 98, Rect(-65, -50, 130, 40)  # from the top of a card
AMOUNT, UNKNOWN = TextStyle(TextSize.SUBTITLE, INK), TextStyle(TextSize.TITLE, CREAM, outline=INK)


class BetReveal:
    """It keeps the table's time, so a press hurries it."""

    def __init__(self, view: TableView, place: Rect) -> None:
        self._view, self._clock, self._place = view, view.clock, place
        self._seats: Sequence[int] = ()
        self._amounts: Mapping[int, int] = {}
        self._shown, self._turned = Tween(self._clock), Tween(self._clock)
        self._painted, self._drawn = False, DrawCache()

    @property
    def is_up(self) -> bool:
        return bool(self._shown.target)

    def lay(self, seats: Sequence[int]) -> Coroutine[None]:
        self._seats, self._amounts, self._painted = seats, {}, False
        self._turned.to(0, 0)
        self._shown.restart(0.3, linear)
        self._view.audio.play("page")
        for seat in seats:
            self._view.avatars[seat].act(Act.LEAN, FACE_DOWN + TURNING)
        yield from self._clock.wait(FACE_DOWN)

    def turn_up(self, amounts: Mapping[int, int]) -> None:
        self._amounts = amounts
        self._turned.restart(TURNING, linear)
        self._view.audio.play("marker")
        for seat in self._boldest:
            self._view.avatars[seat].act(Act.GLOAT, FACE_UP)

    def linger(self) -> Coroutine[None]:
        """Until the bets have been read, if any are up."""
        if self.is_up:
            yield from self._clock.wait(TURNING + FACE_UP)
            self._shown.to(0, LEAVING)
            yield from self._clock.wait(LEAVING)

    def draw(self, canvas: Canvas) -> None:
        if not (shown := self._shown.value):
            return
        self._painted = self._painted or canvas.prepare(self._draw)
        if self._painted:
            still = self._view.services.settings.value.reduced_motion
            rise = 0 if still or not self.is_up else 60 * (1 - overshoot(shown))
            state = self._view.match.seats, self._seats, self._amounts, self._turned.value, still
            draw = partial(self._draw, canvas)
            canvas.repeat(self._drawn, state, draw, (0, rise), min(1, 2 * shown))

    @property
    def _boldest(self) -> list[int]:
        """Nobody, if all bet alike."""
        most = max(self._amounts.values(), default=0)
        seats = [seat for seat, amount in self._amounts.items() if amount == most]
        return seats if len(seats) < len(self._amounts) else []

    def _title(self) -> str:
        if self._turned.value < 0.5:
            return _("The bets are in")
        if len(boldest := self._boldest) == 1:
            name = seat_name(self._view.match.seats[boldest[0]])
            return _("{name} bets the most!").format(name=name)
        return _("{coins} against the dealer").format(coins=number(sum(self._amounts.values())))

    def _draw(self, canvas: Canvas) -> None:
        view, count = self._view, len(self._seats)
        board = self._place.move_to(width=max(NARROWEST, CARD_STEP * count + 2 * MARGIN))
        board.centerx = self._place.centerx
        plaque(canvas, view.room.plaque, board)
        title = board.inflate(-2 * MARGIN, 0).move_to(top=board.top + 18, height=TITLE_HEIGHT)
        canvas.text(self._title(), GOLD_LEAD, title)
        for order, index in enumerate(self._seats):
            seat, x = view.match.seats[index], board.centerx + CARD_STEP * (order - (count - 1) / 2)
            card = CARD.move_to(midbottom=(x, board.bottom - MARGIN))
            canvas.put(seat_picture(canvas, seat, index, FACE), (x, card.top - FACE_RISE))
            canvas.text(seat_name(seat), CREAM_NOTE, NAME.move(card.midtop))
            self._draw_card(canvas, index, card)

    def _draw_card(self, canvas: Canvas, index: int, card: Rect) -> None:
        turned = self._turned.value
        if self._view.services.settings.value.reduced_motion:
            turned = round(turned)
        if turned < 0.5:
            colour, words, style = seat_colour(self._view.match.seats[index], index), "?", UNKNOWN
        else:
            colour = GOLD if index in self._boldest else CREAM
            words, style = number(self._amounts[index]), AMOUNT
        steps = max(1, round(TURN_STEPS * abs(math.cos(math.pi * turned))))
        with canvas.group((0, -LIFT * arch(turned))):
            width = card.width * steps // TURN_STEPS
            canvas.put(canvas.sprite(slab, colour, width, card.height), card.center)
            if steps == TURN_STEPS:
                canvas.text(words, style, card.inflate(-20, 0))
