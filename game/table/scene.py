"""The scene in which any game is played. It joins a turn loop, input and the game's view."""

from functools import partial
from typing import TYPE_CHECKING

from msgspec.structs import replace

from game.content.goals import lost_parts
from game.engine.animation import Coroutine
from game.engine.input.focus import Control
from game.engine.input.intents import Intent
from game.engine.render.canvas import Canvas
from game.engine.render.viewport import Point, Viewport
from game.engine.scene import USUAL_LIGHTING, Lighting
from game.games.view_api import view_of
from game.i18n import _, language
from game.match.events import Ended
from game.match.match import Match
from game.match.record.playback import RecordPlayer
from game.match.throw import ThrowInFlight
from game.phones.hub import Phone, ServesPhones
from game.phones.parts import PhonePage
from game.storage.profile.profile import for_stars
from game.table.controllers import (
    ComputerController,
    PersonController,
    RecordController,
    SeatController,
    SecretBetController,
)
from game.table.hud.avatar import seat_colour
from game.table.hud.banner import win_announcement
from game.table.input import TableInput
from game.table.party.panels import PartyPanels
from game.table.party.party import Party
from game.table.phones.seats import PhoneSeats
from game.table.services import TableServices
from game.table.shots.close_shot import MENU_PLACE, PLAYBACK_BAR_CORNER
from game.table.spectate.spectator import Spectator
from game.table.turn_loop import TurnLoop
from game.table.view import Table
from game.theme.rooms import ROOMS
from game.theme.scenery.room_scene import RoomScene
from game.theme.text_styles import CREAM_NOTE
from game.theme.widgets import button, plaque

if TYPE_CHECKING:
    from game.shell.launcher import MatchLauncher
    from game.shell.navigator import Navigator

LAST_LOOK = 1.0  # seconds at the finished table
PARTY_PAUSE = 0.08  # seconds between updates of signs and calls, while dice roll
HURRY = 4  # times the normal speed


class TableScene(RoomScene, ServesPhones):
    """Runs one match on the screen, whichever game it is."""

    def __init__(
        self,
        navigator: "Navigator",
        launcher: "MatchLauncher",
        services: TableServices,
        match: Match,
        playback: RecordPlayer | None,
    ) -> None:
        """With a `playback`, every seat's moves come from that."""
        super().__init__(ROOMS[match.level.room], services.audio)
        self._navigator, self._launcher, self._services = navigator, launcher, services
        self.match, self.playback, self._pads = match, playback, launcher.pad_assignment
        table = Table(services, self.clock, self.focus, launcher.speed, playback is not None)
        self.view = view = view_of(match.level.game).table(table, match)
        self.room, self.bowl = view.room, view.bowl
        self._person = PersonController(match, view, services.devices, self._pads)
        self.party = party = Party(view, self._pads, launcher.call_tally)
        self.panels = PartyPanels(view, party, view.party_layout) if view.party_layout else None
        self._bettors = SecretBetController(match, view, party)
        self._computer = ComputerController(match, view, services.jobs)
        self._record = RecordController(playback, view) if playback else None
        self.loop = TurnLoop(match, view, self._controller_for_turn, listener=self)
        self.spectator = Spectator(view, playback, navigator, launcher)
        self._input = TableInput(
            view, self.loop, self.spectator, self._pads, navigator, self.panels
        )
        self._phones = PhoneSeats(view, self.party, self._pads)
        self._goal_was_lost, self._party_due = False, 0.0
        self._language = language()  # of the words that the view holds
        self._drawn_in: Viewport | None = None  # the window, as of the last frame

    @property
    def shake(self) -> Point:
        area = self.view.throw_area
        effects = self.view.drama.shot.over if self.view.drama else area.effects
        return (0, 0) if area.replay else effects.offset

    @property
    def lighting(self) -> Lighting:
        return self.view.drama.lighting if self.view.drama else USUAL_LIGHTING

    @property
    def idle(self) -> bool:
        return self.view.playback_bar.paused and not self.view.throw_area.replay

    @property
    def busy(self) -> bool:
        return self.match.flight is not None

    def controls(self) -> list[Control]:
        if self.panels and self.party.bets:
            return [*self.panels.controls(), self._menu]
        if self.view.asking:
            return [*self.view.move_controls(), *self.view.side_controls(), self._menu]
        buttons = [] if self.loop.persons_move else self._playback_buttons()
        if self._is_close:
            return [*buttons, self._menu]
        return [*buttons, *self.spectator.seats(), *self.view.side_controls(), self._menu]

    def handle(self, intent: Intent) -> None:
        self._input.handle(intent)

    def phone_page(self, phone: Phone) -> PhonePage:
        page, series = self._phones.page(phone), self._launcher.series
        return series.add_to_page(page, phone, self.view) if series else page

    def update(self, seconds: float) -> None:
        view = self.view
        self._services.banter.advance(seconds)
        self.focus.update(seconds)
        if minds_the_party := self._party_is_due():
            self._phones.update()
        if stranded := self._pads.stranded(self._services.devices.pads.connected):
            self._navigator.open_pad_prompt(self.match, stranded)
            return
        if self._language != language() and self._can_begin_again:
            self._navigator.go_to_table(self.match, self.playback)
            return
        if move := view.timed_move():
            view.choose(move)
        view.playback_bar.shown.to(not (self.loop.persons_move or self._launcher.is_demo), 0.15)
        if view.throw_area.replay:
            view.throw_area.update_replay(seconds)
        elif not view.playback_bar.paused:
            speed = self._speed
            view.banner.hushed = speed > HURRY  # any faster, and they would flash
            if view.drama:
                view.drama.speed = speed
            self.clock.advance(seconds * speed)
            view.throw_area.throw_input.update()
            self.loop.step()
            view.throw_area.update()
            if view.drama:
                view.drama.update()
        if view.drama and self._drawn_in:
            view.drama.prepare(self._drawn_in)
        self._drawn_in = None
        view.notice = self.spectator.notice()
        view.update()
        if self.panels and minds_the_party:
            self.panels.update()

    def draw(self, canvas: Canvas) -> None:
        view, drama = self.view, self.view.drama
        self._drawn_in = self._drawn_in or canvas.view
        if drama and drama.is_close and drama.close.ready(canvas.view):
            drama.close.draw(canvas, view.notice)
            self._draw_buttons(canvas)
        else:
            view.draw_ground(canvas)
            if self.panels:
                self.panels.draw_ground(canvas)
            if drama:
                drama.draw_under(canvas)
            # In the frame after a resize, the buttons may still have the close shot's places.
            with canvas.group(alpha=0 if self._is_close else view.buttons_alpha):
                self._draw_buttons(canvas)
                self._draw_counter(canvas)
            view.draw_play(canvas)
            if self.panels:
                self.panels.draw_over(canvas)
        self.spectator.draw_over(canvas)
        if view.playback_bar.shown.value and self.focus.any_glow:
            view.playback_bar.draw_tip(canvas, self._playback_buttons(), self.focus)

    # What the turn loop tells of

    def between_moves(self) -> Coroutine[None]:
        if self.view.is_outdated or self._language != language():
            self._navigator.go_to_table(self.match, self.playback)
            yield  # for good: a scene that is being left gets no more frames
        yield from self.spectator.between_moves()
        yield from self.party.between_moves()

    def dice_landed(self, flight: ThrowInFlight) -> None:
        self.spectator.remember(flight)
        self.party.dice_landed(flight)

    def move_made(self, seat: int | None) -> None:
        self.party.just_moved = seat
        if self.match.rules.over:  # at once, since the player may not stay for the ceremony
            self._launcher.save_result()

    def move_shown(self) -> Coroutine[None]:
        """The match stops for a lost goal, once."""
        match = self.match
        if self._goal_was_lost or self.playback or match.rules.over or not for_stars(match):
            return
        if lost := lost_parts(match):
            self._goal_was_lost = True
            self._navigator.open_lost_goal(match, lost[0])
            yield

    def match_shown(self) -> Coroutine[None]:
        saving = self._launcher.save_result()
        yield from self._name_the_winner()
        yield from self.clock.wait(LAST_LOOK)
        if self.view.drama:
            self.view.drama.end()
        while saving and not saving.done():
            yield
        self._navigator.open_results(self.match, saving.result() if saving else None)

    def _name_the_winner(self) -> Coroutine[None]:
        """Friends want to see it at the table, before any sheet of figures."""
        match, view = self.match, self.view
        winners = Ended(match.rules.standings).winners
        if match.people > 1 and len(winners) == 1:
            seat = match.seats[winners[0]]
            announcement = win_announcement(seat, seat_colour(seat, winners[0]), view.room)
            view.banner.announce(announcement, view.turn_banner_at)
            yield from self.clock.wait(announcement.seconds - LAST_LOOK)

    def _party_is_due(self) -> bool:
        """Little can change for it while dice roll, and those frames have the most to do."""
        now = self.focus.clock.now
        if not self.match.flight:
            self._party_due = now
        elif now < self._party_due:
            return False
        else:
            self._party_due = now + PARTY_PAUSE
        return True

    def _playback_buttons(self) -> list[Control]:
        buttons, shift = self.spectator.buttons(), self._bar_shift
        return [replace(one, place=one.place.move(shift)) if any(shift) else one for one in buttons]

    def _draw_buttons(self, canvas: Canvas) -> None:
        menu, bar = self._menu, self.view.playback_bar
        button(canvas, self.room, self.focus, menu, menu.label)
        if bar.shown.value:
            with canvas.group(self._bar_shift):
                bar.draw(canvas, self.spectator.acts(), self.focus)

    def _draw_counter(self, canvas: Canvas) -> None:
        if self.playback:
            place = self.view.counter_place
            plaque(canvas, self.room.plaque, place)
            count = _("Throw {number} of {total}").format(
                number=self.playback.thrown, total=self.playback.throws
            )
            canvas.text(count, CREAM_NOTE, place.inflate(-28, 0))

    @property
    def _can_begin_again(self) -> bool:
        """People are being waited for, and a new table would lose no call or secret bet."""
        if self.party.bets:
            return not self.party.bets.placed
        return self.view.asking and not self.party.called

    @property
    def _is_close(self) -> bool:
        return bool(self.view.drama and self.view.drama.is_close)

    @property
    def _bar_shift(self) -> Point:
        """In a close shot the playback bar moves out of the vessel."""
        (x, y), (left, top) = PLAYBACK_BAR_CORNER, self.view.playback_bar_corner
        return (x - left, y - top) if self._is_close else (0, 0)

    @property
    def _menu(self) -> Control:
        pause = partial(self._navigator.open_pause, self.match)
        place = MENU_PLACE if self._is_close else self.view.menu_place
        return Control("menu", place, pause, label=_("Menu"))

    @property
    def _speed(self) -> float:
        if self.view.asking:
            return 1
        speed = (
            1 if self.loop.persons_move else max(self._launcher.speed.factor, self.view.least_speed)
        )
        if self.loop.hurried:
            speed = max(speed, HURRY)
        return speed * self._services.settings.value.game_speed

    def _controller_for_turn(self) -> SeatController:
        if self.party.bets_are_secret:
            return self._bettors
        return self._record or (self._person if self.match.humans_turn else self._computer)
