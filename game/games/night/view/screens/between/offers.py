"""Where the shop's offers lie, and how they look."""

import math
from functools import partial

from pygame import Rect

from game.engine.animation import Tween, ease_out, linear
from game.engine.render.canvas import NIGHT, Canvas
from game.engine.render.fonts import BRUSH
from game.engine.render.listing import DrawCache
from game.engine.render.text import TextStyle
from game.engine.render.viewport import Point
from game.games.night.rules.schema import KNOCK
from game.games.night.rules.shop import Offer
from game.games.night.view.screens.between.glosses import draw_gloss, gloss_for
from game.games.night.view.screens.between.slip import draw_slip, slip_over
from game.games.night.view.screens.between.view import TRACK, BetweenTables
from game.games.night.view.screens.cards import (
    centred_lines,
    draw_card,
    draw_coin,
    picture,
    window_for,
)
from game.i18n import _
from game.theme.cloths import FELT, socket
from game.theme.palette import GOLD, LOSS, STRAW
from game.theme.shapes import button_face
from game.theme.text_styles import CREAM_NOTE, GOLD_LABEL, GOLD_LEAD, STRAW_SMALL
from game.theme.type_scale import TextSize
from game.theme.widgets import plaque

CARD, CARD_STEP = Rect(482, 176, 254, 486), 266
TAG = Rect(0, 0, 124, 56)
COUNTER = Rect(96, 628, 346, 170)
KNOCK_AT, KNOCK_NAME = (152, 680), Rect(192, 656, 104, 48)
KNOCK_TEXT = Rect(120, 718, 298, 66)
KNOCK_TAG_AT = (360, 680)
PRIZE = Rect(482, 704, 640, 72)
SOLD = TextStyle(TextSize.SUBTITLE, STRAW, BRUSH)
DEAL, DEAL_GAP, DEAL_FROM = 0.26, 0.1, 130  # seconds, seconds, stage units
LIFT, SHAKE, SHAKE_SECONDS = 12, 12, 0.35


def offer_id(index: int) -> str:
    return f"offer {index}"


class OfferDisplay:
    """The offers lie in this order: the cards, a knock, and perhaps a prize."""

    def __init__(self, view: BetweenTables) -> None:
        self._view, self._shop, self._focus = view, view.run.shop, view.focus
        self._dealt_at, self._cards = 0.2, [DrawCache() for _offer in self._shop.offers]
        self._refused: tuple[int, Tween] = -1, Tween(view.clock, 1.0)
        self._window = self._common_window()
        self._painted = True  # fresh cards are painted on another thread, in a frame or two

    @property
    def knock_index(self) -> int:
        return self.prize_index - 1

    @property
    def prize_index(self) -> int:
        last = self._view.run.played[-1]
        had_prize = last.won and last.door.prize.item
        return len(self._shop.offers) - 1 if had_prize else len(self._shop.offers)

    @property
    def prize(self) -> Offer | None:
        return next(iter(self._shop.offers[self.prize_index :]), None)

    def place(self, index: int) -> Rect:
        if index < self.knock_index:
            return CARD.move(CARD_STEP * index, 0)
        return COUNTER if index == self.knock_index else PRIZE

    def deal_again(self) -> None:
        self._dealt_at, self._window = self._view.clock.now, self._common_window()
        self._painted = False

    def shake(self, index: int) -> None:
        """It can't be bought."""
        self._refused = index, Tween(self._view.clock)
        self._refused[1].restart(SHAKE_SECONDS, linear)

    def draw(self, canvas: Canvas, lifted: int | None) -> None:
        """`lifted` is a card that stays up, wherever the focus is."""
        self._draw_counter(canvas)
        cards = partial(self._draw_cards, lifted=lifted)
        self._painted = self._painted or canvas.prepare(cards)
        if self._painted:
            cards(canvas)
        self._draw_prize_or_notice(canvas)

    def draw_over(self, canvas: Canvas) -> None:
        """What explains the offer that has the focus."""
        control = offer_id(self.prize_index)
        if (prize := self.prize) and self._focus.id == control:
            shown = self._focus.glow(control)
            with canvas.group((0, 10 * (1 - shown)), shown):
                draw_slip(canvas, prize.item, slip_over(prize.item, PRIZE.move(0, -6).midtop))
        for index, offer in enumerate(self._shop.offers):
            glow = self._focus.glow(offer_id(index))
            if (
                offer
                and glow
                and (self._focus.id or self._focus.home) == offer_id(index)
                and (words := gloss_for(offer.item))
            ):
                with canvas.group(alpha=glow):
                    draw_gloss(canvas, words, self.place(index), TRACK)

    def _common_window(self) -> int:
        offers = self._shop.offers[: self.knock_index]
        return min((window_for(offer.item, CARD) for offer in offers if offer), default=0)

    def _shaken(self, index: int) -> float:
        refused, shake = self._refused
        if index != refused or self._view.still:
            return 0
        return SHAKE * (1 - shake.value) * math.sin(3 * math.tau * shake.value)

    def _draw_cards(self, canvas: Canvas, lifted: int | None) -> None:
        for index in range(self.knock_index):
            self._draw_offer(canvas, index, index == lifted)

    def _draw_offer(self, canvas: Canvas, index: int, lifted: bool) -> None:
        offer, place = self._shop.offers[index], self.place(index)
        hollow = canvas.sprite(socket, *place.size, FELT)  # ready before the sale
        if not offer:
            canvas.put(hollow, place.center)
            canvas.text(_("Sold"), SOLD, place.inflate(-30, 0))
            return
        glow = 1 if lifted else self._focus.glow(offer_id(index))
        dealt = ease_out((self._view.clock.now - self._dealt_at - DEAL_GAP * index) / DEAL)
        slide = 0 if self._view.still else DEAL_FROM * (dealt - 1)
        with canvas.group((slide + self._shaken(index), -LIFT * glow), min(1, 1.5 * dealt)):
            draw = partial(draw_card, canvas, offer.item, place, glow, window=self._window)
            canvas.repeat(self._cards[index], (offer.item.id, glow, self._window), draw)
            self._draw_tag(canvas, index, offer, place.move(0, 6).midbottom)

    def _draw_counter(self, canvas: Canvas) -> None:
        index = self.knock_index
        offer = self._shop.offers[index]
        with canvas.group((self._shaken(index), 0)):
            plaque(canvas, self._view.room.plaque, COUNTER, self._focus.glow(offer_id(index)))
            canvas.put(canvas.sprite(picture, KNOCK.id, 76), KNOCK_AT, alpha=1 if offer else 0.3)
            canvas.text(_(KNOCK.name), GOLD_LABEL, KNOCK_NAME)
            centred_lines(canvas, _(KNOCK.text) if offer else _("Sold"), STRAW_SMALL, KNOCK_TEXT)
            if offer:
                self._draw_tag(canvas, index, offer, KNOCK_TAG_AT)

    def _draw_prize_or_notice(self, canvas: Canvas) -> None:
        if prize := self.prize:
            glow = max(0.5, self._focus.glow(offer_id(self.prize_index)))
            with canvas.group((self._shaken(self.prize_index), 0)):
                plaque(canvas, self._view.room.plaque, PRIZE, glow)
                sprite = canvas.sprite(picture, prize.item.id, 96)
                canvas.put(sprite, PRIZE.move(64, -4).midleft)
                words = _("Take your prize: {name}").format(name=_(prize.item.name))
                canvas.text(words, GOLD_LABEL, PRIZE.inflate(-150, 0).move(46, 0))
        else:
            advice = _("Press one of your own things to move or sell it.")
            canvas.text(
                self._view.notice or ("" if self._view.watching else advice), CREAM_NOTE, PRIZE
            )

    def _draw_tag(self, canvas: Canvas, index: int, offer: Offer, at: Point) -> None:
        canvas.put(canvas.sprite(button_face, NIGHT, *TAG.size), at)
        draw_price(canvas, offer.price, at, self._shop.refusal(index) != "coins")


def draw_price(canvas: Canvas, price: int, at: Point, can_pay: bool) -> None:
    with canvas.group(alpha=1 if can_pay else 0.45):
        draw_coin(canvas, (at[0] - 24, at[1]), 36)
    style = GOLD_LEAD.tinted(GOLD if can_pay else LOSS)
    canvas.text(str(price), style, Rect(at[0], at[1] - TAG.height / 2, 48, TAG.height))
