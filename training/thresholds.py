"""Chooses the policy's thresholds, on speakers whom the scorer was not fitted to."""

from collections.abc import Sequence

import numpy as np
from sklearn.linear_model import LogisticRegression

from training.trees import Row
from voice.deciding.scorer import Scorer

# In units of one command that goes unheard: what it costs to ask about a command that nobody gave,
# and to carry one out. An answer is no dearer than a question, so it is never asked about.
_COSTS = {
    "answer": (1.0, 1.0),
    "protest": (0.4, 0.4),  # a "no" that stops a suitcase opening: to miss one costs a move
    "card": (0.55, 1.1),
    "own card": (0.55, 1.1),  # in the voice of a microphone's only racer
    "asked card": (1.0, 1.0),
    # At a shared microphone a mistake can be another racer's card, a question holds up the whole
    # table, and a word by itself is as often somebody's talk.
    "shared card": (1.45, 2.2),
    "shared card, alone": (7.0, 7.0),
    "move": (0.95, 1.6),
    "setting": (0.9, 2.4),
    "quitting": (0.9, 3.0),
}
RACE_WORD_COSTS = [cost for cost in _COSTS if " card" in cost]  # chosen with the race words' fit
_NEEDLESS_QUESTION = 0.25  # about a command that was right
_NEEDLESS_CHECK = 0.08  # "Blue?" or "Pardon?", with nothing to offer
_TRUST = 200  # rows' worth of belief that the scorer is calibrated already


def choose_thresholds(scorer: Scorer, rows: Sequence[Row]) -> dict[str, dict[str, float]]:
    """Each is the scorer's chance at which two actions cost the same, on these rows."""
    check = _NEEDLESS_CHECK / (1 + _NEEDLESS_CHECK)
    table = {"none of these": {"check": round(check, 3)}}
    for cost, (asking, acting) in _COSTS.items():
        ask = asking / (asking + 1 - _NEEDLESS_QUESTION)
        act = (acting - asking) / (acting - asking + _NEEDLESS_QUESTION)
        chances = {"ask": ask, "act": act} if act > ask else {"act": acting / (acting + 1)}
        chances |= {"check": check} if "card" in cost else {}
        # Where the game would say "Pardon?" anyway, a guess costs only a needless question.
        chances |= {"check": _NEEDLESS_QUESTION} if cost == "move" else {}
        own = [
            (r.meant * scorer.weigh(r.model, r.evidence), r.meant * r.truth)
            for r in rows
            if r.cost == cost
        ]
        slope, offset = _recalibration([pair for pair in own if 0.03 < pair[0] < 0.97])
        table[cost] = {
            action: round(float(1 / (1 + np.exp((offset - _logit(chance)) / slope))), 3)
            for action, chance in chances.items()
        }
    return table


def _recalibration(pairs: Sequence[tuple[float, float]]) -> tuple[float, float]:
    """The line from the scorer's log odds to the true ones. Each pair is a chance and a truth."""
    believed = np.linspace(0.05, 0.95, _TRUST)
    chances, truths = np.array([*pairs, *zip(believed, believed, strict=True)]).T
    odds = np.tile(_logit(chances), 2)[:, None]
    labels, weights = np.repeat([1, 0], len(chances)), np.concatenate([truths, 1 - truths])
    model = LogisticRegression(C=100).fit(odds, labels, weights)
    return float(model.coef_[0, 0]), float(model.intercept_[0])


def _logit(chance):
    return np.log(chance / (1 - chance))
