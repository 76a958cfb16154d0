"""Buttons, plaques and rows of dice, drawn the same way on every screen."""

from collections.abc import Collection, Sequence
from functools import lru_cache

from pygame import Rect, Surface

from game.engine.animation import overshoot
from game.engine.input.focus import Control, Focus
from game.engine.render.canvas import NIGHT, Align, Canvas, Parts
from game.engine.render.images import hollowed, nine_slice, svg
from game.engine.render.listing import DrawCache
from game.engine.render.text import TextStyle, fits, render_text, wrap_tightly
from game.engine.render.viewport import Point
from game.theme.dice.die import flat_die
from game.theme.palette import CREAM, GOLD, INK
from game.theme.rooms import Room
from game.theme.shapes import HALO, button_face, outline, rounded_rect, soft_rect
from game.theme.text_styles import CREAM_BODY, CREAM_BUTTON
from game.theme.type_scale import TextSize

KEY_TEXT = TextStyle(TextSize.FIGURE, CREAM)
BADGE_TEXT = TextStyle(TextSize.NOTE, INK)
DISABLED = 0.5
LEADING = 1.3


def _plaque(scale: float, material: str, width: int, height: int) -> Surface:
    picture = soft_rect(scale, NIGHT, width, height, opacity=166)
    picture.scroll(round(3 * scale), round(5 * scale))
    face = nine_slice(scale, material, width, height)
    picture.blit(face, face.get_rect(center=picture.get_rect().center))
    return picture


def _glow(scale: float, material: str, width: int, height: int) -> Surface:
    picture = soft_rect(scale, GOLD, width, height, opacity=230)
    for layer in (nine_slice(scale, material, width, height), outline(scale, GOLD, width, height)):
        picture.blit(layer, layer.get_rect(center=picture.get_rect().center))
    return picture


def plaque(canvas: Canvas, material: str, place: Rect, glow: float = 0) -> None:
    """A panel lying on the table, lit from behind when it is the one that matters."""
    canvas.put(canvas.sprite(_plaque, material, *place.size), place.center)
    if glow:
        lit = canvas.sprite(_glow, material, *place.size)
        if canvas.sharp:
            canvas.put_parts(_border(lit, round((HALO + 8) * canvas.scale)), place.center, glow)


@lru_cache(maxsize=8)
def _border(picture: Surface, reach: int) -> Parts:
    """Only its edges differ from the unlit plaque, and only they need drawing as it fades."""
    whole = picture.get_rect()
    parts = hollowed(picture, whole.inflate(-2 * reach, -2 * reach))
    return [(part, (x - whole.centerx, y - whole.centery)) for part, (x, y) in parts]


def button(
    canvas: Canvas, room: Room, focus: Focus, control: Control, words: str, main: bool = False
) -> None:
    place, faint = control.place, 1 if control.enabled else DISABLED
    glow = focus.glow(control.id) * (1 if control.enabled else 0.3)
    lift = 3 if focus.pressed == control.id else -2 * glow
    colour = room.accent if main and control.enabled else room.wood

    def draw() -> None:
        canvas.put(canvas.sprite(soft_rect, NIGHT, *place.size, 12, 100), place.move(2, 5).center)
        with canvas.group((0, lift)):
            canvas.put(canvas.sprite(soft_rect, GOLD, *place.size), place.center, alpha=0.8 * glow)
            canvas.put(canvas.sprite(button_face, colour, *place.size), place.center)
            canvas.put(canvas.sprite(outline, GOLD, *place.size), place.center, alpha=glow)
            style = KEY_TEXT if len(words) == 1 else CREAM_BUTTON
            canvas.text(words, style, place.inflate(-min(28, place.width // 5), 0), alpha=faint)

    canvas.repeat(_button_drawn(*place), (words, colour, glow, lift, faint), draw)


@lru_cache(maxsize=24)
def _button_drawn(*_place: int) -> DrawCache:
    return DrawCache()


def paragraph(
    canvas: Canvas,
    words: str,
    style: TextStyle,
    place: Rect,
    middle: bool = False,
    align: Align = "left",
) -> None:
    """Text on as many lines as it needs. Before it is cut short, it is set small and narrow."""
    if not fits(words, style, place.width, _lines_in(place, style)):
        style = style._replace(size=TextSize.SMALL)
    height = round(style.size * LEADING)
    lines = wrap_tightly(words, style, place.width, _lines_in(place, style))
    top = place.centery - height * len(lines) // 2 if middle else place.top
    for row, line in enumerate(lines):
        canvas.text(line, style, Rect(place.left, top + row * height, place.width, height), align)


def centred_paragraph(canvas: Canvas, words: str, style: TextStyle, place: Rect) -> None:
    paragraph(canvas, words, style, place, middle=True, align="centre")


def _lines_in(place: Rect, style: TextStyle) -> int:
    return max(1, place.height // round(style.size * LEADING))


def star_row(canvas: Canvas, earned: Collection[int], count: int, at: Point, side: int) -> None:
    for star in range(count):
        picture = canvas.sprite(svg, "star" if star in earned else "star-empty", side)
        canvas.put(picture, (at[0] + side * (star - (count - 1) / 2), at[1]))


def dice_row(
    canvas: Canvas, room: Room, faces: Sequence[int], left: Point, edge: int, shown: float = 1
) -> None:
    """Faces side by side, from this point. As `shown` grows to 1 they pop up one by one."""
    for index, face in enumerate(faces):
        centre = left[0] + edge * (0.5 + 1.12 * index), left[1]
        grown = overshoot(shown * (1 + 0.25 * len(faces)) - 0.25 * index)
        canvas.put(
            canvas.sprite(soft_rect, NIGHT, edge - 22, edge - 22, 12, 128),
            (centre[0] + 2, centre[1] + 4),
            alpha=grown,
        )
        canvas.put(canvas.sprite(flat_die, room.dice, face, edge), centre, zoom=grown)


def draw_selector(canvas: Canvas, room: Room, focus: Focus, control: Control, words: str) -> None:
    """A button with a value on it, and an arrow at each end."""
    button(canvas, room, focus, control, "")
    place = control.place
    canvas.text(words, CREAM_BODY, place.inflate(-104, 0), alpha=1 if control.enabled else DISABLED)
    if control.enabled:
        for x, degrees in ((place.left + 32, 90), (place.right - 32, -90)):
            canvas.put(canvas.sprite(svg, "chevron", 32, degrees), (x, place.centery))


def focus_mark(canvas: Canvas, focus: Focus, badge: str) -> None:
    """With no pointer to look for, the focus wears brackets, and a pad's button for pressing it."""
    if control := focus.current:
        place, shown = control.place.inflate(14, 14), focus.glow(control.id)
        corners = (place.topleft, place.bottomleft, place.bottomright, place.topright)
        for quarter, corner in enumerate(corners):
            canvas.put(canvas.sprite(svg, "bracket", 56, 90 * quarter), corner, alpha=shown)
        if badge and not control.only_explains:
            canvas.put(canvas.sprite(button_badge, badge), place.topright, alpha=shown)


def button_badge(scale: float, words: str) -> Surface:
    letters = render_text(scale, words, BADGE_TEXT, 120)
    width = max(40, round(letters.width / scale) + 18)
    picture = rounded_rect(scale, INK, width + 6, 46, 23)
    for layer in (rounded_rect(scale, CREAM, width, 40, 20), letters):
        picture.blit(layer, layer.get_rect(center=picture.get_rect().center))
    return picture
