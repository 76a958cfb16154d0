"""Hindenburg, in the beer hall."""

from collections.abc import Iterable, Sequence
from copy import deepcopy
from functools import partial

from pygame import Rect

from game.content.characters import Occasion
from game.engine.animation import Coroutine
from game.engine.input.focus import Control
from game.engine.input.intents import Intent, PhoneDevice
from game.engine.render.canvas import Canvas
from game.games.hindenburg.ai.difficulty import warm_up
from game.games.hindenburg.match import HindenburgMatch
from game.games.hindenburg.moves import Score
from game.games.hindenburg.rules.boxes import BOXES, DICE, ROLLS, Box
from game.games.hindenburg.rules.events import Scored
from game.games.hindenburg.view import commentary, layout, phone, prompts
from game.games.hindenburg.view.bench.bench import Bench
from game.games.hindenburg.view.card.goal import GoalLine
from game.games.hindenburg.view.card.scorecard import REACH_SECONDS, Scorecard
from game.games.hindenburg.view.coach.panel import CoachPanel
from game.games.hindenburg.view.controls import TurnControls
from game.games.hindenburg.view.drama import HallDrama
from game.games.hindenburg.view.locked_dice import LockedDice
from game.games.hindenburg.view.nightfall import Nightfall
from game.games.hindenburg.view.pace import (
    AMONG_FRIENDS,
    BRISK,
    DECIDED,
    DECIDED_SPEED,
    LEISURELY,
    OPEN_AGAIN,
    Pace,
)
from game.games.hindenburg.view.status import StatusLine
from game.i18n import _
from game.match import events
from game.match.moves import Move, Throw
from game.phones.parts import PhonePage
from game.table.throwing.dice_view import DieView, in_a_ring
from game.table.throwing.rival_arm import Thrower
from game.table.throwing.throw_area import ThrowArea
from game.table.view import Table, TableView

BUTTON_SHAKES = 0.22  # seconds, when the dice are thrown by the button
POURING = 0.2  # seconds in which the dice leave the cup, and nothing draws the eye from them
CLEARING = 0.25  # seconds that the dice take to go back into the cup


class HindenburgTable(TableView):
    """Asks for the moves of a match of Hindenburg, and shows its events."""

    menu_place, counter_place = layout.MENU, layout.THROW_COUNTER
    turn_banner_at, playback_bar_corner = layout.TURN_BANNER, layout.PLAYBACK_CORNER
    last_round_at = layout.LAST_ROUND_SEAL
    party_layout = layout.PARTY
    match: HindenburgMatch
    drama: HallDrama

    def __init__(self, table: Table, match: HindenburgMatch) -> None:
        services, clock, self.rules = table.services, table.clock, match.rules
        area = ThrowArea(services, layout.ROOM, match.vessel, DICE, clock, layout.THROW)
        super().__init__(table, match, DICE, area)
        services.jobs.submit(warm_up, deepcopy(self.rules))
        self.card, self.goal = Scorecard(match, clock), GoalLine(match, clock)
        still = services.settings.value.reduced_motion
        self.bench = Bench(match, self.card.totals, clock, still)
        self.avatars, self.seat_places = self.bench.figures, self.bench.places
        self.nightfall = Nightfall(self.rules.round, clock)
        self.locked_dice = LockedDice(area.dice, clock, self.audio, self.toggle)
        self.status = StatusLine(match, services, self.focus.clock, area.throw_input)
        self.coach = CoachPanel(match, services.jobs, services.settings, self.focus.clock)
        self.controls = TurnControls(self)
        self._told_of_straights: set[int] = set()
        self.drama = HallDrama(self)

    def catch_up(self) -> None:
        rules, flight = self.rules, self.match.flight
        self._turn_to_mover()
        self.goal.check()
        self.controls.throws_left = rules.rolls_left - 1 if flight else rules.rolls_left
        if rules.dice:
            self.throw_area.dice.lay(dict(enumerate(in_a_ring(rules.dice))) | self.match.poses)
            for index in flight.throw.locked if flight else self.match.locked:
                self.locked_dice.toggle(index)
            if not flight:
                self._offer(rules.seat, rules.dice)

    def move_controls(self) -> list[Control]:
        return self.controls.all()

    def loose_dice(self) -> list[DieView]:
        dice = enumerate(self.throw_area.dice.all) if self.rules.rolls_left else ()
        return [die for index, die in dice if index not in self.locked_dice.locked]

    def locks(self) -> dict[int, int]:
        dice = self.rules.dice  # none once a box is filled, though the rail is not yet cleared
        return {index: dice[index] for index in self.locked_dice.locked if dice}

    def choose(self, move: Move) -> None:
        super().choose(move)
        self.coach.hush()
        self.focus.reset(None)

    def turn_begins(self) -> bool:
        return not self.rules.dice

    def prompt(self) -> None:
        self.status.zero_to_confirm = None
        self._begin_move()
        if not self.rules.dice:
            self.throw_area.lay_ready(self.throw_area.dice.all)
            is_first = (
                self.rules.cards[self.rules.seat] == self.rules.starting_cards[self.rules.seat]
            )
            if is_first or self.goal.need:
                self.goal.state_it()
        elif self.controls.has_short_straight and self.rules.seat not in self._told_of_straights:
            self._told_of_straights.add(self.rules.seat)
            self.banner.cut_short()
            self.coach.tell(*prompts.straights_note(self.rules.dice, self.controls.boxes))
        self.controls.reset_focus()

    def act_out(self, move: Move) -> Coroutine[None]:
        self._begin_move()
        seat, pace = self.match.seats[self.rules.seat], self._pace
        if self.rules.dice:
            yield from self.clock.wait(pace.look)
        if isinstance(move, Score):
            self.status.commentary = commentary.scores(seat, self.rules.points(move.box), move.box)
            self.card.point_at(move.box)
            yield from self.clock.wait(pace.point)
        elif isinstance(move, Throw):
            yield from self.banner.clear_away()
            self._lean_in()
            kept = [self.rules.dice[index] for index in move.locked]
            self.status.commentary = commentary.rolls(seat, kept, self._next_roll)
            for index in sorted(set(move.locked) ^ set(self.locked_dice.locked)):
                self.locked_dice.toggle(index)
                yield from self.clock.wait(pace.lock)
            yield from self.shake_for(self.rules.seat)

    def wind_up(self, throw: Throw) -> Coroutine[None]:
        self.banner.cut_short()
        if not self.throw_area.shaker.held:
            self.throw_area.shake_in_hand(self.loose_dice(), self.throw_area.layout.hand.center)
            yield from self.clock.wait(BUTTON_SHAKES)
        self.card.withdraw(delay=POURING)
        self.locked_dice.hide_faces()
        if self.match.humans_turn and not self.is_replay:
            self.status.commentary = _("Throw {number} of {total}").format(
                number=self._next_roll, total=ROLLS
            )
            self._lean_in(delay=POURING)
        self.controls.throws_left -= 1

    def show(self, happened: Sequence[events.Event]) -> Coroutine[None]:
        for event in happened:
            match event:
                case events.Thrown():
                    self._show_roll(event)
                case Scored():
                    self._show_score(event)
                    yield from self._pause_after_score(self.match.seats[event.seat].human)
                    self._pass_the_turn()
                case events.Ended():
                    self.status.commentary, self.goal.need = _("Every box is full"), ""
                    self.bench.match_over(event.winners)

    def thrower(self, seat: int) -> Thrower:
        return self.bench.thrower(seat, self._pace.snatches)

    def occasions(self, event: events.Event, seats: int) -> Iterable[tuple[int, Occasion]]:
        return commentary.occasions(event)

    def update(self) -> None:
        super().update()
        self.least_speed = DECIDED_SPEED if self._is_decided() else 1
        ribbon = self.banner.showing and self.banner.at[1] >= layout.HEADLINE.top
        covered = bool(ribbon or self.drama.shows_card)
        self.status.update(self.asking, self.notice, self._note(), covered)
        self.coach.update()
        self.controls.update()
        if self.throw_area.shaker.held or self.match.flight:
            self.goal.clear_the_felt()
        area = self.throw_area
        hushed = bool(self.match.flight or area.rival_arm.reaching or area.dice.any_moving)
        self.bench.update(self.coach.chances, bool(self.coach.shown.target), hushed)
        self.bench.hear(self.bubble)
        self.card.advised = self.coach.advised
        self.locked_dice.advise(self.coach.advised)

    def handle_move(self, intent: Intent) -> bool:
        return self.controls.handle(intent)

    def phone_turn_page(self, device: PhoneDevice) -> PhonePage | None:
        return phone.turn_page(self, device)

    def phone_waiting_page(self, seat: int) -> PhonePage:
        return phone.waiting_page(self, seat)

    def covers(self) -> Sequence[Rect]:
        return self.bench.covers

    def draw_ground(self, canvas: Canvas) -> None:
        self.nightfall.draw(canvas)
        self.bench.draw_figures(canvas)
        self.draw_over_figures(canvas)
        self.nightfall.draw_candle(canvas)
        self.card.draw(canvas, self.focus)
        if not self.is_replay:
            self.goal.draw_on_card(canvas)
        self.goal.draw_on_felt(canvas)
        self.status.draw(canvas)
        self.coach.draw_bar(canvas)
        if not self.watching:
            with canvas.group(alpha=1 - 2 * self.playback_bar.shown.value):
                self.controls.draw_buttons(canvas)

    def draw_play(self, canvas: Canvas) -> None:
        self.bench.draw_tags(canvas, self.focus)
        self.coach.draw_slip(canvas)
        self.drama.draw_card(canvas)
        if not self.throw_area.replay:
            focus = self.focus if self.controls.can_lock else None
            self.locked_dice.draw_under(canvas, focus, self.throw_area.gauge.beneath)
            self.throw_area.draw_dice(canvas)
            self.locked_dice.draw_over(canvas)
            self.throw_area.draw_hands(canvas)
        self.bench.draw_bubbles(canvas)
        self.throw_area.draw_over(canvas)
        self.card.draw_pencil(canvas)

    @property
    def _pace(self) -> Pace:
        return LEISURELY if self.watching else BRISK

    @property
    def _next_roll(self) -> int:
        """Its number in the turn, from 1."""
        return ROLLS - self.rules.rolls_left + 1

    def _is_decided(self) -> bool:
        if self.is_replay or self.rules.over or not self.match.watched:
            return False
        best = max(chance or 0 for chance in self.coach.chances)
        return best >= (OPEN_AGAIN if self.least_speed > 1 else DECIDED)

    def _note(self) -> str:
        """On the pace, while the computer players move."""
        if self.rules.over or not self.playback_bar.shown.target:
            return ""
        if self.least_speed > 1:
            return _("All but decided")
        return "" if self.watching else _("Any press hurries this")

    def _begin_move(self) -> None:
        if not self.rules.dice:
            self.controls.throws_left = ROLLS
            self.locked_dice.clear()

    def _pause_after_score(self, by_a_person: bool) -> Coroutine[None]:
        """A person's turn is announced on the felt, so the dice must have left it by then."""
        pause = AMONG_FRIENDS if self.match.people > 1 and by_a_person else self._pace.after_score
        if self.match.humans_turn and not (self.is_replay or self.rules.over):
            yield from self.clock.wait(pause - CLEARING)
            self.locked_dice.clear()
            self.throw_area.lay_ready(self.throw_area.dice.all)
            yield from self.clock.wait(CLEARING)
        else:
            yield from self.clock.wait(pause)

    def _lean_in(self, delay: float = 0) -> None:
        if self.rules.rolls_left == 1:
            self.bench.lean_in(self._pace.lean, delay)

    def _pass_the_turn(self) -> None:
        if not self.rules.over:
            self._turn_to_mover()
            if self.rules.round == len(BOXES) and self.rules.seat == 0:
                self.status.commentary = _("One box is left to fill")

    def _turn_to_mover(self) -> None:
        self.card.turn_to(self.rules.seat, self.rules.round)
        self.bench.turn_to(self.rules.seat)
        self.nightfall.turn_to(self.rules.round)
        if not self.rules.over:
            self.goal.need = commentary.last_need(self.rules, self.match.seats[self.rules.seat])

    def toggle(self, index: int) -> None:
        self.locked_dice.toggle(index)
        self.match.lock(self.locked_dice.locked)

    def _offer(self, seat: int, faces: tuple[int, ...]) -> dict[Box, int]:
        offers = {box: self.rules.points(box) for box in self.rules.open_boxes(seat)}
        self.locked_dice.show_faces(faces)
        self.card.offer(seat, offers)
        return offers

    def _show_roll(self, thrown: events.Thrown) -> None:
        offers = self._offer(thrown.seat, thrown.faces)
        if not (self.rules.rolls_left or any(offers.values())):
            self.bench.came_up_empty()

    def _show_score(self, scored: Scored) -> None:
        seat = self.match.seats[scored.seat]
        self.status.commentary = commentary.scores(seat, scored.points, scored.box)
        self.bench.box_filled(scored)
        self.goal.check()
        self.card.write(scored.seat, scored.box, scored.points)
        self.throw_area.effects.later(
            REACH_SECONDS, partial(self.audio.play, "pencil" if scored.points else "strike", 1, 0.6)
        )
