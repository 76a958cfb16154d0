"""The two boards beside the best round: what the player carried, and what was unlocked."""

from collections.abc import Mapping, Sequence

from pygame import Rect

from game.engine.animation import ease_out, overshoot
from game.engine.render.canvas import NIGHT, Canvas
from game.engine.render.images import scaled_image_uncached, svg
from game.engine.render.text import wrap
from game.games.night.rules.gambler import Gambler
from game.games.night.rules.schema import Card, Kit, Rank
from game.games.night.unlocks import NightProgress
from game.games.night.view.screens.cards import (
    COLOURS,
    HIDDEN,
    NAME_HEIGHT,
    centred_lines,
    colour_of,
    draw_card,
    draw_progress,
    line_height,
    picture,
)
from game.games.night.view.screens.sky import sky
from game.i18n import N_, _, ngettext, number
from game.theme.cloths import lay, socket
from game.theme.rooms import DEN
from game.theme.text_styles import CREAM_LABEL, CREAM_NOTE, GOLD_LABEL, GOLD_LEAD, STRAW_SMALL
from game.theme.widgets import plaque

CARRIED = Rect(96, 606, 484, 300)
FIRST_SLOT, SLOT_STEP = Rect(118, 626, 82, 82), 89
FIRST_FIGURE = Rect(114, 804, 112, 52)
FIGURES = {"bells": N_("Bells"), "laps": N_("Laps"), "best_nerve": N_("Nerve"), "pees": N_("Pees")}

NEWS = Rect(1340, 306, 484, 600)
NEWS_HEADING = Rect(1364, 320, 436, 48)
ONE_CARD = Rect(1422, 378, 320, 500)
ROWS = Rect(1364, 374, 436, 516)
MOST_ROWS, MOST_HINTS, LARGEST_PICTURE = 4, 3, 130
EACH_UNLOCK = 0.45  # seconds


def draw_carried(canvas: Canvas, player: Gambler, figures: Mapping[str, int]) -> None:
    plaque(canvas, DEN.plaque, CARRIED)
    for line, row in enumerate((player.row("dice"), player.row("charms"))):
        for slot in range(len(player.dice)):
            place = FIRST_SLOT.move(SLOT_STEP * slot, SLOT_STEP * line)
            item = row[slot].item if slot < len(row) else None
            colour = COLOURS[type(item)] if item else NIGHT
            canvas.put(canvas.sprite(socket, *place.size, colour), place.center)
            if item:
                canvas.put(canvas.sprite(picture, item.id, place.width - 8), place.center)
    for index, (figure, name) in enumerate(FIGURES.items()):
        place = FIRST_FIGURE.move(FIRST_FIGURE.width * index, 0)
        canvas.text(number(figures[figure]), GOLD_LEAD, place)
        canvas.text(_(name), STRAW_SMALL, Rect(place.bottomleft, (place.width, 32)))


def draw_unlocked(canvas: Canvas, cards: Sequence[Card], seconds: float) -> None:
    """They come up one by one, as `seconds` pass."""
    lay(canvas, canvas.sprite(sky, *NEWS.size), NEWS)
    heading = ngettext("{n} thing unlocked!", "{n} things unlocked!", len(cards))
    canvas.text(heading.format(n=len(cards)), GOLD_LEAD, NEWS_HEADING)
    if len(cards) == 1:
        with canvas.group((0, 30 * (1 - overshoot(seconds / EACH_UNLOCK))), ease_out(seconds * 4)):
            draw_card(canvas, cards[0], ONE_CARD, glow=1)
        return
    shown = cards[:MOST_ROWS]
    more = cards[MOST_ROWS:]
    rows = _rows(len(shown) + bool(more))
    for index, (card, row) in enumerate(zip(shown, rows, strict=False)):
        age = seconds - EACH_UNLOCK * index
        with canvas.group((40 * (1 - ease_out(age / EACH_UNLOCK)), 0), ease_out(age * 4)):
            words = _draw_badge(canvas, card, row, hidden=False)
            _draw_unlock(canvas, card, words)
    with canvas.group(alpha=ease_out((seconds - EACH_UNLOCK * MOST_ROWS) * 4)):
        for index, card in enumerate(more):
            step = min(rows[-1].height - 10, ROWS.width / len(more))
            at = rows[-1].centerx + step * (index - (len(more) - 1) / 2), rows[-1].centery
            canvas.put(canvas.sprite(picture, card.id, round(step) - 4), at)


def draw_still_locked(canvas: Canvas, progress: NightProgress) -> None:
    """The deeds that are nearest to being done."""
    lay(canvas, canvas.sprite(sky, *NEWS.size), NEWS)
    deeds = progress.nearest()[:MOST_HINTS]
    if not deeds:
        canvas.text(_("Every deed is done"), CREAM_LABEL, NEWS_HEADING)
        canvas.put(canvas.sprite(svg, "star", ROWS.width - 100), ROWS.center)
        return
    canvas.text(_("Still to unlock"), CREAM_LABEL, NEWS_HEADING)
    for (card, deed), row in zip(deeds, _rows(len(deeds)), strict=True):
        words = _draw_badge(canvas, card, row, hidden=True)
        hint = Rect(words.left, words.centery - 68, words.width, 100)
        centred_lines(canvas, _(deed.hint), CREAM_NOTE, hint)
        bar = Rect(words.left, hint.bottom, words.width, 34)
        draw_progress(canvas, progress.reached(deed), deed.at_least, bar)


def _rows(count: int) -> list[Rect]:
    height = ROWS.height // count
    return [Rect(ROWS.left, ROWS.top + height * n, ROWS.width, height) for n in range(count)]


def _draw_badge(canvas: Canvas, card: Card, row: Rect, hidden: bool) -> Rect:
    """At the left of a row. Gives what is left of the row, for words."""
    side = min(LARGEST_PICTURE, row.height - 10)
    at = row.left + side / 2, row.centery
    canvas.put(canvas.sprite(socket, side, side, HIDDEN if hidden else colour_of(card)), at)
    canvas.put(canvas.sprite(picture, card.id, side - 12, hidden), at)
    return Rect(row.left + side + 16, row.top, row.width - side - 16, row.height)


def _draw_unlock(canvas: Canvas, card: Card, place: Rect) -> None:
    """With its sentence if that fits, and otherwise with what kind of thing it is."""
    height = line_height(STRAW_SMALL)
    words = _(card.text)
    lines = len(wrap(words, STRAW_SMALL, place.width, place.height // height))
    if NAME_HEIGHT + height * lines > place.height:
        words, lines = _kind(card), 1
    top = place.centery - (NAME_HEIGHT + height * lines) // 2
    name = Rect(place.left, top, place.width, NAME_HEIGHT)
    canvas.text(_(card.name), GOLD_LABEL, name)
    centred_lines(canvas, words, STRAW_SMALL, Rect(name.bottomleft, (place.width, height * lines)))


def _kind(card: Card) -> str:
    if isinstance(card, Rank):
        return _("A harder rank")
    return _("A kit to begin with") if isinstance(card, Kit) else _("Now at the pedlar’s")


def draw_advice(canvas: Canvas, place: Rect) -> None:
    """In place of the best round, when no round was won."""
    plaque(canvas, DEN.plaque, place)
    bowl = canvas.sprite(scaled_image_uncached, "bowl-porcelain", place.height - 130)
    canvas.put(bowl, (place.centerx, place.top + 16), (0.5, 0))
    words = _("No round was won tonight. Lock a pair, and throw the third die again for a Point.")
    centred_lines(canvas, words, CREAM_LABEL, Rect(place.left + 40, place.bottom - 150, 640, 120))
