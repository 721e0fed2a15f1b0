"""Counts syllables in a sound: Whisper cannot tell two "left"s from three."""

import numpy as np

from voice.audio import RATE, Samples, spectra

# Decibels. A syllable is a peak this near the loudest, with a dip this deep on either side.
_RANGE, _DIP = 14.0, 7.0
_LASTING = spectra.frames(0.08)
_VOWEL_BINS = slice(8, 64)  # 250 Hz to 2 kHz


def syllable_starts(audio: Samples) -> list[float]:
    """Seconds into the audio of the quietest moment before each syllable."""
    levels = _levels(audio)
    starts: list[float] = []
    low_at, peak, rising = 0, -np.inf, True
    for frame, level in enumerate(levels):
        if rising:
            low_at = frame if level < levels[low_at] else low_at
            if level > max(levels[low_at] + _DIP, levels.max() - _RANGE):
                starts.append(low_at * spectra.HOP / RATE)
                peak, rising = level, False
        else:
            peak = max(peak, level)
            if level < peak - _DIP:
                low_at, rising = frame, True
    return starts


def stressed_syllables(audio: Samples) -> int:
    """Those that last, unlike a click or the burst of a "t"."""
    dips = [round(start / spectra.FRAME) for start in syllable_starts(audio)]
    parts = np.split(_levels(audio), dips[1:])
    return sum(int((part > part.max() - _DIP).sum()) >= _LASTING for part in parts)


def clarity(audio: Samples) -> float:
    """Decibels from the quiet around an utterance to its vowels."""
    quiet, loud = np.percentile(_levels(audio), (15, 95))
    return float(loud - quiet)


def _levels(audio: Samples) -> Samples:
    padded = np.pad(audio, spectra.HOP)
    energy = spectra.power(spectra.analyse(padded))[:, _VOWEL_BINS].sum(axis=1)
    levels: Samples = 10 * np.log10(np.convolve(energy, (0.25, 0.5, 0.25), "same") + 1e-9)
    return levels
