"""Texts scored by their sound alone, with a small CTC network on Whisper's encoder.

Whisper's decoder prefers the words that people write most, so it hears a child's "three" as "sorry"
and a bark as "stop". This network has phonemes for outputs, and no words. `python -m training` fits
it, and stores how everyday words and the games' own are pronounced.
"""

import json
from collections.abc import Iterable, Mapping, Sequence
from functools import cache, lru_cache
from itertools import groupby
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from safetensors.numpy import load_file

from grammars import normalise
from voice.audio import Samples
from voice.recognisers.whisper.encoder import Encoder

NETWORK = Path(__file__).with_name("phonemes.safetensors")
PRONUNCIATIONS = Path(__file__).with_name("pronunciations.json")
# ARPAbet, after CTC's blank.
PHONEMES = (
    *("-", "aa", "ae", "ah", "ao", "aw", "ay", "eh", "er", "ey", "ih", "iy", "ow", "oy", "uh"),
    *("uw", "b", "ch", "d", "dh", "f", "g", "hh", "jh", "k", "l", "m", "n", "ng", "p", "r", "s"),
    *("sh", "t", "th", "v", "w", "y", "z", "zh"),
)


class PhonemeNetwork:
    def __init__(self, weights: Mapping[str, Samples]) -> None:
        self._weights = {name: array.astype(np.float32) for name, array in weights.items()}

    @classmethod
    def fitted_to(cls, encoder: Encoder) -> "PhonemeNetwork | None":
        """Another Whisper, even one of the same size, has none."""
        weights, own = load_file(NETWORK), encoder.fingerprint()
        ours = weights["fingerprint"]
        return cls(weights) if len(own) == len(ours) and own @ ours > 0.98 else None

    def hear(self, frames: Samples) -> "Phonemes":
        found = logits(self._weights, frames).astype(float)
        return Phonemes(found - np.logaddexp.reduce(found, axis=1, keepdims=True))


def logits(weights: Mapping[str, Any], frames: Any, arrays: Any = np) -> Any:
    """[..., frames, phonemes]. The fit passes JAX's `arrays`, to differentiate this."""
    x = frames @ weights["in"] + weights["in bias"]
    for kernel, bias in zip(weights["kernels"], weights["biases"], strict=True):
        reach, length = len(kernel) // 2, x.shape[-2]
        padded = arrays.pad(arrays.maximum(x, 0), [*[(0, 0)] * (x.ndim - 2), (reach,) * 2, (0, 0)])
        x = x + bias + sum(padded[..., n : n + length, :] @ tap for n, tap in enumerate(kernel))
    return arrays.maximum(x, 0) @ weights["out"] + weights["out bias"]


class Phonemes:
    """One utterance, as each phoneme's log-probability in each frame."""

    def __init__(self, odds: NDArray[np.float64]) -> None:
        self._odds = odds

    def evidence(self) -> dict[str, float]:
        """How much of it is speech at all, and how clear that is."""
        spoken = 1 - np.exp(self._odds[:, 0])
        doubt = -self._odds.max(axis=1).sum() / (spoken.sum() + 1)
        return {"phoneme frames": float(spoken.sum()), "phoneme doubt": float(doubt)}

    def spelling(self) -> str:
        """The likeliest phonemes, as a text that `fits` can pronounce."""
        return " ".join(f"/{PHONEMES[n]}/" for n, _ in groupby(self._odds.argmax(axis=1)) if n)

    def scores(self, texts: Iterable[str]) -> dict[str, float]:
        """Each text's log-probability of being all that was said, if we can pronounce it."""
        known, states, bounds = _lattice(tuple(texts))
        found = _forward(np.exp(self._odds), states, bounds)[-1] if known else []
        return dict(zip(known, map(float, found), strict=True))

    def fits(self, texts: Sequence[str]) -> tuple[NDArray[np.float64], NDArray[np.float64]]:
        """Nats against the likeliest phonemes, for each text as a beginning and as the whole.

        Words that we cannot pronounce are left out.
        """
        states = [_states(word for word in t.split() if word in pronunciations()) for t in texts]
        chances = np.exp(self._odds - self._odds.max(axis=1, keepdims=True))
        found = _forward(chances, *_joined([some.ljust(3, b"\0") for some in states]))
        return found.max(axis=0), found[-1]


def _forward(
    frames: NDArray[np.float64], states: NDArray[np.uint8], bounds: NDArray[np.intp]
) -> NDArray[np.float64]:
    """CTC's forward pass: [frames, texts], the log-probability that each is over by then."""
    firsts, ends = bounds[:-1], bounds[1:]
    may_skip = states[2:] != states[:-2]
    may_skip[firsts[1:] - 1] = False
    reached, over = np.zeros(len(states)), []
    reached[firsts], lasts = 1, np.array([ends - 1, ends - 2])
    for chances in frames:
        before = reached.copy()
        reached[1:] += before[:-1]
        reached[2:] += before[:-2] * may_skip
        reached[firsts] = before[firsts]
        reached *= chances[states]
        over.append(reached[lasts])
    return np.asarray(np.log(np.sum(over, axis=1) + 1e-200))


@lru_cache(maxsize=16)
def _lattice(texts: tuple[str, ...]) -> tuple[list[str], NDArray[np.uint8], NDArray[np.intp]]:
    """The texts that we can pronounce, their states end to end, and where each one's begin."""
    split = {text: normalise(text).split() for text in texts}
    known = [t for t, words in split.items() if words and set(words) <= pronunciations().keys()]
    return known, *_joined([_states(split[text]) for text in known])


def _joined(states: Sequence[bytes]) -> tuple[NDArray[np.uint8], NDArray[np.intp]]:
    return np.frombuffer(b"".join(states), np.uint8), np.cumsum([0, *map(len, states)])


def _states(words: Iterable[str]) -> bytes:
    """Their phonemes, with a blank on either side of each."""
    return b"".join([*(pronunciations()[word] for word in words), b"\0"])


@cache
def pronunciations() -> dict[str, bytes]:
    numbers = {phoneme: bytes((0, n)) for n, phoneme in enumerate(PHONEMES)}
    stored: dict[str, str] = json.loads(PRONUNCIATIONS.read_bytes())
    stored |= {f"/{phoneme}/": phoneme for phoneme in PHONEMES[1:]}
    return {word: b"".join(numbers[p] for p in said.split()) for word, said in stored.items()}
