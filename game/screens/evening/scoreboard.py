"""Between an evening's matches: who leads, and the tables to go on to."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from msgspec.structs import replace
from pygame import Rect

from game.content.level import Level
from game.content.wording import seat_name
from game.engine.input.focus import Control
from game.engine.input.intents import PRESSES, Action, Intent, Press
from game.engine.render.canvas import Canvas
from game.engine.render.images import svg
from game.evening.evening import Evening, is_company
from game.evening.tables import tables
from game.i18n import _
from game.phones.hub import Phone, ServesPhones
from game.phones.parts import PhonePage
from game.screens.evening import words
from game.screens.evening.company import CompanyScreen
from game.screens.evening.help_page import help_item
from game.screens.evening.page import EveningPage
from game.screens.evening.pause import EveningPauseScreen
from game.screens.evening.phone import scoreboard_page
from game.screens.evening.podium import COUNT_BEGINS, GAINS_COME, SORTED, STAGE, Podium
from game.screens.evening.table_cards import draw_table_card
from game.screens.lobby.seats import asks_to_join, pad_in_use, seat_the_pad
from game.screens.menu import MenuItem
from game.screens.phones.seating import PhoneSeating
from game.screens.series.page import MENU
from game.storage.lobby import MOST_CHAIRS
from game.table.hud.avatar import seat_picture
from game.table.people.acts import Act
from game.theme.cloths import INDIGO_CLOTH, cloth, lay
from game.theme.rooms import ROOMS
from game.theme.text_styles import CREAM_BODY, CREAM_LABEL, GOLD_LABEL, GOLD_LEAD
from game.theme.widgets import button

if TYPE_CHECKING:
    from game.shell.evening import EveningHost

STAGE_COLOURS = {"den": (40, 56, 124), "hall": (128, 70, 30)}
COMPANY = Rect(96, 56, 330, 64)
SHELF = Rect(96, 730, 1728, 296)
PICKER_AT, PICKER = (152, 764), 48
WHO_PICKS, PROGRESS = Rect(190, 740, 900, 46), Rect(1110, 740, 686, 46)
CARD, CARD_STEP = Rect(124, 802, 548, 208), 562
RULE, RULE_PICTURE, FIRST_CARD = Rect(190, 808, 580, 66), 52, CARD.move_to(left=790)
START, HELP = Rect(1366, 802, 430, 116), Rect(1366, 938, 430, 72)
FAREWELL, CROWN = Rect(200, 780, 1520, 60), Rect(660, 872, 600, 96)


class ScoreboardScreen(EveningPage, ServesPhones):
    """With `fresh`, a match has just ended, and its points are counted in."""

    def __init__(self, host: "EveningHost", fresh: bool) -> None:
        evening = host.evening
        room = ROOMS[tables()[(*evening.offers[:1], *evening.played)[-1]].room]
        super().__init__(host, room, STAGE, STAGE_COLOURS[room.name])
        self.podium = Podium(evening, self.clock, self.still, fresh)
        self.offers = evening.offers
        self._phones = PhoneSeating(host.services.phones, host.lobby, self.audio)
        self.focus.reset("table 0" if self.offers else "crown")
        if fresh:
            self._celebrate()

    @property
    def evening(self) -> Evening:
        """As it is shown."""
        return self.podium.evening

    def preparations(self, scale: float) -> list[Callable[[], object]]:
        return self.podium.preparations(scale)

    def pick(self, offer: int) -> None:
        if is_company(self.evening.chairs):
            self.host.play(self.offers[offer])
        else:
            self._open_company()

    def controls(self) -> list[Control]:
        return [*self._cards(), *self._buttons()]

    def handle(self, intent: Intent) -> None:
        host, devices = self.host, self.host.services.devices
        if self.late_presses.catches(intent, self.clock.now):
            return
        joins = self.offers and asks_to_join(intent, host.lobby.value, devices)
        away = host.evening.chairs_away
        if joins and seat_the_pad(host.lobby, devices, self.audio, away) is not None:
            return
        if intent == Press(Action.PAUSE):
            self._open_menu()
        elif intent == Press(Action.HELP):
            host.navigator.open_help(on_friends=True)
        elif onlookers := self._onlookers(pad_in_use(devices)):
            if intent in (Press(Action.ACCEPT), Press(Action.BACK)):
                act = Act.CHEER if intent == Press(Action.ACCEPT) else Act.JEER
                self.podium.plinths[onlookers[0]].figure.act(act)
        elif intent == Press(Action.BACK):
            self._open_menu()
        elif self.podium.seconds_left and isinstance(intent, PRESSES):
            self.clock.advance(self.podium.seconds_left)
            self.late_presses.note_a_tap(self.clock.now)
        else:
            super().handle(intent)

    def phone_page(self, phone: Phone) -> PhonePage:
        seat = self.host.services.phones.seat_of(phone, self.evening.seats)
        if seat is not None:
            own = self.podium.plinths[seat].figure
            pick = self.pick if self._may_pick(seat) and not self.podium.seconds_left else None
            page = scoreboard_page(self.evening, seat, own, self.levels, pick)
        else:
            page = self._phones.page(phone) if self.offers else PhonePage(_("You are watching"))
        return replace(page, room=self.room.name)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self.offers:
            self._phones.update()
        self.host.follow_the_lobby()
        if self.host.evening.chairs != self.evening.chairs:
            self.podium = Podium(self.host.evening, self.clock, self.still, fresh=False)

    def draw(self, canvas: Canvas) -> None:
        self.draw_heading(canvas, words.last_match(self.evening))
        self.podium.draw(canvas)
        lay(canvas, canvas.sprite(cloth, INDIGO_CLOTH, *SHELF.size), SHELF)
        if self.offers:
            self._draw_offers(canvas)
        else:
            canvas.text(_("That was the last match of the evening."), GOLD_LEAD, FAREWELL)
        for control in self._buttons():
            is_main = control.id == self.focus.home
            button(canvas, self.room, self.focus, control, control.label, is_main)
        self.effects.draw(canvas)

    def draw_focus(self, canvas: Canvas, button: str) -> None:
        if not self._onlookers(pad_in_use(self.host.services.devices)):  # or A would only cheer
            super().draw_focus(canvas, button)

    def _onlookers(self, pad: int | None) -> list[int]:
        """The seats of this pad, if the pick is somebody else's."""
        seats = [seat for seat, chair in enumerate(self.evening.chairs) if chair.pad == pad]
        return [] if pad is None or any(map(self._may_pick, seats)) else seats

    def _may_pick(self, seat: int) -> bool:
        """Anybody may for a picker whose pad is unplugged, or whose phone is away."""
        picker, services = self.evening.picker, self.host.services
        if picker is None or picker == seat:
            return True
        chair = self.evening.chairs[picker]
        unplugged = chair.pad not in (None, *services.devices.pads.slots)
        return unplugged or services.phones.has_left(chair.seat)

    def _cards(self) -> list[Control]:
        """The first table is no choice, so it has a button instead."""
        return [
            Control(f"table {n}", CARD.move(CARD_STEP * n, 0), partial(self.pick, n))
            for n in range(len(self.offers) if self.evening.played else 0)
        ]

    def _buttons(self) -> list[Control]:
        menu = MenuItem("menu", _("Menu"), self._open_menu).at(MENU)
        if not self.offers:
            return [MenuItem("crown", _("Crown the champion"), self.host.crown).at(CROWN), menu]
        buttons = [MenuItem("company", _("Join or leave"), self._open_company).at(COMPANY), menu]
        if not self.evening.played:
            start = MenuItem("table 0", _("Start the first match"), partial(self.pick, 0))
            buttons += [start.at(START), help_item(self.host.navigator).at(HELP)]
        return buttons

    def _draw_offers(self, canvas: Canvas) -> None:
        evening, picker = self.evening, self.evening.picker
        canvas.text(words.progress(evening), GOLD_LABEL, PROGRESS, "right")
        if not is_company(evening.chairs):
            prompt = _("An evening needs two players, and one a person.")
        elif picker is None:
            is_full = len(evening.guests) == MOST_CHAIRS
            welcome = _("Is everybody here? A spare pad can still join")
            prompt = _("The table is full") if is_full else welcome
        else:
            seat = evening.seats[picker]
            canvas.put(seat_picture(canvas, seat, picker, PICKER), PICKER_AT)
            last = evening.rank(picker) == max(map(evening.rank, evening.ranking)) > 1
            prompt = (
                _("{name} is last, and picks the table") if last else _("{name} picks the table")
            )
            if self.host.services.phones.is_at(seat):
                prompt = _("{name} picks the table, by phone")
            prompt = prompt.format(name=seat_name(seat))
        canvas.text(prompt, CREAM_LABEL, WHO_PICKS, "left")
        if not evening.played:
            self._draw_opening(canvas)
            return
        for level, control in zip(self.levels, self._cards(), strict=True):
            draw_table_card(canvas, level, control.place, self.focus.glow(control.id))

    def _draw_opening(self, canvas: Canvas) -> None:
        draw_table_card(canvas, self.levels[0], FIRST_CARD, glow=0)
        for index, (picture, line) in enumerate(words.in_short(self.evening)):
            place = RULE.move(0, RULE.height * index)
            canvas.put(canvas.sprite(svg, picture, RULE_PICTURE), (PICKER_AT[0], place.centery))
            canvas.text(line, CREAM_BODY, place, "left")

    @property
    def levels(self) -> list[Level]:
        """Those that are offered."""
        return [tables()[table] for table in self.offers]

    def _celebrate(self) -> None:
        later = self.effects.later
        later(0.1, partial(self.audio.play, self.room.win_cue))
        later(COUNT_BEGINS, partial(self.audio.play, "coin_pour"))
        later(SORTED, partial(self.audio.play, "marker"))
        for seat, guest in enumerate(self.evening.guests):
            if guest.results and guest.results[-1].place == 1:
                ring = self.podium.place_of(seat).move_to(height=200).move(0, -240)
                later(GAINS_COME, partial(self.effects.spray, self.room.confetti, ring))

    def _open_menu(self) -> None:
        self.host.navigator.open(EveningPauseScreen(self.host, self.plain_room))

    def _open_company(self) -> None:
        self.focus.id = None  # so that the next press, on coming back, is for a table
        self.host.navigator.open(CompanyScreen(self.host))
