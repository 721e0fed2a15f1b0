"""Fits one of the scorer's models, and stores it in the form that the scorer reads."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import lightgbm
import numpy as np

_DEPTH = 5
# More of these can only make a candidate likelier, or less likely. Saying so needs fewer rows,
# and keeps a voice that is clearer than any in the fit from being doubted.
_RISING = {
    *("joint score", "joint score a sound", "joint lead", "joint lead over moves"),
    *(
        "whole",
        "typed",
        "typed whole",
        "addressed odds",
        "choice odds",
        "choice lead",
        "request odds",
        "key odds",
        "key words",
        "choice words",
    ),
    *("covered share", "fills a clause", "score", "score a sound", "unaided score", "hinted score"),
    *("unaided ending", "hinted ending", "lead", "lead over moves", "like the transcript"),
    *("agrees", "is expected", "over interference", "against the players", "pause before"),
    *("english", "voiced share", "primed certainty", "least certainty", "contribution"),
    *("over other cards", "over silence", "embedding lead", "name score", "own word score"),
    *("name lead", "take score", "take lead"),
    *("exemplar lead", "own word lead", "phrase agrees", "asked", "said again"),
    *("word score", "word lead", "phonemes over the transcript", "transcripts alike"),
    *("timbre distance lead", "mean timbre distance lead"),
}
_FALLING = {
    *("unknown words", "stray words", "for a person", "pronoun", "unaided regret", "hinted regret"),
    *("commonness", "other words", "other remarks", "rival odds", "inner remarks"),
    *("behind the transcript", "means another", "rules out", "no speech", "wordless"),
    *("words before", "misfit", "spectral distance", "relative spectral distance", "bending"),
    *("embedding distance", "relative embedding distance", "embedding ratio", "behind the best"),
    *("phonemes behind the best", "behind by sound", "only part"),
    *("timbre distance", "relative timbre distance"),
    *("mean timbre distance", "relative mean timbre distance"),
    *(
        "exemplar distance",
        "sound before",
        "sound after",
        "unplayable",
        "phrase differs",
        "unexplained share",
    ),
}


@dataclass(frozen=True)
class Row:
    model: str
    evidence: Mapping[str, float]
    truth: float  # from 0 to 1
    weight: float = 1.0
    meant: float = 1.0
    cost: str = ""


def fit_trees(rows: Sequence[Row], rounds: int, is_directed: bool = True) -> dict[str, object]:
    names = sorted({name for row in rows for name in row.evidence})
    table = np.array([[row.evidence.get(name, np.nan) for name in names] for row in rows], float)
    directions = [is_directed * ((name in _RISING) - (name in _FALLING)) for name in names]
    settings = {
        "objective": "cross_entropy",
        "monotone_constraints": directions,
        "monotone_constraints_method": "advanced",
        "extra_trees": True,
        "max_depth": _DEPTH,
        "learning_rate": 0.07,
        "feature_fraction": 0.4,
        "bagging_fraction": 0.7,
        "bagging_freq": 1,
        "min_data_in_leaf": 12,
        "lambda_l2": 5,
        "max_bin": 63,
        "seed": 0,
        "deterministic": True,
        "num_threads": 1,
        "verbose": -1,
    }
    data = lightgbm.Dataset(table, [r.truth for r in rows], weight=[r.weight for r in rows])
    trees = lightgbm.train(settings, data, rounds).dump_model()["tree_info"]
    nodes: list[list[float]] = []
    roots = [_flattened(tree["tree_structure"], nodes) for tree in trees]
    fields = ("column", "value", "at most", "above", "absent")
    flat = dict(zip(fields, map(list, zip(*nodes, strict=True)), strict=True))
    return {"evidence": names, "depth": _DEPTH, "roots": roots, **flat}


def _flattened(node: dict, nodes: list[list[float]]) -> int:
    """Adds the node and all below it. Returns its place."""
    place = len(nodes)
    nodes.append([0, round(node.get("leaf_value", 0), 4), place, place, place])
    if "split_feature" in node:
        left, right = (_flattened(node[side], nodes) for side in ("left_child", "right_child"))
        threshold = float(f"{node['threshold']:.5g}")
        # Evidence that was never absent in the fit is taken as 0, as LightGBM does.
        goes_left = node["default_left"] if node["missing_type"] == "NaN" else threshold >= 0
        nodes[place] = [node["split_feature"], threshold, left, right, left if goes_left else right]
    return place
