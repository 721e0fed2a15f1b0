"""A second measure of which word was said: its distance from each take in the recogniser's encoder.

The encoder has learnt what stays the same when a word is said another way, which two templates
cannot show. It hears one voice only, so it is given each word after the search has separated them.
"""

from collections.abc import Sequence

import numpy as np

from voice.audio import RATE, Samples
from voice.hearing.race_words.templates import Take
from voice.recognisers.recogniser import WordMatcher
from voice.recognisers.warping import unit_rows, warped_distances


class WordEmbeddings:
    """One player's."""

    def __init__(self, matcher: WordMatcher) -> None:
        self._matcher = matcher
        self._projected: dict[Take, Samples] = {}
        self._takes: list[Samples] = []
        self._mean: Samples | float = 0.0
        self.spread: dict[str, float] = {}  # evidence of how far apart their own takes are

    def use(self, takes: Sequence[Take]) -> None:
        known, embed = self._projected, self._matcher.embed
        for take in set(takes) - known.keys():
            stored = take.template.embedding
            known[take] = self._matcher.project(
                embed(take.template.audio) if stored is None else stored
            )
        self._projected = {take: known[take] for take in takes}
        # What all their words share is the voice, the microphone and the room. A word or two
        # cannot show that, so two seconds of an average voice are counted in.
        frames = np.vstack(list(self._projected.values()))
        self._mean = frames.sum(axis=0) / (len(frames) + 100 * (len(takes) < 5))
        self._takes = list(map(self._normalised, self._projected.values()))
        between = np.array([warped_distances(take, self._takes) for take in self._takes])
        is_same = np.equal.outer(*[np.array([take.card for take in takes], object)] * 2)
        pairs = {"usual embedding distance": is_same & ~np.eye(len(takes), dtype=bool)}
        pairs["embedding distance between words"] = ~is_same
        self.spread = {name: float(between[p].mean()) for name, p in pairs.items() if p.any()}

    def distances(self, audio: Samples) -> dict[str, float]:
        """From each card's nearest two takes: 0 for the same sound, and about 1 for another."""
        word = self._normalised(self._matcher.project(self._matcher.embed(audio)))
        by_card: dict[str, list[float]] = {}
        for take, distance in zip(
            self._projected, warped_distances(word, self._takes), strict=True
        ):
            by_card.setdefault(take.card, []).append(distance)
        return {card: float(np.mean(sorted(some)[:2])) for card, some in by_card.items()}

    def _normalised(self, frames: Samples) -> Samples:
        return unit_rows(frames - self._mean)


def can_compare(matcher: WordMatcher, signed_in: Sequence[Take]) -> bool:
    """Whether the takes have embeddings like this recogniser's, or can be given them."""
    if not (stored := [take.stored.embedding for take in signed_in if take.stored]):
        return True
    width = matcher.embed(np.zeros(RATE // 10, np.float32)).shape[1:]
    return all(frames is not None and frames.shape[1:] == width for frames in stored)
