"""A recording under construction, the truth about it, and what rooms and microphones do to it."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

import numpy as np

from grammars import Command
from training.corpus import Clip, by_share, clips, one_of
from training.voices import LEVEL, SyntheticVoice, at_level, sounding
from voice.audio import RATE, Samples
from voice.hearing.race_words.seating import Seating

HOUSES = {
    **{"quiet": 44, "noisy": 14, "far": 12, "television": 8, "tune": 3},
    **{"clipped": 6, "automatic gain": 8, "gate": 5},
}


@dataclass(frozen=True)
class Event:
    """Something that was said, or a sound."""

    kind: str
    text: str = ""
    commands: tuple[Command, ...] = ()
    player: str | None = None
    start: float = 0.0  # seconds
    end: float = 0.0


@dataclass
class Scene:
    grammar: object
    house: str
    events: list[Event] = field(default_factory=list)
    seatings: list[tuple[float, Seating]] = field(default_factory=list)  # each from that second
    audio: Samples = field(default_factory=lambda: np.zeros(0, np.float32))
    reference: Samples | None = None
    now: float = 1.5

    def put(
        self, sound: Samples, event: Event | None, at: float, room: Samples, gain: float
    ) -> float:
        """Its voice begins `at` that second, `gain` decibels up. Returns when it ends."""
        voice = sounding(sound)
        wet = convolved(at_level(sound, gain), room)[max(0, voice.start - round(at * RATE)) :]
        first, end = max(0, round(at * RATE) - voice.start), at + (voice.stop - voice.start) / RATE
        self.audio = np.pad(self.audio, (0, max(0, first + len(wet) + RATE - len(self.audio))))
        self.audio[first : first + len(wet)] += wet
        self.events += [replace(event, start=at, end=end)] if event else []
        self.now = max(self.now, end + 1.3)
        return end

    def room(self, rng: np.random.Generator) -> Samples:
        """The way from one seat to the microphone."""
        if self.house == "far":
            return room_response(rng, rng.uniform(-2, 4))
        return room_response(rng, rng.uniform(5, 14) if rng.random() < 0.5 else 60)

    def finish(self, corpus: Path, part: str, rng: np.random.Generator) -> "Scene":
        """Adds the house's background, and passes it all through the microphone."""
        audio, size = self.audio, len(self.audio)
        below = {"noisy": (16, 30), "far": (9, 18), "television": (11, 22), "tune": (12, 20)}
        below |= {"automatic gain": (20, 32), "gate": (22, 32)}
        if self.house in below:
            kind = "sentence" if self.house == "television" else "noise"
            pool = [clip for clip in clips(corpus, part) if clip.kind == kind]
            back = _tune(rng, size) if self.house == "tune" else _background(pool, rng, size)
            audio = audio + back * LEVEL * 10 ** (-rng.uniform(*below[self.house]) / 20)
        if self.house == "clipped":
            audio = audio * rng.uniform(6, 30)
        elif self.house in ("automatic gain", "gate"):
            audio = audio * _levelling(audio, rng, is_gate=self.house == "gate")
        self.audio = hissing(np.clip(audio, -1, 1), rng)
        return self


def any_house(rng: np.random.Generator) -> str:
    return by_share(rng, HOUSES)


def hissing(audio: Samples, rng: np.random.Generator) -> Samples:
    return (audio + rng.standard_normal(len(audio)) * rng.uniform(1e-4, 5e-4)).astype(np.float32)


def room_response(rng: np.random.Generator, direct_db: float) -> Samples:
    seconds = rng.uniform(0.25, 0.45)
    time = np.arange(round(seconds * RATE)) / RATE
    response = rng.standard_normal(len(time)) * 10 ** (-3 * time / seconds)
    response *= 10 ** (-direct_db / 20) / np.linalg.norm(response)
    response[0] = 1
    return response / np.linalg.norm(response)


def convolved(audio: Samples, response: Samples) -> Samples:
    length = len(audio) + len(response)
    size = 1 << length.bit_length()
    wet = np.fft.irfft(np.fft.rfft(audio, size) * np.fft.rfft(response, size))
    return wet[:length].astype(np.float32)


def clatter(rng: np.random.Generator) -> Samples:
    """A knock, a chime, a breath or a laugh."""
    time, kind = np.arange(RATE // 2) / RATE, rng.integers(5)
    noise = np.convolve(rng.standard_normal(len(time)), np.hanning(rng.integers(3, 20)), "same")
    if kind == 0:
        return (noise * np.exp(-rng.uniform(10, 60) * time)).astype(np.float32)
    if kind == 1:
        notes = sum(np.sin(rng.uniform(1500, 15000) * time) for _ in range(2))
        return (notes * np.exp(-rng.uniform(4, 12) * time)).astype(np.float32)
    if kind == 2:
        return (noise * np.hanning(len(time))).astype(np.float32)
    laugh = " ".join([one_of(rng, ("ha", "ha", "hee", "ho"))] * rng.integers(2, 5))
    return SyntheticVoice.any(rng).say(laugh, rng)


def _background(pool: Sequence[Clip], rng: np.random.Generator, size: int) -> Samples:
    sounds = [sound for _ in range(12) if (sound := one_of(rng, pool).audio()).any()]
    parts = [
        np.resize(s[sounding(s)] / s.std(), max(len(s), 6 * RATE * (pool[0].kind == "noise")))
        for s in sounds
    ]
    return convolved(np.resize(np.concatenate(parts), size), room_response(rng, 0))[:size]


def _tune(rng: np.random.Generator, size: int) -> Samples:
    time = np.arange(round(rng.uniform(0.25, 0.6) * RATE)) / RATE
    pitches = rng.uniform(110, 330) * 2 ** (rng.integers(13, size=40) / 12)
    notes = [
        np.exp(-5 * time) * sum(np.sin(2 * np.pi * n * pitch * time) / n for n in range(1, 7))
        for pitch in pitches
    ]
    tune = np.resize(np.concatenate(notes), size)
    return tune / tune.std()


def _levelling(audio: Samples, rng: np.random.Generator, is_gate: bool) -> Samples:
    """The gain, for each sample, of a microphone that evens levels out or mutes quiet ones."""
    frames = np.pad(audio, (0, -len(audio) % 160)).reshape(-1, 160)
    target, most, release = rng.uniform(-24, -16), rng.uniform(15, 30), rng.uniform(0.08, 0.2)
    opens_at, closing, gains = rng.uniform(-44, -35), rng.uniform(2, 8), [0.0]
    for level in 10 * np.log10((frames**2).mean(axis=1) + 1e-12):
        if is_gate:
            gains.append(min(0, max(-60, gains[-1] + (30 if level > opens_at else -closing))))
        else:
            gains.append(gains[-1] + min(release, max(-3, min(most, target - level) - gains[-1])))
    return 10 ** (np.interp(np.arange(len(audio)) / 160, np.arange(len(gains)), gains) / 20)
