"""How much a template expands to, worked out without expanding it."""

import math
from collections.abc import Mapping

from hassil import RangeSlotList, SlotList, TextSlotList
from hassil.expression import (
    Alternative,
    Expression,
    Group,
    ListReference,
    Permutation,
    RuleReference,
    Sentence,
    TextChunk,
)

from grammars.errors import MOST_LETTERS, MOST_PHRASES, GrammarError, too_long, too_many

_LETTERS_OF_A_NUMBER = 30
_FRACTIONS = {None: 1, "halves": 2, "tenths": 10}


class Counter:
    """Raises GrammarError as soon as any part is beyond the limits."""

    def __init__(
        self, name: str, lists: Mapping[str, SlotList], rules: Mapping[str, Sentence]
    ) -> None:
        self._name, self._lists, self._rules = name, lists, rules
        self._known: dict[int, tuple[int, int]] = {}
        self._begun: set[int] = set()

    def phrases(self, sentence: Sentence) -> int:
        return self._size(sentence.expression)[0]

    def _size(self, part: Expression) -> tuple[int, int]:
        """The number of phrases, and the letters in the longest."""
        if id(part) not in self._known:
            if id(part) in self._begun:
                raise GrammarError(f"{self._name}: a rule refers to itself.")
            self._begun.add(id(part))
            count, letters = self._known[id(part)] = self._measure(part)
            if count > MOST_PHRASES:
                raise too_many(self._name)
            if letters > MOST_LETTERS:  # rules that double each other would fill the memory
                raise too_long(self._name)
        return self._known[id(part)]

    def _measure(self, part: Expression) -> tuple[int, int]:
        if isinstance(part, TextChunk):
            return 1, len(part.text)
        if isinstance(part, RuleReference):
            if part.rule_name not in self._rules:
                raise GrammarError(f"{self._name}: there is no rule <{part.rule_name}>. Add it.")
            return self._size(self._rules[part.rule_name].expression)
        if isinstance(part, ListReference):
            return self._list(part.list_name)
        assert isinstance(part, Group)
        if isinstance(part, Alternative):
            return self._any_of(part.items)
        sizes = [self._size(item) for item in part.items]
        orders = math.factorial(len(sizes)) if isinstance(part, Permutation) else 1
        return orders * math.prod(count for count, _ in sizes), sum(n for _, n in sizes)

    def _list(self, name: str) -> tuple[int, int]:
        values = self._lists.get(name)
        if isinstance(values, TextSlotList):
            return self._any_of([value.text_in for value in values.values])
        if not isinstance(values, RangeSlotList):
            raise GrammarError(f"{self._name}: there is no list {{{name}}}. Add it under lists.")
        numbers = (values.stop - values.start) // values.step + 1
        fractions = _FRACTIONS[values.fraction_type.value if values.fraction_type else None]
        return numbers * fractions * (values.digits + values.words), _LETTERS_OF_A_NUMBER

    def _any_of(self, parts: list[Expression]) -> tuple[int, int]:
        sizes = [self._size(part) for part in parts]
        return sum(count for count, _ in sizes), max((n for _, n in sizes), default=0)
