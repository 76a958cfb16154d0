"""Hindenburg, in the beer hall."""

from collections.abc import Sequence
from functools import partial

from pygame import Rect

from game.ai.arm import Arm
from game.match.hindenburg import HindenburgMatch
from game.match.moves import Move, Score, Throw
from game.physics.gesture import NEAR_SIDE
from game.rules import events
from game.rules.boxes import BOXES, DICE, ROLLS, points
from game.scenes.host import Host
from game.scenes.parts import moments
from game.scenes.parts.bench import Place
from game.scenes.parts.caption import Caption
from game.scenes.parts.dice import Die
from game.scenes.parts.grip import HOLD_HEIGHT
from game.scenes.parts.rail import Rail
from game.scenes.parts.scorecard import REACH_SECONDS, Scorecard
from game.scenes.parts.words import does
from game.scenes.table import TableScene
from game.ui.art.lettering import Style
from game.ui.art.portrait import Mood
from game.ui.art.trim import halo
from game.ui.canvas import Canvas
from game.ui.controls import Control
from game.ui.intents import Intent, Pick
from game.ui.motion import Script, Tween
from game.ui.rooms import CREAM, GOLD
from game.ui.widgets import button, dice_row, plaque

# The pace, in seconds.
RIVAL_LOOKS, RIVAL_LOCKS, RIVAL_SHAKES, RIVAL_POINTS = 0.4, 0.16, 0.65, 0.45
RIVAL_SITS_UP = 0.25
BUTTON_SHAKES, AFTER_SCORE, AFTER_MOMENT = 0.22, 0.85, 0.8

BUTTON_ARM = Arm(power=0.5, scatter=0.1, spin=0.5)
HEADLINE = Style(32, CREAM)
HEADLINE_PLACE = Rect(290, 850, 850, 66)
ROLL_PLACE = Rect(890, 934, 250, 88)
FLAT_DIE, FLAT_ROW = 84, (350, 978)
GOOD_SCORE = 18


class TrayScene(TableScene):
    menu_place = Rect(96, 240, 130, 60)
    match: HindenburgMatch

    def __init__(self, host: Host, match: HindenburgMatch) -> None:
        seats, self.rules = match.seats, match.rules
        super().__init__(host, match, DICE)
        clock = self.clock
        self.card = Scorecard(seats, clock)
        self.places = [
            Place(seat, index, len(seats), self.card.totals[index], clock)
            for index, seat in enumerate(seats)
        ]
        self.faces = [place.face for place in self.places]
        self.rail = Rail(self.pitch.dice, clock, host.audio)
        self.headline = Caption(clock, HEADLINE, HEADLINE_PLACE.inflate(-44, 0))
        self._flat: tuple[int, ...] = ()
        self._flat_shown, self._flat_kept = Tween(clock, 1.0), Tween(clock)
        self._uncovered = Tween(clock, 1.0)
        self._rolls_left = ROLLS
        self._announced: moments.Moment | None = None
        for die in self.pitch.dice.all:
            die.opacity.to(0, 0)

    def controls(self) -> list[Control]:
        controls = [self._roll_button(), self.menu]
        if self.asking and self.rules.dice:
            for box in self.rules.open_boxes(self.rules.seat):
                controls.append(Control(box, self.card.row(box), partial(self.choose, Score(box))))
        if self._can_lock():
            for index, die in enumerate(self.pitch.dice.all):
                in_tray = Rect(0, 0, 112, 118)
                in_tray.center = self.room.camera.project(*die.home.position)
                toggle = partial(self.rail.toggle, index)
                controls.append(Control(f"die {index}", in_tray, toggle))
                controls.append(Control(f"face {index}", _flat_place(index), toggle))
        return controls if self.asking else [self.menu]

    def loose_dice(self) -> list[Die]:
        dice = enumerate(self.pitch.dice.all) if self.rules.rolls_left else ()
        return [die for index, die in dice if index not in self.rail.locked]

    def locks(self) -> dict[int, int]:
        return {index: self.rules.dice[index] for index in self.rail.locked}

    def handle(self, intent: Intent) -> None:
        if isinstance(intent, Pick) and self._can_lock() and not self.pitch.grip.holding:
            self.rail.toggle(intent.die)
        else:
            super().handle(intent)

    def prompt(self) -> None:
        self._begin_move()
        if not self.rules.dice:
            self.audio.play("your_turn")
            self.pitch.lay_ready(self.pitch.dice.all)
            advice = f"Round {self.rules.round} of {len(BOXES)} · flick the dice, or press Roll"
        elif self.rules.rolls_left:
            advice = "Click dice to lock them and roll again, or pick a box"
        else:
            advice = "No rolls left: pick a box on the card"
        self.headline.say(advice, HEADLINE.tinted(GOLD))
        self.focus.reset("roll" if self.rules.rolls_left else None)

    def act_out(self, move: Move) -> Script[None]:
        self._begin_move()
        seat = self.match.seats[self.rules.seat]
        yield from self.clock.wait(RIVAL_LOOKS if self.rules.dice else RIVAL_SITS_UP)
        if isinstance(move, Score):
            self.focus.reset(move.box)
            yield from self.clock.wait(RIVAL_POINTS)
        elif isinstance(move, Throw):
            self.headline.say(
                f"{does(seat, 'roll')} · {ROLLS - self.rules.rolls_left + 1} of {ROLLS}"
            )
            for index in sorted(set(move.locked) ^ set(self.rail.locked)):
                self.rail.toggle(index)
                yield from self.clock.wait(RIVAL_LOCKS)
            yield from self._shake(RIVAL_SHAKES)

    def wind_up(self, throw: Throw) -> Script[None]:
        if not self.pitch.shaker.held:
            yield from self._shake(BUTTON_SHAKES)
        self.card.withdraw()
        self._flat_kept.to(0, 0.12)
        self._rolls_left -= 1

    def show(self, happened: Sequence[events.Event]) -> Script[None]:
        for event in happened:
            match event:
                case events.Thrown():
                    yield from self._show_roll(event)
                case events.Scored():
                    self._show_score(event)
                    yield from self.clock.wait(AFTER_SCORE)
                case events.Ended():
                    self.headline.say("Every box is full")

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._uncovered.to(not self.banner.showing and not self.pitch.shaker.held, 0.08)

    def draw(self, canvas: Canvas) -> None:
        dice = self.pitch.dice
        for place in self.places:
            place.draw(canvas)
        self.card.draw(canvas, self.focus)
        plaque(canvas, self.room.plaque, HEADLINE_PLACE)
        self.headline.draw(canvas, self._uncovered.value * (not self.banner.showing))
        button(canvas, self.room, self.focus, self.menu, "Menu")
        left = f" · {self._rolls_left} left" if self._rolls_left < ROLLS else ""
        button(canvas, self.room, self.focus, self._roll_button(), f"Roll{left}", main=True)
        for index, die in enumerate(dice.all):
            glow = max(self.focus.glow(f"{kind} {index}") for kind in ("die", "face"))
            for at in (
                (dice.on_stage(die), _flat_place(index).center) if glow and self._can_lock() else ()
            ):
                canvas.put(canvas.sprite(halo, GOLD, 92, 92, 30), at, alpha=0.8 * glow)
        if kept := self._flat_kept.value * (1 - self.pitch.gauge.opacity):
            with canvas.group(alpha=kept):
                dice_row(canvas, self.room, self._flat, FLAT_ROW, FLAT_DIE, self._flat_shown.value)
                for index in range(DICE):
                    self.rail.draw_lock(canvas, index, _flat_place(index).move(-8, 8).topright)
        self.banner.draw(canvas)
        self.pitch.draw(canvas)
        for index, die in enumerate(dice.all):
            x, y = dice.on_stage(die)
            self.rail.draw_lock(canvas, index, (x + 40, y + 38))
        self.card.draw_pencil(canvas)

    def _can_lock(self) -> bool:
        return self.asking and bool(self.rules.dice) and self.rules.rolls_left > 0

    def _roll_button(self) -> Control:
        def roll() -> None:
            gesture = BUTTON_ARM.swing(self.match.random("button"), NEAR_SIDE)
            self.choose(Throw(gesture, tuple(self.locks())))

        return Control("roll", ROLL_PLACE, roll, self.asking and bool(self.loose_dice()))

    def _begin_move(self) -> None:
        if self.rules.dice:
            return
        self.card.turn_to(self.rules.seat)
        for seat, place in enumerate(self.places):
            place.turn.to(seat == self.rules.seat, 0.2)
        self._rolls_left, self._announced = ROLLS, None
        self._flat_kept.to(0, 0.2)
        self.focus.reset(None)
        self.rail.clear()

    def _shake(self, seconds: float) -> Script[None]:
        self.pitch.shaker.gather(self.loose_dice(), self.pitch.layout.hand.center, HOLD_HEIGHT)
        self.pitch.shaker.shake(1)
        yield from self.clock.wait(seconds)

    def _show_roll(self, thrown: events.Thrown) -> Script[None]:
        self._flat = thrown.faces
        self._flat_shown.restart(0.35, lambda t: t)
        self._flat_kept.to(1, 0)
        offers = {box: points(box, thrown.faces) for box in self.rules.open_boxes(thrown.seat)}
        self.card.offer(thrown.seat, offers)
        moment = next((moment for box, moment in moments.BOXES.items() if offers.get(box)), None)
        if moment and moment is not self._announced:
            self._announced = moment
            self.banner.announce(moment, (640, 858))
            self.faces[thrown.seat].feel(Mood.DELIGHTED)
            yield from self.clock.wait(AFTER_MOMENT)

    def _show_score(self, scored: events.Scored) -> None:
        seat = self.match.seats[scored.seat]
        self.headline.say(f"{does(seat, 'score')} {scored.points} in {scored.box.label}")
        self.card.write(scored.seat, scored.box, scored.points)
        self.pitch.effects.later(
            REACH_SECONDS, partial(self.audio.play, "pencil" if scored.points else "strike", 1, 0.6)
        )
        if not 0 < scored.points < GOOD_SCORE:
            self.faces[scored.seat].feel(Mood.DELIGHTED if scored.points else Mood.DISMAYED)


def _flat_place(index: int) -> Rect:
    return Rect(
        FLAT_ROW[0] + FLAT_DIE * 1.12 * index, FLAT_ROW[1] - FLAT_DIE / 2, FLAT_DIE, FLAT_DIE
    )
