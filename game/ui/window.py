"""The window itself: opening it, its real pixels, and fullscreen."""

import math
import os
from collections.abc import Sequence

import pygame

from game.ui.art.pictures import drawing
from game.ui.stage import Point, Size

TITLE = "Dice Parlor"
SMALLEST = (480, 270)
DESKTOP_SHARE = 0.8
POINTER_LINGERS, SWITCH_SECONDS = 3.0, 0.7
REDRAWS = (pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED, pygame.WINDOWRESTORED)
SHOWN_AGAIN = (pygame.WINDOWRESTORED, pygame.WINDOWMAXIMIZED, pygame.WINDOWSHOWN)
UNSEEN_DRIVERS = ("dummy", "offscreen", "evdev")  # what SDL falls back on with no display


class CannotOpen(Exception):
    """There can be no window here. The message says why, and what to do."""


class Window:
    def __init__(self, size: Size | None = None) -> None:
        _connect()
        size = size or _comfortable_size()
        self._window = pygame.Window(TITLE, size, resizable=True, allow_high_dpi=True)
        self._window.minimum_size = min(size[0], SMALLEST[0]), min(size[1], SMALLEST[1])
        self._window.set_icon(drawing(1, "icon", 128))
        self._window.get_surface()
        self.fullscreen = self.minimised = False
        self._monitor = 0
        self._since_switch, self._since_pointer = math.inf, 0.0
        self._attending: tuple[bool, bool, bool] | None = None

    @property
    def surface(self) -> pygame.Surface:
        return self._window.get_surface()

    def to_pixels(self, position: Point) -> Point:
        """The pointer comes in window points, which a HiDPI screen splits into more pixels."""
        ratio = self.surface.width / self._window.size[0]
        return position[0] * ratio, position[1] * ratio

    def resize(self, size: Size) -> None:
        self._window.size = size

    @property
    def monitors(self) -> int:
        return pygame.display.get_num_displays()

    @property
    def switching(self) -> bool:
        return self._since_switch < SWITCH_SECONDS

    def show_on(self, monitor: int, fullscreen: bool) -> None:
        monitor = monitor if monitor < self.monitors else 0
        if (monitor, fullscreen) == (self._monitor, self.fullscreen):
            return
        self._window.set_windowed()
        if monitor != self._monitor:
            self._window.position = (pygame.WINDOWPOS_CENTERED | monitor,) * 2
        if fullscreen:
            self._window.set_fullscreen(desktop=True)
        self._monitor, self.fullscreen, self._since_switch = monitor, fullscreen, 0.0

    def notice(self, events: Sequence[pygame.Event], seconds: float) -> bool:
        """Follow what happens to the window, and say whether all of it must be drawn again."""
        self._since_switch += seconds
        self._since_pointer += seconds
        for event in events:
            if event.type in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN):
                self._since_pointer = 0.0
            elif event.type == pygame.WINDOWMINIMIZED or event.type in SHOWN_AGAIN:
                self.minimised = event.type == pygame.WINDOWMINIMIZED
        return any(event.type in REDRAWS for event in events)

    def attend(self, typing: bool, pointer: bool, playing: bool) -> None:
        """Tell the desktop what is wanted of it: an input method, a pointer, a screen saver."""
        pointer = pointer and self._since_pointer < POINTER_LINGERS
        if self._attending != (typing, pointer, playing):
            self._attending = typing, pointer, playing
            (pygame.key.start_text_input if typing else pygame.key.stop_text_input)()
            pygame.mouse.set_visible(pointer)
            pygame.display.set_allow_screensaver(not playing)

    def show(self) -> None:
        self._window.flip()

    def close(self) -> None:
        self._window.destroy()


def _connect() -> None:
    if not getattr(pygame, "IS_CE", False):
        raise CannotOpen(
            "plain pygame has replaced pygame-ce; uninstall both, then install pygame-ce"
        )
    advice = "`dice-parlor simulate LEVEL` plays without one"
    try:
        pygame.display.init()
    except pygame.error as error:
        raise CannotOpen(f"there is no display to open a window on ({error}); {advice}") from None
    asked = os.environ.get("SDL_VIDEODRIVER")
    if not asked and pygame.display.get_driver() in UNSEEN_DRIVERS:
        raise CannotOpen(f"there is no display to open a window on; {advice}")
    pygame.font.init()


def _comfortable_size() -> Size:
    width, height = pygame.display.get_desktop_sizes()[0]
    unit = int(min(width / 16, height / 9) * DESKTOP_SHARE)
    return 16 * unit, 9 * unit
