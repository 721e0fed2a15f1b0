"""Counts the trigrams of the games' own phrases and examples. Family talk has no part in them."""

import re
from collections import Counter
from functools import cache

import numpy as np
from safetensors.numpy import save_file

from grammars import load_grammar, normalise
from training.corpus import FIT
from training.plain_talk import plain_descriptions, plain_sentences
from training.talk import CONTEXTS, examples
from voice.recognisers.whisper.language_model import TRIGRAMS
from voice.recognisers.whisper.model import fetch_whisper
from voice.recognisers.whisper.tokens import Tokens

_PLAIN = 800  # sentences, and as many descriptions, from each game's own words


def store_trigrams() -> None:
    save_file({"trigrams": trigrams(None)}, TRIGRAMS)


def sentences(without_fold: int | None) -> set[str]:
    said = {line.said for line in examples(FIT) if line.fold != without_fold}
    return {normalise(text) for text in (*said, *_own_sentences())}


def trigrams(without_fold: int | None) -> np.ndarray:
    """Rows of three tokens and a count, in the order that `LanguageModel` searches."""
    tokens, counts = Tokens(fetch_whisper(print)), Counter[tuple[int, ...]]()
    for text in filter(None, sentences(without_fold)):
        written = re.sub(r"^\w|\b(i|noah)\b", lambda found: found[0].capitalize(), text)
        line = [tokens.end, tokens.end, *tokens.encode(f" {written}"), tokens.end]
        counts.update(zip(line, line[1:], line[2:], strict=False))
    order = sorted(counts, key=lambda three: (three[1], three[0], three[2]))
    return np.array([(*three, counts[three]) for three in order], np.uint16)


@cache
def _own_sentences() -> list[str]:
    return [
        text
        for game in set(CONTEXTS)
        for text in (
            *load_grammar(game).phrases,
            *plain_sentences(game, _PLAIN, 1),
            *plain_descriptions(game, _PLAIN, 1),
        )
    ]
