"""Chinchirorin, in the den."""

import math
from collections.abc import Iterable, Sequence

from pygame import Rect, Vector2

from game.content.characters import Occasion
from game.engine.animation import Coroutine
from game.engine.input.focus import Control
from game.engine.input.intents import Action, Intent, PhoneDevice, PointerDown
from game.engine.render.canvas import Canvas
from game.engine.render.viewport import Point
from game.games.chinchiro.match import ChinchiroMatch
from game.games.chinchiro.moves import Bet, Knock, Stand
from game.games.chinchiro.places import ring_bearing
from game.games.chinchiro.rules.events import (
    KnockOffered,
    ThrowTooSoft,
)
from game.games.chinchiro.rules.hands import DICE
from game.games.chinchiro.rules.state import Phase
from game.games.chinchiro.view import commentary, phone
from game.games.chinchiro.view.announcements import timid_announcement
from game.games.chinchiro.view.bet_panel import BOARD, BetPanel
from game.games.chinchiro.view.boards.boards import Boards
from game.games.chinchiro.view.drama import DenDrama
from game.games.chinchiro.view.knock_input import KnockInput, how_to_knock
from game.games.chinchiro.view.pace import pace_at
from game.games.chinchiro.view.presenter import RoundPresenter
from game.games.chinchiro.view.seats.ring import SeatRing
from game.i18n import _
from game.match import events
from game.match.moves import Move, Throw
from game.match.throw import ThrowInFlight
from game.phones.parts import PhonePage
from game.table.hud.give_way import FadeAway, stray_dice
from game.table.party.layout import PartyLayout
from game.table.throwing.dice_view import DieView
from game.table.throwing.prompts import how_to_throw, on_the_phone
from game.table.throwing.rival_arm import Thrower
from game.table.throwing.throw_input import DICE_CONTROL
from game.table.view import Table, TableView

WAITING_DICE = Rect(790, 868, 340, 108)
PLAYBACK_BAR = Rect(811, 892, 298, 70)
CLEAR_OF_THE_CALLS = (960, 384), (462, 100)  # the turn's banner, and the last round's seal
CALL_STRIP, BET_CARDS = Rect(460, 166, 1000, 46), Rect(560, 340, 800, 388)
BANNER_UNDER_CALLS = (960, 330)  # a result's, which needs no room for their caption
STANDINGS = Rect(92, 26, 326, 102)
DEAL_ROLL_AT = (960, 620)
RIVAL_REACH, RIVAL_KNOCKS, DROP_HEIGHT = 3.4, 5.3, 4.0  # die edges
ARM_LENGTH = 0.92  # of a figure's height


class ChinchiroTable(TableView):
    """Asks for the moves of a match of Chinchirorin, and shows its events."""

    menu_place = Rect(1664, 56, 160, 64)
    turn_banner_at = (960, 282)
    last_round_at = (1256, 222)
    counter_place = Rect(96, 56, 280, 64)
    playback_bar_corner = PLAYBACK_BAR.bottomright
    party_layout = PartyLayout(
        CALL_STRIP, sign_height=0.2, standings=STANDINGS, bet_board=BOARD, bet_cards=BET_CARDS
    )
    match: ChinchiroMatch
    drama: DenDrama

    def __init__(self, table: Table, match: ChinchiroMatch) -> None:
        seats, level, self.rules = match.seats, match.level, match.rules
        super().__init__(table, match, max(DICE, len(seats)))
        clock, audio = self.clock, self.audio
        self.bowl = level.vessel
        if match.people > 1:
            self.turn_banner_at, self.last_round_at = CLEAR_OF_THE_CALLS
        self.ring = SeatRing(table, match, self.throw_area.effects)
        self.avatars = [seat.figure for seat in self.ring.seats]
        self.seat_places = [seat.spots.whole for seat in self.ring.seats]
        self.knock_input = KnockInput(clock, audio, self.services.settings)
        self.bet_panel = BetPanel(match, clock, audio, lambda bet: self.choose(Bet(bet)))
        self.boards = Boards(table, match)
        self.header, self.tutorial = self.boards.header, self.boards.tutorial
        self._presenter = RoundPresenter(self, self.rules, self.ring, self.boards, self.knock_input)
        self._buttons_shown = FadeAway(self.focus.clock)
        self._rivals_move = self._dice_are_thrown = False
        self._betting_in_secret = False
        self._offered_a_knock: set[int] = set()  # seats; the others need time to read how
        banner_at = BANNER_UNDER_CALLS if match.people > 1 else self.turn_banner_at
        self.drama = DenDrama(self, self._presenter, banner_at)

    def catch_up(self) -> None:
        rules, match = self.rules, self.match
        self.header.begin_match()
        if rules.phase is not Phase.DEAL_ROLL:
            self._presenter.catch_up()
        if people := [index for index, seat in enumerate(match.seats) if seat.human]:
            self.boards.nerve.turn_to(match.nerves[rules.seat if match.humans_turn else people[0]])
        if match.pending_hand:
            self.header.name_thrower()
            self.throw_area.dice.lay({die: match.poses[die] for die in range(DICE)})
        elif match.flight and match.turn is not None:
            self.header.name_thrower()
            self._begin_throw()

    def move_controls(self) -> list[Control]:
        if self.bet_panel.open:
            return self.bet_panel.controls()
        if self.match.pending_hand:
            return []
        return [Control(DICE_CONTROL, WAITING_DICE, None, clickable=False)]

    def choose(self, move: Move) -> None:
        super().choose(move)
        if self.tutorial:
            self.tutorial.put_away()

    def turn_begins(self) -> bool:
        last = self.match.events[-1] if self.match.events else None
        return not self.rules.tried and not isinstance(last, KnockOffered | ThrowTooSoft)

    def loose_dice(self) -> list[DieView]:
        if self.match.pending_hand and not self.match.flight:
            return []
        count = {Phase.DEAL_ROLL: len(self.rules.rolling), Phase.THROW: DICE}
        return self.throw_area.dice.all[: count.get(self.rules.phase, 0)]

    def prompt(self) -> None:
        rules, hand = self.rules, self.match.pending_hand
        self._rivals_move = False
        self.ring.light([rules.seat])
        if hand and (rules.prospect(hand) > 0 or rules.goes_again(hand)):
            self.choose(Stand())  # nobody would knock, so nobody is kept waiting
        elif hand:
            instructions = how_to_knock(self.services.devices, self.services.settings.value)
            self.header.ask_for_knock(hand, on_the_phone() if self.phones_turn else instructions)
            is_first = rules.seat not in self._offered_a_knock
            self.knock_input.begin(patient=is_first or self.phones_turn)
            self._offered_a_knock.add(rules.seat)
        elif rules.phase is Phase.BET:
            self.header.ask_for_bet(self.ring.last_gains[rules.seat])
            self.focus.reset(self.bet_panel.begin())
        else:
            self._begin_throw()
            gauge_has_the_footer = self.match.level.min_power > 0
            self.header.ask_for_throw(self._how_to_throw() if gauge_has_the_footer else "")
            self.throw_area.lay_ready(self.loose_dice())
            self.focus.reset(DICE_CONTROL)
        if self.tutorial and not hand:
            self.tutorial.before_move()

    def ask_for_secret_bets(self, seats: Sequence[int]) -> None:
        self._betting_in_secret, self._rivals_move = bool(seats), False
        self.ring.light(seats)
        if seats:
            self.header.ask_for_secret_bets()

    def act_out(self, move: Move) -> Coroutine[None]:
        if (seat := self.match.turn) is None:
            yield from self._hold_for_the_deal()
            return
        if isinstance(move, Throw):
            yield from self.drama.shot.banner.clear_away()
        self.ring.light([seat])
        if isinstance(move, Throw):
            self._rivals_move = True
            self._begin_throw()
            self.header.name_thrower()
            yield from self.shake_for(seat)
        elif isinstance(move, Knock):
            yield from self.knock_input.raise_at(self._beside(seat, RIVAL_KNOCKS, 0), move.strength)
        elif isinstance(move, Bet):
            yield from self.clock.wait(pace_at(self, seat).bet)

    def thrower(self, seat: int) -> Thrower:
        figure, pace = self.ring.seats[seat].figure, pace_at(self, seat)
        over_the_bowl = self._beside(seat, RIVAL_REACH, DROP_HEIGHT / 2)
        spot = Vector2(figure.shoulder).move_towards(over_the_bowl, ARM_LENGTH * figure.height)
        return Thrower(figure, (spot.x, spot.y), brisk=pace.snatches, longest=pace.shake)

    def release(self, flight: ThrowInFlight) -> None:
        self.banner.cut_short()
        self._dice_are_thrown = True
        if self.match.too_timid(flight.throw):  # said at once, so that no hand is hoped for
            shot = self.drama.shot
            at = shot.banner_at if self.drama.is_close else self.turn_banner_at
            shot.banner.announce(timid_announcement(), at)
            self.header.refuse_throw()

    def show(self, happened: Sequence[events.Event]) -> Coroutine[None]:
        return self._presenter.show(happened)

    def purse_at(self, seat: int) -> Point:
        return self.ring.seats[seat].purse_at

    def handle_move(self, intent: Intent) -> bool:
        on_the_menu = isinstance(intent, PointerDown) and self.menu_place.collidepoint(intent.at)
        return not (on_the_menu or self.focus.pressed) and self.knock_input.handle(intent)

    def phone_turn_page(self, device: PhoneDevice) -> PhonePage | None:
        return phone.turn_page(self, device)

    def phone_waiting_page(self, seat: int) -> PhonePage:
        return phone.waiting_page(self, seat, self._betting_in_secret)

    def standings_shown(self) -> Sequence[int]:
        return [round(seat.purse.target) for seat in self.ring.seats]

    def timed_move(self) -> Move | None:
        return self.knock_input.decide()

    def occasions(self, event: events.Event, seats: int) -> Iterable[tuple[int, Occasion]]:
        return commentary.occasions(event, seats)

    def update(self) -> None:
        super().update()
        area = self.throw_area
        strays = []
        if area.replay or self._dice_are_thrown:
            strays = stray_dice(area.replay.dice if area.replay else area.dice)
        self.ring.update(strays, rolling=self.match.flight is not None)
        betting = self.bet_panel.showing or self._betting_in_secret
        self.boards.update(strays, self.knock_input.covers, self._footer_words(), betting)
        buttons = [self.menu_place, self.counter_place] if self.is_replay else [self.menu_place]
        if self.playback_bar.shown.target:
            buttons.append(PLAYBACK_BAR)
        self._buttons_shown.mind(strays, *buttons)
        self.buttons_alpha = self._buttons_shown.alpha

    def draw_ground(self, canvas: Canvas) -> None:
        self.boards.draw(canvas)

    def draw_play(self, canvas: Canvas) -> None:
        self.drama.draw_card(canvas)
        self.ring.draw(canvas, self.focus)
        self.draw_over_figures(canvas)
        for index, seat in enumerate(self.ring.seats):
            seat.draw_speech(canvas, *self.bubble(index))
        self.throw_area.draw_dice(canvas)
        self.throw_area.draw_hands(canvas)
        self.knock_input.draw(canvas)
        self.throw_area.draw_over(canvas)
        self.bet_panel.draw(canvas, self.focus)

    def _footer_words(self) -> str:
        if (
            self.throw_area.gauge.opacity
            or self.bet_panel.open
            or (self.asking and self.match.pending_hand)
        ):
            return ""
        if self.asking:
            return self._how_to_throw()
        return self.notice or self._how_to_hurry()

    def _how_to_hurry(self) -> str:
        if self.watching or not self._rivals_move or self.rules.over:
            return ""
        return _("Any press hurries this")

    def _how_to_throw(self) -> str:
        if self.phones_turn:
            return on_the_phone()
        devices, settings = self.services.devices, self.services.settings.value
        return how_to_throw(devices, settings, Action.ACCEPT, either_stick=True)

    def _beside(self, seat: int, distance: float, height: float) -> tuple[float, float]:
        bearing = ring_bearing(len(self.ring.seats), seat)
        x, y = distance * math.cos(bearing), distance * math.sin(bearing)
        return self.room.camera.project(x, y, height)

    def _hold_for_the_deal(self) -> Coroutine[None]:
        self._dice_are_thrown = False
        self.header.begin_deal_roll()
        self.ring.light(self.rules.rolling)
        self.throw_area.dice.show_only(self.loose_dice())
        self.throw_area.shaker.gather(self.loose_dice(), DEAL_ROLL_AT, DROP_HEIGHT)
        yield from self.clock.wait(pace_at(self).deal_held)

    def _begin_throw(self) -> None:
        seat = self.rules.seat
        self._dice_are_thrown = False
        self.ring.begin_try()
        if self.match.seats[seat].human:
            self.boards.nerve.turn_to(self.match.nerves[seat])
