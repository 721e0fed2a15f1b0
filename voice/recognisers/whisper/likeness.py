"""Which phrases sound like a misheard text, going by English spelling."""

import re
from collections.abc import Sequence
from difflib import SequenceMatcher

import numpy as np

from grammars import normalise
from voice.audio import Samples

_SPELLINGS = (
    (r"gh|'|e\b(?<=\w\w\we)| ", ""),
    (r"ph|th", "f"),
    (r"[sc]h|j|c(?=[eiy])|z", "s"),
    (r"x", "ks"),
    (r"wh", "w"),
)
# Sounds that a recogniser takes for each other become one letter.
_ALIKE = str.maketrans("bdgcqvmeiyuw", "ptkkkfniiioo")
_LETTERS = {letter: n for n, letter in enumerate(" afhiklnoprst")}


def sounds(text: str) -> str:
    text = normalise(text)
    for pattern, sound in _SPELLINGS:
        text = re.sub(pattern, sound, text)
    return re.sub(r"(.)\1+", r"\1", text.translate(_ALIKE))


def likeness(one: str, other: str) -> float:
    """From 0, nothing in common, to 1, the same sounds."""
    return SequenceMatcher(None, sounds(one), sounds(other), autojunk=False).ratio()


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
