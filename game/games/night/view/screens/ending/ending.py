"""The screen that a run ends on: what ended it, its best round, and what it unlocked."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

import pygame
from pygame import Rect

from game.content.characters import cast
from game.engine.animation import ease_out
from game.engine.input.focus import Control
from game.engine.input.intents import PRESSES, Action, Intent, Press
from game.engine.input.late_presses import LatePresses
from game.engine.render.canvas import Canvas
from game.engine.render.fonts import BRUSH
from game.engine.render.images import brush_stroke
from game.engine.render.listing import DrawCache
from game.engine.render.text import TextStyle
from game.games.night.match import NightMatch
from game.games.night.unlocks import collectables
from game.games.night.view.art.moonlight import moonlit
from game.games.night.view.art.sounds import NightSounds
from game.games.night.view.screens.ending import panels
from game.games.night.view.screens.ending.best_round import BOARD, BestRoundReplay
from game.games.night.view.screens.ending.dawn import DAWN, Farewells
from game.games.night.view.screens.saved import progress_of
from game.games.night.view.screens.setup import SetupScreen
from game.games.night.view.screens.sheet import side_by_side
from game.games.night.view.screens.track import draw_track
from game.games.view_api import ScreenServices
from game.i18n import _, ngettext, number
from game.table.hud.effects import Effects
from game.table.people.acts import Act
from game.table.people.figure import Figure
from game.theme.cloths import card_stock, lay
from game.theme.palette import GOLD, INK
from game.theme.rooms import DEN
from game.theme.scenery.room_scene import RoomScene
from game.theme.sprays import GLINTS
from game.theme.text_styles import CREAM_BODY, FADED_SMALL, INK_SMALL
from game.theme.type_scale import TextSize
from game.theme.widgets import button

STROKE = Rect(210, 26, 1500, 184)
HEADING, HEADING_STYLE = Rect(360, 55, 1200, 88), TextStyle(TextSize.TITLE, GOLD, BRUSH)
CAUSE = Rect(360, 141, 1200, 44)
TRACK = Rect(600, 200, 1224, 92)
HOST_AT, HOST_HEIGHT = (338, 616), 420
BUTTONS, DAILY_BUTTONS = Rect(480, 940, 960, 80), Rect(1100, 936, 724, 80)
SHARE = Rect(96, 926, 984, 100)
SHARE_LINE, SHARE_NOTE = Rect(116, 940, 944, 38), Rect(116, 976, 944, 36)
NEWS_DELAY, GLOAT_SECONDS, WATCHED_SECONDS = 1.0, 3.0, 10.0
MOONLIT_DEN = replace(DEN, light=moonlit)


def share_line(match: NightMatch) -> str:
    run, figures = match.rules, match.figures()
    if run.won:
        line = _("Dice Parlor daily {date}: I saw the dawn, best round {take}")
    else:
        line = _(
            "Dice Parlor daily {date}: {won} of {tables} tables, lost to {host}, best round {take}"
        )
    take = number(figures["best_take"])
    host = _(cast()[run.played[-1].door.twist.host].name)
    return line.format(
        date=match.level.daily, won=run.tables_won, tables=run.length, host=host, take=take
    )


class EndingScreen(RoomScene):
    def __init__(
        self, services: ScreenServices, match: NightMatch, unlocked: Sequence[str]
    ) -> None:
        super().__init__(DAWN if match.rules.won else MOONLIT_DEN, services.table.audio)
        self.match, self._services, self._run = match, services, match.rules
        self._navigator, self._launcher = services.navigator, services.navigator.launcher
        self._figures, self._progress = match.figures(), progress_of(services.profile)
        self._unlocked = [card for key in unlocked if (card := collectables().get(key))]
        self._sounds = NightSounds(self.audio)
        self._effects = Effects(self.clock, services.table.settings)
        won, still = self._run.won, services.table.settings.value.reduced_motion
        takings = self._figures["score"]
        self._farewells = Farewells(self._run, takings, services.table) if won else None
        best = match.best_round
        self._best = BestRoundReplay(best, services.table) if best else None
        self._last = self._run.played[-1]
        self._host = Figure(self._last.door.twist.host, HOST_AT, self.clock, HOST_HEIGHT, still)
        self._host.act(Act.GLOAT, GLOAT_SECONDS)
        self._copied, self._painted, self._boards = False, False, DrawCache()
        for index in range(min(len(self._unlocked), panels.MOST_ROWS)):
            self._effects.later(NEWS_DELAY + panels.EACH_UNLOCK * index, self._celebrate)
        self._late_presses = LatePresses()
        self.focus.reset("again")

    def controls(self) -> list[Control]:
        if self._farewells:
            return []
        extras = [Control("best_round", BOARD, self._best.again)] if self._best else []
        if self.match.level.daily:
            extras.append(Control("copy", SHARE, self._copy))
        return [*self._buttons(), *extras]

    def handle(self, intent: Intent) -> None:
        if self._farewells:
            if isinstance(intent, PRESSES) and self._farewells.can_be_skipped:
                self._farewells = None
                self._late_presses.note_a_tap(self.clock.now)
        elif self._late_presses.catches(intent, self.clock.now):
            return
        elif intent == Press(Action.BACK):
            self._navigator.leave_match(self.match)
        else:
            super().handle(intent)

    def update(self, seconds: float) -> None:
        """The screen's own clock waits for the ceremony."""
        if self._farewells:
            self._farewells.update(seconds)
            self._farewells = None if self._farewells.over else self._farewells
            return
        super().update(seconds)
        self._effects.update()
        if self._best:
            self._best.update(seconds)
        unattended = self.match.watched and not self._launcher.replay_queue
        if unattended and self.clock.now > WATCHED_SECONDS:
            self._launcher.rematch(self.match)

    def draw(self, canvas: Canvas) -> None:
        # The summary is painted before the ceremony, which any press may end.
        self._painted = self._painted or canvas.prepare(self._draw_summary)
        if self._farewells:
            self._farewells.draw(canvas)
        else:
            self._draw_summary(canvas)

    def _draw_summary(self, canvas: Canvas) -> None:
        now = self.clock.now
        with canvas.group(alpha=ease_out(now / 0.4)):
            canvas.put(canvas.sprite(brush_stroke, INK, *STROKE.size), STROKE.center)
            canvas.text(self._heading(), HEADING_STYLE, HEADING)
            canvas.text(self._cause(), CREAM_BODY, CAUSE)
            self._host.draw(canvas)
            canvas.repeat(self._boards, self._run, partial(self._draw_boards, canvas))
            if self._unlocked:
                panels.draw_unlocked(canvas, self._unlocked, now - NEWS_DELAY)
            else:
                panels.draw_still_locked(canvas, self._progress)
            if self._best:
                self._best.draw(canvas, self.focus.glow("best_round"))
            else:
                panels.draw_advice(canvas, BOARD)
            if self.match.level.daily:
                self._draw_share(canvas)
            for control in self._buttons():
                button(canvas, DEN, self.focus, control, control.label, control.id == "again")
        self._effects.draw(canvas)

    def _draw_boards(self, canvas: Canvas) -> None:
        draw_track(canvas, self._run, TRACK, 0)
        panels.draw_carried(canvas, self._run.player, self._figures)

    def _buttons(self) -> list[Control]:
        match, daily, replaying = self.match, self.match.level.daily, self._launcher.replay_queue
        again = _("Try again") if daily else _("Another night")
        if replaying:
            again = _("Next match") if len(replaying) > 1 else _("Watch again")
        choices: dict[str, tuple[str, Callable[[], None]]] = {
            "again": (again, partial(self._launcher.rematch, match)),
            "setup": (_("Kit and rank"), self._open_setup),
            "leave": (_("Leave"), partial(self._navigator.leave_match, match)),
        }
        if match.watched or replaying:
            del choices["setup"]
        places = side_by_side(DAILY_BUTTONS if daily else BUTTONS, len(choices), gap=12)
        return [
            Control(key, place, act, label=label)
            for (key, (label, act)), place in zip(choices.items(), places, strict=True)
        ]

    def _heading(self) -> str:
        if self._run.won:
            return _("You saw the dawn")
        return _("The night ends at table {number}").format(number=self._last.number)

    def _cause(self) -> str:
        door, takings = self._last.door, number(self._figures["score"])
        if self._run.won:
            words = ngettext(
                "{tables} table won, and {takings} taken",
                "{tables} tables won, and {takings} taken",
                self._run.length,
            )
            return words.format(tables=self._run.length, takings=takings)
        return _("{twist}: {host} still held {left} of {bank} when your rounds ran out").format(
            twist=_(door.twist.name),
            host=_(cast()[door.twist.host].name),
            left=number(self._last.bank_left),
            bank=number(door.bank),
        )

    def _draw_share(self, canvas: Canvas) -> None:
        lay(canvas, canvas.sprite(card_stock, *SHARE.size), SHARE, self.focus.glow("copy"))
        canvas.text(share_line(self.match), INK_SMALL, SHARE_LINE)
        note = _("Copied. Paste it anywhere.") if self._copied else _("Press to copy this line")
        canvas.text(note, FADED_SMALL, SHARE_NOTE)

    def _copy(self) -> None:
        try:
            pygame.scrap.put_text(share_line(self.match))
        except pygame.error as error:
            self._navigator.tell(_("The line can’t be copied ({reason})").format(reason=error))
        else:
            self._copied = True

    def _celebrate(self) -> None:
        self._sounds.play("unlocked")
        self._effects.spray(GLINTS, panels.NEWS.inflate(-120, -160))

    def _open_setup(self) -> None:
        self._navigator.open(SetupScreen(self._services))
