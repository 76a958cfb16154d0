"""What both games' scenes share: the turn loop as it is seen, and who may do what when."""

from collections.abc import Callable, Sequence
from concurrent.futures import Future
from functools import partial

from pygame import Rect

from game.match.flight import Flight
from game.match.level import ChinchiroLevel
from game.match.match import Match
from game.match.moves import Move, Throw
from game.match.seats import GUEST
from game.match.tape import Tape
from game.rules.events import Event
from game.scenes.help import HelpScene
from game.scenes.host import Host
from game.scenes.parts.chatter import Chatter
from game.scenes.parts.dice import Die
from game.scenes.parts.face import Face, seat_colour
from game.scenes.parts.moments import turn_moment
from game.scenes.parts.pitch import Pitch
from game.scenes.parts.reach import Thrower
from game.scenes.parts.remote import Remote
from game.scenes.parts.replay import Take
from game.scenes.pause import LostPadScene, PauseScene
from game.scenes.result import ResultScene
from game.storage.career import Honours
from game.ui.art import die
from game.ui.art.pictures import preload
from game.ui.art.portrait import Mood
from game.ui.controls import Control
from game.ui.intents import PRESSES, Action, Away, Intent, LetGo, Pick, PointerDown, Press
from game.ui.motion import Script
from game.ui.rooms import ROOMS
from game.ui.scene import Scene
from game.ui.stage import Point

LAST_LOOK = 1.0  # seconds at the finished table
GUEST_SHAKES, STEP_LOOK = 0.5, 0.45  # seconds
HURRY = 4  # times the normal speed


class TableScene(Scene):
    """A game's scene says how its moves are asked for and how its events are shown."""

    menu_place: Rect
    remote_corner: Point
    call_at: Point
    faces: Sequence[Face]
    seat_places: Sequence[Rect]

    def __init__(self, host: Host, match: Match, dice: int, tape: Tape | None) -> None:
        """With a `tape`, every seat's moves come from that."""
        super().__init__(ROOMS[match.level.room], host.app.audio)
        self.host, self.match, self.tape = host, match, tape
        self.pitch = Pitch(host, self.room, match.level.vessel, dice, self.clock)
        if isinstance(match.level, ChinchiroLevel):
            self.bowl, self.pitch.grip.least = match.level.vessel, match.level.min_power
        for one in self.pitch.dice.all:
            one.opacity.to(0, 0)
        self.banner = self.pitch.banner
        self.chatter = Chatter(lambda: match.seats, self.clock)
        self.remote = Remote(
            self.room, self.remote_corner, host.pace, self.focus.clock, host.app.devices
        )
        self.menu = Control("menu", self.menu_place, self._pause)
        self.asking = False  # a person has a move to make
        self.pause_soon = False  # once the dice in flight have landed
        self._settling: Future[Honours] | None = None
        self._chosen: Move | None = None
        self._take: Take | None = None  # the last throw that has landed
        self._hurried = self._own_move = False
        self._script = self._play()

    @property
    def watching(self) -> bool:
        """Nobody here has a move to make."""
        return self.match.watched or self.tape is not None

    def catch_up(self) -> None:
        """Set the table as the match stands, which is not always at its start."""
        raise NotImplementedError

    def prompt(self) -> None:
        """Tell the person whose turn it is what they can do."""
        raise NotImplementedError

    def turn_begins(self) -> bool:
        """The move that is due is the first of a seat's turn."""
        raise NotImplementedError

    def move_controls(self) -> list[Control]:
        """What the person whose turn it is can press."""
        raise NotImplementedError

    def act_out(self, move: Move) -> Script[None]:
        """Show a computer player making up to its move."""
        raise NotImplementedError

    def thrower(self, seat: int) -> Thrower:
        raise NotImplementedError

    def wind_up(self, throw: Throw) -> Script[None]:
        """Whatever comes between choosing a throw and letting it go."""
        yield from ()

    def release(self, flight: Flight) -> None:
        """The dice have just been let go."""

    def show(self, events: Sequence[Event]) -> Script[None]:
        raise NotImplementedError

    def loose_dice(self) -> list[Die]:
        """The dice that a throw made now would take."""
        raise NotImplementedError

    def locks(self) -> dict[int, int]:
        """The faces that a throw made now would keep, by position."""
        return {}

    def pick(self, index: int) -> None:
        """A number key, in a person's turn."""

    def prepare(self, scale: float) -> None:
        """Slow work that would otherwise stall some later frame. Runs on another thread."""
        preload(scale, self.room.plaque, self.room.sheet, "cup", "brush")
        die.prepare(self.room.camera.scale * scale, self.room.dice)
        for seat, face in enumerate(self.faces):
            face.prepare(scale)
            if self._has_an_arm(seat):
                self.thrower(seat).prepare(scale)

    def shake_for(self, seat: int) -> Script[None]:
        """Gather and shake the dice for a seat that nobody here is playing."""
        if self._has_an_arm(seat):
            yield from self.pitch.reach.wind_up(self.thrower(seat), self.loose_dice())
        else:
            self.pitch.shake_in_hand(self.loose_dice())
            yield from self.clock.wait(GUEST_SHAKES)

    def choose(self, move: Move) -> None:
        self._chosen, self.asking = move, False

    def speech(self, seat: int) -> tuple[str, float]:
        """What is in a seat's bubble, and how fully it is shown."""
        hover = self.focus.glow(f"seat {seat}")
        return ("Take this seat", hover) if hover and not self.asking else self.chatter.line(seat)

    def notice(self) -> str:
        """What a spectator must be told before anything else."""
        if self.pitch.replay:
            return f"Slow replay · {self._take.name}" if self._take else ""
        if self.tape and self.tape.ended and not self.match.rules.over:
            return "The record ends here"
        if self.remote.paused:
            return "Paused" + (
                f" · throw {self.tape.thrown} of {self.tape.throws}" if self.tape else ""
            )
        return "Press anything to play" if self.host.app.wake else ""

    @property
    def shake(self) -> Point:
        return (0, 0) if self.pitch.replay else self.pitch.effects.offset

    @property
    def still(self) -> bool:
        return self.remote.paused and not self.pitch.replay

    def controls(self) -> list[Control]:
        if self.asking:
            return [*self.move_controls(), self.menu]
        seats = enumerate(self.seat_places) if self.match.watched and not self.tape else ()
        return [
            *([] if self._own_move else self.remote_controls()),
            *(
                Control(f"seat {n}", at, partial(self._sit, n), self.match.can_take(n))
                for n, at in seats
            ),
            self.menu,
        ]

    def remote_controls(self) -> list[Control]:
        remote, replay = self.remote, self._replay if self._take else None
        acts: dict[str, Callable[[], None] | None] = {"speed": remote.faster, "replay": replay}
        if self.tape:
            back, on = (partial(self._step, steps) for steps in (-1, 1))
            acts = {
                "previous": back,
                "pause": remote.toggle_pause,
                "next": on,
                "speed": remote.faster,
            }
        elif self.watching:
            acts = {"pause": remote.toggle_pause, **acts, "sit": self._sit}
        return remote.controls(acts)

    def handle(self, intent: Intent) -> None:
        pressed, grip = isinstance(intent, PRESSES), self.pitch.grip
        mine = not self.asking or self.host.couch.allows(intent.device, self.match.rules.seat)
        if isinstance(intent, Away) and not self.watching:
            self._pause()
        elif pressed and self.host.couch.reclaims(intent.device):
            self.host.app.toasts.tell("The pad has its seat back")
        elif not mine and intent != Press(Action.PAUSE):
            pass
        elif self.pitch.replay and pressed:
            self.pitch.replay = None
        elif grip.handle(intent, self.focus):
            self.focus.handle(LetGo())  # a drag that began on a control doesn't press it
        elif self._shortcut(intent):
            pass
        elif self.asking and isinstance(intent, Pick):
            self.pick(intent.index)
        elif self.asking or not pressed or self._for_a_control(intent):
            self.focus.handle(intent)
        elif not self._own_move or not self.match.flight:
            self._hurried = True

    def update(self, seconds: float) -> None:
        self.focus.update(seconds)
        app = self.host.app
        if stranded := self.host.couch.stranded(app.devices.pads.connected):
            app.stack.push(LostPadScene(self.host, self.room, self.match, stranded))
            return
        self.remote.shown.to(not (self.asking or self._own_move or self.host.app.wake), 0.15)
        if self.pitch.replay:
            self.pitch.update_replay(seconds)
        elif not self.remote.paused:
            speed = 1 if self.asking or self._own_move else self.host.pace.speed
            speed = max(speed, HURRY) if self._hurried else speed
            speed *= 1 if self.asking else app.settings.game_speed
            self.banner.hushed = speed > HURRY  # any faster, and they would flash
            self.clock.advance(seconds * speed)
            self.pitch.grip.update()
            next(self._script, None)
            self.pitch.update()
        spot = self.pitch.dice.centre_of_attention()
        for face in self.faces:
            face.watch(spot)
            if self.pitch.tumble.suspense:
                face.feel(Mood.TENSE, 0.4)

    def _play(self) -> Script[None]:
        match = self.match
        self.catch_up()
        while not match.rules.over:
            seat, self._own_move = match.turn, match.humans_turn and not self.tape
            if match.flight:
                events = yield from self._fly(match.flight)
            elif move := (yield from (self._ask() if self._own_move else self._await_rival())):
                events = yield from self._make(move)
            else:
                return
            if match.rules.over:  # at once, since the player may not stay for the ceremony
                self._settling = self.host.settle()
            for event in events:
                self.chatter.hear(event)
            yield from self.show(events)
            self._hurried &= match.turn == seat
        yield from self._finish()

    def _finish(self) -> Script[None]:
        settling = self._settling or self.host.settle()
        yield from self.clock.wait(LAST_LOOK)
        while settling and not settling.done():
            yield
        honours = settling.result() if settling else None
        self.host.app.stack.push(ResultScene(self.host, self.room, self.match, honours))

    def _ask(self) -> Script[Move]:
        self._chosen, self.asking, self._hurried = None, True, False
        self.prompt()
        self._call()
        while self._chosen is None:
            if self.pitch.grip.holding:
                self.banner.end_call()
            if gesture := self.pitch.offer(self.loose_dice()):
                self.choose(Throw(gesture, tuple(self.locks())))
            else:
                yield
        self.pitch.grip.withdraw()
        self.banner.end_call()
        self.pitch.grip.device = self.host.app.devices.last
        if self.match.people == 1:  # a lone player's pad is whichever is in use
            self.host.couch.give(self.match.rules.seat, self.host.app.devices.last)
        return self._chosen

    def _call(self) -> None:
        """Among several people, a name goes up large when the turn comes round to it."""
        seats, seat = self.match.seats, self.match.rules.seat
        if self.turn_begins() and self.match.people == 1:
            self.audio.play("your_turn")
        elif self.turn_begins():
            moment = turn_moment(seats[seat].name, seat_colour(seats[seat], seat), self.room)
            self.banner.announce(moment, self.call_at)

    def _await_rival(self) -> Script[Move | None]:
        """None where a record stops short."""
        if self.tape:
            move = self.tape.next_move()
        else:
            thought = self.host.app.worker.submit(self.match.computer_move)
            while not thought.done():
                yield
            move = thought.result()
        if move:
            yield from self.act_out(move)
        return move

    def _make(self, move: Move) -> Script[list[Event]]:
        if isinstance(move, Throw):
            yield from self.wind_up(move)
        return (self.tape or self.match).play(move)

    def _fly(self, flight: Flight) -> Script[list[Event]]:
        dice, locks = self.loose_dice(), self.locks()
        self._hurried &= not self._own_move
        self.release(flight)
        yield from self.pitch.throw(flight.roll, dice, [*locks.values()])
        name = "The deal" if self.match.turn is None else self.match.seats[self.match.turn].name
        self._take = Take(name, flight.launch, [self.pitch.dice[index].home for index in locks])
        if not self.tape:
            return self.match.land()
        if not (rest := self.tape.landing()):
            return self.tape.run_out()
        yield from self.pitch.correct(dice, rest)
        if self.pause_soon:
            self.pitch.effects.later(STEP_LOOK, self.remote.toggle_pause)
            self.pause_soon = False
        return self.tape.land()

    def _shortcut(self, intent: Intent) -> bool:
        watched, rivals_turn = self.watching, not self.asking and not self._own_move
        match intent:
            case Press(Action.PAUSE) if watched:
                self.remote.toggle_pause()
            case Press(Action.BACK | Action.PAUSE):
                self._pause()
            case Press(Action.HELP):
                self.host.app.stack.push(HelpScene(self.host, self.room, self.match.level))
            case Press(Action.LEFT | Action.RIGHT as action) if self.tape:
                self._step(1 if action is Action.RIGHT else -1)
            case Press(Action.FASTER | Action.SLOWER as action) if rivals_turn:
                self.host.pace.step(1 if action is Action.FASTER else -1)
            case Press(Action.REPLAY) if rivals_turn:
                self._replay()
            case Press(Action.SIT) if watched:
                self._sit()
            case Pick(seat) if watched:
                self._sit(seat)
            case _:
                return False
        return True

    def _for_a_control(self, intent: Intent) -> bool:
        if isinstance(intent, PointerDown):
            return any(control.place.collidepoint(intent.at) for control in self.controls())
        return self.watching and self.focus.wants(intent)

    def _replay(self) -> None:
        if self._take:
            self.pitch.begin_replay(self._take)

    def _step(self, throws: int) -> None:
        if self.tape:
            pause = self.remote.paused or self.pause_soon
            self.host.wind_to(self.tape.thrown - 1 + throws, pause)

    def _has_an_arm(self, seat: int) -> bool:
        return not self.match.seats[seat].human and self.match.seats[seat].character != GUEST

    def _sit(self, seat: int | None = None) -> None:
        free = [one for one in range(len(self.match.seats)) if self.match.can_take(one)]
        if free and not self.tape and (seat is None or seat in free):
            seat = free[0] if seat is None else seat
            self.host.app.toasts.tell(f"You take over from {self.match.seats[seat].name}")
            self.match.take_seat(seat)
            self.remote.paused = False
            self.focus.reset(None)
            self.audio.play("your_turn")

    def _pause(self) -> None:
        self.host.app.stack.push(PauseScene(self.host, self.room, self.match))
