"""What each seat can do out of turn. Pads, keys, the mouse and phones all come here, by seat."""

import math
from dataclasses import dataclass

from pygame import Rect

from game.engine.animation import Coroutine
from game.engine.input.pad_assignment import PadAssignment
from game.engine.render.viewport import pan
from game.match.calls import Call, CallTally, settle
from game.match.secret_bets import BetLimits, SecretBets
from game.match.throw import ThrowInFlight
from game.table.party.bet_reveal import BetReveal
from game.table.party.holders import DeviceHolders
from game.table.party.reactions import Reactions
from game.table.party.seat_signs import SeatSigns
from game.table.people.acts import Act
from game.table.view import TableView

LAST_THOUGHTS = 0.4  # seconds after the last secret bet, in which any can still be changed
TIME_TO_CALL = 0.9  # seconds before a rival's throw, at a table where people are calling
INVITATIONS = 6  # throws, at which those who have never called are asked to
CALLING_LASTS = 12  # moves, after the last call


@dataclass(frozen=True)
class SeatOptions:
    """All that one seat may know. Nobody else's secret bet is in it."""

    bet: BetLimits | None = None  # a secret bet is being asked for
    placed: int | None = None
    calls: tuple[Call, ...] = ()
    called: str | None = None
    points: int = 0
    can_react: bool = False


class Party:
    """Each action says whether it was allowed. One that was not changes nothing."""

    def __init__(self, view: TableView, pads: PadAssignment, tally: CallTally) -> None:
        self._view, self._match, self.tally = view, view.match, tally
        self.phone_seats: set[int] = set()
        self.holders = DeviceHolders(view.match, pads, self.phone_seats)
        self.signs = SeatSigns(view, lambda seat: self.reactions.is_shouting(seat))
        self.reactions: Reactions = Reactions(view, self.signs.room)
        self.just_moved: int | None = None  # whose move is being shown
        layout = view.party_layout
        self.reveal = BetReveal(view, (layout and layout.bet_cards) or Rect())
        self.bets: SecretBets | None = None  # while they are being gathered
        self._called: dict[int, str] = {}
        self._called_at = -math.inf  # the match's count of moves
        self.latest_call: Call | None = None
        self._throws = 0  # that could have been called
        self._offer: tuple[object, tuple[Call, ...]] = None, ()

    @property
    def is_on(self) -> bool:
        view, match = self._view, self._match
        has_room = view.party_layout is not None
        return has_room and match.people > 1 and not (view.is_replay or match.rules.over)

    @property
    def calls(self) -> tuple[Call, ...]:
        """On the throw that is due, or rolling."""
        match, flight = self._match, self._match.flight
        locked = flight.throw.locked if flight else tuple(self._view.locks())
        if self._offer[0] != (match.moves, locked):
            self._offer = (match.moves, locked), match.calls(locked)
        return () if self.reveal.is_up else self._offer[1]

    @property
    def called(self) -> dict[int, str]:
        """A call lapses if its throw is never made."""
        return self._called if self._called_at == self._match.moves else {}

    def may_call(self, seat: int) -> bool:
        match = self._match
        return not match.flight and seat != match.turn and self._is_here(seat) and bool(self.calls)

    def options(self, seat: int) -> SeatOptions:
        if not self._is_here(seat):
            return SeatOptions(points=self.tally.points[seat])
        return SeatOptions(
            bet=self.bets.limits.get(seat) if self.bets else None,
            placed=self.bets.placed.get(seat) if self.bets else None,
            calls=tuple(call for call in self.calls if call.pays) if self.may_call(seat) else (),
            called=self.called.get(seat),
            points=self.tally.points[seat],
            can_react=True,
        )

    def bet(self, seat: int, amount: int) -> bool:
        is_first = self.bets is not None and seat not in self.bets.placed
        if not (self.bets and self.bets.place(seat, amount)):
            return False
        if is_first:  # a change of mind is secret too
            self._sound_at(seat, "coin")
        return True

    def call(self, seat: int, key: str) -> bool:
        call = next((call for call in self.options(seat).calls if call.key == key), None)
        if call is None:
            return False
        self.latest_call = call
        if self.called.get(seat) != key and self.signs.may_sound(seat):
            self._sound_at(seat, "lock")
        self._called, self._called_at = self.called | {seat: key}, self._match.moves
        return True

    def cheer(self, seat: int) -> bool:
        return self._is_here(seat) and self.reactions.begin(seat, Act.CHEER, self._thrower)

    def jeer(self, seat: int) -> bool:
        return self._is_here(seat) and self.reactions.begin(seat, Act.JEER, self._thrower)

    # The course of a move

    @property
    def bets_are_secret(self) -> bool:
        """Those that are due now: with one device among the bettors, they could not be."""
        return self.is_on and self.holders.have_several_devices(self._peoples_bets())

    def gather_bets(self) -> Coroutine[dict[int, int]]:
        view, self.bets = self._view, SecretBets(self._peoples_bets())
        bets = self.bets
        view.ask_for_secret_bets(list(bets.limits))
        view.focus.reset(None)
        view.audio.play("your_turn")
        while bets.waiting:
            yield
        yield from view.focus.clock.wait(LAST_THOUGHTS)
        self.bets = None
        yield from self.reveal.lay(list(self._match.bets_due()))
        view.ask_for_secret_bets([])
        return bets.placed

    def between_moves(self) -> Coroutine[None]:
        self.just_moved = None
        yield from self.reveal.linger()
        yield from self._leave_time_to_call()

    def _leave_time_to_call(self) -> Coroutine[None]:
        """A rival would otherwise throw before anyone could."""
        match = self._match
        is_calling = match.moves - self._called_at <= CALLING_LASTS
        if is_calling and not match.humans_turn and self.calls:
            until = self._view.clock.now + TIME_TO_CALL
            while self._view.clock.now < until and len(self.called) < match.people:
                yield

    def dice_landed(self, flight: ThrowInFlight) -> None:
        """Before the rules hear of it. A throw too soft to count settles nothing."""
        match = self._match
        self._throws += self.is_on and bool(self.calls)
        if not self.called or flight.throw.gesture.power < match.least_power:
            return
        payer = match.turn if match.humans_turn else None
        results = settle(self.called, self.calls, flight.finish(), payer)
        self.signs.show_results(results, self._names_called())
        self._called = {}
        self.tally.add(results)

    def update(self) -> None:
        if self._match.people < 2 or self._view.is_replay:
            return
        people = self.holders.people
        if self.bets or self.reveal.is_up or self._is_betting_openly:
            self.signs.show_betting(people, self.bets)
        else:
            invited = [*filter(self.may_call, people)] if self._throws < INVITATIONS else []
            self.signs.show_calling(people, self._names_called(), self.tally.points, invited)

    @property
    def _thrower(self) -> int | None:
        if self.just_moved is not None:
            return self.just_moved
        return None if self.bets else self._match.turn

    @property
    def _is_betting_openly(self) -> bool:
        return self._view.asking and bool(self._match.bets_due())

    def _names_called(self) -> dict[int, str]:
        names = {call.key: call.name for call in self.calls} if self.called else {}
        return {seat: names[key] for seat, key in self.called.items()}

    def _is_here(self, seat: int) -> bool:
        return self.is_on and seat in self.holders.people

    def _peoples_bets(self) -> dict[int, BetLimits]:
        due = self._match.bets_due()
        return {seat: limits for seat, limits in due.items() if self._match.seats[seat].human}

    def _sound_at(self, seat: int, cue: str) -> None:
        self._view.audio.play(cue, 0.7, pan(self._view.seat_places[seat].center))
