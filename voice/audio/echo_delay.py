"""Finds how late the loudspeaker is heard, as over Bluetooth, and delays the reference too."""

import numpy as np

from voice.audio import RATE, Samples

LONGEST_DELAY = RATE  # samples
_HEARD = 1 << 14  # samples of the microphone that are compared: a second
_PLAYED = 2 * _HEARD
# The canceller follows this much delay itself, and is left this much when the rest is taken out.
_WITHIN_REACH, _LEFT_OVER = round(0.26 * RATE), round(0.06 * RATE)
_SEARCH_EVERY, _CHECK_EVERY = RATE // 4, 3 * RATE // 2  # before an echo is found, and after
_EAGER_SEARCHES = 24  # with headphones it never is
_ALIGNED = 14.0  # deviations; an unrelated voice reaches about 10
_SAME = RATE // 100


class EchoDelay:
    def __init__(self) -> None:
        self.samples = 0  # by which the reference is held back
        self._heard = np.zeros(_HEARD, np.float32)
        self._played = np.zeros(_PLAYED, np.float32)
        self._silent = _PLAYED
        self._until_search, self._eager = _SEARCH_EVERY, _EAGER_SEARCHES
        self._suspected: int | None = None

    def delayed(self, mics: Samples, reference: Samples) -> Samples:
        """Takes a block, [channels, samples] and [samples], and returns the reference for it."""
        size = len(reference)
        self._silent = 0 if reference.any() else self._silent + size
        if self._silent > _PLAYED:
            return reference
        for past, fresh in ((self._heard, mics.sum(axis=0)), (self._played, reference)):
            past[:-size] = past[size:]
            past[-size:] = fresh
        self._until_search -= size
        if self._until_search <= 0:
            self._search()
            self._until_search = _SEARCH_EVERY if self._eager else _CHECK_EVERY
        end = _PLAYED - self.samples
        return self._played[end - size : end].copy()

    def _search(self) -> None:
        """By the phase transform. A new delay must be found twice running."""
        cross = np.fft.rfft(self._played) * np.fft.rfft(self._heard, _PLAYED).conj()
        whitened = np.fft.irfft(cross / (np.abs(cross) + 1e-12))
        alignment = np.abs(whitened[_PLAYED - _HEARD :: -1][:LONGEST_DELAY])
        delay, suspected, self._suspected = int(alignment.argmax()), self._suspected, None
        self._eager = max(0, self._eager - 1)
        if alignment[delay] <= _ALIGNED * whitened.std():
            return
        if 0 <= delay - self.samples <= _WITHIN_REACH:
            self._eager = 0
        elif suspected is not None and abs(delay - suspected) < _SAME:
            self.samples = max(0, delay - _LEFT_OVER)
        else:
            self._suspected, self._eager = delay, self._eager + 1
