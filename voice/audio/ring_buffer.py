"""Recent samples that can be read at any position, even between two of them.

Devices drift, so each block needs a slightly different ratio at an exact phase, with no buffering.
soxr offers neither, so the interpolation is done here.
"""

import math
from functools import cache

import numpy as np
from numpy.typing import NDArray

from voice.audio import Samples

# Zero crossings each side of the sinc: more cost time, fewer dull the top of the band.
CROSSINGS = 16
PASSBAND = 0.93
KAISER_BETA = 7.0  # aliases stay 70 dB down
PHASES = 512


class RingBuffer:
    """A ring of the last `capacity` frames, by absolute position. All else reads as silence.

    One thread may write while another reads.
    """

    def __init__(self, capacity: int, channels: int) -> None:
        self._ring: Samples = np.zeros((capacity, channels), np.float32)
        self.end = 0
        self._sound_end = 0  # all is silence from here on

    def write(self, block: Samples) -> None:
        kept = block[-len(self._ring) :]
        at = (self.end + len(block) - len(kept)) % len(self._ring)
        head = min(len(kept), len(self._ring) - at)
        self._ring[at : at + head] = kept[:head]
        self._ring[: len(kept) - head] = kept[head:]
        if np.count_nonzero(kept):
            self._sound_end = self.end + len(block)
        self.end += len(block)

    def is_silent_from(self, start: float) -> bool:
        """A short cut for readers: a loudspeaker is silent for most of the day."""
        return start >= self._sound_end

    def write_silence(self, frames: int) -> None:
        self.write(np.broadcast_to(np.float32(0), (frames, self._ring.shape[1])))

    def read(self, start: int, count: int) -> Samples:
        block = np.zeros((count, self._ring.shape[1]), np.float32)
        end = self.end
        first, last = max(start, end - len(self._ring), 0), min(start + count, end)
        while first < last:
            part = self._ring[first % len(self._ring) :][: last - first]
            block[first - start :][: len(part)] = part
            first += len(part)
        return block


class Resampler:
    """Reads a tape of one rate at another."""

    def __init__(self, source_rate: float, target_rate: float) -> None:
        self._kernels = _kernels(min(1.0, target_rate / source_rate))
        # How many frames past a position must be on the tape for it to be read truly.
        self.reach: int = self._kernels.shape[1] // 2

    def read(self, ring: RingBuffer, first: float, step: float, count: int) -> Samples:
        """`count` frames, from position `first` and `step` apart."""
        start = math.floor(first)
        taps = 2 * self.reach
        source = ring.read(start - self.reach + 1, math.ceil(count * step) + taps + 1)
        block = np.empty((count, source.shape[1]), np.float32)
        positions = np.arange(count) * (step * PHASES) + ((first - start) * PHASES + 0.5)
        whole, phase = np.divmod(positions.astype(np.intp), PHASES)
        kernels = self._kernels.take(phase, axis=0)
        for channel, samples in enumerate(np.ascontiguousarray(source.T)):
            windows: Samples = np.ndarray(
                (len(samples) - taps + 1, taps), np.float32, samples, strides=samples.strides * 2
            )
            block[:, channel] = np.einsum("ij,ij->i", windows[whole], kernels)
        return block


@cache
def _kernels(band: float) -> NDArray[np.float32]:
    """A windowed sinc for each fraction of a frame. `band` is the share of the spectrum kept."""
    reach = math.ceil(CROSSINGS / band)
    distance = np.arange(1 - reach, reach + 1) - np.arange(PHASES)[:, None] / PHASES
    window = np.interp(distance, np.linspace(-reach, reach, 4097), np.kaiser(4097, KAISER_BETA))
    kernels = np.sinc(distance * band * PASSBAND) * window
    return np.asarray(kernels / kernels.sum(axis=1, keepdims=True), np.float32)
