"""The text that Whisper is shown before its second pass, so that it expects our words."""

from collections.abc import Sequence

from grammars import Grammar
from grammars.expectation import Expectation
from voice.recognisers.whisper.soundalikes import Soundalikes

_FEW_PHRASES = 40  # so few are all named
# Longer hints find more, and each word costs about a fiftieth of a pass.
_KEY_WORDS, _NEAR_PHRASES = 10, 3


class Hints:
    def __init__(self, grammar: Grammar) -> None:
        self._grammar, self._soundalikes = grammar, Soundalikes(grammar.phrases)
        self.words = {p: grammar.parse(p) for p in grammar.phrases if " " not in p}
        self.cards = {word for word, said in self.words.items() if grammar.cost(said) == "card"}

    def key_words(self, nearest: Sequence[str], expectation: Expectation) -> str:
        """Every card, and then the likely moves whose words are `nearest` to the sound."""
        grammar = self._grammar
        if len(grammar.phrases) <= _FEW_PHRASES:
            return _sentences(grammar.phrases)
        ranked = {word: self.words[word] for word in (*nearest, *self.words)}
        moves = [
            word
            for word, said in sorted(ranked.items(), key=lambda one: one[0] not in self.cards)
            if grammar.is_move(said) and expectation.likes(said[0]) is not False
        ]
        return _sentences(sorted(moves[:_KEY_WORDS]))

    def near(self, transcript: str, found: Sequence[str]) -> str:
        """The best phrases of the first pass, and those that sound most like its transcript."""
        alike = self._soundalikes.nearest(transcript, _NEAR_PHRASES)
        # A repeat in the hint makes Whisper hear one.
        once = (" ".join(dict.fromkeys(text.split())) for text in found[:2])
        return _sentences(list(dict.fromkeys([*once, *alike]))[::-1])


def _sentences(phrases: Sequence[str]) -> str:
    """Whisper would never begin a sentence with "turbo" unless it had seen that done."""
    return " ".join(f"{phrase.capitalize()}." for phrase in phrases if phrase)
