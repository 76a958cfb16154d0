"""The night's dice between the hand and the rules, and all that the physics saw of them."""

from dataclasses import dataclass
from functools import cached_property

from game.games.night.tray import AimedTray
from game.games.night.vessels import NightVessel
from game.match.throw import DECIMALS, ThrowInFlight, ThrowResult
from game.physics.die import DieSpec
from game.physics.simulation import Roll


@dataclass(frozen=True)
class NightResult(ThrowResult):
    """`faces` are the sides that are up, whatever they show. Dice go by their order in the roll."""

    rings: tuple[tuple[int, int], ...] = ()  # a bell or a coaster, and the die that rang it
    laps: int = 0
    clacks: int = 0
    hardest: tuple[float, ...] = ()  # each die's hardest impact


@dataclass(frozen=True)
class NightFlight(ThrowInFlight):
    """A throw or a knock of dice that may each be of another kind."""

    vessel: NightVessel
    specs: tuple[DieSpec, ...]

    @cached_property
    def roll(self) -> Roll:
        return Roll(self.vessel, self.launch, self.specs)

    def finish(self) -> NightResult:
        rest, roll = super().finish(), self.roll
        rings = [(ring.bell, ring.die) for ring in roll.rings]
        if isinstance(self.vessel, AimedTray):
            rings += self.vessel.lit_coasters(rest.poses)
        hardest = tuple(round(impact, DECIMALS) for impact in roll.hardest)
        return NightResult(
            **vars(rest),
            rings=tuple(rings),
            laps=roll.whole_laps,
            clacks=roll.clacks,
            hardest=hardest,
        )
