"""Whisper has never met our game: it writes "no man" for snowman, and "herbo" for turbo.

Shown such words first, it finds them, but also where nobody said them. So its unaided transcript
stands whenever that is clear, and the primed one counts only as far as the two sound alike.
"""

from collections.abc import Callable
from dataclasses import replace

from grammars import Grammar, normalise
from grammars.english import likeness, syllables
from grammars.understanding import primer, understand
from voice.recognisers.recogniser import SHAKY_TRANSCRIPT, Recognition

_SENTENCE = range(2, 20)  # syllables; one has had a hint already, and more are not for the game
_ALIKE, _THE_SAME = 0.65, 0.85
_SURE_REQUEST = 0.99


def second_reading(
    talk: Recognition,
    grammar: Grammar,
    transcribe: Callable[[str, frozenset[str]], tuple[str, float]],
) -> Recognition:
    text, key_words = primer(grammar)
    if not text or syllables(normalise(talk.transcript)) not in _SENTENCE:
        return talk
    unaided = understand(talk.transcript, grammar)
    if unaided.commands and (
        unaided.chance == 1 or (unaided.is_choice and not unaided.is_doubtful)
    ):
        return talk
    primed, certainty = transcribe(text, key_words)
    alike = likeness(primed, talk.transcript)
    if alike < _ALIKE or not (meaning := understand(primed, grammar)).commands:
        return talk
    if not (meaning.is_choice or unaided.commands) and meaning.chance < _SURE_REQUEST:
        return talk  # a guess at the meaning of words that we put in its mouth
    is_trusted = alike >= _THE_SAME and not unaided.only_mentions
    certainty = certainty if is_trusted else min(certainty, SHAKY_TRANSCRIPT)
    return replace(talk, transcript=primed, certainty=certainty)
