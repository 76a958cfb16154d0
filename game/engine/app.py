"""The main loop."""

import gc
from collections.abc import Callable, Collection, Sequence
from typing import Protocol

import pygame

from game import i18n
from game.engine.audio.audio import Audio
from game.engine.frame_pacer import FramePacer, Poll, frame_ceiling
from game.engine.input.devices import Devices
from game.engine.input.double_click import DoubleClickGuard
from game.engine.input.intents import Action, Cancel, FocusLost, Intent, Press, Release
from game.engine.jobs import Jobs
from game.engine.malloc_tuning import give_back_large_blocks
from game.engine.render.canvas import Accessibility, Canvas
from game.engine.render.dirty_rects import DirtyRects
from game.engine.render.viewport import Viewport
from game.engine.scene_stack import SceneStack
from game.engine.settings_service import SettingsService
from game.engine.window import Window
from game.i18n import _
from game.storage.background_writer import writer
from game.storage.notices import Notice

LONGEST_STEP = 0.12  # after a longer stall the game carries on from where it was
IDLE_AFTER = 0.6  # seconds at the full frame rate after any input
MOST_CALM_CHANGES = 6  # sprites that may change in a frame that still counts as calm


class Messages(Protocol):
    """Short notices, drawn over every scene."""

    def tell(self, words: str) -> None: ...

    def tell_once(self, notice: Notice) -> None: ...

    def update(self, seconds: float) -> None: ...

    def draw(self, canvas: Canvas) -> None: ...


class Companion(Protocol):
    """Something that runs beside whichever scene is shown, and may draw over it."""

    def update(self, seconds: float) -> None: ...

    def draw(self, canvas: Canvas) -> None: ...

    def after_frame(self, seconds: float) -> None: ...


class App:
    """Owns the window, the devices and the scenes, and makes each frame."""

    def __init__(
        self,
        window: Window,
        toasts: Messages,
        fullscreen: bool | None = None,
        language: str | None = None,
    ) -> None:
        """`fullscreen` and `language` override the settings, for this run only."""
        give_back_large_blocks()
        self.window = window
        self.toasts = toasts
        _speak(language)  # reading the settings may give a notice
        self.settings = SettingsService(toasts.tell_once, self._on_settings_change)
        _speak(language, self.settings.value.language)
        window.open(self.settings.value.window_size, self.settings.value.vsync)
        self.audio = Audio(self.settings.value.muted)
        self.devices = Devices(window.to_pixels, self.settings.value)
        self.jobs = Jobs()
        self.stack = SceneStack(self.jobs, self.audio)
        self.canvas = Canvas(self.jobs)
        self.running = True
        self.on_any_input: Callable[[], None] | None = None  # takes the next input, whatever it is
        self.companions: list[Companion] = []
        self.pacer = FramePacer()
        self._dirty_rects, self._double_clicks = DirtyRects(), DoubleClickGuard()
        self._since_input = 0.0  # seconds
        self._calm = True  # as the last frame was
        window.show_on(
            self.settings.value.monitor,
            self.settings.value.fullscreen if fullscreen is None else fullscreen,
        )
        self._apply_settings()
        gc.freeze()  # or each full collection would walk every module, in the middle of a frame

    @property
    def idle(self) -> bool:
        top = self.stack.top
        return self.window.minimised or (
            top is not None and top.idle and self._since_input > IDLE_AFTER
        )

    @property
    def frame_rate(self) -> float:
        if self.settings.value.vsync and self.window.refresh_rate:
            return frame_ceiling(self.window.refresh_rate)
        return self.settings.value.frame_cap

    def run(self) -> None:
        while self.running:
            self.step()

    def step(self) -> None:
        """Wait for the next frame, and make it."""
        self.frame(self.pacer.wait(self.frame_rate, self.idle, self.devices.mouse.held))

    def frame(self, polls: Sequence[Poll]) -> None:
        """Take in this input, move everything on by the time that it covers, and draw."""
        seconds = sum(poll.seconds for poll in polls)
        self._since_input += seconds
        self.jobs.raise_errors()
        self._follow_window([event for poll in polls for event in poll.events], seconds)
        self._read_input(polls, seconds)
        for companion in self.companions:
            companion.update(seconds)
        view = self._view
        self.stack.update(min(seconds, LONGEST_STEP), view)
        self.toasts.update(seconds)
        self.audio.update(seconds)
        self.window.type_into(self._text_field)
        self.window.set_desktop_hints(pointer=self.devices.last == "pointer", playing=not self.idle)
        if not self.window.minimised:
            self._draw(view)
        for companion in self.companions:
            companion.after_frame(seconds)

    def quit(self) -> None:
        self.running = False

    def close(self) -> None:
        self._remember_size(closing=True)
        self.audio.close()
        self.devices.pads.close()
        self.window.close()
        try:
            self.jobs.close()
        finally:
            writer.finish()

    @property
    def _view(self) -> Viewport:
        """The same one from frame to frame, since it keeps what it has worked out."""
        size = self.window.surface.size
        return self.canvas.view if size == self.canvas.view.size else Viewport(size)

    @property
    def _taking_any_key(self) -> bool:
        return self.stack.top is not None and self.stack.top.takes_any_key

    @property
    def _text_field(self) -> pygame.Rect | None:
        return self.stack.top.text_field if self.stack.top else None

    def _follow_window(self, events: Sequence[pygame.Event], seconds: float) -> None:
        if any(event.type in (pygame.QUIT, pygame.WINDOWCLOSE) for event in events):
            self.quit()
        if self.window.handle_events(events, seconds):
            self._dirty_rects.forget()
            self._since_input = 0.0
        self._remember_size()

    def _read_input(self, polls: Sequence[Poll], seconds: float) -> None:
        self._double_clicks.update(seconds)
        if self.window.switching:
            polls = [_without_hovering(poll) for poll in polls]
        if self.stack.painting:  # a held arrow must not run on through what can't be seen yet
            self.devices.delay_repeat()
        typing = self._text_field is not None
        for intent in self.devices.read(polls, self._view, typing):
            self._since_input = 0.0
            self._handle(intent)

    def _remember_size(self, closing: bool = False) -> None:
        if size := self.window.take_new_size(closing):
            self.settings.change(window_size=size)

    def _on_settings_change(self, changed: Collection[str]) -> None:
        settings = self.settings.value
        if "language" in changed:
            _speak(settings.language)
        if "vsync" in changed:
            self.window.set_vsync(settings.vsync)
            self._dirty_rects.forget()
        if "fullscreen" in changed:
            self.window.show_on(settings.monitor, settings.fullscreen)
        elif "monitor" in changed:
            self.window.show_on(settings.monitor, self.window.fullscreen)
        self._apply_settings()

    def _apply_settings(self) -> None:
        self.devices.bind(self.settings.value)
        self.stack.fades = self.settings.value.reduced_motion
        self.audio.muted = self.settings.value.muted
        self.audio.set_volumes(
            self.settings.value.effects_volume / 10, self.settings.value.music_volume / 10
        )

    def _handle(self, intent: Intent) -> None:
        if self.on_any_input and not isinstance(intent, FocusLost | Release):
            callback, self.on_any_input = self.on_any_input, None
            callback()
        elif intent == Press(Action.FULLSCREEN):
            self.settings.change(fullscreen=not self.window.fullscreen)
        elif intent == Press(Action.MUTE) and not self._taking_any_key:
            self.settings.change(muted=not self.settings.value.muted)
            self.toasts.tell(_("Sound off") if self.audio.muted else _("Sound on"))
        elif isinstance(intent, FocusLost) and self.window.switching:
            self.stack.handle(Cancel())  # some desktops blink the focus as a window changes mode
        elif top := self.stack.top:
            for passed in self._double_clicks.filter(intent, top.focus):
                self.stack.handle(passed)

    def _draw(self, view: Viewport) -> None:
        if view != self.canvas.view:
            self._dirty_rects.forget()
        settings, top = self.settings.value, self.stack.top
        accessibility = Accessibility(settings.larger_text, settings.high_contrast, i18n.language())
        self.canvas.begin(view, accessibility, self._calm)
        self.stack.draw(self.canvas)
        if top and self.stack.settled and self.devices.last != "pointer":
            badge = self.devices.label(Action.ACCEPT) if self.devices.on_a_pad else ""
            top.draw_focus(self.canvas, badge)
        for companion in self.companions:
            companion.draw(self.canvas)
        self.toasts.draw(self.canvas)
        self.canvas.end()
        x, y = top.shake if top and not settings.reduced_motion else (0, 0)
        shake = round(x * view.scale), round(y * view.scale)
        self._dirty_rects.present(self.canvas.items, self.window.surface, shake)
        self._calm = self._dirty_rects.changes <= MOST_CALM_CHANGES and not (top and top.busy)
        self.pacer.frame_drawn(self.devices.mouse.held)
        self.window.show()


def _speak(*wanted: str | None) -> None:
    """The first of these languages that the game has, or else of the system's."""
    systems = (locale["language"] for locale in pygame.system.get_pref_locales())
    i18n.use_language(i18n.first_spoken([*wanted, *systems]))


def _without_hovering(poll: Poll) -> Poll:
    """As its mode changes, the window moves under a pointer that has not."""
    kept = [one for one in poll.events if one.type != pygame.MOUSEMOTION or any(one.buttons)]
    return poll._replace(events=kept)
