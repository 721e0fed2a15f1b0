"""Reads grammars/talk/, whose format common.yaml explains."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import IntEnum, auto
from functools import cache
from itertools import pairwise
from pathlib import Path
from typing import Any, NamedTuple

from hassil import merge_dict
from hassil.parse_expression import parse_sentence
from hassil.sample import sample_sentence
from msgspec import Struct

from grammars.command import Command
from grammars.documents import checked
from grammars.english import sounds, stem
from grammars.folders import files_in, folders
from grammars.grammar import Grammar
from grammars.loading import grammar_names, load_grammar
from grammars.text import normalise
from grammars.understanding.spotting import PhraseTree, Slots, Value
from grammars.understanding.words import written_out
from grammars.yaml_files import read_yaml

_UNMISTAKABLE = 6  # letters of a key word, for any spelling of its sounds to stand for it


class Marker(IntEnum):
    """What a phrase does in a sentence. One that could be several is the first of them."""

    CORRECTION = auto()
    NEGATION = auto()
    VETO = auto()
    ASIDE = auto()
    REMARK = auto()
    REASON = auto()
    EITHER = auto()
    SPEAKER = auto()
    HUNCH = auto()
    WISH = auto()
    FILLER = auto()


class Telling(IntEnum):
    """How many votes a word of a description gives to each thing that it fits."""

    TRAIT = 1
    CLUE = 3


class Sense(Struct, forbid_unknown_fields=True, eq=False):
    means: str
    says: str = ""
    has: str = ""
    intent: str = ""
    about: str = ""
    kind: str = ""
    weak: bool = False
    leads_on: bool = False
    slots: dict[str, bool | str] = {}
    adds: str = ""
    clues: dict[Value, str] = {}
    traits: dict[Value, str] = {}

    def phrase(self, slots: Slots) -> str:
        total = sum(map(float, self.adds.format(**slots).split()))
        return self.means.format(sum=f"{total:g}", half=f"{total / 2:g}", **slots)

    def commands(self, slots: Slots, grammar: Grammar) -> tuple[Command, ...]:
        """None, if this grammar has no such command."""
        phrase, is_a_slot = self.phrase(slots), self.about.startswith("{")
        about = slots.get(self.about[1:-1]) if is_a_slot else self.about.format(**slots) or None
        if self.intent:
            return (Command(self.intent, self.slots, text=phrase, about=about, is_exact=False),)
        plain = (command for part in phrase.split(", ") for command in grammar.parse(part))
        return tuple(replace(command, about=about, is_exact=False) for command in plain)


class Clue(NamedTuple):
    sense: Sense
    value: Value
    telling: Telling
    fewest_letters: int  # "breathing" is "breathe", but "top" is not "topping"


class _TalkFile(Struct, forbid_unknown_fields=True):
    rewrites: dict[str, str] = {}
    opposites: dict[str, str] = {}
    primer: list[str] = []
    key_words: list[str] = []
    everyday: list[str] = []
    dangling: list[str] = []
    lists: dict[str, str | dict[Value, str]] = {}
    markers: dict[str, list[str]] = {}
    choices: list[Sense] = []
    descriptions: list[Sense] = []
    requests: list[Sense] = []


@dataclass(frozen=True, eq=False)
class KeyPhrases:
    """One way to make a request: all of these parts, in any order."""

    sense: Sense
    parts: int
    is_whole: bool  # nothing but fillers may stand beside it


class Lexicon:
    def __init__(self, file: _TalkFile) -> None:
        self.rewrites = file.rewrites
        self.opposites = file.opposites | {b: a for a, b in file.opposites.items()}
        self.primer = " ".join(file.primer)
        # A recogniser may run two words together, and spell them as one that does not exist.
        pairs = map(" ".join, pairwise(normalise(self.primer).split()))
        spelled = (*pairs, *" ".join(file.key_words).split())
        self.by_sound = {sounds(w): w.lower() for w in spelled if len(w) >= _UNMISTAKABLE}
        self.dangling = frozenset(" ".join(file.dangling).split())
        self.kinds = tuple(dict.fromkeys(sense.kind for sense in file.choices))
        self.lists: dict[str, PhraseTree[Value | None]] = {}
        self.markers: PhraseTree[Marker] = PhraseTree()
        self.choices: PhraseTree[Sense] = PhraseTree()
        self.requests: PhraseTree[tuple[int, int]] = PhraseTree()  # into `keys`, and which part
        self.senses = file.requests
        # Of the senses that have one plain phrase, the broadest.
        by_breadth = sorted(file.requests, key=lambda sense: len(sense.about))[::-1]
        self.broadest = {sense.means: sense for sense in by_breadth}
        self.clues: PhraseTree[Clue] = PhraseTree()  # in stems
        self.descriptions = file.descriptions
        self.keys: list[KeyPhrases] = []
        self._written_out = cache(lambda word: written_out(word, self.rewrites))
        self.everyday = frozenset(" ".join(file.everyday).split())
        self._words = set(self.everyday)
        for name, entries in file.lists.items():
            self.lists[name] = PhraseTree()
            values = {None: entries} if isinstance(entries, str) else entries
            for value, templates in values.items():
                self._add(self.lists[name], templates, value)
        for name, blocks in file.markers.items():
            self._add(self.markers, "\n".join(blocks), Marker[name.upper()])
        for sense in file.choices:
            self._add(self.choices, sense.says, sense)
        for sense in file.requests:
            self._add_request(sense)
        for sense in file.descriptions:
            self._add_clues(sense)
        self.words = frozenset(self._words)

    def _add_clues(self, sense: Sense) -> None:
        """They stay out of `words`: "rain" in a sentence is still a sign of table talk."""
        for telling, by_value in (Telling.CLUE, sense.clues), (Telling.TRAIT, sense.traits):
            for value, templates in by_value.items():
                for phrase in expanded(templates):
                    words = [w for word in phrase.split() for w in self._written_out(word)]
                    fewest = len(words[0].removesuffix("s")) - 1
                    self.clues.add([*map(stem, words)], Clue(sense, value, telling, fewest))

    def _add_request(self, sense: Sense) -> None:
        # A recorded session keeps only the plain words, so those always mean it.
        says = (
            f"{sense.says}\n{sense.means}"
            if sense.intent and "{" not in sense.means
            else sense.says
        )
        ways = [([says], True), *((k.split("..."), False) for k in sense.has.splitlines())]
        for parts, is_whole in ways:
            for place, part in enumerate(parts):
                self._add(self.requests, part, (len(self.keys), place))
            self.keys.append(KeyPhrases(sense, len(parts), is_whole))

    def _add(self, tree: PhraseTree[Any], templates: str, label: object) -> None:
        for phrase in expanded(templates):
            words = [w for p in phrase.split() for w in ([p] if "{" in p else self._written_out(p))]
            self._words.update(words)
            tree.add(words, label)


def lexicon_of(grammar: Grammar) -> Lexicon | None:
    """A tester's own grammar has none, and nor has the wake phrase."""
    is_ours = grammar.name in grammar_names() and load_grammar(grammar.name) is grammar
    return _lexicon(grammar.name, folders()) if is_ours else None


@cache
def _lexicon(name: str, tops: tuple[Path, ...]) -> Lexicon | None:
    if not (own := files_in(tops, f"talk/{name}.yaml")):
        return None
    merged: dict[str, Any] = {}
    for path in (*own, *files_in(tops, "talk/common.yaml")):
        merge_dict(merged, read_yaml(path))
    return Lexicon(checked(merged, _TalkFile))


def expanded(templates: str) -> Iterator[str]:
    for line in filter(str.strip, templates.splitlines()):
        yield from _phrases(line.strip())


@cache
def _phrases(template: str) -> tuple[str, ...]:
    return tuple(sample_sentence(parse_sentence(f"({template})"), expand_lists=False))
