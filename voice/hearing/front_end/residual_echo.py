"""How much of the loudspeaker gets past the echo canceller."""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from voice.audio import Samples
from voice.audio.echo import BACKDROP
from voice.audio.spectra import BANDS, WIDTHS

# Blocks of narration that are remembered (4 s), and the rank among them that counts as the
# usual leak. It is below the middle, because players talk during some of them.
_REMEMBERED, _RANK = 128, 44
# The leak at its worst, against its usual level. More keeps the narrator out; less lets a quiet
# player in.
_MARGIN = 4.0
_LEAST = 1e-3  # of the echo: no canceller is trusted beyond 30 dB
# Until a second of narration has been measured, anything may be echo.
_UNKNOWN, _TRUSTED_AFTER = 40.0, 32
# A loudspeaker distorts: this share of all that it plays may turn up in any band.
_DISTORTION = 0.01 * WIDTHS / WIDTHS.sum()
# A copy lines up with its source this many deviations better than at other delays (two voices
# reach about 10), and this share of its energy is that source through a short filter.
_ALIGNED, _EXPLAINED, _TAPS = 18.0, 0.2, 48


class ResidualEcho:
    def __init__(self, channels: int) -> None:
        self._ratios = np.empty((channels, BANDS, _REMEMBERED), np.float32)
        self._counts = np.zeros(channels, int)
        self._usual = np.full((channels, BANDS), _UNKNOWN, np.float32)
        self._loudest = np.zeros(channels, np.float32)

    def expect(self, exposure: Samples, gain: Samples, power: Samples, noise: Samples) -> Samples:
        """The most echo that this block may hold. All have a row for each channel."""
        totals = exposure.sum(axis=1)
        exposure = exposure + totals[:, None] * _DISTORTION + 1e-12
        self._loudest = np.maximum(totals, 0.999 * self._loudest)
        ratios = np.maximum(power - noise, 0.25 * noise) / exposure
        # The narrator's pauses say nothing about the leak, and players talk all through music.
        for channel in np.flatnonzero(totals > BACKDROP * self._loudest):
            self._ratios[channel, :, self._counts[channel] % _REMEMBERED] = ratios[channel]
            self._counts[channel] += 1
            count = min(self._counts[channel], _REMEMBERED)
            if count >= _TRUSTED_AFTER:
                rank = min(_RANK, count * 3 // 4)
                self._usual[channel] = np.partition(self._ratios[channel, :, :count], rank)[:, rank]
        expected: Samples = (_MARGIN * self._usual + _LEAST * gain) * exposure
        return expected

    def forget(self, channel: int, gain: float) -> None:
        """Subtracting an echo that has moved leaves two of them, each with the path's `gain`."""
        self._counts[channel] = self._loudest[channel] = 0
        self._usual[channel] = np.minimum(self._usual[channel] + 2 * gain, _UNKNOWN)


def is_copy(sound: Samples, played: Samples) -> bool:
    """Whether a sound is mostly a part of `played`, as when the loudspeaker has been moved."""
    size = 1 << (len(played) + len(sound)).bit_length()
    cross = np.fft.rfft(played, size) * np.fft.rfft(sound, size).conj()
    alignment = np.fft.irfft(cross / (np.abs(cross) + 1e-12))[: len(played) - len(sound) + 1]
    at = int(np.abs(alignment).argmax())
    if abs(alignment[at]) <= _ALIGNED * alignment.std():
        return False
    around = np.pad(played, _TAPS // 2)[at : at + len(sound) + _TAPS - 1].astype(np.float64)
    shifted = sliding_window_view(around, _TAPS)
    taps = np.linalg.lstsq(shifted.T @ shifted, shifted.T @ sound, rcond=1e-9)[0]
    return bool(np.square(shifted @ taps).sum() > _EXPLAINED * np.square(sound).sum())
