"""How likely a decoded word is to be right, as log odds, and what is done at each level.

The weights are logistic regressions on real voices: docs/measurements.md has the method.
"""

from collections.abc import Sequence
from math import log
from statistics import fmean

from voice.hearing.race_words.mixture import Word

FAMILIAR = 5.0  # it is so like a known take that there is nothing to learn from it
CERTAIN = 2.5  # a lone word plays without the recogniser. Lower is quicker, and plays "no" as "go".
SURE = 0.6  # it plays; under this the game asks first
LIKELY = 0.35  # it is reported as that player's card
POSSIBLE = -3.0  # it is worth asking about

_SUBSTANTIAL = 0.5  # the contribution from which a word is more than a patch on another's fit
_WIDEST_MARGIN = 4.0
_USUALLY_NEARER = 0.2  # stands in for the embeddings of a recogniser that has none
_QUIET_ROOM, _NOISY_ROOM = 1e-4, 3e-3  # in power, against the loudest voice
_STEADIEST = 0.04  # a speech aid's takes are identical, but the room's effect on them is not


def is_substantial(word: Word) -> bool:
    return word.contribution >= _SUBSTANTIAL


def alone(word: Word, usual_spectral_distance: float) -> float:
    """The danger is another word in this voice, or an onlooker's."""
    fitted = (
        -0.45
        - 1.8 * log(word.spectral_distance + 0.003)
        + 0.6 * _log_usual(usual_spectral_distance)
        - 5.3 * word.misfit
        + 0.8 * log(min(max(word.noise, _QUIET_ROOM), _NOISY_ROOM) / _QUIET_ROOM)
        + 1.35 * _log_margin(word.over_silence)
        + 0.5 * _log_margin(word.over_other_cards)
        + 7.5 * fmean(_nearer_by(word))
    )
    # However well it fits, a word that another fits nearly as well is not certain.
    return min(fitted, 3 * word.over_other_cards)


def in_company(word: Word, usual_spectral_distance: float, others: Sequence[Word]) -> float:
    """The dangers are a rival explanation, and talk that only several words together can mimic."""
    return (
        4.6
        - 0.8 * log(word.spectral_distance + 0.003)
        + 0.5 * _log_usual(usual_spectral_distance)
        - 5.0 * word.misfit
        - 6.0 * min(other.misfit for other in others)
        - 14.9 * word.fit.penalty / len(word.fit)
        + 1.3 * log(max(word.contribution, 0) + 0.1)
        + 0.6 * _log_margin(word.over_silence)
        + 0.55 * _log_margin(word.over_other_cards)
        + 3.1 * min(_nearer_by(word))
    )


def confirmed(word: Word, usual_spectral_distance: float, unaided: float) -> float:
    """The recogniser heard this word too, so the question is whose it was."""
    return 2.2 + 0.8 * unaided - 4.65 * word.misfit + 0.55 * _log_usual(usual_spectral_distance)


def _nearer_by(word: Word) -> list[float]:
    """How much nearer its embedding is to its own card's word than to each of the others."""
    card, distances = word.fit.card, word.distances
    return [d - distances[card] for other, d in distances.items() if other != card] or [
        _USUALLY_NEARER
    ]


def _log_margin(margin: float) -> float:
    return log(min(max(margin, 0), _WIDEST_MARGIN) + 0.1)


def _log_usual(spectral_distance: float) -> float:
    return log(max(spectral_distance, _STEADIEST) + 0.02)
