"""The narrator's lines, chosen from lines/*.yaml."""

import random
import re
from collections.abc import Iterable, Mapping, Sequence
from copy import deepcopy
from functools import cache
from pathlib import Path
from typing import Any

from grammars.folders import files_in, folders
from grammars.rotation import Rotation, Wording
from grammars.yaml_files import read_yaml

_SENTENCE_START = re.compile(r'(?:^|[.!?]"? )[a-z]')


class Line(str):
    """Whole sentences that know which entries they came from, and with what fields."""

    entries: tuple[tuple[str, Mapping[str, object]], ...] = ()
    wordings: tuple[Wording, ...] = ()  # those in it that have alternatives

    @classmethod
    def of(cls, key: str, text: str, /, **fields: object) -> "Line":
        inner = [field for field in fields.values() if isinstance(field, Line)]
        line = cls(text)
        line.entries = ((key, fields), *(entry for field in inner for entry in field.entries))
        line.wordings = tuple(wording for field in inner for wording in field.wordings)
        return line


def joined(*lines: str) -> Line:
    """One passage. Empty lines are left out."""
    passage = Line(" ".join(filter(None, lines)))
    known = [line for line in lines if isinstance(line, Line)]
    passage.entries = tuple(entry for line in known for entry in line.entries)
    passage.wordings = tuple(wording for line in known for wording in line.wordings)
    return passage


def script() -> dict[str, Any]:
    """Every entry of every file, under "file.key"."""
    return _script(folders())


@cache
def _script(tops: tuple[Path, ...]) -> dict[str, Any]:
    entries: dict[str, Any] = {}
    for path in files_in(tops, "lines/*.yaml"):
        for name, entry in read_yaml(path).items():
            key = f"{path.stem}.{name}"
            adds = isinstance(entry, dict) and isinstance(entries.get(key), dict)
            entries[key] = entries[key] | entry if adds else entry
    return entries


class Lines:
    """An entry is one wording, a list of wordings, or a mapping of styles to either."""

    def __init__(self, seed: int, rotation: Rotation | None = None) -> None:
        self._rotation = rotation or Rotation()
        self._random = random.Random(seed)
        self._by_rest: dict[tuple[str, ...], list[str]] = {}
        self._said: set[str] = set()

    def line(
        self,
        key: str,
        styles: Sequence[str] = (),
        names: Mapping[str, str] | None = None,
        /,
        **fields: object,
    ) -> Line:
        """In the first of the styles that the entry has. `names` stand in for `named` colours."""
        entry = script()[key]
        if isinstance(entry, dict):
            entry = entry[next(style for style in (*styles, "normal") if style in entry)]
        worded = _worded(fields)
        chosen = None if isinstance(entry, str) else self._freshest(tuple(entry), worded)
        text = " ".join((chosen.text if chosen else entry).format(**worded).split())
        if called := {named(colour): name for colour, name in (names or {}).items()}:
            # A name may begin with its colour, as "red Sam" does, and be in a field already.
            colours = "|".join(rf"(?!(?i:{re.escape(n)})\b){c}" for c, n in called.items())
            text = re.sub(rf"\b({colours})\b", lambda colour: called[colour[0]], text)
        line = Line.of(key, _SENTENCE_START.sub(lambda start: start[0].upper(), text), **fields)
        line.wordings += (chosen,) if chosen else ()
        return line

    def copy(self) -> "Lines":
        """It makes the lines that this one would, and leaves this one as it is."""
        return deepcopy(self)

    def begin_again(self) -> None:
        """For a new game, in which anything may be said once more."""
        self._said.clear()

    def _freshest(self, wordings: tuple[str, ...], fields: Mapping[str, object]) -> Wording:
        """Of those that are due, the longest rested that makes a new sentence, if any does."""
        if wordings not in self._by_rest:
            self._by_rest[wordings] = self._random.sample(wordings, len(wordings))
        queue = self._by_rest[wordings]
        due = self._rotation.due(queue)
        wording = next((w for w in due if w.format(**fields) not in self._said), due[0])
        queue.append(queue.pop(queue.index(wording)))
        self._said.add(wording.format(**fields))
        self._rotation.reserve(wording)
        return Wording(wording, wordings)


def word(group: str, name: object, /, **fields: object) -> str:
    """What something is called, as part of a sentence."""
    return str(script()[f"words.{group}"][name]).format(**_worded(fields))


def words(group: str, names: Iterable[object]) -> list[str]:
    return [word(group, name) for name in names]


def counted(count: float, noun: str) -> str:
    """For example "no coins", "1 coin" or "6 and a half coins"."""
    one, many = script()["words.nouns"][noun]
    return f"{amount(count) if count else word('small', 'none')} {one if count == 1 else many}"


def amount(count: float) -> str:
    return word("small", "half", whole=int(count)) if count % 1 else str(int(count))


def listed(items: Iterable[object], joiner: str = "and") -> str:
    """For example "Red, Blue and Green"."""
    *most, last = map(str, items)
    return f"{', '.join(most)} {word('small', joiner)} {last}" if most else last


def choices(phrases: Iterable[object]) -> str:
    """Phrases to say. Double quotes always mark something that can be said right now."""
    return listed((f'"{phrase}"' for phrase in phrases), "or")


def named(player: str) -> str:
    return word("colours", player)


def _worded(fields: Mapping[str, object]) -> dict[str, object]:
    """The engine's identifiers are looked up, in the fields that hold them."""
    groups = script()["words.fields"]
    return {n: word(groups[n], value) if n in groups else value for n, value in fields.items()}
