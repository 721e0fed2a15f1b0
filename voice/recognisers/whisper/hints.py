"""What Whisper is told to expect, when it did not recognise a phrase unaided."""

from collections import Counter
from collections.abc import Sequence

from grammars import Grammar
from grammars.english import likeness
from voice.recognisers.whisper.likeness import Soundalikes
from voice.recognisers.whisper.readings import Reading
from voice.recognisers.whisper.search import LIKELY_END

_FEW_PHRASES = 40  # so few are all named
_COMMONEST_WORDS, _MOST_WORDS = 7, 40
_SOUNDALIKES = 4
# A second hearing is spent only on a phrase within this many nats, or this like the transcript.
_NEAR_REGRET, _NEAR_LIKENESS = 9.0, 0.7


class Hints:
    def __init__(self, grammar: Grammar) -> None:
        self._soundalikes = Soundalikes(grammar.phrases)
        self._few = len(grammar.phrases) <= _FEW_PHRASES
        # Each as a sentence: Whisper would never begin one with "turbo" unless it had seen that.
        self._always = _sentences(grammar.phrases if self._few else _key_words(grammar))

    def after(self, transcript: str, plain: Sequence[Reading], puzzled: bool) -> str:
        """The key words, then the phrases that may have been said. Empty if none came near.

        `puzzled` says that the transcript is a guess, so that its being far off proves nothing.
        """
        guesses = [reading for reading in plain[:2] if reading.path.ending > LIKELY_END]
        alike = self._soundalikes.nearest(transcript, _SOUNDALIKES)
        near_miss = any(guess.path.regret < _NEAR_REGRET for guess in guesses)
        if not (
            self._few or puzzled or near_miss or likeness(transcript, alike[0]) >= _NEAR_LIKENESS
        ):
            return ""
        near = dict.fromkeys([*(_each_word_once(guess.text) for guess in guesses), *alike])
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
