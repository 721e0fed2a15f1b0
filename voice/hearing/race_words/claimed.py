"""The words that have been reported, whose sound later windows must allow for.

Times are the decoder's steps.
"""

from collections import deque
from dataclasses import dataclass

import numpy as np

from voice.audio import Samples
from voice.hearing.race_words.features import BANDS
from voice.hearing.race_words.mixture import Word


@dataclass(frozen=True)
class _Claimed:
    word: Word
    first: int  # of the window that it was found in
    power: Samples

    @property
    def end(self) -> int:
        return self.first + self.word.fit.end


class ClaimedWords:
    def __init__(self) -> None:
        self._words: deque[_Claimed] = deque(maxlen=8)

    def add(self, word: Word, first: int, peak: float) -> None:
        """`first` and `peak` are its window's."""
        self._words.append(_Claimed(word, first, word.fit.power * peak))

    @property
    def end(self) -> int | None:
        return max((claimed.end for claimed in self._words), default=None)

    def after(self, step: float) -> list[tuple[Word, int]]:
        """The words that reach beyond a step, each with its end."""
        return [(claimed.word, claimed.end) for claimed in self._words if claimed.end > step]

    def ends_from(self, first: int) -> dict[str, int]:
        """How far into a window each player's latest word reaches."""
        return {claimed.word.player: max(0, claimed.end - first) for claimed in self._words}

    def power(self, first: int, length: int) -> Samples:
        total = np.zeros((length, BANDS), np.float32)
        for claimed in self._words:
            offset = claimed.first - first
            part = claimed.power[max(0, -offset) :][: length - max(0, offset)]
            total[max(0, offset) :][: len(part)] += part
        return total
