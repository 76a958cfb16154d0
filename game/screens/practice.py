"""A bowl and three dice with nothing at stake."""

from collections.abc import Callable
from random import Random
from typing import TYPE_CHECKING

from msgspec.structs import replace
from pygame import Rect

from game.engine.animation import Coroutine
from game.engine.input.focus import Control
from game.engine.input.intents import Action, Cancel, Intent, Press
from game.engine.render.canvas import Canvas
from game.engine.render.viewport import Point
from game.games import registry
from game.games.view_api import view_of
from game.i18n import _, percent
from game.physics.gesture import Gesture
from game.physics.launch import launch
from game.physics.simulation import Roll
from game.physics.vessels.bowl import Bowl
from game.screens.menu import MenuItem
from game.table.services import TableServices
from game.table.throwing.prompts import how_to_throw
from game.table.throwing.throw_area import ThrowArea
from game.table.throwing.throw_input import Hold
from game.theme.caption import Footer
from game.theme.rooms import DEN
from game.theme.scenery.room_scene import RoomScene
from game.theme.selector import Selector
from game.theme.text_styles import (
    CREAM_BUTTON,
    GOLD_LEAD,
)
from game.theme.widgets import button, draw_selector, plaque

if TYPE_CHECKING:
    from game.shell.navigator import Navigator

OPENING_THROW = Gesture(power=0.45, spin=0.6)
DICE, BANNER_AT = 3, (960, 286)
PANEL = Rect(1400, 300, 424, 420)
CAPTION, SENSITIVITY = Rect(1430, 330, 364, 50), Rect(1440, 396, 344, 76)
LAST_POWER, DONE = Rect(1430, 514, 364, 50), Rect(1440, 606, 344, 76)


class FreeThrowScene(RoomScene):
    """Dice that can be thrown again and again. The title screen is one too."""

    bowl = Bowl()

    def __init__(self, services: TableServices) -> None:
        super().__init__(DEN, services.audio)
        self._services = services
        self.throw_area = ThrowArea(services, DEN, Bowl(), DICE, self.clock)
        self.power: float | None = None  # of the last throw
        self._footer = Footer(self.clock)
        self._script = self._throw_for_ever()

    @property
    def shake(self) -> Point:
        return self.throw_area.effects.offset

    def handle(self, intent: Intent) -> None:
        if self.throw_area.throw_input.handle(intent, self.focus):
            self.focus.handle(Cancel())
        else:
            super().handle(intent)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self.throw_area.throw_input.update()
        next(self._script)
        self.throw_area.update()
        ready = (
            self.throw_area.throw_input.hold is Hold.OFFERED and not self.throw_area.gauge.opacity
        )
        settings = replace(self._services.settings.value, single_press_throw=False)  # try a flick
        advice = how_to_throw(self._services.devices, settings, Action.THROW, either_stick=False)
        self._footer.say(advice if ready else "")

    def draw(self, canvas: Canvas) -> None:
        self._footer.draw(canvas)
        self.throw_area.draw_dice(canvas)
        self.throw_area.draw_over(canvas)

    def _throw_for_ever(self) -> Coroutine[None]:
        dice, bowl, rng = self.throw_area.dice.all, self.throw_area.dice.vessel, Random()
        yield from self.throw_area.throw(Roll(bowl, launch(bowl, OPENING_THROW, DICE, rng)), dice)
        while True:
            while not (gesture := self.throw_area.offer(dice)):
                yield
            self.power, roll = gesture.power, Roll(bowl, launch(bowl, gesture, DICE, rng))
            yield from self.throw_area.throw(roll, dice)
            faces = [pose.face for pose in roll.poses]
            if announcement := view_of(registry.names()[0]).free_throw(faces, any(roll.out)):
                self.throw_area.banner.announce(announcement, BANNER_AT)


class PracticeScreen(FreeThrowScene):
    """For trying out the flick sensitivity."""

    def __init__(
        self, navigator: "Navigator", services: TableServices, sensitivity: Callable[[], Selector]
    ) -> None:
        self._navigator, self._sensitivity = navigator, sensitivity
        super().__init__(services)
        self.focus.reset(sensitivity().id)

    def controls(self) -> list[Control]:
        done = MenuItem("done", _("Done"), self._navigator.back)
        return [self._sensitivity().control(SENSITIVITY), done.at(DONE)]

    def handle(self, intent: Intent) -> None:
        if intent == Press(Action.BACK) and not self.throw_area.throw_input.holding:
            self._navigator.back()
        else:
            super().handle(intent)

    def draw(self, canvas: Canvas) -> None:
        plaque(canvas, DEN.plaque, PANEL)
        sensitivity, (selector, done) = self._sensitivity(), self.controls()
        canvas.text(sensitivity.label, CREAM_BUTTON, CAPTION)
        draw_selector(canvas, DEN, self.focus, selector, sensitivity.words)
        if self.power is None:
            last_power = _("Make a throw")
        else:
            last_power = _("Power {percent}").format(percent=percent(self.power))
        canvas.text(last_power, GOLD_LEAD, LAST_POWER)
        button(canvas, DEN, self.focus, done, done.label, main=True)
        super().draw(canvas)
