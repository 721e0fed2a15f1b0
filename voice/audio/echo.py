"""Takes the loudspeaker's sound out of the microphones.

A Kalman filter on the spectrum, in partitions, learns the path from the loudspeaker to each
microphone and subtracts what comes along it. It never turns the microphone down, as a
telephone's canceller does, so a player who talks over the narrator is left whole.
"""

import numpy as np

from voice.audio import Samples

BLOCK = 512  # samples in and out at a time
# Blocks of echo that are modelled, 608 ms: 250 ms of delay and a living room's ring.
PARTITIONS = 19
_BINS = BLOCK + 1
# The share of the path that is taken to change in each block. More follows a moved speaker or a
# drifting clock sooner; less cancels deeper.
_DRIFT = 0.002
# How fast unexplained sound reopens learning, so that a path which appears later is found.
_DOUBT = 1e-4
# Before anything is known: any delay is as likely as another, and the ring after it fades.
_PRIOR = 0.1 * np.minimum(1, 0.6 ** (np.arange(PARTITIONS, dtype=np.float32) - 8))[:, None]
_TINY = 1e-12


class EchoCanceller:
    def __init__(self, channels: int) -> None:
        shape = (channels, PARTITIONS, _BINS)
        self._path = np.zeros(shape, np.complex64)
        self._uncertainty = np.broadcast_to(_PRIOR, shape).astype(np.float32)
        self._played = np.zeros(shape[1:], np.complex64)  # newest first
        self._played_power = np.zeros(shape[1:], np.float32)
        self._usual_power = np.zeros(_BINS, np.float32)
        self._unexplained = np.zeros((channels, _BINS), np.float32)
        self._previous = np.zeros(BLOCK, np.float32)
        self._silent_blocks = PARTITIONS + 1

    @property
    def idle(self) -> bool:
        """Whether the loudspeaker has been silent for longer than an echo lasts."""
        return self._silent_blocks > PARTITIONS

    def cancel(self, mics: Samples, reference: Samples) -> Samples:
        """One block of the microphones, [channels, BLOCK], without the echo of `reference`."""
        self._silent_blocks = 0 if reference.any() else self._silent_blocks + 1
        if self.idle:
            return mics
        self._played[1:], self._played_power[1:] = self._played[:-1], self._played_power[:-1]
        self._played[0] = np.fft.rfft(np.concatenate([self._previous, reference]))
        self._played_power[0] = np.abs(self._played[0]) ** 2
        self._previous = reference.copy()
        echo = np.fft.irfft((self._path * self._played).sum(axis=1))[:, BLOCK:]
        cleaned: Samples = (mics - echo).astype(np.float32)
        self._learn(cleaned)
        return cleaned

    def exposure(self) -> Samples:
        """The loudspeaker's power that each microphone is under now, [channels, BLOCK + 1].

        What is left of the echo is proportional to it: half follows the path that was learnt,
        and half may come with any delay.
        """
        profile = (np.abs(self._path[:, :, 8:256:4]) ** 2).sum(axis=2) + _TINY
        shares = profile / profile.sum(axis=1, keepdims=True) + _PRIOR.T / _PRIOR.sum()
        exposure: Samples = (shares / 2) @ self._played_power
        return exposure

    def relearn(self, channel: int) -> None:
        """The path has changed: trust what was learnt no more than at the start."""
        self._uncertainty[channel] = np.maximum(self._uncertainty[channel], _PRIOR)

    def _learn(self, cleaned: Samples) -> None:
        error = np.fft.rfft(np.concatenate([np.zeros_like(cleaned), cleaned], axis=1))
        self._unexplained += 0.5 * (np.abs(error) ** 2 - self._unexplained)
        self._usual_power += 0.02 * (self._played_power[0] - self._usual_power)
        expected = self._uncertainty * self._played_power
        total = (expected.sum(axis=1) + 2 * self._unexplained + _TINY)[:, None]
        step = np.fft.irfft(self._uncertainty / total * self._played.conj() * error[:, None])
        self._path += np.fft.rfft(step[:, :, :BLOCK], 2 * BLOCK)
        strength = self._path.real**2 + self._path.imag**2
        usual = self._usual_power + 0.01 * self._usual_power.mean() + 1e-6
        self._uncertainty *= 1 - 0.5 * expected / total
        self._uncertainty += _DRIFT * strength + (_DOUBT * self._unexplained / usual)[:, None]
        np.minimum(self._uncertainty, strength + _PRIOR, out=self._uncertainty)
