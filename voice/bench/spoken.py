"""Commands as a tester writes them and as they were heard, and how two lists of them pair up."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from difflib import SequenceMatcher
from itertools import zip_longest

from engine.seats import COLOURS
from grammars import Command, Grammar, normalise
from voice.hearing.heard import Heard


@dataclass(frozen=True)
class Spoken:
    """In an expectation, a `player` or `mic` of None allows any."""

    command: Command
    player: str | None = None
    mic: int | None = None
    at: float | None = None

    @classmethod
    def all_in(cls, heard: Sequence[Heard], seats: Sequence[str | None] = ()) -> list["Spoken"]:
        """The commands, in spoken order. `seats` has each microphone's owner."""
        owner = dict(enumerate(seats)).get
        return [
            cls(h.command, h.command.player or owner(h.channel) or h.player, h.channel, h.start)
            for h in sorted(heard, key=lambda h: (h.start, h.channel))
            if h.command
        ]

    @property
    def meaning(self) -> str:
        """The same for every wording of one command."""
        command = self.command
        if command.intent == "phrase":
            return normalise(command.text)
        slots = sorted(command.slots.items())
        values = (f"{name} {value}" if isinstance(value, bool) else value for name, value in slots)
        return " ".join(map(str, (command.intent, *values)))

    def allows(self, heard: "Spoken") -> bool:
        whose = heard.player == self.player if self.player else not heard.command.player
        same = self.meaning == heard.meaning and self.command.slots == heard.command.slots
        return same and whose and self.mic in (None, heard.mic)

    def __str__(self) -> str:
        return self.meaning + (f" by {self.player}" if self.player else "")

    def as_json(self) -> dict[str, object]:
        return {
            "text": self.command.text,
            "intent": self.command.intent,
            "slots": dict(self.command.slots),
            "player": self.player,
            "channel": self.mic,
            "start": None if self.at is None else round(self.at, 3),
        }


@dataclass(frozen=True)
class Pair:
    """One side is None for a command that was missed, or that nobody said."""

    expected: Spoken | None
    got: Spoken | None

    @property
    def verdict(self) -> str:
        if self.expected and self.got:
            return "right" if self.expected.allows(self.got) else "wrong"
        return "missed" if self.expected else "extra"


def written(text: str, grammar: Grammar, names_player: bool = False) -> list[Spoken]:
    """The commands in a tester's words. With `names_player`, a colour first is whose they are."""
    colour, _, rest = normalise(text).partition(" ")
    if names_player and colour in COLOURS:
        return [replace(one, player=one.player or colour) for one in written(rest, grammar)]
    return [Spoken(command, command.player) for command in grammar.parse(text)]


def paired(expected: Sequence[Spoken], got: Sequence[Spoken]) -> list[Pair]:
    """Lines the lists up, so that one missed command does not make the rest wrong."""
    same = 0
    while same < min(len(expected), len(got)) and expected[same].allows(got[same]):
        same += 1
    pairs = list(map(Pair, expected[:same], got[:same]))
    expected, got = expected[same:], got[same:]
    meanings = [one.meaning for one in expected], [one.meaning for one in got]
    for _, a, a_end, b, b_end in SequenceMatcher(None, *meanings, autojunk=False).get_opcodes():
        pairs += [Pair(*pair) for pair in zip_longest(expected[a:a_end], got[b:b_end])]
    return pairs
