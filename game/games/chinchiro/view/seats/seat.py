"""One seat at the bowl, as the player has been shown it so far."""

import math
from collections.abc import Sequence
from functools import partial

from pygame import Rect, Vector2

from game.content.wording import seat_name
from game.engine.animation import Tween, between
from game.engine.render.canvas import Canvas
from game.engine.render.images import svg
from game.engine.render.listing import DrawCache
from game.engine.render.text import measure
from game.engine.render.viewport import SAFE, Point
from game.games.chinchiro.rules.hands import Hand, HandKind
from game.games.chinchiro.view.commentary import hand_name
from game.games.chinchiro.view.seats import labels, pictures
from game.games.chinchiro.view.seats.labels import MatTag, TagFace, draw_tag, width_for
from game.games.chinchiro.view.seats.layout import BUBBLE_WIDTH, SeatSpots
from game.i18n import _, ngettext, number
from game.match.seats import Seat
from game.table.hud.avatar import seat_colour
from game.table.hud.give_way import FadeAway, StepAside
from game.table.hud.speech import draw_bubble
from game.table.people.acts import Act
from game.table.people.figure import Figure
from game.table.view import Table
from game.theme.palette import GOLD
from game.theme.shapes import soft_rect
from game.theme.text_styles import INK_SMALL

COINS_AT_FIRST, COINS_IN_LARGEST_BET = 30, 9  # as drawn
HEAP_GROWTH = 0.9  # a purse ten times the size would not fit, so its heap grows more slowly
HEAP_ROOM, STAKE_ROOM = Rect(-62, -100, 124, 96), Rect(-40, -36, 80, 72)
STAKE_FOOT = 44  # below the middle of its spot
KNOCKS = Rect(0, 0, 84, labels.HEIGHT)
NAME_MARGIN, MOST_PIPS = 24, 5
LEADER_STAR = 36


class MatSeat:
    """A figure behind an armrest, and on the mat its purse, its bet and its latest hand."""

    def __init__(self, table: Table, seat: Seat, index: int, seats: int, purse: int) -> None:
        clock, still = table.clock, table.services.settings.value.reduced_motion
        ui = table.focus.clock  # it runs on during a slow replay, whose dice need room too
        self.spots = spots = SeatSpots.of(seats, index)
        self.figure = Figure.of(seat, spots.at, clock, spots.height, still, spots.inward > 0)
        self.colour = seat_colour(seat, index)
        self.purse, self._first_purse = Tween(clock, purse), purse
        self.turn, self.leads = Tween(clock), Tween(clock)
        self.stake = MatTag(clock, spots.stake_tag, -spots.inward)
        self.hand = MatTag(clock, spots.hand, -spots.inward)
        self.broke = self._dealer = False
        self._bet_coins, self._pushed = 0, Tween(clock)
        self._aside = StepAside(ui, spots.outline, spots.room)
        self._coins_shown, self._tags_shown = FadeAway(ui), FadeAway(ui)
        self._coins_drawn, self._tags_drawn, self._armrest_drawn = (DrawCache() for _ in range(3))

    @property
    def purse_at(self) -> Point:
        return HEAP_ROOM.move(self.spots.heap).center

    @property
    def coins(self) -> int:
        """In the heap."""
        share = max(0, round(self.purse.value)) / self._first_purse
        return min(pictures.MOST_COINS, math.ceil(COINS_AT_FIRST * share**HEAP_GROWTH))

    @property
    def alpha(self) -> float:
        """Of what lies on the mat, which a stray die may need."""
        return self._coins_shown.alpha

    def begin_round(self, dealer: bool) -> None:
        """The last round's gain stays until there is a new bet."""
        if dealer:
            self.stake.show(TagFace(_("Dealer"), labels.WRITTEN))
        elif self._dealer:
            self.stake.clear()
        self._dealer = dealer
        self._pushed.to(0, 0.15)

    def show_bet(self, amount: int, share: float, delay: float = 0) -> None:
        """`share` is of the largest bet that the table allows."""
        self.stake.show(TagFace(_("Bets {coins}").format(coins=number(amount)), labels.WRITTEN))
        self._bet_coins = math.ceil(COINS_IN_LARGEST_BET * share)
        self._pushed.to(0, 0)
        self._pushed.to(1, 0.3, delay=delay)

    def show_gain(self, gain: int) -> None:
        if gain > 0:
            look = labels.WON
            message = _("Dealer · won {coins}") if self._dealer else _("Won {coins}")
        elif gain < 0:
            look = labels.LOST
            message = _("Dealer · lost {coins}") if self._dealer else _("Lost {coins}")
        else:
            look = labels.PLAIN
            message = _("Dealer · even") if self._dealer else _("Even")
        self.stake.show(TagFace(message.format(coins=number(abs(gain))), look))
        self._pushed.to(0, 0.25, delay=0.1)

    def show_hand(self, faces: Sequence[int], hand: Hand) -> None:
        pair_first = sorted(faces, key=lambda face: (-faces.count(face), face))
        dice = () if hand.kind is HandKind.PEE else tuple(pair_first)
        self.hand.show(TagFace(hand_name(hand), dice=dice))

    def begin_try(self, tried: int, left: int | None) -> None:
        if left is None:
            words = _("Try {number}").format(number=tried + 1)
        elif left == 1:
            words = _("Last try")
        else:
            words = ngettext("{tries} try left", "{tries} tries left", left).format(tries=left)
        has_pips = left is not None and tried + left <= MOST_PIPS
        tries = (True,) * (left or 0) + (False,) * tried if has_pips else ()
        self.hand.show(TagFace(words, tries=tries))

    def go_broke(self) -> None:
        self.broke = True
        self.stake.show(TagFace(_("Out of coins"), labels.LOST))

    def update(self, strays: Sequence[Rect]) -> None:
        """`strays` are the dice that are loose on the mat."""
        self._aside.mind(strays)
        spots, (across, down) = self.spots, self._aside.shift
        self.figure.at = spots.at[0] + across, spots.at[1] + down
        if across * spots.inward > 0:
            strays = [*strays, *(part.move(across, down) for part in spots.outline)]
        self._coins_shown.mind(strays, *self._coin_places() if strays else ())
        self._tags_shown.mind(strays, self.stake.place, self.hand.place)
        if self.broke and not self.figure.is_reacting:
            self.figure.act(Act.SLUMP)

    def draw_armrest(self, canvas: Canvas, seat: Seat, knocks: int, hover: float) -> None:
        glow, shift = max(hover, self.turn.value), self._aside.shift
        draw = partial(self._draw_armrest, canvas, seat, knocks, glow)
        canvas.repeat(self._armrest_drawn, (seat, knocks, glow, shift), draw, shift)

    def draw_coins(self, canvas: Canvas) -> None:
        state = round(self.purse.value), self._pushed.value, self._bet_coins, self.leads.value
        canvas.repeat(self._coins_drawn, state, lambda: self._draw_coins(canvas), alpha=self.alpha)

    def draw_tags(self, canvas: Canvas) -> None:
        def draw() -> None:
            self.stake.draw(canvas)
            self.hand.draw(canvas)

        state = self.stake.state, self.hand.state
        canvas.repeat(self._tags_drawn, state, draw, alpha=self._tags_shown.alpha)

    def speech_place(self, line: str) -> Rect:
        width = min(BUBBLE_WIDTH, measure(line, INK_SMALL.face, INK_SMALL.size) + 48)
        return self.spots.bubble(width).move(self._aside.shift).clamp(SAFE)

    def draw_speech(self, canvas: Canvas, line: str, shown: float) -> None:
        if shown:
            tail = "left" if self.spots.inward > 0 else "right"
            draw_bubble(canvas, line, self.speech_place(line), shown, tail, most_lines=2)

    def _draw_armrest(self, canvas: Canvas, seat: Seat, knocks: int, glow: float) -> None:
        name, rest = seat_name(seat), self.spots.armrest
        if glow:
            canvas.put(canvas.sprite(soft_rect, GOLD, *rest.size, 24, 255), rest.center, alpha=glow)
        canvas.put(canvas.sprite(pictures.armrest, self.colour, *rest.size), rest.center)
        look = labels.LIT if glow > 0.5 else labels.NAMED
        token = KNOCKS.width if knocks else 0
        width = width_for(name, look, rest.width - token - NAME_MARGIN)
        both = Rect(0, 0, width + token, labels.HEIGHT).move_to(center=rest.center)
        both.clamp_ip(SAFE.move(-Vector2(self._aside.shift)))
        draw_tag(canvas, name, look, both.move_to(width=width))
        if knocks:
            place = KNOCKS.move_to(topright=both.topright)
            draw_tag(canvas, f"×{knocks}", labels.PLAIN, place, taken=34)
            canvas.put(canvas.sprite(svg, "fist", 40), (place.left + 24, place.centery))

    def _draw_coins(self, canvas: Canvas) -> None:
        spots, place = self.spots, self._purse_place()
        canvas.put(canvas.sprite(pictures.heap, self.coins), spots.heap, (0.5, 1))
        if pushed := self._pushed.value:
            at = between(spots.heap, (spots.stake[0], spots.stake[1] + STAKE_FOOT), pushed)
            canvas.put(canvas.sprite(pictures.bet_dish, self._bet_coins), at, (0.5, 1), 3 * pushed)
        purse = round(self.purse.value)
        draw_tag(canvas, number(purse), labels.LOST if purse < 0 else labels.FIGURES, place)
        if leads := self.leads.value:
            at = place.centerx + spots.inward * (place.width / 2 + 8), place.centery
            canvas.put(canvas.sprite(svg, "star", LEADER_STAR), at, alpha=leads)

    def _coin_places(self) -> list[Rect]:
        spots = self.spots
        return [HEAP_ROOM.move(spots.heap), STAKE_ROOM.move(spots.stake), self._purse_place()]

    def _purse_place(self) -> Rect:
        """Wide enough for any number as long as this one, so that it is still while it counts."""
        (x, y), digits = self.spots.purse_tag, len(str(round(self.purse.value)))
        width = width_for(number(int("8" * max(3, digits))), labels.FIGURES)
        return Rect(0, 0, width, labels.HEIGHT).move_to(
            center=(x + self.spots.inward * width / 2, y)
        )
