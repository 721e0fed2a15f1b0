"""Acts, asks or lets pass, by what it would cost to be wrong.

The fit chooses the thresholds, from the costs in training/thresholds.py.
"""

from collections.abc import Iterable
from dataclasses import replace

from grammars import Grammar
from grammars.expectation import Expectation
from voice.deciding.candidate import Action, Candidate
from voice.deciding.scorer import Scorer

# From this chance no more evidence is gathered. Higher costs CPU and delay, and mends little.
SETTLED = 0.93


def judged(
    candidate: Candidate, scorer: Scorer, grammar: Grammar, expectation: Expectation
) -> Candidate:
    """The candidate with its chance, and what is to be done about it."""
    chance, cost = scorer.chance(candidate), candidate.cost or grammar.cost(candidate.commands)
    if expectation.is_yes_costly and any(c.intent == "yes" for c in candidate.commands):
        cost = "move"
    if expectation.is_no_urgent and [c.intent for c in candidate.commands] == ["no"]:
        cost = "protest"
    if not candidate.commands:
        is_attempt = 1 - chance >= scorer.thresholds["none of these"]["check"]
        return replace(candidate, chance=chance, action=Action(is_attempt))
    reached = [Action[name.upper()] for name, t in scorer.thresholds[cost].items() if chance >= t]
    action = max(reached, default=Action.LET_PASS)
    return replace(candidate, cost=cost, chance=chance, action=action)


def chosen(candidates: Iterable[Candidate]) -> Candidate:
    """The likeliest that is worth asking about, or else the last: "none of these"."""
    *others, none = candidates
    others.sort(key=lambda candidate: -candidate.chance)
    guesses = (c.commands[0] for c in others[:1] if c.cost == "move" and c.action is Action.CHECK)
    worthy = (candidate for candidate in others if candidate.action >= Action.ASK)
    return next(worthy, None) or replace(none, guess=next(guesses, None))
