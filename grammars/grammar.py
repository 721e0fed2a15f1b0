"""A finite set of phrases, and the commands they stand for."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from grammars.text import NUMBER_WORDS, normalise

# They link two commands ("back, and open twelve"), also across a pause for breath.
_JOINERS = ("and then", "and", "then")
# More than a whole hand of cards with their colours: anything longer is talk.
_MOST_WORDS = 40
# Intents that leave something unsaid when they come without slots.
_UNFINISHED = ("open",)
# What a game is played with, where its grammar chains them.
_MOVES = frozenset(("play", "stop", "move", "open"))


@dataclass(frozen=True)
class Command:
    """What a phrase asks for. `player` is the colour named in it, if any."""

    intent: str
    slots: Mapping[str, str | int] = field(default_factory=dict)
    player: str | None = None
    text: str = ""


class Grammar:
    """Serves typed input and both recognisers: it lists its phrases and parses text."""

    def __init__(
        self,
        name: str,
        phrases: Iterable[str],
        interpret: Callable[[str], Command | None],
        *,
        chains: Mapping[str, Collection[str]] | None = None,
        skip_words: Sequence[str] = (),
        spellings: Mapping[str, str] | None = None,
    ) -> None:
        self.name = name
        self.phrases = tuple(dict.fromkeys(phrases))
        self.chains = chains or {}
        self.skip_words = tuple(skip_words)
        self._known = frozenset(self.phrases)
        self._interpret = interpret
        self._spellings = spellings or {}
        self._commands: dict[str, Command | None] = {}

    @cached_property
    def words(self) -> frozenset[str]:
        """Every word that can be part of a command."""
        joiners = _JOINERS if self.chains else ()
        return frozenset(" ".join((*self.phrases, *self.skip_words, *joiners)).split())

    def parse(self, text: str) -> tuple[Command, ...]:
        """The commands in the text, in order. Empty unless all of the text is commands."""
        written = normalise(text)
        if written.count(" ") >= _MOST_WORDS:
            return ()
        return self._parse(written) or self._parse(self._respelt(written))

    def could_continue(self, text: str) -> bool:
        """Whether the words so far start a longer phrase, and are no full command themselves."""
        words = self._without_skipped(self._respelt(normalise(text)))
        if not words or words not in self._beginnings:
            return False
        command = self._command(words)
        if command is None or command.intent == "colour":
            return True
        return command.intent in _UNFINISHED and not command.slots

    def is_move(self, commands: Sequence[Command]) -> bool:
        """Whether these are what the game is played with, and so the likeliest thing to hear."""
        moves = _MOVES & {intent for later in self.chains.values() for intent in later}
        return bool(commands) and all(command.intent in moves for command in commands)

    def next_words(self, words: Sequence[str]) -> frozenset[str]:
        """What may be said after these words. It errs towards yes: `parse` has the last word."""
        said = self._without_skipped(" ".join(words)).split()
        following: set[str] = set()
        starts = [0]  # where a phrase may have begun
        for start in starts:
            following.update(self._beginnings.get(" ".join(said[start:]), ()))
            for end in range(start + 1, len(said) + 1):
                phrase = " ".join(said[start:end])
                command = self._command(phrase) if self.chains else None
                joins = bool(self.chains) and phrase in _JOINERS
                if end not in starts and (joins or (command and command.intent in self.chains)):
                    starts.append(end)
        if self.chains and len(said) in starts:
            following.update(" ".join(_JOINERS).split())
        for skipped in map(str.split, self.skip_words):
            for length in range(1, len(skipped)):
                if said[-length:] == skipped[:length]:
                    following.add(skipped[length])
            if following or any(" ".join(said[start:]) in self._known for start in starts):
                following.add(skipped[0])
        return frozenset(following)

    def spellings(self, word: str) -> list[str]:
        """The ways a recogniser may write one of our words."""
        digits = [str(NUMBER_WORDS.index(word))] if word in NUMBER_WORDS else []
        return [word, *digits, *(other for other, ours in self._spellings.items() if ours == word)]

    @cached_property
    def _beginnings(self) -> Mapping[str, set[str]]:
        """The words that follow each unfinished phrase, the empty one included."""
        beginnings: dict[str, set[str]] = {}
        for words in map(str.split, self.phrases):
            for length, word in enumerate(words):
                beginnings.setdefault(" ".join(words[:length]), set()).add(word)
        return beginnings

    def _parse(self, text: str) -> tuple[Command, ...]:
        if whole := self._command(text):
            return (whole,)
        return self._chain(self._without_skipped(text).split(), None, set()) or ()

    def _chain(
        self, words: list[str], previous: str | None, dead_ends: set[tuple[int, str | None]]
    ) -> tuple[Command, ...] | None:
        """Splits the words into commands that may follow each other, longest phrase first."""
        if not words:
            return ()
        if (len(words), previous) in dead_ends:
            return None
        for joiner in map(str.split, _JOINERS if self.chains else ()):
            if words[: len(joiner)] == joiner and len(words) > len(joiner):
                words = words[len(joiner) :]
                break
        for length in range(len(words), 0, -1):
            command = self._command(" ".join(words[:length]))
            if command and (previous is None or command.intent in self.chains.get(previous, ())):
                rest = self._chain(words[length:], command.intent, dead_ends)
                if rest is not None:
                    return (command, *rest)
        dead_ends.add((len(words), previous))
        return None

    def _command(self, phrase: str) -> Command | None:
        if phrase not in self._known:
            return None
        if phrase not in self._commands:
            self._commands[phrase] = self._interpret(phrase)
        return self._commands[phrase]

    def _without_skipped(self, text: str) -> str:
        return _replaced(text, dict.fromkeys(self.skip_words, ""))

    def _respelt(self, text: str) -> str:
        # A word of our own keeps its spelling in a phrase: "go to the cat" is not "go two".
        words = text.split()
        usual = {
            written: meant
            for written, meant in self._spellings.items()
            if meant.split()[0] in self.words and not (written == "to" and "the" in words)
        }
        return _replaced(text, usual)


def _replaced(text: str, replacements: Mapping[str, str]) -> str:
    padded = f" {text} "
    for old, new in replacements.items():
        while f" {old} " in padded:
            padded = padded.replace(f" {old} ", f" {new} " if new else " ")
    return padded.strip()
