"""Compares words as sequences of embedded frames, by dynamic time warping."""

from collections.abc import Sequence

import numpy as np

from voice.audio import Samples


def unit_rows(frames: Samples) -> Samples:
    unit: Samples = frames / (np.linalg.norm(frames, axis=1, keepdims=True) + 1e-9)
    return unit


def warped_distances(word: Samples, takes: Sequence[Samples]) -> list[float]:
    """The mean cosine distance along the best alignment with each take."""
    lengths = np.array([len(take) for take in takes])
    local = np.zeros((len(word), len(takes), lengths.max()), np.float32)
    for place, take in enumerate(takes):
        local[:, place, : len(take)] = 1 - word @ take.T
    totals = np.full((len(takes), lengths.max() + 1), np.inf, np.float32)
    totals[:, 0] = 0
    for costs, along in zip(local, local.cumsum(axis=2), strict=True):
        entered = np.minimum(totals[:, :-1] + costs, totals[:, 1:]) + costs
        totals[:, 1:] = along + np.minimum.accumulate(entered - along, axis=1)
        totals[:, 0] = np.inf
    return list(map(float, totals[np.arange(len(takes)), lengths] / (lengths + len(word))))
