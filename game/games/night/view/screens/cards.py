"""A die, a charm, a kit or a rank, as a picture and as a card."""

from collections.abc import Sequence

import pygame
from pygame import Rect, Surface

from game.engine.render.canvas import Canvas
from game.engine.render.fonts import SERIF
from game.engine.render.images import scaled_image, svg
from game.engine.render.text import TextStyle, wrap, wrap_tightly
from game.engine.render.viewport import Colour, Point
from game.games.night.catalogue import catalogue
from game.games.night.rules.schema import Card, Charm, Die, Item, Kit, Rank
from game.games.night.view.art import pictures
from game.games.night.view.screens.sky import moon
from game.i18n import _, listed, number
from game.theme.cloths import CARD_MARGIN, card_face, lay
from game.theme.dice.die import flat_die
from game.theme.palette import CREAM, FADED_INK, INK, VERMILION
from game.theme.rooms import DEN
from game.theme.shapes import gauge_track, rounded_rect
from game.theme.type_scale import TextSize

COLOURS: dict[type[Card], Colour] = {
    Die: (26, 92, 84),
    Charm: (44, 62, 132),
    Kit: (150, 58, 30),
    Rank: (70, 48, 116),
}
OTHER, HIDDEN = (120, 78, 30), (10, 12, 34)
GLOOM, GLOOM_FLOOR = (50, 58, 96), (14, 16, 34)  # the lightest and the darkest of a hidden drawing
NAME = TextStyle(TextSize.LABEL, VERMILION)
SENTENCE = TextStyle(TextSize.SMALL, INK, SERIF)
LARGE_SENTENCE, LARGE_CARD = SENTENCE._replace(size=TextSize.LABEL), 300  # wide
SHARE = TextStyle(TextSize.SMALL, INK)
LEADING, NAME_HEIGHT, SIDE_MARGIN, FOOT = 1.16, 46, 17, 26
SMALLEST_WINDOW, LARGEST_PICTURE = 110, 300
TALLEST_WINDOW = 1.05  # in the card's widths
ODDS_HEIGHT, ODDS_DIE, BAR_WIDTH, BAR_HEIGHT = 96, 26, 22, 30
SUMMARY_HEIGHT = 32
FAIR, FAVOURED = 1 / 6, 0.22


def picture(scale: float, key: str, side: int, hidden: bool = False) -> Surface:
    """Of anything that has an id. A `hidden` one can just be made out, in the dark."""
    ranks = [rank.id for rank in catalogue().ranks]
    if key in ranks:
        drawing = moon(scale, side, (ranks.index(key) + 1) / len(ranks))
    else:
        drawing = pictures.item(scale, key, side)
    if hidden:
        drawing = pygame.transform.grayscale(drawing)
        drawing.fill(GLOOM, special_flags=pygame.BLEND_RGB_MULT)
        drawing.fill(GLOOM_FLOOR, special_flags=pygame.BLEND_RGB_ADD)
    return drawing


def colour_of(card: Card) -> Colour:
    return COLOURS.get(type(card), OTHER)


def line_height(style: TextStyle) -> int:
    return round(style.size * LEADING)


def centred_lines(canvas: Canvas, words: str, style: TextStyle, place: Rect) -> None:
    """As many lines as the words need, about the middle of their place."""
    height = line_height(style)
    lines = wrap_tightly(words, style, place.width, max(1, place.height // height))
    first = Rect(place.left, place.centery - height * len(lines) // 2, place.width, height)
    for index, line in enumerate(lines):
        canvas.text(line, style, first.move(0, height * index))


def _sentence_style(place: Rect) -> TextStyle:
    return LARGE_SENTENCE if place.width > LARGE_CARD else SENTENCE


def window_for(card: Card, place: Rect, hint: str = "") -> int:
    """The height that its words leave for its drawing."""
    style, has_odds = _sentence_style(place), isinstance(card, Die) and not hint
    room = (
        place.height - CARD_MARGIN - SMALLEST_WINDOW - NAME_HEIGHT - FOOT - ODDS_HEIGHT * has_odds
    )
    lines = wrap(
        hint or _(card.text), style, place.width - 2 * SIDE_MARGIN, room // line_height(style)
    )
    spare = room - line_height(style) * len(lines) - 4
    return min(round(TALLEST_WINDOW * place.width), SMALLEST_WINDOW + spare)


def draw_card(
    canvas: Canvas, card: Card, place: Rect, glow: float = 0, hint: str = "", window: int = 0
) -> None:
    """With a `hint`, the card is not found yet. Cards in a row are given the same `window`."""
    words, inner = hint or _(card.text), place.inflate(-2 * SIDE_MARGIN, 0)
    odds = card.odds if isinstance(card, Die) and not hint else ()
    style, below = _sentence_style(place), FOOT + (ODDS_HEIGHT if odds else 0)
    window = window or window_for(card, place, hint)
    colour = HIDDEN if hint else colour_of(card)
    lay(canvas, canvas.sprite(card_face, colour, *place.size, window), place, glow)

    side = min(LARGEST_PICTURE, window - 14, inner.width - 14)
    middle = place.centerx, place.top + CARD_MARGIN + window / 2 - 4 * glow
    canvas.put(canvas.sprite(picture, card.id, side, bool(hint)), middle)
    name = Rect(inner.left, place.top + CARD_MARGIN + window + 4, inner.width, NAME_HEIGHT)
    secret = hint and isinstance(card, Item)
    canvas.text(_("Not found yet") if secret else _(card.name), NAME, name)
    sentence = Rect(name.bottomleft, (inner.width, place.bottom - below - name.bottom))
    centred_lines(canvas, words, style, sentence)
    if odds:
        draw_odds(canvas, odds, Rect(sentence.bottomleft, (inner.width, ODDS_HEIGHT)))


def odds_in_words(odds: Sequence[float]) -> str:
    favoured = [face for face, share in enumerate(odds, 1) if share > FAVOURED]
    if not favoured:
        return _("Fair: 17% each")
    share = round(100 * sum(odds[face - 1] for face in favoured) / len(favoured))
    words = _("{faces} up: {share}%") if len(favoured) == 1 else _("{faces}: {share}% each")
    return words.format(faces=listed(map(str, favoured)), share=share)


def draw_odds(canvas: Canvas, odds: Sequence[float], place: Rect) -> None:
    """A bar over each face, and a line that sums them up."""
    step, tallest = place.width // len(odds), max(2 * FAIR, *odds)
    summary = Rect(place.left, place.bottom - SUMMARY_HEIGHT, place.width, SUMMARY_HEIGHT)
    floor = summary.top - ODDS_DIE - 3
    for index, share in enumerate(odds):
        x = place.left + step * index + step // 2
        with canvas.group(alpha=1 if share else 0.25):
            at = x, floor + 3 + ODDS_DIE / 2
            canvas.put(canvas.sprite(rounded_rect, INK, ODDS_DIE + 3, ODDS_DIE + 3, 6), at)
            canvas.put(canvas.sprite(flat_die, DEN.dice, index + 1, ODDS_DIE), at)
        if height := round(BAR_HEIGHT * share / tallest):
            colour = VERMILION if share > FAVOURED else FADED_INK
            bar = canvas.sprite(rounded_rect, colour, BAR_WIDTH, height, 2)
            canvas.put(bar, (x, floor), (0.5, 1))
    canvas.text(odds_in_words(odds), SHARE, summary)


def draw_coin(canvas: Canvas, at: Point, side: int) -> None:
    canvas.put(canvas.sprite(scaled_image, "coin", side), at)


def draw_lock(canvas: Canvas, at: Point, side: int) -> None:
    canvas.put(canvas.sprite(svg, "lock", side), at)


def draw_progress(canvas: Canvas, reached: int, goal: int, place: Rect) -> None:
    """A gauge with its figures on it."""
    canvas.put(canvas.sprite(gauge_track, *place.size, None), place.center)
    groove = place.inflate(-10, -10)
    fill = canvas.sprite(rounded_rect, VERMILION, *groove.size, 4)
    canvas.reveal(fill, groove.midleft, reached / goal)
    words = _("{reached} of {goal}").format(reached=number(reached), goal=number(goal))
    canvas.text(words, SHARE.tinted(CREAM), place)
