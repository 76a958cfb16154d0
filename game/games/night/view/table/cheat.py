"""The cheat's sleeve, and calling him out while his dice roll."""

from functools import partial
from typing import TYPE_CHECKING

from pygame import Rect

from game.engine.animation import Coroutine, Tween
from game.engine.input.focus import Control
from game.engine.input.intents import Action, Intent, Press
from game.engine.input.late_presses import TAP_GAP
from game.engine.render.canvas import Canvas
from game.games.night.moves import CallCheat
from game.games.night.rules.events import CallJudged, SleeveTwitched
from game.games.night.view.table.hud.flourishes import draw_tell, draw_tell_ring
from game.games.night.view.table.hud.popups import pop
from game.games.night.view.table.words import how_to_call, judgement
from game.i18n import _, number
from game.table.people.acts import Act
from game.table.people.figure import TWITCH_SECONDS
from game.theme.palette import GAIN, LOSS
from game.theme.text_styles import CREAM_NOTE
from game.theme.widgets import button, plaque

if TYPE_CHECKING:
    from game.games.night.view.table.bowl_duel import BowlDuelView

CALL, TERMS = Rect(1384, 756, 440, 90), Rect(1384, 854, 440, 96)
TERMS_INSET = (-48, -24)
TELL_SHOWN, BEFORE_TELL, AFTER_TELL = 2, 0.9, 0.5
CALLED_AT, CALLED_SIZE = (1190, 300), 76
JUDGED_SECONDS, DRAIN_SECONDS = 1.5, 0.6


class CheatPanel:
    """The one move that a person makes out of turn."""

    def __init__(self, view: "BowlDuelView") -> None:
        self._view, self._shown = view, Tween(view.focus.clock)
        self._open = self._wanted = False
        self._tapped = -TAP_GAP  # when a pad's main button was last pressed
        self._twitched = False  # in this turn
        self._answers_a_twitch = False  # a run of taps has begun since he did
        self.lesson = ""

    def teach(self) -> Coroutine[None]:
        """Before his first throw, the tell is shown for what it is. That one means nothing."""
        view = self._view
        if view.watching or view.table.round_number > 1:
            return
        self.lesson = _("Learn his tell: this twitch, just before he throws, means crooked dice.")
        seconds = TELL_SHOWN * (BEFORE_TELL + TWITCH_SECONDS)
        view.throw_area.effects.add(partial(draw_tell_ring, seconds), seconds)
        for _time in range(TELL_SHOWN):
            yield from view.clock.wait(BEFORE_TELL)
            self._twitch()
            yield from view.clock.wait(TWITCH_SECONDS)
        self.lesson = _("Now he plays. Watch that sleeve.")
        yield from view.clock.wait(BEFORE_TELL + AFTER_TELL)
        self.lesson = ""
        self._twitched = self._answers_a_twitch = False

    def remind(self) -> Coroutine[None]:
        """The game was left between his twitch and his throw."""
        self.begin()
        yield from self._view.clock.wait(BEFORE_TELL)
        self._twitch()

    def begin(self) -> None:
        """The host is about to throw."""
        view = self._view
        self._open = view.match.can_call and not view.watching

    def end(self) -> None:
        if self._open:
            self._view.news = ""
        self._open = self._wanted = self._twitched = self._answers_a_twitch = False

    def controls(self) -> list[Control]:
        return [self._button] if self._open and not self._wanted else []

    def handle(self, intent: Intent) -> bool:
        """A pad's main button is often pressed to hurry play, so it calls only while dice roll.

        Any sooner it does nothing, since hurrying would leave no time to press it again.
        Nor does a run of taps call him, unless it began after he twitched.
        """
        main = intent == Press(Action.ACCEPT) and isinstance(intent.device, int)
        now = self._view.focus.clock.now
        in_a_run = now < self._tapped + TAP_GAP
        if main:
            self._tapped = now
            self._answers_a_twitch |= self._twitched and not in_a_run
        if not (self._open and (main or intent == Press(Action.HINT))):
            return False
        is_meant = self._answers_a_twitch or not in_a_run
        if not main or (self._view.match.flight and is_meant):
            self._call()
        return True

    def update(self) -> None:
        view = self._view
        self._shown.to(bool(self.controls()), 0.12)
        if self._open:
            view.news = "" if self._wanted else how_to_call(view.services.devices)
        if self._wanted and view.match.flight and view.match.can_call:
            view.match.play(CallCheat())

    def show(self, event: SleeveTwitched | CallJudged) -> Coroutine[None]:
        view = self._view
        if isinstance(event, SleeveTwitched):
            self._twitch()
            return
        view.banner.announce(judgement(event), view.stage.great_banner)
        view.panels.goal.drain_to(event.bank, DRAIN_SECONDS)
        if event.right:
            view.sounds.play("caught")
            view.host.figure.act(Act.FLINCH)
            view.host.say(_("These? Never seen them before."))
        else:
            view.host.figure.act(Act.GLOAT)
            view.host.say(_("Clean as snow. Pay up!"))
        yield from view.clock.wait(JUDGED_SECONDS)

    def draw(self, canvas: Canvas) -> None:
        if shown := self._shown.value:
            view, control = self._view, self._button
            with canvas.group(alpha=shown):
                button(canvas, view.room, view.focus, control, control.label, main=True)
                self._draw_terms(canvas)

    def _draw_terms(self, canvas: Canvas) -> None:
        plaque(canvas, self._view.room.plaque, TERMS)
        forfeit, line = number(self._view.table.forfeit), TERMS.inflate(TERMS_INSET)
        line.height //= 2
        right = _("Right: you take {forfeit}").format(forfeit=forfeit)
        wrong = _("Wrong: his bank gains {forfeit}").format(forfeit=forfeit)
        canvas.text(right, CREAM_NOTE.tinted(GAIN), line)
        canvas.text(wrong, CREAM_NOTE.tinted(LOSS), line.move(0, line.height))

    def _twitch(self) -> None:
        self._twitched = True
        self._view.host.figure.twitch()
        self._view.throw_area.effects.add(draw_tell, TWITCH_SECONDS)
        self._view.sounds.play("rustle")

    @property
    def _button(self) -> Control:
        return Control("call", CALL, self._call, label=_("Call the cheat"))

    def _call(self) -> None:
        """One made before the dice leave his hand is kept until they do."""
        if not self._wanted:
            self._wanted = True
            self._view.sounds.play("call_cheat")
            pop(self._view.throw_area.effects, _("Cheat!"), CALLED_AT, LOSS, size=CALLED_SIZE)
            self.update()
