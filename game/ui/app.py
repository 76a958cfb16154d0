"""The main loop."""

import time
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor

import pygame

from game.ui.audio import Audio
from game.ui.backdrop import Backdrop
from game.ui.canvas import Canvas
from game.ui.devices import Devices
from game.ui.intents import Action, Press
from game.ui.rooms import ROOMS
from game.ui.scene import Stack
from game.ui.screen import Screen
from game.ui.stage import View
from game.ui.window import Window

FRAME_RATE = 60
LONGEST_STEP = 0.12  # after a longer stall the game carries on from where it was
IDLE_WAIT = 100  # milliseconds between frames when nothing moves
ALERT = 0.6  # seconds at the full frame rate after any event
CALM = 6  # changed sprites in a frame
REDRAWS = (pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED, pygame.WINDOWRESTORED)
SHOWN_AGAIN = (pygame.WINDOWRESTORED, pygame.WINDOWMAXIMIZED, pygame.WINDOWSHOWN)


class App:
    def __init__(self, window: Window) -> None:
        self.window = window
        self.audio = Audio()
        self.worker = ThreadPoolExecutor(2)  # for whatever would otherwise drop a frame
        self.backdrops = {room: Backdrop(room, self.worker) for room in ROOMS.values()}
        self.stack = Stack(self.backdrops.__getitem__, self.audio)
        self.canvas = Canvas()
        self.running = True
        self.wake: Callable[[], None] | None = None  # takes the next input, whatever it is
        self._screen = Screen()
        self._devices = Devices(window.to_pixels)
        self._minimised = False
        self._quiet = 0.0  # seconds since the last event

    @property
    def idle(self) -> bool:
        top = self.stack.top
        return self._minimised or (top is not None and top.still and self._quiet > ALERT)

    def run(self) -> None:
        clock, last = pygame.Clock(), time.perf_counter()
        while self.running:
            if self.idle:  # any event ends the wait, so an idle menu answers at once
                events = [pygame.event.wait(IDLE_WAIT)]
                events = [event for event in events if event.type != pygame.NOEVENT]
            else:
                clock.tick(FRAME_RATE)
                events = []
            events += pygame.event.get()
            before, last = last, time.perf_counter()
            self.frame(last - before, events)

    def frame(self, seconds: float, events: Sequence[pygame.Event]) -> None:
        self._quiet = 0.0 if events else self._quiet + seconds
        for event in events:
            self._notice(event)
        for intent in self._devices.read(events, seconds, View(self.window.surface.size)):
            if self.wake:
                wake, self.wake = self.wake, None
                wake()
            elif intent == Press(Action.FULLSCREEN):
                self.window.toggle_fullscreen()
            elif intent == Press(Action.MUTE):
                self.audio.toggle_mute()
            else:
                self.stack.handle(intent)
        view = View(self.window.surface.size)
        self.stack.update(min(seconds, LONGEST_STEP), view)
        self.audio.update(seconds)
        if not self._minimised:
            self._draw(view)

    def quit(self) -> None:
        self.running = False

    def close(self) -> None:
        self.audio.close()
        self.window.close()
        self.worker.shutdown(cancel_futures=True)

    def _notice(self, event: pygame.Event) -> None:
        if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            self.quit()
        if event.type in REDRAWS:
            self._screen.forget()
        if event.type == pygame.WINDOWMINIMIZED or event.type in SHOWN_AGAIN:
            self._minimised = event.type == pygame.WINDOWMINIMIZED

    def _draw(self, view: View) -> None:
        if view != self.canvas.view:
            self._screen.forget()
        self.canvas.begin(view, calm=self._screen.changes <= CALM)
        self.stack.draw(self.canvas)
        x, y = self.stack.top.shake if self.stack.top else (0, 0)
        shake = round(x * view.scale), round(y * view.scale)
        self._screen.present(self.canvas.items, self.window.surface, shake)
        self.window.show()
