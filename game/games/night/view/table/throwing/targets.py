"""The bells on the bowl's wall and the coasters on the felt."""

import math
from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto

from pygame import Surface

from game.engine.animation import Clock, Tween, fade, linear
from game.engine.render.canvas import Canvas
from game.engine.render.images import trimmed
from game.engine.render.text import TextStyle
from game.engine.render.viewport import Point
from game.games.night.view.art.props import (
    RINGING_SECONDS,
    bell_sprites,
    coaster,
    draw_bell,
    draw_muffled_bell,
)
from game.games.night.view.table.hud.popups import draw_tag
from game.i18n import _, pgettext, signed
from game.theme.palette import CREAM, LOSS
from game.theme.type_scale import TextSize

WORTH, MISS = TextStyle(TextSize.LEAD, CREAM), TextStyle(TextSize.FIGURE, (176, 214, 255))
LATER_WORTH = TextStyle(TextSize.NOTE, CREAM)  # with its word, it must not reach a neighbour's
ARRIVAL, MISS_STAYS = 0.3, 0.35  # seconds; the second after the dice have stopped
GUTTER, GLIMPSE = 2.4, 0.9  # in the dark, a glimpse of them comes every so many seconds


class Miss(Enum):
    """How a throw failed to ring a bell."""

    CLOSE = auto()
    WIDE = auto()
    SHORT = auto()
    HARD = auto()
    SOFT = auto()
    SLOW = auto()

    @property
    def words(self) -> str:
        return {
            Miss.CLOSE: _("So close"),
            Miss.WIDE: _("Wide"),
            Miss.SHORT: pgettext("a throw that missed", "Short"),
            Miss.HARD: _("Too hard"),
            Miss.SOFT: _("Too soft"),
            Miss.SLOW: _("Too slow"),
        }[self]


@dataclass
class Target:
    """A bell or a coaster, as it is drawn."""

    at: Point
    width: int
    nerve: int  # below 0 for a cracked bell or a wet coaster
    pushed: Point = (0, 0)  # by a die that brushes past too slowly to ring it
    rung_at: float | None = None
    touched_at: float | None = None  # too softly
    miss: Miss | None = None

    @property
    def is_untouched(self) -> bool:
        return self.rung_at is None and self.touched_at is None


class Targets(ABC):
    """Those of one throw. When the next throw's are set out, these fade."""

    worth_above: int  # stage units from one's middle to its figure

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self.all: list[Target] = []
        self.dark = False
        self.for_later = False  # dice lie among them that were thrown at others
        self._painted = False
        self._old: list[Target] = []
        self._change = Tween(clock, 1.0)
        self._set_out_at = 0.0

    def set_out(self, targets: Sequence[Target]) -> None:
        if list(targets) != self.all:
            self._old, self.all, self._set_out_at = self.all, list(targets), self._clock.now
            self._painted = False
            self._change.to(0, 0)
            missed = targets and any(one.miss for one in self._old)
            self._change.to(1, ARRIVAL, linear, delay=MISS_STAYS if missed else 0)

    def ring(self, index: int) -> Target:
        for target in self.all:
            if target.touched_at is None:  # the throw was no miss after all
                target.miss = None
        self.all[index].rung_at, self.all[index].miss = self._clock.now, None
        return self.all[index]

    def touch(self, target: Target) -> None:
        target.touched_at = self._clock.now

    def draw(self, canvas: Canvas) -> None:
        self._painted = self._painted or canvas.prepare(self.sprites)
        for target, alpha in self._seen():
            if not self.is_in_front(target):
                self.draw_one(canvas, target, alpha * self._light(target))
            if target.is_untouched and not target.miss:
                style = LATER_WORTH if self.for_later else WORTH
                style = style if target.nerve > 0 else style.tinted(LOSS)
                worth = signed(target.nerve)
                words = _("Next {nerve}").format(nerve=worth) if self.for_later else worth
                draw_tag(canvas, words, style, self._above(target), alpha * self._light(target))

    def draw_over(self, canvas: Canvas) -> None:
        """What no die may hide: a bell that has just been met, and the word for a miss."""
        for target, alpha in self._seen():
            if self.is_in_front(target):
                self.draw_one(canvas, target, alpha)
            if target.miss:
                draw_tag(canvas, target.miss.words, MISS, self._above(target), alpha)

    def is_in_front(self, target: Target) -> bool:
        return False

    def _seen(self) -> list[tuple[Target, float]]:
        change = 2 * max(0, self._change.value) - 1
        return [(target, abs(change)) for target in (self._old if change < 0 else self.all)]

    def _above(self, target: Target) -> Point:
        return target.at[0], target.at[1] - self.worth_above

    def _light(self, target: Target) -> float:
        if not self.dark or not target.is_untouched:
            return 1
        return fade(math.fmod(self._clock.now - self._set_out_at, GUTTER), GLIMPSE, 0.1, 0.4)

    @abstractmethod
    def sprites(self, canvas: Canvas) -> None:
        """Ask for those that a hit would need."""

    @abstractmethod
    def draw_one(self, canvas: Canvas, target: Target, alpha: float) -> None: ...


class Bells(Targets):
    """They swing and light as they are struck."""

    worth_above = 88

    def sprites(self, canvas: Canvas) -> None:
        for target in self.all:
            bell_sprites(canvas, target.width, target.nerve < 0)

    def is_in_front(self, target: Target) -> bool:
        met_at = target.touched_at if target.rung_at is None else target.rung_at
        return met_at is not None and self._clock.now - met_at < RINGING_SECONDS

    def draw_one(self, canvas: Canvas, target: Target, alpha: float) -> None:
        rung_for = None if target.rung_at is None else self._clock.now - target.rung_at
        at = target.at[0] + target.pushed[0], target.at[1] + target.pushed[1]
        if rung_for is None and target.touched_at is not None:
            touched_for = self._clock.now - target.touched_at
            draw_muffled_bell(canvas, at, target.width, touched_for, target.nerve < 0, alpha)
        else:
            draw_bell(canvas, at, target.width, rung_for, target.nerve < 0, alpha)


def _trimmed_coaster(scale: float, width: int, lit: bool, wet: bool) -> Surface:
    """Without its empty margin, which would be drawn again under every die that crossed it."""
    return trimmed(coaster(scale, width, lit, wet))


class Coasters(Targets):
    """They light once a die has stopped on them."""

    worth_above = 0

    def sprites(self, canvas: Canvas) -> None:
        for target in self.all:
            canvas.sprite(_trimmed_coaster, target.width, True, target.nerve < 0)

    def draw_one(self, canvas: Canvas, target: Target, alpha: float) -> None:
        picture = canvas.sprite(
            _trimmed_coaster, target.width, target.rung_at is not None, target.nerve < 0
        )
        canvas.put(picture, target.at, alpha=alpha)
