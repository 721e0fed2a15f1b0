"""What Whisper is told to expect, when it did not recognise a phrase unaided."""

from collections import Counter
from collections.abc import Sequence

from grammars import Grammar
from voice.hearing.likeness import Soundalikes

_FEW_PHRASES = 40  # so few are all named
_COMMONEST_WORDS, _MOST_WORDS = 7, 40
_SOUNDALIKES = 4


class Hints:
    def __init__(self, grammar: Grammar) -> None:
        self._soundalikes = Soundalikes(grammar.phrases)
        few = len(grammar.phrases) <= _FEW_PHRASES
        self._always = _sentences(grammar.phrases if few else [", ".join(_key_words(grammar))])

    def after(self, transcript: str, guesses: Sequence[str]) -> str:
        """The grammar's key words, then the phrases that the transcript may have been."""
        near = dict.fromkeys(
            [*map(_each_word_once, guesses), *self._soundalikes.nearest(transcript, _SOUNDALIKES)]
        )
        return f"{self._always} {_sentences(list(near)[::-1])}".strip()


def _key_words(grammar: Grammar) -> list[str]:
    """The one-word phrases that are moves, or that many other phrases are built on."""
    uses = Counter(word for phrase in grammar.phrases for word in phrase.split())
    words = sorted((p for p in grammar.phrases if " " not in p), key=lambda word: -uses[word])
    moves = [w for w in words[: 2 * _MOST_WORDS] if grammar.is_move(grammar.parse(w))]
    return list(dict.fromkeys([*words[:_COMMONEST_WORDS], *moves]))[:_MOST_WORDS]


def _each_word_once(text: str) -> str:
    """A repeat in the hint makes Whisper hear one."""
    return " ".join(dict.fromkeys(text.split()))


def _sentences(phrases: Sequence[str]) -> str:
    return " ".join(f"{phrase.capitalize()}." for phrase in phrases if phrase)
