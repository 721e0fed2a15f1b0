"""How players put words together: trigrams of Whisper's tokens, counted in the games' examples."""

from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from voice.audio import Samples

TRIGRAMS = Path(__file__).with_name("trigrams.safetensors")
_DISCOUNT = 0.8  # from each count, for the tokens that were never seen there
_UNSEEN = 8e-6  # the chance of a token that is in no example
_BITS = 16  # of a token


class LanguageModel:
    def __init__(self, trigrams: NDArray[np.uint16]) -> None:
        """Each row is three tokens and a count."""
        first, second, self._tokens, self._counts = trigrams.T
        self.seen = np.unique(self._tokens)
        self._contexts = second.astype(np.int64) << _BITS | first  # sorted, in the stored order
        counts = np.bincount(self._tokens, self._counts, 1 << _BITS)
        self._prior = _UNSEEN + counts / counts.sum()

    def odds(self, first: int, second: int, tokens: NDArray[np.intp]) -> Samples:
        """Each token's log-probability after those two, by absolute discounting."""
        chances, pair = self._prior[tokens], second << _BITS | first
        for bounds in (second << _BITS, (second + 1) << _BITS), (pair, pair + 1):
            rows = slice(*np.searchsorted(self._contexts, bounds))
            if total := self._counts[rows].sum():
                counts = np.bincount(self._tokens[rows], self._counts[rows], len(self._prior))
                spared = _DISCOUNT * len(np.unique(self._tokens[rows]))
                chances = (spared * chances + np.maximum(counts[tokens] - _DISCOUNT, 0)) / total
        odds: Samples = np.log(chances)
        return odds
