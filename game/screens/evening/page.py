"""What the scoreboard and the ceremony share: a stage in the room, under a ribbon."""

from functools import cache, partial
from typing import TYPE_CHECKING

from pygame import Rect

from game.engine.input.late_presses import LatePresses
from game.engine.render.canvas import Canvas
from game.engine.render.viewport import Colour
from game.screens.series.page import SeriesPage, under_a_ribbon
from game.theme.cloths import lay, sunburst
from game.theme.rooms import Room

if TYPE_CHECKING:
    from game.shell.evening import EveningHost

TOO_SOON = 1.0  # seconds in which a press was still meant for the screen before


def _draw_stage(stage: tuple[int, ...], colour: Colour, canvas: Canvas) -> None:
    place = Rect(stage)
    lay(canvas, canvas.sprite(sunburst, colour, *place.size), place)


@cache
def _with_stage(room: Room, stage: tuple[int, ...], colour: Colour) -> Room:
    return under_a_ribbon(room, partial(_draw_stage, stage, colour))


class EveningPage(SeriesPage):
    def __init__(self, host: "EveningHost", room: Room, stage: Rect, colour: Colour) -> None:
        super().__init__(host.services, room, _with_stage(room, tuple(stage), colour))
        self.host, self.late_presses = host, LatePresses(TOO_SOON)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self.effects.update()
