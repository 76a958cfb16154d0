"""The window itself: opening it, its real pixels, and fullscreen."""

import os

import pygame

from game.ui.art.pictures import drawing
from game.ui.stage import Point, Size

TITLE = "Dice Parlor"
SMALLEST = (480, 270)
DESKTOP_SHARE = 0.8
UNSEEN_DRIVERS = ("dummy", "offscreen", "evdev")  # what SDL falls back on with no display


class CannotOpen(Exception):
    """There can be no window here. The message says why, and what to do."""


class Window:
    def __init__(self, size: Size | None = None, fullscreen: bool = False) -> None:
        _connect()
        size = size or _comfortable_size()
        self._window = pygame.Window(TITLE, size, resizable=True, allow_high_dpi=True)
        self._window.minimum_size = min(size[0], SMALLEST[0]), min(size[1], SMALLEST[1])
        self._window.set_icon(drawing(1, "icon", 128))
        self._window.get_surface()
        self.fullscreen = False
        if fullscreen:
            self.toggle_fullscreen()

    @property
    def surface(self) -> pygame.Surface:
        return self._window.get_surface()

    def to_pixels(self, position: Point) -> Point:
        """The pointer comes in window points, which a HiDPI screen splits into more pixels."""
        ratio = self.surface.width / self._window.size[0]
        return position[0] * ratio, position[1] * ratio

    def resize(self, size: Size) -> None:
        self._window.size = size

    def toggle_fullscreen(self) -> None:
        self.fullscreen = not self.fullscreen
        if self.fullscreen:
            self._window.set_fullscreen(desktop=True)
        else:
            self._window.set_windowed()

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
