"""What the shop and the doors share: a table's view at which nothing is thrown."""

from abc import abstractmethod
from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from pygame import Rect

from game.engine.animation import Coroutine
from game.engine.input.focus import Control
from game.engine.input.intents import Intent
from game.engine.input.late_presses import LatePresses
from game.engine.render.canvas import Canvas
from game.engine.render.listing import DrawCache
from game.engine.render.viewport import Colour
from game.games.night.match import NightMatch
from game.games.night.moves import Reorder, Sell
from game.games.night.rules.state import RunPhase
from game.games.night.view.art.sounds import NightSounds
from game.games.night.view.screens.between.belongings import TRAY, Belongings, slot_id
from game.games.night.view.screens.track import ARRIVAL, draw_track
from game.match.events import Event
from game.match.moves import Move
from game.table.throwing.dice_view import DieView
from game.table.throwing.rival_arm import Thrower
from game.table.view import Table, TableView
from game.theme.cloths import cloth, lay
from game.theme.rooms import DEN
from game.theme.scenery.painting import with_scenery
from game.theme.widgets import plaque

TRACK = Rect(470, 44, 1204, 92)
FIRST_LOOK, POINTING = 1.2, 0.7  # seconds, for whoever watches a stand-in or a record


class Cloth(NamedTuple):
    colour: Colour
    place: Rect


def _draw_scenery(cloths: Sequence[Cloth], canvas: Canvas) -> None:
    plaque(canvas, DEN.plaque, TRAY)
    for colour, place in cloths:
        lay(canvas, canvas.sprite(cloth, colour, *place.size), place)


class BetweenTables(TableView):
    menu_place = Rect(1694, 58, 130, 64)
    turn_banner_at = (960, 286)
    avatars = ()
    seat_places = ()
    match: NightMatch
    phase: RunPhase
    live_when_busy: Sequence[str] = ()  # controls that can be clicked while a belonging is held

    def __init__(self, table: Table, match: NightMatch, cloths: Sequence[Cloth]) -> None:
        super().__init__(table, match, dice=0)
        self.run, self.sounds = match.rules, NightSounds(self.audio)
        self.room = with_scenery(self.room, partial(_draw_scenery, cloths))
        self.effects = self.throw_area.effects
        self._track, self.late_presses = DrawCache(), LatePresses()
        self.still = self.services.settings.value.reduced_motion
        lives = 1 + self.run.losses_to_forgive
        self.belongings = Belongings(
            self, self.run.player, lives, sells=self.phase is RunPhase.SHOP
        )

    @property
    def is_outdated(self) -> bool:
        return self.run.phase is not self.phase

    @abstractmethod
    def own_controls(self) -> list[Control]:
        """All that can be pressed, but for the player's belongings."""

    @abstractmethod
    def control_for(self, move: Move) -> str:
        """The id of what a person would press to make one of this view's own moves."""

    @abstractmethod
    def show_event(self, event: Event) -> Coroutine[None]: ...

    def prompt(self) -> None:
        """The screen itself says what can be done."""

    def turn_begins(self) -> bool:
        return False

    def move_controls(self) -> list[Control]:
        own, held = self.own_controls(), self.belongings
        if held.busy:  # keys must not stray from it to a button that can't be undone
            live = self.live_when_busy if self.services.devices.last == "pointer" else ()
            own = [one for one in own if one.id in live and not held.hides(one.place)]
        return [*own, *self.belongings.controls()]

    def handle_move(self, intent: Intent) -> bool:
        return self.late_presses.catches(intent, self.clock.now) or self.belongings.handle(intent)

    def act_out(self, move: Move) -> Coroutine[None]:
        yield from self.clock.wait(FIRST_LOOK - self.clock.now)
        if isinstance(move, Sell | Reorder):
            self.focus.home = slot_id(move.kind, move.slot)
        else:
            self.focus.home = self.control_for(move)
        yield from self.clock.wait(POINTING)
        self.focus.home = None

    def thrower(self, seat: int) -> Thrower:
        raise NotImplementedError("nothing is thrown between tables")

    def loose_dice(self) -> list[DieView]:
        return []

    def show(self, events: Sequence[Event]) -> Coroutine[None]:
        for event in events:
            self.belongings.show(event)
            yield from self.show_event(event)

    def draw_ground(self, canvas: Canvas) -> None:
        seconds = min(self.track_seconds, ARRIVAL)
        canvas.repeat(self._track, seconds, partial(draw_track, canvas, self.run, TRACK, seconds))
        self.belongings.draw(canvas)

    @property
    def track_seconds(self) -> float:
        return self.clock.now

    def draw_play(self, canvas: Canvas) -> None:
        self.belongings.draw_over(canvas)
        self.effects.draw(canvas)
