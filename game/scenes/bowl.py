"""Chinchirorin, in the den."""

import math
from collections import Counter
from collections.abc import Sequence

from pygame import Rect

from game.match.chinchiro import ChinchiroMatch
from game.match.moves import Bet, Move, Throw
from game.match.seats import ring_bearing
from game.rules import events
from game.rules.chinchiro import Phase
from game.rules.hands import DICE, TRIES, read_hand
from game.scenes.host import Host
from game.scenes.parts import words
from game.scenes.parts.betting import BettingBoard
from game.scenes.parts.caption import Caption, Footer
from game.scenes.parts.chatter import draw_bubble
from game.scenes.parts.dice import Die
from game.scenes.parts.effects import COIN_FLIGHT
from game.scenes.parts.grip import DICE_CONTROL
from game.scenes.parts.moments import hand_moment
from game.scenes.parts.prompts import how_to_throw
from game.scenes.parts.reach import Thrower
from game.scenes.parts.ring import MARKER_SECONDS, NOTE, Marker, Plaque, Tally
from game.scenes.table import TableScene
from game.ui.art.lettering import Style
from game.ui.art.pictures import brush_stroke
from game.ui.art.portrait import Mood
from game.ui.art.typefaces import SERIF
from game.ui.canvas import Canvas
from game.ui.controls import Control
from game.ui.intents import Action
from game.ui.motion import Script
from game.ui.rooms import CREAM, GOLD, INK, STRAW
from game.ui.stage import pan
from game.ui.widgets import button, plaque

# The pace, in seconds.
AFTER_NO_HAND, AFTER_HAND = 0.5, 1.35
RIVAL_BETS, DEAL_HELD, DEAL_READ = 0.3, 0.5, 0.9

ADVICE = "Throw a pair: the odd die is the point"
HEADLINE, NEWS = Style(40, CREAM), Style(30, STRAW, SERIF)
WAITING_DICE = Rect(790, 868, 340, 108)
ROUND_PLACE = Rect(96, 56, 280, 64)
BANNER_ROWS, BANNER_CLEARS = (282, 770), 400  # behind the dice, unless one has got out up there
RIVAL_REACH, DROP_HEIGHT = 3.4, 4.0  # die edges


class BowlScene(TableScene):
    menu_place = Rect(1664, 56, 160, 64)
    call_at = (960, BANNER_ROWS[0])
    remote_corner = (1109, 962)
    match: ChinchiroMatch

    def __init__(self, host: Host, match: ChinchiroMatch) -> None:
        seats, self.rules = match.seats, match.rules
        super().__init__(host, match, max(DICE, len(seats)))
        clock = self.clock
        self.plaques = [
            Plaque(seat, index, len(seats), self.rules.purses[index], clock)
            for index, seat in enumerate(seats)
        ]
        self.faces = [plaque.face for plaque in self.plaques]
        self.seat_places = [plaque.place for plaque in self.plaques]
        self.marker, self.tally = Marker(clock), Tally(clock)
        self.board = BettingBoard(
            self.rules, clock, host.app.audio, lambda bet: self.choose(Bet(bet))
        )
        self.headline = Caption(clock, HEADLINE, Rect(545, 56, 830, 54))
        self.news = Caption(clock, NEWS, Rect(545, 108, 830, 42))
        self.round = Caption(clock, Style(30, CREAM), ROUND_PLACE.inflate(-36, 0))
        self.footer, self._odds = Footer(self.focus.clock), ""
        self._dealer: int | None = None
        self._point: int | None = None
        self._gains: Counter[int] = Counter()
        self.round.say("The first deal")
        self.news.say("The largest purse at the end wins")
        self._verdict = ""
        for die in self.pitch.dice.all:
            die.opacity.to(0, 0)

    def move_controls(self) -> list[Control]:
        if self.board.open:
            return self.board.controls()
        return [Control(DICE_CONTROL, WAITING_DICE, None, clickable=False)]

    def turn_begins(self) -> bool:
        return self.rules.tries_left == TRIES

    def loose_dice(self) -> list[Die]:
        count = {Phase.DEAL_ROLL: len(self.rules.rolling), Phase.THROW: DICE}
        return self.pitch.dice.all[: count.get(self.rules.phase, 0)]

    def prompt(self) -> None:
        self._light(self.rules.seat)
        if self.rules.phase is Phase.BET:
            seat, dealer = (self.match.seats[one] for one in (self.rules.seat, self.rules.dealer))
            self.headline.say(
                f"{words.does(seat, 'bet')} against {dealer.name}", HEADLINE.tinted(GOLD)
            )
            self.focus.reset(self.board.begin())
        else:
            self._begin_throw(HEADLINE.tinted(GOLD))
            self.pitch.lay_ready(self.loose_dice())
            self.focus.reset(DICE_CONTROL)

    def act_out(self, move: Move) -> Script[None]:
        if self.match.turn is None:
            yield from self._hold_for_the_deal()
            return
        self._light(self.rules.seat)
        if isinstance(move, Throw):
            self._begin_throw(HEADLINE)
            yield from self.pitch.reach.wind_up(self.thrower(self.rules.seat), self.loose_dice())
        else:
            yield from self.clock.wait(RIVAL_BETS)

    def thrower(self, seat: int) -> Thrower:
        bearing = ring_bearing(len(self.plaques), seat)
        x, y = RIVAL_REACH * math.cos(bearing), RIVAL_REACH * math.sin(bearing)
        spot = self.room.camera.project(x, y, DROP_HEIGHT / 2)
        return Thrower(self.match.seats[seat].character, self.plaques[seat].place.center, spot)

    def show(self, happened: Sequence[events.Event]) -> Script[None]:
        for event in happened:
            match event:
                case events.DealRolled():
                    yield from self._show_deal_roll(event)
                case events.RoundBegan(dealer):
                    self._begin_round(dealer)
                case events.BetPlaced(seat, amount):
                    self._show_bet(seat, amount)
                case events.Thrown():
                    self._show_throw(event)
                    if len(happened) == 1:
                        yield from self.clock.wait(AFTER_NO_HAND)
                case events.HandStood():
                    self._settle(event, happened)
                    yield from self.clock.wait(AFTER_HAND)
                case events.WentBroke(seat):
                    self.plaques[seat].presence.to(0.3, 0.5)
                    self.plaques[seat].stake.say("Out of coins")
                    self.plaques[seat].face.feel(Mood.DISMAYED, math.inf)
                case events.Ended():
                    self._light(None)
                    self.headline.say("The match is over")

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self.footer.say(self._footer_words())

    def draw(self, canvas: Canvas) -> None:
        canvas.put(canvas.sprite(brush_stroke, INK, 1180, 150), (960, 103))
        self.headline.draw(canvas)
        self.news.draw(canvas)
        plaque(canvas, self.room.plaque, ROUND_PLACE)
        self.round.draw(canvas)
        button(canvas, self.room, self.focus, self.menu, "Menu")
        self.footer.draw(canvas)
        self.remote.draw(canvas, self.remote_controls(), self.focus)
        self.tally.draw(canvas)
        for its in self.plaques:
            its.draw_stake(canvas)
        self.pitch.draw_dice(canvas)
        self.pitch.draw_hands(canvas)
        for seat, its in enumerate(self.plaques):
            its.draw(canvas, self.match.seats[seat].name, self.focus.glow(f"seat {seat}"))
        for seat, its in enumerate(self.plaques):
            line, shown = self.speech(seat)
            draw_bubble(canvas, line, its.bubble, shown, "down")
        self.marker.draw(canvas)
        self.pitch.draw_over(canvas)
        self.board.draw(canvas, self.focus)
        self.remote.draw_tip(canvas, self.remote_controls(), self.focus)

    def _footer_words(self) -> str:
        if self.pitch.gauge.opacity or self.board.open:
            return ""
        if self.asking:
            return how_to_throw(self.host.app, Action.ACCEPT, "a stick")
        return self.notice() or self._odds

    def _light(self, turn: int | None) -> None:
        for seat, its in enumerate(self.plaques):
            its.turn.to(seat == turn, 0.2)

    def _only(self, dice: Sequence[Die]) -> None:
        for die in self.pitch.dice.all:
            die.opacity.to(die in dice, 0.2)

    def _hold_for_the_deal(self) -> Script[None]:
        again = len(self.rules.rolling) < len(self.plaques)
        self.headline.say("Once more for the deal" if again else "The highest die deals first")
        for seat, its in enumerate(self.plaques):
            its.turn.to(seat in self.rules.rolling, 0.2)
        self._only(self.loose_dice())
        self.pitch.shaker.gather(self.loose_dice(), (960, 620), DROP_HEIGHT)
        yield from self.clock.wait(DEAL_HELD)

    def _show_deal_roll(self, rolled: events.DealRolled) -> Script[None]:
        for seat, face, out in zip(rolled.seats, rolled.faces, rolled.out, strict=True):
            self.plaques[seat].show_dice((face,))
            self.plaques[seat].hand.say("Fell out" if out else f"Rolled {face}", NOTE)
        yield from self.clock.wait(DEAL_READ)

    def _begin_round(self, dealer: int) -> None:
        seat = self.match.seats[dealer]
        self.round.say(f"Round {self.rules.round} of {self.rules.terms.rounds}")
        if dealer == self._dealer:
            self.headline.say(f"{words.does(seat, 'keep')} the deal")
        else:
            passes = f"The deal passes to {words.called(seat)}"
            self.headline.say(
                f"{words.does(seat, 'deal')} first" if self._dealer is None else passes
            )
            self.marker.send(self.plaques[dealer].marker_at)
            self.pitch.effects.later(MARKER_SECONDS, lambda: self.audio.play("marker"))
            self.chatter.say(dealer, "deal")
        self.news.say(f"Just now · {self._verdict}" if self._verdict else ADVICE)
        for index in self.rules.playing:
            self.plaques[index].begin_round(dealer=index == dealer)
        self._only(())
        self.tally.show(None)
        self._dealer, self._point, self._verdict = dealer, None, ""
        self._gains.clear()

    def _show_bet(self, seat: int, amount: int) -> None:
        its = self.plaques[seat]
        its.show_bet(amount, amount / self.rules.terms.max_bet)
        self.audio.play("coins", 0.7, pan(its.place.center))

    def _begin_throw(self, style: Style) -> None:
        seat = self.rules.seat
        self.headline.say(words.task(self.match.seats[seat], self.rules), style)
        self._odds = words.odds(self.rules)
        if self.rules.tries_left == TRIES:
            self.news.say(self._verdict or ADVICE)
        self.plaques[seat].clear_hand(self.rules.tries_left)
        if self.rules.tries_left == 1:
            self.plaques[seat].face.feel(Mood.TENSE, 3)

    def _show_throw(self, thrown: events.Thrown) -> None:
        hand = read_hand(thrown.faces, thrown.out)
        its = self.plaques[thrown.seat]
        pair_first = sorted(thrown.faces, key=lambda face: (-thrown.faces.count(face), face))
        its.show_dice(() if thrown.out else tuple(pair_first))
        its.hand.say(str(hand))
        self.news.say(words.reading(thrown.faces, hand))
        self._odds = ""
        highest = min(self.pitch.dice.on_stage(die)[1] for die in self.pitch.dice.all[:DICE])
        self.banner.announce(hand_moment(hand), (960, BANNER_ROWS[highest < BANNER_CLEARS]))

    def _settle(self, stood: events.HandStood, happened: Sequence[events.Event]) -> None:
        before = self._gains[stood.seat]
        for index, paid in enumerate(one for one in happened if isinstance(one, events.Paid)):
            self._pay(paid, delay=0.2 + 0.08 * index)
        thrower, dealer = (self.match.seats[seat] for seat in (stood.seat, self._dealer or 0))
        gain = self._gains[stood.seat] - before
        self._verdict = words.verdict(stood, self._point, thrower, dealer, gain)
        self.headline.say(self._verdict)
        if stood.multiple is None:
            self._point = stood.hand.point
            self.tally.show(self._point)
        elif not gain:
            self.plaques[stood.seat].show_gain(0)

    def _pay(self, paid: events.Paid, delay: float) -> None:
        payer, payee = self.plaques[paid.payer], self.plaques[paid.payee]
        count = min(9, 2 + round(math.sqrt(paid.amount / self.rules.terms.min_bet)))
        self.pitch.effects.coins(payer.purse_at, payee.purse_at, count, delay)
        for seat, change, lag in (
            (paid.payer, -paid.amount, 0),
            (paid.payee, paid.amount, COIN_FLIGHT),
        ):
            its = self.plaques[seat]
            self._gains[seat] += change
            its.purse.to(its.purse.target + change, 0.45, delay=delay + lag)
            its.show_gain(self._gains[seat])
            its.face.feel(Mood.DELIGHTED if change > 0 else Mood.DISMAYED)
