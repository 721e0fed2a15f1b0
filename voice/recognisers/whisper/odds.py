"""How likely it is that a phrase was really said, from two hearings of it.

A logistic model. `python -m benchmarks.odds` fits its weights, on synthetic voices alone.
"""

import math
from dataclasses import dataclass

from grammars import Grammar, normalise
from grammars.english import MUMBLES, likeness, sounds, syllables
from voice.recognisers.recogniser import RACE_INTENTS
from voice.recognisers.whisper.readings import Reading, lead
from voice.recognisers.whisper.tokens import Tokens

# Nats. A clear phrase loses no more than this to Whisper's own choice, leads every other by this,
# and scores at least this, less a little for each word.
_CLEAR_REGRET, _CLEAR_LEAD, _CLEAR_SCORE, _WORD_COST = 0.8, 2.5, -1.5, 0.4
# How like Whisper's own transcript a run of commands must sound, and a request may.
_ALIKE = 0.6
# Seconds that a phrase usually lasts with the quiet around it: so much, and so much a sound.
_USUAL_SECONDS, _SECONDS_A_SOUND = 0.45, 0.07
# Whisper has hardly met "turbo", and guesses at it: "Kevin", "Jumbo". When it only guessed, and
# takes the hint to such a card, that is worth this many nats more than the fit gives it.
_RARE, _GUESSED, _HINT_TAKEN, _RARE_CARD = 1.0, -2.0, 1.5, 1.5

WEIGHTS = {
    "constant": 1.58,
    "hinted score": 0.67,
    "hinted regret": 0.45,
    "hinted ending": 0.32,
    "hinted lead": 0.2,
    "unaided score": 0.32,
    "sure of another word": -0.31,
    "syllables not heard": -0.29,
    "syllables left over": -1.74,
    "slowness": 1.59,
    "more words": 0.56,
    "more words, in a move": -0.21,
    "rare move": 0.68,
    "card": 0.88,
    "near request": 0.73,
    "mumble": -1.24,
    "listed": 0.63,
    "listed, unaided score": -0.23,
}


@dataclass(frozen=True)
class Hearings:
    """Of one utterance."""

    transcript: str  # Whisper's own, held to nothing
    transcript_score: float
    hinted: list[Reading]
    syllables: int
    seconds: float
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
    signs = evidence(hinted, plain, heard, grammar)
    odds = sum(WEIGHTS[name] * value for name, value in signs.items())
    if signs["card"] and signs["rare move"] > _RARE and hinted.path.regret < _HINT_TAKEN:
        odds += _RARE_CARD * (heard.transcript_score < _GUESSED) * (not signs["more words"])
    return 1 / (1 + math.exp(-max(odds, -30)))


def evidence(
    hinted: Reading, plain: Reading, heard: Hearings, grammar: Grammar
) -> dict[str, float]:
    intent, size = hinted.commands[0].intent, max(len(sounds(hinted.text)), 1)
    per_word = math.sqrt(4 / size)  # a long phrase has more tokens to lose points on
    unaided = (plain.score + plain.path.ending) * per_word
    written = grammar.parse(heard.transcript)
    other_word = sounds(heard.transcript) != sounds(hinted.text) or bool(
        written and written[0].intent != intent
    )
    spare_syllables = min(max(syllables(hinted.text) - heard.syllables, -3), 3)
    more_words = min(hinted.text.count(" "), 2)
    is_move = grammar.is_move(hinted.commands)
    # Other phrases are said far less often than moves, so only Whisper's own choice rivals one.
    rivals = [
        r
        for r in heard.hinted
        if not is_move or r.commands == written or grammar.is_move(r.commands)
    ]
    return {
        "constant": 1,
        "hinted score": hinted.score * per_word,
        "hinted regret": min(hinted.path.regret, 8) * per_word,
        "hinted ending": max(hinted.path.ending, -6),
        "hinted lead": lead(hinted, rivals),
        "unaided score": unaided,
        "sure of another word": other_word * max(0, heard.transcript_score + 4),
        "syllables not heard": max(spare_syllables, 0),
        "syllables left over": max(-spare_syllables, 0),
        "slowness": math.log(heard.seconds / (_USUAL_SECONDS + _SECONDS_A_SOUND * size)),
        "more words": more_words,
        "more words, in a move": is_move * more_words,
        "rare move": is_move * heard.tokens.rarity(hinted.text),
        "card": is_move and intent in RACE_INTENTS,
        "near request": not is_move and _is_near_request(hinted, heard.transcript),
        "mumble": hinted.text in MUMBLES,
        "listed": intent == "phrase",
        "listed, unaided score": (intent == "phrase") * unaided,
    }


def _is_near_request(reading: Reading, transcript: str) -> bool:
    """A request of several words costs nothing if misheard, so sounding alike counts for it."""
    harmless = reading.commands[0].intent not in ("wake", "phrase", "yes", "no", "colour")
    return harmless and " " in reading.text and likeness(reading.text, transcript) >= _ALIKE


def _is_all_there(text: str, transcript: str) -> bool:
    once, heard_once = (" ".join(dict.fromkeys(normalise(t).split())) for t in (text, transcript))
    repeated = len(set(text.split())) == 1
    return likeness(once, heard_once) >= (1 if repeated else _ALIKE)
