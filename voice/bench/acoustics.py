"""A scenario's room: clips and the loudspeaker go in, and what each microphone hears comes out."""

from collections.abc import Generator, Iterator

import numpy as np

from voice.audio import RATE, Samples
from voice.audio.files import open_audio
from voice.bench.scenario import LOUDSPEAKER, Placed, Scenario

# Samples from the loudspeaker to the first microphone, and on to each next one.
_ECHO_DELAY, _FURTHER = 960, 53


class Tape:
    """Blocks of any length in, blocks of the length asked for out, and silence after the end."""

    def __init__(self, blocks: Iterator[Samples], channels: int) -> None:
        self.has_ended = False
        self._blocks = blocks
        self._held = np.zeros((0, channels), np.float32)

    def take(self, count: int) -> Samples:
        while len(self._held) < count and (block := next(self._blocks, None)) is not None:
            self._held = np.vstack([self._held, block])
        taken, self._held = self._held[:count], self._held[count:]
        self.has_ended = len(taken) < count
        return np.pad(taken, ((0, count - len(taken)), (0, 0))) if self.has_ended else taken


class Acoustics:
    """Clips are streamed, and a file is open only while it sounds."""

    def __init__(self, scenario: Scenario) -> None:
        self._scenario = scenario
        self._mics = count = len(scenario.seats)
        self._position = 0
        self._due: list[tuple[int, Placed]] = []
        self._sounding: list[tuple[Tape, Generator[Samples]]] = []
        self._spread = np.where(np.eye(count), 1, scenario.bleed).astype(np.float32)
        self._delays = _ECHO_DELAY + _FURTHER * np.arange(count)
        self._in_the_air = np.zeros(self._delays[-1], np.float32)
        self._random = np.random.default_rng(abs(scenario.wishes.seed))

    @property
    def is_sounding(self) -> bool:
        return bool(self._sounding)

    def place(self, clip: Placed, at: float) -> None:
        self._due.append((max(self._position, round(at * RATE)), clip))
        self._due.sort(key=lambda due: due[0])

    def next(self, narration: Samples) -> tuple[Samples, Samples]:
        """The microphones and the echo reference, for as long as this narration lasts."""
        count = len(narration)
        while self._due and self._due[0][0] < self._position + count:
            start, clip = self._due.pop(0)
            blocks = self._blocks(clip, start - self._position)
            self._sounding.append((Tape(blocks, self._mics + 1), blocks))
        self._position += count
        sources = np.zeros((count, self._mics + 1), np.float32)  # the loudspeaker is the last
        for tape, _ in self._sounding:
            sources += tape.take(count)
        self._sounding = [sounding for sounding in self._sounding if not sounding[0].has_ended]
        played = sources[:, -1] + narration
        air = np.concatenate([self._in_the_air, played])
        self._in_the_air = air[count:]
        echo = np.column_stack([air[len(air) - count - d : len(air) - d] for d in self._delays])
        noise = self._scenario.noise * self._random.standard_normal(echo.shape, np.float32)
        return sources[:, :-1] @ self._spread + self._scenario.echo * echo + noise, played

    def close(self) -> None:
        for _, blocks in self._sounding:
            blocks.close()

    def _blocks(self, clip: Placed, delay: int) -> Generator[Samples]:
        yield np.zeros((delay, self._mics + 1), np.float32)
        column = self._mics if clip.mic == LOUDSPEAKER else clip.mic
        with open_audio(clip.path) as file:
            powers = np.zeros(file.channels + 1)
            for block in file.blocks():
                spread = np.zeros((len(block), self._mics + 1), np.float32)
                if column is None:
                    spread[:, :-1] = block
                else:
                    # A silent side would halve the other, and one wired backwards cancel it.
                    choices = np.column_stack([block, block.mean(axis=1)])
                    powers += np.square(choices).sum(axis=0)
                    chosen = powers.argmax() if powers[-1] < powers.max() / 3 else -1
                    spread[:, int(column)] = choices[:, chosen]
                yield clip.gain * spread
