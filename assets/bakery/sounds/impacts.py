"""Dice meeting things. Each sound takes a hardness from 0 to 1, and peaks at 1."""

import numpy as np
from numpy.random import Generator

from .dsp import TAU, Signal, burst, mix, normalised, ring

# The bowl's wall flexes in 2, 3, 4... waves round the rim: (waves, hertz, amplitude, decay).
# The lowest two are D and G, so the bowl rings in the key of the den's music.
BOWL_RIM_MODES = (
    (2, 1174.7, 0.50, 0.170),
    (3, 3136.0, 1.00, 0.135),
    (4, 5742.0, 0.75, 0.085),
    (5, 8930.0, 0.50, 0.045),
    (6, 12620.0, 0.28, 0.024),
)
# Modes that bend the foot too, which the mat damps at once. They are the "ch" of "chin".
BOWL_FOOT_MODES = ((2210, 0.012), (4370, 0.022), (6880, 0.016), (7710, 0.014), (10450, 0.009))
# No thrown pot is quite round, so each rim mode is a pair this far apart, and shimmers.
BOWL_MODE_SPLIT = 0.0032

DIE_MODES = ((2350, 0.6, 0.0030), (3650, 1.0, 0.0034), (5300, 0.8, 0.0024), (7900, 0.5, 0.0015))
OAK_MODES = ((185, 0.8, 0.022), (345, 1.0, 0.016), (590, 0.8, 0.011), (1010, 0.55, 0.007))
LEATHER_MODES = ((290, 0.8, 0.012), (520, 1.0, 0.009), (880, 0.7, 0.006), (1490, 0.5, 0.004))
TATAMI_MODES = ((135, 0.8, 0.016), (245, 1.0, 0.011), (430, 0.7, 0.007))
THUD_DRIVE = 2.0


def knock(
    rng: Generator,
    modes: tuple[tuple[float, float, float], ...],
    hardness: float,
    pitch: float = 1.0,
) -> Signal:
    """Strike a small or well-damped body, never in quite the same place twice."""
    cutoff = pitch * modes[-1][0] * (0.35 + 1.2 * hardness)
    pitch *= rng.uniform(0.93, 1.07)
    varied = []
    for hertz, amplitude, decay in modes:
        hertz *= pitch * rng.uniform(0.97, 1.03)
        varied.append((hertz, amplitude * rng.uniform(0.6, 1) * _excited(hertz, cutoff), decay))
    return normalised(ring(varied))


def porcelain(rng: Generator, cutoff: float) -> Signal:
    """The bowl, touched once at a random place by something that excites it up to `cutoff`."""
    angle = rng.uniform(0, TAU)
    load = rng.uniform(0.9985, 1.0015)  # dice lying in the bowl detune it and damp it a little
    damping = rng.uniform(0.8, 1.1)
    modes = []
    for waves, hertz, amplitude, decay in BOWL_RIM_MODES:
        amplitude *= rng.uniform(0.55, 1) * _excited(hertz, cutoff)
        share = 0.75 + 0.2 * np.cos(waves * angle)
        modes.append((hertz * load, amplitude * share, decay * damping))
        modes.append((hertz * load * (1 + BOWL_MODE_SPLIT), amplitude * (1 - share), decay))
    for hertz, decay in BOWL_FOOT_MODES:
        modes.append((hertz * load, rng.uniform(-0.5, 0.5) * _excited(hertz, cutoff), decay))
    return normalised(ring(modes))


def bowl(rng: Generator, hardness: float) -> Signal:
    """A die lands on a corner, and a moment later its edge slaps down more softly."""
    cutoff = 3200 + 9000 * hardness**1.5
    slap = rng.uniform(0.014, 0.034)
    return _blend(
        (0, porcelain(rng, cutoff)),
        (0, 0.30 * die(rng, hardness)),
        (0, 0.12 * hardness * knock(rng, TATAMI_MODES, hardness, pitch=1.6)),
        (slap, rng.uniform(0.12, 0.3) * porcelain(rng, 0.7 * cutoff)),
        (slap, 0.10 * die(rng, hardness / 2)),
    )


def die(rng: Generator, hardness: float) -> Signal:
    return _blend(
        (0, knock(rng, DIE_MODES, hardness)),
        (0, 0.6 * burst(rng, 0.0012, 1200, 3500 + 6000 * hardness)),
        (0, 0.25 * knock(rng, LEATHER_MODES, hardness, pitch=2.2)),
    )


def mat(rng: Generator, hardness: float) -> Signal:
    """A dull pat, with the rustle of rush in it."""
    return _thud(
        (0, knock(rng, TATAMI_MODES, hardness)),
        (0, 0.6 * burst(rng, 0.007, 300, 900 + 1200 * hardness)),
        (0.002, (0.05 + 0.16 * hardness) * burst(rng, 0.012, 2200, 6000)),
    )


def felt(rng: Generator, hardness: float) -> Signal:
    """The oak under the cloth answers, and the harder the hit, the more bone comes through."""
    return _thud(
        (0, knock(rng, OAK_MODES, hardness)),
        (0, 0.55 * burst(rng, 0.006, 350, 900 + 1400 * hardness)),
        (0, (0.06 + 0.25 * hardness) * knock(rng, DIE_MODES, hardness / 3, pitch=0.7)),
    )


def wall(rng: Generator, hardness: float) -> Signal:
    return _thud(
        (0, knock(rng, LEATHER_MODES, hardness)),
        (0, 0.7 * burst(rng, 0.004, 700, 1800 + 2600 * hardness)),
        (0.001, 0.35 * knock(rng, OAK_MODES, hardness, pitch=0.85)),
    )


def tap(rng: Generator, hardness: float) -> Signal:
    """A knuckle, which stays on the vessel and stops it ringing. It serves for both rooms."""
    return _thud(
        (0, knock(rng, OAK_MODES, hardness, pitch=1.25)),
        (0, 0.5 * knock(rng, LEATHER_MODES, hardness, pitch=1.3)),
        (0, 0.3 * burst(rng, 0.003, 400, 1200 + 1200 * hardness)),
    )


def _excited(hertz: float, cutoff: float) -> float:
    """A softer contact lasts longer, and so can't drive the high modes."""
    return 1 / (1 + (hertz / cutoff) ** 2)


def _blend(*parts: tuple[float, Signal]) -> Signal:
    return normalised(mix(*parts))


def _thud(*parts: tuple[float, Signal]) -> Signal:
    """Soft things give way under a blow. The overtones this adds carry on small speakers."""
    return normalised(np.tanh(THUD_DRIVE * _blend(*parts)))
