"""Synthetic voices, and the ways in which any voice changes: smaller, excited, or just again."""

from dataclasses import dataclass
from functools import lru_cache

import numpy as np
import soxr

from training.corpus import one_of
from voice.audio import RATE, Samples, spectra
from voice.audio.mixer import OUTPUT_RATE
from voice.fixtures.generate.speech_programs import FLITE_VOICES, synthesise
from voice.speaking.shaping import quickened

LEVEL = 0.06  # RMS of a player's word
_ACCENTS = ("en-us", "en-us", "en-gb", "en-gb-scotland", "en-029")
_VARIANTS = ("m1", "m2", "m3", "m7", "f1", "f2", "f3", "f4", "klatt")


@dataclass(frozen=True)
class SyntheticVoice:
    name: str
    size: float = 1.0  # above 1 it is higher in pitch and formants, as a child is

    @classmethod
    def any(cls, rng: np.random.Generator) -> "SyntheticVoice":
        is_flite = rng.random() < 0.75
        name = (
            one_of(rng, FLITE_VOICES)
            if is_flite
            else f"{one_of(rng, _ACCENTS)}+{one_of(rng, _VARIANTS)}"
        )
        return cls(name, 1.0 if rng.random() < 0.65 else rng.uniform(0.92, 1.3))

    @property
    def fold(self) -> int:
        return {"slt": 0, "awb": 2, "kal16": 2}.get(self.name, 1)

    def say(self, text: str, rng: np.random.Generator) -> Samples:
        pace = round(rng.uniform(0.8, 1.15) / self.size, 1)
        return sped_up(_spoken(text, self.name, pace, one_of(rng, (0.95, 1.0, 1.1))), self.size)


_spoken = lru_cache(maxsize=2000)(synthesise)


def sounding(audio: Samples) -> slice:
    """From the first to the last 10 ms that are within 28 dB of the loudest."""
    power = (audio[: len(audio) // 160 * 160].reshape(-1, 160) ** 2).mean(axis=1)
    loud = np.flatnonzero(power >= power.max() * 10**-2.8)
    return slice(loud[0] * 160, (loud[-1] + 1) * 160)


def at_level(audio: Samples, decibels: float = 0) -> Samples:
    return audio * np.float32(LEVEL * 10 ** (decibels / 20) / audio[sounding(audio)].std())


def sped_up(audio: Samples, factor: float) -> Samples:
    return audio if factor == 1 else soxr.resample(audio, RATE * factor, RATE)


def excited(audio: Samples, rng: np.random.Generator, strength: float = 1.0) -> Samples:
    """Higher, with a pitch that leaps within the word, a stretched vowel and a brighter sound."""
    time = np.linspace(0, 1, len(audio))
    bend = rng.uniform(0, 2.5) * np.sin(2 * np.pi * (rng.uniform(0.5, 2) * time + rng.random()))
    factors = 2 ** (strength * (rng.uniform(0, 6) + bend) / 12)
    places = np.cumsum(factors)
    factors = factors[places < len(audio) - 1]
    raised = np.interp(places[: len(factors)], np.arange(len(audio)), audio).astype(np.float32)
    frames = spectra.analyse(np.pad(raised, (0, spectra.WINDOW)))
    cepstra = np.fft.irfft(np.log(np.abs(frames) + 1e-4))
    cepstra[:, 24:-23] = 0
    bins = np.arange(frames.shape[1])
    tilt = strength * rng.uniform(0, 0.9) * np.minimum(bins / 100, 1)
    for n, envelope in enumerate(np.fft.rfft(cepstra).real):
        # The formants go most of the way back: a raised voice lifts them far less than its pitch.
        factor = factors[min(n * spectra.HOP, len(factors) - 1)] ** 0.75
        frames[n] *= np.exp(np.interp(bins * factor, bins, envelope) - envelope + tilt)
    pace = len(raised) / len(audio) * rng.uniform(1 - 0.25 * strength, 1 + 0.15 * strength)
    paced = quickened(soxr.resample(spectra.synthesise(frames), RATE, OUTPUT_RATE), max(pace, 0.5))
    return np.pad(soxr.resample(paced, OUTPUT_RATE, RATE), RATE // 20)


def said_again(audio: Samples, rng: np.random.Generator, excitement: float = 0.2) -> Samples:
    """A clip has to serve many times, so it is changed a little, or now and then a lot."""
    lot = rng.random()
    if lot < excitement:
        return excited(audio, rng, rng.uniform(0.3, 1))
    return audio if lot > 0.7 else sped_up(audio, rng.uniform(0.94, 1.1))
