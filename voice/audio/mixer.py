"""Sums clips into stereo blocks, with no clicks and no clipping."""

import math

import numpy as np

from voice.audio import Samples
from voice.audio.loudness import limit

# Holds all that the voices produce, and is a simple ratio of both 16 and 48 kHz.
OUTPUT_RATE = 24_000

CEILING = 0.99
# How far a side sound is turned, of 1: the far ear keeps enough for one working earphone.
SIDE = 0.7


def frames_in(seconds: float) -> int:
    return round(seconds * OUTPUT_RATE)


def panned(mono: Samples, side: int = 0) -> Samples:
    """Stereo at constant power. `side` is -1 for left, 0 for centre and 1 for right."""
    angle = (1 + side * SIDE) * math.pi / 4
    gains = np.array([math.cos(angle), math.sin(angle)]) * math.sqrt(2)
    return np.outer(mono, gains.astype(np.float32))


class Playing:
    """A stereo clip on its way out, whose gain glides instead of jumping."""

    def __init__(self, clip: Samples, gain: float) -> None:
        self._clip = clip
        self._played = 0
        self._gain = self._goal = gain
        self._step = 0.0  # gain a frame

    @property
    def remaining(self) -> int:
        return len(self._clip) - self._played

    def glide(self, gain: float, seconds: float) -> None:
        if gain != self._goal:
            self._goal = gain
            self._step = (gain - self._gain) / frames_in(seconds)

    def fade_out(self, seconds: float) -> None:
        self._clip = self._clip[: self._played + frames_in(seconds)]
        self._goal = 0.0
        self._step = -self._gain / frames_in(seconds)

    def add_to(self, block: Samples) -> int:
        """Adds as much as fits to the start of the block, and returns how many frames that was."""
        count = min(len(block), self.remaining)
        part = self._clip[self._played : self._played + count]
        self._played += count
        if self._gain == self._goal or not count:
            block[:count] += part * self._gain
        else:
            ramp = self._gain + self._step * np.arange(1, count + 1)
            ramp = np.minimum(ramp, self._goal) if self._step > 0 else np.maximum(ramp, self._goal)
            block[:count] += part * ramp[:, None]
            self._gain = float(ramp[-1])
        return count


class Looping(Playing):
    """It goes round until it is faded out."""

    def __init__(self, clip: Samples, gain: float) -> None:
        super().__init__(clip, gain)
        self._loop: Samples | None = clip

    def fade_out(self, seconds: float) -> None:
        self._have_ready(frames_in(seconds))
        self._loop = None
        super().fade_out(seconds)

    def add_to(self, block: Samples) -> int:
        self._have_ready(len(block))
        return super().add_to(block)

    def _have_ready(self, frames: int) -> None:
        while self._loop is not None and self.remaining < frames:
            self._clip, self._played = np.concatenate([self._clip[self._played :], self._loop]), 0


def mastered(block: Samples) -> Samples:
    """The sum of everything playing, kept within full scale."""
    return limit(block, CEILING)
