"""Restores the peaks of a shout that overloaded the microphone."""

import numpy as np

from voice.audio import Samples, spectra
from voice.audio.spectra import HOP

# Resampling and echo cancelling ripple a flat top, so all samples this near it count as clipped.
_TOP = 0.85
_CLIPPED_SHARE = 0.13  # of the loud samples; in a clean voice under 0.08 are so near the top
_ROUNDS = 60
_FIRST_SHRINK, _LAST_SHRINK = 0.2, 0.01  # of the strongest magnitude


def is_clipped(audio: Samples) -> bool:
    size, top = np.abs(audio), _top(audio)
    return bool((size > top).sum() > _CLIPPED_SHARE * (size > 0.1 * top).sum())


def declipped(audio: Samples) -> Samples:
    """A voice has few strong harmonics, so this seeks the sparsest sound that clips the same."""
    if not is_clipped(audio):
        return audio
    top = _top(audio)
    padded = np.pad(audio, (HOP, 2 * HOP - len(audio) % HOP))
    flat, signs, known = np.abs(padded) > top, np.sign(padded), padded
    strongest = spectra.power(spectra.analyse(padded)).max()
    for shrink in np.geomspace(_FIRST_SHRINK, _LAST_SHRINK, _ROUNDS, dtype=np.float32):
        frames = spectra.analyse(padded)
        kept = np.maximum(1 - shrink**2 * strongest / (spectra.power(frames) + 1e-20), 0)
        guess = spectra.synthesise(frames * kept)
        padded = np.where(flat, signs * np.maximum(signs * guess, np.abs(known)), known)
    return padded[HOP : HOP + len(audio)]


def _top(audio: Samples) -> float:
    return _TOP * float(np.percentile(np.abs(audio), 99.8))
