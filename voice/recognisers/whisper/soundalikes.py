"""Which phrases sound like a misheard text."""

from collections.abc import Sequence

import numpy as np

from grammars.english import SOUND_LETTERS, likeness, sounds
from voice.audio import Samples

_LETTERS = {letter: n for n, letter in enumerate(SOUND_LETTERS)}


class Soundalikes:
    def __init__(self, phrases: Sequence[str]) -> None:
        self._phrases = phrases
        self._pairs = np.array([_pairs(phrase) for phrase in phrases])

    def nearest(self, text: str, count: int) -> list[str]:
        rough = np.argsort(-(self._pairs @ _pairs(text)), kind="stable")[: 5 * count]
        near = [self._phrases[n] for n in rough]
        return sorted(near, key=lambda phrase: -likeness(text, phrase))[:count]


def _pairs(text: str) -> Samples:
    """Counts of each pair of neighbouring sounds, as a unit vector."""
    codes = np.array([_LETTERS.get(letter, 0) for letter in f" {sounds(text)} "])
    counts = np.bincount(codes[:-1] * len(_LETTERS) + codes[1:], minlength=len(_LETTERS) ** 2)
    unit: Samples = (counts / np.linalg.norm(counts)).astype(np.float32)
    return unit
