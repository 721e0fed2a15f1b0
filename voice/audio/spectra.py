"""The frames and bands in which the listener looks at sound."""

import numpy as np
from numpy.typing import NDArray

from voice.audio import RATE, Samples

HOP, WINDOW = 256, 512  # frame n ends at sample (n + 1) * HOP
FRAME = HOP / RATE  # seconds
FULL_SCALE = WINDOW**2 / 4  # a frame's power at an RMS of 1
_TAPER = np.sqrt(np.hanning(WINDOW + 1)[:-1]).astype(np.float32)

# In bins of 31.25 Hz, from 125 Hz up: below that are hum and rumble.
_EDGES = np.array([4, 8, 12, 16, 20, 25, 31, 38, 46, 56, 68, 82, 99, 120, 145, 175, 210, 250])
WIDTHS = np.diff(_EDGES).astype(np.float32)
BANDS = len(WIDTHS)
VOWELS = slice(0, 9)  # the bands up to 1.75 kHz
HISSES = slice(10, BANDS)  # those from 2.1 kHz
BAND_OF_BIN = np.clip(np.searchsorted(_EDGES, np.arange(HOP + 1), "right") - 1, 0, BANDS - 1)

Spectra = NDArray[np.complex64]


def frames(seconds: float) -> int:
    return round(seconds / FRAME)


def analyse(audio: Samples) -> Spectra:
    """[..., samples] as [..., frames, bins]."""
    hops = audio.shape[-1] // HOP
    halves = audio[..., : hops * HOP].reshape(*audio.shape[:-1], hops, HOP)
    windows = np.concatenate([halves[..., :-1, :], halves[..., 1:, :]], axis=-1)
    return np.fft.rfft(windows * _TAPER).astype(np.complex64, copy=False)


def synthesise(spectra: Spectra) -> Samples:
    """The audio that one channel's frames came from, faded in and out over a hop."""
    windows = np.fft.irfft(spectra) * _TAPER
    audio = np.zeros((len(spectra) + 1, HOP), np.float32)
    audio[:-1] += windows[:, :HOP]
    audio[1:] += windows[:, HOP:]
    return audio.ravel()


def hiss(bands: Samples, samples: int) -> Samples:
    """Steady noise with this power in each band: always the same, so that results repeat."""
    white = np.random.default_rng(0).standard_normal(samples + 2 * WINDOW, np.float32)
    gains = np.sqrt((bands / WIDTHS)[BAND_OF_BIN] / HOP)
    return synthesise(analyse(white) * gains)[HOP : HOP + samples]


def power(spectra: Spectra) -> Samples:
    squared: Samples = spectra.real**2 + spectra.imag**2
    return squared


def by_band(bins: Samples) -> Samples:
    """Power in bins, summed into bands along the last axis."""
    return np.add.reduceat(bins[..., : _EDGES[-1]], _EDGES[:-1], axis=-1)


def ringing(levels: Samples, decay: float = 0.6) -> Samples:
    """Power over [frames, ...] with each peak dying away as it does in a room, 2 dB a frame."""
    rung = levels.copy()
    for frame in range(1, len(rung)):
        np.maximum(rung[frame], decay * rung[frame - 1], out=rung[frame])
    return rung
