"""The dice and charms that the player carries, in the order in which they count."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from pygame import Rect

from game.engine.animation import Clock
from game.engine.input.focus import Control, Focus
from game.engine.render.canvas import Canvas
from game.engine.render.fonts import SERIF
from game.engine.render.images import scaled_image
from game.engine.render.listing import DrawCache
from game.engine.render.text import TextStyle
from game.games.night.view.art.pictures import item
from game.games.night.view.table.hud.pulse import Pulse
from game.games.night.view.table.stage import SHELF_CORNER
from game.i18n import number
from game.theme.palette import GOLD, INK
from game.theme.rooms import Room
from game.theme.shapes import rounded_rect, soft_rect
from game.theme.type_scale import TextSize
from game.theme.widgets import paragraph, plaque

SIDE, STEP, MARGIN, HEIGHT, KINDS_APART = 80, 86, 16, 104, 20
PURSE_WIDTH, COIN = 124, 40
PURSE = TextStyle(TextSize.LEAD, GOLD)
CARD = Rect(0, SHELF_CORNER[1] + HEIGHT + 10, 520, 176)
CARD_NAME, CARD_TEXT = Rect(28, 14, 464, 44), Rect(28, 56, 464, 110)
NAME, TEXT = TextStyle(TextSize.LABEL, INK), TextStyle(TextSize.SMALL, INK, SERIF)
HOP, SWELL, ARMED = 14, 0.35, 0.6


@dataclass(frozen=True)
class ShelfItem:
    """One thing on the shelf, as the player reads it."""

    id: str
    name: str
    text: str


class Shelf:
    """The purse, then the dice, then the charms."""

    def __init__(self, room: Room, clock: Clock) -> None:
        self._room, self._clock, self._cache = room, clock, DrawCache()
        self.things: tuple[ShelfItem, ...] = ()
        self._pulses: list[Pulse] = []
        self._controls: list[Control] = []
        self._dice = self._coins = 0
        self._purse_pulse = Pulse(clock)
        self.armed: Collection[int] = ()  # those that would add to the take
        self.purse_at = SHELF_CORNER[0] + MARGIN + COIN / 2, SHELF_CORNER[1] + HEIGHT / 2

    @property
    def board(self) -> Rect:
        (left, top), last = SHELF_CORNER, self.place(len(self.things) - 1)
        return Rect(left, top, last.right + MARGIN - left, HEIGHT)

    def stock(self, dice: Sequence[ShelfItem], charms: Sequence[ShelfItem]) -> None:
        if (*dice, *charms) == self.things:
            return
        self.things, self._dice = (*dice, *charms), len(dice)
        self._pulses = [Pulse(self._clock, 0.5) for _ in self.things]
        self._controls = [
            Control(f"item {index}", self.place(index), None, label=thing.name)
            for index, thing in enumerate(self.things)
        ]

    def hold_coins(self, coins: int) -> None:
        if coins > self._coins > 0:
            self._purse_pulse.fire()
        self._coins = coins

    def place(self, index: int) -> Rect:
        left = SHELF_CORNER[0] + MARGIN + PURSE_WIDTH + STEP * index
        if index >= self._dice:
            left += KINDS_APART
        return Rect(left, SHELF_CORNER[1] + (HEIGHT - SIDE) // 2, SIDE, SIDE)

    def index(self, kind: str, slot: int) -> int:
        return self._dice + slot if kind == "charm" else slot

    def light(self, index: int) -> None:
        self._pulses[index].fire()

    def controls(self) -> list[Control]:
        return self._controls

    def draw(self, canvas: Canvas) -> None:
        pulses = [pulse.value for pulse in self._pulses]
        state = self.things, self._coins, pulses, self._purse_pulse.value, self.armed
        canvas.repeat(self._cache, state, lambda: self._draw(canvas, pulses))

    def draw_card(self, canvas: Canvas, focus: Focus) -> None:
        """What the thing under the pointer, or with the focus, does."""
        for control, thing in zip(self._controls, self.things, strict=True):
            if shown := focus.glow(control.id):
                card = CARD.move(max(SHELF_CORNER[0], control.place.centerx - CARD.width // 2), 0)
                canvas.drop_labels(card)
                with canvas.group(alpha=shown):
                    plaque(canvas, self._room.sheet, card)
                    canvas.text(thing.name, NAME, CARD_NAME.move(card.topleft), "left")
                    paragraph(canvas, thing.text, TEXT, CARD_TEXT.move(card.topleft), middle=True)

    def _draw(self, canvas: Canvas, pulses: Sequence[float]) -> None:
        (left, top), board = SHELF_CORNER, self.board
        plaque(canvas, self._room.plaque, board)
        coin = canvas.sprite(scaled_image, "coin", COIN)
        swell = 1 + SWELL * self._purse_pulse.value
        canvas.put(coin, (left + MARGIN + 4 + COIN / 2, board.centery), zoom=swell)
        figure = Rect(left + MARGIN + COIN + 10, top, PURSE_WIDTH - COIN - 20, HEIGHT)
        canvas.text(number(self._coins), PURSE, figure)
        rule = canvas.sprite(rounded_rect, GOLD, 2, SIDE - 12, 0, 0.5)
        canvas.put(rule, (self.place(0).left - 6, board.centery))
        if len(self.things) > self._dice:
            canvas.put(rule, (self.place(self._dice).left - 13, board.centery))
        for index, (thing, pulse) in enumerate(zip(self.things, pulses, strict=True)):
            x, y = self.place(index).center
            glow = max(pulse, ARMED if index in self.armed else 0)
            canvas.put(canvas.sprite(soft_rect, GOLD, SIDE, SIDE, 30, 255), (x, y), alpha=glow)
            picture = canvas.sprite(item, thing.id, SIDE)
            canvas.put(picture, (x, y - HOP * pulse), zoom=1 + SWELL * pulse)
