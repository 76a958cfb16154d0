"""The map of the tour: a road of tables, each opened by winning the one before."""

from functools import partial
from itertools import pairwise

import pygame
from pygame import Rect, Surface

from game.match.level import Level
from game.match.level_file import tour
from game.scenes.card import CardScene
from game.scenes.host import Host
from game.scenes.sheet import LABEL, Sheet
from game.ui.art.lettering import Style
from game.ui.art.pictures import drawing, hexed, seldom, shapes
from game.ui.art.portrait import Mood, portrait
from game.ui.art.trim import halo, lacquer, outline, wash
from game.ui.canvas import Canvas
from game.ui.controls import Control
from game.ui.rooms import CREAM, DEN, FADED_INK, GOLD, INDIGO, INK, STRAW, VERMILION
from game.ui.stage import Colour, Point
from game.ui.widgets import star_row

MAP = Rect(250, 250, 1420, 700)
ROWS, FIRST_STOP, ROW_STEP = 3, (190, 90), 235
PORTRAIT, PLATE = 116, (290, 52)
SAG, BEND = 60, 210  # of the road along a row, and round its end


def _stop(index: int, stops: int) -> Point:
    """On the map. The road runs to and fro."""
    across = -(-stops // ROWS)
    row, column = divmod(index, across)
    column = across - 1 - column if row % 2 else column
    step = (MAP.width - 2 * FIRST_STOP[0]) / (across - 1)
    return FIRST_STOP[0] + step * column, FIRST_STOP[1] + ROW_STEP * row


def _road(scale: float, stops: int, travelled: int) -> Surface:
    markup = ""
    for leg, ((x, y), (to_x, to_y)) in enumerate(pairwise(_stop(n, stops) for n in range(stops))):
        if y == to_y:
            curve = f"Q{(x + to_x) / 2} {y + SAG}"
        else:
            out = x + (BEND if x > MAP.width / 2 else -BEND)
            curve = f"C{out} {y} {out} {to_y}"
        colour, width = (VERMILION, 10) if leg < travelled else (INK, 7)
        markup += (
            f'<path d="M{x} {y} {curve} {to_x} {to_y}" fill="none" stroke="{hexed(colour)}"'
            f' stroke-width="{width}" stroke-linecap="round" stroke-dasharray="{width} 16"/>'
        )
    return shapes(scale, *MAP.size, markup)


class TourScene(Sheet):
    def __init__(self, host: Host) -> None:
        super().__init__(host, DEN, main="")
        progress = host.career.progress.value
        self._reached = max(n for n, level in enumerate(tour()) if progress.is_open(level))
        self.focus.reset(tour()[self._reached].name)

    def buttons(self) -> list[Control]:
        return [Control("Back", Rect(1460, 130, 210, 72), self.leave)]

    def controls(self) -> list[Control]:
        progress, stops = self.host.career.progress.value, []
        for index, level in enumerate(tour()):
            x, y = _stop(index, len(tour()))
            place = Rect(MAP.left + x - PLATE[0] / 2, MAP.top + y - 62, PLATE[0], 200)
            stops.append(
                Control(level.name, place, partial(self._visit, level), progress.is_open(level))
            )
        return [*stops, *self.buttons()]

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        progress = self.host.career.progress.value
        canvas.put(canvas.sprite(seldom, "map", MAP.width), MAP.center)
        canvas.put(canvas.sprite(_road, len(tour()), self._reached), MAP.center)
        self.heading(canvas, "The tour", Rect(660, 110, 600, 108))
        stars = sum(len(progress.stars_of(level)) for level in tour())
        canvas.put(canvas.sprite(drawing, "star", 56), (282, 164))
        count = f"{stars} of {sum(len(level.stars) for level in tour())}"
        canvas.text(count, LABEL._replace(size=36), Rect(322, 138, 240, 56), "left")
        for number, (level, control) in enumerate(zip(tour(), self.controls(), strict=False), 1):
            self._draw_stop(canvas, number, level, control)

    def _visit(self, level: Level) -> None:
        self.open(CardScene(self.host, level))

    def _draw_stop(self, canvas: Canvas, number: int, level: Level, control: Control) -> None:
        stars, glow = self.host.career.progress.value.stars_of(level), self.focus.glow(level.name)
        x, y = control.place.centerx, control.place.top + 62
        plate = Rect(x - PLATE[0] / 2, y + 46, *PLATE)
        with canvas.group((0, -4 * glow)):
            canvas.put(canvas.sprite(halo, GOLD, PORTRAIT, PORTRAIT, PORTRAIT), (x, y), alpha=glow)
            ring, mood = (GOLD, Mood.DELIGHTED) if stars else (FADED_INK, Mood.CALM)
            face = canvas.sprite(
                portrait if control.enabled else _shut, level.rivals[0], PORTRAIT, ring, mood
            )
            canvas.put(face, (x, y))
            colour = INDIGO if stars else VERMILION if control.enabled else DEN.wood
            disc = Rect(x - PORTRAIT / 2 - 34, y - 8, 50, 50)
            canvas.put(canvas.sprite(wash, colour, *disc.size, 25), disc.center)
            canvas.text(str(number), Style(30, CREAM), disc)
            canvas.put(canvas.sprite(lacquer, colour, *PLATE), plate.center)
            canvas.put(canvas.sprite(outline, GOLD, *PLATE), plate.center, alpha=glow)
            style = Style(28, CREAM if control.enabled else STRAW)
            canvas.text(level.title, style, plate.inflate(-24, 0))
        if control.enabled:
            canvas.put(canvas.sprite(wash, CREAM, 140, 42, 21, 0.9), (x, plate.bottom + 22))
            star_row(canvas, stars, len(level.stars), (x, plate.bottom + 22), 38)
        else:
            canvas.put(canvas.sprite(drawing, "lock", 40), (x + 50, y + 22))


def _shut(scale: float, character: str, side: int, ring: Colour, mood: Mood) -> Surface:
    """A host who has not been met yet, in shadow."""
    picture = pygame.transform.grayscale(portrait(scale, character, side, ring, mood))
    picture.fill((236, 214, 186), special_flags=pygame.BLEND_RGB_MULT)
    return picture
