"""The stack that scenes stand in, and the transitions between them."""

import gc
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from functools import partial

from pygame import Surface

from game.engine.animation import Clock, Tween, ease, linear
from game.engine.audio.audio import Audio
from game.engine.input.intents import Cancel, Intent
from game.engine.jobs import Jobs
from game.engine.malloc_tuning import give_back_free_memory
from game.engine.render.canvas import Accessibility, Canvas
from game.engine.render.dirty_rects import FlatPicture, Item
from game.engine.render.listing import DrawCache
from game.engine.render.viewport import Viewport
from game.engine.render.wipe import draw_wipe
from game.engine.scene import Backdrop, BackdropKey, Scene

WIPE_SECONDS = 0.26
SLIDE_SECONDS = 0.22
SLIDE = 36  # stage units
DIMMING = 0.76
LONGEST_WAIT = 2.0  # seconds for a scene to be painted; a minimised window paints nothing


class SceneStack:
    """A base scene has a backdrop, and overlays are laid over it.

    Only the top scene hears the player and feels time pass.
    """

    def __init__(self, jobs: Jobs, audio: Audio) -> None:
        self._jobs, self._audio = jobs, audio
        self._backdrops: dict[BackdropKey, Backdrop] = {}
        self._clock = Clock()
        self.scenes: list[Scene] = []
        self._next: Scene | None = None  # the base that comes once the screen is dark
        self._next_overlays: Sequence[Scene] = ()
        self._loading: Future[None] | None = None
        self._leaving: Scene | None = None  # an overlay that is sliding away
        self._snapshot: Surface | None = None  # a still picture of the base, under an overlay
        self._snapshot_as: tuple[Viewport, Accessibility] | None = None
        self._flat = FlatPicture()  # the base, while it is dimmed
        self._last_look = DrawCache()  # of a base that is being left
        self._base_sprites: Sequence[Item] = ()  # held, so that it returns without being painted
        self._in_the_dark = False  # the screen stays black until all that it shows is painted
        self._overlay_waits = False  # the top overlay stays out of sight until it is painted
        self._waited = 0.0
        self._clearing: list[Callable[[], object]] = []  # after a base has gone: one step a frame
        self._dark = Tween(self._clock, 1.0)  # 1 is black
        self._from_the_left = False  # the dark comes in on that side, and leaves on the other
        self.fades = False  # in place of a wipe, for reduced motion
        self._dimming = Tween(self._clock)
        self._slide_in, self._slide_out = Tween(self._clock, 1.0), Tween(self._clock, 1.0)

    @property
    def top(self) -> Scene | None:
        """The scene in play, or None while the screen goes dark."""
        return None if self._next or not self.scenes else self.scenes[-1]

    @property
    def settled(self) -> bool:
        """No transition is under way."""
        return not self.painting and self._slide_in.value == 1 and self._dark.value == 0

    @property
    def painting(self) -> bool:
        """The top scene is not shown yet, because another thread is painting its sprites."""
        return self._in_the_dark or self._overlay_waits

    def go(
        self, scene: Scene, loading: Future[None] | None = None, overlays: Sequence[Scene] = ()
    ) -> None:
        """Leave everything for another scene. The screen stays dark while that is loading."""
        self._next, self._loading, self._next_overlays = scene, loading, overlays
        self._in_the_dark, self._last_look = False, DrawCache()
        self._from_the_left |= not self._dark.value  # any that is still leaving turns back
        self._dark.to(1, WIPE_SECONDS, linear)

    def expect(self, key: BackdropKey, view: Viewport) -> None:
        """Begin on a backdrop before there is a scene to go there."""
        self._backdrop(key).prepare(view)

    def cut(self, scene: Scene) -> None:
        """Change at once to another scene with the same backdrop."""
        self.scenes, self._snapshot = [scene], None

    def push(self, scene: Scene) -> None:
        self.scenes[-1].handle(Cancel())
        self._change_top(self.scenes[-1] if len(self.scenes) > 1 else None, scene)
        self.scenes.append(scene)

    def pop(self) -> None:
        leaving = self.scenes.pop()
        self._change_top(leaving, self.scenes[-1] if len(self.scenes) > 1 else None)

    def stop_waiting(self) -> None:
        """Bring in the top scene, whether or not it is painted."""
        if self._in_the_dark:
            self._from_the_left = False
            self._dark.to(0, WIPE_SECONDS, linear)
        if self._overlay_waits:
            self._slide_in.restart(SLIDE_SECONDS)
        self._in_the_dark = self._overlay_waits = False

    def handle(self, intent: Intent) -> None:
        if self.top:
            self.top.handle(intent)

    def update(self, seconds: float, view: Viewport) -> None:
        self._clock.advance(seconds)
        if self._next and self._dark.value == 1 and self._is_ready(self._next, view):
            base, self._next, self._leaving = self._next, None, None
            self.scenes, self._next_overlays = [base, *self._next_overlays], ()
            self._dimming, self._slide_in = Tween(self._clock), Tween(self._clock, 1.0)
            self._in_the_dark, self._overlay_waits = True, False
            self._audio.enter(base.backdrop.ambience)
        self._waited = self._waited + seconds if self.painting else 0.0
        if self._waited > LONGEST_WAIT:
            self.stop_waiting()
        if self.top:
            self.top.update(0 if self.painting else seconds)
        covered = self.scenes and self.scenes[-1].is_overlay
        self._dimming.to(DIMMING if covered else 0, SLIDE_SECONDS)
        self._audio.duck(bool(self.top and self.top.idle))

    def draw(self, canvas: Canvas) -> None:
        if self._next and self._dark.value == 1:
            if not self._clearing:
                canvas.prepare(self._next.draw)  # while its backdrop is loading
        elif self._in_the_dark:
            if canvas.prepare(self._draw_scenes):
                self._flat.reserve(canvas.view.size)  # the first dark frame has enough to do
                self.stop_waiting()
        elif self.scenes:
            self._draw_scenes(canvas)
        if self.fades:
            canvas.dim(ease(self._dark.value))
        else:
            draw_wipe(canvas, self._dark.value, self._from_the_left)

    def _draw_scenes(self, canvas: Canvas) -> None:
        self._draw_base(canvas)
        gone, top = self._slide_out.value, self.scenes[-1]
        if self._leaving and gone < 1:
            with canvas.group((0, SLIDE * gone), 1 - gone):
                self._leaving.draw(canvas)
            canvas.labels.clear()
        if self._overlay_waits:
            if canvas.prepare(top.draw):
                self.stop_waiting()
        elif top.is_overlay:
            come = self._slide_in.value
            with canvas.group((0, SLIDE * (1 - come)), come):
                top.draw(canvas)

    def _is_ready(self, scene: Scene, view: Viewport) -> bool:
        if self.scenes:  # the old base goes first, so that memory never holds both
            self.scenes, self._leaving, self._snapshot, self._base_sprites = [], None, None, ()
            self._backdrops = {scene.backdrop: self._backdrop(scene.backdrop)}
            self._flat.forget()
            self._last_look = DrawCache()
            give_back = partial(self._jobs.submit, give_back_free_memory)
            self._clearing = [partial(gc.collect, 1), gc.collect, give_back]
            return False
        if self._clearing:
            self._clearing.pop(0)()
            return False
        if self._loading and self._loading.done():
            self._loading.result()  # so that an error there is not lost
            self._loading = None
        # One after the other: together they would need the memory of both.
        return not self._loading and self._backdrop(scene.backdrop).prepare(view)

    def _backdrop(self, key: BackdropKey) -> Backdrop:
        if key not in self._backdrops:
            self._backdrops[key] = key.create(self._jobs)
        return self._backdrops[key]

    def _draw_base(self, canvas: Canvas) -> None:
        """The base stands still under an overlay, or as it is left, so one picture serves."""
        base = next(scene for scene in reversed(self.scenes) if not scene.is_overlay)
        dimming, state = self._dimming.value, (canvas.view, canvas.accessibility)
        if base is self.top or self._snapshot_as != state:
            self._snapshot = None
        if self._snapshot:
            canvas.cover(self._snapshot)
        else:
            if self._next:
                canvas.repeat(self._last_look, base, partial(self._draw_in_room, canvas, base))
            else:
                self._draw_in_room(canvas, base)
            all_changes = dimming or (self.fades and self._dark.value)
            if all_changes and self._backdrop(base.backdrop).sharp(canvas.view) and canvas.sharp:
                canvas.cover(picture := self._flat.of(canvas.items, canvas.view.size))
                if base is not self.top:
                    self._snapshot, self._snapshot_as = picture, state
            else:
                self._flat.forget()
        canvas.dim(dimming)

    def _draw_in_room(self, canvas: Canvas, base: Scene) -> None:
        self._backdrop(base.backdrop).draw(canvas, base.clock.step, base.lighting)
        first = len(canvas.items)
        base.draw(canvas)
        self._base_sprites = canvas.items[first:]

    def _change_top(self, leaving: Scene | None, coming: Scene | None) -> None:
        """Either is None for the bottom scene, which stays where it is."""
        unseen = self._overlay_waits
        self._leaving = leaving if leaving and leaving.is_overlay and not unseen else None
        self._slide_out.restart(SLIDE_SECONDS)
        self._overlay_waits = coming is not None and coming.is_overlay
        self._audio.play("page")
        if any(scene and not scene.is_overlay for scene in (leaving, coming)):  # another base
            self._dark, self._snapshot, self._in_the_dark = Tween(self._clock, 1.0), None, True
