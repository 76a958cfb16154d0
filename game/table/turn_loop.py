"""A match as it is seen: ask for a move, roll the dice, show what came of it, and again."""

from collections.abc import Callable
from enum import Enum, auto
from typing import Protocol

from game.engine.animation import Coroutine
from game.match.events import Event
from game.match.match import Match
from game.match.moves import Throw
from game.match.throw import ThrowInFlight
from game.table.controllers import SeatController
from game.table.view import TableView


class TurnState(Enum):
    """Where the turn loop is in the course of one move."""

    STARTING = auto()
    BETWEEN_MOVES = auto()
    CHOOSING = auto()
    ROLLING = auto()
    SHOWING = auto()
    FINISHING = auto()
    STOPPED = auto()  # the match is over, or its record stops short


class TurnListener(Protocol):
    """What the turn loop tells of as it goes. It waits for each coroutine."""

    def between_moves(self) -> Coroutine[None]: ...

    def dice_landed(self, flight: ThrowInFlight) -> None: ...

    def move_made(self, seat: int | None) -> None: ...

    def move_shown(self) -> Coroutine[None]: ...

    def match_shown(self) -> Coroutine[None]: ...


class TurnLoop:
    """Each state is a method that yields once a frame, and returns the next state."""

    def __init__(
        self,
        match: Match,
        view: TableView,
        controller_for_turn: Callable[[], SeatController],
        listener: TurnListener,
    ) -> None:
        self._match, self._view, self._listener = match, view, listener
        self._controller_for_turn = controller_for_turn
        self.state = TurnState.STARTING
        self.hurried = False  # until the turn passes
        self._controller: SeatController | None = None
        self._seat: int | None = None
        self._events: list[Event] = []
        self._frames = self._run()

    @property
    def persons_move(self) -> bool:
        """The move being chosen, rolled or shown is that of someone here."""
        return self._controller is not None and self._controller.is_person

    def step(self) -> None:
        next(self._frames, None)

    def hurry(self) -> None:
        """Nobody hurries their own dice."""
        if not (self.persons_move and self.state is TurnState.ROLLING):
            self.hurried = True

    def _run(self) -> Coroutine[None]:
        states = {
            TurnState.STARTING: self._start,
            TurnState.BETWEEN_MOVES: self._pause_between_moves,
            TurnState.CHOOSING: self._choose,
            TurnState.ROLLING: self._roll,
            TurnState.SHOWING: self._show,
            TurnState.FINISHING: self._finish,
        }
        while self.state is not TurnState.STOPPED:
            self.state = yield from states[self.state]()

    def _start(self) -> Coroutine[TurnState]:
        yield from ()
        self._view.catch_up()
        return self._next_state()

    def _pause_between_moves(self) -> Coroutine[TurnState]:
        yield from self._listener.between_moves()
        if self._view.drama:
            yield from self._view.drama.before_move()
        return TurnState.CHOOSING

    def _choose(self) -> Coroutine[TurnState]:
        controller = self._begin_move()
        move = yield from controller.choose_move()
        if move is None:
            return TurnState.STOPPED
        if isinstance(move, Throw):
            yield from self._view.wind_up(move)
        self._events = controller.play(move)
        return TurnState.SHOWING

    def _roll(self) -> Coroutine[TurnState]:
        controller, view, flight = self._begin_move(), self._view, self._match.flight
        assert flight
        if view.drama and flight.throw.gesture.power >= self._match.least_power:
            view.drama.choose_shot()
        view.release(flight)
        yield from view.throw_area.throw(flight.roll, view.loose_dice(), [*view.locks().values()])
        yield  # so that one frame doesn't pay for both the roll's last step and its result
        self._listener.dice_landed(flight)
        self._events = yield from controller.land()
        return TurnState.SHOWING

    def _show(self) -> Coroutine[TurnState]:
        self._listener.move_made(self._seat)
        if self._view.drama and self._controller:
            yield from self._view.drama.celebrate(self._events, self._controller.foresee)
        for event in self._events:
            self._view.speech.hear(event)
        yield from self._view.show(self._events)
        if self._view.drama:
            yield from self._view.drama.pay_off()
        yield from self._listener.move_shown()
        if self._match.turn != self._seat:
            self.hurried = False
        return self._next_state()

    def _finish(self) -> Coroutine[TurnState]:
        yield from self._listener.match_shown()
        return TurnState.STOPPED

    def _begin_move(self) -> SeatController:
        self._seat, self._controller = self._match.turn, self._controller_for_turn()
        if self._controller.is_person:
            self.hurried = False
        return self._controller

    def _next_state(self) -> TurnState:
        if self._match.rules.over:
            return TurnState.FINISHING
        return TurnState.ROLLING if self._match.flight else TurnState.BETWEEN_MOVES
