"""Sounds and the loudspeaker go in, and what each microphone hears comes out."""

from collections.abc import Generator

import numpy as np
import soxr

from voice.audio import RATE, Samples
from voice.audio.blocks import BlockReader
from voice.audio.mixer import OUTPUT_RATE

STEP = 512  # samples between the host's ticks, as from a microphone
USUAL_ECHO = 0.25
# Samples from the loudspeaker to the first microphone, and on to each next one.
_ECHO_DELAY, _FURTHER = 960, 53


class SimulatedRoom:
    """`echo`, `bleed` between microphones, and `noise` are gains."""

    def __init__(
        self,
        seed: int,
        microphones: int = 1,
        echo: float = USUAL_ECHO,
        bleed: float = 0.0,
        noise: float = 0.0,
    ) -> None:
        self._columns, self._echo, self._noise = microphones + 1, echo, noise
        self._position = 0
        self._due: list[tuple[int, Generator[Samples]]] = []
        self._sounding: list[tuple[BlockReader, Generator[Samples]]] = []
        self._spread = np.where(np.eye(microphones), 1, bleed).astype(np.float32)
        self._delays = _ECHO_DELAY + _FURTHER * np.arange(microphones)
        self._in_the_air = np.zeros(self._delays[-1], np.float32)
        self._random = np.random.default_rng(abs(seed))
        self._resampler = soxr.ResampleStream(OUTPUT_RATE, RATE, 1, dtype="float32")
        self._narration = np.zeros(2 * STEP, np.float32)  # covers the resampler's delay

    @property
    def is_sounding(self) -> bool:
        return bool(self._sounding)

    def place(self, blocks: Generator[Samples], at: float) -> None:
        """A column for each microphone, then the loudspeaker's. It is read only as it sounds."""
        self._due.append((max(self._position, round(at * RATE)), blocks))
        self._due.sort(key=lambda due: due[0])

    def step(self, played: Samples) -> tuple[Samples, Samples]:
        """The microphones and the echo reference, while the loudspeaker plays a step of stereo."""
        ready = np.concatenate(
            [self._narration, self._resampler.resample_chunk(played.mean(axis=1))]
        )
        narration, self._narration = np.split(ready, [STEP])
        sources = np.zeros((STEP, self._columns), np.float32)
        for reader, _ in self._sounding:
            sources += reader.take(STEP)
        while self._due and self._due[0][0] < self._position + STEP:
            start, blocks = self._due.pop(0)
            self._sounding.append((reader := BlockReader(blocks, self._columns), blocks))
            sources[start - self._position :] += reader.take(self._position + STEP - start)
        self._sounding = [sounding for sounding in self._sounding if not sounding[0].has_ended]
        self._position += STEP
        reference = sources[:, -1] + narration
        air = np.concatenate([self._in_the_air, reference])
        self._in_the_air = air[STEP:]
        echo = np.column_stack([air[len(air) - STEP - d : len(air) - d] for d in self._delays])
        noise = self._noise * self._random.standard_normal(echo.shape, np.float32)
        return sources[:, :-1] @ self._spread + self._echo * echo + noise, reference

    def close(self) -> None:
        for _, blocks in self._sounding:
            blocks.close()
