"""Making room for a die that has left the bowl, so that it never lies on a panel or a person."""

import math
from collections.abc import Iterator, Sequence
from itertools import product

from pygame import Rect

from game.engine.animation import Clock, Tween
from game.table.throwing.dice_view import DiceView

DIE_ROOM = Rect(-54, -56, 108, 112)  # about a die's middle
LOW = 1.6  # die edges; a die that is higher is only flying over
AWAY_SECONDS, BACK_SECONDS = 0.14, 0.3


def stray_dice(dice: DiceView) -> list[Rect]:
    """The room taken by each die that is on the ground outside the vessel."""
    return [
        DIE_ROOM.move(dice.on_stage(die))
        for die in dice.all
        if die.opacity.target
        and die.pose.position[2] < LOW
        and dice.vessel.is_beyond_inner_rim(die.pose.position)
    ]


class FadeAway:
    """The opacity of something that vanishes for as long as a die is in its place."""

    def __init__(self, clock: Clock) -> None:
        self._shown = Tween(clock, 1.0)

    @property
    def alpha(self) -> float:
        return self._shown.value

    def mind(self, strays: Sequence[Rect], *places: Rect) -> None:
        in_the_way = strays and any(place.collidelist(strays) >= 0 for place in places)
        self._shown.to(not in_the_way, AWAY_SECONDS if in_the_way else BACK_SECONDS)


class StepAside:
    """How far a figure has slid, to be out of the way of the dice."""

    def __init__(self, clock: Clock, outline: Sequence[Rect], room: Rect) -> None:
        """It never leaves its `room`. If not all of it can be clear, the first parts come first."""
        self._outline, self._room = outline, room
        self._whole = outline[0].unionall(outline[1:])
        self._across, self._down = Tween(clock), Tween(clock)
        self.shift = (0, 0)

    def mind(self, strays: Sequence[Rect]) -> None:
        """Call it each frame."""
        self.shift = round(self._across.value), round(self._down.value)
        in_the_way = strays and any(part.collidelist(strays) >= 0 for part in self._outline)
        across, down = self._best_shift(strays) if in_the_way else (0, 0)
        seconds = AWAY_SECONDS if in_the_way else BACK_SECONDS
        self._across.to(across, seconds)
        self._down.to(down, seconds)

    def _best_shift(self, strays: Sequence[Rect]) -> tuple[int, int]:
        def cost(shift: tuple[int, int]) -> tuple[float, ...]:
            clips = ([part.move(shift).clip(die) for die in strays] for part in self._outline)
            covered = (sum(clip.width * clip.height for clip in part) for part in clips)
            return *covered, math.hypot(*shift) + math.dist(shift, self.shift) / 2

        return min(self._shifts(strays), key=cost)

    def _shifts(self, strays: Sequence[Rect]) -> Iterator[tuple[int, int]]:
        """Those that bring a part up against a die, as far as the room allows."""
        room, whole, across, down = self._room, self._whole, {0}, {0}
        for part, die in product(self._outline, strays):
            across |= {die.left - part.right, die.right - part.left}
            down |= {die.top - part.bottom, die.bottom - part.top}
        return product(
            {max(room.left - whole.left, min(x, room.right - whole.right)) for x in across},
            {max(room.top - whole.top, min(y, room.bottom - whole.bottom)) for y in down},
        )
