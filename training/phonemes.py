"""Fits the phoneme network, on real words and children's sentences, synthetic voices and sounds.

Beside the one that is stored there is one for each fold, which has never heard that fold's voices.
The scorer learns from those, or it would trust the network as it deserves only for known voices.
"""

import json
import subprocess
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np
from safetensors.numpy import save_file

from grammars import load_grammar, normalise
from grammars.text import NUMBER_WORDS
from grammars.understanding.lexicon import lexicon_of
from training.corpus import FIT, FOLDS, by_share, clips, one_of
from training.house import clatter, convolved, hissing, room_response
from training.language_model import sentences
from training.projection import encoder
from training.talk import examples, family_lines
from training.voices import LEVEL, SyntheticVoice, at_level, said_again, sounding, sped_up
from voice.audio import RATE, Samples
from voice.hearing.race_words.templates import CARDS
from voice.recognisers.whisper.model import fetch_whisper
from voice.recognisers.whisper.phonemes import NETWORK, PHONEMES, PRONUNCIATIONS, logits
from voice.recognisers.whisper.tokens import Tokens

_JOBS, _SAYINGS_A_JOB = 200, 100
_KINDS = {"child-word": 21, "child": 5, "adult": 12, "regular": 4, "sound": 5, "clatter": 1}
_KINDS |= {"card": 5, "command": 9, "word": 26, "line": 13}  # no real voice says "turbo"
_WIDTH, _LAYERS, _TAPS = 128, 2, 5
_EPOCHS, _LEARNING_RATE, _DECAY, _DROPOUT = 7, 3e-3, 0.1, 0.2
_LENGTHS, _FRAMES_A_BATCH = (40, 52, 68, 100, 160, 360), 1600
_GRAMMARS = ("bunnies", "cruise", "menu", "wake")


@dataclass(frozen=True)
class _Saying:
    frames: Samples
    phonemes: Sequence[int]
    fold: int | None


_sayings: list[_Saying] = []  # too many to pickle, so forked workers find them here


def fit_phonemes(corpus: Path, each: Callable) -> list[dict[str, Samples]]:
    """Stores the network. Returns each fold's."""
    _sayings[:] = (s for some in each(_said, [(corpus, n) for n in range(_JOBS)]) for s in some)
    *folds, whole = each(_fitted, range(FOLDS + 1))
    _sayings.clear()
    save_file({**whole, "fingerprint": encoder().fingerprint()}, NETWORK)
    return folds


def store_pronunciations(each: Callable) -> None:
    """Flite's, for the games' words and for those of Whisper's common tokens."""
    tokens = Tokens(fetch_whisper(print))
    words = {normalise(tokens.decode([token])) for token in tokens.common}
    words |= _own_words() | {word for text in sentences(None) for word in text.split()}
    spelt = sorted(word for word in words if word.isascii() and word.replace("'", "").isalpha())
    spelt += map(str, range(len(NUMBER_WORDS), 101))  # Whisper writes "50", a rival of fifteen
    table = {w: " ".join(p) for w, p in zip(spelt, each(_pronounced, spelt), strict=True) if p}
    PRONUNCIATIONS.write_text(json.dumps(table, separators=(",", ":")) + "\n")


def _own_words() -> set[str]:
    grammars = [load_grammar(name) for name in _GRAMMARS]
    words = {word for grammar in grammars for phrase in grammar.phrases for word in phrase.split()}
    return words.union(*(own.words for own in map(lexicon_of, grammars) if own))


@cache
def _pronounced(text: str) -> tuple[str, ...]:
    said = subprocess.run(["t2p", text], capture_output=True, text=True, check=True).stdout
    unstressed = (phoneme.rstrip("012") for phoneme in said.split() if phoneme != "pau")
    return tuple({"ax": "ah", "axr": "er"}.get(phoneme, phoneme) for phoneme in unstressed)


@cache
def _texts(corpus: Path) -> dict[str, list[str]]:
    phrases = (phrase for name in _GRAMMARS for phrase in load_grammar(name).phrases)
    family = [line.said for own in family_lines(corpus, FIT) for line in own[::3]]
    lines = [*(line.said for line in examples(FIT)), *family]
    return {
        "card": list(CARDS),
        "command": sorted({phrase for phrase in phrases if " " not in phrase}),
        "word": sorted({w for line in lines for w in line.lower().split() if w.isalpha()}),
        "line": [line for line in lines if line.isascii() and line[0].isalpha()],
    }


def _said(job: tuple[Path, int]) -> list[_Saying]:
    corpus, rng, sayings = job[0], np.random.default_rng(job[1]), []
    for _ in range(_SAYINGS_A_JOB):
        sound, text, fold = _source(corpus, by_share(rng, _KINDS), rng)
        audio = _in_a_house(corpus, said_again(sound, rng, 0.25), rng)
        seconds = 7.0 if len(audio) > 1.4 * RATE else one_of(rng, (0, 0, 3.6, 3.6, 3.6))
        frames = encoder().hear(audio, seconds)[1].astype(np.float16)
        phonemes = [PHONEMES.index(p) for p in _pronounced(text)] if text else []
        sayings.append(_Saying(frames, phonemes, fold))
    return sayings


def _source(corpus: Path, kind: str, rng) -> tuple[Samples, str, int | None]:
    if kind == "clatter":
        return clatter(rng), "", None
    if kind in _texts(corpus):
        voice, text = SyntheticVoice.any(rng), one_of(rng, _texts(corpus)[kind])
        return voice.say(text, rng), text, voice.fold
    clip = one_of(rng, [clip for clip in clips(corpus, FIT) if clip.kind == kind])
    sound = clip.audio()
    if kind != "sound":
        return sound, clip.text, clip.fold
    power = sound.astype(float) ** 2
    first = max(0, rng.choice(len(sound), p=power / power.sum()) - rng.integers(1000, 6000))
    return (
        sped_up(sound[first:][: rng.integers(6000, 20000)], rng.uniform(0.75, 1.2)),
        "",
        clip.fold,
    )


def _in_a_house(corpus: Path, sound: Samples, rng) -> Samples:
    """As the listener would cut it out and level it."""
    voice, audio = sounding(sound), np.pad(at_level(sound), (3000, 7000))
    if rng.random() < 0.5:
        audio = convolved(audio, room_response(rng, rng.uniform(-1, 14)))
    audio = audio[voice.start + rng.integers(700) : voice.stop + rng.integers(5000, 7000)]
    if rng.random() < 0.3:
        noise = one_of(rng, [clip for clip in clips(corpus, FIT) if clip.kind == "noise"]).audio()
        level = LEVEL * 10 ** (-rng.uniform(12, 35) / 20) / (noise.std() + 1e-9)
        audio = audio + np.resize(noise, len(audio)) * level
    if rng.random() < 0.05:
        audio = np.clip(audio, -0.1, 0.1)
    return hissing(audio, rng) * np.float32(rng.uniform(1.1, 1.6))


def _fitted(without_fold: int) -> dict[str, Samples]:
    import jax  # which does not survive a fork
    import optax

    rng, own = np.random.default_rng(0), [s for s in _sayings if s.fold != without_fold]
    sample = np.vstack([saying.frames for saying in own[::10]]).astype(np.float32)
    mean, spread, batches = sample.mean(axis=0), sample.std(axis=0), list(_batches(own, rng))
    schedule = optax.cosine_onecycle_schedule(len(batches), _LEARNING_RATE, 0.1)
    adam = optax.chain(optax.clip_by_global_norm(1), optax.adamw(schedule, weight_decay=_DECAY))

    @jax.jit
    def step(weights, state, frames, padding, labels):
        def loss(weights):
            found = logits(weights, frames, jax.numpy)
            return optax.ctc_loss(found, padding, labels, 1.0 * (labels == 0)).mean()

        updates, state = adam.update(jax.grad(loss)(weights), state, weights)
        return optax.apply_updates(weights, updates), state

    weights = _initial_weights(len(mean), rng)
    state = adam.init(weights)
    for length, batch in (batches[n] for n in rng.permutation(len(batches))):
        frames = np.zeros((len(batch), length, len(mean)), np.float32)
        labels = np.zeros((len(batch), length // 3), int)
        for row, saying in enumerate(batch):
            frames[row, : len(saying.frames)] = (saying.frames - mean) / spread
            labels[row, : len(saying.phonemes)] = saying.phonemes
        padding = np.float32(~frames.any(axis=2))
        frames *= (rng.random((len(batch), 1, len(mean))) > _DROPOUT) / np.float32(1 - _DROPOUT)
        weights, state = step(weights, state, frames, padding, labels)
    weights = {name: np.array(array) for name, array in weights.items()}
    weights["in"] /= spread[:, None]
    weights["in bias"] -= mean @ weights["in"]
    return {name: array.astype(np.float16) for name, array in weights.items()}


def _initial_weights(features: int, rng) -> dict[str, Samples]:
    def random(gain: float, *shape: int) -> Samples:
        return np.float32(rng.standard_normal(shape) * gain / np.sqrt(shape[-2]))

    return {
        "in": random(1, features, _WIDTH),
        "in bias": np.zeros(_WIDTH, np.float32),
        "kernels": random(0.2, _LAYERS, _TAPS, _WIDTH, _WIDTH),
        "biases": np.zeros((_LAYERS, _WIDTH), np.float32),
        "out": random(0.3, _WIDTH, len(PHONEMES)),
        "out bias": np.zeros(len(PHONEMES), np.float32),
    }


def _batches(sayings: Sequence[_Saying], rng) -> Iterator[tuple[int, list[_Saying]]]:
    """Of a few shapes, since each is compiled."""
    by_length = defaultdict(list)
    for saying in sayings:
        length = next((n for n in _LENGTHS if len(saying.frames) <= n), 0)
        if len(saying.phonemes) < length // 3:
            by_length[length].append(saying)
    for length, some in [*by_length.items()] * _EPOCHS:
        size, order = _FRAMES_A_BATCH // length, rng.permutation(len(some))
        for first in range(0, len(some) - size + 1, size):
            yield length, [some[n] for n in order[first : first + size]]
