"""Whisper, held to a grammar.

A clear phrase is taken at the first hearing. Anything else is heard again with a hint of what it
may be, and the two hearings are weighed together: the hint finds phrases that Whisper would never
think of, and the first hearing keeps it from finding them in every sound.
"""

import math
import sys
from dataclasses import replace
from functools import lru_cache
from pathlib import Path

import numpy as np

from grammars import Grammar, normalise
from voice.audio import RATE, Samples
from voice.errors import BadInput
from voice.hearing.recogniser import Recognition
from voice.hearing.syllables import clarity, syllable_starts
from voice.hearing.whisper_decoder import Decoder, Tree
from voice.hearing.whisper_encoder import Encoder
from voice.hearing.whisper_hints import Hints
from voice.hearing.whisper_model import fetch_whisper, find_whisper
from voice.hearing.whisper_odds import Hearings, probability
from voice.hearing.whisper_readings import Reading, lead, readings
from voice.hearing.whisper_search import LIKELY_END, Found, Search, Transcript
from voice.hearing.whisper_tokens import Tokens

# Seconds encoded, in place of Whisper's 30. Two is faster and mishears more; eight is no better.
_WINDOW = 3.6
# Whisper tells words apart best when they are on the quiet side and do not start at once.
_GAIN, _LEAD_IN = 0.35, 0.25  # in amplitude, and seconds
_LONGEST = 20  # seconds
# The probability from which a phrase is taken, and that from which it needs no confirming.
_LIKELY, _LIKELY_IN_NOISE, _SURE = 0.55, 0.8, 0.7
# Nats. A clear phrase loses no more than this to Whisper's own choice, leads every other by this,
# and scores at least this, less a little for each word.
_CLEAR_REGRET, _CLEAR_LEAD, _CLEAR_SCORE, _WORD_COST = 0.8, 2.5, -1.5, 0.4
_CLEAN = 30.0  # decibels of clarity; with less, noise is easily taken for "yeah" or "okay"
_FINALISTS = 3
_MARGINS = 0.28  # seconds of quiet that come with an utterance
_NO_SPEECH = 0.85  # Whisper's own probability; for a real word it is seldom over 0.7


class Whisper:
    def __init__(self, folder: Path) -> None:
        self._encoder, self._decoder = Encoder(folder), Decoder(folder)
        self._search = Search(self._decoder, Tokens(folder))
        self._hints = lru_cache(maxsize=8)(Hints)

    def recognise(self, audio: Samples, grammar: Grammar) -> Recognition:
        audio = audio[: _LONGEST * RATE]
        if not audio.any():
            return Recognition()
        seconds, syllables = len(audio) / RATE, len(syllable_starts(audio))
        most_tokens = round(8 + 5 * seconds)
        noisy = clarity(audio) < _CLEAN
        led = np.pad(audio * _GAIN, (round(_LEAD_IN * RATE), 0))
        tree = Tree(self._decoder, self._encoder.encode(led, max(_WINDOW, seconds + 0.8)))
        found = self._search.run(tree, grammar, most_tokens)
        plain = readings(found.phrases, grammar, syllables)
        if plain and _is_clear(plain) and (not noisy or grammar.is_move(plain[0].commands)):
            return Recognition(
                plain[0].text, plain[0].commands, 0.9 + math.exp(plain[0].score) / 10
            )

        guesses = [r.text for r in plain[:2] if r.path.ending > LIKELY_END]
        hint = self._hints(grammar).after(found.free_text, guesses)
        again = self._search.run(tree, grammar, most_tokens, hint)
        hinted = readings(again.phrases, grammar, syllables)
        spoken = seconds - _MARGINS
        heard = Hearings(found.free_text, found.free_score, plain, hinted, spoken, syllables)
        finalists = hinted[:_FINALISTS]
        paths = self._search.rescore(tree, found, [reading.path for reading in finalists])
        chances = [
            probability(reading, _unaided(reading, path, plain), heard, grammar)
            for reading, path in zip(finalists, paths, strict=True)
        ]
        chance = max(chances, default=0.0)
        self.dump = (
            heard,
            [(r, _unaided(r, p, plain)) for r, p in zip(finalists, paths)],
            clarity(audio),
            found.no_speech,
        )
        self.dbg = (
            found.free_text,
            round(found.no_speech, 2),
            round(clarity(audio)),
            [(r.text, round(c, 2)) for r, c in zip(finalists, chances)][:2],
            chance,
            finalists and finalists[chances.index(chance)],
        )
        if chance < (_LIKELY_IN_NOISE if noisy else _LIKELY):
            return Recognition(_talk(found), confidence=1 - chance)
        best = finalists[chances.index(chance)]
        return Recognition(best.text, best.commands, chance, doubtful=chance < _SURE)


def _is_clear(plain: list[Reading]) -> bool:
    best = plain[0]
    return (
        best.path.regret < _CLEAR_REGRET
        and best.score > _CLEAR_SCORE - _WORD_COST * len(best.path.words)
        and lead(best, plain) > _CLEAR_LEAD
    )


def _unaided(hinted: Reading, path: Transcript, plain: list[Reading]) -> Reading:
    """A hinted reading as the first hearing scores it, which may have found a better spelling."""
    same = [
        r for r in plain if (r.meaning, len(r.commands)) == (hinted.meaning, len(hinted.commands))
    ]
    return max([replace(hinted, path=path, score=path.score), *same], key=lambda r: r.score)


def _talk(found: Found) -> str:
    """Whisper's own transcript, or nothing if it took the sound for no speech."""
    if found.no_speech > _NO_SPEECH or not normalise(found.free_text):
        return ""
    return found.free_text


def open_whisper(model: Path | None) -> Whisper:
    """Loads the model in a folder, or the default one, which is fetched if it is missing."""

    def report(line: str) -> None:
        print(line, file=sys.stderr, flush=True)

    folder = fetch_whisper(report) if model is None else find_whisper(model, report)
    try:
        return Whisper(folder)
    except Exception as error:  # each of three libraries has errors of its own for a bad file
        raise BadInput(
            f"The speech model in {folder} is damaged ({error}): "
            "delete that folder and run `playbyear setup`."
        ) from error
