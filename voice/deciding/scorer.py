"""The chance that a candidate is what was said, by that player, to the game.

Each model is a sum of small decision trees over named evidence. `python -m training` fits them.
"""

import json
import math
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np

from grammars.understanding import Meaning
from voice.deciding.candidate import Candidate

WEIGHTS = Path(__file__).with_name("weights")  # a file for each model, and one of thresholds


class Trees:
    """Boosted trees in flat arrays. A leaf's children are itself."""

    def __init__(self, stored: Mapping[str, Any]) -> None:
        self.names: list[str] = stored["evidence"]
        self._depth, self._roots = stored["depth"], np.array(stored["roots"])
        self._column, self._value = np.array(stored["column"]), np.array(stored["value"])
        self._next = np.array([stored["at most"], stored["above"], stored["absent"]])

    def log_odds(self, evidence: Mapping[str, float]) -> float:
        """Evidence may be absent. Any that the fit never saw counts for nothing."""
        row = np.array([evidence.get(name, np.nan) for name in self.names], float)
        nodes = self._roots
        for _ in range(self._depth):
            values = row[self._column[nodes]]
            nodes = self._next[(values > self._value[nodes]) + 2 * np.isnan(values), nodes]
        return float(self._value[nodes].sum())


class Scorer:
    def __init__(self, weights: Mapping[str, Any]) -> None:
        self.models = {name: Trees(stored) for name, stored in weights["models"].items()}
        self.thresholds: Mapping[str, Mapping[str, float]] = weights["thresholds"]

    def meant(self, meaning: Meaning, is_typed: bool) -> float:
        """The chance that words which were surely said or typed were meant this way."""
        if not meaning.evidence:
            return 1.0
        return self.weigh("meaning", with_route(meaning.evidence, is_typed))

    def chance(self, candidate: Candidate) -> float:
        if candidate.model in self.models:
            return candidate.meant * self.weigh(candidate.model, candidate.evidence)
        certainty = candidate.evidence.get("certainty", 1.0)
        return candidate.meant * certainty if candidate.commands else 0.0

    def weigh(self, model: str, evidence: Mapping[str, float]) -> float:
        return 1 / (1 + math.exp(-self.models[model].log_odds(evidence)))


def with_route(evidence: Mapping[str, float], is_typed: bool) -> dict[str, float]:
    """Families say "wait" to each other, but nobody types a whole request to anyone else."""
    return {**evidence, "typed": is_typed, "typed whole": is_typed and evidence.get("whole", 0)}


def stored_weights() -> dict[str, Any]:
    models = {p.stem.replace("_", " "): json.loads(p.read_bytes()) for p in WEIGHTS.glob("*.json")}
    return {"thresholds": models.pop("thresholds"), "models": models}


@cache
def fitted_scorer() -> Scorer:
    return Scorer(stored_weights())
