"""Cheers and jeers: a figure shouts somebody's name, and a volley of thumbs flies at them."""

import math
from collections.abc import Callable
from typing import NamedTuple

from pygame import Rect

from game.content.wording import seat_name
from game.engine.animation import arch, between, ease, fade, overshoot
from game.engine.render.canvas import Canvas
from game.engine.render.listing import DrawCache
from game.engine.render.text import TextStyle
from game.engine.render.viewport import SAFE, Point, pan
from game.i18n import _
from game.table.hud.avatar import seat_colour
from game.table.party.pictures import burst, thumb
from game.table.people.acts import Act
from game.table.view import TableView
from game.theme.palette import CREAM, GOLD, INK, VERMILION
from game.theme.portrait import Mood
from game.theme.text_styles import INK_LABEL, INK_SMALL

# In seconds of real time, however the table is hurried.
SECONDS = 1.4  # a seat's next one must wait for this
SHOUT_GAP = 0.8  # between any two shouts at the table
OVER_THE_DICE = 0.55  # of a shout's volume, while they ring
FLIGHT, VOLLEY_GAP, STAYS = 0.45, 0.08, 0.6
THUMB, LOB = 68, 90
# In shares of a figure's height. They are apart, so that a jeer can't cover a cheer.
CHEERS_LAND = (-0.32, 0.6), (0.32, 0.6), (-0.34, 0.82), (0.34, 0.82)
JEERS_LAND = (-0.27, 0.4), (0.27, 0.4), (-0.46, 0.36), (0.46, 0.36)
BURST_RISE, WIDE_SEAT = 12, 250


class ShoutSize(NamedTuple):
    burst: Rect
    words: Rect
    style: TextStyle


WIDE = ShoutSize(Rect(0, 0, 290, 112), Rect(0, 0, 204, 48), INK_LABEL)
NARROW = ShoutSize(Rect(0, 0, 212, 100), Rect(0, 0, 166, 48), INK_SMALL)  # for a crowded bench


class Reaction(NamedTuple):
    cheers: bool
    target: int
    began: float
    shout: DrawCache


class Reactions:
    """They are drawn with the figures, and so under the dice."""

    def __init__(self, view: TableView, sign_of: Callable[[int], Rect]) -> None:
        self._view, self._clock, self._sign_of = view, view.focus.clock, sign_of
        self._latest: dict[int, Reaction] = {}
        self._shouted = -math.inf

    def is_shouting(self, seat: int) -> bool:
        return seat in self._latest and self._clock.now < self._latest[seat].began + SECONDS

    def begin(self, seat: int, act: Act, thrower: int | None) -> bool:
        """It is aimed at the thrower. Failing one, people cheer themselves and jeer the leader."""
        view, now, cheers = self._view, self._clock.now, act is Act.CHEER
        if self.is_shouting(seat):
            return False
        target = thrower
        if target is None or target == seat:
            target = seat if cheers else self._best_rival(seat)
        self._latest[seat] = Reaction(cheers, target, now, DrawCache())
        view.avatars[seat].act(act, SECONDS)
        if target != seat:
            view.avatars[target].feel(Mood.DELIGHTED if cheers else Mood.DISMAYED, SECONDS)
        if now >= self._shouted + SHOUT_GAP:
            self._shouted, volume = now, OVER_THE_DICE if view.match.flight else 1
            view.audio.play("cheer" if cheers else "jeer", volume, pan(view.avatars[seat].mouth))
        return True

    def draw(self, canvas: Canvas) -> None:
        live = [(seat, one) for seat, one in self._latest.items() if self.is_shouting(seat)]
        for seat, reaction in live:
            self._draw_thumbs(canvas, seat, reaction)
        for seat, reaction in live:
            self._draw_shout(canvas, seat, reaction)

    @property
    def _is_still(self) -> bool:
        return self._view.services.settings.value.reduced_motion

    def _best_rival(self, seat: int) -> int:
        standings = self._view.match.rules.standings
        others = (other for other in range(len(standings)) if other != seat)
        return max(others, key=standings.__getitem__)

    def _words(self, seat: int, reaction: Reaction) -> str:
        if reaction.target == seat:
            return _("Come on!")
        message = _("Go, {name}!") if reaction.cheers else _("Boo, {name}!")
        return message.format(name=seat_name(self._view.match.seats[reaction.target]))

    def _draw_shout(self, canvas: Canvas, seat: int, reaction: Reaction) -> None:
        age, sign = self._clock.now - reaction.began, self._sign_of(seat)

        def draw() -> None:
            ground, ink = (GOLD, INK) if reaction.cheers else (VERMILION, CREAM)
            size = WIDE if self._view.seat_places[seat].width >= WIDE_SEAT else NARROW
            words = size.words.move_to(center=sign.center).clamp(SAFE)
            canvas.put(canvas.sprite(burst, ground, *size.burst.size), words.center)
            canvas.text(self._words(seat, reaction), size.style.tinted(ink), words)

        to_rise = 0 if self._is_still else BURST_RISE * (1 - overshoot(age / 0.25))
        canvas.repeat(reaction.shout, sign, draw, (0, to_rise), fade(age, SECONDS, rise=0.06))

    def _draw_thumbs(self, canvas: Canvas, seat: int, reaction: Reaction) -> None:
        view, since = self._view, self._clock.now - reaction.began
        cuff = seat_colour(view.match.seats[seat], seat)
        picture = canvas.sprite(thumb, THUMB, reaction.cheers, cuff)
        for order, landing in enumerate(CHEERS_LAND if reaction.cheers else JEERS_LAND):
            age = since - VOLLEY_GAP * order
            if not 0 < age < FLIGHT + STAYS:
                continue
            x, y = self._beside(reaction.target, landing)
            if age < FLIGHT and not self._is_still:
                flown = ease(age / FLIGHT)
                x, y = between(view.avatars[seat].mouth, (x, y), flown)
                y -= LOB * arch(flown)
            canvas.put(picture, (x, y), alpha=fade(age, FLIGHT + STAYS, rise=0.05))

    def _beside(self, seat: int, shares: Point) -> Point:
        figure = self._view.avatars[seat]
        return figure.at[0] + shares[0] * figure.height, figure.at[1] - shares[1] * figure.height
