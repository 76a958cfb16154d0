"""Seats in the lobby for phones, and what a phone shows while the table is being set."""

from collections.abc import Sequence
from functools import partial

from msgspec.structs import replace

from game.engine.audio.audio import Audio
from game.i18n import _
from game.match.seats import FACES, Seat
from game.phones.hub import Phone, PhoneHub
from game.phones.parts import ChoiceButton, PeoplePart, PhonePage, Prompt, choices, face_picture
from game.storage.json_store import JsonStore
from game.storage.lobby import MOST_CHAIRS, Lobby
from game.table.phones.figure import figure
from game.table.phones.pieces import nameplate


class PhoneSeating:
    """Any screen that sets the lobby's table calls `update` each frame."""

    def __init__(self, hub: PhoneHub, store: JsonStore[Lobby], audio: Audio) -> None:
        self._hub, self._store, self._audio = hub, store, audio

    def update(self) -> None:
        for phone in self._hub.newcomers():
            self._seat(phone)

    @property
    def seats(self) -> Sequence[Seat]:
        return self._store.value.seats

    def desk_chairs(self) -> list[int]:
        """Those of the people who have neither a pad nor a phone."""
        chairs = enumerate(self._store.value.chairs)
        people = [(n, one) for n, one in chairs if not one.character and one.pad is None]
        return [n for n, one in people if not self._hub.owner_of(one.seat)]

    def chair_of(self, phone: Phone) -> int | None:
        return self._hub.seat_of(phone, self._store.value.seats)

    def remove(self, phone: Phone) -> None:
        """From the table too."""
        if (index := self.chair_of(phone)) is not None:
            self.empty(index)
        self._hub.remove(phone)

    def empty(self, index: int) -> None:
        """Unless that would leave the table empty."""
        if len(self.seats) > 1:
            self._store.save(self._store.value.with_chair(index, None))

    def page(self, phone: Phone) -> PhonePage:
        seats, index = self._store.value.seats, self.chair_of(phone)
        people = tuple(nameplate(seat, n, lit=n == index) for n, seat in enumerate(seats))
        company = Prompt("company", PeoplePart(people))
        if index is not None:
            return PhonePage(
                _("You have a seat"),
                _("When everybody is here, start at the big screen"),
                [figure(seats[index], index), self._faces(index), company],
                owner=people[index],
            )
        if not self._with_seat_for(phone):
            return PhonePage(_("The table is full"), prompts=[company])
        sit = ChoiceButton("sit", _("Take a seat"), lit=True)
        offer = choices("sit", [sit], lambda _id: self._seat(phone))
        return PhonePage(_("You are watching"), prompts=[offer, company])

    def _seat(self, phone: Phone) -> None:
        if self.chair_of(phone) is None and (lobby := self._with_seat_for(phone)):
            self._store.save(lobby)
        if self.chair_of(phone) is not None:
            self._audio.play("your_turn")

    def _with_seat_for(self, phone: Phone) -> Lobby | None:
        """Its namesake's chair, a new one, a computer player's, or one with no device."""
        lobby = self._store.value
        chairs = list(enumerate(lobby.chairs))
        for index, chair in chairs:
            if chair.name.casefold() == phone.name.casefold() and not chair.character:
                return lobby.with_chair(index, replace(chair, name=phone.name))
        computers = [n for n, chair in chairs if chair.character]
        if len(chairs) == MOST_CHAIRS:
            if not (spare := computers or self.desk_chairs()):
                return None
            lobby = lobby.with_chair(spare[-1], None)
        lobby = lobby.with_person(None)
        return lobby.with_chair(len(lobby.chairs) - 1, replace(lobby.chairs[-1], name=phone.name))

    def _faces(self, index: int) -> Prompt:
        """Those that others have stay in their places, so that none moves under a thumb."""
        worn = [seat.drawing for seat in self._store.value.seats]
        buttons = [
            ChoiceButton(
                face,
                "",
                picture=face_picture(face),
                lit=face == worn[index],
                enabled=face not in worn,
            )
            for face in FACES
        ]
        return choices("faces", buttons, partial(self._wear, index), _("Choose your face"))

    def _wear(self, index: int, face: str) -> None:
        self._store.save(self._store.value.with_face(index, face))
