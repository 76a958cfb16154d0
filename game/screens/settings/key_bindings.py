"""Choosing which key, or which of a pad's buttons, does what."""

from functools import partial
from typing import TYPE_CHECKING, Literal

from pygame import Rect

from game.engine.audio.audio import Audio
from game.engine.input.bindings import SPARE_BUTTONS, Bindings
from game.engine.input.devices import Devices
from game.engine.input.focus import Control
from game.engine.input.intents import PRESSES, STICK, Action, Intent, NumberKey
from game.engine.input.key_labels import key_label
from game.engine.input.keyboard import is_on_keypad
from game.engine.render.canvas import Canvas
from game.engine.settings_service import SettingsService
from game.i18n import N_, _
from game.screens.menu import MenuItem, MenuScreen
from game.theme.rooms import Room
from game.theme.text_styles import (
    FADED_PROSE,
    INK_LABEL,
)
from game.theme.widgets import button

if TYPE_CHECKING:
    from game.shell.navigator import Navigator

ACTION_NAMES = {
    Action.THROW: N_("Throw"),
    Action.ACCEPT: N_("Choose"),
    Action.BACK: N_("Go back"),
    Action.PAUSE: N_("Pause"),
    Action.LEFT: N_("Left"),
    Action.RIGHT: N_("Right"),
    Action.UP: N_("Up"),
    Action.DOWN: N_("Down"),
    Action.HELP: N_("How to play"),
    Action.HINT: N_("Hint"),
    Action.REPLAY: N_("Replay"),
    Action.FASTER: N_("Faster"),
    Action.SLOWER: N_("Slower"),
    Action.SIT: N_("Take a seat"),
    Action.MUTE: N_("Mute"),
    Action.CHEER: N_("Cheer"),
    Action.JEER: N_("Jeer"),
    Action.CALL_AGAINST: N_("Call against"),
    Action.CALL_LONG_SHOT: N_("Call a long shot"),
    Action.CALL_FOR: N_("Call for"),
    Action.NEXT_CALLER: N_("Next caller"),
}
FIRST, STEP = Rect(620, 212, 310, 54), (744, 60)
CAPTION = Rect(-370, 0, 350, 54)  # from its button's top left corner
ADVICE, RESET, DONE = Rect(250, 890, 840, 56), Rect(1130, 880, 256, 76), Rect(1414, 880, 260, 76)


class KeyBindingsScreen(MenuScreen):
    def __init__(
        self,
        navigator: "Navigator",
        audio: Audio,
        room: Room,
        settings: SettingsService,
        devices: Devices,
        setting: Literal["keys", "buttons"],
    ) -> None:
        self._settings, self._devices, self._setting = settings, devices, setting
        self._changing: Action | None = None
        super().__init__(navigator, audio, room, main="done")

    def buttons(self) -> list[Control]:
        return [
            MenuItem("reset", _("Reset"), partial(self._save, {})).at(RESET),
            self.done_item().at(DONE),
        ]

    def controls(self) -> list[Control]:
        return [*self._rows(), *self.buttons()]

    def handle(self, intent: Intent) -> None:
        if self._changing is None:
            super().handle(intent)
        elif isinstance(intent, PRESSES):  # any other device calls it off
            fits = isinstance(intent.device, int) == (self._setting == "buttons")
            # A dead key has no name, and the top row's numbers must still lock dice.
            top_row = isinstance(intent, NumberKey) and not is_on_keypad(intent.key)
            unusable = top_row or not intent.key
            if fits and intent.device == "keyboard" and unusable:
                self.navigator.tell(_("That key can’t be used"))
            elif fits and intent.key not in ("", STICK, *SPARE_BUTTONS, self._way_out):
                self._save(self._bindings.with_key(self._changing, intent.key))
            self._changing, self.takes_any_key = None, False

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        keys = self._setting == "keys"
        self.heading(canvas, _("Keys") if keys else _("Pad buttons"))
        for action, control in zip(self._bindings.keys, self._rows(), strict=True):
            changing = action is self._changing
            canvas.text(
                _(ACTION_NAMES[action]), INK_LABEL, CAPTION.move(control.place.topleft), "left"
            )
            words = _("Press one…") if changing else self._key_label(action)
            button(canvas, self.room, self.focus, control, words, main=changing)
        if self._changing:
            way_out = key_label(self._way_out) if self._way_out else self._key_label(self._changing)
            advice = _("Press {key} to leave it as it is.").format(key=way_out)
        elif keys:
            advice = _("A key that is in use swaps places.")
        else:
            advice = _("A button that is in use swaps places.")
        canvas.text(advice, FADED_PROSE, ADVICE, "left")

    @property
    def _bindings(self) -> Bindings:
        devices = self._devices
        return devices.keys if self._setting == "keys" else devices.buttons

    @property
    def _way_out(self) -> str:
        """The key that calls a change off, if any. Going back must be able to have it again."""
        return "escape" if self._setting == "keys" and self._changing is not Action.BACK else ""

    def _key_label(self, action: Action) -> str:
        devices = self._devices
        if self._setting == "keys":
            return devices.keys.label(action)
        return devices.button_label(action)

    def _rows(self) -> list[Control]:
        rows = (len(self._bindings.keys) + 1) // 2
        return [
            Control(
                action,
                FIRST.move(STEP[0] * (n // rows), STEP[1] * (n % rows)),
                partial(self._listen, action),
            )
            for n, action in enumerate(self._bindings.keys)
        ]

    def _listen(self, action: Action) -> None:
        self._changing, self.takes_any_key = action, True

    def _save(self, changes: dict[str, str]) -> None:
        self._settings.change(**{self._setting: changes})
