"""Shows each event of a match on the seats and the boards, and waits for it to be taken in."""

from collections.abc import Sequence

from game.engine.animation import Coroutine
from game.games.chinchiro.rules.events import (
    BetPlaced,
    DealRolled,
    HandSettled,
    Knocked,
    KnockOffered,
    NerveScored,
    Paid,
    RoundBegan,
    WentBroke,
)
from game.games.chinchiro.rules.hands import HandKind
from game.games.chinchiro.rules.state import ChinchiroState
from game.games.chinchiro.view.boards.boards import Boards
from game.games.chinchiro.view.boards.tutorial import READING_SECONDS
from game.games.chinchiro.view.knock_input import KnockInput
from game.games.chinchiro.view.pace import pace_at
from game.games.chinchiro.view.seats.ring import SeatRing
from game.match import events
from game.table.view import TableView


class RoundPresenter:
    """The rules have always moved on by the time that it is told, so it keeps its own place."""

    def __init__(
        self,
        view: TableView,
        rules: ChinchiroState,
        ring: SeatRing,
        boards: Boards,
        fist: KnockInput,
    ) -> None:
        self._view, self._rules, self._clock = view, rules, view.clock
        self._ring, self._boards, self._fist = ring, boards, fist
        self._to_beat = rules.to_beat  # as shown so far

    def catch_up(self) -> None:
        """Show the round that is being played, at once."""
        rules, ring = self._rules, self._ring
        if self._view.match.moves:
            ring.marker.send(ring.seats[rules.dealer].spots.stake, seconds=0)
            ring.dealer = rules.dealer
        self._boards.header.begin_round(rules.dealer, ring.dealer)
        self._begin_round(rules.dealer)
        ring.catch_up()
        ring.light(() if rules.over else [rules.seat])
        self._to_beat = rules.to_beat
        self._boards.hand_to_beat.show(rules.to_beat)

    def show(self, happened: Sequence[events.Event]) -> Coroutine[None]:
        view, ring, house = self._view, self._ring, self._rules.house
        for event in happened:
            self._boards.header.report(event)
            match event:
                case DealRolled():
                    ring.show_deal_roll(event)
                    yield from self._clock.wait(pace_at(view).deal_read)
                case RoundBegan(dealer):
                    self._begin_round(dealer)
                case BetPlaced(seat, amount):
                    ring.show_bet(seat, amount)
                case KnockOffered(seat, faces):
                    ring.seats[seat].show_hand(faces, house.read(faces))
                case Knocked(seat, strength):
                    self._fist.strike(strength)
                    view.throw_area.effects.shake(4 + 10 * strength)
                    ring.seats[seat].hand.clear()
                case events.Thrown(seat, faces, out):
                    ring.seats[seat].show_hand(faces, house.read(faces, out))
                    if self._boards.goal and out:
                        self._boards.goal.check()
                case NerveScored(seat):
                    if view.match.seats[seat].human:
                        self._boards.nerve.count(event)
                    if event is happened[-1]:
                        yield from self._clock.wait(pace_at(view, seat).after_miss)
                case HandSettled():
                    yield from self._show_hand(event, happened)
                case WentBroke(seat):
                    ring.seats[seat].go_broke()
                case events.Ended():
                    ring.light(())

    def name_hand(self, thrown: events.Thrown) -> None:
        """While it is celebrated, and before its events are shown."""
        hand = self._rules.house.read(thrown.faces, thrown.out)
        if hand.kind is not HandKind.NO_HAND:
            self._boards.header.name_hand(thrown, hand)
            self._ring.seats[thrown.seat].show_hand(thrown.faces, hand)

    def _begin_round(self, dealer: int) -> None:
        view, boards, last_dealer = self._view, self._boards, self._ring.dealer
        if view.watching or last_dealer is None:  # at a brisk pace, the verdict needs the time
            boards.header.begin_round(dealer, last_dealer)
        if dealer != last_dealer:
            view.speech.say(dealer, "deal")
        view.banner.cut_short()
        boards.tally.begin(self._rules.round)
        self._ring.begin_round(dealer)
        if boards.goal:
            boards.goal.check()
        view.throw_area.dice.show_only(())
        boards.hand_to_beat.show(None)
        self._to_beat = None

    def _show_hand(self, settled: HandSettled, happened: Sequence[events.Event]) -> Coroutine[None]:
        by_dealer, tutorial = not self._to_beat, self._boards.tutorial
        self._settle(settled, happened)
        if tutorial and tutorial.explain(settled.hand, by_dealer):
            yield from self._clock.wait(READING_SECONDS)
            tutorial.put_away()
        else:
            pace = pace_at(self._view, settled.seat)
            round_ends = isinstance(happened[-1], RoundBegan | events.Ended)
            yield from self._clock.wait(pace.after_round if round_ends else pace.after_hand)

    def _settle(self, settled: HandSettled, happened: Sequence[events.Event]) -> None:
        ring = self._ring
        gain = ring.pay([one for one in happened if isinstance(one, Paid)], settled.seat)
        self._boards.header.give_verdict(settled, self._to_beat, ring.dealer or 0, gain)
        if settled.multiple is None:
            self._to_beat = settled.hand
            self._boards.hand_to_beat.show(settled.hand)
        elif not gain:
            ring.seats[settled.seat].show_gain(0)
