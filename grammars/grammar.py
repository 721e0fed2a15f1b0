"""A finite set of phrases, and the commands they stand for."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from functools import cached_property
from typing import Literal, get_args

from grammars.command import Command
from grammars.english import JOINERS, keeps_its_spelling
from grammars.text import NUMBER_WORDS, normalise

# More than a whole hand of cards with their colours: anything longer is talk.
_MOST_WORDS = 40

# What it costs to carry out a command that nobody gave, least first. A card cannot wait for a
# "yes", and a setting is saved. Each grammar's `costs` gives its intents one.
Cost = Literal["answer", "card", "move", "setting", "quitting"]


class Grammar:
    """Serves typed input and both recognisers: it lists its phrases and parses text."""

    def __init__(
        self,
        name: str,
        phrases: Iterable[str],
        interpret: Callable[[str], Command | None],
        *,
        chains: Mapping[str, Collection[str]] | None = None,
        costs: Mapping[str, Cost] | None = None,
        skip_words: Sequence[str] = (),
        spellings: Mapping[str, str] | None = None,
    ) -> None:
        self.name = name
        self.phrases = tuple(dict.fromkeys(phrases))
        self.chains = chains or {}
        self._costs = costs or {}
        self.skip_words = tuple(skip_words)
        self._known = frozenset(self.phrases)
        self._interpret = interpret
        self._spellings = spellings or {}
        self._commands: dict[str, Command | None] = {}

    @cached_property
    def words(self) -> frozenset[str]:
        """Every word that can be part of a command."""
        joiners = JOINERS if self.chains else ()
        return frozenset(" ".join((*self.phrases, *self.skip_words, *joiners)).split())

    def parse(self, text: str) -> tuple[Command, ...]:
        """The commands in the text, in order. Empty unless all of the text is commands."""
        written = normalise(text)
        if written.count(" ") >= _MOST_WORDS:
            return ()
        return self._parse(written) or self._parse(self.respelt(written))

    def is_move(self, commands: Sequence[Command]) -> bool:
        """Whether these are what the game is played with, and so the likeliest thing to hear."""
        return bool(commands) and all(self.cost([c]) in ("card", "move") for c in commands)

    def cost(self, commands: Sequence[Command]) -> Cost:
        """The dearest of theirs."""
        costs: list[Cost] = [self._costs.get(command.intent, "answer") for command in commands]
        return max(costs, key=get_args(Cost).index, default="answer")

    def spellings(self, word: str) -> list[str]:
        """The ways a recogniser may write one of our words."""
        digits = [str(NUMBER_WORDS.index(word))] if word in NUMBER_WORDS else []
        return [word, *digits, *(other for other, ours in self._spellings.items() if ours == word)]

    def _parse(self, text: str) -> tuple[Command, ...]:
        if whole := self.command(text):
            return (whole,)
        return self._chain(self.without_skipped(text).split(), None, set()) or ()

    def _chain(
        self, words: list[str], previous: str | None, dead_ends: set[tuple[int, str | None]]
    ) -> tuple[Command, ...] | None:
        """Splits the words into commands that may follow each other, longest phrase first."""
        if not words:
            return ()
        if (len(words), previous) in dead_ends:
            return None
        for joiner in map(str.split, JOINERS if self.chains else ()):
            if words[: len(joiner)] == joiner and len(words) > len(joiner):
                words = words[len(joiner) :]
                break
        for length in range(len(words), 0, -1):
            command = self.command(" ".join(words[:length]))
            if command and (previous is None or command.intent in self.chains.get(previous, ())):
                rest = self._chain(words[length:], command.intent, dead_ends)
                if rest is not None:
                    return (command, *rest)
        dead_ends.add((len(words), previous))
        return None

    def command(self, phrase: str) -> Command | None:
        if phrase not in self._known:
            return None
        if phrase not in self._commands:
            self._commands[phrase] = self._interpret(phrase)
        return self._commands[phrase]

    def without_skipped(self, text: str) -> str:
        return _replaced(text, dict.fromkeys(self.skip_words, ""))

    def respelt(self, text: str) -> str:
        words = text.split()
        usual = {
            written: meant
            for written, meant in self._spellings.items()
            if meant.split()[0] in self.words and not keeps_its_spelling(written, words)
        }
        return _replaced(text, usual)


def _replaced(text: str, replacements: Mapping[str, str]) -> str:
    padded = f" {text} "
    for old, new in replacements.items():
        while f" {old} " in padded:
            padded = padded.replace(f" {old} ", f" {new} " if new else " ")
    return padded.strip()
