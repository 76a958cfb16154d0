"""Someone at half length: a paper puppet of a body, a head and two forearms."""

import math
from collections.abc import Callable
from functools import lru_cache
from random import Random

from pygame import Rect
from pygame.math import lerp

from game.engine.animation import Clock, Tween, arch, ease, linear
from game.engine.render.canvas import Canvas
from game.engine.render.listing import DrawCache
from game.engine.render.viewport import Point
from game.match.seats import Seat
from game.table.people.acts import ACTS, Act, Posture
from game.table.people.layers import FREE_ELBOW, HOLDING_ELBOW, NECK, WAIST, WHOLE, Layers
from game.theme.portrait import Mood

# In the units of the drawings.
CROWN, MOUTH, SHOULDER, HAND = (100, 10), (100, 140), (28, 200), (80, 296)
BREATH, GAZE = 1.4, (3, 2)  # how far the shoulders and the pupils move
REACH, REACH_SECONDS = 26, 0.14  # how far it leans after its throwing arm

BREATH_SECONDS = (3.6, 4.6)  # each has its own pace, so that a table never moves all at once
BLINK_SECONDS, BLINK_GAPS = 0.12, (2.0, 6.0)
GLANCE = 110  # stage units to one side before the eyes follow
TWITCH, TWITCH_SECONDS, TWITCH_JERKS = 12, 0.7, 2  # degrees


@lru_cache(maxsize=64)
def _rounded(*parts: float) -> Posture:
    return Posture(*map(round, parts))


class Figure:
    """`at` is the middle of its bottom edge. A `still` one changes its face, but doesn't move.

    It faces a little to the left of the screen, and throws with the arm on that side, unless it
    is `mirrored`.
    """

    def __init__(
        self,
        character: str,
        at: Point,
        clock: Clock,
        height: int = 420,
        still: bool = False,
        mirrored: bool = False,
    ) -> None:
        self.character, self.at, self.height, self.mirrored = character, at, height, mirrored
        # Its free arm is left out while a throwing arm stands for it. It asks as it is drawn, so
        # that no frame shows both or neither.
        self.arm_is_away: Callable[[], bool] = lambda: False
        self.hold_breath = False  # which leaves the whole frame to whatever else is moving
        self._clock, self._still = clock, still
        self._layers, self._drawn = Layers(character, height, mirrored), DrawCache()
        self._act, self._act_began, self._act_ends = Act.REST, 0.0, math.inf
        self._acting = ACTS[self._act]
        self._next: tuple[float, Act, float] | None = None
        self._feeling, self._feeling_ends = Mood.CALM, 0.0
        self._before = Posture()
        self._change, self._twitch = Tween(clock, 1.0), Tween(clock, 1.0)
        self._gaze, self._side = (0, 0), Tween(clock, -1.0)
        self._watched: object = None  # what `_gaze` was worked out from
        self._reach, self._rng = Tween(clock), Random()
        self._blink_at = clock.now + self._rng.uniform(*BLINK_GAPS)
        self._breath_rate, self._breath = math.tau / self._rng.uniform(*BREATH_SECONDS), (0, 0)
        self._breath_phase, self._kept_at = clock.now * self._breath_rate, clock.now

    @classmethod
    def of(
        cls,
        seat: Seat,
        at: Point,
        clock: Clock,
        height: int = 300,
        still: bool = False,
        mirrored: bool = False,
    ) -> "Figure":
        return cls(seat.drawing, at, clock, height, still, mirrored)

    @property
    def rect(self) -> Rect:
        return Rect(0, 0, self.height, self.height).move_to(midbottom=self.at)

    @property
    def crown(self) -> Point:
        return self._on_stage(CROWN)

    @property
    def mouth(self) -> Point:
        return self._on_stage(MOUTH)

    @property
    def hand(self) -> Point:
        return self._on_stage(HAND)

    @property
    def reaching(self) -> bool:
        return self.arm_is_away()

    @property
    def shoulder(self) -> Point:
        """Of the arm that throws, at rest."""
        return self._on_stage(SHOULDER)

    @property
    def arm_root(self) -> Point:
        """That shoulder, wherever its posture has taken it."""
        posture = self._shown()
        return self._on_stage((SHOULDER[0] + posture.toward // 2, SHOULDER[1] + posture.body))

    @property
    def is_reacting(self) -> bool:
        """It is cheering or jeering."""
        return self._act in (Act.CHEER, Act.JEER) and self._clock.now < self._act_ends

    @property
    def doing(self) -> Act:
        self._keep_time()
        return self._act

    @property
    def mood(self) -> Mood:
        self._keep_time()
        return self._feeling if self._clock.now < self._feeling_ends else self._acting.mood

    def preparations(self, scale: float) -> list[Callable[[], object]]:
        return self._layers.preparations(scale)

    def act(self, act: Act, seconds: float = 2.2, delay: float = 0) -> None:
        """Take a posture, and come back to rest after so long."""
        self._next = (self._clock.now + delay, act, seconds) if delay else None
        if not delay:
            self._feeling_ends = 0.0
            self._begin(act, seconds)

    def feel(self, mood: Mood, seconds: float = 2.2) -> None:
        """Change the face alone."""
        self._feeling, self._feeling_ends = mood, self._clock.now + seconds

    def watch(self, spot: Point | None) -> None:
        if (spot, self.at) == self._watched:
            return
        self._watched = spot, self.at
        x, y = self.mouth
        across, down = (spot[0] - x, spot[1] - y) if spot else (0, 0)
        across = -across if self.mirrored else across
        self._gaze = (across > GLANCE) - (across < -GLANCE), (down > GLANCE) - (down < -GLANCE)
        if spot:
            self._side.to(self._gaze[0], 0.25, ease)

    def twitch(self) -> None:
        """The cheat's tell. It shows even when the figure is still, since play depends on it."""
        self._twitch.restart(TWITCH_SECONDS, linear)

    def draw(self, canvas: Canvas) -> None:
        if not self._layers.ready(canvas):
            return
        mood, posture = self.mood, self._shown()
        blinking = self._clock.now > self._blink_at and mood is not Mood.DELIGHTED
        jerk = TWITCH * arch(self._twitch.value * TWITCH_JERKS % 1) if self._twitch.value < 1 else 0
        hand = None if self._reach.target else self._acting.hand
        state = self.at, posture, mood, self._gaze, blinking, jerk, hand
        self._layers.may_repaint = True

        def draw() -> None:
            self._draw_body(canvas, posture)
            self._draw_head(canvas, posture, mood, blinking)
            holding = posture.holding_arm + (0 if hand else jerk)  # the one hand left to twitch
            self._draw_forearm(canvas, posture, "holding", HOLDING_ELBOW, -holding)
            if hand:
                self._draw_forearm(canvas, posture, hand, FREE_ELBOW, posture.free_arm + jerk)

        canvas.repeat(self._drawn, state, draw)
        if not self._layers.may_repaint:
            self._drawn.state = None

    def _begin(self, act: Act, seconds: float) -> None:
        if act is not self._act:
            self._before, self._act, self._act_began = self._posture(), act, self._clock.now
            self._acting = ACTS[act]
            self._change.restart(self._acting.seconds, ease)
        self._act_ends = self._clock.now + seconds

    def _keep_time(self) -> None:
        now = self._clock.now
        if self._next and now >= self._next[0]:
            self.act(*self._next[1:])
        self._reach.to(self.arm_is_away(), REACH_SECONDS, ease)
        if now > self._act_ends:
            self._begin(Act.REST, math.inf)
        if now > self._blink_at + BLINK_SECONDS:
            self._blink_at = now + self._rng.uniform(*BLINK_GAPS)
        passed, self._kept_at = now - self._kept_at, now
        if not self.hold_breath:
            # It goes on from where it was held, and the head follows the shoulders a little late.
            self._breath_phase = phase = self._breath_phase + passed * self._breath_rate
            self._breath = round(BREATH * math.sin(phase)), round(BREATH * math.sin(phase - 0.6))

    def _posture(self) -> Posture:
        acting, change = self._acting, self._change.value
        beats = (self._clock.now - self._act_began) / acting.beat
        swing = math.sin(beats * math.tau) if beats < acting.beats else 0
        if change == 1 and not swing:
            return acting.posture
        parts = zip(self._before, acting.posture, acting.swing, strict=True)
        return Posture(*[lerp(start, end + swing * reach, change) for start, end, reach in parts])

    def _shown(self) -> Posture:
        """In whole units, so that most frames find nothing to draw again."""
        if self._still:
            return Posture()
        body, head, tilt, free_arm, holding_arm, toward = self._posture()
        if toward:
            side = self._side.value
            toward, tilt = toward * side, -tilt * side
        toward -= REACH * self._reach.value
        body, head = body + self._breath[0], head + self._breath[1]
        return _rounded(body, head, tilt, free_arm, holding_arm, toward)

    def _draw_body(self, canvas: Canvas, posture: Posture) -> None:
        """It is cut off at the bottom edge, however far it has sunk."""
        at = self._on_stage((WAIST[0] + posture.toward // 2, WAIST[1] + posture.body))
        self._layers.put(
            canvas, "reaching trunk" if self.reaching else "trunk", at, floor=self.at[1]
        )

    def _draw_head(self, canvas: Canvas, posture: Posture, mood: Mood, blinking: bool) -> None:
        x, y = NECK[0] + posture.toward * 0.8, NECK[1] + posture.head
        neck = self._on_stage((x, y))
        eyes = self._on_stage((x + self._gaze[0] * GAZE[0], y + self._gaze[1] * GAZE[1]))
        for name in ("head", "pupils", mood, *(["blink"] if blinking else []), "front"):
            self._layers.put(canvas, name, eyes if name == "pupils" else neck, posture.tilt)

    def _draw_forearm(
        self, canvas: Canvas, posture: Posture, name: str, elbow: Point, degrees: float
    ) -> None:
        at = self._on_stage((elbow[0] + posture.toward // 2, elbow[1]))
        self._layers.put(canvas, name, at, degrees, floor=self.at[1])

    def _on_stage(self, point: Point) -> Point:
        unit = self.height / WHOLE.height
        across, down = (point[0] - WHOLE.centerx) * unit, (point[1] - WHOLE.bottom) * unit
        return self.at[0] + (-across if self.mirrored else across), self.at[1] + down
