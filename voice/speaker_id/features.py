"""Measures a voice every 10 ms: its pitch, and the shape that the throat and mouth give it."""

from dataclasses import dataclass
from functools import cache

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from voice.audio import RATE, Samples
from voice.hearing.front_end import pitch

_HOP, _WINDOW, _FFT = 160, 640, 1024  # samples
_BANDS, _LOWEST, _HIGHEST = 48, 90, 7_400  # mel bands, between these frequencies in Hz
# Fewer coefficients tell only the vowel. More tell the pitch again, and the room.
_COEFFICIENTS = 32
_VOWEL = 0.33  # voicing; a creaky vowel is still a vowel, but lower lets in clatter
# dB above the background: lower keeps more of a distant voice, and more of the room.
_ABOVE_BACKGROUND = 6
# dB below a word's loudest vowel at which it ends: deeper keeps consonants, and reverberation.
_WORD_DEPTH = 28
# dB below the loudest word at which another is taken for someone in the background.
_DISTANT = 20
_VOWEL_REACH = 25  # frames; sound further than this from any vowel is not speech
_SHORTEST_VOWEL = 5  # frames; with fewer it may be a whisper, and all of the sound is measured
_SUSTAIN_DEPTH, _A_WORD = 12, range(14, 100)  # dB under the peak, for this many frames
_MOST_FRAMES = 2_000  # of sound in one recording, which bounds time and memory

_FrameNumbers = NDArray[np.intp]


@dataclass(frozen=True)
class Frames:
    """The frames of some audio that hold speech. Loudness plays no part in them."""

    shape: Samples  # [frames, coefficients]: the spectral envelope, as unit vectors
    pitch: Samples  # [frames]: semitones above 1 Hz, NaN where there is none

    def __len__(self) -> int:
        return len(self.pitch)

    def where(self, chosen: NDArray[np.bool_]) -> "Frames":
        return Frames(self.shape[chosen], self.pitch[chosen])

    @property
    def voiced_pitch(self) -> Samples:
        return self.pitch[~np.isnan(self.pitch)]


def measure(audio: Samples) -> Frames:
    """No frames come back from silence or steady noise."""
    nothing = Frames(np.zeros((0, _COEFFICIENTS), np.float32), np.zeros(0, np.float32))
    if len(audio) < _WINDOW:
        return nothing
    padded = np.pad(np.nan_to_num(audio, posinf=0, neginf=0), pitch.WINDOW // 2, "reflect")
    wide = sliding_window_view(padded, pitch.WINDOW)[::_HOP]
    windows = wide[:, (pitch.WINDOW - _WINDOW) // 2 :][:, :_WINDOW]
    level = _levels(windows)
    threshold = max(np.percentile(level, 5) + _ABOVE_BACKGROUND, level.max() - 50)
    at = np.flatnonzero(level > threshold)[:_MOST_FRAMES]
    if not len(at):
        return nothing
    frames = windows[at] - windows[at].mean(axis=1, keepdims=True)
    semitones, voicing = pitch.track(wide[at])
    semitones[voicing <= pitch.VOICED] = np.nan
    vowel = voicing > _VOWEL
    spoken = _is_spoken(level, at, vowel if vowel.sum() >= _SHORTEST_VOWEL else np.ones_like(vowel))
    return Frames(_shape(frames[spoken]), semitones[spoken])


def is_sustained(audio: Samples) -> bool:
    """Whether its loudest part lasts as a whispered word does: a knock dies away at once."""
    level = _levels(sliding_window_view(np.nan_to_num(audio, posinf=0, neginf=0), _WINDOW)[::_HOP])
    edges = np.flatnonzero(
        np.diff(level > level.max() - _SUSTAIN_DEPTH, prepend=False, append=False)
    )
    return int((edges[1::2] - edges[::2]).max()) in _A_WORD


def _levels(windows: Samples) -> Samples:
    """Decibels of each frame, with rumble and hiss turned down."""
    hertz = np.fft.rfftfreq(_WINDOW, 1 / RATE)
    weights = hertz**4 / (hertz**4 + 300**4) / (1 + (hertz / 4000) ** 4)
    parts = (windows[at : at + 500] * np.hanning(_WINDOW) for at in range(0, len(windows), 500))
    power = np.hstack([np.abs(np.fft.rfft(part)) ** 2 @ weights for part in parts])
    level: Samples = 10 * np.log10(power + 1e-14)
    return level


def _is_spoken(level: Samples, at: _FrameNumbers, vowel: NDArray[np.bool_]) -> NDArray[np.bool_]:
    vowels = np.full(len(level) + 2 * _VOWEL_REACH, -np.inf)
    vowels[at[vowel] + _VOWEL_REACH] = level[at[vowel]]
    nearby = sliding_window_view(vowels, 2 * _VOWEL_REACH + 1)[at].max(axis=1)
    spoken: NDArray[np.bool_] = (level[at] > nearby - _WORD_DEPTH) & (
        nearby > vowels.max() - _DISTANT
    )
    return spoken


def _shape(frames: Samples) -> Samples:
    """Mel cepstra, weighted toward the fine detail in which two throats differ."""
    bands = np.abs(np.fft.rfft(frames * np.hanning(_WINDOW), _FFT)) ** 2 @ _mel_filters()
    bands = sliding_window_view(np.pad(bands, ((1, 1), (0, 0)), "edge"), 3, axis=0).mean(axis=2)
    # The floor hides the quietest bands, which hold the room rather than the voice.
    logs = np.log(bands + bands.mean() * 10**-4.5 + 1e-30)
    order = np.arange(1, _COEFFICIENTS + 1)
    cepstra = logs @ np.cos(np.pi * np.outer(np.arange(_BANDS) + 0.5, order) / _BANDS) * order**0.75
    shape: Samples = cepstra / (np.linalg.norm(cepstra, axis=1, keepdims=True) + 1e-9)
    return shape.astype(np.float32)


@cache
def _mel_filters() -> Samples:
    mels = np.log1p(np.fft.rfftfreq(_FFT, 1 / RATE) / 700)
    centres = np.linspace(np.log1p(_LOWEST / 700), np.log1p(_HIGHEST / 700), _BANDS)
    step = centres[1] - centres[0]
    triangles = np.maximum(0, 1 - np.abs(mels[:, None] - centres) / step)
    # Lifting the treble takes out the slope that all voices share.
    filters: Samples = (triangles * np.hypot(1, np.expm1(centres))).astype(np.float32)
    return filters
