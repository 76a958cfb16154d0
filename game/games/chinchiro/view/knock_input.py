"""The knock: a few seconds in which to rap the mat, and the fist that does it."""

import math

from pygame import Rect

from game.engine.animation import Clock, Coroutine, Tween, up_and_down
from game.engine.audio.audio import Audio
from game.engine.input.devices import Devices
from game.engine.input.intents import (
    Action,
    Cancel,
    Device,
    Intent,
    PointerDown,
    PointerUp,
    Press,
    Release,
)
from game.engine.render.canvas import Canvas
from game.engine.render.images import svg
from game.engine.render.viewport import Point, pan
from game.engine.settings_service import SettingsService
from game.games.chinchiro.moves import Knock, Stand
from game.i18n import _
from game.storage.settings import Settings
from game.table.throwing.power_gauge import draw_ends, draw_needle, draw_safe_band, draw_track
from game.theme.palette import GOLD, LOSS
from game.theme.shapes import rounded_rect

TIME_TO_KNOCK = 3.0  # seconds in which to begin a knock
FIRST_TIME_TO_KNOCK = 8.0  # where any press knocks, and only waiting lets the dice stand
TOO_SOON = 0.2  # presses this early were meant for the throw
TAP = 0.18  # a shorter press than this lets the dice stand
CHARGE_SECONDS = 1.0
SINGLE_PRESS_STRENGTH = 0.6
FEEBLE, RISKY = 0.45, 0.68  # about the strengths from which dice turn over, and jump out
RIVAL_RAISES = 0.55

BAR = Rect(730, 986, 460, 32)
OWN_SPOT, FIST, RAISED = (960, 905), 130, 70
PRESSES = Press(Action.THROW), Press(Action.ACCEPT)
RELEASES = Release(Action.THROW), Release(Action.ACCEPT)


class KnockInput:
    """Turns a held press into a knock, and a tap or a wait into standing."""

    def __init__(self, clock: Clock, audio: Audio, settings: SettingsService) -> None:
        self._clock, self._audio, self._settings = clock, audio, settings
        self.open = False
        self._began = self._ends = 0.0
        self._length = TIME_TO_KNOCK
        self._held: tuple[Device, float] | None = None  # by what, and since when
        self._choice: Knock | Stand | None = None
        self._spot: Point = OWN_SPOT
        self._shown, self._fist, self._raised = Tween(clock), Tween(clock), Tween(clock)

    def begin(self, patient: bool) -> None:
        """Offer a knock. A `patient` offer lasts until there is an answer."""
        self.open, self._began, self._spot = True, self._clock.now, OWN_SPOT
        self._ends = math.inf if patient else self._began + TIME_TO_KNOCK
        self._length = TIME_TO_KNOCK
        self._held = self._choice = None
        self._shown.to(1, 0.12)
        self._fist.to(1, 0.12)
        self._raised.to(0.2, 0.2)

    def handle(self, intent: Intent) -> bool:
        """Whether the intent was spent on the knock."""
        pressed = isinstance(intent, PointerDown) or intent in PRESSES
        released = isinstance(intent, PointerUp) or intent in RELEASES
        if not self.open or self._clock.now < self._began + TOO_SOON:
            return False
        if isinstance(intent, Cancel) and self._held:
            self._held, self._ends = None, max(self._ends, self._clock.now + TIME_TO_KNOCK)
        elif pressed and self._settings.value.single_press_throw:
            self._choice = Knock(SINGLE_PRESS_STRENGTH)
        elif pressed and not self._held:
            self._held = intent.device, self._clock.now
        elif released and self._held and self._held[0] == intent.device:
            self._choice = Knock(self._strength) if self._charged > 0 else Stand()
        return pressed or released

    def grip(self, phone: Device, held: bool) -> None:
        """A thumb on a phone raises the fist, or lowers it. The phone times its own knock."""
        if held and self.open and not self._held:
            self._held = phone, self._clock.now
        elif not held and self._held and self._held[0] == phone:
            self._held = None

    def answer(self, choice: Knock | Stand) -> None:
        self._choice = self._choice or choice

    def decide(self) -> Knock | Stand | None:
        """Call each frame. Gives the choice once, when it is made or the time is up."""
        if not self.open:
            return None
        if self._ends == math.inf and self._settings.value.single_press_throw:
            self._ends, self._length = self._clock.now + FIRST_TIME_TO_KNOCK, FIRST_TIME_TO_KNOCK
        self._raised.to(0.2 + 0.8 * self._strength, 0.05)
        if not self._choice and (self._held or self._clock.now < self._ends):
            return None
        self.open, choice = False, self._choice or Stand()
        self._shown.to(0, 0.15)
        self._fist.to(isinstance(choice, Knock), 0.15)
        return choice

    def raise_at(self, spot: Point, strength: float) -> Coroutine[None]:
        """A rival's fist."""
        self._spot = spot
        self._fist.to(1, 0.12)
        self._raised.to(0.2 + 0.8 * strength, RIVAL_RAISES)
        yield from self._clock.wait(RIVAL_RAISES)

    def strike(self, strength: float) -> None:
        self._raised.to(0, 0.04)
        self._fist.to(0, 0.2, delay=0.25)
        self._audio.impact("knock", 0.3 + 0.7 * strength, pan(self._spot))

    @property
    def covers(self) -> list[Rect]:
        """The room that the fist takes, while it is out."""
        if not self._fist.target:
            return []
        fist = Rect(0, 0, FIST, FIST).move_to(center=self._spot)
        return [fist.union(fist.move(0, -RAISED))]

    def draw(self, canvas: Canvas) -> None:
        if fist := self._fist.value:
            at = self._spot[0], self._spot[1] - RAISED * self._raised.value
            canvas.put(canvas.sprite(svg, "fist", FIST), at, alpha=fist)
        if shown := self._shown.value:
            with canvas.group(alpha=shown):
                self._draw_bar(canvas)

    @property
    def _charged(self) -> float:
        return self._clock.now - self._held[1] - TAP if self._held else 0.0

    @property
    def _strength(self) -> float:
        return up_and_down(max(0.0, self._charged) / CHARGE_SECONDS)

    def _countdown(self) -> str:
        left = self._ends - self._clock.now
        if left == math.inf:
            return _("No hurry")
        return _("{seconds} s left").format(seconds=max(0, math.ceil(left)))

    def _draw_bar(self, canvas: Canvas) -> None:
        charging = self._charged > 0
        bar = draw_track(canvas, BAR, RISKY if charging else None)
        if charging:
            draw_safe_band(canvas, bar, FEEBLE, RISKY)
            draw_needle(canvas, bar, self._strength)
            draw_ends(canvas, BAR, _("Feeble"), _("Pee risk"), LOSS)
        else:
            left = (self._ends - self._clock.now) / self._length
            canvas.reveal(canvas.sprite(rounded_rect, GOLD, *bar.size, 8), bar.midleft, left)
            draw_ends(canvas, BAR, _("Knock?"), self._countdown(), GOLD)


def how_to_knock(devices: Devices, settings: Settings) -> str:
    if devices.last == "pointer":
        if settings.single_press_throw:
            return _("Press the mouse button to knock, or wait to let them stand")
        return _("Hold the mouse button to knock, or tap to let them stand")
    key = devices.label(Action.ACCEPT if devices.on_a_pad else Action.THROW)
    if settings.single_press_throw:
        return _("Press {key} to knock, or wait to let them stand").format(key=key)
    return _("Hold {key} to knock, or tap to let them stand").format(key=key)
