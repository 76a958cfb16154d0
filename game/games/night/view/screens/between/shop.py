"""The pedlar's shop: offers laid out as cards on his cloth."""

from collections.abc import Callable
from functools import partial

from pygame import Rect

from game.engine.animation import Coroutine, ease_out, fade
from game.engine.input.focus import Control
from game.engine.render.canvas import Canvas
from game.engine.render.viewport import Point
from game.games.chinchiro.rules.hands import DICE
from game.games.chinchiro.view.coins import FlyingCoins
from game.games.night.match import NightMatch
from game.games.night.moves import Buy, FreshOffers, LeaveShop
from game.games.night.rules.events import Bought, OffersRefreshed, Sold
from game.games.night.rules.schema import PLAIN_DIE, Die
from game.games.night.rules.state import RunPhase
from game.games.night.view.screens.between import belongings
from game.games.night.view.screens.between.offers import OfferDisplay, draw_price, offer_id
from game.games.night.view.screens.between.pedlar import Occasion, Pedlar
from game.games.night.view.screens.between.view import BetweenTables, Cloth
from game.games.night.view.screens.cards import (
    picture,
)
from game.i18n import _
from game.match.events import Event
from game.match.moves import Move
from game.table.view import Table
from game.theme.cloths import FELT
from game.theme.sprays import GLINTS
from game.theme.text_styles import CREAM_BUTTON
from game.theme.widgets import button

CLOTH = Rect(456, 150, 1368, 648)
FRESH, LEAVE = Rect(1140, 704, 364, 72), Rect(1520, 704, 280, 72)
MOST_COINS = 10  # that fly for one price


class ShopView(BetweenTables):
    phase = RunPhase.SHOP
    live_when_busy = ("leave",)
    counter_place = Rect(96, 40, 346, 50)
    playback_bar_corner = LEAVE.bottomright

    def __init__(self, table: Table, match: NightMatch) -> None:
        super().__init__(table, match, [Cloth(FELT, CLOTH)])
        self.shop, self.pedlar = self.run.shop, Pedlar(self.clock, self.still)
        self._coins = FlyingCoins(self.effects, self.audio)
        self.offers = OfferDisplay(self)
        self._buying: int | None = None  # a die that waits for its place
        self._warned_of_prize = False

    def catch_up(self) -> None:
        self.sounds.host("pedlar")
        self.pedlar.say(self._greeting())
        if not self.watching:
            self.focus.reset(offer_id(self.offers.prize_index if self.offers.prize else 0))

    def preparations(self, scale: float) -> list[Callable[[], object]]:
        return [*super().preparations(scale), *self.pedlar.figure.preparations(scale)]

    def own_controls(self) -> list[Control]:
        shop, choose = self.shop, self.choose
        offers = [
            Control(
                offer_id(index), self.offers.place(index), partial(self._buy, index), label=name
            )
            for index, offer in enumerate(shop.offers)
            if (name := offer and _(offer.item.name))
        ]
        can_pay = shop.fresh_price <= self.run.player.coins
        return [
            *offers,
            Control(
                "fresh", FRESH, partial(choose, FreshOffers()), can_pay, label=_("Fresh offers")
            ),
            Control("leave", LEAVE, self._leave, label=_("Move on")),
        ]

    def control_for(self, move: Move) -> str:
        if isinstance(move, Buy):
            return offer_id(move.offer)
        return "fresh" if isinstance(move, FreshOffers) else "leave"

    def show_event(self, event: Event) -> Coroutine[None]:
        """Nothing waits for the show, so that the next purchase can follow at once."""
        yield from ()
        hand, purse = self.pedlar.figure.hand, belongings.PURSE_AT
        match event:
            case Bought(item, price, offer, slot):
                self._coins.send(purse, hand, min(price, MOST_COINS))
                self.belongings.arrive(event, self.offers.place(offer).center)
                home = Rect(belongings.KNOCKS_AT, (0, 0))
                if slot is not None:
                    home = belongings.slot_place(belongings.row_of(item), slot)
                self.effects.later(belongings.FLIGHT, partial(self.effects.spray, GLINTS, home))
                self.effects.later(belongings.FLIGHT, partial(self.sounds.charm, item.id))
                self.sounds.play("buy")
                self.pedlar.say("bought")
                self._focus_after_buying(offer)
            case Sold(item, price, kind, slot):
                self._coins.send(hand, purse, min(price, MOST_COINS))
                start = belongings.slot_place(kind, slot).center
                self.effects.add(partial(_paint_sold, item.id, start, hand), belongings.FLIGHT)
                self.sounds.play("sell")
                self.pedlar.say("sold")
            case OffersRefreshed(price):
                self._coins.send(purse, hand, min(price, MOST_COINS))
                self.offers.deal_again()
                self.sounds.play("fresh_offers")
                self.pedlar.say("fresh")

    def update(self) -> None:
        focused = self.focus.id or self.focus.home
        places = (
            self.offers.place(n) for n in range(len(self.shop.offers)) if offer_id(n) == focused
        )
        self.pedlar.figure.watch(next((place.center for place in places), None))

    def draw_ground(self, canvas: Canvas) -> None:
        super().draw_ground(canvas)
        self.pedlar.draw(canvas)
        self.offers.draw(canvas, self._buying if self.belongings.placing else None)
        fresh, leave = self.own_controls()[-2:]
        button(canvas, self.room, self.focus, fresh, "")
        faint = 1 if fresh.enabled else 0.5
        canvas.text(fresh.label, CREAM_BUTTON, FRESH.inflate(-130, 0).move(-44, 0), alpha=faint)
        draw_price(canvas, self.shop.fresh_price, FRESH.move(-66, 0).midright, fresh.enabled)
        if not self.watching:
            button(canvas, self.room, self.focus, leave, leave.label, main=True)

    def draw_play(self, canvas: Canvas) -> None:
        self.offers.draw_over(canvas)
        super().draw_play(canvas)

    def _greeting(self) -> Occasion:
        run = self.run
        if run.played[-1].forgiven:
            return "forgiven"
        if self.offers.prize:
            return "prize"
        if len(run.played) == 1:
            return "first"
        return "boss" if run.plan[run.number - 1].boss else "welcome"

    def _buy(self, index: int) -> None:
        """A die takes the place of a plain one in the bowl. If there is none, the player says."""
        offer, dice = self.shop.offers[index], self.run.player.dice
        plain_in_bowl = any(die.item.id == PLAIN_DIE for die in dice[:DICE])
        if offer and isinstance(offer.item, Die) and not plain_in_bowl:
            if all(self.shop.refusal(index, slot) for slot in range(len(dice))):
                self._refuse(index, "coins")
            else:
                self._buying = index
                self.pedlar.say("which_die")
                self.belongings.ask_which_die(partial(self._buy_for, index))
        else:
            self._buy_for(index, None)

    def _buy_for(self, index: int, slot: int | None) -> None:
        if refusal := self.shop.refusal(index, slot):
            self._refuse(index, "room" if refusal == "room" else "coins")
        else:
            self.belongings.drop()
            self.choose(Buy(index, slot))

    def _refuse(self, index: int, why: Occasion) -> None:
        self.audio.play("refuse")
        self.pedlar.say(why)
        self.offers.shake(index)

    def _leave(self) -> None:
        self.belongings.drop()
        if self.offers.prize and not self._warned_of_prize:
            self._warned_of_prize = True
            self.pedlar.say("left_prize")
        else:
            self.choose(LeaveShop())

    def _focus_after_buying(self, index: int) -> None:
        if self.watching:
            return
        offers = sorted(range(self.offers.knock_index), key=lambda other: abs(other - index))
        within_reach = (offer_id(other) for other in offers if not self.shop.refusal(other))
        self.focus.reset(next(within_reach, "leave"))
        if self.services.devices.last != "pointer":  # or a second tap would buy that too
            self.late_presses.note_a_tap(self.clock.now)


def _paint_sold(key: str, start: Point, end: Point, canvas: Canvas, age: float) -> None:
    along = ease_out(age / belongings.FLIGHT)
    at = start[0] + (end[0] - start[0]) * along, start[1] + (end[1] - start[1]) * along
    sprite = canvas.sprite(picture, key, belongings.PICTURE)
    canvas.put(sprite, at, alpha=fade(age, belongings.FLIGHT, 0.01))
