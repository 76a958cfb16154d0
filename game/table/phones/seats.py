"""Which seat each phone plays, and the page that it is shown at a table."""

from collections.abc import Iterator
from functools import partial

from msgspec.structs import replace

from game.content.wording import seat_name
from game.engine.input.intents import PhoneDevice
from game.engine.input.pad_assignment import PadAssignment
from game.i18n import _, number, signed
from game.match.calls import Call
from game.phones.hub import Phone
from game.phones.parts import ChoiceButton, Flash, PeoplePart, PhonePage, Prompt, choices
from game.table.party.party import Party, SeatOptions
from game.table.people.acts import Act
from game.table.phones.figure import figure
from game.table.phones.gains import RecentGains
from game.table.phones.pieces import bet_prompt, nameplate, reactions
from game.table.view import TableView

RELOAD_GRACE = 3.0  # seconds for which a phone can be away before the room is told


class PhoneSeats:
    """The game's view says what a seat's phone shows. This adds what every table offers."""

    def __init__(self, view: TableView, party: Party, pads: PadAssignment) -> None:
        self._view, self._match, self._party, self._pads = view, view.match, party, pads
        self._hub = view.services.phones
        self._hub.end_loans()
        self._calls: tuple[Call, ...] = ()  # the latest, kept so that no button moves under a thumb
        self._away_since: dict[int, float] = {}  # by seat, while the table waits for it
        self._told_away: set[int] = set()  # seats, until a phone plays them again
        self._gains, self._call_gains = RecentGains(view.focus.clock), RecentGains(view.focus.clock)

    def update(self) -> None:
        self._party.phone_seats.clear()
        self._party.phone_seats.update(self._hub.seats_played(self._match.seats))
        if self._hub.is_on:
            points = self._party.tally.points
            self._gains.watch(self._view.standings_shown())
            self._call_gains.watch([points[seat] for seat in range(len(self._match.seats))])
            self._tell_who_is_away()

    def page(self, phone: Phone) -> PhonePage:
        view, match = self._view, self._match
        seat = None if view.watching else self._seat_of(phone)
        if seat is None:
            page, owner = PhonePage(_("You are watching"), prompts=[self._standings()]), None
        else:
            page = replace(self._seats_page(seat, phone.device), flash=self._flash(seat))
            owner = nameplate(match.seats[seat], seat, number(view.standings_shown()[seat]))
        if not page.urgent and (offer := self._stand_in_page(phone, seated=seat is not None)):
            page = offer
        return replace(page, room=view.room.name, owner=owner)

    def _tell_who_is_away(self) -> None:
        seats, unplayed = self._match.seats, set(self._awaited()) - self._party.phone_seats
        now = self._view.focus.clock.now
        gone = (index for index in unplayed if self._hub.has_left(seats[index]))
        self._away_since = {index: self._away_since.get(index, now) for index in gone}
        away = {index for index, since in self._away_since.items() if now > since + RELOAD_GRACE}
        for index in away - self._told_away:
            message = _("{name}’s phone is away, so anybody can play for them")
            self._hub.tell(message.format(name=seat_name(seats[index])))
        self._told_away = (self._told_away | away) - self._party.phone_seats

    def _flash(self, seat: int) -> Flash | None:
        if gain := self._gains.of(seat):
            return Flash(signed(gain), "gain" if gain > 0 else "loss")
        if gain := self._call_gains.of(seat):
            message = _("Called it +{points}") if gain > 0 else _("Called −{points}")
            return Flash(message.format(points=number(abs(gain))), "call")
        return None

    def _seat_of(self, phone: Phone) -> int | None:
        """Of its own seat and a borrowed one, whichever the table is waiting for."""
        hub, seats = self._hub, self._match.seats
        people = [seat for seat in seats if seat.human]
        if len(people) == 1 and people[0].is_you and not hub.is_at(people[0]):
            phone.borrow(people[0].name)  # a match for one, whose seat has no name to go by
        played = [
            index
            for index, seat in enumerate(seats)
            if seat.name in (phone.name, phone.borrowed) and hub.playing(seat) is phone
        ]
        first = self._awaited() or [self._match.rules.seat]
        played.sort(key=lambda n: (n not in first, seats[n].name != phone.name))
        return played[0] if played else None

    def _awaited(self) -> list[int]:
        """The people who have a move or a bet to make."""
        if self._party.bets:
            return self._party.bets.waiting
        return [self._match.rules.seat] if self._view.asking else []

    def _stand_in_page(self, phone: Phone, seated: bool) -> PhonePage | None:
        """Any phone may stand in for one that is away. One with no seat may take the mouse's."""
        for index in self._awaited():
            seat = self._match.seats[index]
            free = self._hub.has_left(seat) or not (seated or index in self._pads.pads)
            if free and not self._hub.is_at(seat):
                name = seat_name(seat)
                offer = ChoiceButton(seat.name, _("Play for {name}").format(name=name))
                prompts = [choices("borrow", [offer], phone.borrow), self._standings()]
                return PhonePage(_("Waiting for {name}").format(name=name), prompts=prompts)
        return None

    def _seats_page(self, seat: int, device: PhoneDevice) -> PhonePage:
        options = self._party.options(seat)
        if options.bet:
            name = f"secret bet {seat} {self._match.moves}"
            placed = options.placed is not None
            bet = [bet_prompt(name, seat, options.bet, partial(self._party.bet, seat), placed)]
            if not placed:
                against = self._view.phone_waiting_page(seat).headline
                return PhonePage(_("Place your secret bet"), against, bet, urgent=True)
            note = _("You can change your bet until everyone is ready")
            return PhonePage(_("Your bet is in"), note, bet)
        if self._match.turn == seat and (page := self._view.phone_turn_page(device)):
            return page
        page = self._view.phone_waiting_page(seat)
        if called := next((one for one in self._party.calls if one.key == options.called), None):
            page = replace(page, note=_(called.meaning))
        asides = [*self._asides(seat, options)] if options.can_react else []
        standings = [] if asides and page.prompts else [self._standings()]  # where there is room
        own = figure(self._match.seats[seat], seat, self._view.avatars[seat].doing)
        return replace(page, prompts=[own, *asides, *standings, *page.prompts])

    def _asides(self, seat: int, options: SeatOptions) -> Iterator[Prompt]:
        party = self._party
        self._calls = party.calls or self._calls
        calls = [
            ChoiceButton(
                call.key,
                _(call.name),
                f"+{number(call.pays)}" if call.pays else "",
                lit=call.key == options.called,
                enabled=call in options.calls,
            )
            for call in self._calls
        ]
        if calls:
            title = _("Call the throw · your points: {points}").format(points=options.points)
            yield choices(f"call {self._match.moves}", calls, partial(party.call, seat), title)
        yield reactions(lambda act: party.cheer(seat) if act is Act.CHEER else party.jeer(seat))

    def _standings(self) -> Prompt:
        match, standings = self._match, self._view.standings_shown()
        lit = self._party.bets.waiting if self._party.bets else [match.turn]
        people = (
            nameplate(seat, index, number(standings[index]), index in lit)
            for index, seat in enumerate(match.seats)
        )
        return Prompt("standings", PeoplePart(tuple(people)))
