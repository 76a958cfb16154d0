"""Gives each phone the page of whichever scene is on top."""

from msgspec.structs import replace

from game.engine.animation import Clock, Tween
from game.engine.input.gamepads import Pads
from game.engine.render.canvas import Canvas
from game.engine.scene_stack import SceneStack
from game.i18n import _, listed
from game.match.match import Match
from game.phones.hub import Phone, PhoneHub, ServesPhones
from game.phones.parts import PhonePage
from game.screens.pause_menu import PauseMenu
from game.screens.phones.code_card import draw_corner_card
from game.storage.json_store import JsonStore
from game.storage.lobby import Lobby
from game.table.phones.figure import figure
from game.table.phones.pieces import nameplate
from game.theme.scenery.room_scene import RoomScene

INVITING = 45.0  # seconds for which the code stays in a corner, unless a phone or a menu comes


def tell_how_to_rejoin(hub: PhoneHub, lobby: Lobby, match: Match | None) -> None:
    """Phones are off after a restart. With no `match`, an evening is between its matches."""
    by_phone = {chair.name for chair in lobby.chairs if chair.phone and chair.pad is None}
    people = (seat for seat in (match or lobby).seats if seat.human and not hub.owner_of(seat))
    if match:
        words = _("By phone last time: {names}. To come back, choose Menu, then Phones")
    else:
        words = _("By phone last time: {names}. To come back, choose Join or leave, then Phones")
    if names := [seat.name for seat in people if seat.name in by_phone]:
        hub.tell(words.format(names=listed(names)))


class PhoneRouter:
    """A `Companion` of the app. If phones are on from the start, it shows their code at first."""

    def __init__(
        self, hub: PhoneHub, stack: SceneStack, lobby: JsonStore[Lobby], pads: Pads
    ) -> None:
        self._hub, self._stack, self._lobby = hub, stack, lobby
        hub.names_in_use = lambda: [one.name for one in lobby.value.chairs if one.pad in pads.slots]
        self._clock = Clock()
        self._invites_until = INVITING if hub.is_on else 0.0
        self._invitation = Tween(self._clock)

    def update(self, seconds: float) -> None:
        self._clock.advance(seconds)
        if not self._between_scenes:
            self._hub.read_replies(self._page)
        self._mark_the_chairs()
        if self._hub.phones or not self._hub.is_on or len(self._stack.scenes) > 1:
            self._invites_until = 0.0
        self._invitation.to(self._clock.now < self._invites_until, 0.3)

    def draw(self, canvas: Canvas) -> None:
        if (shown := self._invitation.value) and self._hub.is_on:
            with canvas.group(alpha=shown):
                draw_corner_card(canvas, self._hub.join_url())

    def after_frame(self, seconds: float) -> None:
        """Any sooner, the server's thread would wake and hold up the frame."""
        if not self._between_scenes:
            top = self._stack.top
            self._hub.send_pages(seconds, self._page, rolling=bool(top and top.busy))

    def _mark_the_chairs(self) -> None:
        """For `tell_how_to_rejoin`."""
        names = {phone.name for phone in self._hub.phones}
        for index, chair in enumerate(self._lobby.value.chairs):
            if chair.name in names and not chair.phone:
                self._lobby.save(self._lobby.value.with_chair(index, replace(chair, phone=True)))

    @property
    def _between_scenes(self) -> bool:
        """Pages stay as they are meanwhile."""
        return bool(self._stack.scenes) and not self._stack.top

    def _page(self, phone: Phone) -> PhonePage:
        top, scenes = self._stack.top, self._stack.scenes
        if isinstance(top, ServesPhones):
            return top.phone_page(phone)
        seats = self._lobby.value.seats
        index = self._hub.seat_of(phone, seats)
        return PhonePage(
            _("Paused") if isinstance(top, PauseMenu) else _("Look at the big screen"),
            prompts=[] if index is None else [figure(seats[index], index)],
            room=scenes[0].room.name if scenes and isinstance(scenes[0], RoomScene) else "den",
            owner=None if index is None else nameplate(seats[index], index),
        )
