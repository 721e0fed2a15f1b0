"""What an utterance's sound says of each text, apart from Whisper's decoder."""

from collections.abc import Mapping, Sequence

from grammars import Command, normalise
from grammars.command import effects
from voice.recognisers.whisper.phonemes import Phonemes

# They put phonemes and exemplars on the decoder's scale. Half or twice as much ranks words alike.
_NATS_A_PHONEME_NAT, _NATS_A_DISTANCE = 0.6, 20
# How far behind the best word a text is taken to be, if it has no pronunciation or no exemplars.
_UNPRONOUNCED_NATS, _UNEXAMPLED_DISTANCE = 3, 0.1


class BySound:
    def __init__(self, phonemes: Phonemes | None, words: Mapping[str, Sequence[Command]]) -> None:
        """`words` are the grammar's phrases of one word, if the sound is short enough for one."""
        self._phonemes, self._words = phonemes, words
        self.scores = phonemes.scores(words) if phonemes else {}
        self.distances: Mapping[str, float] = {}  # from exemplars, once they are wanted

    def nearest(self) -> list[str]:
        """The words that it sounds like, the best first."""
        return sorted({**self.scores, **self.distances}, key=self._behind)

    def evidence(self, texts: Sequence[str]) -> list[dict[str, float]]:
        """For each text. The first is the open transcript."""
        shared = self._phonemes.evidence() if self._phonemes else {}
        shared |= {"best word score": max(self.scores.values())} if self.scores else {}
        shared |= {"nearest exemplar": min(self.distances.values())} if self.distances else {}
        plain = [normalise(text) for text in texts]
        scores = self._phonemes.scores(plain) if self._phonemes else {}
        found = [shared | self._of_word(text) for text in plain]
        # A sentence is only compared with its rivals: the fit has few in real voices, whose
        # scores are all lower.
        for text, evidence in zip(plain, found, strict=True):
            if text in scores:
                best = max([*scores.values(), *self.scores.values()])
                evidence["phonemes behind the best"] = best - scores[text]
                if plain[0] in scores:
                    evidence["phonemes over the transcript"] = scores[text] - scores[plain[0]]
            if self.scores or self.distances:
                evidence["behind by sound"] = self._behind(text, scores.get(text))
        return found

    def _of_word(self, word: str) -> dict[str, float]:
        evidence = {}
        if word in self.scores:
            evidence["word score"] = self.scores[word]
            if others := self._of_others(self.scores, word):
                evidence["word lead"] = self.scores[word] - max(others)
        if word in self.distances and (others := self._of_others(self.distances, word)):
            evidence["exemplar distance"] = self.distances[word]
            evidence["exemplar lead"] = min(others) - self.distances[word]
        return evidence

    def _of_others(self, values: Mapping[str, float], word: str) -> list[float]:
        own = effects(self._words[word])
        return [value for other, value in values.items() if effects(self._words[other]) != own]

    def _behind(self, text: str, score: float | None = None) -> float:
        """Nats behind the best word."""
        best, nearest = (
            max(self.scores.values(), default=0),
            min(self.distances.values(), default=0),
        )
        score = self.scores.get(
            text, best - _UNPRONOUNCED_NATS if score is None else min(score, best)
        )
        distance = self.distances.get(text, nearest + _UNEXAMPLED_DISTANCE * bool(self.distances))
        return _NATS_A_PHONEME_NAT * (best - score) + _NATS_A_DISTANCE * (distance - nearest)
