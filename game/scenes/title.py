"""The title screen: the sign, the menu, and a bowl of dice to flick about."""

from functools import partial
from random import Random

from pygame import Rect

from game.match.level_file import find_level
from game.physics.gesture import Gesture
from game.physics.launch import launch
from game.physics.roll import Roll
from game.physics.vessels import Bowl
from game.rules.hands import DICE, Kind, read_hand
from game.scenes.host import Host
from game.scenes.parts.caption import Footer
from game.scenes.parts.grip import Hold
from game.scenes.parts.moments import hand_moment
from game.scenes.parts.pitch import Pitch
from game.scenes.sheet import Choice, column
from game.ui.art.lettering import BRUSH, SERIF, Style
from game.ui.art.pictures import drawing, splash
from game.ui.canvas import Canvas
from game.ui.controls import Control
from game.ui.intents import Action, Intent, LetGo, Press
from game.ui.motion import Script, ease_out
from game.ui.rooms import CREAM, DEN, GOLD, HALL, STRAW, VERMILION
from game.ui.scene import Scene
from game.ui.stage import Point
from game.ui.widgets import button, dice_row, plaque

GAMES = {
    "chinchiro": (DEN, "Chinchirorin", "Three dice, a bowl and a bet", (4, 5, 1)),
    "hindenburg": (HALL, "Hindenburg", "Five dice and a scorecard", (2, 3, 4, 5, 6)),
}
CARD = Rect(1400, 150, 424, 222)
ATTRACT_SECONDS = 30
OPENING_THROW = Gesture(power=0.45, spin=0.6)


class TitleScene(Scene):
    def __init__(self, host: Host) -> None:
        super().__init__(DEN, host.audio)
        self.host = host
        self.pitch = Pitch(host, DEN, Bowl(), DICE, self.clock)
        self._footer = Footer(self.clock)
        self._touched = 0.0
        self._script = self._toy()
        self.focus.reset("chinchiro")

    @property
    def shake(self) -> Point:
        return self.pitch.effects.offset

    def controls(self) -> list[Control]:
        games = [(name, partial(self._start, name)) for name in GAMES]
        others: list[Choice] = [
            ("Watch the dealers", self.host.casting),
            ("How to play", partial(self.host.help, DEN, 0)),
            ("Quit", self.host.quit),
        ]
        return column(games, CARD, gap=22) + column(others, Rect(CARD.left, 660, CARD.width, 76))

    def handle(self, intent: Intent) -> None:
        self._touched = self.clock.now
        if self.pitch.grip.handle(intent):
            self.focus.handle(LetGo())
        elif intent == Press(Action.HELP):
            self.host.help(DEN, 0)
        else:
            super().handle(intent)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self.pitch.grip.update()
        next(self._script)
        self.pitch.update()
        if self.clock.now - self._touched > ATTRACT_SECONDS and not self.pitch.grip.holding:
            self.host.attract()
        ready = self.pitch.grip.hold is Hold.OFFERED and not self.pitch.gauge.opacity
        self._footer.say("Try the dice: drag and flick" if ready else "")

    def draw(self, canvas: Canvas) -> None:
        self._draw_sign(canvas)
        for index, control in enumerate(self.controls()):
            arrived = ease_out((self.clock.now - 0.06 * index) / 0.4)
            with canvas.group((60 * (1 - arrived), 0), arrived):
                if control.name in GAMES:
                    self._draw_card(canvas, control)
                else:
                    button(canvas, DEN, self.focus, control, control.name)
        self._footer.draw(canvas)
        self.pitch.draw_dice(canvas)
        self.pitch.draw_over(canvas)

    def _start(self, level: str) -> None:
        self.host.start(find_level(level), human=True)

    def _toy(self) -> Script[None]:
        dice, bowl, rng = self.pitch.dice.all, self.pitch.dice.vessel, Random()
        gesture: Gesture | None = OPENING_THROW
        while True:
            while gesture is None:
                yield
                gesture = self.pitch.offer(dice)
            roll = Roll(bowl, launch(bowl, gesture, DICE, rng))
            yield from self.pitch.throw(roll, dice)
            hand = read_hand([pose.face for pose in roll.poses], any(roll.out))
            if gesture is not OPENING_THROW and hand.kind is not Kind.NO_HAND:
                self.pitch.banner.announce(hand_moment(hand), (960, 286))
            gesture = None

    def _draw_sign(self, canvas: Canvas) -> None:
        with canvas.group(alpha=ease_out(self.clock.now / 0.6)):
            canvas.put(canvas.sprite(drawing, "sign", 1100), (320, -200), (0.5, 0))
            canvas.put(canvas.sprite(drawing, "icon", 190), (320, 236))
            canvas.put(canvas.sprite(splash, VERMILION, 520, 210), (332, 432))
            canvas.text("Dice", Style(140, CREAM, BRUSH), Rect(130, 340, 380, 170))
            canvas.text("Parlor", Style(112, CREAM, BRUSH), Rect(130, 496, 380, 140))
            canvas.text("賽の間", Style(56, GOLD, BRUSH), Rect(130, 660, 380, 80))

    def _draw_card(self, canvas: Canvas, control: Control) -> None:
        room, name, note, faces = GAMES[control.name]
        place, glow = control.place, self.focus.glow(control.name)
        with canvas.group((-10 * glow, 0)):
            plaque(canvas, room.plaque, place, glow)
            line = Rect(place.left + 24, place.top + 18, place.width - 48, 76)
            canvas.text(name, Style(54 if room is DEN else 62, GOLD, room.display), line)
            dice_row(
                canvas, room, faces, (place.centerx - 28 * len(faces) + 3, place.top + 126), 50
            )
            canvas.text(
                note, Style(28, STRAW, SERIF), Rect(line.left, place.top + 162, line.width, 40)
            )
