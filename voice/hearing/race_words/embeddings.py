"""Which word was said, by the recogniser's encoder: its distance from each take, and its phonemes.

The encoder has learnt what stays the same when a word is said another way, which two templates
cannot show. It hears one voice only, so it is given each word after the search has separated them.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from statistics import fmean

import numpy as np

from voice.audio import RATE, Samples
from voice.hearing.race_words.templates import CARDS, Take
from voice.recognisers.recogniser import WordMatcher
from voice.recognisers.warping import unit_rows, warped_distances


@dataclass(frozen=True)
class Comparison:
    """Of one sound with each of a player's cards."""

    distances: Mapping[str, float]  # from the nearest two takes: 0 for the same, about 1 for others
    scores: Mapping[str, Mapping[str, float]]  # of its phonemes, for each way to spell the cards

    def evidence(self, card: str) -> dict[str, float]:
        nearest = self.distances[card]
        evidence = {"embedding distance": nearest}
        if others := [distance for other, distance in self.distances.items() if other != card]:
            evidence["embedding lead"] = min(others) - nearest
            evidence["embedding ratio"] = nearest / fmean(others)
        for spelling, scores in self.scores.items():
            evidence[f"{spelling} score"] = scores[card]
            evidence[f"{spelling} lead"] = scores[card] - max(scores[c] for c in CARDS if c != card)
        return evidence

    def cards_by_phonemes(self) -> list[str]:
        """The likeliest for each way to spell them."""
        return [max(scores, key=scores.__getitem__) for scores in self.scores.values()]


@dataclass(frozen=True)
class _Known:
    """A take, as the recogniser hears it."""

    projected: Samples
    spelt: str  # by its sounds


class WordEmbeddings:
    """One player's."""

    def __init__(self, matcher: WordMatcher) -> None:
        self._matcher = matcher
        self._known: dict[Take, _Known] = {}
        self._takes: list[Samples] = []
        self._mean: Samples | float = 0.0
        self.spread: dict[str, float] = {}  # evidence of how far apart their own takes are

    def use(self, takes: Sequence[Take]) -> None:
        self._known = {take: self._known.get(take) or self._heard(take) for take in takes}
        projected = [known.projected for known in self._known.values()]
        # What all their words share is the voice, the microphone and the room. A word or two
        # cannot show that, so two seconds of an average voice are counted in.
        frames = np.vstack(projected)
        self._mean = frames.sum(axis=0) / (len(frames) + 100 * (len(takes) < 5))
        self._takes = list(map(self._normalised, projected))
        between = np.array([warped_distances(take, self._takes) for take in self._takes])
        is_same = np.equal.outer(*[np.array([take.card for take in takes], object)] * 2)
        pairs = {"usual embedding distance": is_same & ~np.eye(len(takes), dtype=bool)}
        pairs["embedding distance between words"] = ~is_same
        self.spread = {name: float(between[p].mean()) for name, p in pairs.items() if p.any()}

    def compare(self, audio: Samples) -> Comparison:
        frames = self._matcher.embed(audio)
        found = warped_distances(self._normalised(self._matcher.project(frames)), self._takes)
        by_card: dict[str, list[float]] = {}
        for take, distance in zip(self._known, found, strict=True):
            by_card.setdefault(take.card, []).append(distance)
        distances = {card: fmean(sorted(some)[:2]) for card, some in by_card.items()}
        return Comparison(distances, self._scores(frames))

    def _heard(self, take: Take) -> _Known:
        matcher, stored = self._matcher, take.template.embedding
        frames = matcher.embed(take.template.audio) if stored is None else stored
        return _Known(matcher.project(frames), matcher.spell(frames))

    def _scores(self, frames: Samples) -> dict[str, dict[str, float]]:
        """A card is spelt by its name, as the recogniser wrote its takes, and as they sounded."""
        spellings = {
            "name": [(card, card) for card in CARDS],
            "own word": [(take.card, take.transcript or take.card) for take in self._known],
            "take": [
                (take.card, known.spelt) for take, known in self._known.items() if known.spelt
            ],
        }
        texts = sorted({text for pairs in spellings.values() for _, text in pairs})
        scores = self._matcher.word_scores(frames, texts)
        return {
            way: {
                card: max(
                    (scores[text] for own, text in pairs if own == card), default=scores[card]
                )
                for card in CARDS
            }
            for way, pairs in spellings.items()
            if scores
        }

    def _normalised(self, frames: Samples) -> Samples:
        return unit_rows(frames - self._mean)


def can_compare(matcher: WordMatcher, signed_in: Sequence[Take]) -> bool:
    """Whether the takes have embeddings like this recogniser's, or can be given them."""
    if not (stored := [take.stored.embedding for take in signed_in if take.stored]):
        return True
    width = matcher.embed(np.zeros(RATE // 10, np.float32)).shape[1:]
    return all(frames is not None and frames.shape[1:] == width for frames in stored)
