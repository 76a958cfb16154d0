"""Each room's looping ambience and music, and the fades between them.

Ambiences are held in memory and cross-fade. Music is too long for that, and the mixer streams one
piece at a time, so the old piece fades out before the new one fades in. The layers of tension are
short loops in memory, which start with each piece so that they keep time with it.
"""

import logging
from concurrent.futures import Executor, Future
from dataclasses import dataclass
from itertools import product

import pygame
from pygame.math import clamp

from game.engine.audio.bank import SOUNDS, read_sound
from game.engine.audio.tension import LAYERS, OSTINATO_FROM, Tension, layer_levels

AMBIENCES = sorted(
    path.stem.removesuffix("_ambience") for path in SOUNDS.glob("beds/*_ambience.ogg")
)
AMBIENCE_CHANNELS = len(AMBIENCES)
BED_CHANNELS = AMBIENCE_CHANNELS + len(LAYERS)
BEDS_PEAK = 0.2  # the files are baked so that an ambience and all of the music stay under this
AMBIENCE_FADE_SECONDS = 2.0
MUSIC_FADE_SECONDS = 1.0
TENSION_RISES, TENSION_FALLS = 1.5, 6.0  # seconds, from one end to the other
TURN_SECONDS = 0.8
DUCK_FADE_SECONDS = 0.6
DUCKED_LEVEL = 0.35
LONGEST_STEP_SECONDS = 1 / 30  # a slow frame must not turn a fade into a jump
FOREVER = -1

log = logging.getLogger(__name__)


@dataclass
class Fader:
    """A level that takes `seconds` to travel between 0 and 1."""

    level: float
    seconds: float

    def move(self, target: float, seconds: float) -> None:
        if target != self.level:
            step = min(seconds, LONGEST_STEP_SECONDS) / self.seconds
            self.level = min(max(target, self.level - step), self.level + step)


class _Ambience:
    """One room's loop. It always runs, on its own channel, and is silent in the other room."""

    def __init__(self, room: str, channel: pygame.mixer.Channel) -> None:
        self._room = room
        self._channel = channel
        self._fader, self._volume = Fader(0.0, AMBIENCE_FADE_SECONDS), 0.0

    def load(self) -> None:
        if sound := read_sound(SOUNDS / "beds" / f"{self._room}_ambience.ogg"):
            self._channel.set_volume(0.0)
            self._channel.play(sound, FOREVER)

    def update(self, seconds: float, gain: float, room: str) -> None:
        self._fader.move(float(room == self._room), seconds)
        if (volume := gain * self._fader.level) != self._volume:
            self._volume = volume
            self._channel.set_volume(volume)


class _Music:
    """The one stream and its layers. They change piece only while they are faded out."""

    def __init__(self, channels: list[pygame.mixer.Channel], loader: Executor) -> None:
        self._loader, self._channels = loader, dict(zip(LAYERS, channels, strict=True))
        self._layers: dict[tuple[str, str], pygame.mixer.Sound] = {}
        self._fader, self._tension = Fader(0.0, MUSIC_FADE_SECONDS), Fader(0.0, TENSION_RISES)
        self._turn = Fader(0.0, TURN_SECONDS)  # from the room's usual piece to the ostinato
        self._playing: tuple[str, bool] | None = None  # the room, and whether its last round
        self._started: Future[None] | None = None
        self._mix: object = None  # all that the volumes depend on, when they were last set

    def load(self) -> None:
        for room, layer in product(AMBIENCES, LAYERS):
            if sound := read_sound(SOUNDS / "beds" / f"{room}_{layer}.ogg"):
                self._layers[room, layer] = sound

    def update(self, seconds: float, gain: float, room: str, play: Tension) -> None:
        if self._started:
            if not self._started.done():
                return
            self._started.result()  # so that an error there is not lost
            self._started = self._mix = None
        wanted = room, play.last_round
        self._fader.move(float(wanted == self._playing), seconds)
        self._tension.seconds = (
            TENSION_RISES if play.tension > self._tension.level else TENSION_FALLS
        )
        self._tension.move(clamp(play.tension, 0, 1), seconds)
        self._set_volumes(seconds, gain * self._fader.level)
        if wanted != self._playing and self._fader.level == 0:
            self._playing = wanted
            self._started = self._loader.submit(self._start, *wanted)

    def _set_volumes(self, seconds: float, gain: float) -> None:
        self._turn.move(float(self._tension.level > OSTINATO_FROM), seconds)
        mix = gain, self._tension.level, self._turn.level
        if mix == self._mix:
            return
        self._mix = mix
        levels = layer_levels(self._tension.level, self._turn.level)
        last_round = self._playing is not None and self._playing[1]
        pygame.mixer.music.set_volume(gain * (1 if last_round else 1 - self._turn.level))
        for layer, channel in self._channels.items():
            channel.set_volume(gain * levels[layer])

    def _start(self, room: str, last_round: bool) -> None:
        path = SOUNDS / "beds" / f"{room}_{'last_round' if last_round else 'music'}.ogg"
        pygame.mixer.music.stop()
        try:
            pygame.mixer.music.load(path)
            pygame.mixer.music.play(FOREVER)
        except (pygame.error, OSError) as error:
            log.warning("Can't read %s: %s", path, error)
        for layer, channel in self._channels.items():
            channel.stop()
            if sound := self._layers.get((room, layer)):
                # Playing resets a channel's volume, so the loop is held back until that is undone.
                sound.set_volume(0.0)
                channel.play(sound, FOREVER)
                channel.set_volume(0.0)
                sound.set_volume(1.0)


class MusicAndAmbience:
    """Keeps the current room's music and ambience playing, and lowers them when asked."""

    def __init__(self, channels: list[pygame.mixer.Channel], loader: Executor) -> None:
        self.ambience: str | None = None
        self.ducked = False
        self._ambiences = list(map(_Ambience, AMBIENCES, channels))
        self._music = _Music(channels[AMBIENCE_CHANNELS:], loader)
        self._duck = Fader(1.0, DUCK_FADE_SECONDS)
        self._making_way = 0.0

    def load(self) -> None:
        for ambience in self._ambiences:
            ambience.load()
        self._music.load()

    def make_way(self, seconds: float) -> None:
        """Duck for this long."""
        self._making_way = max(self._making_way, seconds)

    def update(self, seconds: float, master: float, play: Tension) -> None:
        self._making_way -= seconds
        self._duck.move(DUCKED_LEVEL if self.ducked or self._making_way > 0 else 1.0, seconds)
        if self.ambience:
            gain = master * self._duck.level
            self._music.update(seconds, gain, self.ambience, play)
            for ambience in self._ambiences:
                ambience.update(seconds, gain, self.ambience)
