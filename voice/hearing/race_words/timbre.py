"""How a voice sounds, whatever it says: the fine detail of its spectra."""

from collections.abc import Sequence

import numpy as np

from voice.audio import Samples
from voice.hearing.race_words.features import BANDS
from voice.recognisers.warping import unit_rows

_ORDERS = np.arange(1, BANDS)
# Cepstra, weighted toward the detail in which two throats differ more than two vowels do.
_CEPSTRA = np.cos(np.pi * np.outer(np.arange(BANDS) + 0.5, _ORDERS) / BANDS) * _ORDERS**0.75


class Timbre:
    def __init__(self, words: Sequence[Samples]) -> None:
        """Each word is power, [frames, bands], whose loudest frame sums to 1."""
        power = np.vstack(words)
        self._frames = unit_rows(np.log(power + 3e-6) @ _CEPSTRA)
        weights = power.sum(axis=1) ** 0.25 + 1e-9
        self._weights = weights / weights.sum()
        self._mean = unit_rows((self._weights @ self._frames)[None])[0]

    def distances(self, voice: "Timbre") -> dict[str, float]:
        """Of each frame from the nearest of that voice's, and of the two as wholes."""
        nearest = (self._frames @ voice._frames.T).max(axis=1)
        return {
            "timbre distance": 1 - float(self._weights @ nearest),
            "mean timbre distance": 1 - float(self._mean @ voice._mean),
        }


def usual_distances(words: Sequence[Samples]) -> dict[str, float]:
    """How far one voice's words are from its others."""
    others = ([*words[:n], *words[n + 1 :]] for n in range(len(words)))
    found = [Timbre([w]).distances(Timbre(o)) for w, o in zip(words, others, strict=True) if o]
    names = found[0] if found else ()
    return {f"usual {name}": float(np.mean([one[name] for one in found])) for name in names}
