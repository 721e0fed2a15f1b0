"""Whisper's front half: samples to log-mel frames, and those through CTranslate2's encoder."""

from functools import cache
from pathlib import Path
from typing import Any

import ctranslate2
import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from voice.audio import RATE, Samples
from voice.recognisers.whisper.files import ENCODER_FOLDER

FRAME_SECONDS = 0.02  # of one encoded frame
_WINDOW, _HOP = 400, 160


class Encoder:
    def __init__(self, folder: Path) -> None:
        alone = folder / ENCODER_FOLDER
        self._model = load_model(alone if alone.is_dir() else folder)

    def encode(self, audio: Samples, seconds: float) -> Samples:
        """One row for each 20 ms of the audio, padded with silence to `seconds`."""
        mel = log_mel(audio, seconds, self._model.n_mels)
        encoded = self._model.encode(ctranslate2.StorageView.from_array(mel[None]))
        frames: Samples = np.array(encoded)[0]
        return frames

    def hear(self, audio: Samples, seconds: float) -> tuple[Samples, Samples]:
        """A window of at least `seconds`, and those of its rows that hold the audio.

        Whisper does best with a quiet word, a moment after the start. With no `seconds` there is
        room for the audio alone, which is too little for the decoder.
        """
        lead_in, length = 0.25 * bool(seconds), len(audio) / RATE
        view = np.pad(audio * np.float32(0.35), (round(lead_in * RATE), 0))
        window = self.encode(view, max(seconds, length + (0.8 if seconds else 0.1)))
        return window, window[int(lead_in / FRAME_SECONDS) :][: round(length / FRAME_SECONDS) + 1]

    def fingerprint(self) -> Samples:
        """A unit vector that tells one model's encoder from another's."""
        mean = self.encode(np.sin(np.arange(RATE // 4, dtype=np.float32) / 5), 0.5).mean(axis=0)
        unit: Samples = mean / np.linalg.norm(mean)
        return unit


def load_model(folder: Path) -> Any:
    return ctranslate2.models.Whisper(str(folder), compute_type="int8", intra_threads=1)


def log_mel(audio: Samples, seconds: float, bands: int = 80) -> Samples:
    """Whisper's input, [bands, frames]."""
    frames = 2 * round(seconds / FRAME_SECONDS)
    padded = np.pad(audio, (_WINDOW // 2, _WINDOW))
    windows = sliding_window_view(padded, _WINDOW)[::_HOP][:frames]
    spectra = np.fft.rfft(windows * np.hanning(_WINDOW + 1)[:-1])
    mel = np.full((bands, frames), -10, np.float32)
    mel[:, : len(windows)] = np.log10(np.maximum(_filters(bands) @ np.abs(spectra.T) ** 2, 1e-10))
    scaled: Samples = (np.maximum(mel, mel.max() - 8) + 4) / 4
    return scaled


@cache
def _filters(bands: int) -> Samples:
    """Triangles of equal area on Slaney's mel scale: linear to 1 kHz, logarithmic above."""
    step = np.log(6.4) / 27
    mels = np.linspace(0, 15 + np.log(RATE / 2000) / step, bands + 2)
    edges = np.where(mels < 15, mels * 200 / 3, 1000 * np.exp(step * (mels - 15)))[:, None]
    hertz = np.fft.rfftfreq(_WINDOW, 1 / RATE)
    low, middle, high = edges[:-2], edges[1:-1], edges[2:]
    triangles = np.minimum((hertz - low) / (middle - low), (high - hertz) / (high - middle))
    filters: Samples = (np.maximum(triangles, 0) * 2 / (high - low)).astype(np.float32)
    return filters
