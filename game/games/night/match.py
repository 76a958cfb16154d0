"""A night's part of the turn loop: it joins the rules to the physics, the seats and the record."""

from dataclasses import dataclass, replace

from game.games.night import record
from game.games.night.ai import stand_in
from game.games.night.catalogue import catalogue
from game.games.night.figures import count_figures
from game.games.night.flight import NightFlight, NightResult
from game.games.night.ideal import ideal_result
from game.games.night.level import NightLevel
from game.games.night.moves import (
    Buy,
    CallCheat,
    ChooseDoor,
    FreshOffers,
    KnockDice,
    LeaveShop,
    Palm,
    Reorder,
    ScoreBox,
    Sell,
    StandPat,
)
from game.games.night.rules.count_up import Take
from game.games.night.rules.doors import Door
from game.games.night.rules.duel import DuelTable
from game.games.night.rules.events import HOST, PLAYER, RoundEnded
from game.games.night.rules.hall import Hall
from game.games.night.rules.round import Landing, RungBell
from game.games.night.rules.shop import reorder
from game.games.night.rules.state import Run, RunPhase
from game.games.night.tray import AimedTray
from game.games.night.vessels import (
    CROOKED_DIE,
    HOSTS_DIE,
    NightVessel,
    bell_values,
    die_spec,
    vessel_of,
)
from game.immutable import Immutable
from game.match.errors import IllegalMove, require_faces
from game.match.events import Event
from game.match.match import Match, RecordWriter
from game.match.moves import Move, Throw
from game.match.record import encode
from game.match.seats import Seat, computer
from game.match.throw import DECIMALS, ThrowInFlight, ThrowResult
from game.physics.die import DieSpec
from game.physics.gesture import Gesture
from game.physics.knock import knock
from game.physics.launch import launch
from game.physics.pose import Pose
from game.physics.vessels import AimedBowl


@dataclass(frozen=True)
class BestRound(Immutable):
    """The night's greatest take, with all that it takes to show its last throw again."""

    take: Take
    door: Door
    number: int  # of the table
    specs: tuple[DieSpec, ...]
    faces: tuple[int, ...]
    poses: dict[int, Pose]
    flight: NightFlight | None
    values: tuple[int, ...]  # of its bells or coasters


class NightMatch(Match):
    """One run. The player has the first seat, and each table's host the second."""

    record_format = record.NightFormat()
    level: NightLevel
    rules: Run
    flight: NightFlight | None

    def __init__(
        self,
        level: NightLevel,
        seats: tuple[Seat, ...],
        seed: int,
        write_line: RecordWriter | None = None,
        seeded: bool = False,
    ) -> None:
        if len(seats) != 2 or seats[HOST].human:
            raise ValueError("the Long Night has two seats, and the second is the hosts'")
        self.level, self.rules = level, Run(catalogue(), level.terms(seed))
        self.host_poses: dict[int, Pose] = {}
        self._best: BestRound | None = None
        self._last_flight: NightFlight | None = None
        self._last_values: tuple[int, ...] = ()
        self._most_coins = self.rules.player.coins
        super().__init__(seats, seed, write_line, seeded)
        self._seat_host()

    @property
    def turn(self) -> int:
        return self.rules.seat

    @property
    def vessel(self) -> NightVessel:
        """What the next throw goes into, with its bells or its coasters."""
        table = self.rules.table
        bare = vessel_of(table.door)
        if table.hosts_turn:
            return bare
        rng = self.rules.random(f"bells/{len(self.rules.played)}/{table.throws_made}")
        if isinstance(bare, AimedTray):
            return bare.with_coasters(table.bells, rng)
        return bare.with_bells(table.bells, rng)

    @property
    def specs(self) -> tuple[DieSpec, ...]:
        """All the dice of whoever is to throw."""
        table = self.rules.table
        if isinstance(table, DuelTable) and table.hosts_turn:
            return (CROOKED_DIE if table.palmed else HOSTS_DIE,) * table.dice_count
        return tuple(die_spec(die.item) for die in table.dice)

    @property
    def can_call(self) -> bool:
        return isinstance(self.rules.table, DuelTable) and self.rules.table.can_call

    @property
    def best_round(self) -> BestRound | None:
        """Its flight is ready to be rolled from the start."""
        best = self._best
        return best and replace(best, flight=best.flight and replace(best.flight))

    def figures(self, seat: int = 0) -> dict[str, int]:
        run = self.rules
        own = count_figures(self.events) | {
            "tables": run.tables_won,
            "won": int(run.won),
            "rank": run.catalogue.ranks.index(run.rank) + 1,
            "most_coins": self._most_coins,
        }
        return super().figures(seat) | (own if seat == PLAYER else dict.fromkeys(own, 0))

    def standings_by_round(self) -> list[tuple[int, ...]]:
        played = self.rules.played
        before = range(self.rules.round)
        won = (sum(table.won for table in played[:count]) for count in before)
        return [*((tables, 0) for tables in won), self.rules.standings]

    def can_take(self, seat: int) -> bool:
        return seat == PLAYER and super().can_take(seat)

    def computer_move(self) -> Move:
        if self.turn == HOST:
            return stand_in.hosts_move(self.rules, self.vessel, self.random("arm"))
        return stand_in.move(self.rules, self.level, self.vessel, self.random("arm"))

    def play(self, move: Move, chance: int | None = None) -> list[Event]:
        if isinstance(move, CallCheat) and isinstance(self.rules.table, DuelTable):
            self._emit(events := self.rules.table.call())
            return events
        return super().play(move, chance)

    def land(self, recorded: ThrowResult | None = None) -> list[Event]:
        """A stand-in makes its call at the last moment, having seen no more than the sleeve."""
        called = self.stand_ins_call() if self.flight and recorded is None else []
        return called + super().land(recorded)

    def dice_for(self, throw: Throw) -> int:
        table = self.rules.table
        if not self.rules.at_table:
            raise IllegalMove("can't throw away from a table")
        if not table.hosts_turn:
            table.check_throw(throw.locked)
        elif throw.locked:
            raise IllegalMove("can't lock the host's dice")
        return table.dice_count - len(throw.locked)

    def _release(self, throw: Throw, chance: int | None) -> ThrowInFlight:
        self.dice_for(throw)
        vessel, specs = self.vessel, self._rolling(throw)
        release = launch(vessel, throw.gesture, specs, self._dice_random(chance))
        return NightFlight(throw, vessel, release, specs)

    def _throw_ideally(self, throw: Throw) -> None:
        self.stand_ins_call()
        rng = self.random("dice")
        self.take_faces(
            throw, ideal_result(self.rules.table, self.level.arm, self.vessel, throw, rng)
        )

    def _apply(self, move: Move, chance: int | None) -> list[Event]:
        run = self.rules
        table = run.table if run.at_table else None
        match move, table, run.phase:
            case KnockDice(strength, locked), DuelTable() as duel, _:
                return self._knock(duel, round(strength, DECIMALS), locked, chance)
            case StandPat(), DuelTable() as duel, _:
                events = self._ending(duel.faces, duel.stand())
            case Palm(), DuelTable() as duel, _:
                events = duel.palm()
            case ScoreBox(box), Hall() as hall, _:
                events = self._ending(hall.faces, hall.score(box))
            case Buy(offer, slot), _, RunPhase.SHOP:
                events = run.shop.buy(offer, slot)
            case Sell(kind, slot), _, RunPhase.SHOP:
                events = run.shop.sell(kind, slot)
            case FreshOffers(), _, RunPhase.SHOP:
                events = run.shop.refresh()
            case Reorder(kind, slot, to), _, RunPhase.SHOP | RunPhase.DOORS:
                events = reorder(run.player, kind, slot, to)
            case LeaveShop(), _, RunPhase.SHOP:
                events = run.leave_shop()
            case ChooseDoor(index), _, RunPhase.DOORS:
                events = run.choose_door(index)
                self._seat_host()
            case _:
                raise IllegalMove(f"can't {record.VERBS.get(type(move), 'do that')} here")
        return self._moved(events)

    def _knock(
        self, duel: DuelTable, strength: float, locked: tuple[int, ...], chance: int | None
    ) -> list[Event]:
        if not 0 <= strength <= 1:
            raise IllegalMove(f"can't knock with a strength of {strength}: it is 0 to 1")
        hopping, bowl = duel.hopping(locked), self.vessel
        assert isinstance(bowl, AimedBowl)
        throw, still = Throw(Gesture(strength), duel.loose(hopping)), replace(bowl, turn=0.0)
        poses, specs = [self.poses[slot] for slot in hopping], self._rolling(throw)
        hop = knock(still, poses, strength, self._dice_random(chance), specs)
        self.flight = NightFlight(throw, still, hop, specs)
        return self._moved(duel.knock(strength, locked), encode.release_fields(hop, chance))

    def _settle(self, throw: Throw, rest: ThrowResult) -> list[Event]:
        seen = rest if isinstance(rest, NightResult) else NightResult(**vars(rest))
        loose = self.rules.table.loose(throw.locked)
        require_faces(seen.faces, len(loose))
        poses = self.host_poses if self.turn == HOST else self.poses
        poses.update(zip(loose, seen.poses, strict=False))
        return self._moved(self._read(throw, seen), record.result_fields(throw, seen))

    def _read(self, throw: Throw, rest: ThrowResult) -> list[Event]:
        assert isinstance(rest, NightResult)
        table = self.rules.table
        if isinstance(table, DuelTable) and table.hosts_turn:
            return table.host_throw(rest.faces, any(rest.out)) + self.rules.leave_table()
        self._last_flight = self.flight and replace(self.flight)  # without its spent roll
        loose = table.loose(throw.locked)
        values = self._last_values = tuple(bell_values(table, self.vessel, throw.gesture.swirls))
        landing = Landing(
            sides=dict(zip(loose, rest.faces, strict=True)),
            out=any(rest.out),
            rings=tuple(RungBell(bell, loose[die], values[bell]) for bell, die in rest.rings),
            laps=rest.laps,
            brink=rest.brink,
            clacks=rest.clacks,
            hardest=dict(zip(loose, rest.hardest, strict=False)),
        )
        faces = table.faces_after(landing)
        if isinstance(table, DuelTable):
            return self._ending(faces, table.land(landing, knockable=bool(rest.poses)))
        return self._ending(faces, table.land(landing))

    def _ending(self, faces: tuple[int, ...], events: list[Event]) -> list[Event]:
        """Note a best round among the events, and add what follows if the table is over."""
        run = self.rules
        for event in events:
            best = self._best.take.total if self._best else 0
            if isinstance(event, RoundEnded) and event.take.total > best:
                specs = tuple(die_spec(die.item) for die in run.table.dice)
                shown = specs, faces, dict(self.poses), self._last_flight, self._last_values
                self._best = BestRound(event.take, run.table.door, run.number, *shown)
        return events + run.leave_table()

    def _moved(self, events: list[Event], extra: encode.RecordLine | None = None) -> list[Event]:
        self._most_coins = max(self._most_coins, self.rules.player.coins)
        return super()._moved(events, extra)

    def _rolling(self, throw: Throw) -> tuple[DieSpec, ...]:
        return tuple(spec for slot, spec in enumerate(self.specs) if slot not in throw.locked)

    def stand_ins_call(self) -> list[Event]:
        if self.seats[PLAYER].human or not self.can_call:
            return []
        calls = stand_in.calls_cheat(self.rules, self.level, self.random("call"))
        return self.play(CallCheat()) if calls else []

    def _seat_host(self) -> None:
        self.seats = self.seats[PLAYER], computer(self.rules.table.twist.host)
        self.poses, self.host_poses = {}, {}
