"""What the microphones heard lately, and how much of it was noise, echo or other sound."""

import numpy as np

from voice.audio import Samples, spectra
from voice.audio.echo import BLOCK, EchoCanceller
from voice.audio.echo_delay import EchoDelay
from voice.audio.spectra import BANDS, HOP, frames
from voice.hearing.front_end.history import History
from voice.hearing.front_end.interference import SLICE, Interference, peak
from voice.hearing.front_end.residual_echo import ResidualEcho

MEMORY = frames(13.0)
# The noise is the quietest moment of this long. Shorter follows a tap being turned on sooner,
# but takes a drawn-out word for noise.
NOISE_FRAMES = frames(1.5)
_NOISE_BIAS = 1.15 + 2.2 / np.sqrt(spectra.WIDTHS)  # a minimum lies below the mean
_SILENCE = 1e-9 * spectra.WIDTHS  # the power of digital silence: well under 16-bit rounding
# The share of a neighbour's power that is expected in this microphone: 9 dB down.
_BLEED = 0.12
# Automatic gain, in decibels: its fastest rise in a block, and how alike it leaves the bands.
_SWELLING, _EVEN = 1.0, 8.0
_GLIDE = np.arange(BLOCK, dtype=np.float32) / BLOCK


class NoiseModel:
    def __init__(self, channels: int) -> None:
        self.channels = channels
        self.echo_delay = EchoDelay()
        self._canceller = EchoCanceller(channels)
        self._residual_echo = ResidualEcho(channels)
        self._offset: Samples | None = None
        self._audio = History(MEMORY * HOP, channels)
        self._played = History(MEMORY * HOP)
        self._power = History(MEMORY, channels, BANDS)
        self._echo = History(MEMORY, channels, BANDS)
        self._neighbours = History(MEMORY, channels, BANDS)
        self._swollen = History(MEMORY, channels)  # the noise's power, where it had swollen
        self._swollen_by = np.zeros(channels, np.float32)  # decibels
        self._ring = np.zeros((channels, BANDS), np.float32)
        self._others = ~np.eye(channels, dtype=bool)[:, :, None]
        self._quiet = np.full((NOISE_FRAMES // 2, channels, BANDS), np.inf, np.float32)
        self.noise = np.zeros((channels, BANDS), np.float32)
        self.interference = [Interference() for _ in range(channels)]
        self.gains = np.ones(channels, np.float32)  # in power, relative to each other

    @property
    def now(self) -> int:
        """Frames read."""
        return self._power.end

    def hear(self, mics: Samples, reference: Samples) -> None:
        """Takes one block: [channels, BLOCK] and [BLOCK]."""
        mics, delay = self._centred(mics), self.echo_delay.samples
        delayed = self.echo_delay.delayed(mics, reference)
        if self.echo_delay.samples != delay:
            self._canceller = EchoCanceller(self.channels)
            self._residual_echo = ResidualEcho(self.channels)
        cleaned = self._canceller.cancel(mics, delayed)
        self._audio.add(cleaned.T)
        self._played.add(reference)
        recent = self._audio.between(self._audio.end - BLOCK - HOP, self._audio.end)
        power = spectra.by_band(spectra.power(spectra.analyse(recent.T))).transpose(1, 0, 2)
        self._power.add(power)
        self._follow_noise()
        self._follow_swell(power)
        echo = np.zeros_like(power)
        if not self._canceller.idle:
            bins, gain = self._canceller.exposure()
            exposure = spectra.by_band(bins[:, ::2])
            exposure /= 4  # to the scale of our shorter frames
            echo[:] = self._residual_echo.expect(exposure, gain, power.mean(axis=0), self.noise)
        self._echo.add(echo)
        self._neighbours.add(self._bleed(power) if self.channels > 1 else np.zeros_like(power))
        self._follow_interference(power)

    def player_spoke(self, channel: int, start: int, end: int) -> None:
        start, end = max(start, self.now - MEMORY), min(end, self.now)
        if start < end:
            level = peak(self.power(channel, start, end))
            self.interference[channel].player_spoke(start, end, level)

    def evidence(self, channel: int, start: int, end: int) -> dict[str, float]:
        """How far a sound rises out of a television or the like, if there is one."""
        start, end = max(start, self.now - MEMORY), min(end, self.now)
        interference = self.interference[channel]
        if start >= end or not interference.ceiling:
            return {}
        level = peak(self.power(channel, start, end))
        evidence = {"over interference": level / interference.ceiling}
        if interference.players_peak:
            evidence["against the players"] = level / interference.players_peak
        return evidence

    def echo_has_changed(self, channel: int) -> None:
        self._canceller.relearn(channel)
        self._residual_echo.forget(channel, self._canceller.exposure()[1][channel, 0])

    def power(self, channel: int, start: int, end: int) -> Samples:
        """[frames, bands]."""
        return self._power.between(start, end)[:, channel]

    def echo(self, channel: int, start: int, end: int) -> Samples:
        """The most of that power that the loudspeaker may have left."""
        return self._echo.between(start, end)[:, channel]

    def swell(self, channel: int, start: int, end: int) -> Samples:
        """[frames, 1]: how many times automatic gain has turned up the noise between words."""
        swollen = self._swollen.between(start, end)[:, channel, None]
        swell: Samples = np.maximum(swollen / self.noise[channel].sum(), 1)
        return swell

    def background(self, channel: int, start: int, end: int) -> Samples:
        """The power to expect if this microphone's player is silent."""
        bleed = self._neighbours.between(start, end)[:, channel]
        noise = self.noise[channel] * self.swell(channel, start, end)
        room = noise + self.interference[channel].loudest
        background: Samples = room + self.echo(channel, start, end) + bleed
        return background

    def audio(self, start: int, end: int) -> Samples:
        """The samples under these frames, [channels, samples], with the echo cancelled."""
        return self._audio.between((start - 1) * HOP, end * HOP).T

    def played(self, start: int, end: int) -> Samples:
        """What the loudspeaker played under these frames."""
        return self._played.between((start - 1) * HOP, end * HOP)

    def _centred(self, mics: Samples) -> Samples:
        """Without any steady offset, which glides so as not to click."""
        mean = mics.mean(axis=1, keepdims=True)
        before = mean if self._offset is None else self._offset
        self._offset = before + 0.2 * (mean - before)
        centred: Samples = mics - before - (self._offset - before) * _GLIDE
        return centred

    def _follow_noise(self) -> None:
        smoothed = self._power.between(max(0, self.now - 6), self.now).mean(axis=0)
        self._quiet[self.now // 2 % len(self._quiet)] = smoothed
        self.noise = self._quiet.min(axis=0) * _NOISE_BIAS + _SILENCE

    def _follow_swell(self, power: Samples) -> None:
        """A swell is slow and lifts every band alike. A word does neither, and ends it."""
        rises = 10 * np.log10(power.mean(axis=0) / self.noise + 1e-9)
        low, middle, high = np.sort(rises)[:, (2, BANDS // 2, -3)].T
        step = np.where(high - low < _EVEN, _SWELLING, -3 * _SWELLING)
        self._swollen_by = np.maximum(0, np.minimum(self._swollen_by + step, middle - 1))
        swollen = (self._swollen_by > 0) * 10 ** (self._swollen_by / 10) * self.noise.sum(axis=1)
        self._swollen.add(swollen[None].repeat(len(power), axis=0))

    def _follow_interference(self, latest: Samples) -> None:
        for channel, interference in enumerate(self.interference):
            interference.watch_for_a_voice(float(latest[:, channel].sum()) / len(latest))
            if self.now % SLICE:
                continue
            start = self.now - SLICE
            power = self.power(channel, start, self.now) / self.swell(channel, start, self.now)
            bleed = self._neighbours.between(start, self.now)[:, channel]
            if 2 * (self.echo(channel, start, self.now) + bleed).sum() < power.sum():
                interference.hear(power, self.noise[channel], self.now)

    def _bleed(self, power: Samples) -> Samples:
        # A microphone that is turned up has more noise too, but so has a poor one: meet halfway.
        floors = np.log(self.noise).mean(axis=1) / 2
        gains = np.exp(np.clip(floors - floors.min(), 0, np.log(10)))
        self.gains += 0.2 * (gains - self.gains)
        bleed = np.empty_like(power)
        for frame, now in enumerate(power):
            self._ring = np.maximum(now - self.noise, 0.6 * self._ring)
            loudest = (self._ring / self.gains[:, None] * self._others).max(axis=1)
            bleed[frame] = _BLEED * loudest * self.gains[:, None]
        return bleed
