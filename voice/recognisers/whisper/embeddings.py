"""The decoder's vector for each token. They are its largest weights, so none is kept in vain."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from voice.audio import Samples


class Embeddings:
    """Half precision, except that the `rare` tokens are widened for their first product."""

    def __init__(self, table: Samples, rare: Sequence[int]) -> None:
        self._rare_tokens = rare
        self._is_rare = np.isin(np.arange(len(table)), rare)
        self._rare, self._others = table[rare], table[~self._is_rare]
        self._rows = np.cumsum(~self._is_rare) - 1
        self._rows[rare] = np.arange(len(rare))

    def of(self, tokens: Sequence[int] | NDArray[np.intp]) -> Samples:
        rows, is_rare = self._rows[tokens], self._is_rare[tokens]
        vectors = np.empty((len(rows), self._rare.shape[1]), np.float32)
        vectors[is_rare], vectors[~is_rare] = (
            self._rare[rows[is_rare]],
            self._others[rows[~is_rare]],
        )
        return vectors

    def likeliest_rare(self, state: Samples) -> int:
        self._rare = self._rare.astype(np.float32, copy=False)
        return self._rare_tokens[int((self._rare @ state).argmax())]
