"""Whisper, held to a grammar."""

import math
import sys
from pathlib import Path

import numpy as np

from grammars import Grammar
from voice.audio import RATE, Samples
from voice.errors import BadInput
from voice.hearing.recogniser import Recognition
from voice.hearing.whisper_decoder import Decoder, Tree
from voice.hearing.whisper_encoder import Encoder
from voice.hearing.whisper_model import fetch_whisper, find_whisper
from voice.hearing.whisper_search import Search
from voice.hearing.whisper_tokens import Tokens


class Whisper:
    def __init__(self, folder: Path) -> None:
        self._encoder = Encoder(folder)
        self._decoder = Decoder(folder)
        self._search = Search(self._decoder, Tokens(folder))

    def recognise(self, audio: Samples, grammar: Grammar) -> Recognition:
        seconds = len(audio) / RATE
        encoded = self._encoder.encode(audio, max(4.0, seconds + 0.3))
        found = self._search.run(Tree(self._decoder, encoded), grammar, round(6 + 6 * seconds))
        if found.phrases:
            best = max(found.phrases, key=lambda path: path.score)
            text = " ".join(best.words)
            if best.regret < 1 + 1.5 * len(best.words) and best.ending > -2.5:
                return Recognition(text, grammar.parse(text), math.exp(-best.regret / 5))
        return Recognition(found.free_text, confidence=0.0)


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
