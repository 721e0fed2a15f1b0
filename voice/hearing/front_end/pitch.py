"""What a sound's pitch tells: whether it is a voice, and whether it is two."""

from itertools import pairwise

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from voice.audio import RATE, Samples

_WINDOW, _HOP = 768, 256
_PERIODS = slice(RATE // 600, RATE // 65)  # from a shouting child to a deep man
# How like itself a frame is one period later, if it is voiced. Noise reaches about 0.35.
_VOICED = 0.42
_FEWEST_VOICED = 4  # frames
_CREAKY = 0.37, 2  # the same two, for a short word in a creaky voice
# Semitones: the most that one voice moves in a frame, and the least that counts as another voice.
_GLIDE, _LEAP = 1.2, 2.0
_STEADY = 3  # frames
_TAPER = np.hanning(_WINDOW)
_TAPER_LIKENESS = np.correlate(_TAPER, _TAPER, "full")[_WINDOW - 1 :][: _PERIODS.stop]


def is_voiced(audio: Samples, however_faintly: bool = False) -> bool:
    least, fewest = _CREAKY if however_faintly else (_VOICED, _FEWEST_VOICED)
    likeness = _likeness(_loud_frames(audio))
    return int((likeness[:, _PERIODS].max(axis=1, initial=0) > least).sum()) >= fewest


def is_two_voices(audio: Samples) -> bool:
    """Whether the pitch leaps from one steady line to another, as it does not within one word."""
    likeness = _likeness(_loud_frames(audio))[:, _PERIODS]
    likeness *= np.linspace(1, 0.8, likeness.shape[1])  # or twice the period would do as well
    periods = _PERIODS.start + likeness.argmax(axis=1)[likeness.max(axis=1) > _VOICED]
    semitones = 12 * np.log2(periods)
    lines = np.split(semitones, np.flatnonzero(np.abs(np.diff(semitones)) > _GLIDE) + 1)
    steady = [line for line in lines if len(line) >= _STEADY]
    leaps = [abs(after[0] - before[-1]) for before, after in pairwise(steady)]
    # An octave or a twelfth is the same voice, measured on another harmonic.
    return any(min(leap, abs(leap - 12), abs(leap - 19)) >= _LEAP for leap in leaps)


def _loud_frames(audio: Samples) -> Samples:
    """Magnitude spectra from 100 Hz to 2 kHz, of the frames within 15 dB of the loudest."""
    windows = sliding_window_view(np.pad(audio, (0, _WINDOW)), _WINDOW)[::_HOP]
    magnitudes = np.abs(np.fft.rfft(windows * _TAPER, 2048)).astype(np.float32)
    magnitudes[:, :12] = magnitudes[:, 256:] = 0
    energy = (magnitudes**2).sum(axis=1)
    loud: Samples = magnitudes[energy > 0.03 * energy.max()]
    return loud


def _likeness(magnitudes: Samples) -> Samples:
    correlation = np.fft.irfft(magnitudes**1.5)[:, : _PERIODS.stop] / _TAPER_LIKENESS
    return (correlation / (correlation[:, :1] + 1e-20)).astype(np.float32)
