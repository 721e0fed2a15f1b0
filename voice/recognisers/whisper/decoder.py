"""Whisper's decoder, one token at a time, over a tree of rival transcripts.

CTranslate2 can only decode freely or score finished texts, and starts afresh for each. Holding a
search to a grammar needs the next token's odds after any prefix, so this half runs in NumPy.
"""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
from safetensors.numpy import load_file

from voice.audio import Samples
from voice.recognisers.whisper.embeddings import Embeddings
from voice.recognisers.whisper.files import DECODER_FILE
from voice.recognisers.whisper.matrix import Matrix
from voice.recognisers.whisper.tokens import Tokens

ROOT = -1
MOST_NODES = 1536
_SILENCE_STEP = 10  # frames of the silence are so alike that one stands for this many


class Decoder:
    """The weights. Each utterance gets a `Tree` of its own."""

    def __init__(self, folder: Path, tokens: Tokens) -> None:
        self._weights = load_file(folder / DECODER_FILE)
        self.embeddings = Embeddings(self._weights.pop("tokens"), tokens.common, tokens.rare)
        self.heads = int(self._weights["heads"][0])
        self.layers = sum(name.endswith(".self.bias") for name in self._weights)
        self.width = len(self._weights["scale"])
        # Cross-attention takes a whole utterance at once, for which strips are slower.
        in_strips = [n for n in self._weights if n.endswith(".weight") and ".sound." not in n]
        self._matrices = {name: Matrix(self._weights.pop(name)) for name in in_strips}
        self.silence: Samples = self._weights["silence"]  # encoded; it follows every utterance
        sampled = self.silence[_SILENCE_STEP // 2 :: _SILENCE_STEP]
        self._silence = [self._cross_attention(n, sampled) for n in range(self.layers)]

    def positions(self, depths: Sequence[int]) -> Samples:
        rows: Samples = self._weights["positions"][depths]
        return rows

    def linear(self, layer: int, name: str, x: Samples) -> Samples:
        y = self._matrices[f"{layer}.{name}.weight"].multiply(x)
        y += self._weights[f"{layer}.{name}.bias"]
        return y

    def output(self, x: Samples) -> Samples:
        y: Samples = _normed(x) * self._weights["scale"] + self._weights["shift"]
        return y

    def by_head(self, x: Samples, parts: int) -> Samples:
        """[rows, parts * width] as [parts, heads, rows, width of a head]."""
        return x.reshape(len(x), parts, self.heads, -1).transpose(1, 2, 0, 3)

    def cross_attention(self, layer: int, encoded: Samples) -> tuple[Samples, Samples]:
        """The keys and values that a layer listens to: the utterance, then silence."""
        keys, values = np.concatenate(
            [self._cross_attention(layer, encoded), self._silence[layer]], axis=2
        )
        return np.ascontiguousarray(keys.transpose(0, 2, 1)), values

    def _cross_attention(self, layer: int, encoded: Samples) -> Samples:
        both = encoded @ self._weights[f"{layer}.sound.weight"]
        both += self._weights[f"{layer}.sound.bias"]
        return self.by_head(both, 2)


class Tree:
    """Transcripts of one utterance that share their beginnings. Each token is a numbered node."""

    def __init__(self, decoder: Decoder, encoded: Samples) -> None:
        self._decoder = decoder
        self._cross_attention = [
            decoder.cross_attention(layer, encoded) for layer in range(decoder.layers)
        ]
        self._frame_bias = np.zeros(self._cross_attention[0][1].shape[1], np.float32)
        self._frame_bias[len(encoded) :] = np.log(_SILENCE_STEP)
        head = decoder.width // decoder.heads
        self._kv_cache = np.empty((decoder.layers, 2, decoder.heads, MOST_NODES, head), np.float32)
        self._lines: dict[int, list[int]] = {ROOT: []}
        self.size = 0

    def grow(self, tokens: Sequence[int], parents: Sequence[int]) -> Samples:
        """Adds nodes, numbered on from `size`. A row times a token's embedding is its logit."""
        model, first = self._decoder, self.size
        self.size += len(tokens)
        hidden = np.full((len(tokens), self.size), -np.inf, np.float32)
        depths = [0] * len(tokens)
        for row, parent in enumerate(parents):
            line = self._lines[first + row] = [*self._lines[parent], first + row]
            hidden[row, line], depths[row] = 0, len(line) - 1
        x = model.embeddings.of(tokens) + model.positions(depths)
        for layer, (keys, values) in enumerate(self._cross_attention):
            fresh = model.by_head(model.linear(layer, "self", _normed(x)), 3)
            cached = self._kv_cache[layer, :, :, : self.size]
            cached[:, :, first:] = fresh[1:]
            weights = _attention(fresh[0], cached[0].transpose(0, 2, 1), hidden)
            x += model.linear(layer, "self_out", _by_row(weights @ cached[1]))
            query = model.by_head(model.linear(layer, "query", _normed(x)), 1)[0]
            weights = _attention(query, keys, self._frame_bias)
            x += model.linear(layer, "sound_out", _by_row(weights @ values))
            x += model.linear(layer, "narrow", _gelu(model.linear(layer, "widen", _normed(x))))
        return model.output(x)


def _attention(queries: Samples, keys: Samples, bias: Samples) -> Samples:
    scores: Samples = (queries * queries.shape[-1] ** -0.5) @ keys
    scores += bias
    scores -= scores.max(axis=-1, keepdims=True)
    np.exp(scores, out=scores)
    scores /= scores.sum(axis=-1, keepdims=True)
    return scores


def _by_row(x: Samples) -> Samples:
    return x.transpose(1, 0, 2).reshape(x.shape[1], -1)


def _normed(x: Samples) -> Samples:
    centred = x - x.sum(axis=-1, keepdims=True) / x.shape[-1]
    variance = (centred * centred).sum(axis=-1, keepdims=True) / x.shape[-1]
    normed: Samples = centred / np.sqrt(variance + 1e-5)
    return normed


def _gelu(x: Samples) -> Samples:
    y: Samples = 0.5 * x * (1 + np.tanh(0.7978846 * x * (1 + 0.044715 * x * x)))
    return y
