"""Logistic models of a sentence's words, which `python -m training` fits. All give log odds."""

import json
import math
from collections import Counter
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import Any

WEIGHTS = Path(__file__).parents[1] / "talk" / "weights.json"


def odds_of(model: str, signs: Iterable[str]) -> float:
    """`model` is "choice", that one is made; "key", that a request's key phrases make it; or
    "addressed", that the words are for the game.
    """
    own = weights()[model]
    return math.fsum(own.get(sign, 0) for sign in signs)


def odds_of_requests(signs: Iterable[str]) -> dict[str, float]:
    """By the plain phrase of each request that has examples."""
    own, scores = weights()["request"], Counter[str]()
    for sign in sorted(signs):
        scores.update(own.get(sign, {}))
    total = sum(map(math.exp, scores.values()))
    return {means: s - math.log(max(total - math.exp(s), 1e-9)) for means, s in scores.items()}


def commonness(phrases: Iterable[str]) -> float:
    """How often families say the rarest of them with no game in mind. It is 0 for never."""
    return float(min((weights()["commonness"].get(phrase, 0) for phrase in phrases), default=0))


@cache
def weights() -> dict[str, Any]:
    # There are only a few hundred different weights, so sharing them saves megabytes.
    stored: dict[str, Any] = json.loads(WEIGHTS.read_bytes(), parse_float=cache(float))
    return stored
