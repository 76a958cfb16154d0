"""Nerve as it is earned: each bell, lap and brink is shown as the physics has it."""

import math

from game.engine.render.viewport import Point, pan
from game.games.night.flight import NightFlight
from game.games.night.rules.round import BRINK, BRINK_AT, LAP, LEAST_NERVE
from game.games.night.view.art.sounds import NightSounds
from game.games.night.view.table.hud.panels import Panels
from game.games.night.view.table.hud.popups import FlyingLabel, fling, pop, sparkle
from game.games.night.view.table.hud.sum_panel import COLOURS, Term
from game.games.night.view.table.throwing.area import AimedArea
from game.games.night.view.table.throwing.targets import MISS, Miss
from game.i18n import _, signed
from game.physics.simulation import Roll
from game.physics.vector import add_scaled, subtract, unit
from game.physics.vessels import AimedBowl
from game.table.people.acts import Act
from game.theme.palette import LOSS
from game.theme.type_scale import TextSize

ABOVE = 92  # stage units from a thing to its words
PEAL_SHAKE = 5
DIE_REACH = 0.65  # in its edges, between a face and a corner
NEAR_MISS, TOUCHING = 0.35, 0.12  # die edges
# A roll's seconds, after a first strike or a touch, in which the bell may still ring.
MISS_KNOWN, TOUCH_KNOWN = 0.1, 0.06
LABEL_HELD = 0.55
MOSTLY = 0.6  # of a miss: when less of it is in height, it was the line that was wrong


class LiveNerve:
    """Follows a roll, and answers each thing that earns or costs Nerve."""

    def __init__(self, panels: Panels, area: AimedArea, sounds: NightSounds) -> None:
        self._panels, self._area, self._sounds = panels, area, sounds
        self._camera = area.dice.room.camera
        self._flight: NightFlight | None = None
        self._rings = self._laps = self._nerve = self._chimes = 0
        self._brinked = self._aimed = False
        self._struck_at = math.inf
        self._touched_at: dict[int, float] = {}

    def begin_round(self) -> None:
        self._chimes = 0

    def begin_throw(self, flight: NightFlight | None, nerve: int) -> None:
        """With no flight, nothing that rolls is counted."""
        self._flight, self._nerve = flight, nerve
        self._rings, self._laps, self._brinked = 0, 0, False
        self._aimed = bool(flight and not flight.throw.gesture.swirls)
        self._struck_at, self._touched_at = math.inf, {}

    def expect_no_aim(self) -> None:
        """These dice were knocked, so they can't miss."""
        self._aimed = False

    def follow(self, roll: Roll) -> None:
        if not self._flight:
            return
        poses, bowl = roll.poses, self._flight.vessel
        highest = self._camera.project(*max(poses, key=lambda pose: pose.position[2]).position)
        self._area.trace.follow(roll, self._camera.project(*poses[0].position))
        if not isinstance(bowl, AimedBowl):
            return
        self._move_bells(bowl.after(roll.seconds), roll)
        for ring in roll.rings[self._rings :]:
            self.ring(ring.bell)
        self._rings = len(roll.rings)
        self._notice_misses(roll)
        if any(roll.out):
            return
        if roll.whole_laps > self._laps:
            self._laps += 1
            self._sounds.play("lap")
            words = _("Lap {number}: {nerve}").format(number=self._laps, nerve=signed(LAP))
            x, y = self._camera.origin
            self._gain(LAP, words, (x, y + ABOVE))
        if roll.brink >= BRINK_AT and not self._brinked:
            self._brinked = True
            self._sounds.play("brink", pan=pan(highest))
            self._gain(BRINK, _("Brink! {nerve}").format(nerve=signed(BRINK)), highest)

    def ring(self, index: int) -> None:
        targets = self._area.targets
        target = targets.ring(index)
        self._gain(target.nerve, _("{amount} Nerve").format(amount=signed(target.nerve)), target.at)
        if target.nerve < 0:
            self._sounds.play("bell_costly", pan=pan(target.at))
            self._panels.host.figure.act(Act.GLOAT, 1)
            return
        self._sounds.bell(self._chimes, pan(target.at))
        self._chimes += 1
        self._area.animator.freeze()
        sparkle(self._area.effects, target.at)
        sound = [one for one in targets.all if one.nerve > 0]
        if len(sound) > 1 and all(one.rung_at is not None for one in sound):
            self._area.effects.shake(PEAL_SHAKE)
            self._panels.host.figure.act(Act.FLINCH, 0.9)

    def _notice_misses(self, roll: Roll) -> None:
        targets = self._area.targets
        swirls = self._flight and self._flight.throw.gesture.swirls
        if roll.first_strike:
            self._struck_at = min(self._struck_at, roll.seconds)
        touched = [
            target
            for index, target in enumerate(targets.all)
            if target.is_untouched
            and roll.seconds > self._touched_at.get(index, math.inf) + TOUCH_KNOWN
        ]
        if self._aimed and (touched or roll.seconds > self._struck_at + MISS_KNOWN):
            self._aimed = False
            self._explain_miss()
        for target in touched:
            targets.touch(target)
            self._sounds.dull_bell(pan(target.at))
            unexplained = not (any(one.miss for one in targets.all) or (swirls and self._rings))
            if target.nerve > 0 and (unexplained or target.miss in (Miss.CLOSE, Miss.SHORT)):
                target.miss = Miss.SLOW if swirls else Miss.SOFT
        if swirls and roll.at_rest and not (self._rings or any(one.miss for one in targets.all)):
            x, y = self._camera.origin
            pop(self._area.effects, Miss.SLOW.words, (x, y + 2 * ABOVE), MISS.colour)

    def _explain_miss(self) -> None:
        """Say, at the nearest bell, how a straight throw that has rung nothing missed it."""
        flight, wanted = self._flight, self._area.throw_input.wanted
        if not (flight and wanted) or self._rings:
            return
        strike = flight.vessel.sight(flight.throw.gesture)
        bell = min(wanted, key=lambda at: math.dist(at[:2], strike[:2]))
        apart = math.dist(bell[:2], strike[:2])
        over = math.hypot(*strike[:2]) - math.hypot(*bell[:2])
        if apart < NEAR_MISS:
            miss = Miss.CLOSE
        elif abs(over) < MOSTLY * apart:
            miss = Miss.WIDE
        else:
            miss = Miss.HARD if over > 0 else Miss.SHORT
        sound = [one for one in self._area.targets.all if one.nerve > 0]
        sound[wanted.index(bell)].miss = miss

    def _move_bells(self, bowl: AimedBowl, roll: Roll) -> None:
        """They go round with a turning bowl, and give way to a die on their springy stalks."""
        dice = [
            (pose.position, spec.size) for pose, spec in zip(roll.poses, roll.specs, strict=True)
        ]
        for index, (target, bell) in enumerate(
            zip(self._area.targets.all, bowl.bells, strict=True)
        ):
            die, size = min(dice, key=lambda one: math.dist(one[0], bell.position))
            overlap = bell.radius + DIE_REACH * size - math.dist(die, bell.position)
            if overlap > TOUCHING:
                self._touched_at.setdefault(index, roll.seconds)
            away = add_scaled(bell.position, unit(subtract(bell.position, die)), max(0, overlap))
            target.at, (x, y) = self._camera.project(*bell.position), self._camera.project(*away)
            target.pushed = x - target.at[0], y - target.at[1]

    def _gain(self, nerve: int, words: str, at: Point) -> None:
        self._nerve = max(LEAST_NERVE, self._nerve + nerve)
        self._panels.sum.nerve.show(self._nerve)
        above, effects = (at[0], at[1] - ABOVE), self._area.effects
        if nerve < 0:
            pop(effects, words, above, LOSS, size=TextSize.SUBTITLE)
            return
        cell = above if self._panels.still else self._panels.sum.nerve.place.center
        fling(
            effects,
            FlyingLabel(words, COLOURS[Term.NERVE], TextSize.SUBTITLE),
            above,
            cell,
            LABEL_HELD,
        )
