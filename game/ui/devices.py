"""The one place where every device becomes intents."""

from collections.abc import Callable, Iterator, Sequence

import pygame

from game.storage.settings import Settings
from game.ui.bindings import SPARE_BUTTONS, SPARE_KEYS, USUAL_BUTTONS, USUAL_KEYS, Bindings
from game.ui.intents import DIRECTIONS, Action, Device, Intent, LetGo, Press, Release
from game.ui.keyboard import read_key
from game.ui.mouse import Mouse
from game.ui.pads import Pads
from game.ui.stage import Point, View

FIRST_REPEAT, NEXT_REPEAT = 0.4, 0.11  # seconds, while a direction is held


class Devices:
    def __init__(self, to_pixels: Callable[[Point], Point], settings: Settings) -> None:
        self._mouse, self.pads = Mouse(to_pixels), Pads()
        self.last: Device = self.pads.connected[0] if self.pads.connected else "pointer"
        self._held: Press | None = None
        self._until_repeat = 0.0
        self.bind(settings)

    def bind(self, settings: Settings) -> None:
        self.keys = Bindings(USUAL_KEYS, SPARE_KEYS, settings.keys)
        self.buttons = Bindings(USUAL_BUTTONS, SPARE_BUTTONS, settings.buttons)

    @property
    def on_a_pad(self) -> bool:
        return isinstance(self.last, int)

    def label(self, action: Action) -> str:
        """The key or the button for an action, on the device that was used last."""
        return (self.buttons if self.on_a_pad else self.keys).label(action)

    def read(
        self, events: Sequence[pygame.Event], seconds: float, view: View, typing: bool
    ) -> Iterator[Intent]:
        """The intents in the events of a frame that lasted this long."""
        self._mouse.begin_frame(events, seconds)
        self._until_repeat -= seconds
        heard = [
            self._mouse.read(event, view) or read_key(event, self.keys, typing) for event in events
        ]
        for intent in (*filter(None, heard), *self.pads.read(events, seconds, self.buttons)):
            self._note(intent)
            yield intent
        if self._held and self._until_repeat <= 0:
            self._until_repeat = NEXT_REPEAT
            yield self._held

    def _note(self, intent: Intent) -> None:
        if not isinstance(intent, LetGo | Release):
            self.last = intent.device
        match intent:
            case Press(action) if action in DIRECTIONS:
                self._held, self._until_repeat = intent, FIRST_REPEAT
            case Release(action) if self._held == Press(action):
                self._held = None
            case LetGo():
                self._held = None
