"""Fits the space in which words are compared, and puts the exemplars of our words in it.

Two sayings of one word by one speaker are aligned frame by frame. Directions in which such frames
differ are turned down, and those that are left with the most variety are kept: a linear
discriminant whose classes are moments of words, so that it knows no word in particular.
"""

from collections.abc import Callable, Mapping, Sequence
from functools import cache
from pathlib import Path

import numpy as np
from safetensors.numpy import save_file

from grammars import load_grammar
from training.corpus import FIT, Clip, one_of, words_by_speaker
from training.house import convolved, hissing, room_response
from training.talk import examples
from training.voices import LEVEL, SyntheticVoice, at_level, said_again
from voice.audio import Samples
from voice.hearing.race_words.templates import Template
from voice.recognisers.warping import unit_rows
from voice.recognisers.whisper.encoder import Encoder
from voice.recognisers.whisper.exemplars import EXEMPLARS, embedded, trimmed_word
from voice.recognisers.whisper.model import fetch_whisper

_FEATURES, _SHRINKAGE = 96, 0.1
_SYNTHETIC_SPEAKERS, _WORDS = 16, 16
_EXEMPLAR_VOICES = {"slt": 1.2, "rms": 1.3, "awb": 1.05, "kal16": 1.2, "en-us+f3": 1.2}  # and sizes


def fit_projection(corpus: Path, each: Callable) -> None:
    real = words_by_speaker(corpus, FIT, "adult", "regular", "child-word")
    speakers = [words for words in real if len(words) > 3] + [{}] * _SYNTHETIC_SPEAKERS
    frames, centred, differences = map(
        np.vstack, zip(*each(_pairs, list(enumerate(speakers))), strict=True)
    )
    spread = frames.std(axis=0)
    within, total = np.cov((differences / spread).T) / 2, np.cov((centred / spread).T)
    sizes, directions = np.linalg.eigh(within)
    whitening = directions / np.sqrt(sizes + _SHRINKAGE * sizes.mean())
    sizes, directions = np.linalg.eigh(whitening.T @ total @ whitening)
    matrix = whitening @ directions[:, -_FEATURES:] / sizes[-_FEATURES:] ** 0.25 / spread[:, None]
    arrays = {"mean": frames.mean(axis=0), "projection": np.ascontiguousarray(matrix, np.float32)}
    for voice, words in zip(
        _EXEMPLAR_VOICES, each(_exemplars, list(_EXEMPLAR_VOICES)), strict=True
    ):
        mean = np.vstack(list(words.values())).mean(axis=0)  # what is the voice's, and no word's
        for word, said in words.items():
            unit = unit_rows((said - mean) @ matrix)
            arrays[f"{word} {voice}"] = np.round(unit * 127).astype(np.int8)
    save_file(arrays, EXEMPLARS)


def _exemplar_words() -> list[str]:
    grammars = [load_grammar(name) for name in ("bunnies", "cruise", "menu")]
    moves = {p for g in grammars for p in g.phrases if " " not in p and g.is_move(g.parse(p))}
    return sorted({*moves, "yes", "no"})


def _exemplars(name: str) -> dict[str, Samples]:
    voice, rng = SyntheticVoice(name, _EXEMPLAR_VOICES[name]), np.random.default_rng(0)
    said = {word: np.pad(at_level(voice.say(word, rng)), 2000) for word in _exemplar_words()}
    return {word: embedded(encoder(), trimmed_word(hissing(s, rng))) for word, s in said.items()}


def _pairs(job: tuple[int, Mapping[str, Sequence[Clip]]]) -> tuple[Samples, Samples, Samples]:
    """One speaker's frames; the same less their mean; and the differences between aligned ones."""
    rng, words = np.random.default_rng(job[0]), job[1]
    pairs = [
        (some[n - 1].audio(), some[n].audio())
        for some in words.values()
        for n in range(min(len(some), 2))
    ]
    if not words:
        voice = SyntheticVoice.any(rng)
        texts = (max(one_of(rng, examples(FIT)).said.split(), key=len) for _ in range(_WORDS))
        pairs = [(voice.say(text, rng), voice.say(text, rng)) for text in texts]
    room, calm, differences = room_response(rng, 8), [], []
    for first, second in pairs:
        changed = convolved(
            at_level(said_again(second, rng, 0.5)), room_response(rng, rng.uniform(2, 15))
        )
        changed += (
            rng.standard_normal(len(changed), np.float32) * LEVEL * 10 ** -rng.uniform(0.8, 2)
        )
        one, other = (
            embedded(encoder(), Template(hissing(sound, rng)).audio)
            for sound in (convolved(at_level(first), room), changed)
        )
        calm.append(one)
        differences += [one[i] - other[j] for i, j in _alignment(one, other)]
    frames = np.vstack(calm)
    return frames, frames - frames.mean(axis=0), np.array(differences)


def _alignment(one: Samples, other: Samples) -> list[tuple[int, int]]:
    both = np.vstack([one, other])
    both = (both - both.mean(axis=0)) / both.std(axis=0)
    both /= np.linalg.norm(both, axis=1, keepdims=True)
    best: dict[tuple[int, int], tuple[float, tuple[int, int]]] = {(-1, -1): (0, (-1, -1))}
    for i, row in enumerate((1 - both[: len(one)] @ both[len(one) :].T).tolist()):
        for j, cost in enumerate(row):
            steps = {(i - 1, j - 1): 2 * cost, (i - 1, j): cost, (i, j - 1): cost}
            best[i, j] = min((best[s][0] + added, s) for s, added in steps.items() if s in best)
    path = [(len(one) - 1, len(other) - 1)]
    while path[-1] != (0, 0):
        path.append(best[path[-1]][1])
    return path


@cache
def encoder() -> Encoder:
    return Encoder(fetch_whisper(print))
