"""Finds a laugh, so that it does not spoil the word after it as talk would."""

from itertools import pairwise

import numpy as np

from voice.audio import RATE, Samples, spectra
from voice.recognisers.syllables import syllable_starts

_SAME_SYLLABLE = 3.3  # decibels between two spectra, as a root mean square over the bands
_LONGEST_SYLLABLE = 0.4  # seconds from one "ha" to the next


def laugh_end(audio: Samples) -> float | None:
    """Seconds at which an opening run of one quick syllable ends. "Left, left" is one too."""
    starts = [*syllable_starts(audio), len(audio) / RATE]
    if len(starts) < 3:
        return None
    shapes = [_shape(audio[round(a * RATE) : round(b * RATE)]) for a, b in pairwise(starts)]
    alike = [np.sqrt(np.square(a - b).mean()) < _SAME_SYLLABLE for a, b in pairwise(shapes)]
    count = 1 + [*alike, False].index(False)
    inner = np.diff(starts[1:count])
    return starts[count] if count > 1 and not (inner > _LONGEST_SYLLABLE).any() else None


def is_all_laugh(audio: Samples) -> bool:
    return len(syllable_starts(audio)) > 2 and laugh_end(audio) == len(audio) / RATE


def _shape(syllable: Samples) -> Samples:
    """The spectrum of its vowel: the frames within 6 dB of the loudest."""
    power = spectra.by_band(spectra.power(spectra.analyse(np.pad(syllable, spectra.HOP))))
    levels = power.sum(axis=1)
    vowel = power[levels >= levels.max() / 4].mean(axis=0)
    shape: Samples = 10 * np.log10(vowel / (vowel.sum() + 1e-20) + 1e-3)
    return shape
