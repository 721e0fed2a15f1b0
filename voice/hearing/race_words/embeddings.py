"""A second measure of which word was said: its distance from each take in the recogniser's encoder.

The encoder has learnt what stays the same when a word is said another way, which two templates
cannot show. It hears one voice only, so it is given each word after the search has separated them.
"""

from collections.abc import Sequence

import numpy as np

from voice.audio import RATE, Samples
from voice.hearing.race_words.templates import Take
from voice.recognisers.recogniser import Embedder

_NEAREST = 2  # takes of a word whose distances are averaged


class WordEmbeddings:
    """One player's."""

    def __init__(self, embedder: Embedder, signed_in: Sequence[Take]) -> None:
        self._embedder = embedder
        kept = ((take.template.embedding, take.template.audio) for take in signed_in)
        raw = [embedder.embed(audio) if frames is None else frames for frames, audio in kept]
        # What all their words share is the voice, the microphone and the room.
        frames = np.vstack(raw)
        self._mean, self._spread = frames.mean(axis=0), frames.std(axis=0) + 1e-6
        self._takes = dict(zip(signed_in, map(self._normalised, raw), strict=True))

    def use(self, takes: Sequence[Take]) -> None:
        known = self._takes
        self._takes = {t: known[t] if t in known else self._of(t.template.audio) for t in takes}

    def distances(self, audio: Samples) -> dict[str, float]:
        """From each card's word: 0 for the same sound, and about 1 for an unrelated one."""
        found = _warped_distances(self._of(audio), list(self._takes.values()))
        by_card: dict[str, list[float]] = {}
        for take, distance in zip(self._takes, found, strict=True):
            by_card.setdefault(take.card, []).append(distance)
        return {card: float(np.mean(sorted(some)[:_NEAREST])) for card, some in by_card.items()}

    def _of(self, audio: Samples) -> Samples:
        return self._normalised(self._embedder.embed(audio))

    def _normalised(self, frames: Samples) -> Samples:
        centred = (frames - self._mean) / self._spread
        unit: Samples = centred / (np.linalg.norm(centred, axis=1, keepdims=True) + 1e-9)
        return unit


def can_compare(embedder: Embedder, signed_in: Sequence[Take]) -> bool:
    """Not if the takes were kept under another recogniser."""
    if not (kept := [take.stored.embedding for take in signed_in if take.stored]):
        return True
    width = embedder.embed(np.zeros(RATE // 10, np.float32)).shape[1:]
    return all(frames is not None and frames.shape[1:] == width for frames in kept)


def _warped_distances(word: Samples, takes: Sequence[Samples]) -> list[float]:
    """The mean cosine distance along the best alignment with each take."""
    lengths = np.array([len(take) for take in takes])
    local = np.zeros((len(word), len(takes), lengths.max()), np.float32)
    for place, take in enumerate(takes):
        local[:, place, : len(take)] = 1 - word @ take.T
    totals = np.full((len(takes), lengths.max() + 1), np.inf, np.float32)
    totals[:, 0] = 0
    for costs, along in zip(local, local.cumsum(axis=2), strict=True):
        entered = np.minimum(totals[:, :-1] + costs, totals[:, 1:]) + costs
        totals[:, 1:] = along + np.minimum.accumulate(entered - along, axis=1)
        totals[:, 0] = np.inf
    return list(map(float, totals[np.arange(len(takes)), lengths] / (lengths + len(word))))
