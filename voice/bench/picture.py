"""Keeps what a report shows of the audio: each lane's outline, and a small copy to play."""

import os
import tempfile
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from voice.audio import RATE, Samples
from voice.audio.files import AudioWriter

_FINEST = RATE // 100  # samples in a column of the outline
_MOST_COLUMNS = 6000  # beyond this, neighbours are merged, so memory is bounded


@dataclass(frozen=True)
class Lane:
    mic: int | None  # None for the loudspeaker
    peaks: Samples
    column_seconds: float
    audio: Path


class Picture:
    """Its copies go in `folder`, which is the caller's to remove. With none it keeps nothing."""

    def __init__(self, folder: Path | None) -> None:
        self._folder = folder
        self._stack = ExitStack()
        self._writers: list[AudioWriter] = []
        self._columns: list[Samples] = []
        self._width = _FINEST
        self._filled = _FINEST  # samples in the last column

    def add(self, mics: Samples, played: Samples | None = None) -> None:
        if self._folder is None:
            return
        block = np.column_stack([mics, np.zeros(len(mics)) if played is None else played])
        while len(self._writers) < block.shape[1]:
            handle, path = tempfile.mkstemp(".opus", dir=self._folder)
            os.close(handle)
            self._writers.append(self._stack.enter_context(AudioWriter(path, RATE, 1)))
        for writer, lane in zip(self._writers, block.astype(np.float32).T, strict=True):
            writer.write(lane)
        self._outline(np.abs(block))

    def finish(self) -> list[Lane]:
        """Every microphone, then the loudspeaker if it played anything."""
        self._stack.close()
        if not self._columns:
            return []
        *mics, played = np.array(self._columns, np.float32).T
        seconds = self._width / RATE
        lanes = [Lane(n, peaks, seconds, self._writers[n].path) for n, peaks in enumerate(mics)]
        return lanes + [Lane(None, played, seconds, self._writers[-1].path)] * bool(played.any())

    def _outline(self, sizes: Samples) -> None:
        while len(sizes):
            if self._filled == self._width:
                if len(self._columns) == _MOST_COLUMNS:
                    self._columns = list(np.maximum(self._columns[::2], self._columns[1::2]))
                    self._width *= 2
                self._columns.append(np.zeros(sizes.shape[1], np.float32))
                self._filled = 0
            part, sizes = np.split(sizes, [self._width - self._filled])
            self._columns[-1] = np.maximum(self._columns[-1], part.max(axis=0))
            self._filled += len(part)
