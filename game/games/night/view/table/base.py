"""What a duel at the bowl and a table in the beer hall share."""

from abc import abstractmethod
from collections.abc import Callable, Sequence
from functools import partial

from game.engine.animation import Coroutine
from game.engine.input.focus import Control
from game.engine.input.intents import Intent, NumberKey
from game.engine.render.canvas import Canvas
from game.engine.render.images import preload
from game.games.night.flight import NightFlight
from game.games.night.match import NightMatch
from game.games.night.moves import KnockDice
from game.games.night.rules import events
from game.games.night.rules.count_up import Take
from game.games.night.vessels import bell_values, die_spec
from game.games.night.view.art.sounds import NightSounds
from game.games.night.view.table.counting.count_up import CountUp
from game.games.night.view.table.hud.flourishes import shatter
from game.games.night.view.table.hud.panels import Panels
from game.games.night.view.table.hud.tooltips import Tooltips
from game.games.night.view.table.live_nerve import LiveNerve
from game.games.night.view.table.locks import Locks
from game.games.night.view.table.stage import MENU, Stage
from game.games.night.view.table.throwing.area import AimedArea
from game.games.night.view.table.words import ending_of
from game.match.events import Event
from game.match.moves import Move, Throw
from game.match.throw import ThrowInFlight
from game.table.hud.give_way import stray_dice
from game.table.throwing.dice_view import DieView, in_a_ring
from game.table.throwing.rival_arm import Thrower
from game.table.throwing.throw_input import DICE_CONTROL, Hold
from game.table.view import Table, TableView
from game.theme.dice import die, shadow
from game.theme.rooms import Room

# The pace, in seconds.
STAND_IN_LOOKS, STAND_IN_LOCKS, STAND_IN_SHAKES = 0.5, 0.3, 0.45
HOST_SHAKES, AFTER_SHATTER, AFTER_TABLE = 0.4, 0.5, 1.9
LIVE_SOURCES = ("bell", "sour_bell", "lap", "brink")


class NightTableView(TableView):
    """Shows the one table that the run was at when it was made."""

    menu_place = MENU
    avatars = seat_places = ()
    match: NightMatch
    throw_area: AimedArea

    def __init__(
        self, table: Table, match: NightMatch, stage: Stage, room: Room, dice: int
    ) -> None:
        self.table, self.stage, self.turn_banner_at = match.rules.table, stage, stage.banner
        area = AimedArea(table.services, stage, room, match.vessel, dice, table.clock)
        super().__init__(table, match, dice, area)
        clock, calm = self.clock, self.services.settings.value.reduced_motion
        self.own_dice = area.dice.all[: self.table.dice_count]
        self.sounds = NightSounds(self.audio)
        self.panels = Panels(
            match.rules, stage, clock, self.focus.clock, calm, self.services.banter
        )
        self.host = self.panels.host
        self.locked_dice = Locks(area.dice, stage.rail, clock, self.audio)
        area.draw_on_dice = self.locked_dice.draw_over
        self.nerve = LiveNerve(self.panels, area, self.sounds)
        self.count_up = CountUp(self.panels, area, self.sounds, self.audio, clock)
        self.tips = Tooltips(self.panels, self.table, self.focus)
        self.news = ""  # of what has just happened, for whoever has no move to make
        area.animator.watcher = self.nerve.follow
        self._dress()
        self.panels.show_take(None)
        self.show_counts()

    @property
    def is_outdated(self) -> bool:
        run = self.match.rules
        return not run.at_table or run.table is not self.table

    @property
    def single_press(self) -> bool:
        return self.services.settings.value.single_press_throw

    @property
    def on_a_die(self) -> bool:
        """Whether one has the focus."""
        focused = self.focus.id or self.focus.home
        return any(one.id == focused for one in self.locked_dice.controls(self._lockable()))

    def catch_up(self) -> None:
        table, flight = self.table, self.match.flight
        if table.round_number == 1 and not table.throws_made and not flight:
            self.greet()
        ring = in_a_ring([face or 1 for face in table.faces])
        thrown = [slot for slot, face in enumerate(table.faces) if face]
        self.throw_area.dice.lay({slot: self.match.poses.get(slot, ring[slot]) for slot in thrown})
        if table.lying or not table.has_faces:  # ideal dice lie nowhere, and yet are not locked
            self.locked_dice.set_to([slot for slot in thrown if slot not in table.lying])
        self.locked_dice.leave_aside()
        self.show_standing()

    def greet(self) -> None:
        self.sounds.host(self.host.id)
        self.host.react("deal")
        self.panels.twist.pulse.fire()

    # A person's move

    def turn_begins(self) -> bool:
        return not any(self.table.faces)

    def prompt(self) -> None:
        self._set_out()
        first = self.first_focus() if self.table.has_faces else DICE_CONTROL
        if first == "throw" and self.services.devices.on_a_pad and not self.single_press:
            first = self._die_to_lock() or first  # a pad has a button for throwing
        self.focus.reset(first)

    def choose(self, move: Move) -> None:
        super().choose(move)
        self.focus.reset(None)

    def move_controls(self) -> list[Control]:
        if self.throw_area.throw_input.holding:
            return []
        if not self.table.has_faces:
            return [Control(DICE_CONTROL, self.stage.waiting, None, clickable=False)]
        return [*self.choices(), *self.locked_dice.controls(self._lockable())]

    def side_controls(self) -> list[Control]:
        return [*self.panels.shelf.controls(), *(self.tips.controls if self.asking else ())]

    def handle_move(self, intent: Intent) -> bool:
        if not (isinstance(intent, NumberKey) and intent.index in self._lockable()):
            return False
        self.locked_dice.toggle(intent.index)
        return True

    @abstractmethod
    def choices(self) -> list[Control]:
        """What can be done with dice that lie still, but for locking them."""

    @abstractmethod
    def first_focus(self) -> str: ...

    @abstractmethod
    def advice(self) -> tuple[str, bool]:
        """What the person can do, and whether it is a lesson."""

    def aside(self) -> tuple[str, bool]:
        """As `advice`, while nobody here has a move to make."""
        return self.notice or self.news, False

    # A stand-in's move, or a record's

    def act_out(self, move: Move) -> Coroutine[None]:
        self._set_out()
        yield from self.clock.wait(STAND_IN_LOOKS)
        if isinstance(move, Throw | KnockDice) and move.locked != self.locked_dice.locked:
            self.locked_dice.set_to(move.locked)
            yield from self.clock.wait(STAND_IN_LOCKS)
        if isinstance(move, Throw):
            self.throw_area.shake_in_hand(self.loose_dice(), self.stage.throw.hand.center)
            yield from self.clock.wait(STAND_IN_SHAKES)

    def thrower(self, seat: int) -> Thrower:
        return Thrower(self.host.figure, self.stage.hosts_hand, sweep=0, longest=HOST_SHAKES)

    # A throw

    def loose_dice(self) -> list[DieView]:
        if not (self.match.flight or self.table.can_throw):
            return []
        return [
            one for slot, one in enumerate(self.own_dice) if slot not in self.locked_dice.locked
        ]

    def locks(self) -> dict[int, int]:
        return {slot: self.table.faces[slot] for slot in self.locked_dice.locked}

    def release(self, flight: ThrowInFlight) -> None:
        assert isinstance(flight, NightFlight)
        self.news = ""
        self.banner.cut_short()
        self.locked_dice.set_to(flight.throw.locked)
        self.locked_dice.leave_aside()
        swirls = flight.throw.gesture.swirls
        self.throw_area.set_out(flight.vessel, bell_values(self.table, flight.vessel, swirls))
        self.throw_area.remember(flight, [self.match.specs[slot] for slot in flight.throw.locked])
        self.throw_area.trace.begin(flight.vessel, flight.throw.gesture)
        self.nerve.begin_throw(flight, self.table.round.nerve)
        self.panels.show_take(None)
        self.show_counts(in_flight=1)

    # What came of it

    def show(self, happened: Sequence[Event]) -> Coroutine[None]:
        for event in happened:
            yield from self.show_event(event)
        if not self.is_outdated:
            self.show_standing()

    def show_event(self, event: Event) -> Coroutine[None]:
        match event:
            case events.Earned(part) if part.source not in LIVE_SOURCES:
                if part.effect == "nerve":
                    self.panels.sum.nerve.show(part.nerve)
                yield from self.clock.wait(self.count_up.show_part(part))
            case events.Shattered(slot):
                self.sounds.play("shatter")
                shatter(self.throw_area.effects, self.throw_area.dice.on_stage(self.own_dice[slot]))
                self._dress()
                yield from self.clock.wait(AFTER_SHATTER)
            case events.RoundEnded(take, bank):
                self.throw_area.trace.clear()
                self.throw_area.targets.set_out(())
                yield from self.end_round(take, bank)
                self.panels.restock()
            case events.RoundOpened():
                self.begin_round()
            case events.TableEnded(won=won):
                self.news = ""
                self.banner.announce(ending_of(event, self.room), self.stage.great_banner)
                self.host.react("loss" if won else "victory", 2 * AFTER_TABLE)
                if won:
                    self.sounds.play("bank_broken")
                yield from self.clock.wait(AFTER_TABLE)

    @abstractmethod
    def end_round(self, take: Take, bank: int) -> Coroutine[None]: ...

    def begin_round(self) -> None:
        self.locked_dice.clear()
        self.nerve.begin_round()
        self.throw_area.dice.show_only(())
        self.panels.show_take(None)
        self.show_counts()

    def show_standing(self) -> None:
        """Bring the panels up to the rules."""
        self.panels.restock()
        self.show_counts()

    @abstractmethod
    def show_counts(self, in_flight: int = 0) -> None: ...

    # Each frame

    def update(self) -> None:
        area, rolling = self.throw_area, self.match.flight is not None
        if not self.playback_bar.paused and not area.replay:
            self.host.update(area.dice.centre_of_attention(), rolling)
        self.panels.give_way(() if self.asking else stray_dice(area.dice))
        if area.throw_input.hold is Hold.AIMING and not self.table.has_faces:
            self.focus.reset(DICE_CONTROL)  # from whichever panel was being read
        words, lesson = self.advice() if self.asking else self.aside()
        covered = area.gauge.opacity and self.stage.prompt.colliderect(self.stage.throw.gauge)
        self.panels.prompt.say("" if covered else words, lesson)

    def draw_ground(self, canvas: Canvas) -> None:
        self.throw_area.draw_ground(canvas)
        self.panels.draw(canvas)
        self.draw_arm(canvas)

    def draw_arm(self, canvas: Canvas) -> None:
        """The host's throwing arm, at a table where they throw."""

    def draw_play(self, canvas: Canvas) -> None:
        area = self.throw_area
        if self.asking:
            self.locked_dice.draw_under(canvas, self.focus)
        area.draw_dice(canvas)
        area.shaker.draw(canvas)
        if not area.replay:
            self.count_up.draw(canvas)
        area.draw_over(canvas)
        self.host.draw_speech(canvas)
        self.panels.shelf.draw_card(canvas, self.focus)
        if self.asking and not area.throw_input.holding:
            self.tips.draw(canvas)

    def preparations(self, scale: float) -> list[Callable[[], object]]:
        room, edge = self.room, self.room.camera.scale * scale
        kinds = {(1.0, room.dice), *((one.size, one.skin or room.dice) for one in self.own_dice)}
        return [
            partial(preload, scale, room.plaque, room.sheet, "cup", "brush", "coin", "coin-flat"),
            *(partial(die.prepare, edge * size, skin) for size, skin in kinds),
            *(partial(shadow.prepare, edge * size) for size in {size for size, _skin in kinds}),
            *self.host.figure.preparations(scale),
        ]

    def _set_out(self) -> None:
        """The targets of the next throw, and any dice that are still to be thrown."""
        table, vessel = self.table, self.match.vessel
        if table.can_throw:
            self.throw_area.set_out(vessel, bell_values(table, vessel))
            self.throw_area.trace.fade()
        if not table.has_faces:
            self.throw_area.dice.show_only(self.own_dice)
            self.throw_area.lay_ready(self.loose_dice())

    def _die_to_lock(self) -> str | None:
        """The control of a loose die that is like another, if there is one."""
        faces, locked = self.table.faces, self.locked_dice.locked
        alike = (n for n in self._lockable() if faces.count(faces[n]) > 1 and n not in locked)
        return next((one.id for one in self.locked_dice.controls([*alike])), None)

    def _lockable(self) -> list[int]:
        table = self.table
        usable = table.has_faces and (table.can_throw or table.can_knock)
        return [slot for slot in range(table.dice_count) if usable and slot not in table.held]

    def _dress(self) -> None:
        self.throw_area.dress(self.own_dice, [die_spec(one.item) for one in self.table.dice])
