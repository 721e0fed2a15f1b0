"""What may be said next, for a recogniser that follows a grammar word by word."""

from collections.abc import Sequence
from functools import lru_cache

from grammars.english import JOINERS
from grammars.grammar import Grammar
from grammars.text import normalise

# Intents that leave something unsaid when they come without slots.
_UNFINISHED = ("open",)


def could_continue(grammar: Grammar, text: str) -> bool:
    """Whether the words so far start a longer phrase, and are no full command themselves."""
    words = grammar.without_skipped(grammar.respelt(normalise(text)))
    if not words or words not in _beginnings(grammar):
        return False
    command = grammar.command(words)
    if command is None or command.intent == "colour":
        return True
    return command.intent in _UNFINISHED and not command.slots


def next_words(grammar: Grammar, words: Sequence[str]) -> frozenset[str]:
    """What may be said after these words. It errs towards yes: `parse` has the last word."""
    said, chains = grammar.without_skipped(" ".join(words)).split(), grammar.chains
    following: set[str] = set()
    starts = [0]  # where a phrase may have begun
    for start in starts:
        following.update(_beginnings(grammar).get(" ".join(said[start:]), ()))
        for end in range(start + 1, len(said) + 1):
            phrase = " ".join(said[start:end])
            command = grammar.command(phrase) if chains else None
            joins = bool(chains) and phrase in JOINERS
            if end not in starts and (joins or (command and command.intent in chains)):
                starts.append(end)
    if chains and len(said) in starts:
        following.update(" ".join(JOINERS).split())
    for skipped in map(str.split, grammar.skip_words):
        for length in range(1, len(skipped)):
            if said[-length:] == skipped[:length]:
                following.add(skipped[length])
        if following or any(grammar.command(" ".join(said[start:])) for start in starts):
            following.add(skipped[0])
    return frozenset(following)


@lru_cache(maxsize=8)
def _beginnings(grammar: Grammar) -> dict[str, set[str]]:
    """The words that follow each unfinished phrase, the empty one included."""
    beginnings: dict[str, set[str]] = {}
    for words in map(str.split, grammar.phrases):
        for length, word in enumerate(words):
            beginnings.setdefault(" ".join(words[:length]), set()).add(word)
    return beginnings
