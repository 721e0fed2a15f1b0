"""The mel spectrogram in which words are matched. Powers add in it, as overlapping voices do."""

import numpy as np

from voice.audio import RATE, Samples, spectra

STRIDE = 2  # of the listener's frames in one of ours. Frames half as long were no more accurate.
FRAME = STRIDE * spectra.FRAME  # seconds
BANDS = 48  # enough to show a voice's harmonics, which is much of what tells players apart
BINS = spectra.HOP + 1
_LOWEST, _HIGHEST = 80, 7_600  # Hz
_PRE_EMPHASIS = 0.5  # more favours consonants, and hiss


def _filters() -> Samples:
    hertz = np.fft.rfftfreq(spectra.WINDOW, 1 / RATE)
    centres = np.linspace(np.log1p(_LOWEST / 700), np.log1p(_HIGHEST / 700), BANDS + 2)
    distance = np.abs(np.log1p(hertz / 700)[:, None] - centres[1:-1]) / (centres[1] - centres[0])
    emphasis = np.abs(1 - _PRE_EMPHASIS * np.exp(-2j * np.pi * hertz / RATE)) ** 2
    filters: Samples = (np.maximum(0, 1 - distance) * emphasis[:, None]).astype(np.float32)
    return filters


_FROM_BINS = _filters()
_FROM_COARSE_BANDS = (np.diag(1 / spectra.WIDTHS)[:, spectra.BAND_OF_BIN] @ _FROM_BINS).astype(
    np.float32
)
_TO_BINS = (_FROM_BINS / (_FROM_BINS.sum(axis=1, keepdims=True) + 1e-12)).T
_MARGIN = 2  # frames kept on either side of a word that is cut out


def frames(seconds: float) -> int:
    return round(seconds / FRAME)


def power_spectrogram(audio: Samples) -> Samples:
    """[frames, bins]."""
    return _strided(spectra.power(spectra.analyse(audio)))


def mel(bins: Samples) -> Samples:
    return bins @ _FROM_BINS


def mel_from_coarse(power: Samples) -> Samples:
    """Power in the listener's own frames and bands, as ours."""
    return _strided(power) @ _FROM_COARSE_BANDS


def masked(audio: Samples, gains: Samples) -> Samples:
    """With each cell of its spectrogram multiplied by a gain, [frames, bands]."""
    by_bin = np.repeat(gains @ _TO_BINS, STRIDE, axis=0)
    return spectra.synthesise(spectra.analyse(audio)[: len(by_bin)] * by_bin)


def cut_out(audio: Samples, start: int, end: int) -> Samples:
    step = STRIDE * spectra.HOP
    return audio[max(0, start - _MARGIN) * step : (end + _MARGIN) * step]


def _strided(power: Samples) -> Samples:
    whole = power[: len(power) // STRIDE * STRIDE]
    strided: Samples = whole.reshape(-1, STRIDE, power.shape[1]).mean(axis=1)
    return strided
