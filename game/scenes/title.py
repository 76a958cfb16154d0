"""The title screen: the sign, the menu, and a bowl of dice to flick about."""

from functools import partial

from pygame import Rect

from game.match.level_file import find_level
from game.scenes.casting import CastingScene
from game.scenes.help import HelpScene
from game.scenes.host import Host
from game.scenes.practice import ToyScene
from game.scenes.seating import SeatingScene
from game.scenes.settings import SettingsScene
from game.scenes.sheet import Choice, column
from game.ui.art.lettering import Style
from game.ui.art.pictures import drawing, preload, splash
from game.ui.art.typefaces import BRUSH, SERIF
from game.ui.canvas import Canvas
from game.ui.controls import Control
from game.ui.intents import Action, Intent, Press
from game.ui.motion import ease_out
from game.ui.rooms import CREAM, DEN, GOLD, HALL, STRAW, VERMILION
from game.ui.widgets import button, dice_row, plaque

GAMES = {
    "chinchiro": (DEN, "Chinchirorin", "Three dice, a bowl and a bet", (4, 5, 1)),
    "hindenburg": (HALL, "Hindenburg", "Five dice and a scorecard", (2, 3, 4, 5, 6)),
}
CARD = Rect(1400, 62, 424, 214)
ATTRACT_SECONDS = 30
AGAIN = "Same table again"


class TitleScene(ToyScene):
    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self._touched = 0.0
        app = host.app  # the menus' paper is slow to read, and can wait for the first frame
        self.pitch.effects.later(
            0.1, lambda: app.worker.submit(preload, app.canvas.scale, DEN.sheet)
        )
        plan = host.plan.value
        with_friends = sum(not chair.character for chair in plan.chairs) > 1
        self.focus.reset(AGAIN if plan.playable and with_friends else "chinchiro")

    def controls(self) -> list[Control]:
        host, push = self.host, self.host.app.stack.push
        games = [(name, partial(self._start, name)) for name in GAMES]
        others: list[Choice] = [
            ("Play with friends", lambda: push(SeatingScene(host))),
            *[(AGAIN, host.start_plan)] * host.plan.value.playable,
            ("Watch the dealers", lambda: push(CastingScene(host))),
            ("How to play", self._help),
            ("Settings", lambda: push(SettingsScene(host, DEN))),
            ("Quit", host.app.quit),
        ]
        return column(games, CARD, gap=16) + column(
            others, Rect(CARD.left, 524, CARD.width, 70), gap=15
        )

    def handle(self, intent: Intent) -> None:
        self._touched = self.clock.now
        if intent == Press(Action.HELP):
            self._help()
        else:
            super().handle(intent)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self.clock.now - self._touched > ATTRACT_SECONDS and not self.pitch.grip.holding:
            self.host.attract()

    def draw(self, canvas: Canvas) -> None:
        self._draw_sign(canvas)
        for index, control in enumerate(self.controls()):
            arrived = ease_out((self.clock.now - 0.05 * index) / 0.4)
            with canvas.group((60 * (1 - arrived), 0), arrived):
                if control.name in GAMES:
                    self._draw_card(canvas, control)
                else:
                    button(canvas, DEN, self.focus, control, control.name)
        super().draw(canvas)

    def _start(self, level: str) -> None:
        self.host.start(find_level(level), human=True)

    def _help(self) -> None:
        self.host.app.stack.push(HelpScene(self.host, DEN, 0))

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
        with canvas.group((0, -2 * glow)):
            plaque(canvas, room.plaque, place, glow)
            line = Rect(place.left + 24, place.top + 14, place.width - 48, 76)
            canvas.text(name, Style(54 if room is DEN else 62, GOLD, room.display), line)
            dice_row(
                canvas, room, faces, (place.centerx - 28 * len(faces) + 3, place.top + 120), 50
            )
            canvas.text(
                note, Style(28, STRAW, SERIF), Rect(line.left, place.top + 156, line.width, 40)
            )
