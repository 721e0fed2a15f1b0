"""The decoder's vector for each token. They are its largest weights, so each is kept once."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from voice.audio import Samples
from voice.recognisers.whisper.matrix import Matrix

_COMMON, _RARE, _OTHER = range(3)


class Embeddings:
    """Tokens stay in half precision until they are needed in a product, as the common ones are."""

    def __init__(self, table: Samples, common: Sequence[int], rare: Sequence[int]) -> None:
        others = np.setdiff1d(np.arange(len(table)), [*common, *rare])
        self.common = Matrix(table[common].T)
        self._rare_tokens, self._rare, self._others = rare, table[rare], table[others]
        self._kinds, self._rows = np.empty((2, len(table)), np.intp)
        for kind, tokens in ((_COMMON, common), (_RARE, rare), (_OTHER, others)):
            self._kinds[tokens], self._rows[tokens] = kind, np.arange(len(tokens))

    def of(self, tokens: Sequence[int] | NDArray[np.intp]) -> Samples:
        kinds, rows = self._kinds[tokens], self._rows[tokens]
        vectors = np.empty((len(rows), self._rare.shape[1]), np.float32)
        vectors[kinds == _COMMON] = self.common.columns(rows[kinds == _COMMON])
        vectors[kinds == _RARE] = self._rare[rows[kinds == _RARE]]
        vectors[kinds == _OTHER] = self._others[rows[kinds == _OTHER]]
        return vectors

    def likeliest_rare(self, state: Samples) -> int:
        self._rare = self._rare.astype(np.float32, copy=False)
        return self._rare_tokens[int((self._rare @ state).argmax())]
