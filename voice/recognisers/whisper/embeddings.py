"""The decoder's vector for each token. They are its largest weights, so each is kept once."""

from collections.abc import Sequence
from functools import cached_property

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
        """Half precision is slow to multiply, so a rough copy draws up a shortlist."""
        rough = np.concatenate([block.astype(np.float32) @ state for block in self._rough])
        shortlist = np.flatnonzero(rough >= rough.max() - rough.std() / 2)
        return int(self._rare_tokens[shortlist[(self._rare[shortlist] @ state).argmax()]])

    @cached_property
    def _rough(self) -> list[NDArray[np.int8]]:
        """The rare tokens in eight bits, in blocks that stay in the processor's cache."""
        blocks = np.array_split(self._rare, 1 + len(self._rare) // 256)
        scale = np.float32(127 / max(np.abs(block).max() for block in blocks))
        return [np.rint(block.astype(np.float32) * scale).astype(np.int8) for block in blocks]
