"""One throw, from the hand to rest, in fixed steps: the same launch always gives the same roll."""

from collections.abc import Sequence
from itertools import combinations

from game.physics.die import DieSpec, specs_for
from game.physics.impacts import FAINTEST_SPEED, Impact, ImpactKind, ImpactLog
from game.physics.launch import Launch
from game.physics.pose import Pose
from game.physics.solver.body import GRAVITY, DieBody
from game.physics.solver.collide_dice import DicePair
from game.physics.solver.contact import Contact, solve
from game.physics.solver.pymunk_bridge import PymunkBridge
from game.physics.solver.unstick import is_cocked, tap
from game.physics.tally import Ring, Tally
from game.physics.vector import ZERO, Vector
from game.physics.vessels.base import Vessel

STEP = 1 / 240

PATIENCE = 4.0  # seconds, after which dice that still move are tapped
TAP_INTERVAL = 1.0
TAP_STRENGTH = 0.7
LONGEST = 9.0  # seconds, at which a roll ends whatever the dice are doing, if they can be out


class Roll:
    """The simulation of one launch. `specs` has one entry a die; without it they are standard."""

    def __init__(
        self, vessel: Vessel, launch: Launch, specs: Sequence[DieSpec] | None = None
    ) -> None:
        self.specs = tuple(specs_for(len(launch.dice), specs))
        self.seconds = 0.0
        self.at_rest = False
        self.brink = 0.0  # how near a die has come to going over the rim, 0 to 1
        self._vessel = vessel
        self._can_spill = vessel.can_spill
        self._lap_radius = vessel.lap_radius
        self._side_pull = vessel.side_gravity * STEP
        self._turns = vessel.angle_at(LONGEST) != 0
        self._angle = 0.0
        self._dice = list(map(DieBody, launch.dice, self.specs))
        for die in self._dice:
            die.out = vessel.starts_out(die)
        self._pairs = [DicePair(*dice) for dice in combinations(self._dice, 2)]
        self._pymunk = PymunkBridge(vessel, self._dice, self._add_contact, self._ring)
        self._tally = Tally(self._dice)
        self._log = ImpactLog()
        self._rebounded: set[DieBody] = set()  # those whose fall from the hand is over
        self._steps = 0
        self._tapped = False
        self._next_tap = PATIENCE

    @property
    def poses(self) -> tuple[Pose, ...]:
        return tuple([die.pose for die in self._dice])

    @property
    def faces(self) -> tuple[int, ...]:
        """What the top of each die counts as, by its spec."""
        return tuple(die.spec.read(die.pose) for die in self._dice)

    @property
    def out(self) -> tuple[bool, ...]:
        """For each die, whether it has left the vessel for good, or could never be read."""
        return tuple(die.out for die in self._dice)

    @property
    def moving(self) -> tuple[bool, ...]:
        return tuple(die.moving for die in self._dice)

    @property
    def rings(self) -> list[Ring]:
        """The bells that have been rung, each once, in order."""
        return self._tally.rings

    @property
    def laps(self) -> float:
        """The furthest that any die has gone round the wall of an aimed bowl."""
        return self._tally.laps

    @property
    def whole_laps(self) -> int:
        return int(self._tally.laps)

    @property
    def clacks(self) -> int:
        """How often one die has struck another."""
        return self._tally.clacks

    @property
    def hardest(self) -> tuple[float, ...]:
        """For each die, the strength of its hardest impact."""
        return self._tally.hardest

    @property
    def first_strike(self) -> Vector | None:
        """Where a die first struck anything but another die."""
        return self._tally.first_strike

    def take_impacts(self) -> list[Impact]:
        """The impacts since the last call."""
        return self._log.take()

    def finish(self) -> None:
        while not self.at_rest:
            self.step()

    def step(self) -> None:
        """Find the contacts, solve them, move the dice, and see whether they have come to rest."""
        if self.at_rest:
            return
        self._steps += 1
        self.seconds = self._steps * STEP
        awake = self._collide_turning() if self._turns else self._collide()
        if self._can_spill:
            for die in awake:
                self._judge_out_and_brake(die)
        if self._lap_radius:
            for die in awake:
                self._tally.follow_laps(die, self._lap_radius)
        if self._pymunk.bells:
            self._pymunk.bells.stand(self.seconds, self._angle)
        self._pymunk.step(STEP)
        restless = False
        for die in awake:
            die.turn(STEP)
            die.update_sleep()
            restless = restless or die.moving
        if self._can_spill and self.seconds >= LONGEST:
            self._give_up()
        elif not restless or self.seconds >= self._next_tap:
            self._rest_or_tap()

    def _collide(self) -> list[DieBody]:
        """Find and solve the contacts, and return the dice that are awake."""
        contacts = [contact for pair in self._pairs if (contact := pair.contact())]
        awake = [die for die in self._dice if die.sleep_timer]
        for die in awake:
            contacts += self._apply_forces(die)
        for contact in contacts:
            if (speed := contact.closing_speed) >= FAINTEST_SPEED:
                self._add_contact(contact.die, contact.kind, contact.point, speed, contact.other)
        solve(contacts)
        if self._can_spill:
            self._note_rebounds(contacts)
        return awake

    def _collide_turning(self) -> list[DieBody]:
        """Solve the contacts as the turning vessel sees them, so that its friction drags dice."""
        before, self._angle = self._angle, self._vessel.angle_at(self.seconds)
        rate = (self._angle - before) / STEP
        carried = [die for die in self._dice if rate and not die.out]
        for die in carried:
            die.wake()
            die.vessel_angle = self._angle
            die.add_orbit(-rate)
        awake = self._collide()
        for die in carried:
            die.add_orbit(rate)
        return awake

    def _apply_forces(self, die: DieBody) -> list[Contact]:
        """Let gravity and drag act, and return the die's contacts with the vessel."""
        contacts = self._vessel.contacts(die)
        x, y, z = die.velocity
        if self._side_pull and not die.out:
            x += self._side_pull
        die.velocity = x, y, z - GRAVITY * STEP
        if contacts:
            die.apply_drag(contacts[0].material.drag, STEP)
            if die.loaded:
                die.apply_load(GRAVITY, STEP)
        return contacts

    def _judge_out_and_brake(self, die: DieBody) -> None:
        """Note a die that leaves or nearly does, and brake one that would go too far."""
        vessel = self._vessel
        if die.out or vessel.has_left(die):
            die.out = True
            die.velocity = vessel.keep_in_sight(die)
            self.brink = 1.0
            return
        if self._tapped:  # a tap never sends a die out
            die.velocity = vessel.keep_in(die)
        if die in self._rebounded and (proximity := vessel.rim_proximity(die)) > self.brink:
            self.brink = proximity

    def _note_rebounds(self, contacts: list[Contact]) -> None:
        if len(self._rebounded) < len(self._dice):
            touching = (contact.die for contact in contacts if contact.kind == "bowl")
            self._rebounded.update(die for die in touching if die.velocity[2] > 0)

    def _rest_or_tap(self) -> None:
        asleep = not any(die.sleep_timer for die in self._dice)
        if not asleep and self.seconds < self._next_tap:
            return
        cocked = [die for die in self._dice if is_cocked(die, self._vessel)]
        if asleep and not cocked:
            self.at_rest = True
            return
        tap(self._dice, cocked, self._vessel)
        self._log.add(Impact("tap", ZERO, TAP_STRENGTH))
        self._tapped = True
        self._side_pull = 0.0  # the hand that taps also holds a tilted bowl level
        self._next_tap = max(PATIENCE, self.seconds + TAP_INTERVAL)

    def _give_up(self) -> None:
        """A face is never guessed, so a die that no tap could settle counts as out."""
        for die in self._dice:
            die.out = die.out or die.moving or is_cocked(die, self._vessel)
            die.moving = False
        self.at_rest = True

    def _add_contact(
        self, die: DieBody, kind: ImpactKind, point: Vector, speed: float, other: DieBody | None
    ) -> None:
        self._log.add_contact(die, kind, point, speed, self.seconds)
        self._tally.add_hit(die, kind, point, speed)
        if other:
            self._tally.add_meeting(die, other, speed, self.seconds)

    def _ring(self, bell: int, die: DieBody, point: Vector, speed: float) -> None:
        self._add_contact(die, "bell", point, speed, None)
        self._tally.add_ring(bell, die, self.seconds)
