"""Everything the game asks of the loudspeakers. With no audio device it all works, silently."""

from concurrent.futures import Future, ThreadPoolExecutor
from functools import cached_property

import pygame
from pygame.math import clamp

from game.engine.audio.bank import SoundBank
from game.engine.audio.music import BED_CHANNELS, Fader, MusicAndAmbience
from game.engine.audio.tension import Tension
from game.engine.audio.voices import Voices

MIXER_FORMAT = (44_100, -16, 2)
BUFFER_SAMPLES = 512
CHANNELS = 96
MUTE_SECONDS = 0.35
CLOSING_FADE_MS = 80

# From the softest samples of an impact to the hardest, each covering an equal range of strength.
TOUCHES = ("soft", "medium", "hard")
FAINTEST_IMPACT = 0.06
# Music and ambience make way for any cue longer than this, so that two tunes never compete.
LONG_CUE_SECONDS = 1.0


class Audio:
    """Owns the mixer, so keep one at a time. Call `update` every frame."""

    def __init__(self, muted: bool = False) -> None:
        self.muted = muted
        self.music = Tension()
        self._effects = self._music_volume = 1.0
        self._master = Fader(0.0 if muted else 1.0, MUTE_SECONDS)
        self._open, self._has_loaded = _open_mixer(), False
        if not self._open:
            return
        channels = [pygame.mixer.Channel(index) for index in range(CHANNELS)]
        self._loader = ThreadPoolExecutor(max_workers=1, thread_name_prefix="sound-loader")
        self._bank = SoundBank()
        self._background = MusicAndAmbience(channels[:BED_CHANNELS], self._loader)
        self._voices = Voices(channels[BED_CHANNELS:])
        # The loader must stop before the mixer goes, however the program ends.
        pygame.register_quit(self.close)

    def set_volumes(self, effects: float, music: float) -> None:
        """Each is 0..1, in steps that sound even. Ambience counts as music."""
        self._effects, self._music_volume = effects**2, music**2

    def play(self, cue: str, volume: float = 1.0, pan: float = 0.0) -> None:
        """Play a sample of `cue`. `volume` is 0..1, and `pan` is -1 (left) to 1 (right)."""
        if self._ready and (sample := self._bank.pick(cue)):
            self._voices.start(sample, clamp(volume, 0, 1), clamp(pan, -1, 1))
            if sample.seconds > LONG_CUE_SECONDS:
                self._background.make_way(sample.seconds)

    def impact(self, kind: str, strength: float, pan: float) -> None:
        """Sound one collision. `strength`, 0..1, sets both its loudness and its brightness."""
        strength = clamp(strength, 0, 1)
        touch = TOUCHES[min(int(strength * len(TOUCHES)), len(TOUCHES) - 1)]
        if self._ready and (sample := self._bank.pick(f"{kind}_{touch}")):
            volume = FAINTEST_IMPACT + (1 - FAINTEST_IMPACT) * strength
            self._voices.start(sample, volume, clamp(pan, -1, 1), expendable=True)

    def enter(self, ambience: str) -> None:
        """Fade over to this ambience and its music, unless they are playing already.

        Whatever tension there was belonged to the scene that has gone.
        """
        self.music.tension, self.music.last_round = 0.0, False
        if self._open:
            self._background.ambience = ambience

    def duck(self, on: bool) -> None:
        """Lower the ambience and music, as during a pause, or bring them back."""
        if self._open:
            self._background.ducked = on

    def update(self, seconds: float) -> None:
        """Advance the fades by a frame that lasted `seconds` of real time."""
        self._master.move(0.0 if self.muted else 1.0, seconds)
        if self._ready:
            self._voices.set_master(self._master.level * self._effects)
            self._background.update(seconds, self._master.level * self._music_volume, self.music)

    def wait_until_loaded(self) -> None:
        """Block until the files asked for so far are read. Until then, sounds are skipped."""
        if self._open:
            self._loaded.result()
            self._loader.submit(lambda: None).result()

    def close(self) -> None:
        """Fade out and give up the device. Later calls of any method are silent."""
        if not self._open:
            return
        self._open = False
        self._loader.shutdown(cancel_futures=True)
        if pygame.mixer.get_init() and (pygame.mixer.get_busy() or pygame.mixer.music.get_busy()):
            pygame.mixer.fadeout(CLOSING_FADE_MS)
            pygame.mixer.music.fadeout(CLOSING_FADE_MS)
            pygame.time.wait(CLOSING_FADE_MS)
        pygame.mixer.quit()
        del self._bank, self._background, self._voices  # pygame's quit hook keeps `self` alive

    @cached_property
    def _loaded(self) -> Future[None]:
        """Reading starts when it is first asked about, so that it doesn't slow the game's start."""
        return self._loader.submit(self._load)

    @property
    def _ready(self) -> bool:
        if self._open and not self._has_loaded and self._loaded.done():
            self._loaded.result()  # so that an error there is not lost
            self._has_loaded = True
        return self._open and self._has_loaded

    def _load(self) -> None:
        # SDL locks the mixer while it decodes an OGG, which would stall both the sound and any
        # call from a frame. So everything is decoded at the start, before the mixer is used.
        self._bank.load()
        self._background.load()


def _open_mixer() -> bool:
    if pygame.mixer.get_init() != MIXER_FORMAT:
        pygame.mixer.quit()  # pygame.init() may have opened it in the device's own format
    try:
        pygame.mixer.init(*MIXER_FORMAT, buffer=BUFFER_SAMPLES, allowedchanges=0)
    except pygame.error:
        return False
    pygame.mixer.set_num_channels(CHANNELS)
    return True
