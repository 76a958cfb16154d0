"""What both games' scenes share: the turn loop as it is seen, and who may do what when."""

from collections.abc import Sequence

from pygame import Rect

from game.match.match import Match
from game.match.moves import Move, Throw
from game.rules.events import Event
from game.scenes.help import PAGE_OF
from game.scenes.host import Host
from game.scenes.parts.dice import Die
from game.scenes.parts.face import Face
from game.scenes.parts.moments import Banner
from game.scenes.parts.pitch import Pitch
from game.ui.art.portrait import Mood
from game.ui.controls import Control
from game.ui.intents import Action, Intent, LetGo, Nudge, Pick, PointerDown, Press
from game.ui.motion import Script
from game.ui.rooms import ROOMS
from game.ui.scene import Scene
from game.ui.stage import Point

HURRY = 4  # times the normal speed


class TableScene(Scene):
    """A game's scene says how its moves are asked for and how its events are shown."""

    menu_place: Rect
    faces: Sequence[Face]

    def __init__(self, host: Host, match: Match, dice: int) -> None:
        super().__init__(ROOMS[match.level.room], host.audio)
        self.host, self.match = host, match
        self.pitch = Pitch(host, self.room, match.level.vessel, dice, self.clock)
        self.banner = Banner(self.clock, self.pitch.effects, host.audio)
        self.menu = Control("menu", self.menu_place, self._pause)
        self.asking = False  # a person has a move to make
        self._chosen: Move | None = None
        self._hurried = self._own_throw = False
        self._script = self._play()

    def prompt(self) -> None:
        """Tell the person whose turn it is what they can do."""
        raise NotImplementedError

    def act_out(self, move: Move) -> Script[None]:
        """Show a computer player making up to its move."""
        raise NotImplementedError

    def wind_up(self, throw: Throw) -> Script[None]:
        """Whatever comes between choosing a throw and letting it go."""
        yield from ()

    def show(self, events: Sequence[Event]) -> Script[None]:
        raise NotImplementedError

    def loose_dice(self) -> list[Die]:
        """The dice that a throw made now would take."""
        raise NotImplementedError

    def locks(self) -> dict[int, int]:
        """The faces that a throw made now would keep, by position."""
        return {}

    def prepare(self, scale: float) -> None:
        """Slow work that would otherwise stall some later frame. Runs on another thread."""
        for face in self.faces:
            face.prepare(scale)

    def choose(self, move: Move) -> None:
        self._chosen, self.asking = move, False

    @property
    def shake(self) -> Point:
        return self.pitch.effects.offset

    def handle(self, intent: Intent) -> None:
        if self.asking and self.pitch.grip.handle(intent):
            self.focus.handle(LetGo())  # a drag that began on a control doesn't press it
        elif intent == Press(Action.BACK):
            self._pause()
        elif intent == Press(Action.HELP):
            self.host.help(self.room, PAGE_OF[self.match.level.game])
        elif self.asking or not self._hurries(intent):
            self.focus.handle(intent)
        elif not self._own_throw:
            self._hurried = True

    def update(self, seconds: float) -> None:
        super().update(seconds * (HURRY if self._hurried else 1))
        self.pitch.grip.update()
        next(self._script, None)
        self.pitch.update()
        moving = [die for die in self.pitch.dice.all if die.opacity.value]
        farthest = max(moving, key=lambda die: abs(die.pose.position[0]), default=None)
        for face in self.faces:
            face.watch(self.pitch.dice.on_stage(farthest) if farthest else None)
            if self.pitch.tumble.suspense:
                face.feel(Mood.TENSE, 0.4)

    def _play(self) -> Script[None]:
        match = self.match
        yield from self.show(match.events)
        while not match.rules.over:
            seat = match.turn
            move = yield from (self._ask() if match.humans_turn else self._think())
            if isinstance(move, Throw):
                dice, kept = self.loose_dice(), [*self.locks().values()]
                self._own_throw = match.humans_turn
                yield from self.wind_up(move)
                yield from self.pitch.throw(match.throw(move), dice, kept)
                self._own_throw = False
                events = match.land()
            else:
                events = match.play(move)
            yield from self.show(events)
            self._hurried &= match.turn == seat
        yield from self.clock.wait(0.5)
        self._hurried = False
        self.host.result(self.room, match)

    def _ask(self) -> Script[Move]:
        self._chosen, self.asking, self._hurried = None, True, False
        self.prompt()
        while self._chosen is None:
            if gesture := self.pitch.offer(self.loose_dice()):
                self.choose(Throw(gesture, tuple(self.locks())))
            else:
                yield
        self.pitch.grip.withdraw()
        return self._chosen

    def _think(self) -> Script[Move]:
        thought = self.host.worker.submit(self.match.computer_move)
        while not thought.done():
            yield
        move = thought.result()
        yield from self.act_out(move)
        return move

    def _hurries(self, intent: Intent) -> bool:
        if isinstance(intent, PointerDown):
            return not self.menu.place.collidepoint(intent.at)
        return isinstance(intent, Press | Pick | Nudge)

    def _pause(self) -> None:
        self.host.pause(self.room, self.match)
