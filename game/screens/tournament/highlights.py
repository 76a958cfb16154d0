"""The best throws of a match, once more in close-up."""

from collections.abc import Sequence
from concurrent.futures import Future

from pygame import Rect

from game.engine.input.focus import Control
from game.engine.input.intents import Action, Intent, Press
from game.engine.render.canvas import Canvas
from game.games import registry
from game.i18n import _, number
from game.match.match import Match
from game.match.moments import Moment, moments
from game.match.record.encode import RecordLine
from game.physics.vessels.bowl import Bowl
from game.screens.tournament.page import TournamentServices
from game.table.shots.replay import CloseUpReplay
from game.table.spectate.marks import hand_title
from game.theme.rooms import ROOMS
from game.theme.scenery.room_scene import RoomScene
from game.theme.text_styles import GOLD_LABEL
from game.theme.widgets import button, plaque

TAG, GO = Rect(1424, 56, 400, 64), Rect(1584, 954, 240, 72)


def best_throws(game: str, record: Sequence[RecordLine], count: int) -> list[Moment]:
    """In the order in which they were thrown."""
    named = [one for one in moments(record, registry.get(game).judge) if one.outcome.size]
    best = sorted(named, key=lambda one: one.outcome.size, reverse=True)[:count]
    return sorted(best, key=lambda one: one.throw)


def _note(moment: Moment) -> str:
    outcome = moment.outcome
    if outcome.takes_lead:
        note = _("Takes the lead")
    elif outcome.gain:
        note = _("Gains {amount}") if outcome.gain > 0 else _("Loses {amount}")
    else:
        return ""
    return note.format(amount=number(abs(outcome.gain)))


class HighlightsScreen(RoomScene):
    """It keeps the backdrop of the match's table, though every close-up covers it."""

    def __init__(self, show: TournamentServices, match: Match, best: Future[list[Moment]]) -> None:
        super().__init__(ROOMS[match.level.room], show.table.audio)
        self.bowl = match.vessel if isinstance(match.vessel, Bowl) else None
        self.show, self._game, self._best = show, match.level.game, best
        self.shown = 0  # how many have begun
        self.replay: CloseUpReplay | None = None
        self._painting = False  # as the last frame found; a minimised window waits for no picture
        self.focus.reset("go")

    def controls(self) -> list[Control]:
        return [Control("go", GO, self.show.go_on, label=_("Go on"))]

    def handle(self, intent: Intent) -> None:
        match intent:
            case Press(Action.BACK | Action.PAUSE):
                self.show.open_menu(self.room)
            case Press(Action.FASTER | Action.SLOWER as action):
                self.show.speed.step(1 if action is Action.FASTER else -1)
            case Press(Action.THROW):
                self.show.go_on()
            case _:
                super().handle(intent)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self.show.table.banter.advance(seconds)
        if self.replay and not self.replay.over:
            self.replay.update(0 if self._painting else seconds * self.show.speed.factor)
        elif self._best.done():
            self._begin_next(self._best.result())
        self._painting = False

    def draw(self, canvas: Canvas) -> None:
        self._painting = self.replay is not None and not self.replay.prepare(canvas.view)
        if self.replay:
            self.replay.draw(canvas)
        else:
            canvas.dim(1)
        plaque(canvas, self.room.plaque, TAG)
        canvas.text(_("The best throws"), GOLD_LABEL, TAG.inflate(-40, 0))
        for control in self.controls():
            button(canvas, self.room, self.focus, control, control.label)

    def _begin_next(self, best: Sequence[Moment]) -> None:
        if self.shown == len(best):
            self.show.go_on()
            return
        moment = best[self.shown]
        headline = hand_title(self._game, moment) or _("Into the lead")
        self.replay = CloseUpReplay(moment, self.show.table, headline, _note(moment))
        self.shown += 1
