"""The path of a held pointer, and the flick that its last moments make."""

import math
from collections import deque

from pygame import Vector2

from game.ui.intents import Flick
from game.ui.stage import Point

WINDOW = 0.08  # seconds of motion that make the flick
SHORTEST = 0.03  # a briefer motion is spread over this, so that a twitch isn't a hurl
STALE = 0.07  # a pointer silent for this long has stopped
DRAG = 0.025  # window heights; a pointer that strays less is clicking


class Stroke:
    def __init__(self, at: Point, time: float, height: float) -> None:
        """`height` is the window's, in the units of `at`."""
        self._origin, self._height = at, height
        self._path = deque([(time, Vector2(at))])
        self._dragging = False

    def move(self, at: Point, time: float, since: float) -> None:
        """The pointer got to `at` at `time`, and had been where it was until at least `since`."""
        last_time, last = self._path[-1]
        if since - last_time > STALE:
            self._path = deque([(since, last)])
        self._path.append((time, Vector2(at)))
        while self._path[1][0] < time - WINDOW:
            self._path.popleft()
        self._dragging |= math.dist(at, self._origin) > DRAG * self._height

    def flick(self, time: float) -> Flick | None:
        """The flick that letting go at this time would make, or None if this is still a click."""
        if not self._dragging:
            return None
        end_time, end = self._path[-1]
        if time - end_time > STALE:
            return Flick(0.0, 0.0, 0.0, (end.x, end.y))
        span = min(WINDOW, end_time - self._path[0][0])
        start, middle = self._at(end_time - span), self._at(end_time - span / 2)
        early, late = middle - start, end - middle
        return Flick(
            speed=start.distance_to(end) / self._height / max(span, SHORTEST),
            heading=math.atan2(start.y - end.y, end.x - start.x),
            curl=math.atan2(late.cross(early), late.dot(early)) if early and late else 0.0,
            start=(start.x, start.y),
        )

    def _at(self, time: float) -> Vector2:
        earlier, here = self._path[0]
        for later, there in self._path:
            if later > time:
                return (
                    here.lerp(there, (time - earlier) / (later - earlier))
                    if time > earlier
                    else here
                )
            earlier, here = later, there
        return here
