"""A great win, counted up in large figures."""

from functools import partial

from pygame import Rect

from game.engine.animation import arch, fade, linear
from game.engine.audio.audio import Audio
from game.engine.render.canvas import Canvas
from game.engine.render.text import TextStyle
from game.i18n import number
from game.table.shots.shot import Shot
from game.theme.palette import GOLD, INK

STEPS, HELD = 16, 0.6  # each step has a tick of its own pitch; seconds on the total
FIGURES, PLACE = TextStyle(170, GOLD, outline=INK), Rect(-400, -120, 800, 240)


def count_up(shot: Shot, audio: Audio, total: int, seconds: float) -> None:
    """It takes the banner's place."""
    counting = seconds - HELD

    def draw_figures(canvas: Canvas, step: int) -> None:
        canvas.text(f"+{number(total * step // STEPS)}", FIGURES, PLACE.move(shot.banner_at))

    def paint(canvas: Canvas, age: float) -> None:
        step = max(1, int(linear(age / counting) * STEPS))
        canvas.prepare(partial(draw_figures, step=min(STEPS, step + 1)))
        with canvas.group((0, -26 * arch((age - counting) / 0.2)), fade(age, seconds)):
            draw_figures(canvas, step)

    shot.banner.cut_short()
    shot.under.add(paint, seconds)
    for step in range(STEPS):
        shot.over.later(counting * (step + 1) / STEPS, partial(audio.play, f"tick_{step}", 0.7))
    shot.over.later(counting, partial(audio.play, "payout_large"))
