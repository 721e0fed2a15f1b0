"""Whisper as a proposer: an open transcript and the nearest phrases, in one pass or two.

The second pass is shown a hint. That finds words which Whisper would never think of, but also
finds them where nobody said them, so each phrase carries its scores from both passes. A plain card
is offered before either.
"""

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import combinations_with_replacement, groupby
from pathlib import Path

from grammars import Grammar, normalise
from grammars.english import MUMBLES, likeness
from grammars.expectation import Expectation
from grammars.understanding import primer
from voice.audio import RATE, Samples
from voice.recognisers.recogniser import Transcript
from voice.recognisers.syllables import stressed_syllables, syllable_starts
from voice.recognisers.whisper.by_sound import BySound
from voice.recognisers.whisper.decoder import Decoder, Tree
from voice.recognisers.whisper.encoder import Encoder
from voice.recognisers.whisper.exemplars import Exemplars, embedded
from voice.recognisers.whisper.grouping import PhraseGroup, grouped
from voice.recognisers.whisper.hints import Hints
from voice.recognisers.whisper.phonemes import PhonemeNetwork, Phonemes
from voice.recognisers.whisper.search import Found, Search
from voice.recognisers.whisper.sentences import Draft, SentenceSearch
from voice.recognisers.whisper.tokens import Tokens

# Seconds encoded, in place of Whisper's 30: for a sentence, and for a word or two.
# Shorter is faster and mishears more; 30 is no better than the first.
_SENTENCE_WINDOW, _WINDOW = 7.0, 3.6
_FINALISTS = 5
_LONGEST_CARD = 1.3  # seconds, with the quiet on either side


class Whisper:
    calibration = "whisper"

    def __init__(self, folder: Path) -> None:
        self._tokens = Tokens(folder)
        self._decoder, self._encoder = Decoder(folder, self._tokens), Encoder(folder)
        self._search = Search(self._decoder, self._tokens)
        self.sentences = SentenceSearch(self._decoder.embeddings, self._tokens)
        self._hints = lru_cache(maxsize=8)(Hints)
        self._exemplars = Exemplars(self._encoder)
        self.network = PhonemeNetwork.fitted_to(self._encoder)

    def recognise(
        self, audio: Samples, grammar: Grammar, expectation: Expectation
    ) -> Iterator[list[Transcript]]:
        if not audio.any():
            return
        count, stressed = len(syllable_starts(audio)), stressed_syllables(audio)
        hints, talk = self._hints(grammar), primer(grammar)
        if stressed < 3 and (card := self._plain_card(audio, hints)):
            yield [card]

        window, own = self._encoder.hear(audio, _SENTENCE_WINDOW if stressed > 2 else _WINDOW)
        tree = Tree(self._decoder, window)
        phonemes = self.network.hear(own) if self.network else None
        words = hints.words if stressed < 4 else {}
        sound, most_tokens = BySound(phonemes, words), round(8 + 5 * len(audio) / RATE)
        first = self._search.run(tree, grammar, most_tokens, (count, stressed))
        plain = grouped(first.phrases, grammar, count)[:_FINALISTS]
        open_ = Transcript(first.free_text, {"is open": 1})

        def phrase(group: PhraseGroup, **more: float) -> Transcript:
            evidence = self._phrase_evidence(group, first) | more
            return Transcript(_recounted(group, phonemes), evidence, kind="phrase")

        yield _with_evidence([open_, *map(phrase, plain)], sound, _open_evidence(first))

        sound.distances = self._exemplars.distances(audio, words)
        is_sentence = bool(talk) and stressed > 1
        near = hints.near(first.free_text, [group.text for group in plain])
        lead_in = hints.key_words(sound.nearest(), expectation) * (stressed < 3 or not talk)
        hint = " ".join([talk] * is_sentence + [lead_in, near])
        second = self._search.run(tree, grammar, most_tokens, (count, stressed), hint)
        transcripts, shared = [open_], _open_evidence(first) | {"second pass": 1}
        hinted = grouped(second.phrases, grammar, count)[:_FINALISTS]
        paths = self._search.rescore(tree, first, [group.path for group in hinted])
        for group, path in zip(hinted, paths, strict=True):
            # The first pass may have found a better spelling.
            same = [other for other in plain if other.commands == group.commands]
            unaided = max(
                [replace(group, path=path, score=path.score), *same], key=lambda g: g.score
            )
            evidence = {
                "score": (unaided.score + group.score) / 2,
                "hinted score": group.score,
                "hinted regret": group.path.regret,
                "hinted ending": group.path.ending,
            }
            transcripts.append(phrase(unaided, **evidence))
        if is_sentence:
            primed = self._primed(self.sentences.run(tree, second, most_tokens, phonemes))
            shared["transcripts alike"] = likeness(primed.text, first.free_text)
            transcripts += [primed] * (normalise(primed.text) not in ("", normalise(open_.text)))
        yield _with_evidence(transcripts, sound, shared)

    def embed(self, audio: Samples) -> Samples:
        return embedded(self._encoder, audio)

    def project(self, frames: Samples) -> Samples:
        return self._exemplars.project(frames)

    def spell(self, frames: Samples) -> str:
        return self.network.hear(frames).spelling() if self.network else ""

    def word_scores(self, frames: Samples, texts: Sequence[str]) -> dict[str, float]:
        if not self.network:
            return {}
        return dict(zip(texts, self.network.hear(frames).fits(texts)[1].tolist(), strict=True))

    def _plain_card(self, audio: Samples, hints: Hints) -> Transcript | None:
        """A race cannot wait, so a card that is likelier than not is offered at once."""
        if not (self.network and hints.cards and len(audio) < _LONGEST_CARD * RATE):
            return None
        sound = BySound(self.network.hear(self._encoder.hear(audio, 0)[1]), hints.words)
        card = next(iter(sound.nearest()), "")
        if card not in hints.cards or (certainty := math.exp(sound.scores[card])) < 0.5:
            return None
        return Transcript(card, {"certainty": certainty, **sound.evidence([card])[0]}, kind="card")

    def _primed(self, found: Draft) -> Transcript:
        count = max(1, len(found.written))
        evidence = {"primed certainty": found.heard / count, "familiarity": found.familiar / count}
        return Transcript(self._tokens.decode(found.written), evidence, kind="primed")

    def _phrase_evidence(self, group: PhraseGroup, found: Found) -> dict[str, float]:
        return {
            "score": group.score,
            "unaided score": group.score,
            "unaided regret": group.path.regret,
            "unaided ending": group.path.ending,
            "behind the transcript": found.free_score - group.score,
            "like the transcript": likeness(group.text, found.free_text),
            "rarity": self._tokens.rarity(group.text),
            "mumble": group.text in MUMBLES,
        }


def _recounted(phrase: PhraseGroup, phonemes: Phonemes | None) -> str:
    """Whisper confuses "left, left, right" with "left, right, right". The phonemes do not."""
    words, runs = phrase.path.words, [word for word, _ in groupby(phrase.path.words)]
    if not (phonemes and 1 < len(runs) < len(words) == len(phrase.commands)):
        return phrase.text
    repeats = combinations_with_replacement(range(len(runs)), len(words) - len(runs))
    places = (sorted([*range(len(runs)), *extra]) for extra in repeats)
    scores = phonemes.scores(" ".join(runs[n] for n in order) for order in places)
    return max(scores, key=scores.__getitem__, default=phrase.text)


def _with_evidence(
    transcripts: Sequence[Transcript], sound: BySound, shared: Mapping[str, float]
) -> list[Transcript]:
    found = []
    for one, own in zip(transcripts, sound.evidence([t.text for t in transcripts]), strict=True):
        evidence = {**shared, **one.evidence, **own}
        if "score" in evidence and "behind by sound" in own:
            evidence["joint score"] = evidence["score"] - own["behind by sound"]
        found.append(replace(one, evidence=evidence))
    return found


def _open_evidence(found: Found) -> dict[str, float]:
    return {
        "transcript score": found.free_score,
        "certainty": math.exp(found.free_score / max(1, found.free_tokens)),
        "no speech": found.no_speech,
        "english": found.english,
    }
