"""The main loop, and the settings that act on the whole game."""

import gc
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor

import msgspec
import pygame

from game.storage.kept import Kept
from game.storage.settings import Settings
from game.ui.audio import Audio
from game.ui.canvas import Canvas, Comfort
from game.ui.devices import Devices
from game.ui.intents import Action, Away, Intent, LetGo, Press, Release
from game.ui.memory import give_back_large_blocks
from game.ui.scene import Listening
from game.ui.screen import Screen
from game.ui.stack import Stack
from game.ui.stage import View
from game.ui.toast import Toasts
from game.ui.widgets import focus_mark
from game.ui.window import Window

LONGEST_STEP = 0.12  # after a longer stall the game carries on from where it was
IDLE_WAIT = 100  # milliseconds between frames when nothing moves
ALERT = 0.6  # seconds at the full frame rate after any input
CALM = 6  # changed sprites in a frame


class App:
    def __init__(self, window: Window, fullscreen: bool | None = None) -> None:
        """`fullscreen` overrides the setting, for this run only."""
        give_back_large_blocks()
        self.window = window
        self.toasts = Toasts()
        self._settings = Kept("settings.json", Settings, self.toasts.tell_once)
        self.audio = Audio()
        self.devices = Devices(window.to_pixels, self.settings)
        self.worker = ThreadPoolExecutor(2)  # for whatever would otherwise drop a frame
        self.stack = Stack(self.worker, self.audio)
        self.canvas = Canvas()
        self.running = True
        self.wake: Callable[[], None] | None = None  # takes the next input, whatever it is
        self._screen = Screen()
        self._quiet = 0.0  # seconds since the last input
        window.show_on(
            self.settings.monitor, self.settings.fullscreen if fullscreen is None else fullscreen
        )
        self._apply()
        gc.freeze()  # or each full collection would walk every module, in the middle of a frame

    @property
    def settings(self) -> Settings:
        return self._settings.value

    @property
    def idle(self) -> bool:
        top = self.stack.top
        return self.window.minimised or (top is not None and top.still and self._quiet > ALERT)

    def change(self, **changes: object) -> None:
        """Change some settings: at once, and for good."""
        self._settings.change(lambda settings: msgspec.structs.replace(settings, **changes))
        if "fullscreen" in changes or "monitor" in changes:
            fullscreen = (
                self.settings.fullscreen if "fullscreen" in changes else self.window.fullscreen
            )
            self.window.show_on(self.settings.monitor, fullscreen)
        self._apply()

    def run(self) -> None:
        due = last = time.perf_counter()
        while self.running:
            events = []
            if self.idle:  # any event ends the wait, so an idle menu answers at once
                events.append(pygame.event.wait(IDLE_WAIT))
            # pygame's clock counts whole milliseconds, which makes 144 frames a second 167.
            due = max(due + 1 / self.settings.frame_cap, time.perf_counter())
            time.sleep(max(0.0, due - time.perf_counter()))
            events += pygame.event.get()
            before, last = last, time.perf_counter()
            self.frame(last - before, events)

    def frame(self, seconds: float, events: Sequence[pygame.Event]) -> None:
        self._quiet += seconds
        if any(event.type in (pygame.QUIT, pygame.WINDOWCLOSE) for event in events):
            self.quit()
        if self.window.notice(events, seconds):
            self._screen.forget()
            self._quiet = 0.0
        if self.window.switching:  # the window has moved under the pointer, not the pointer
            events = [
                one
                for one in events
                if one.type != pygame.MOUSEMOTION or any(getattr(one, "buttons", (1,)))
            ]
        typing = self._listening is Listening.TEXT
        for intent in self.devices.read(events, seconds, View(self.window.surface.size), typing):
            self._quiet = 0.0
            self._handle(intent)
        view = View(self.window.surface.size)
        self.stack.update(min(seconds, LONGEST_STEP), view)
        self.toasts.update(seconds)
        self.audio.update(seconds)
        self.window.attend(typing, pointer=self.devices.last == "pointer", playing=not self.idle)
        if not self.window.minimised:
            self._draw(view)

    def quit(self) -> None:
        self.running = False

    def close(self) -> None:
        self.audio.close()
        self.devices.pads.close()
        self.window.close()
        self.worker.shutdown(cancel_futures=True)

    @property
    def _listening(self) -> Listening:
        return self.stack.top.listening if self.stack.top else Listening.ACTIONS

    def _apply(self) -> None:
        self.devices.bind(self.settings)
        self.audio.set_volumes(self.settings.effects_volume / 10, self.settings.music_volume / 10)

    def _handle(self, intent: Intent) -> None:
        if self.wake and not isinstance(intent, Away | Release):
            wake, self.wake = self.wake, None
            wake()
        elif intent == Press(Action.FULLSCREEN):
            self.change(fullscreen=not self.window.fullscreen)
        elif intent == Press(Action.MUTE) and self._listening is not Listening.ANY_KEY:
            self.audio.toggle_mute()
            self.toasts.tell("Sound off" if self.audio.muted else "Sound on")
        elif isinstance(intent, Away) and self.window.switching:
            self.stack.handle(LetGo())  # some desktops blink the focus as a window changes mode
        else:
            self.stack.handle(intent)

    def _draw(self, view: View) -> None:
        if view != self.canvas.view:
            self._screen.forget()
        settings, top = self.settings, self.stack.top
        comfort = Comfort(settings.larger_text, settings.high_contrast)
        self.canvas.begin(view, comfort, calm=self._screen.changes <= CALM)
        self.stack.draw(self.canvas)
        if top and self.stack.settled and self.devices.last != "pointer":
            focus_mark(
                self.canvas, top.focus, self.devices.label(Action.ACCEPT) * self.devices.on_a_pad
            )
        self.toasts.draw(self.canvas)
        x, y = top.shake if top and not settings.reduced_motion else (0, 0)
        shake = round(x * view.scale), round(y * view.scale)
        self._screen.present(self.canvas.items, self.window.surface, shake)
        self.window.show()
