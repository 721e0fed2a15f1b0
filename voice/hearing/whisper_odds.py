"""How likely it is that a phrase was really said, from two hearings of it.

A logistic model. Its weights were fitted to real and synthetic voices: commands, near and across a
room, against other words and talk, then shifted for what each kind of mistake costs the players.
"""

import math
from dataclasses import dataclass

from grammars import Grammar, normalise
from voice.hearing.likeness import likeness, sounds
from voice.hearing.syllables import syllables
from voice.hearing.whisper_readings import Reading, lead
from voice.hearing.whisper_tokens import Tokens

# Nats. A clear phrase loses no more than this to Whisper's own choice, leads every other by this,
# and scores at least this, less a little for each word.
_CLEAR_REGRET, _CLEAR_LEAD, _CLEAR_SCORE, _WORD_COST = 0.8, 2.5, -1.5, 0.4
# What Whisper writes for any mumble.
_MUMBLES = ("yeah", "okay", "sure", "yep")
# How like Whisper's own transcript a run of commands must sound, and a request may.
_ALIKE = 0.6


@dataclass(frozen=True)
class Hearings:
    """Of one utterance."""

    transcript: str  # Whisper's own, held to nothing
    transcript_score: float
    plain: list[Reading]
    hinted: list[Reading]
    syllables: int
    tokens: Tokens


def is_clear(plain: list[Reading]) -> bool:
    """Whether the first hearing's best reading needs no second."""
    best = plain[0]
    return (
        best.path.regret < _CLEAR_REGRET
        and best.score > _CLEAR_SCORE - _WORD_COST * len(best.path.words)
        and lead(best, plain) > _CLEAR_LEAD
    )


def probability(hinted: Reading, plain: Reading, heard: Hearings, grammar: Grammar) -> float:
    """`hinted` and `plain` are the same phrase, as each hearing scored it."""
    if len(hinted.commands) > 1 and not _is_all_there(hinted.text, heard.transcript):
        return 0.0
    size = max(len(sounds(hinted.text)), 1)
    per_word = math.sqrt(4 / size)  # a long phrase has more tokens to lose points on
    written = grammar.parse(heard.transcript)
    other_word = sounds(heard.transcript) != sounds(hinted.text) or bool(
        written and written[0].intent != hinted.commands[0].intent
    )
    spare_syllables = min(max(syllables(hinted.text) - heard.syllables, -3), 3)
    is_move = grammar.is_move(hinted.commands)
    is_card = is_move and hinted.commands[0].intent in ("play", "stop")
    more_said = spare_syllables < 0 and heard.transcript.count(" ") > hinted.text.count(" ")

    def rivals(readings: list[Reading]) -> list[Reading]:
        # Other phrases are said far less often than moves, so only Whisper's own choice counts.
        return [
            r
            for r in readings
            if not is_move or r.commands == written or grammar.is_move(r.commands)
        ]

    odds = (
        1.3
        + 0.34 * hinted.score * per_word
        + 0.32 * (plain.score + plain.path.ending) * per_word
        + 0.37 * max(hinted.path.ending, -6)
        + 0.38 * lead(hinted, rivals(heard.hinted))
        + 0.15 * lead(plain, rivals(heard.plain))
        - (0.75 if is_card else 0.55) * other_word * max(0, heard.transcript_score + 4)
        - (1.5 if spare_syllables > 0 else 0.6) * abs(spare_syllables)
        + 1.1 * math.log(size / 4) * _fewness(hinted, grammar)
        + is_move * (0.7 + 0.6 * heard.tokens.rarity(hinted.text))
        + 0.8 * is_card
        + 1.5 * (not is_move and _is_near_request(hinted, heard.transcript))
        - 1.5 * (is_move and more_said)
        - 2.7 * (hinted.text in _MUMBLES)
    )
    return 1 / (1 + math.exp(-max(odds, -30)))


def _is_near_request(reading: Reading, transcript: str) -> bool:
    """A request of several words costs nothing if misheard, so sounding alike is nearly enough."""
    harmless = reading.commands[0].intent not in ("wake", "phrase", "yes", "no", "colour")
    return harmless and " " in reading.text and likeness(reading.text, transcript) >= _ALIKE


def _fewness(reading: Reading, grammar: Grammar) -> float:
    """Among few phrases, a rough match is enough. Not for a wake phrase, which all talk rivals."""
    if reading.commands[0].intent == "wake":
        return 0.0
    return math.log(1000 / min(max(len(grammar.phrases), 20), 1000))


def _is_all_there(text: str, transcript: str) -> bool:
    once, heard_once = (" ".join(dict.fromkeys(normalise(t).split())) for t in (text, transcript))
    repeated = len(set(text.split())) == 1
    return likeness(once, heard_once) >= (1 if repeated else _ALIKE)
