"""Typed and served text as a proposer. There is no doubt about its words."""

from grammars import Grammar
from grammars.expectation import NOTHING_EXPECTED, Expectation
from grammars.understanding import understand
from voice.deciding.candidate import Candidate
from voice.deciding.policy import chosen, judged
from voice.deciding.scorer import fitted_scorer


def decide_typed(
    text: str, grammar: Grammar, expectation: Expectation = NOTHING_EXPECTED
) -> Candidate:
    scorer = fitted_scorer()
    candidates = (
        Candidate(text, meaning, meant=scorer.meant(meaning, is_typed=True))
        for meaning in understand(text, grammar, expectation)
    )
    return chosen(judged(candidate, scorer, grammar, expectation) for candidate in candidates)
