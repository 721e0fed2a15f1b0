"""Plays a game's theme and the sound of its place, always under whatever else is heard."""

from collections.abc import Callable, Mapping
from functools import lru_cache

import numpy as np

from voice.audio import Samples
from voice.audio.loudness import normalise
from voice.audio.mixer import OUTPUT_RATE, Looping, Playing, frames_in, panned
from voice.cues import Backdrop
from voice.speaking.recorded import recorded_wave
from voice.tones import Library, Wave

FADE_S = 0.6
# Down before a line's first syllable; up slowly, so that it does not pump between sentences.
DUCK_S, UNDUCK_S = 0.02, 0.9
# A place never stops, so it is kept further back than a theme.
PLACE = 0.45

# Each makes a wave. That of a place must loop without a seam.
BACKDROPS: dict[str, Callable[[Library], Wave]] = {}


def register_backdrops(backdrops: Mapping[str, Callable[[Library], Wave]]) -> None:
    BACKDROPS.update(backdrops)


@lru_cache(maxsize=4)
def backdrop_clip(name: str) -> Samples:
    """In stereo at OUTPUT_RATE, as loud as speech. Read-only."""
    clip = panned(normalise(BACKDROPS[name](recorded_wave).astype(np.float32), OUTPUT_RATE))
    clip.flags.writeable = False
    return clip


class BackdropMixer:
    """Its caller holds the lock, and should have made the clips before taking it."""

    def __init__(self) -> None:
        self.backdrop = Backdrop()
        self._theme: Playing | None = None
        self._place: Playing | None = None
        self._sounding: list[Playing] = []
        self._gain = 0.0

    @property
    def is_sounding(self) -> bool:
        return bool(self._sounding)

    def change(self, backdrop: Backdrop) -> int:
        """Returns the frames for which a new theme should be heard alone."""
        before, self.backdrop = self.backdrop, backdrop
        if backdrop.place != before.place:
            if self._place:
                self._place.fade_out(FADE_S)
            self._place = Looping(backdrop_clip(backdrop.place), 0.0) if backdrop.place else None
            self._sounding += filter(None, [self._place])
        if self._place:
            self._place.glide(PLACE * backdrop.level, FADE_S)
        if (backdrop.theme, backdrop.lead_in) == (before.theme, before.lead_in):
            return 0
        if self._theme:
            self._theme.fade_out(FADE_S)
        self._theme = Playing(backdrop_clip(backdrop.theme), 1.0) if backdrop.theme else None
        self._sounding += filter(None, [self._theme])
        return frames_in(backdrop.lead_in) if self._theme else 0

    def add_to(self, block: Samples, gain: float) -> None:
        """Glides towards `gain`."""
        mixed = np.zeros_like(block)
        self._sounding = [sound for sound in self._sounding if sound.add_to(mixed) == len(block)]
        seconds = DUCK_S if gain < self._gain else UNDUCK_S
        # What is left of the way shrinks to a twentieth in that time.
        left = np.exp(-3 * np.arange(1, len(block) + 1, dtype=np.float32) / frames_in(seconds))
        gains = gain + (self._gain - gain) * left
        block += mixed * gains[:, None]
        if len(block):
            self._gain = float(gains[-1])
