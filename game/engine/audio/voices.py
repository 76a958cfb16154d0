"""Plays short sounds together, so that none cuts another off and their sum can't clip.

SDL's mixer has no limiter. Instead, each new sound gets only a share of the headroom that the
sounds already playing could still use up, were all their peaks to coincide.
"""

import time
from dataclasses import dataclass

import pygame

from game.engine.audio.bank import Sample
from game.engine.audio.music import BEDS_PEAK

HEADROOM = 0.99 - BEDS_PEAK
LARGEST_SHARE = 0.7  # of the headroom left, so that there is always some for the next sound
# Expendable sounds leave these alone, so that no hail of dice can silence an announcement.
SPARE_CHANNELS = 16
SPARE_HEADROOM = 0.12
START_LAG_SECONDS = 0.025  # the mixer may begin a sound a couple of buffers after it is asked to
PAN_DEPTH = 0.7  # a sound wholly in one ear is unpleasant on headphones
INAUDIBLE = 1 / 255  # the mixer's smallest step of volume


@dataclass(frozen=True)
class _Voice:
    channel: pygame.mixer.Channel
    sample: Sample
    started: float
    volume: float
    pan: float

    def peak_after(self, now: float) -> float:
        return self.volume * self.sample.peak_after(now - self.started - START_LAG_SECONDS)

    def set_volume(self, master: float) -> None:
        volume = self.volume * master
        left = 1 - PAN_DEPTH * max(self.pan, 0)
        right = 1 + PAN_DEPTH * min(self.pan, 0)
        self.channel.set_volume(volume * left, volume * right)


class Voices:
    """A pool of mixer channels and the sounds playing on them."""

    def __init__(self, channels: list[pygame.mixer.Channel]) -> None:
        self._free = list(channels)
        self._playing: list[_Voice] = []
        self._master = 1.0

    def start(self, sample: Sample, volume: float, pan: float, *, expendable: bool = False) -> None:
        """Play `take`, more quietly if the mix is crowded, and not at all if it is full."""
        now = time.monotonic()
        self._reclaim_channels(now)
        if len(self._free) <= (SPARE_CHANNELS if expendable else 0):
            return
        used = sum(voice.peak_after(now) for voice in self._playing)
        allowed = LARGEST_SHARE * (HEADROOM - used - (SPARE_HEADROOM if expendable else 0))
        if volume * sample.peaks[0] > allowed:
            volume = allowed / sample.peaks[0]
        if volume < INAUDIBLE:
            return
        voice = _Voice(self._free.pop(), sample, now, volume, pan)
        voice.set_volume(self._master)  # before it plays, or its first buffer could be too loud
        voice.channel.play(sample.sound)
        self._playing.append(voice)

    def set_master(self, gain: float) -> None:
        """Scale every sound, those already playing too."""
        if gain != self._master:
            self._master = gain
            for voice in self._playing:
                voice.set_volume(gain)

    def _reclaim_channels(self, now: float) -> None:
        playing = []
        for voice in self._playing:
            if now < voice.started + voice.sample.seconds or voice.channel.get_busy():
                playing.append(voice)
            else:
                self._free.append(voice.channel)
        self._playing = playing
