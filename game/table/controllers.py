"""Where a seat's moves come from: a person, a computer player, or a record."""

from abc import ABC, abstractmethod

from game.engine.animation import Coroutine
from game.engine.input.devices import Devices
from game.engine.input.pad_assignment import PadAssignment
from game.engine.jobs import Jobs
from game.match.events import Event
from game.match.match import Match
from game.match.moves import Move, Throw
from game.match.record.playback import RecordPlayer
from game.table.hud.avatar import seat_colour
from game.table.hud.banner import turn_announcement
from game.table.party.party import Party
from game.table.view import TableView


class SeatController(ABC):
    """Chooses one move at a time, taking as many frames as it needs, and makes it."""

    is_person = False

    def __init__(self, match: Match, view: TableView) -> None:
        self._match, self._view = match, view

    @abstractmethod
    def choose_move(self) -> Coroutine[Move | None]:
        """None if no move will ever come."""

    def foresee(self) -> Coroutine[Move | None]:
        """The move that it is about to choose, with nothing shown. None if that can't be known."""
        yield from ()
        return None

    def play(self, move: Move) -> list[Event]:
        return self._match.play(move)

    def land(self) -> Coroutine[list[Event]]:
        """The dice have come to rest on the screen: let them count."""
        yield from ()
        return self._match.land()


class PersonController(SeatController):
    """Waits for someone at this screen."""

    is_person = True

    def __init__(
        self, match: Match, view: TableView, devices: Devices, pads: PadAssignment
    ) -> None:
        super().__init__(match, view)
        self._devices, self._pads = devices, pads

    def choose_move(self) -> Coroutine[Move]:
        view, throw_input = self._view, self._view.throw_area.throw_input
        if self._match.people > 1:  # prompts are for the device that was used last
            self._devices.last = self._pads.pads.get(self._match.rules.seat, self._devices.last)
        if self._devices.last != "pointer":
            view.focus.lose_pointer()
        view.ask()
        if view.turn_begins():
            self._announce_turn()
        while view.chosen is None:
            if throw_input.holding:
                view.banner.dismiss()
            if gesture := view.throw_area.offer(view.loose_dice()):
                view.choose(Throw(gesture, tuple(view.locks())))
            else:
                yield
        throw_input.withdraw()
        view.banner.dismiss()
        throw_input.device = self._devices.last
        if self._match.people == 1:  # a lone player's pad is whichever is in use
            self._pads.give(self._match.rules.seat, self._devices.last)
        return view.chosen

    def _announce_turn(self) -> None:
        """Among several people, the name goes up large."""
        view, index = self._view, self._match.rules.seat
        if self._match.people == 1:
            view.audio.play("your_turn")
            return
        seat = self._match.seats[index]
        announcement = turn_announcement(seat, seat_colour(seat, index), view.room)
        view.banner.announce(announcement, view.turn_banner_at)


class SecretBetController(SeatController):
    """Waits for everybody's bet, and then makes them all in one frame, in the order of play."""

    is_person = True

    def __init__(self, match: Match, view: TableView, party: Party) -> None:
        super().__init__(match, view)
        self._party = party
        self._amounts: dict[int, int] = {}

    def choose_move(self) -> Coroutine[Move]:
        self._amounts = yield from self._party.gather_bets()
        return self._next_bet()

    def play(self, move: Move) -> list[Event]:
        events = [*self._match.play(move)]
        while self._match.bets_due():
            events += self._match.play(self._next_bet())
        self._party.reveal.turn_up(self._match.bets_made())
        return events

    def _next_bet(self) -> Move:
        """A rival bets in its turn, knowing what it would at any other table."""
        match = self._match
        if match.humans_turn:
            return match.bet_move(self._amounts[match.rules.seat])
        return match.computer_move()


class ComputerController(SeatController):
    """Thinks on another thread, about a copy of the match."""

    def __init__(self, match: Match, view: TableView, jobs: Jobs) -> None:
        super().__init__(match, view)
        self._jobs = jobs

    def choose_move(self) -> Coroutine[Move]:
        move = yield from self.foresee()
        yield from self._view.act_out(move)
        return move

    def foresee(self) -> Coroutine[Move]:
        choice = self._jobs.submit(self._match.snapshot().computer_move)
        while not choice.done():
            yield
        return choice.result()


class RecordController(SeatController):
    """Makes the moves of a record, for every seat."""

    def __init__(self, playback: RecordPlayer, view: TableView) -> None:
        super().__init__(playback.match, view)
        self._playback = playback

    def choose_move(self) -> Coroutine[Move | None]:
        if move := self._playback.next_move():
            yield from self._view.act_out(move)
        return move

    def foresee(self) -> Coroutine[Move | None]:
        yield from ()
        return self._playback.next_move()

    def play(self, move: Move) -> list[Event]:
        return self._playback.play(move)

    def land(self) -> Coroutine[list[Event]]:
        if recorded := self._playback.landing():
            yield from self._view.throw_area.correct(self._view.loose_dice(), recorded)
        return self._playback.land()
