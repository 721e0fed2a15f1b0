"""Finds known phrases anywhere in a sentence."""

import sys
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Generic, TypeVar

T = TypeVar("T")
T_co = TypeVar("T_co", covariant=True)
Value = str | int
Slots = Mapping[str, Value]


@dataclass(frozen=True)
class Spot(Generic[T_co]):
    start: int
    end: int
    label: T_co
    slots: Slots  # the value of each list that it drew on


@dataclass(slots=True)
class PhraseTree(Generic[T]):
    """A trie of words. A word in braces stands for any phrase of that list."""

    labels: tuple[T, ...] = ()
    after_word: dict[str, "PhraseTree[T]"] = field(default_factory=dict)
    after_list: dict[str, "PhraseTree[T]"] = field(default_factory=dict)

    def add(self, words: Sequence[str], label: T) -> None:
        node = self
        for word in words:
            branches = node.after_list if word.startswith("{") else node.after_word
            name = sys.intern(word.strip("{}"))  # a few thousand words, in very many phrases
            if name not in branches:
                branches[name] = PhraseTree()
            node = branches[name]
        if words and label not in node.labels:
            node.labels += (label,)


Lists = Mapping[str, PhraseTree[Value | None]]


class Spotter:
    """For one sentence."""

    def __init__(self, words: Sequence[str], lists: Lists) -> None:
        self.words, self._lists = words, lists
        self._listed: dict[tuple[str, int], list[Spot[Value | None]]] = {}

    def spots(self, tree: PhraseTree[T]) -> list[Spot[T]]:
        return [s for at in range(len(self.words)) for s in self._follow(tree, at, at, {})]

    def _follow(self, node: PhraseTree[T], start: int, at: int, slots: Slots) -> Iterator[Spot[T]]:
        for label in node.labels:
            yield Spot(start, at, label, slots)
        if at == len(self.words):
            return
        if later := node.after_word.get(self.words[at]):
            yield from self._follow(later, start, at + 1, slots)
        for name, later in node.after_list.items():
            if (name, at) not in self._listed:
                self._listed[name, at] = list(self._follow(self._lists[name], at, at, {}))
            for item in self._listed[name, at]:
                own = {} if item.label is None else {name: item.label}
                yield from self._follow(later, start, item.end, {**slots, **item.slots, **own})
