"""The narrator's lines, chosen from lines/*.yaml."""

import random
import re
from collections.abc import Iterable, Sequence
from functools import cache
from pathlib import Path
from typing import Any

from grammars.loading import read_yaml

_FOLDER = Path(__file__).parent / "lines"
_SENTENCE_START = re.compile(r'(?:^|[.!?]"? )[a-z]')


@cache
def script() -> dict[str, Any]:
    """Every entry of every file, under "file.key"."""
    return {
        f"{path.stem}.{key}": entry
        for path in sorted(_FOLDER.glob("*.yaml"))
        for key, entry in read_yaml(path).items()
    }


class Lines:
    """An entry is one wording, a list of wordings, or a mapping of styles to either."""

    def __init__(self, seed: int) -> None:
        self._random = random.Random(seed)
        self._unused: dict[tuple[str, ...], list[str]] = {}

    def line(self, key: str, styles: Sequence[str] = (), /, **fields: object) -> str:
        """Whole sentences, in the first of the styles that the entry has."""
        entry = script()[key]
        if isinstance(entry, dict):
            entry = entry[next(style for style in (*styles, "normal") if style in entry)]
        template = entry if isinstance(entry, str) else self._next(tuple(entry))
        text = " ".join(template.format(**fields).split())
        return _SENTENCE_START.sub(lambda start: start.group().upper(), text)

    def _next(self, wordings: tuple[str, ...]) -> str:
        """Uses every wording before any comes again, and never the same one twice running."""
        unused = self._unused.setdefault(wordings, self._random.sample(wordings, len(wordings)))
        wording = unused.pop()
        if not unused:
            others = [other for other in wordings if other != wording]
            unused += [wording, *self._random.sample(others, len(others))]
        return wording


def word(group: str, name: object, /, **fields: object) -> str:
    """What something is called, as part of a sentence."""
    return str(script()[f"words.{group}"][name]).format(**fields)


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
    return player.capitalize()
