"""A sign-in as features that can be stored: spectra in 48 bands, and the recogniser's embeddings.

They have no phase, and one frame in 32 ms, so they cannot be played.
"""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray
from safetensors import SafetensorError
from safetensors.numpy import load, save

from voice.audio import Samples
from voice.hearing.race_words.features import BANDS
from voice.hearing.race_words.templates import CARDS, SHIFTS, Take, Template
from voice.recognisers.recogniser import WordMatcher


class _StoredTemplate(Template):
    def __init__(self, power: Samples, peak: float, embedding: Samples | None) -> None:
        self.power, self.peak, self.embedding = power, peak, embedding
        self.audio = np.zeros(0, np.float32)


def packed(takes: Sequence[Take], recogniser: object = None) -> bytes:
    arrays: dict[str, NDArray[Any]] = {}
    for place, take in enumerate(takes):
        template = take.template
        embedding = template.embedding
        if len(template.audio) and isinstance(recogniser, WordMatcher):
            embedding = recogniser.embed(template.audio)
        arrays |= {
            f"{place} words": np.frombuffer(f"{take.card} {take.transcript}".encode(), np.uint8),
            f"{place} peak": np.array([template.peak], np.float32),
            f"{place} power": np.log(template.power + 1e-12).astype(np.float16),
        }
        if embedding is not None:
            arrays[f"{place} embedding"] = embedding.astype(np.float16)
    return save({name: np.ascontiguousarray(array) for name, array in arrays.items()})


def unpacked(data: bytes) -> list[Take]:
    """Raises ValueError if it is damaged."""
    try:
        arrays, takes = load(data), list[Take]()
        while (words := arrays.get(f"{len(takes)} words")) is not None:
            card, _, transcript = words.tobytes().decode().partition(" ")
            power, peak, embedding = (
                arrays.get(f"{len(takes)} {part}", np.zeros(0)).astype(np.float32)
                for part in ("power", "peak", "embedding")
            )
            is_finite = all(np.isfinite(part).all() for part in (power, peak, embedding))
            if card not in CARDS or power.shape[::2] != (len(SHIFTS), BANDS) or not is_finite:
                raise ValueError("it is no sign-in")
            stored = _StoredTemplate(
                np.exp(power), float(peak[0]), embedding if embedding.size else None
            )
            takes.append(Take(card, stored.audio, transcript, stored))
    except (IndexError, SafetensorError) as error:
        raise ValueError("it is no sign-in") from error
    return takes
