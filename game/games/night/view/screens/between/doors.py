"""The doors to the next table, each ajar, with its host inside."""

from collections.abc import Callable
from functools import partial

from pygame import Rect

from game.content.characters import cast
from game.engine.animation import Coroutine, Tween, ease, ease_out
from game.engine.input.focus import Control
from game.engine.render.canvas import Canvas
from game.engine.render.images import brush_stroke, scaled_image_uncached
from game.engine.render.listing import DrawCache
from game.engine.render.text import TextStyle
from game.engine.render.viewport import Colour
from game.games.chinchiro.view.coins import coin_stacks
from game.games.night.match import NightMatch
from game.games.night.moves import ChooseDoor
from game.games.night.rules.doors import Door, DoorPrize
from game.games.night.rules.events import DoorChosen
from game.games.night.rules.schema import KNOCK
from game.games.night.rules.state import RunPhase
from game.games.night.view.art.pictures import draw_door, emblem
from game.games.night.view.screens.between.view import BetweenTables, Cloth
from game.games.night.view.screens.cards import SENTENCE, centred_lines, picture
from game.games.night.view.screens.track import ARRIVAL
from game.i18n import N_, _, ngettext, number
from game.match.events import Event
from game.match.moves import Move
from game.table.people.acts import Act
from game.table.people.figure import Figure
from game.table.view import Table
from game.theme.cloths import FELT, INDIGO_CLOTH, card_stock, halo
from game.theme.palette import FADED_INK, INK
from game.theme.rooms import ROOMS
from game.theme.shapes import rounded_rect
from game.theme.text_styles import CREAM_LABEL, FADED_SMALL, GOLD_LEAD, INK_BODY, INK_PROSE
from game.theme.type_scale import TextSize
from game.theme.widgets import plaque

HEADING = Rect(96, 50, 354, 80)
PANEL, PANEL_GAP = Rect(0, 152, 852, 580), 24
CAPTION = Rect(560, 746, 800, 54)
# From a panel's corner.
DOOR, HOST_AT, HOST_HEIGHT = Rect(22, 22, 402, 536), (223, 500), 370
NAMEPLATE = Rect(73, 490, 300, 68)
SHEET = Rect(436, 22, 394, 536)
TWIST, TWIST_TEXT = Rect(458, 28, 350, 68), Rect(456, 96, 354, 140)
VESSEL_AT, VESSEL_NAME = (514, 300), Rect(580, 292, 240, 32)
BANK = Rect(592, 238, 216, 58)
PRIZE_AT, PRIZE_NAME, PRIZE_TEXT = (498, 410), Rect(544, 374, 270, 40), Rect(452, 452, 362, 94)
PRIZE_BESIDES = Rect(544, 412, 270, 34)
DIVIDERS = (236, 362)
BANK_STYLE = TextStyle(TextSize.FIGURE, INK)
HALL_CLOTH = (20, 66, 46)
AJAR, WIDE, OPENING = 0.62, 0.86, 0.5
VESSELS = {
    "porcelain": (N_("Porcelain bowl"), N_("An even bounce")),
    "rice": (N_("Rice bowl"), N_("Deep: slow to spill")),
    "lacquer": (N_("Lacquer dish"), N_("Shallow and slick")),
    "wooden": (N_("Wooden bowl"), N_("Dice hardly bounce")),
    "brass": (N_("Brass bowl"), N_("Dice leap about")),
    "teacup": (N_("Teacup"), N_("Small: soon spills")),
    "": (N_("The beer hall"), N_("Five dice, no Pees")),
}


def _door_id(index: int) -> str:
    return f"door {index}"


def _colour(door: Door) -> Colour:
    if door.boss:
        return FELT
    return HALL_CLOTH if door.twist.room == "hall" else INDIGO_CLOTH


class DoorsView(BetweenTables):
    phase = RunPhase.DOORS
    counter_place = Rect(96, 744, 346, 58)
    playback_bar_corner = (1824, 808)

    def __init__(self, table: Table, match: NightMatch) -> None:
        self._doors, self._number = match.rules.doors, match.rules.number
        step = PANEL.width + PANEL_GAP
        left = (1920 + PANEL_GAP - step * len(self._doors)) // 2
        self._places = [PANEL.move(left + step * index, 0) for index in range(len(self._doors))]
        super().__init__(table, match, [*map(Cloth, map(_colour, self._doors), self._places)])
        self._terms = [DrawCache() for _door in self._doors]
        self._hosts = [
            Figure(
                door.twist.host, place.move(HOST_AT).topleft, self.clock, HOST_HEIGHT, self.still
            )
            for door, place in zip(self._doors, self._places, strict=True)
        ]
        self._chosen: int | None = None
        self._entering = Tween(self.clock)

    @property
    def track_seconds(self) -> float:
        """The light has arrived already, in the shop."""
        return self.clock.now + ARRIVAL

    def catch_up(self) -> None:
        if not self.watching:
            self.focus.reset(_door_id(0))

    def preparations(self, scale: float) -> list[Callable[[], object]]:
        figures = (job for host in self._hosts for job in host.preparations(scale))
        return [*super().preparations(scale), *figures]

    def own_controls(self) -> list[Control]:
        return [
            Control(
                _door_id(n), place, partial(self.choose, ChooseDoor(n)), label=_(door.twist.name)
            )
            for n, (door, place) in enumerate(zip(self._doors, self._places, strict=True))
        ]

    def control_for(self, move: Move) -> str:
        assert isinstance(move, ChooseDoor)
        return _door_id(move.index)

    def show_event(self, event: Event) -> Coroutine[None]:
        if isinstance(event, DoorChosen):
            self._chosen = event.index
            self._entering.to(1, OPENING, ease)
            self._hosts[event.index].act(Act.GLOAT)
            in_the_hall = self._doors[event.index].twist.room == "hall"
            self.sounds.play("door_hall" if in_the_hall else "door_den")
            yield from self.clock.wait(OPENING)

    def update(self) -> None:
        for index, host in enumerate(self._hosts):
            if self._chosen is None and self.focus.glow(_door_id(index)) > 0.5:
                host.act(Act.LEAN, 0.2)

    def draw_ground(self, canvas: Canvas) -> None:
        super().draw_ground(canvas)
        plaque(canvas, self.room.plaque, HEADING)
        heading = _("Table {number} of {tables}").format(
            number=self._number, tables=self.run.length
        )
        canvas.text(heading, GOLD_LEAD, HEADING.inflate(-40, 0))
        for index in range(len(self._doors)):
            self._draw_panel(canvas, index)
        canvas.put(canvas.sprite(brush_stroke, INK, 1040, 84), CAPTION.center)
        canvas.text(self.notice or self._caption(), CREAM_LABEL, CAPTION)

    def _caption(self) -> str:
        if len(self._doors) == 1:
            return _("The same door is open again")
        if self._number == self.run.length:
            return _("One more table, and then the dawn")
        if self._doors[0].boss:
            return _("A boss waits behind either door")
        return _("Choose a door")

    def _draw_panel(self, canvas: Canvas, index: int) -> None:
        door, place = self._doors[index], self._places[index]
        glow, entering = self.focus.glow(_door_id(index)), self._entering.value
        arrived = ease_out((self.clock.now - 0.15 - 0.12 * index) / 0.6)
        opened = arrived * (AJAR + (WIDE - AJAR) * glow)
        opened += entering * ((1 if index == self._chosen else 0) - opened)
        halo(canvas, place, lit=True, alpha=glow)
        host = partial(self._hosts[index].draw, canvas)
        draw_door(canvas, door.twist.room, DOOR.move(place.topleft), opened, host)
        canvas.repeat(self._terms[index], door.twist.id, partial(draw_terms, canvas, door, place))


def draw_terms(canvas: Canvas, door: Door, panel: Rect) -> None:
    def at(part: Rect) -> Rect:
        return part.move(panel.topleft)

    twist, room = door.twist, ROOMS[door.twist.room]
    plaque(canvas, room.plaque, at(NAMEPLATE))
    canvas.text(_(cast()[twist.host].name), GOLD_LEAD, at(NAMEPLATE).inflate(-30, 0))
    canvas.put(canvas.sprite(card_stock, *SHEET.size), at(SHEET).center)
    canvas.text(
        _(twist.name), TextStyle(room.card_title_size, room.accent, room.display), at(TWIST)
    )
    centred_lines(canvas, _(twist.text), INK_PROSE, at(TWIST_TEXT))
    for top in DIVIDERS:
        rule = canvas.sprite(rounded_rect, FADED_INK, TWIST.width, 2, 0, 0.4)
        canvas.put(rule, (at(SHEET).centerx, panel.top + top))
    vessel = (f"bowl-{door.bowl}", 132) if door.bowl else ("cup", 96)
    canvas.put(canvas.sprite(scaled_image_uncached, *vessel), panel.move(VESSEL_AT).topleft)
    for line, words in enumerate(VESSELS[door.bowl]):
        canvas.text(_(words), FADED_SMALL, at(VESSEL_NAME).move(0, VESSEL_NAME.height * line))
    canvas.text(_("Bank {bank}").format(bank=number(door.bank)), BANK_STYLE, at(BANK))
    _draw_prize(canvas, door.prize, panel)


def _draw_prize(canvas: Canvas, prize: DoorPrize, panel: Rect) -> None:
    spot = panel.move(PRIZE_AT).topleft
    coins = ngettext("{n} coin", "{n} coins", prize.coins).format(n=prize.coins)
    besides = ngettext("A prize, with {n} coin", "A prize, with {n} coins", prize.coins)
    besides = besides.format(n=prize.coins)
    if prize.item:
        canvas.put(canvas.sprite(picture, prize.item.id, 80), spot)
        name, words = _(prize.item.name), _(prize.item.text)
    elif prize.knocks:
        canvas.put(canvas.sprite(picture, KNOCK.id, 80), spot)
        name = ngettext("{n} knock", "{n} knocks", prize.knocks).format(n=prize.knocks)
        words = _("A knock makes the dice hop, for another chance.")
    elif prize.coins:
        canvas.put(canvas.sprite(coin_stacks, 2 * prize.coins, 1.15), spot)
        name, besides, words = (
            coins,
            _("The prize"),
            _("Each round to spare earns one coin more."),
        )
    else:
        canvas.put(canvas.sprite(emblem, 80), spot)
        name, besides, words = (
            _("The dawn"),
            _("The prize"),
            _("Win here, and the night is yours."),
        )
    canvas.text(name, INK_BODY, PRIZE_NAME.move(panel.topleft))
    canvas.text(besides, FADED_SMALL, PRIZE_BESIDES.move(panel.topleft))
    centred_lines(canvas, words, SENTENCE, PRIZE_TEXT.move(panel.topleft))
