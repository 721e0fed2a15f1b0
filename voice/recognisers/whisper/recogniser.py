"""Whisper as a proposer: an open transcript and the nearest phrases, in one pass or two.

The second pass is shown a hint. That finds words which Whisper would never think of, but also
finds them where nobody said them, so each phrase carries its scores from both passes.
"""

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import pairwise
from pathlib import Path

import numpy as np

from grammars import Grammar, normalise
from grammars.command import effects
from grammars.english import MUMBLES, likeness, syllables
from grammars.expectation import Expectation
from grammars.understanding import primer
from voice.audio import RATE, Samples
from voice.recognisers.recogniser import Transcript
from voice.recognisers.syllables import stressed_syllables, syllable_starts
from voice.recognisers.whisper.decoder import Decoder, Tree
from voice.recognisers.whisper.encoder import Encoder
from voice.recognisers.whisper.exemplars import Exemplars, embedded
from voice.recognisers.whisper.grouping import PhraseGroup, grouped
from voice.recognisers.whisper.hints import Hints
from voice.recognisers.whisper.search import Found, Search
from voice.recognisers.whisper.tokens import Tokens

# Seconds encoded, in place of Whisper's 30: for a sentence, a word or two, and a short decode.
# Shorter is faster and mishears more; 30 is no better than the first.
_SENTENCE_WINDOW, _WINDOW, _SHORT_WINDOW = 7.0, 3.6, 2.0
_FINALISTS = 5
_NATS_A_DISTANCE = 20  # puts exemplars on the decoder's scale; 10 to 50 rank words alike


class Whisper:
    calibration = "whisper"

    def __init__(self, folder: Path) -> None:
        self._tokens = Tokens(folder)
        self._decoder, self._encoder = Decoder(folder, self._tokens), Encoder(folder)
        self._search = Search(self._decoder, self._tokens)
        self._hints = lru_cache(maxsize=8)(Hints)
        self._exemplars = Exemplars(self._encoder)

    def recognise(
        self, audio: Samples, grammar: Grammar, expectation: Expectation
    ) -> Iterator[list[Transcript]]:
        if not audio.any():
            return
        count, stressed = len(syllable_starts(audio)), stressed_syllables(audio)
        tree = self._encoded(audio, _SENTENCE_WINDOW if stressed > 2 else _WINDOW)
        most_tokens = round(8 + 5 * len(audio) / RATE)
        first = self._search.run(tree, grammar, most_tokens, (count, stressed))
        plain = grouped(first.phrases, grammar, count)[:_FINALISTS]
        if plain and _stopped_short(first, plain[0]):
            first = replace(first, free_text=plain[0].text)
        hints, (talk, key_words) = self._hints(grammar), primer(grammar)
        distances = self._exemplars.distances(audio, hints.words if stressed < 4 else ())
        shared = _open_evidence(first, distances)

        def phrase(group: PhraseGroup, **more: float) -> Transcript:
            evidence = self._phrase_evidence(group, first) | _exemplar_evidence(
                group, distances, hints
            )
            evidence |= more
            if distances:
                behind = max(0, -evidence.get("exemplar lead", -0.1))  # a guess, if it has none
                evidence["joint score"] = evidence["score"] - _NATS_A_DISTANCE * behind
            return Transcript(
                self._word_by_word(audio, group, grammar), shared | evidence, kind="phrase"
            )

        yield [Transcript(first.free_text, shared | {"is open": 1}), *map(phrase, plain)]

        is_sentence = bool(talk) and stressed > 1
        lead_in = hints.key_words(list(distances), expectation)
        near = hints.near(first.free_text, [group.text for group in plain])
        hint = " ".join([talk] * is_sentence + [lead_in] * (stressed < 3 or not talk) + [near])
        second = self._search.run(
            tree, grammar, most_tokens, (count, stressed), hint, key_words if is_sentence else None
        )
        shared["second pass"] = 1
        transcripts = [Transcript(first.free_text, shared | {"is open": 1})]
        if normalise(second.free_text) not in ("", normalise(first.free_text)):
            primed = {"is open": 1, "primed certainty": second.free_score / second.free_tokens}
            primed["like the transcript"] = likeness(second.free_text, first.free_text)
            transcripts.append(Transcript(second.free_text, shared | primed, kind="primed"))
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
        yield transcripts

    def short_decode(self, audio: Samples, texts: Sequence[str]) -> dict[str, float]:
        return self._search.score_alone(self._encoded(audio, _SHORT_WINDOW), texts)

    def embed(self, audio: Samples) -> Samples:
        return embedded(self._encoder, audio)

    def project(self, frames: Samples) -> Samples:
        return self._exemplars.project(frames)

    def _encoded(self, audio: Samples, window: float) -> Tree:
        """Whisper does best with a quiet word, a moment after the start."""
        view = np.pad(audio * np.float32(0.35), (RATE // 4, 0))
        return Tree(self._decoder, self._encoder.encode(view, max(window, len(audio) / RATE + 0.8)))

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

    def _word_by_word(self, audio: Samples, whole: PhraseGroup, grammar: Grammar) -> str:
        """Whisper confuses "left, left, right" with "left, right, right", but no word alone."""
        words = sorted(set(whole.path.words))
        if len(words) < 2 or not any(one == other for one, other in pairwise(whole.commands)):
            return whole.text
        starts = syllable_starts(audio)
        if not len(starts) == len(whole.commands) == syllables(whole.text):
            return whole.text
        pieces = np.split(audio, [round(start * RATE) for start in starts[1:]])
        scores = (self.short_decode(piece, words) for piece in pieces)
        text = " ".join(max(score, key=score.__getitem__) for score in scores)
        return text if len(grammar.parse(text)) == len(pieces) else whole.text


def _stopped_short(found: Found, phrase: PhraseGroup) -> bool:
    """The open transcript is greedy, and may end at "six" where "six animals" is likelier."""
    begins = phrase.text.startswith(f"{normalise(found.free_text)} ")
    return begins and phrase.score > found.free_score


def _exemplar_evidence(
    group: PhraseGroup, distances: Mapping[str, float], hints: Hints
) -> dict[str, float]:
    is_own = {word: effects(hints.words[word]) == effects(group.commands) for word in distances}
    own = [distance for word, distance in distances.items() if is_own[word]]
    others = [distance for word, distance in distances.items() if not is_own[word]]
    if not (own and others) or group.text not in distances:
        return {}
    return {"exemplar distance": own[0], "exemplar lead": others[0] - own[0]}


def _open_evidence(found: Found, distances: Mapping[str, float]) -> dict[str, float]:
    nearest = {"nearest exemplar": min(distances.values())} if distances else {}
    return nearest | {
        "transcript score": found.free_score,
        "certainty": math.exp(found.free_score / max(1, found.free_tokens)),
        "no speech": found.no_speech,
        "english": found.english,
    }
