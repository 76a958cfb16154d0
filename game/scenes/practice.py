"""A bowl and three dice with nothing at stake."""

from collections.abc import Callable
from random import Random

from pygame import Rect

from game.physics.gesture import Gesture
from game.physics.launch import launch
from game.physics.roll import Roll
from game.physics.vessels import Bowl
from game.rules.hands import DICE, Kind, read_hand
from game.scenes.host import Host
from game.scenes.parts.caption import Footer
from game.scenes.parts.dials import Dial
from game.scenes.parts.grip import Hold
from game.scenes.parts.moments import hand_moment
from game.scenes.parts.pitch import Pitch
from game.scenes.parts.prompts import how_to_throw
from game.ui.art.lettering import Style
from game.ui.canvas import Canvas
from game.ui.controls import Control
from game.ui.intents import Action, Intent, LetGo, Press
from game.ui.motion import Script
from game.ui.rooms import CREAM, DEN, GOLD
from game.ui.scene import Scene
from game.ui.stage import Point
from game.ui.widgets import button, dial, plaque

OPENING_THROW = Gesture(power=0.45, spin=0.6)
BOARD = Rect(1400, 300, 424, 420)


class ToyScene(Scene):
    bowl = Bowl()

    def __init__(self, host: Host) -> None:
        super().__init__(DEN, host.app.audio)
        self.host = host
        self.pitch = Pitch(host, DEN, Bowl(), DICE, self.clock)
        self.power: float | None = None  # of the last throw
        self._footer = Footer(self.clock)
        self._script = self._toy()

    @property
    def shake(self) -> Point:
        return self.pitch.effects.offset

    def handle(self, intent: Intent) -> None:
        if self.pitch.grip.handle(intent, self.focus):
            self.focus.handle(LetGo())
        else:
            super().handle(intent)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self.pitch.grip.update()
        next(self._script)
        self.pitch.update()
        ready = self.pitch.grip.hold is Hold.OFFERED and not self.pitch.gauge.opacity
        self._footer.say(how_to_throw(self.host.app, Action.THROW, "the right stick") * ready)

    def draw(self, canvas: Canvas) -> None:
        self._footer.draw(canvas)
        self.pitch.draw_dice(canvas)
        self.pitch.draw_over(canvas)

    def _toy(self) -> Script[None]:
        dice, bowl, rng = self.pitch.dice.all, self.pitch.dice.vessel, Random()
        yield from self.pitch.throw(Roll(bowl, launch(bowl, OPENING_THROW, DICE, rng)), dice)
        while True:
            while not (gesture := self.pitch.offer(dice)):
                yield
            self.power, roll = gesture.power, Roll(bowl, launch(bowl, gesture, DICE, rng))
            yield from self.pitch.throw(roll, dice)
            hand = read_hand([pose.face for pose in roll.poses], any(roll.out))
            if hand.kind is not Kind.NO_HAND:
                self.pitch.banner.announce(hand_moment(hand), (960, 286))


class PracticeScene(ToyScene):
    def __init__(self, host: Host, sensitivity: Callable[[], Dial]) -> None:
        self._sensitivity = sensitivity
        super().__init__(host)
        self.focus.reset(sensitivity().label)

    def controls(self) -> list[Control]:
        row = Rect(BOARD.left + 40, BOARD.top + 96, BOARD.width - 80, 76)
        return [
            self._sensitivity().control(row),
            Control("Done", row.move(0, 210), self.host.app.stack.pop),
        ]

    def handle(self, intent: Intent) -> None:
        if intent == Press(Action.BACK) and not self.pitch.grip.holding:
            self.host.app.stack.pop()
        else:
            super().handle(intent)

    def draw(self, canvas: Canvas) -> None:
        plaque(canvas, DEN.plaque, BOARD)
        sensitivity, (knob, done) = self._sensitivity(), self.controls()
        line = Rect(BOARD.left + 30, BOARD.top + 30, BOARD.width - 60, 50)
        canvas.text(sensitivity.label, Style(34, CREAM), line)
        dial(canvas, DEN, self.focus, knob, sensitivity.words)
        last = "Make a throw" if self.power is None else f"Power {self.power:.0%}"
        canvas.text(last, Style(38, GOLD), line.move(0, 184))
        button(canvas, DEN, self.focus, done, done.name, main=True)
        super().draw(canvas)
