"""Whisper, held to a grammar.

A clear phrase is taken at the first hearing. Anything else is heard again with a hint of what it
may be, and the two hearings are weighed together: the hint finds phrases that Whisper would never
think of, and the first hearing keeps it from finding them in every sound.
"""

import math
from dataclasses import dataclass, replace
from functools import lru_cache, partial
from itertools import pairwise
from pathlib import Path

import numpy as np

from grammars import Grammar, normalise
from grammars.english import syllables
from voice.audio import RATE, Samples
from voice.recognisers.recogniser import RACE_INTENTS, Recognition
from voice.recognisers.syllables import clarity, stressed_syllables, syllable_starts
from voice.recognisers.whisper.decoder import Decoder, Tree
from voice.recognisers.whisper.encoder import FRAME_SECONDS, Encoder
from voice.recognisers.whisper.hints import Hints
from voice.recognisers.whisper.odds import Hearings, is_clear, probability
from voice.recognisers.whisper.priming import second_reading
from voice.recognisers.whisper.readings import Reading, readings
from voice.recognisers.whisper.search import Hypothesis, Search
from voice.recognisers.whisper.tokens import Tokens

# Seconds encoded, in place of Whisper's 30. Two is faster and mishears more; eight is no better.
_WINDOW = 3.6
_GLANCE_TOKENS = 4
_EMBEDDED, _EMBEDDED_LEVEL = 1.0, 0.04  # seconds and RMS; a longer window compares words no better
_LONGEST = 20  # seconds
# Ways to present the audio: a gain, and seconds of silence before it. Whisper does best with the
# first, but its verdict on an unclear word swings with such trifles, so that gets the second too.
_VIEWS = ((0.35, 0.25), (0.8, 0.07))
# One view is enough beyond this many seconds, and outside these probabilities.
_BRIEF, _HOPELESS, _SETTLED = 1.4, 0.02, 0.75
# The probability from which a phrase is taken, and from which it needs no confirming. They are low
# because the odds were fitted on voices that say many near misses. Lower plays more of what was
# said, and more that was not.
_LIKELY, _LIKELY_IN_NOISE, _SURE = 0.25, 0.35, 0.5
# A question interrupts a race, and nobody is asked about a wake or a listed phrase.
_LIKELY_FOR = dict.fromkeys(RACE_INTENTS, 0.35) | {"wake": _SURE, "phrase": _SURE}
_LIKELY_IN_A_RACE = 0.6  # for the rest, in noise: a blurred card is far commoner than "yeah"
_CLEAN = 38.0  # decibels of clarity; with less, noise is easily taken for "yeah" or "okay"
_CLEAR_ENOUGH = 0.9  # under this, a sentence is transcribed again with our words in mind
_CERTAINTY_IN_NOISE = 0.85  # of what it claims
_FINALISTS = 3
_PUZZLED = -3.0  # nats; a short transcript with a lower score is a guess
_NO_SPEECH = 0.8  # Whisper's own probability; for a real word it is seldom over 0.7


@dataclass(frozen=True)
class _Opinion:
    tree: Tree
    talk: str  # Whisper's own transcript, or nothing if it took the sound for no speech
    chances: list[tuple[Reading, float]]
    certainty: float = 0.0  # of that transcript; 0 if a phrase was so clear that it does not matter


class Whisper:
    def __init__(self, folder: Path) -> None:
        self._tokens = Tokens(folder)
        self._decoder, self._encoder = Decoder(folder, self._tokens.english), Encoder(folder)
        self._search = Search(self._decoder, self._tokens)
        self._hints = lru_cache(maxsize=8)(Hints)

    def recognise(self, audio: Samples, grammar: Grammar) -> Recognition:
        if not audio.any():
            return Recognition()
        audio = audio[: _LONGEST * RATE]
        whole = self._recognise(audio, grammar)
        has_repeat = any(one == other for one, other in pairwise(whole.commands))
        return (has_repeat and self._word_by_word(audio, whole, grammar)) or whole

    def glance(self, audio: Samples, grammar: Grammar) -> Recognition:
        tree = self._encoded(audio, *_VIEWS[0])
        found = self._search.run(tree, grammar, _GLANCE_TOKENS, stressed_syllables(audio))
        plain = readings(found.phrases, grammar, len(syllable_starts(audio)))
        if plain and is_clear(plain):
            return Recognition(plain[0].text, plain[0].commands, _clear_chance(plain[0]))
        return Recognition(found.free_text)

    def embed(self, audio: Samples) -> Samples:
        word = audio * np.float32(_EMBEDDED_LEVEL / (audio.std() + 1e-9))
        frames = max(1, round(len(word) / RATE / FRAME_SECONDS))
        return self._encoder.encode(word, _EMBEDDED)[:frames]

    def _recognise(self, audio: Samples, grammar: Grammar) -> Recognition:
        noisy = clarity(audio) < _CLEAN
        opinions = [self._opinion(audio, grammar, noisy, *_VIEWS[0])]
        best, chance = _agreed(opinions)
        if _HOPELESS < chance < _SETTLED and len(audio) < _BRIEF * RATE and opinions[0].talk:
            opinions.append(self._opinion(audio, grammar, noisy, *_VIEWS[1]))
            best, chance = _agreed(opinions)
        usual = (
            _LIKELY if not noisy else _LIKELY_IN_A_RACE if _is_raced(grammar) else _LIKELY_IN_NOISE
        )
        first = opinions[0]
        talk = Recognition(
            first.talk, (), 1 - chance, transcript=first.talk, certainty=first.certainty
        )
        if first.certainty and chance < _CLEAR_ENOUGH:
            talk = second_reading(
                talk, grammar, partial(self._search.transcribe, first.tree, _most_tokens(audio))
            )
        talk = replace(talk, certainty=talk.certainty * (_CERTAINTY_IN_NOISE if noisy else 1))
        if best is None or chance < _LIKELY_FOR.get(best.commands[0].intent, usual):
            return talk
        doubtful = chance < _SURE
        return replace(
            talk, text=best.text, commands=best.commands, confidence=chance, doubtful=doubtful
        )

    def _opinion(
        self, audio: Samples, grammar: Grammar, noisy: bool, gain: float, lead_in: float
    ) -> _Opinion:
        seconds = len(audio) / RATE
        count, stressed = len(syllable_starts(audio)), stressed_syllables(audio)
        most_tokens = _most_tokens(audio)
        tree = self._encoded(audio, gain, lead_in)
        found = self._search.run(tree, grammar, most_tokens, stressed)
        talk = (
            found.free_text if found.no_speech < _NO_SPEECH and normalise(found.free_text) else ""
        )
        plain = readings(found.phrases, grammar, count)
        if plain and is_clear(plain) and (not noisy or grammar.is_move(plain[0].commands)):
            return _Opinion(tree, talk, [(plain[0], _clear_chance(plain[0]))])

        puzzled = seconds < _BRIEF and found.free_score < _PUZZLED
        if not (hint := self._hints(grammar).after(found.free_text, plain, puzzled)):
            return _Opinion(tree, talk, [], found.certainty)
        again = self._search.run(tree, grammar, most_tokens, stressed, hint)
        hinted = readings(again.phrases, grammar, count)
        heard = Hearings(found.free_text, found.free_score, hinted, count, seconds, self._tokens)
        paths = self._search.rescore(tree, found, [r.path for r in hinted[:_FINALISTS]])
        chances = [
            (reading, probability(reading, _unaided(reading, path, plain), heard, grammar))
            for reading, path in zip(hinted, paths, strict=False)
        ]
        return _Opinion(tree, talk, chances, found.certainty)

    def _encoded(self, audio: Samples, gain: float, lead_in: float) -> Tree:
        view = np.pad(audio * np.float32(gain), (round(lead_in * RATE), 0))
        return Tree(
            self._decoder, self._encoder.encode(view, max(_WINDOW, len(audio) / RATE + 0.8))
        )

    def _word_by_word(
        self, audio: Samples, whole: Recognition, grammar: Grammar
    ) -> Recognition | None:
        """Whisper confuses "left, left, right" with "left, right, right", but no word alone."""
        starts = syllable_starts(audio)
        if not len(starts) == len(whole.commands) == syllables(whole.text):
            return None
        pieces = np.split(audio, [round(start * RATE) for start in starts[1:]])
        text = " ".join(self._recognise(piece, grammar).text for piece in pieces)
        commands = grammar.parse(text)
        if len(commands) != len(pieces):
            return None
        return replace(whole, text=text, commands=commands)


def _is_raced(grammar: Grammar) -> bool:
    return "play" in grammar.chains


def _most_tokens(audio: Samples) -> int:
    return round(8 + 5 * len(audio) / RATE)


def _clear_chance(reading: Reading) -> float:
    return 0.95 + math.exp(min(reading.score, 0)) / 20


def _agreed(opinions: list[_Opinion]) -> tuple[Reading | None, float]:
    """The reading with the best mean chance."""
    every = sorted((c for opinion in opinions for c in opinion.chances), key=lambda c: -c[1])
    means = [
        (reading, sum(c for r, c in every if r.meaning == reading.meaning) / len(opinions))
        for reading, _ in every
    ]
    return max(means, key=lambda mean: mean[1]) if means else (None, 0.0)


def _unaided(hinted: Reading, path: Hypothesis, plain: list[Reading]) -> Reading:
    """A hinted reading as the first hearing scores it, which may have found a better spelling."""
    same = [
        r for r in plain if (r.meaning, len(r.commands)) == (hinted.meaning, len(hinted.commands))
    ]
    return max([replace(hinted, path=path, score=path.score), *same], key=lambda r: r.score)
