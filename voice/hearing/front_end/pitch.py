"""Tracks pitch by autocorrelation, and so tells whether a sound is a voice, or two."""

from itertools import pairwise

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from voice.audio import RATE, Samples

WINDOW, _HOP = 768, 256
_PERIODS = slice(RATE // 600, RATE // 65)  # from a shouting child to a deep man
# How like itself a frame is one period later, if it is voiced. Noise reaches about 0.35.
VOICED = 0.42
_FEWEST_VOICED = 4  # frames
_CREAKY = 0.37, 2  # the same two, for a short word in a creaky voice
# Semitones: the most that one voice moves in a frame, and the least that counts as another voice.
_GLIDE, _LEAP = 1.2, 2.0
_STEADY = 3  # frames
_TAPER = np.hanning(WINDOW)
_TAPER_LIKENESS = np.correlate(_TAPER, _TAPER, "full")[WINDOW - 1 :][: _PERIODS.stop]


def track(windows: Samples) -> tuple[Samples, Samples]:
    """For each row of WINDOW samples: its pitch in semitones above 1 Hz, and how voiced it is."""
    return _track(_magnitudes(windows))


def is_voiced(audio: Samples, however_faintly: bool = False) -> bool:
    least, fewest = _CREAKY if however_faintly else (VOICED, _FEWEST_VOICED)
    likeness = _likeness(_loud_frames(audio))
    return int((likeness.max(axis=1, initial=0) > least).sum()) >= fewest


def evidence(audio: Samples) -> dict[str, float]:
    """What tells a word from a bark, a cry or a knock."""
    pitches, voicing = _track(_loud_frames(audio))
    voiced = pitches[voicing > VOICED]
    found = {
        "voiced frames": float(len(voiced)),
        "voiced share": len(voiced) / max(len(pitches), 1),
    }
    return found | ({"pitch": float(np.median(voiced))} if len(voiced) else {})


def is_two_voices(audio: Samples) -> bool:
    """Whether the pitch leaps from one steady line to another, as it does not within one word."""
    pitches, voicing = _track(_loud_frames(audio))
    semitones = pitches[voicing > VOICED]
    lines = np.split(semitones, np.flatnonzero(np.abs(np.diff(semitones)) > _GLIDE) + 1)
    steady = [line for line in lines if len(line) >= _STEADY]
    leaps = [abs(after[0] - before[-1]) for before, after in pairwise(steady)]
    # An octave or a twelfth is the same voice, measured on another harmonic.
    return any(min(leap, abs(leap - 12), abs(leap - 19)) >= _LEAP for leap in leaps)


def _track(magnitudes: Samples) -> tuple[Samples, Samples]:
    likeness = _likeness(magnitudes)
    likeness *= np.linspace(1, 0.8, likeness.shape[1])  # or twice the period would do as well
    semitones = 12 * np.log2(RATE / (_PERIODS.start + likeness.argmax(axis=1)))
    return semitones.astype(np.float32), likeness.max(axis=1)


def _loud_frames(audio: Samples) -> Samples:
    """Those within 15 dB of the loudest."""
    magnitudes = _magnitudes(sliding_window_view(np.pad(audio, (0, WINDOW)), WINDOW)[::_HOP])
    energy = (magnitudes**2).sum(axis=1)
    loud: Samples = magnitudes[energy > 0.03 * energy.max()]
    return loud


def _magnitudes(windows: Samples) -> Samples:
    """From 100 Hz to 2 kHz."""
    magnitudes: Samples = np.abs(np.fft.rfft(windows * _TAPER, 2048)).astype(np.float32)
    magnitudes[:, :12] = magnitudes[:, 256:] = 0
    return magnitudes


def _likeness(magnitudes: Samples) -> Samples:
    """How like itself each frame is after each of the _PERIODS."""
    correlation = np.fft.irfft(magnitudes**1.5)[:, : _PERIODS.stop] / _TAPER_LIKENESS
    return (correlation[:, _PERIODS] / (correlation[:, :1] + 1e-20)).astype(np.float32)
