"""Two logistic models. `python -m benchmarks.talk_odds` fits them, on model-written examples."""

import json
import math
from collections import Counter
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import Any

WEIGHTS = Path(__file__).parents[1] / "talk" / "weights.json"
NO_REQUEST = "-"


def chance_of_choice(signs: Iterable[str]) -> float:
    weights = weights_of("choice")
    return 1 / (1 + math.exp(-sum(weights.get(sign, 0) for sign in signs)))


def chances_of_requests(signs: Iterable[str]) -> dict[str, float]:
    """By what each means."""
    weights, scores = weights_of("request"), Counter[str]()
    for sign in signs:
        scores.update(weights.get(sign, {}))
    total = sum(map(math.exp, scores.values()))
    return {means: math.exp(score) / total for means, score in scores.items()}


def weights_of(model: str) -> dict[str, Any]:
    weights: dict[str, Any] = _weights()[model]
    return weights


@cache
def _weights() -> dict[str, Any]:
    weights: dict[str, Any] = json.loads(WEIGHTS.read_bytes())
    return weights
