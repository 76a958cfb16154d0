"""The panel that slides into a close shot: the thrower's face, and what hangs on the throw."""

from collections.abc import Iterable, Iterator
from concurrent.futures import Future
from dataclasses import dataclass
from functools import partial
from random import Random

import pygame
from pygame import Rect, Surface, Vector2
from pygame.typing import ColorLike

from game.content.wording import seat_name
from game.engine.animation import Clock, Tween, ease_out, linear
from game.engine.jobs import Jobs
from game.engine.malloc_tuning import give_back_free_memory
from game.engine.render.canvas import NIGHT, Canvas, Parts
from game.engine.render.images import as_cover, pixels, polygons, svg_shapes
from game.engine.render.text import TextStyle
from game.engine.render.viewport import STAGE, Colour, Point, Viewport
from game.match.seats import Seat
from game.table.people.layers import figure_picture
from game.theme.palette import CREAM, GOLD, STRAW, VERMILION
from game.theme.portrait import Mood
from game.theme.rooms import Room
from game.theme.text_styles import CREAM_BUTTON, CREAM_LEAD, GOLD_BUTTON
from game.theme.type_scale import TextSize
from game.theme.widgets import paragraph, plaque

WIDTH, SLANT = 660, 0.1  # at the top of the stage, and how fast it narrows below that
FIGURE, FIGURE_AT = 980, (-170, -6)
BAND_TOP, BAND_RISE = 680, 0.09  # the ink that the words stand on
SLIDE_SECONDS, WORDS_SECONDS, WORDS_SLIDE = 0.2, 0.35, 70
SOLID_WITHIN = 20  # further than this inside its edge, nothing shows through it
STREAKS, BRAID = 46, 5
# Stripes along its slanting edge: from and to, and the colour.
EDGING = ((0, 28, (*NIGHT, 90)), (-6, 14, NIGHT), (-2, 6, GOLD), (-14, -9, VERMILION))
# The ground behind the face, the streaks on it, and their degrees from level.
GROUNDS: dict[Mood, tuple[Colour, Colour, int]] = {
    Mood.TENSE: ((132, 24, 20), (226, 96, 44), -16),
    Mood.DELIGHTED: ((232, 160, 36), (255, 236, 160), -62),
    Mood.DISMAYED: ((58, 66, 116), (20, 20, 48), 90),
    Mood.CALM: ((26, 70, 72), (60, 120, 112), 0),
}
NAME, NAME_PLACE = TextStyle(TextSize.SUBTITLE, CREAM), Rect(96, 684, 460, 80)
CALL, CALL_PLACE = CREAM_BUTTON.tinted(STRAW), Rect(96, 762, 450, 52)
STAKE, STAKE_PLACE = TextStyle(TextSize.TITLE, GOLD), Rect(96, 812, 450, 106)
NEED_PLACE = Rect(96, 918, 440, 108)
CARD, CARD_STAKE, CARD_NEED = (
    Rect(-352, -56, 704, 112),
    Rect(-332, -48, 664, 48),
    Rect(-332, 0, 664, 48),
)


@dataclass(frozen=True)
class ShotCaption:
    """What the panel says of a throw: before it lands, or after."""

    call: str  # such as "For the lead"
    stake: str
    need: str = ""


def draw_card(canvas: Canvas, room: Room, caption: ShotCaption) -> None:
    """The same words without a cut, about the stage's origin."""
    plaque(canvas, room.plaque, CARD)
    canvas.text(f"{caption.call} · {caption.stake}", GOLD_BUTTON, CARD_STAKE)
    canvas.text(caption.need, CREAM_BUTTON, CARD_NEED)


def panel_picture(view: Viewport, drawing: str, mood: Mood) -> Surface:
    """From the window's top left corner to its bottom. Too slow for a frame."""
    left, top = view.to_stage((0, 0))
    right, bottom = _edge(top) + EDGING[0][1], STAGE.height - top
    # The figure takes the most memory to paint, so it comes before there is a picture to hold.
    figure = pygame.transform.flip(figure_picture(view.scale, drawing, FIGURE, mood), True, False)
    picture = Surface(pixels(view.scale, right - left, bottom - top), pygame.SRCALPHA)

    def shapes(colour: ColorLike, *outlines: Iterable[Point]) -> str:
        return polygons(colour, (map(view.to_pixels, outline) for outline in outlines))

    def band(drop: float) -> list[Point]:
        ends = ((x, BAND_TOP + drop - x * BAND_RISE) for x in (left, right))
        return [*ends, (right, bottom), (left, bottom)]

    def stripe(start: float, end: float) -> list[Point]:
        corners = ((start, top), (end, top), (end, bottom), (start, bottom))
        return [(_edge(y) + across, y) for across, y in corners]

    ground, streaks, degrees = GROUNDS[mood]
    picture.fill(ground)
    picture.blit(svg_shapes(1, *picture.size, shapes(streaks, *_streaks(degrees))))
    picture.blit(figure, view.to_pixels(FIGURE_AT))
    del figure
    picture.blit(svg_shapes(1, *picture.size, shapes(GOLD, band(0)) + shapes(NIGHT, band(BRAID))))
    pygame.draw.polygon(picture, (*NIGHT, 0), [*map(view.to_pixels, stripe(0, WIDTH))])
    edging = "".join(shapes(ink, stripe(start, end)) for start, end, ink in EDGING)
    picture.blit(svg_shapes(1, *picture.size, edging))
    return picture


def _panel_parts(view: Viewport, drawing: str, mood: Mood) -> Parts:
    """Only its slanting edge needs blending. The rest is copied, which is far quicker."""
    give_back_free_memory()  # since this is when a match needs the most
    picture = panel_picture(view, drawing, mood)
    bottom = view.to_stage(view.size)[1]
    solid = int(view.to_pixels((_edge(bottom) - SOLID_WITHIN, 0))[0])
    body = as_cover(picture.subsurface(0, 0, solid, picture.height))
    edge = picture.subsurface(solid, 0, picture.width - solid, picture.height)
    return [(body, (0, 0)), (edge.copy(), (solid, 0))]


def _edge(y: float) -> float:
    return WIDTH - SLANT * y


def _streaks(degrees: int) -> Iterator[list[Point]]:
    rng, way = Random(0), Vector2(1, 0).rotate(degrees)
    for streak in range(STREAKS):
        middle = Vector2(WIDTH / 2) + way.rotate(90) * (streak / STREAKS - 0.5) * 1.5 * WIDTH
        middle += way * rng.uniform(-360, 360)
        along, across = way * rng.uniform(200, 520), way.rotate(90) * rng.uniform(2, 11)
        yield [
            (x, y) for x, y in (middle - along, middle + across, middle + along, middle - across)
        ]


class ShotPanel:
    """Its picture is painted on another thread, and it slides in once that is done."""

    def __init__(
        self, thrower: Seat, caption: ShotCaption, jobs: Jobs, clock: Clock, still: bool = False
    ) -> None:
        self.thrower, self.caption, self.mood = thrower, caption, Mood.TENSE
        self._jobs, self._clock = jobs, clock
        self._painted: tuple[tuple[Viewport, Mood], Parts] | None = None
        self._painting: tuple[tuple[Viewport, Mood], Future[Parts]] | None = None
        self._slide, self._words = Tween(clock, still), Tween(clock, still)

    def prepare(self, view: Viewport) -> bool:
        """Work toward its picture, and say whether there is one to show yet."""
        if self._painting and self._painting[1].done():
            self._painted, self._painting = (self._painting[0], self._painting[1].result()), None
        wanted = view, self.mood
        if not self._painting and not (self._painted and self._painted[0] == wanted):
            job = self._jobs.submit(_panel_parts, view, self.thrower.drawing, self.mood)
            self._painting = wanted, job
        return self._painted is not None and self._painted[0][0] == view

    def tell(self, caption: ShotCaption) -> None:
        if caption != self.caption:
            self.caption, self._words = caption, Tween(self._clock)

    def draw(self, canvas: Canvas) -> None:
        if not self._painted or self._painted[0][0] != canvas.view:
            return
        self._slide.to(1, SLIDE_SECONDS)
        if not self._words.target and canvas.prepare(self._draw_words):
            self._words.to(1, WORDS_SECONDS, linear)
        parts = self._painted[1]
        width = sum(part.width for part, _ in parts)
        with canvas.group((width / canvas.scale * (self._slide.value - 1), 0)):
            canvas.put_parts(parts, canvas.view.to_stage((0, 0)))
            canvas.text(seat_name(self.thrower), NAME, NAME_PLACE, "left")
            if self._words.target:
                self._draw_words(canvas)

    def _draw_words(self, canvas: Canvas) -> None:
        """One line after another."""
        caption = self.caption
        lines = (
            partial(canvas.text, caption.call, CALL, CALL_PLACE, "left"),
            partial(canvas.text, caption.stake, STAKE, STAKE_PLACE, "left"),
            partial(paragraph, canvas, caption.need, CREAM_LEAD, NEED_PLACE),
        )
        for index, draw in enumerate(lines):
            shown = ease_out(self._words.value * 2 - index / 2)
            with canvas.group((WORDS_SLIDE * (shown - 1), 0), shown):
                draw()
