"""TOML as people write it: any BOM, line end or letter case, and a plain word for each slip."""

import difflib
import json
import math
import re
import tomllib
from collections.abc import Collection, Mapping
from pathlib import Path
from typing import Any, TypeVar

from grammars.text import decode
from voice.errors import BadInput

T = TypeVar("T")

_MOST_BYTES = 20_000_000  # many times the scenario of the longest recording
_WIDTH = 100  # characters in a line, beyond which a list is wrapped
# Comments and quoted text keep their case; other words lose it. Web pages add \xa0.
_CASELESS = re.compile(r"""(?P<kept>#.*|"(?:\\.|[^"\\\n])*"|'[^'\n]*')|[A-Za-z\xa0]+""")
_KINDS = {
    str: "text in quotes",
    int: "a whole number",
    float: "a number",
    bool: "true or false",
    list: "a list in square brackets",
    dict: "a table",
}


class Table:
    """One table of a file. Every fault is a BadInput that names the file and the place."""

    def __init__(self, values: Mapping[str, Any], path: Path, place: str = "") -> None:
        self.path, self._place = path, place
        self._values: dict[str, Any] = {}
        for key, value in values.items():
            if key.lower() in self._values:
                raise self.fault(f"the key {key.lower()} is given twice. Keep one")
            self._values[key.lower()] = value

    @classmethod
    def read(cls, path: Path) -> "Table":
        try:
            with path.open("rb") as file:
                data = file.read(_MOST_BYTES + 1)
            if len(data) > _MOST_BYTES:
                raise BadInput(f"{path}: it is too large for a scenario. Split it.")
            values = _parsed(decode(data))
        except OSError as error:
            raise BadInput(f"{path}: it cannot be read: {error.strerror}.") from error
        except UnicodeError as error:
            raise BadInput(f"{path}: it is not text. Save it as UTF-8.") from error
        except (ValueError, RecursionError) as error:
            raise BadInput(f"{path}: it is not valid TOML: {error}.") from error
        if not values:
            raise BadInput(f"{path}: it is empty. A scenario needs a game, players and clips.")
        return cls(values, path)

    def __contains__(self, key: str) -> bool:
        return key in self._values

    def fault(self, cause: str) -> BadInput:
        return BadInput(f"{self.path}: {self._place}{cause}.")

    def allow(self, *keys: str) -> None:
        for key in self._values:
            if key not in keys:
                raise self.fault(f'there is no key "{key}". {suggestion(key, keys)}')

    def get(self, key: str, kind: type[T]) -> T | None:
        value = self._values.get(key)
        if kind is float and type(value) is int and abs(value) < 2**63:
            value = float(value)
        if value is not None and type(value) is not kind:
            raise self.fault(f"{key} must be {_KINDS[kind]}")
        return value

    def need(self, key: str, kind: type[T]) -> T:
        value = self.get(key, kind)
        if value is None:
            raise self.fault(f"the key {key} is missing. Add it")
        return value

    def holds(self, key: str, kind: type) -> bool:
        return type(self._values.get(key)) is kind

    def number(self, key: str, most: float, default: float = 0.0) -> float:
        value = self.get(key, float)
        if value is not None and not (math.isfinite(value) and 0 <= value <= most):
            raise self.fault(f"{key} must be from 0 to {most:g}")
        return default if value is None else value

    def choice(self, key: str, choices: Collection[str]) -> str | None:
        value = self.get(key, str)
        return None if value is None else self._chosen(key, value, choices)

    def texts(self, key: str) -> list[str] | None:
        """A list of texts, or one text with commas."""
        if self.holds(key, str):
            return [part.strip() for part in self._values[key].split(",") if part.strip()]
        values = self.get(key, list)
        if values and not all(isinstance(value, str) for value in values):
            raise self.fault(f"each item of {key} must be {_KINDS[str]}")
        return values

    def choices(self, key: str, choices: Collection[str]) -> list[str] | None:
        values = self.texts(key)
        return None if values is None else [self._chosen(key, v, choices) for v in values]

    def table(self, key: str) -> "Table":
        return Table(self.get(key, dict) or {}, self.path, f"{self._place}in {key}, ")

    def tables(self, key: str) -> list["Table"]:
        values = [self._values[key]] if self.holds(key, dict) else self.get(key, list) or []
        if not all(isinstance(value, dict) for value in values):
            raise self.fault(f"each {key} must be a table. Begin it with [[{key}]]")
        return [Table(v, self.path, f"in {key} {n}, ") for n, v in enumerate(values, start=1)]

    def check_version(self, newest: int) -> None:
        if (self.get("version", int) or newest) > newest:
            raise self.fault("it comes from a newer Play by Ear. Update to check it")

    def _chosen(self, key: str, value: str, choices: Collection[str]) -> str:
        chosen = value.strip().lower()
        if chosen not in choices:
            raise self.fault(f'{key} cannot be "{value}". {suggestion(chosen, choices)}')
        return chosen


def suggestion(word: str, choices: Collection[str]) -> str:
    close = difflib.get_close_matches(word, choices, n=1, cutoff=0.7)
    return f'Write "{close[0]}", if that was meant' if close else f"Use {', '.join(choices)}"


def toml_lines(fields: Mapping[str, object]) -> str:
    """Keys with their values inline, so that they can stand in any table."""
    return "".join(f"{key} = {_inline(value)}\n" for key, value in fields.items())


def _inline(value: object) -> str:
    if isinstance(value, dict):
        return "{ " + ", ".join(f"{key} = {_inline(item)}" for key, item in value.items()) + " }"
    text = json.dumps(value, ensure_ascii=False)
    if not isinstance(value, list) or (len(text) < _WIDTH - 20 and "{" not in text):
        return text
    lines = [""]
    for item in map(_inline, value):
        if lines[-1] and (item.startswith("{") or len(lines[-1] + item) > _WIDTH - 4):
            lines.append("")
        lines[-1] += f" {item},"
    return "[\n" + "".join(f" {line}\n" for line in lines) + "]"


def _parsed(text: str) -> dict[str, Any]:
    """TOML itself takes true and false in small letters only, and [[Clip]] for no [[clip]]."""

    def lowered(found: re.Match[str]) -> str:
        return found["kept"] or found[0].lower().replace("\N{NO-BREAK SPACE}", " ")

    return tomllib.loads(_CASELESS.sub(lowered, text))
