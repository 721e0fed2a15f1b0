"""How likely it is that a phrase was really said, from two hearings of it.

A logistic model. Its weights were fitted to real and synthetic voices: commands, near and across a
room, against other words and talk. They know no phrase, so a new grammar needs no new weights.
"""

import math
from dataclasses import dataclass

from grammars import Grammar, normalise
from voice.hearing.likeness import likeness, sounds
from voice.hearing.syllables import syllables
from voice.hearing.whisper_readings import Reading, lead

# What Whisper writes for any mumble.
MUMBLES = ("yeah", "okay", "sure", "yep")
# Each word of a run of commands must be there: its sounds are this like Whisper's own transcript.
_RUN_LIKENESS = 0.6


@dataclass(frozen=True)
class Hearings:
    """Of one utterance."""

    transcript: str  # Whisper's own, held to nothing
    transcript_score: float
    plain: list[Reading]
    hinted: list[Reading]
    seconds: float
    syllables: int


def probability(hinted: Reading, plain: Reading, heard: Hearings, grammar: Grammar) -> float:
    """`hinted` and `plain` are the same phrase, as each hearing scored it."""
    if len(hinted.commands) > 1 and not _is_all_there(hinted.text, heard.transcript):
        return 0.0
    size = max(len(sounds(hinted.text)), 1)
    per_word = math.sqrt(4 / size)  # a long phrase has more tokens to lose points on
    other_word = sounds(heard.transcript) != sounds(hinted.text)
    usual_seconds = 0.2 + 0.065 * size
    odds = (
        2.9
        + 0.43 * hinted.score * per_word
        + 0.28 * plain.score * per_word
        + 0.28 * lead(hinted, heard.hinted)
        + 0.11 * lead(plain, heard.plain)
        + 0.14 * max(plain.path.ending, -6)
        - 0.5 * other_word * max(0, heard.transcript_score + 4)
        - 1.1 * min(abs(syllables(hinted.text) - heard.syllables), 3)
        - 0.9 * abs(math.log(max(heard.seconds, 0.1) / usual_seconds))
        - 0.85 * math.log(size)
        + 1.33 * math.log(size / 4) * _fewness(hinted, grammar)
        + 1.5 * grammar.is_move(hinted.commands)
        - 2.7 * (hinted.text in MUMBLES)
    )
    return 1 / (1 + math.exp(-max(odds, -30)))


def _fewness(reading: Reading, grammar: Grammar) -> float:
    """Among few phrases, a rough match is enough. Not for a wake phrase, which all talk rivals."""
    if reading.commands[0].intent == "wake":
        return 0.0
    return math.log(1000 / min(max(len(grammar.phrases), 20), 1000))


def _is_all_there(text: str, transcript: str) -> bool:
    once, heard_once = (" ".join(dict.fromkeys(normalise(t).split())) for t in (text, transcript))
    repeated = len(set(text.split())) == 1
    return likeness(once, heard_once) >= (1 if repeated else _RUN_LIKENESS)
