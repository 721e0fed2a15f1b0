"""Takes the loudspeaker's sound out of the microphones.

A Kalman filter on the spectrum, in partitions, learns the path from the loudspeaker to each
microphone and subtracts what comes along it. It never turns the microphone down, as a
telephone's canceller does, so a player who talks over the narrator is left whole.
"""

import numpy as np
from numpy.typing import NDArray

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
# How much each block is taken to have taught. In theory a half, but speech repeats itself.
_CONFIDENCE = 0.15
_DISTORTION_MEMORY = 0.995  # a block; about six seconds
# A loudspeaker's clock slips against a microphone's. The shares of a block's lag that are
# corrected at once, and that are taken for a steady slip.
_LAG_GAIN, _SLIP_GAIN = 0.3, 0.02
_MOST_SLIP = 300e-6 * BLOCK  # samples a block
_RADIANS = np.linspace(0, np.pi, _BINS, dtype=np.float32)  # a sample, in each bin
# Players' voices teach the path a false ring, which would sound in a quiet room. A block that
# cancelling gives this many times its energy is left as it came.
_WORSE = 1.5
# A bin that the loudspeaker hardly plays still gets this share of the others' power, as spill.
# Without it, the path there explains that spill and grows without end.
_SPILL = 0.03
BACKDROP = 0.03  # in power: this far under the narrator are only pauses and music
_TINY = 1e-12


class EchoCanceller:
    def __init__(self, channels: int) -> None:
        shape = (channels, PARTITIONS, _BINS)
        self._path = np.zeros(shape, np.complex64)
        self._uncertainty = np.broadcast_to(_PRIOR, shape).astype(np.float32)
        self._played = np.zeros(shape[1:], np.complex64)  # newest first
        self._played_power = np.zeros(shape[1:], np.float32)
        self._cubed = np.zeros(shape[1:], np.complex64)
        self._moments = np.zeros(2)  # of the reference: the second and the fourth
        self._fit = np.zeros((2, channels, 1))  # the two sums whose ratio is the distortion
        self._usual_power = np.zeros(_BINS, np.float32)
        self._unexplained = np.zeros((channels, _BINS), np.float32)
        self._slip = np.zeros((channels, 1))  # samples a block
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
        for past in (self._played, self._played_power, self._cubed):
            past[1:] = past[:-1]
        window = np.concatenate([self._previous, reference])
        self._played[0], self._cubed[0] = np.fft.rfft([window, window * window * window])
        self._played_power[0] = np.abs(self._played[0]) ** 2
        self._previous = reference.copy()
        echo = self._along_path(self._played)
        cleaned = self._undistorted(mics - echo, echo, reference)
        self._learn(cleaned)
        self._follow_clock(cleaned, echo)
        energies = np.square([cleaned, mics]).sum(axis=2, keepdims=True)
        return np.where(energies[0] > _WORSE * energies[1], mics, cleaned)

    def exposure(self) -> tuple[Samples, Samples]:
        """The loudspeaker's power that each microphone is under now, and the path's gain.

        What is left of the echo is proportional to that power, [channels, BLOCK + 1]: half
        follows the path that was learnt, and half may come with any delay.
        """
        profile = (np.abs(self._path[:, :, 8:256:4]) ** 2).mean(axis=2) + _TINY
        gain = profile.sum(axis=1, keepdims=True)
        shares = profile / gain + _PRIOR.T / _PRIOR.sum()
        return (shares / 2) @ self._played_power, gain

    def relearn(self, channel: int) -> None:
        """The path has changed: trust what was learnt no more than at the start."""
        self._uncertainty[channel] = np.maximum(self._uncertainty[channel], _PRIOR)

    def _along_path(self, spectra: NDArray[np.complex64]) -> Samples:
        whole = np.fft.irfft((self._path * spectra).sum(axis=1))
        return whole[:, BLOCK:].astype(np.float32, copy=False)

    def _undistorted(self, rest: Samples, echo: Samples, reference: Samples) -> Samples:
        """A small loudspeaker flattens its peaks, which adds some of the reference's cube."""
        squared = reference * reference
        self._moments = _DISTORTION_MEMORY * self._moments + (squared.sum(), squared @ squared)
        cubed = self._along_path(self._cubed)
        # Without the part that is only a louder echo, which the path accounts for.
        cubed -= self._moments[1] / (self._moments[0] + _TINY) * echo
        cleaned: Samples = (rest - self._fit[0] / (self._fit[1] + _TINY) * cubed).astype(np.float32)
        # Blocks in which a player speaks count for little.
        weight = 1 / ((rest * rest + 0.01 * echo * echo).sum(axis=1, keepdims=True) + _TINY)
        sums = np.array([rest * cubed, cubed * cubed]).sum(axis=2, keepdims=True)
        self._fit = _DISTORTION_MEMORY * self._fit + weight * sums
        return cleaned

    def _follow_clock(self, cleaned: Samples, echo: Samples) -> None:
        """An echo that comes a little late leaves its own slope behind."""
        slope = np.gradient(echo, axis=1)
        sums = np.array([cleaned * slope, slope * slope, cleaned * cleaned, echo * echo])
        along, steepness, rest, strength = sums.sum(axis=2, keepdims=True) + _TINY
        lag = -along / steepness * strength / (strength + 10 * rest)
        self._slip = np.clip(self._slip + _SLIP_GAIN * lag, -_MOST_SLIP, _MOST_SLIP)
        turn = (_LAG_GAIN * lag + self._slip).astype(np.float32) * _RADIANS
        self._path *= np.exp(-1j * turn)[:, None]

    def _learn(self, cleaned: Samples) -> None:
        error = np.fft.rfft(np.concatenate([np.zeros_like(cleaned), cleaned], axis=1))
        self._unexplained += 0.5 * (np.abs(error) ** 2 - self._unexplained)
        if self._played_power[0].sum() > BACKDROP * self._usual_power.sum():
            self._usual_power += 0.02 * (self._played_power[0] - self._usual_power)
        expected = self._uncertainty * self._played_power
        spill = _SPILL * self._uncertainty * self._played_power.mean(axis=1, keepdims=True)
        total = (_spread((expected + spill).sum(axis=1)) + 2 * self._unexplained + _TINY)[:, None]
        step = np.fft.irfft(self._uncertainty / total * self._played.conj() * error[:, None])
        self._path += np.fft.rfft(step[:, :, :BLOCK], 2 * BLOCK)
        strength = self._path.real**2 + self._path.imag**2
        usual = self._usual_power + 0.01 * self._usual_power.mean() + 1e-6
        self._uncertainty *= 1 - _CONFIDENCE * expected / total
        self._uncertainty += _DRIFT * strength + (_DOUBT * self._unexplained / usual)[:, None]
        np.minimum(self._uncertainty, strength + _PRIOR, out=self._uncertainty)


def _spread(power: Samples) -> Samples:
    """Strong bins spill into weak ones, which must not take that for something to learn."""
    spread = power.copy()
    np.maximum(spread[:, 1:], 0.5 * power[:, :-1], out=spread[:, 1:])
    np.maximum(spread[:, :-1], 0.5 * power[:, 1:], out=spread[:, :-1])
    spread *= 0.5
    spread += 0.03 * power.mean(axis=1, keepdims=True)
    return spread
