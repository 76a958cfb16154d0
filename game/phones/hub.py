"""The phones as the game sees them: who has joined, what each shows, and what each replies."""

import math
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from functools import partial
from itertools import count
from typing import TYPE_CHECKING

import msgspec

from game.content.characters import cast
from game.engine.input.intents import PhoneDevice
from game.i18n import _, language
from game.match.seats import YOU, Seat
from game.phones.addresses import Endpoint, listen, reachable_at
from game.phones.messages import Grip, Reply
from game.phones.names import clean_name, free_name
from game.phones.parts import Nameplate, PhonePage

if TYPE_CHECKING:
    from game.phones.link import ServerLink

REFRESH_SECONDS = 0.2  # after which a phone's page is made again, unless it has replied sooner
PAGES_A_SECOND = 55  # so that no frame makes them all


@dataclass(eq=False)
class Phone:
    """One that has joined. It plays the person's seat that has its name."""

    number: int
    name: str
    connected: bool = True
    borrowed: str | None = None  # the name of another seat that it plays, for want of its player
    tickets: dict[str, int] = field(default_factory=dict)  # of its page's prompts, by their ids
    heard: int = 0  # replies since it last connected; its page ignores what was sent before them
    sent: bytes = b""
    page_age: float = math.inf  # seconds
    saw_the_roll: bool = False  # its page was made while the dice were rolling
    let_go: Callable[[], object] | None = None  # puts down whatever its thumb is holding

    @property
    def device(self) -> PhoneDevice:
        return PhoneDevice(self.number, self.name)

    def is_due(self, rolling: bool) -> bool:
        """For a new page. While dice roll, one is enough, unless the phone has asked for more."""
        if rolling and self.saw_the_roll:
            return self.page_age == math.inf
        return self.page_age >= REFRESH_SECONDS

    def borrow(self, name: str) -> None:
        self.borrowed = name


PageMaker = Callable[[Phone], PhonePage]


class ServesPhones(ABC):
    """A scene that has something for phones to show while it is on top."""

    @abstractmethod
    def phone_page(self, phone: Phone) -> PhonePage: ...


class PhoneHub:
    """Off until it is started. Everything here runs on the game's thread."""

    def __init__(self, endpoint: Endpoint, tell: Callable[[str], None]) -> None:
        """`tell` shows a notice to the room."""
        self._endpoint, self.tell = endpoint, tell
        self._link: ServerLink | None = None
        self._tickets = count(1)
        self._newcomers: list[Phone] = []
        self._had_reply = False  # in this frame
        self._put_off = False  # whether the last frame left its pages to this one
        self.phones: list[Phone] = []
        self.addresses: list[Endpoint] = []
        self.names_in_use: Callable[[], Iterable[str]] = tuple  # by people with other devices

    @property
    def is_on(self) -> bool:
        return self._link is not None

    @property
    def code(self) -> str:
        return self._link.admission.code if self._link else ""

    @property
    def has_unread(self) -> bool:
        return bool(self._link and self._link.inbox)

    def join_url(self) -> str:
        return self.addresses[0].url(self.code)

    def start(self) -> None:
        """Raises CannotListen."""
        from game.phones.link import ServerLink

        if not self._link:
            listener = listen(self._endpoint)
            self.addresses = reachable_at(Endpoint(*listener.getsockname()[:2]))
            self._link = ServerLink(listener)

    def stop(self) -> None:
        for phone in self.phones:
            _let_go(phone)
        link, self._link, self.phones = self._link, None, []
        if link:
            link.stop()

    def remove(self, phone: Phone) -> None:
        """The code changes too, or the phone could simply join again."""
        if self._link and phone in self.phones:
            self._link.change_code()
            self._forget(phone, "removed")

    def newcomers(self) -> list[Phone]:
        """Each phone once, for whoever gives out seats."""
        new, self._newcomers = self._newcomers, []
        return [phone for phone in new if phone in self.phones]

    def end_loans(self) -> None:
        """A seat is borrowed for one match."""
        for phone in self.phones:
            phone.borrowed = None

    def owner_of(self, seat: Seat) -> Phone | None:
        """Even if it is away."""
        return next((one for one in self.phones if seat.human and one.name == seat.name), None)

    def playing(self, seat: Seat) -> Phone | None:
        """The connected phone that plays this seat: its own, or else one that has borrowed it."""
        borrowers = [one for one in self.phones if seat.human and one.borrowed == seat.name]
        return next(
            (one for one in (self.owner_of(seat), *borrowers) if one and one.connected), None
        )

    def seat_of(self, phone: Phone, seats: Sequence[Seat]) -> int | None:
        """Its own, and not one that it has borrowed."""
        return next((n for n, seat in enumerate(seats) if self.owner_of(seat) is phone), None)

    def is_at(self, seat: Seat) -> bool:
        return bool(self.seats_played([seat]))

    def seats_played(self, seats: Sequence[Seat]) -> set[int]:
        """The numbers of those that some connected phone plays."""
        here = [one for one in self.phones if one.connected]
        names = {one.name for one in here} | {one.borrowed for one in here}
        return {index for index, seat in enumerate(seats) if seat.human and seat.name in names}

    def has_left(self, seat: Seat) -> bool:
        """The seat's own phone is away, so any device may play it."""
        owner = self.owner_of(seat)
        return owner is not None and not owner.connected

    def read_replies(self, page_for: PageMaker) -> None:
        """Act on what has come since the last frame."""
        if not self._link:
            return
        self._link.raise_errors()
        for _message in range(len(self._link.inbox)):
            self._receive(*self._link.inbox.popleft(), page_for)

    def send_pages(self, seconds: float, page_for: PageMaker, rolling: bool) -> None:
        """Make those that are due again, and send the ones that have changed.

        A frame that has acted on a reply has enough to do, so they wait for one more.
        """
        here = [phone for phone in self.phones if phone.connected]
        for phone in here:
            phone.page_age += seconds
            phone.saw_the_roll &= rolling
        self._put_off = self._had_reply and not self._put_off  # never twice running
        self._had_reply = False
        if self._put_off:
            return
        due = [phone for phone in here if phone.is_due(rolling)]
        due.sort(key=lambda phone: -phone.page_age)
        for phone in due[: math.ceil(seconds * PAGES_A_SECOND)]:
            phone.page_age, phone.saw_the_roll = 0.0, rolling
            self._send(phone, page_for(phone))

    def _receive(self, number: int, message: object, page_for: PageMaker) -> None:
        from game.phones.link import Arrived, Departed

        phone = next((one for one in self.phones if one.number == number), None)
        match message:
            case Arrived() if phone:
                self._take_back(phone)
            case Arrived(name) if self._link and number in self._link.admission.members:
                self._welcome(number, name)
            case Departed(forgotten) if phone:
                phone.connected = False
                _let_go(phone)
                if forgotten:
                    self.phones.remove(phone)
            case Reply() if phone:
                self._had_reply = True
                _answer(phone, page_for(phone), message)

    def _take_back(self, phone: Phone) -> None:
        _let_go(phone)
        phone.connected, phone.heard, phone.sent, phone.page_age = True, 0, b"", math.inf
        for other in self.phones:
            if other.borrowed == phone.name:
                _let_go(other)
                other.borrowed = None

    def _welcome(self, number: int, typed: str) -> None:
        """Under the name of a phone that is away, it takes that one's place."""
        name = clean_name(typed) or _("Player {number}").format(number=number)
        for other in self.phones:
            if other.name.casefold() == name.casefold() and not other.connected:
                name = other.name
                self._forget(other, "elsewhere")
                break
        named = [one.name for one in self.phones] + [one.name for one in cast().values()]
        phone = Phone(number, free_name(name, [YOU, *named, *self.names_in_use()]))
        self.phones.append(phone)
        self._newcomers.append(phone)
        self._take_back(phone)
        self.tell(_("{name} has joined by phone").format(name=phone.name))

    def _forget(self, phone: Phone, reason: str) -> None:
        assert self._link
        _let_go(phone)
        self.phones.remove(phone)
        self._link.forget(phone.number, reason)

    def _send(self, phone: Phone, page: PhonePage) -> None:
        phone.tickets = {
            one.id: phone.tickets.get(one.id) or next(self._tickets) for one in page.prompts
        }
        written = msgspec.json.encode(
            {
                "type": "page",
                "heard": phone.heard,
                "language": language(),
                "room": page.room,
                "owner": page.owner or Nameplate(phone.name),
                "headline": page.headline,
                "note": page.note,
                "urgent": page.urgent,
                "flash": page.flash,
                "parts": [(phone.tickets[one.id], one.part) for one in page.prompts],
            }
        )
        if self._link and written != phone.sent:
            phone.sent = written
            self._link.send(phone.number, written.decode())


def _answer(phone: Phone, page: PhonePage, reply: Reply) -> None:
    """It must fit the page as it is now, so what is stale, doubled or out of turn does nothing."""
    phone.heard, phone.page_age = phone.heard + 1, math.inf
    for prompt in page.prompts:
        fits = phone.tickets.get(prompt.id) == reply.ticket and prompt.part.allows(reply)
        if fits and prompt.act:
            prompt.act(reply)
            if isinstance(reply, Grip):
                phone.let_go = partial(prompt.act, Grip(reply.ticket, held=False))


def _let_go(phone: Phone) -> None:
    let_go, phone.let_go = phone.let_go, None
    if let_go:
        let_go()
