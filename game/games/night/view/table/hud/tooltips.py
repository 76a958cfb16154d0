"""What each panel means, on a card that comes up while it is pointed at or has the focus."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from pygame import Rect

from game.engine.input.focus import Control, Focus
from game.engine.render.canvas import Canvas
from game.engine.render.fonts import SERIF
from game.engine.render.listing import DrawCache
from game.engine.render.text import TextStyle, wrap
from game.engine.render.viewport import SAFE
from game.games.chinchiro.rules.hands import Hand, HandKind
from game.games.chinchiro.view.commentary import hand_name
from game.games.hindenburg.rules.boxes import Box
from game.games.hindenburg.view.commentary import box_name
from game.games.night.rules.count_up import STAKE
from game.games.night.rules.hands import HAND_PAYS, NUMBER_PAYS, PATTERN_PAYS
from game.games.night.rules.round import BELL, BRINK, BRUSHED_BELL, HIGH_BELL, LAP
from game.games.night.rules.table import NightTable
from game.games.night.view.table.hud.box_card import EXAMPLES
from game.games.night.view.table.hud.panels import Panels
from game.i18n import _, ngettext
from game.theme.dice.die import flat_dice
from game.theme.palette import INK, VERMILION
from game.theme.type_scale import TextSize
from game.theme.widgets import LEADING, paragraph, plaque

WIDTH, MARGIN, APART, ROW, MOST_LINES = 600, 36, 14, 50, 6
DIE, FIGURE_WIDTH = 34, 64
TEXT, NAME = TextStyle(TextSize.NOTE, INK, SERIF), TextStyle(TextSize.BODY, INK)
FIGURE = TextStyle(TextSize.LABEL, VERMILION)


class TipRow(NamedTuple):
    """One line of a tip's table."""

    name: str
    figure: str
    faces: tuple[int, ...] = ()


class Tooltip(NamedTuple):
    """What is said of the panel at `place`."""

    place: Rect
    words: str
    rows: Sequence[TipRow] = ()


def _bowl_hands() -> list[TipRow]:
    examples = (
        (Hand(HandKind.ONES), (1, 1, 1)),
        (Hand(HandKind.STORM), (3, 3, 3)),
        (Hand(HandKind.FOUR_FIVE_SIX), (4, 5, 6)),
        (Hand(HandKind.POINT, 6), (2, 2, 6)),
        (Hand(HandKind.POINT, 1), (5, 5, 1)),
    )
    return [TipRow(hand_name(hand), f"×{HAND_PAYS[hand.kind]}", faces) for hand, faces in examples]


def _hall_hands() -> list[TipRow]:
    alike = (
        TipRow(
            ngettext("{count} of its number", "{count} of its number", count).format(count=count),
            f"×{NUMBER_PAYS[count]}",
            (4,) * count,
        )
        for count in range(2, len(NUMBER_PAYS))
    )
    patterns: list[Box] = [*PATTERN_PAYS]
    return [*alike, *(TipRow(box_name(b), f"×{PATTERN_PAYS[b]}", EXAMPLES[b]) for b in patterns)]


def _nerve_at_the_bowl() -> list[TipRow]:
    return [
        TipRow(_("A high bell, struck hard"), f"+{HIGH_BELL}"),
        TipRow(_("A low bell, struck hard"), f"+{BELL}"),
        TipRow(_("A bell brushed by a swirl"), f"+{BRUSHED_BELL}"),
        TipRow(_("A lap of the bowl, in a swirl"), f"+{LAP}"),
        TipRow(_("A die on the brink, that stays in"), f"+{BRINK}"),
    ]


def _text_height(tip: Tooltip) -> int:
    return len(wrap(tip.words, TEXT, WIDTH - 2 * MARGIN, MOST_LINES)) * round(TEXT.size * LEADING)


class Tooltips:
    """The cards of one table, by the ids of their controls."""

    def __init__(self, panels: Panels, table: NightTable, focus: Focus) -> None:
        self._room, self._focus, self._cache = panels.stage.room, focus, DrawCache()
        self._painted: str | None = None
        self._card = Rect()
        cells, hall = panels.sum, table.twist.room == "hall"
        stake = _("The stake is {stake}, plus the pips of the dice that count.").format(stake=STAKE)
        nerve = _("Nerve multiplies a win. It grows with each throw, until the round ends.")
        take = _("What a win takes. Your glowing dice and charms add to it as it is counted.")
        counts = _("Win before the rounds run out, or lose a life. With none left, the night ends.")
        if hall:
            hand = Tooltip(
                cells.hand.place, _("What each box multiplies the stake by."), _hall_hands()
            )
            sources = [TipRow(_("A coaster with a die on it"), f"+{BELL}")]
        else:
            ranking = _("Each beats those below it. Beside a pair, the odd die is the Point.")
            hand, sources = Tooltip(cells.hand.place, ranking, _bowl_hands()), _nerve_at_the_bowl()
        self._tips = {
            "about counts": Tooltip(panels.counters.place, counts),
            "about stake": Tooltip(cells.stake.place, stake),
            "about hand": hand,
            "about nerve": Tooltip(cells.nerve.place, nerve, sources),
            "about take": Tooltip(cells.take.place, take),
        }
        self.controls = [Control(name, tip.place, None) for name, tip in self._tips.items()]

    def add_duel(self, to_beat: Rect, knock: Rect) -> None:
        """The knock has a button already."""
        host = _("The host throws once. You need a higher hand: a tie takes nothing.")
        hop = _("The unlocked dice hop, and may turn. It costs no throw, but the knock is gone.")
        self._tips |= {
            "about host": Tooltip(to_beat, host, _bowl_hands()),
            "knock": Tooltip(knock, hop),
        }
        self.controls.append(Control("about host", to_beat, None))

    def draw(self, canvas: Canvas) -> None:
        name = self._focus.id
        if not (name and (tip := self._tips.get(name))):
            return
        if self._painted != name and canvas.prepare(lambda _canvas: self._draw(canvas, tip)):
            self._painted, self._card = name, self._place(tip)
        if self._painted == name:
            canvas.drop_labels(self._card)
            draw = partial(self._draw, canvas, tip)
            canvas.repeat(self._cache, name, draw, alpha=self._focus.glow(name))

    def _place(self, tip: Tooltip) -> Rect:
        return self._beside(tip.place, _text_height(tip) + ROW * len(tip.rows) + 2 * MARGIN)

    def _draw(self, canvas: Canvas, tip: Tooltip) -> None:
        card = self._place(tip)
        plaque(canvas, self._room.sheet, card)
        words = card.inflate(-2 * MARGIN, -2 * MARGIN).move_to(height=_text_height(tip))
        paragraph(canvas, tip.words, TEXT, words)
        for index, (name, figure, faces) in enumerate(tip.rows):
            row = Rect(words.left, words.bottom + APART // 2 + ROW * index, words.width, ROW)
            right = row.right - FIGURE_WIDTH
            canvas.text(figure, FIGURE, Rect(right, row.top, FIGURE_WIDTH, ROW), "right")
            if faces:
                dice = canvas.sprite(flat_dice, self._room.dice, faces, DIE)
                canvas.put(dice, (right, row.centery), (1, 0.5))
            room = row.width - FIGURE_WIDTH - len(faces) * (DIE + APART // 2)
            canvas.text(name, NAME, row.move_to(width=room), "left")

    def _beside(self, place: Rect, height: int) -> Rect:
        """Toward the middle of the table."""
        card, around = Rect(0, 0, WIDTH, height), place.inflate(2 * APART, 2 * APART)
        if self._room.name == "hall":
            below = place.centery < SAFE.centery
            card = (
                card.move_to(midtop=around.midbottom)
                if below
                else card.move_to(midbottom=around.midtop)
            )
        elif place.centerx < SAFE.centerx:
            card.midleft = around.midright
        else:
            card.bottomright = around.right if place.width < WIDTH // 2 else around.left, around.top
        return card.clamp(SAFE)
