"""The sum that every round comes to: stake × hand × Nerve, and what that takes."""

from collections.abc import Sequence
from enum import IntEnum

from pygame import Rect, Surface

from game.engine.animation import Clock
from game.engine.render.canvas import NIGHT, Canvas
from game.engine.render.images import svg
from game.engine.render.listing import DrawCache
from game.engine.render.text import TextStyle, render_text
from game.engine.render.viewport import Point
from game.games.night.view.table.hud.pulse import Pulse
from game.games.night.view.table.words import at_least
from game.table.hud.give_way import FadeAway
from game.theme.palette import CREAM, GOLD, GREEN, INDIGO, INK, VERMILION
from game.theme.shapes import button_face, rounded_rect, soft_rect
from game.theme.type_scale import TextSize


class Term(IntEnum):
    """One place in the sum."""

    STAKE = 0
    HAND = 1
    NERVE = 2
    TAKE = 3


COLOURS = (INDIGO, GREEN, VERMILION, (44, 34, 40))
SIGNS = ("", "×", "×", "=")
LABEL, SIGN = TextStyle(TextSize.SMALL, CREAM), TextStyle(TextSize.BUTTON, INK)
FIGURE, TAKE = TextStyle(TextSize.SUBTITLE, CREAM), TextStyle(TextSize.TITLE, GOLD)
LABEL_HEIGHT, MARGIN, SIGN_SIDE, SIGN_INSET = 42, 18, 38, 34
SWELL = 0.3  # of a figure that has just changed
FLAMES = ((3, 34), (6, 48), (10, 62))  # from this much Nerve, a flame of this size
UNKNOWN = "–"


def _sign(scale: float, sign: str) -> Surface:
    disc = rounded_rect(scale, GOLD, SIGN_SIDE, SIGN_SIDE, SIGN_SIDE // 2)
    letter = render_text(scale, sign, SIGN, SIGN_SIDE)
    letter = letter.subsurface(letter.get_bounding_rect())
    disc.blit(letter, letter.get_rect(center=disc.get_rect().center))
    return disc


class TermCell:
    """One figure of the sum. It swells and glows as it changes."""

    def __init__(self, term: Term, place: Rect, clock: Clock) -> None:
        self.term, self.place, self.label = term, place, ""
        self.figure: int | None = None
        self.more = False  # the count will add to it
        self.pulse, self._cache = Pulse(clock), DrawCache()
        self.shown = FadeAway(clock)

    def show(self, figure: int | None, more: bool = False) -> None:
        if figure is not None and (self.figure is None or figure > self.figure):
            self.pulse.fire()
        self.figure, self.more = figure, more

    def draw(self, canvas: Canvas) -> None:
        state = self.label, self.figure, self.more, self.pulse.value
        canvas.repeat(self._cache, state, lambda: self._draw(canvas), alpha=self.shown.alpha)

    def _draw(self, canvas: Canvas) -> None:
        place, figure, pulse = self.place, self.figure, self.pulse.value
        canvas.put(canvas.sprite(soft_rect, NIGHT, *place.size, 12, 140), place.move(2, 5).center)
        canvas.put(canvas.sprite(soft_rect, GOLD, *place.size), place.center, alpha=pulse)
        canvas.put(canvas.sprite(button_face, COLOURS[self.term], *place.size), place.center)
        label, room = place.inflate(-2 * MARGIN, 0), place.inflate(-2 * MARGIN, 0)
        label.height, label.top = LABEL_HEIGHT, place.top + 6
        room.height, room.top = place.height - LABEL_HEIGHT, place.top + LABEL_HEIGHT - 8
        canvas.text(self.label, LABEL, label)
        if self.term is Term.NERVE:
            side = max((side for least, side in FLAMES if (figure or 0) >= least), default=0)
            for x in (room.left + 18, room.right - 18) if side else ():
                canvas.put(canvas.sprite(svg, "flame", side), (x, room.bottom - 6), (0.5, 1))
        words = UNKNOWN if figure is None else at_least(figure, self.more)
        style = FIGURE if place.height < TAKE.size + LABEL_HEIGHT else TAKE
        style = style.tinted(GOLD) if self.term is Term.TAKE else style
        if pulse:
            picture = canvas.sprite(render_text, words, style, room.width)
            canvas.put(picture, room.center, zoom=1 + SWELL * pulse)
        else:
            canvas.text(words, style, room)


class SumPanel:
    """The four figures, with the signs between them."""

    def __init__(self, places: Sequence[Rect], clock: Clock) -> None:
        self.cells = [
            TermCell(term, place, clock) for term, place in zip(Term, places, strict=True)
        ]
        self.stake, self.hand, self.nerve, self.take = self.cells

    def show(self, stake: int, pays: int, nerve: int, more: bool = False) -> None:
        self.stake.show(stake)
        self.hand.show(pays)
        self.nerve.show(nerve)
        self.take.show(stake * pays * nerve, more)

    def show_nothing(self, hand: str) -> None:
        """The round has ended with no take."""
        self.hand.label = hand
        self.hand.show(0)
        self.take.show(0)

    def draw(self, canvas: Canvas) -> None:
        for cell in self.cells:
            cell.draw(canvas)
        for before, cell in zip(self.cells, self.cells[1:], strict=False):
            sign, alpha = canvas.sprite(_sign, SIGNS[cell.term]), cell.shown.alpha
            canvas.put(sign, _joint(before.place, cell.place), alpha=min(alpha, before.shown.alpha))


def _joint(before: Rect, after: Rect) -> Point:
    if before.left == after.left:
        return after.left + SIGN_INSET, (before.bottom + after.top) / 2
    return (before.right + after.left) / 2, after.centery
