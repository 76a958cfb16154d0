"""The viewers: their faces, their tokens, and their tickets along the bottom of the screen."""

import math
from functools import partial

from pygame import Rect, Surface

from game.engine.animation import arch, between, ease, fade
from game.engine.audio.audio import Audio
from game.engine.render.canvas import Canvas
from game.engine.render.images import brush_stroke, hexed, svg_shapes
from game.engine.render.text import TextStyle
from game.engine.render.viewport import Colour, Point, pan
from game.i18n import _, number
from game.screens.tournament import words
from game.table.hud.avatar import SEAT_COLOURS
from game.table.hud.effects import Effects
from game.theme.palette import CREAM, GAIN, GOLD, INK, LOSS
from game.theme.portrait import Mood, portrait
from game.theme.rooms import Room
from game.theme.text_styles import CREAM_LABEL, CREAM_NOTE, STRAW_SMALL
from game.theme.widgets import plaque
from game.tournament.bracket import Bout
from game.tournament.tips import MOST_VIEWERS, TipBook, Tipster, winnings

STRIP, STROKE = Rect(260, 926, 1400, 76), (1640, 124)
TICKET, WIDEST_TICKET, GAP = Rect(0, 898, 278, 128), 380, 12
# From a ticket's corner. Its lines run on to its right margin.
FACE_AT, FACE, MARGIN = (48, 46), 68, 14
VIEWER, TOKENS, TIP = Rect(88, 14, 0, 34), Rect(88, 46, 0, 32), Rect(MARGIN, 80, 0, 36)
VIEWER_STYLE = CREAM_NOTE.tinted(GOLD)
TOKEN, FLIGHT, FLIGHT_RISE = 56, 0.55, 120


def draw_strip_scenery(canvas: Canvas) -> None:
    canvas.put(canvas.sprite(brush_stroke, INK, *STROKE), STRIP.center)


def draw_strip(canvas: Canvas, message: str) -> None:
    canvas.text(message, CREAM_LABEL, STRIP)


def draw_face(canvas: Canvas, tipster: Tipster, at: Point, side: int, mood: Mood) -> None:
    canvas.put(canvas.sprite(portrait, tipster.face, side, SEAT_COLOURS[tipster.number], mood), at)


def send_token(
    effects: Effects, audio: Audio, tipster: Tipster, way: tuple[Point, Point], delay: float
) -> None:
    """One in the viewer's colour flies from here to there, and chinks as it lands."""

    def paint(canvas: Canvas, age: float) -> None:
        along = ease(age / FLIGHT)
        x, y = between(*way, along)
        token = canvas.sprite(_token, SEAT_COLOURS[tipster.number])
        canvas.put(token, (x, y - FLIGHT_RISE * arch(along)), alpha=fade(age, FLIGHT, 0.05, 0.05))

    effects.add(paint, FLIGHT, delay)
    effects.later(delay + FLIGHT, partial(audio.play, "coin", 0.7, pan(way[1])))


def ticket_place(book: TipBook, tipster: Tipster) -> Rect:
    count = len(book.tipsters)
    step = min(WIDEST_TICKET + GAP, (TICKET.width + GAP) * MOST_VIEWERS // count)
    left = STRIP.centerx - (step * count - GAP) // 2 + step * tipster.number
    return TICKET.move_to(left=left, width=step - GAP)


def draw_tickets(
    canvas: Canvas, room: Room, book: TipBook, bout: Bout | None, settled: bool
) -> None:
    """`bout` is the next. With `settled`, each tells how its last tip did."""
    for viewer, tipster in book.tipsters.items():
        place = ticket_place(book, tipster)
        name, tokens, tip = (
            line.move(place.topleft).move_to(width=place.width - line.left - MARGIN)
            for line in (VIEWER, TOKENS, TIP)
        )
        news, style, mood = _news(tipster, bout, settled)
        plaque(canvas, room.plaque, place)
        draw_face(canvas, tipster, place.move(FACE_AT).topleft, FACE, mood)
        canvas.text(words.viewer_name(book, viewer), VIEWER_STYLE, name, "left")
        canvas.text(_means(tipster), STRAW_SMALL, tokens, "left")
        canvas.text(news, style, tip)


def _means(tipster: Tipster) -> str:
    if tipster.tip and tipster.tip.stake > tipster.tokens:
        return _("On credit")
    return words.tokens(tipster.tokens)


def _news(tipster: Tipster, bout: Bout | None, settled: bool) -> tuple[str, TextStyle, Mood]:
    if bout and (tip := tipster.tip):
        hope = _("{name}, to win {count}")
        hope = hope.format(name=words.name(tip.dealer), count=number(winnings(bout, tip)))
        return hope, CREAM_NOTE, Mood.TENSE
    if not settled:
        return _("Who will win?"), CREAM_NOTE, Mood.CALM
    if not tipster.settled:
        return _("Only watched"), CREAM_NOTE, Mood.CALM
    count = number(abs(tipster.gain))
    if tipster.gain > 0:
        return _("Won {count}").format(count=count), CREAM_NOTE.tinted(GAIN), Mood.DELIGHTED
    return _("Lost {count}").format(count=count), CREAM_NOTE.tinted(LOSS), Mood.DISMAYED


def _token(scale: float, colour: Colour) -> Surface:
    middle, band = TOKEN / 2, TOKEN / 2 - 7
    circle, ink = (
        f'<circle cx="{middle}" cy="{middle}"',
        f'stroke="{hexed(INK)}" stroke-width="2.5"',
    )
    notches = f'stroke="{hexed(CREAM)}" stroke-width="8" stroke-dasharray="{math.tau * band / 12}"'
    return svg_shapes(
        scale,
        TOKEN,
        TOKEN,
        f'{circle} r="{middle - 2}" fill="{hexed(colour)}" {ink}/>'
        f'{circle} r="{band}" fill="none" {notches}/>'
        f'{circle} r="{band - 7}" fill="{hexed(colour)}" {ink}/>',
    )
