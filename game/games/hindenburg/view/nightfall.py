"""The evening wears on with the rounds: the windows darken, and the candle burns down."""

from functools import partial
from itertools import product
from random import Random

from pygame import Color, Rect, Surface
from pygame.math import lerp

from game.engine.animation import Clock, Tween, linear
from game.engine.render.canvas import Canvas
from game.engine.render.images import svg_shapes
from game.engine.render.listing import DrawCache
from game.games.hindenburg.rules.boxes import BOXES
from game.games.hindenburg.view.layout import CAMERA, CANDLE
from game.theme.shapes import soft_rect

WINDOW = Rect(0, 0, 164, 186).move_to(midbottom=(CAMERA.origin[0], 192))
WINDOW_PITCH, WINDOWS = 216, range(-2, 3)  # one to each bay of the wall, from the middle one
# The top, middle and foot of the sky, from the first round to the last.
SKIES = (
    ("#6f9cb4", "#b4c4b8", "#e8d49c"),
    ("#587ca4", "#d0a880", "#f0a850"),
    ("#38407c", "#9c5068", "#e06c38"),
    ("#141c48", "#28346c", "#584070"),
    ("#080c24", "#101a40", "#1c2c58"),
)
ROOFS, WALLS = ("#94503c", "#4c2c38", "#0a0a16"), ("#c4b08c", "#5c4854", "#12121f")
DUSK = 0.5  # of the evening: stars and the town's lamps come out after this
CHANGE_SECONDS = 1.0
FRAME, LEAD = "#2c1a10", "#1c1410"
CANDLE_FRAME, TALLEST, SHORTEST = Rect(0, 0, 120, 190), 68, 10
HOLDER, FLAME_GLOW = (60, 150), (255, 190, 90)


def _blend(colours: tuple[str, ...], late: float) -> str:
    step = min(int(late * (len(colours) - 1)), len(colours) - 2)
    mixed = Color(colours[step]).lerp(colours[step + 1], late * (len(colours) - 1) - step)
    return f"#{mixed.r:02x}{mixed.g:02x}{mixed.b:02x}"


def _lateness(round_: int) -> float:
    return (round_ - 1) / (len(BOXES) - 1)


def _town(bay: int, late: float) -> str:
    """Gables along the foot of a window, the same ones in every round."""
    rng, (width, height), left, markup = Random(bay), WINDOW.size, -8, ""
    while left < width:
        wide, eaves = rng.randint(34, 50), height - rng.randint(34, 58)
        peak = rng.choice((18, 22, 22, 26, 52))
        markup += (
            f'<g stroke="{_blend(ROOFS, late)}" stroke-width="1.5" fill="{_blend(ROOFS, late)}">'
            f'<rect x="{left + 7}" y="{eaves - 19}" width="5" height="18"/>'
            f'<path d="M{left} {eaves}h{wide}v60H{left}Z" fill="{_blend(WALLS, late)}"/>'
            f'<path d="M{left - 3} {eaves}l{wide / 2 + 3} {-peak} {wide / 2 + 3} {peak}Z"/></g>'
        )
        for across, down in product((8, wide - 14), (7, 23)):
            pane = "#ffc858" if late > rng.uniform(DUSK - 0.15, 1.4) else "#241c24"
            corner = f'x="{left + across}" y="{eaves + down}"'
            markup += f'<rect {corner} width="6" height="9" fill="{pane}"/>'
        left += wide - 2
    return markup


def _heavens(bay: int, late: float) -> str:
    """The sun goes down in the leftmost window, and the moon rises in the rightmost."""
    rng, markup = Random(bay), ""
    for _ in range(14):
        x, y, due = rng.uniform(8, WINDOW.width - 8), rng.uniform(8, 110), rng.uniform(DUSK, 1)
        if late >= due:
            markup += f'<circle cx="{x}" cy="{y}" r="{rng.uniform(0.9, 1.8)}" fill="#f4f0d8"/>'
    if bay == WINDOWS[0]:
        y, colour = 62 + 220 * late, "#fff0b0"
    elif bay == WINDOWS[-1]:
        y, colour = 62 + 260 * (1 - late), "#ece8cc"
    else:
        return markup
    x = WINDOW.width / 2 + 21 * bay
    for radius, opacity in ((32, 0.12), (24, 0.2), (17, 1)):
        markup += f'<circle cx="{x}" cy="{y}" r="{radius}" fill="{colour}" opacity="{opacity}"/>'
    return markup


def window(scale: float, bay: int, round_: int) -> Surface:
    late, (width, height) = _lateness(round_), WINDOW.size
    stops = "".join(
        f'<stop offset="{offset}" stop-color="{_blend(colours, late)}"/>'
        for offset, colours in zip((0, 0.5, 0.85), zip(*SKIES, strict=True), strict=True)
    )
    panes = "".join(f"M{width * part / 4} 0V{height}" for part in (1, 3))
    panes += "".join(f"M0 {y}H{width}" for y in (30, 96, 138))
    return svg_shapes(
        scale,
        width,
        height,
        f'<linearGradient id="sky" x1="0" y1="0" x2="0" y2="100%">{stops}</linearGradient>'
        f'<rect width="{width}" height="{height}" fill="url(#sky)"/>'
        f"{_heavens(bay, late)}{_town(bay, late)}"
        f'<path d="{panes}" stroke="{LEAD}" stroke-width="1.6" opacity="0.7"/>'
        f'<g fill="none" stroke="{FRAME}"><path d="M{width / 2} 0V{height}M0 56H{width}"'
        f' stroke-width="7"/><rect width="{width}" height="{height}" stroke-width="18"/></g>'
        f'<rect x="2" y="2" width="{width - 4}" height="{height - 4}" fill="none" stroke="#6a4426"'
        ' stroke-width="2"/>',
    )


def _candle(scale: float, tall: int) -> Surface:
    """In a brass dish, where more wax has run the shorter it is."""
    (x, y), burnt = HOLDER, (TALLEST - tall) / (TALLEST - SHORTEST)
    top, drip = y - 6 - tall, min(tall - 6, 8 + 30 * burnt)
    return svg_shapes(
        scale,
        *CANDLE_FRAME.size,
        '<linearGradient id="brass"><stop offset="0" stop-color="#a87428"/>'
        '<stop offset="0.3" stop-color="#f0cc78"/><stop offset="1" stop-color="#5c3812"/>'
        '</linearGradient><linearGradient id="wax"><stop offset="0" stop-color="#e8d0a0"/>'
        '<stop offset="0.3" stop-color="#fcf0d0"/><stop offset="1" stop-color="#b08c58"/>'
        "</linearGradient>"
        f'<ellipse cx="{x + 7}" cy="{y + 7}" rx="46" ry="32" fill="#0e0a08" opacity="0.45"/>'
        f'<g stroke="#3c2208" stroke-width="1.5" fill="url(#brass)">'
        f'<ellipse cx="{x}" cy="{y}" rx="44" ry="32"/></g>'
        f'<ellipse cx="{x}" cy="{y}" rx="36" ry="25" fill="#8a5c20"/>'
        f'<ellipse cx="{x + 1}" cy="{y + 2}" rx="33" ry="22" fill="url(#brass)"/>'
        f'<ellipse cx="{x - 3}" cy="{y + 4}" rx="{14 + 15 * burnt}" ry="{9 + 9 * burnt}"'
        ' fill="url(#wax)"/>'
        f'<path d="M{x - 18} {y - 8}v8a18 12 0 0 0 36 0v-8Z" fill="url(#brass)" stroke="#3c2208"/>'
        f'<path d="M{x - 14} {top}V{y - 8}a14 9 0 0 0 28 0V{top}Z" fill="url(#wax)"/>'
        f'<path d="M{x - 11} {top + 4}v{drip}M{x + 4} {top + 6}v{drip / 2}" stroke="#fff8e0"'
        ' stroke-width="5" stroke-linecap="round"/>'
        f'<ellipse cx="{x}" cy="{top}" rx="14" ry="9" fill="#fff4cc"/>'
        f'<ellipse cx="{x}" cy="{top}" rx="9" ry="5" fill="#f8cc70"/>'
        f'<path d="M{x} {top - 36}c5 11 10 17 9 25a9 9 0 0 1-18 0c-1-8 5-14 9-25Z" fill="#ffa830"/>'
        f'<path d="M{x} {top - 25}c3 6 6 10 5 15a5 5 0 0 1-10 0c-1-5 2-9 5-15Z" fill="#fffadc"/>'
        f'<path d="M{x} {top}v-8" stroke="#2c1a10" stroke-width="2"/>',
    )


class Nightfall:
    """Fades from one round's hour to the next."""

    def __init__(self, round_: int, clock: Clock) -> None:
        self._due = self._round = self._before = round_
        self._change = Tween(clock, 1.0)
        self._windows_drawn, self._candle_drawn = DrawCache(), DrawCache()

    def turn_to(self, round_: int) -> None:
        self._due = round_

    def draw(self, canvas: Canvas) -> None:
        if self._due != self._round and canvas.prepare(partial(_draw_windows, round_=self._due)):
            self._before, self._round = self._round, self._due
            self._change.restart(CHANGE_SECONDS, linear)
        if self._change.value < 1:
            _draw_windows(canvas, self._before)
        hour = self._round, self._change.value
        canvas.repeat(self._windows_drawn, hour, partial(_draw_windows, canvas, *hour))

    def draw_candle(self, canvas: Canvas) -> None:
        late = lerp(_lateness(self._before), _lateness(self._round), self._change.value)
        tall = 2 * round(lerp(TALLEST, SHORTEST, late) / 2)
        canvas.repeat(self._candle_drawn, tall, partial(_draw_candle, canvas, tall))


def _draw_candle(canvas: Canvas, tall: int) -> None:
    glow = canvas.sprite(soft_rect, FLAME_GLOW, 28, 40, 30, 150)
    canvas.put(glow, (CANDLE[0], CANDLE[1] - tall - 22))
    anchor = HOLDER[0] / CANDLE_FRAME.width, HOLDER[1] / CANDLE_FRAME.height
    canvas.put(canvas.sprite(_candle, tall), CANDLE, anchor)


def _draw_windows(canvas: Canvas, round_: int, shown: float = 1) -> None:
    """They fade in one after another, so that no frame has more than one to blend."""
    for order, bay in enumerate(WINDOWS):
        at = WINDOW.move(WINDOW_PITCH * bay, 0).center
        canvas.put(canvas.sprite(window, bay, round_), at, alpha=shown * len(WINDOWS) - order)
