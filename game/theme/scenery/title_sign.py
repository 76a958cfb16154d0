"""The cloth sign of the title. It is slow to paint, so start-up begins on it early."""

from pygame import Rect

from game.engine.render.canvas import Canvas
from game.engine.render.fonts import BRUSH
from game.engine.render.images import splash, svg
from game.engine.render.text import TextStyle
from game.theme.palette import CREAM, GOLD, VERMILION
from game.theme.type_scale import TextSize

LOGO = (  # brushed on the sign: a picture, the same in every language
    ("Dice", TextStyle(140, CREAM, BRUSH), Rect(130, 340, 380, 170)),
    ("Parlor", TextStyle(112, CREAM, BRUSH), Rect(130, 496, 380, 140)),
    ("賽の間", TextStyle(TextSize.SUBTITLE, GOLD, BRUSH), Rect(130, 660, 380, 80)),
)


def draw_sign(canvas: Canvas) -> None:
    canvas.put(canvas.sprite(svg, "sign", 1100), (320, -200), (0.5, 0))
    canvas.put(canvas.sprite(svg, "icon", 190), (320, 236))
    canvas.put(canvas.sprite(splash, VERMILION, 520, 210), (332, 432))
    for words, style, place in LOGO:
        canvas.text(words, style, place)
