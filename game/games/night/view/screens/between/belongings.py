"""The player's tray: purse, knocks and lives, and the dice and charms to move or sell."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from pygame import Rect

from game.engine.animation import Tween, arch, between, ease, linear, overshoot
from game.engine.input.focus import Control
from game.engine.input.intents import (
    Action,
    Cancel,
    Intent,
    PointerDown,
    PointerMove,
    PointerUp,
    Press,
)
from game.engine.render.canvas import NIGHT, Canvas
from game.engine.render.images import svg
from game.engine.render.listing import DrawCache
from game.engine.render.text import TextStyle
from game.engine.render.viewport import Point
from game.games.chinchiro.rules.hands import DICE
from game.games.chinchiro.view.coins import COIN_FLIGHT, coin_stacks
from game.games.night.moves import Reorder, Sell
from game.games.night.rules.events import Bought, Reordered, Sold
from game.games.night.rules.gambler import Gambler, Row
from game.games.night.rules.schema import KNOCK, PLAIN_DIE, Die, Item
from game.games.night.view.screens.between.slip import draw_slip, slip_over
from game.games.night.view.screens.cards import COLOURS, picture
from game.games.night.view.table.hud.counters import heart
from game.i18n import _, number
from game.match.events import Event
from game.table.view import TableView
from game.theme.cloths import socket
from game.theme.palette import GOLD
from game.theme.rooms import DEN
from game.theme.shapes import outline, rounded_rect
from game.theme.text_styles import GOLD_LEAD, STRAW_SMALL
from game.theme.type_scale import TextSize
from game.theme.widgets import button

TRAY = Rect(96, 812, 1728, 216)
FIRST = {"dice": Rect(436, 872, 124, 130), "charms": Rect(1142, 872, 124, 130)}
STEP, BOWL_GAP, PICTURE = 132, 18, 112
HEADING_TOP, HEADING_HEIGHT = 830, 36
PURSE_AT, PURSE = (200, 876), Rect(276, 842, 130, 80)
KNOCKS_AT, KNOCKS = (166, 970), Rect(202, 942, 72, 60)
LIVES_AT, LIVES = (312, 972), Rect(334, 942, 72, 60)
PURSE_STYLE = TextStyle(TextSize.TITLE, GOLD)
TALLEST_STACKS = 24  # coins
RULES = (416, 1128)  # their x
ARROW, BUTTON_GAP, BUTTON_HEIGHT = 84, 10, 64
FLIGHT, LEAP, SLIDE = 0.45, 110, 0.22  # seconds, but for the leap


class Slot(NamedTuple):
    kind: Row
    number: int


def slot_id(kind: Row, number: int) -> str:
    return f"{kind} {number}"


def slot_place(kind: Row, number: int) -> Rect:
    apart = BOWL_GAP if kind == "dice" and number >= DICE else 0
    return FIRST[kind].move(STEP * number + apart, 0)


def row_of(item: Item) -> Row:
    return "dice" if isinstance(item, Die) else "charms"


class Belongings:
    def __init__(self, view: TableView, player: Gambler, lives: int, sells: bool) -> None:
        self._lives = lives
        self._view, self._player, self._sells = view, player, sells
        self._clock, self._focus = view.clock, view.focus
        self._coins = Tween(self._clock, player.coins)
        self._held: Slot | None = None  # its buttons are up
        self._place_die: Callable[[int], None] | None = None
        self._dragged: Slot | None = None
        self._pointer: Point | None = None
        self._moving: dict[Slot, tuple[Point, float, Tween]] = {}  # from where, and how high
        self._home: str | None = None
        self._tray = DrawCache()

    @property
    def busy(self) -> bool:
        """Nothing else can be pressed until this is done, or dropped."""
        return bool(self._held or self._place_die)

    @property
    def placing(self) -> bool:
        return self._place_die is not None

    def hides(self, place: Rect) -> bool:
        return bool(self._held and self._slip(self._held).collidepoint(place.center))

    def ask_which_die(self, place_die: Callable[[int], None]) -> None:
        dice = self._player.dice
        cheapest = min(range(len(dice)), key=lambda slot: dice[slot].item.price)
        self._place_die = place_die
        self._lead_focus(slot_id("dice", cheapest))

    def controls(self) -> list[Control]:
        slots = [slot for slot in self._slots() if slot.kind == "dice" or not self._place_die]
        sockets = [
            Control(
                slot_id(*slot),
                slot_place(*slot),
                partial(self._press, slot),
                label=_(self._item(slot).name),
            )
            for slot in slots
        ]
        return [*self._buttons(), *sockets]

    def handle(self, intent: Intent) -> bool:
        """Whether it dropped or moved what was held, or ended a drag."""
        match intent:
            case Press(Action.BACK) if self.busy:
                self.drop()
                return True
            case Press(Action.LEFT | Action.RIGHT as way) if self._is_focused(way):
                self._focus.handle(Press(Action.ACCEPT))  # the slip's arrows have these ids
                return True
            case PointerDown(at):
                self._dragged = None if self._place_die else self._slot_at(at)
                if self.busy and not self._focus.under(at):
                    self.drop()
                    return True
            case PointerMove(at) if self._dragged:
                if self._pointer or not slot_place(*self._dragged).collidepoint(at):
                    self._pointer = at
            case PointerUp(at):
                dragged, target = self._dragged, self._slot_at(at)
                self._dragged = self._pointer = None
                if dragged and target and dragged != target and dragged.kind == target.kind:
                    self.drop()
                    self._focus.reset(self._focus.home)
                    self._view.choose(Reorder(*dragged, target.number))
                    return True
            case Cancel():
                self._dragged = self._pointer = None
        return False

    def drop(self) -> None:
        if self.busy:
            self._focus.home, self._focus.id = self._home, self._held and slot_id(*self._held)
        self._held = self._place_die = None

    def arrive(self, event: Bought, start: Point) -> None:
        """What was bought leaps from there to its place."""
        if event.slot is not None:
            self._move(Slot(row_of(event.item), event.slot), start, FLIGHT, LEAP)

    def show(self, event: Event) -> None:
        gained = self._player.coins > self._coins.target
        self._coins.to(self._player.coins, 0.3, linear, delay=COIN_FLIGHT if gained else 0)
        match event:
            case Reordered(kind, number, to):
                self._view.audio.play("put_down")
                way = 1 if to > number else -1
                for shifted in range(number, to, way):
                    self._move(Slot(kind, shifted), slot_place(kind, shifted + way).center, SLIDE)
                self._move(Slot(kind, to), slot_place(kind, number).center, SLIDE, 30)
            case Sold(kind="charms", slot=number):
                for shifted in range(number, len(self._player.charms)):
                    start = slot_place("charms", shifted + 1).center
                    self._move(Slot("charms", shifted), start, SLIDE)

    def draw(self, canvas: Canvas) -> None:
        """On the `TRAY`, which is a part of the room's picture."""
        coins, glows = (
            round(self._coins.value),
            [self._focus.glow(slot_id(*one)) for one in self._slots()],
        )
        state = self._player.copy(), coins, glows, self._held, self.placing
        canvas.repeat(self._tray, state, partial(self._draw_tray, canvas, coins))

    def _draw_tray(self, canvas: Canvas, coins: int) -> None:
        player = self._player
        stacks = canvas.sprite(coin_stacks, min(TALLEST_STACKS, max(1, coins)), 1.7)
        canvas.put(stacks, PURSE_AT, alpha=1 if coins else 0.3)
        canvas.text(number(coins), PURSE_STYLE, PURSE)
        canvas.put(canvas.sprite(picture, KNOCK.id, 76), KNOCKS_AT)
        canvas.text(f"×{player.knocks}", GOLD_LEAD, KNOCKS)
        canvas.put(heart(canvas), LIVES_AT)
        canvas.text(f"×{self._lives}", GOLD_LEAD, LIVES)
        for x in RULES:
            canvas.put(canvas.sprite(rounded_rect, GOLD, 2, 168, 0, 0.35), (x, TRAY.centery))
        self._draw_row(canvas, _("Dice for the bowl"), "dice", range(DICE))
        self._draw_row(canvas, _("Two more in the hall"), "dice", range(DICE, len(player.dice)))
        heading = _("Charms count from left to right")
        self._draw_row(canvas, heading, "charms", range(player.charm_slots))

    def draw_over(self, canvas: Canvas) -> None:
        for slot in self._slots():
            self._draw_item(canvas, slot)
        for slot in [self._held] if self._held else self._slots():
            shown = 1 if self._held else self._focus.glow(slot_id(*slot))
            if shown and not self._pointer:
                with canvas.group((0, 10 * (1 - shown)), shown):
                    owned = self._player.row(slot.kind)[slot.number]
                    draw_slip(canvas, owned.item, self._slip(slot), owned.grown, self._footer)
        for control in self._buttons():
            sells = control.id == "sell"
            button(canvas, DEN, self._focus, control, control.label if sells else "", sells)
            if not sells:
                arrow = canvas.sprite(svg, "chevron", 36, 90 if control.id == "left" else -90)
                canvas.put(arrow, control.place.center, alpha=1 if control.enabled else 0.3)

    def _draw_row(self, canvas: Canvas, heading: str, kind: Row, numbers: range) -> None:
        span = slot_place(kind, numbers[0]).union(slot_place(kind, numbers[-1]))
        canvas.text(heading, STRAW_SMALL, Rect(span.left, HEADING_TOP, span.width, HEADING_HEIGHT))
        row = self._player.row(kind)
        for index in numbers:
            place, filled = slot_place(kind, index), index < len(row)
            in_play = filled and (kind == "charms" or index < DICE)
            colour = COLOURS[type(row[index].item)] if in_play else NIGHT
            canvas.put(canvas.sprite(socket, *place.size, colour), place.center)
            lit = Slot(kind, index) == self._held or (self.placing and kind == "dice")
            glow = max(0.6 if lit else 0, self._focus.glow(slot_id(kind, index)))
            canvas.put(canvas.sprite(outline, GOLD, *place.size), place.center, alpha=glow)

    def _draw_item(self, canvas: Canvas, slot: Slot) -> None:
        at: Point = slot_place(*slot).center
        zoom = 1.0
        if slot == self._dragged and self._pointer:
            at = self._pointer
        elif slot in self._moving:
            start, leap, progress = self._moving[slot]
            x, y = between(start, at, progress.value)
            at = x, y - leap * arch(progress.value)
            zoom = 1 + 0.7 * leap / LEAP * (1 - overshoot(progress.value))
        lift = 6 * self._focus.glow(slot_id(*slot))
        sprite = canvas.sprite(picture, self._item(slot).id, PICTURE)
        canvas.put(sprite, (at[0], at[1] - lift), zoom=round(zoom, 2))

    def _slots(self) -> list[Slot]:
        kinds: tuple[Row, ...] = ("dice", "charms")
        return [Slot(kind, n) for kind in kinds for n in range(len(self._player.row(kind)))]

    def _slot_at(self, at: Point) -> Slot | None:
        return next((slot for slot in self._slots() if slot_place(*slot).collidepoint(at)), None)

    def _item(self, slot: Slot) -> Item:
        return self._player.row(slot.kind)[slot.number].item

    @property
    def _footer(self) -> int:
        return BUTTON_HEIGHT + BUTTON_GAP if self._held else 0

    def _slip(self, slot: Slot) -> Rect:
        return slip_over(self._item(slot), slot_place(*slot).move(0, -8).midtop, self._footer)

    def _buttons(self) -> list[Control]:
        if not (held := self._held):
            return []
        item, slip = self._item(held), self._slip(held).inflate(-4 * BUTTON_GAP, -4 * BUTTON_GAP)
        left = Rect(slip.left, slip.bottom - BUTTON_HEIGHT, ARROW, BUTTON_HEIGHT)
        right = left.move(slip.width - ARROW, 0)
        last = len(self._player.row(held.kind)) - 1
        sell = Control(
            "sell",
            left.union(right).inflate(-2 * (ARROW + BUTTON_GAP), 0),
            partial(self._sell, held),
            self._sells and item.id != PLAIN_DIE,
            label=_("Sell for {coins}").format(coins=item.sale_price),
        )
        return [
            Control("left", left, partial(self._shift, held, -1), held.number > 0),
            sell,
            Control("right", right, partial(self._shift, held, 1), held.number < last),
        ]

    def _press(self, slot: Slot) -> None:
        if place_die := self._place_die:
            place_die(slot.number)
        elif slot == self._held:
            self.drop()
        else:
            self._lead_focus("left" if slot.number else "right")
            self._held = slot

    def _is_focused(self, control_id: str) -> bool:
        return self._focus.current is not None and self._focus.current.id == control_id

    def _lead_focus(self, control_id: str) -> None:
        if not self._held:
            self._home = self._focus.home
        self._focus.reset(control_id)

    def _shift(self, slot: Slot, way: int) -> None:
        self._held = Slot(slot.kind, slot.number + way)
        self._view.choose(Reorder(*slot, slot.number + way))

    def _sell(self, slot: Slot) -> None:
        self.drop()
        self._view.choose(Sell(*slot))

    def _move(self, slot: Slot, start: Point, seconds: float, leap: float = 0) -> None:
        progress = Tween(self._clock)
        progress.restart(seconds, ease)
        self._moving[slot] = start, leap, progress
