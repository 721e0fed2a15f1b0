"""Cuts a stream of samples into other lengths."""

from collections.abc import Iterator

import numpy as np

from voice.audio import Samples


class BlockReader:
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
