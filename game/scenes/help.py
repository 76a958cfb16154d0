"""How to play: throwing, and each game with pictures of its hands."""

from functools import partial

from pygame import Rect

from game.scenes.host import Host
from game.scenes.parts.gauge import draw_hint
from game.scenes.sheet import Sheet
from game.ui.art.lettering import Style
from game.ui.art.pictures import baked, drawing
from game.ui.art.trim import wash
from game.ui.art.typefaces import SERIF
from game.ui.canvas import Canvas
from game.ui.controls import Control
from game.ui.intents import Action, Intent, Press
from game.ui.motion import Tween
from game.ui.rooms import DEN, FADED_INK, HALL, INK, Room
from game.ui.widgets import dice_row

PAGES = ("Throwing", "Chinchirorin", "Hindenburg")
PAGE_OF = {"chinchiro": 1, "hindenburg": 2}
BODY, NAME = Style(30, INK, SERIF), Style(32, INK)
LEFT, WIDTH, LINE = 250, 1420, 42
TABLE_TOP, TABLE_BOTTOM = 366, 870

Row = tuple[tuple[int, ...], str, str]

THROWING = (
    "Press anywhere and drag to pick the dice up. Flick toward the bowl or tray, and let go.",
    "A faster flick throws harder. Past the mark on the gauge, a die may jump out of the bowl.",
    "To put the dice down, let go while the pointer is still, or click the right button.",
)
USES = {
    Action.THROW: "Hold to charge a throw, let go to throw",
    Action.ACCEPT: "Press what is lit, or lock a die",
    Action.PAUSE: "Pause",
    Action.HINT: "Ask the coach, in Hindenburg",
    Action.FASTER: "Speed up the rivals",
    Action.REPLAY: "See a rival’s last throw again",
}
OTHER_KEYS = (
    ("Arrows", "Aim, or move between buttons"),
    ("1 to 5", "Lock a die in Hindenburg"),
    ("F11", "Fullscreen"),
)
OTHER_BUTTONS = (
    ("D-pad", "Aim, or move between buttons"),
    ("Right stick", "Pull back, then flick to throw"),
)
CHINCHIRO = (
    "Everyone bets against the dealer, who throws first. You have three tries to make a hand.",
    "A dealer’s Point 2 to 5 is there to be beaten. Any other hand settles every bet at once.",
    "When the dealer loses outright, the deal passes. The largest purse at the end wins.",
)
HANDS: tuple[Row, ...] = (
    ((3, 3, 3), "Storm", "Three alike. Wins three times the bet."),
    ((4, 5, 6), "456", "Wins twice the bet."),
    (
        (2, 2, 5),
        "Point",
        "A pair: the odd die is the point. A dealer’s 6 wins, and a dealer’s 1 loses.",
    ),
    ((1, 3, 6), "No hand", "Throw again. After three tries, loses the bet."),
    ((), "Pee", "A die leaves the bowl. Loses the bet at once."),
    ((1, 2, 3), "123", "Loses twice the bet."),
)
HINDENBURG = (
    "Roll five dice up to three times. Between rolls, lock the dice that you want to keep.",
    "Then score them in one empty box of your card. A box that they don’t fit takes 0.",
    "After ten rounds every box is full, and the highest total wins.",
)
BOXES: tuple[Row, ...] = (
    ((1, 5, 5, 2, 3), "Ones to Sixes", "The dice that show that face, added up: here 10 in Fives."),
    ((4, 4, 4, 6, 6), "Full House", "Three of one face and two of another: all five added up."),
    ((1, 2, 3, 4, 5), "Little Straight", "15 points."),
    ((2, 3, 4, 5, 6), "Big Straight", "20 points."),
    ((6, 6, 6, 6, 6), "Hindenburg", "Five alike: 30 points."),
)


class HelpScene(Sheet):
    def __init__(self, host: Host, room: Room, page: int) -> None:
        super().__init__(host, room, main=PAGES[page])
        self._turned = Tween(self.clock, 1.0)
        self.focus.reset("Back")

    @property
    def still(self) -> bool:
        return self.main != PAGES[0]

    def controls(self) -> list[Control]:
        tabs = [
            Control(name, Rect(LEFT + 320 * index, 892, 300, 72), partial(self._turn_to, name))
            for index, name in enumerate(PAGES)
        ]
        return [*tabs, Control("Back", Rect(LEFT + WIDTH - 240, 892, 240, 72), self.leave)]

    def handle(self, intent: Intent) -> None:
        if isinstance(intent, Press) and intent.action in (Action.LEFT, Action.RIGHT):
            step = 1 if intent.action is Action.RIGHT else -1
            self._turn_to(PAGES[(PAGES.index(self.main) + step) % len(PAGES)])
        else:
            super().handle(intent)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        with canvas.group(alpha=self._turned.value):
            self.heading(canvas, self.main, Rect(LEFT, 104, WIDTH, 108))
            page = PAGES.index(self.main)
            for row, line in enumerate((THROWING, CHINCHIRO, HINDENBURG)[page]):
                canvas.text(line, BODY, Rect(LEFT, 220 + row * LINE, WIDTH, LINE))
            if page:
                self._table(canvas, *((DEN, HANDS), (HALL, BOXES))[page - 1])
            else:
                self._keys(canvas)

    def _turn_to(self, page: str) -> None:
        if page != self.main:
            self.main = page
            self._turned.restart(0.25)
            self.audio.play("page")

    def _rule(self, canvas: Canvas, left: int, top: int) -> None:
        rule = canvas.sprite(wash, FADED_INK, LEFT + WIDTH - left, 1)
        canvas.put(rule, (left, top), (0, 0), alpha=0.4)

    def _table(self, canvas: Canvas, room: Room, rows: tuple[Row, ...]) -> None:
        height = (TABLE_BOTTOM - TABLE_TOP) // len(rows)
        names = LEFT + 40 + 70 * len(rows[0][0])
        notes = names + (170 if room is DEN else 260)
        for index, (faces, name, note) in enumerate(rows):
            top = TABLE_TOP + index * height
            self._rule(canvas, LEFT, top)
            dice_row(canvas, room, faces, (LEFT + 10, top + height / 2), 62)
            if not faces:
                canvas.put(canvas.sprite(drawing, "pee", 200), (LEFT + 110, top + height / 2))
            canvas.text(
                name, NAME.tinted(self.room.accent), Rect(names, top, notes - names, height), "left"
            )
            canvas.text(note, BODY, Rect(notes, top, LEFT + WIDTH - notes, height), "left")

    def _keys(self, canvas: Canvas) -> None:
        devices = self.host.app.devices
        keys = [(devices.label(action), use) for action, use in USES.items()]
        keys += OTHER_BUTTONS if devices.on_a_pad else OTHER_KEYS
        height = (TABLE_BOTTOM - TABLE_TOP) // len(keys)
        canvas.put(canvas.sprite(baked, "bowl", 400), (LEFT + 260, 530))
        dice_row(canvas, DEN, (4, 5, 6), (LEFT + 160, 780), 62)
        draw_hint(canvas, (LEFT + 260, 780), self.clock.now)
        for index, (key, use) in enumerate(keys):
            top = TABLE_TOP + index * height
            self._rule(canvas, 860, top)
            canvas.text(key, NAME.tinted(self.room.accent), Rect(870, top, 180, height), "left")
            canvas.text(use, BODY, Rect(1060, top, 610, height), "left")
