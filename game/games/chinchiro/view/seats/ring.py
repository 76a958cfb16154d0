"""The seats round the bowl, and what passes between them: coins, and the dealer's marker."""

import math
from collections import Counter
from collections.abc import Collection, Sequence
from functools import partial
from itertools import takewhile

from pygame import Rect

from game.engine.input.focus import Focus
from game.engine.render.canvas import Canvas
from game.engine.render.viewport import pan
from game.games.chinchiro.match import ChinchiroMatch
from game.games.chinchiro.rules.events import BetPlaced, DealRolled, KnockOffered, Paid, RoundBegan
from game.games.chinchiro.view.coins import COIN_FLIGHT, FlyingCoins
from game.games.chinchiro.view.seats import marker
from game.games.chinchiro.view.seats.labels import TagFace
from game.games.chinchiro.view.seats.seat import MatSeat
from game.i18n import _
from game.match import events
from game.table.hud.effects import Effects
from game.table.people.acts import Act
from game.table.view import Table
from game.theme.portrait import Mood

BET_GAP = 0.14  # seconds between the pushes of bets that were made together
COINS_LEAVE = 0.1  # seconds after a hand; payer and payee react to that, and not to the dice
LARGE = 0.4  # of the largest bet: a gain to gloat over, or a loss to slump at
NEARLY_BROKE = 0.25  # of the purse that a seat starts with


class SeatRing:
    """Every seat, kept in step with the events that have been shown."""

    def __init__(self, table: Table, match: ChinchiroMatch, effects: Effects) -> None:
        self._match, self._rules, self._effects = match, match.rules, effects
        self._clock, self._audio = table.clock, table.services.audio
        self.seats = [
            MatSeat(table, seat, index, len(match.seats), match.level.purse)
            for index, seat in enumerate(match.seats)
        ]
        for seat, purse in zip(self.seats, match.rules.purses, strict=True):
            seat.purse.to(purse, 0)
        self._mark_the_leader()
        self._coins = FlyingCoins(effects, self._audio)
        self.marker = marker.DealerMarker(table.clock)
        self._next_push = 0.0
        self.dealer: int | None = None
        self.gains: Counter[int] = Counter()  # in this round
        self.last_gains: Counter[int] = Counter()  # in the one before

    def catch_up(self) -> None:
        """Show, at once, what has happened so far in this round."""
        rules, latest_first = self._rules, reversed(self._match.events)
        since = list(takewhile(lambda one: not isinstance(one, RoundBegan), latest_first))
        for event in reversed(since):
            match event:
                case BetPlaced(seat, amount):
                    self.seats[seat].show_bet(amount, amount / rules.terms.max_bet)
                case events.Thrown(seat, faces) | KnockOffered(seat, faces):
                    out = isinstance(event, events.Thrown) and event.out
                    self.seats[seat].show_hand(faces, rules.house.read(faces, out))
                case Paid(payer, payee, amount):
                    self._gain(payer, -amount)
                    self._gain(payee, amount)
        for seat in set(range(len(self.seats))).difference(rules.playing):
            self.seats[seat].go_broke()

    def light(self, seats: Collection[int | None]) -> None:
        for index, seat in enumerate(self.seats):
            seat.turn.to(index in seats, 0.2)

    def show_deal_roll(self, rolled: DealRolled) -> None:
        for seat, face, out in zip(rolled.seats, rolled.faces, rolled.out, strict=True):
            words = _("Fell out") if out else _("Threw {face}").format(face=face)
            self.seats[seat].hand.show(TagFace(words, dice=(face,)))

    def begin_round(self, dealer: int) -> None:
        if dealer != self.dealer:
            self.marker.send(self.seats[dealer].spots.stake)
            self._effects.later(marker.SECONDS, lambda: self._audio.play("marker"))
        for seat in self.seats:
            seat.hand.clear()
        for index in self._rules.playing:
            self.seats[index].begin_round(dealer=index == dealer)
        self.dealer = dealer
        self.last_gains, self.gains = self.gains, Counter()

    def show_bet(self, seat: int, amount: int) -> None:
        delay = max(0.0, self._next_push - self._clock.now)
        self._next_push = self._clock.now + delay + BET_GAP
        self.seats[seat].show_bet(amount, amount / self._rules.terms.max_bet, delay)
        side = pan(self.seats[seat].purse_at)
        self._effects.later(delay, lambda: self._audio.play("coins", 0.7, side))

    def begin_try(self) -> None:
        """Whoever has most to lose by the throw that is due leans in to see it."""
        rules, thrower = self._rules, self.seats[self._rules.seat]
        thrower.begin_try(rules.tried, rules.tries_left)
        if rules.tries_left == 1:
            thrower.figure.feel(Mood.TENSE, 3)
        opponent = rules.dealer if rules.to_beat else max(rules.bets, key=rules.bets.__getitem__)
        self.seats[opponent].figure.act(Act.LEAN, 2.0, delay=0.9)

    def pay(self, payments: Sequence[Paid], thrower: int) -> int:
        """Send the coins flying, and give what the thrower gains by them."""
        before = self.gains.copy()
        for index, paid in enumerate(payments):
            self._send(paid, delay=COINS_LEAVE + 0.08 * index)
        for seat, gain in self.gains.items():
            if gain != before[seat]:
                react = partial(self._react, self.seats[seat], gain - before[seat])
                self._effects.later(COINS_LEAVE, react)
        self._mark_the_leader()
        return self.gains[thrower] - before[thrower]

    def update(self, strays: Sequence[Rect], rolling: bool) -> None:
        for seat in self.seats:
            seat.figure.hold_breath = rolling
            seat.update(strays)

    def draw(self, canvas: Canvas, focus: Focus) -> None:
        """The figures go first, so that no hat hides a name."""
        for seat in self.seats:
            seat.figure.draw(canvas)
        for index, seat in enumerate(self.seats):
            sitter, knocks = self._match.seats[index], self._match.knocks[index]
            seat.draw_armrest(canvas, sitter, knocks, focus.glow(f"seat {index}"))
            seat.draw_coins(canvas)
            seat.draw_tags(canvas)
        self.marker.draw(canvas, self.seats[self.dealer or 0].alpha)

    def _react(self, seat: MatSeat, change: int) -> None:
        large = abs(change) >= LARGE * self._rules.terms.max_bet
        if change < 0:
            sunk = large or seat.purse.target < NEARLY_BROKE * self._match.level.purse
            seat.figure.act(Act.SLUMP if sunk else Act.FLINCH, 2.2 if sunk else 1.2)
        elif large:
            seat.figure.act(Act.GLOAT)
        else:
            seat.figure.act(Act.NOD)
            seat.figure.feel(Mood.DELIGHTED)

    def _mark_the_leader(self) -> None:
        first, second, *_others = sorted((seat.purse.target for seat in self.seats), reverse=True)
        for seat in self.seats:
            seat.leads.to(seat.purse.target == first > second, 0.3, delay=COIN_FLIGHT)

    def _gain(self, seat: int, change: int) -> None:
        self.gains[seat] += change
        self.seats[seat].show_gain(self.gains[seat])

    def _send(self, paid: Paid, delay: float) -> None:
        payer, payee = self.seats[paid.payer], self.seats[paid.payee]
        count = min(9, 2 + round(math.sqrt(paid.amount / self._rules.terms.min_bet)))
        self._coins.send(payer.purse_at, payee.purse_at, count, delay)
        for seat, change, lag in (
            (paid.payer, -paid.amount, 0),
            (paid.payee, paid.amount, COIN_FLIGHT),
        ):
            purse = self.seats[seat].purse
            self._gain(seat, change)
            purse.to(purse.target + change, 0.45, delay=delay + lag)
