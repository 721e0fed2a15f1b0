"""Measures a voice every 10 ms: its pitch, and the shape that the throat and mouth give it."""

from dataclasses import dataclass

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from voice.audio import RATE, Samples

_HOP, _WINDOW, _FFT = 160, 640, 1024


@dataclass(frozen=True)
class Frames:
    """The loud frames of some speech."""

    shape: Samples  # [frames, cepstral coefficients]
    pitch: Samples  # semitones above 1 Hz, of the voiced frames


def measure(audio: Samples) -> Frames:
    frames = sliding_window_view(np.pad(audio, _WINDOW // 2), _WINDOW)[::_HOP]
    frames = frames - frames.mean(axis=1, keepdims=True)
    level = 10 * np.log10(np.square(frames).mean(axis=1) + 1e-12)
    frames = frames[level > max(level.max() - 22, -80)]
    power = np.abs(np.fft.rfft(frames * np.hanning(_WINDOW), _FFT)) ** 2
    mel = np.log1p(np.fft.rfftfreq(_FFT, 1 / RATE) / 700)
    centres, step = np.linspace(mel[6], mel[-30], 40, retstep=True)
    bands = np.log(power @ np.maximum(0, 1 - abs(mel[:, None] - centres) / step) + 1e-9)
    shape = bands @ np.cos(np.pi * np.outer(np.arange(40) + 0.5, np.arange(1, 25)) / 40)
    shape *= np.sqrt(np.arange(1, 25)) / 40
    lags = np.fft.irfft(power)[:, 32:256].argmax(axis=1) + 32
    return Frames(shape.astype(np.float32), (12 * np.log2(RATE / lags)).astype(np.float32))
