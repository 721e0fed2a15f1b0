"""A sentence as the words that were meant: no contractions, stutters or numbers in pieces."""

import re
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from grammars.english import (
    BIG_NUMBERS,
    TEEN,
    TEENS,
    TOO_MANY,
    sounds,
    sounds_like_teen,
    uncontracted,
)
from grammars.text import NUMBER_WORDS, normalise

_LONGEST_REPEAT = 8  # words, as in "can I have, can I have seven"
_LONGEST_FRAGMENT = 3  # letters, as in "sev, seven"
_CLAUSE = re.compile(r"([^,.;:!?]+)([,.;:!?]*)")
# Typists leave out the comma in "we had that yesterday, so the other one".
_UPSHOT = re.compile(r"(?<=\w) (?=so (the|let'?s|can|please|give|open|go|(i|we)\b(?! can))\b)")
_DRAWN_OUT = re.compile(r"([a-z])\1\1+")


class Token(NamedTuple):
    text: str
    mark: str = ""  # "?" or "," if a clause ends with it


def written_out(text: str, rewrites: Mapping[str, str]) -> list[str]:
    words = normalise(text).split()
    return " ".join(rewrites.get(word) or uncontracted(word) for word in words).split()


def meant(
    text: str, rewrites: Mapping[str, str], known: frozenset[str], by_sound: Mapping[str, str]
) -> list[Token]:
    words: list[Token] = []
    for clause, marks in _CLAUSE.findall(_UPSHOT.sub(", ", text)):
        if own := written_out(_DRAWN_OUT.sub(r"\1", clause.lower()), rewrites):
            words += [*map(Token, own[:-1]), Token(own[-1], "?" if "?" in marks else ",")]
    whole = [Token("")]
    for word, following in zip(words, [*words[1:], Token("")], strict=False):
        if not _is_fragment(word.text, following.text, known):
            whole += [word] if word.text in known else _respelled(word, whole[-1].text, by_sound)
    return _without_repeats(_with_whole_numbers(whole[1:]))


def _respelled(word: Token, before: str, by_sound: Mapping[str, str]) -> list[Token]:
    """What an unknown word sounds like."""
    if (before, TEEN) in TEENS and sounds_like_teen(word.text):
        return [Token(TEEN, word.mark)]
    *first, last = by_sound.get(sounds(word.text), word.text).split()
    return [*map(Token, first), Token(last, word.mark)]


def _is_fragment(word: str, following: str, known: frozenset[str]) -> bool:
    is_short = len(word) == 1 or (len(word) <= _LONGEST_FRAGMENT and word not in known)
    return is_short and following.startswith(word) and word not in ("a", "i")


def _without_repeats(words: Iterable[Token]) -> list[Token]:
    kept: list[Token] = []
    for word in words:
        kept.append(word)
        for length in range(1, _LONGEST_REPEAT + 1):
            texts = [word.text for word in kept[-2 * length :]]
            if texts[:length] == texts[length:]:
                del kept[-2 * length : -length]
    return kept


def _with_whole_numbers(words: Iterable[Token]) -> list[Token]:
    """No part of "twenty one" or "four teen" is left to pass for a number of its own."""
    kept = [Token("")]
    for text, mark in words:
        before, is_big = kept[-1].text, text in BIG_NUMBERS or text.isdigit()
        follows_tens = before in (TOO_MANY, "twenty") and (is_big or text in NUMBER_WORDS)
        if teen := TEENS.get((before, text)):
            kept[-1] = Token(teen, mark)
        elif follows_tens or (text in BIG_NUMBERS and before in (*NUMBER_WORDS, "a")):
            kept[-1] = Token(TOO_MANY, mark)
        else:
            kept.append(Token(TOO_MANY if is_big else text, mark))
    return kept[1:]
