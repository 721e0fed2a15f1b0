"""Checks a template file's keys, and puts what people write into the one form that hassil takes."""

import json
import re
from collections.abc import Callable
from typing import Any, TypeVar

from msgspec import Struct, field, to_builtins

from grammars.documents import SchemaError, checked
from grammars.errors import GrammarError
from grammars.grammar import Cost

T = TypeVar("T")

_REFERENCE = re.compile(r"\{[^{}]*\}|<[^<>]*>")
_Text = str | int | float | bool
_Texts = _Text | list[_Text] | None  # one may stand for a list of one
_Named = dict[str, Any] | None


class _HassilKeys(Struct, forbid_unknown_fields=True, kw_only=True):
    """A field of type Any is hassil's own: a file for Home Assistant may hold it, to no effect."""


class _Definitions(_HassilKeys, kw_only=True):
    lists: _Named = None
    expansion_rules: dict[str, _Text] | None = None
    settings: Any = None


class _File(_Definitions, kw_only=True):
    language: str | None = None
    include: _Texts = None
    intents: _Named = None
    skip_words: _Texts = None
    chains: dict[str, _Texts] | None = None
    costs: dict[str, Cost] | None = None
    responses: Any = None


class _Intent(_HassilKeys):
    data: dict[str, Any] | list[Any]


class _Block(_Definitions, kw_only=True):
    sentences: _Text | list[_Text]
    slots: _Named = None
    required_keywords: Any = None
    response: Any = None
    metadata: Any = None
    requires_context: Any = None
    excludes_context: Any = None


class _List(_HassilKeys):
    values: _Text | dict[str, Any] | list[_Text | dict[str, Any]] | None = None
    range: _Named = None
    wildcard: bool = False


class _Range(_HassilKeys, kw_only=True, omit_defaults=True):
    first: int = field(name="from")
    to: int
    step: int = 1
    type: str = "number"
    digits: bool = True
    words: bool = True
    words_language: str | None = None
    fractions: str | None = None
    multiplier: float | None = None


class _Value(_HassilKeys, kw_only=True):
    said: _Text = field(name="in")
    out: Any = None
    context: Any = None
    metadata: Any = None


class Tidier:
    """Keys, and the names of lists, slots and rules, may be in any letter case."""

    def __init__(self, name: str) -> None:
        self._name = name

    def file(self, data: object) -> dict[str, Any]:
        top = self._checked(_keys_as_text(data), _File, "the file")
        intents, chains = (
            self._distinct(top.intents, "intents"),
            self._distinct(top.chains, "chains"),
        )
        return {
            "language": (top.language or "en").lower(),
            "include": [name.lower() for name in _texts(top.include)],
            "skip_words": _texts(top.skip_words),
            "intents": {_label(name): self._intent(name, one) for name, one in intents.items()},
            "chains": {_label(name): list(map(_label, _texts(to))) for name, to in chains.items()},
            "costs": {_label(name): cost for name, cost in (top.costs or {}).items()},
            **self._definitions(top),
        }

    def _intent(self, name: str, intent: object) -> dict[str, Any]:
        place = f"the intent {name}"
        blocks = _several(self._checked(intent, _Intent, place).data)
        return {"data": [self._block(self._checked(block, _Block, place)) for block in blocks]}

    def _block(self, block: _Block) -> dict[str, Any]:
        return {
            "sentences": list(map(_template, _texts(block.sentences))),
            "slots": self._named(block.slots, "slots", self._slot),
            **self._definitions(block),
        }

    def _definitions(self, holder: _Definitions) -> dict[str, Any]:
        rules = self._named(
            holder.expansion_rules, "expansion_rules", lambda _, r: _template(str(r))
        )
        return {"lists": self._named(holder.lists, "lists", self._list), "expansion_rules": rules}

    def _list(self, name: str, data: object) -> dict[str, Any]:
        place = f"the list {name}"
        given = self._checked(data, _List, place)
        if given.wildcard:
            raise self._fault(f"{place} is a wildcard, which cannot be listened for. Give values")
        if given.range is not None:
            return {"range": to_builtins(self._checked(given.range, _Range, place))}
        if not given.values:
            raise self._fault(f"{place} is empty. Give it values or a range")
        return {"values": [self._value(value, place) for value in _several(given.values)]}

    def _value(self, data: object, place: str) -> object:
        if isinstance(data, dict):
            value = self._checked(data, _Value, place)
            return {"in": _label(_template(str(value.said))), "out": self._slot(place, value.out)}
        text = _label(_template(str(data)))
        return text if isinstance(data, str) else {"in": text, "out": data}

    def _slot(self, name: str, value: object) -> object:
        try:
            json.dumps(value, allow_nan=False)
        except (TypeError, ValueError) as error:
            raise self._fault(f"a value of {name} is not plain text or a number") from error
        return _label(value) if isinstance(value, str) else value

    def _named(
        self, given: _Named, place: str, tidy: Callable[[str, Any], object]
    ) -> dict[str, object]:
        return {n.lower(): tidy(n, value) for n, value in self._distinct(given, place).items()}

    def _checked(self, data: object, schema: type[T], place: str) -> T:
        if isinstance(data, dict | None):
            data = {key.lower(): value for key, value in self._distinct(data, place).items()}
        try:
            return checked(data, schema)
        except SchemaError as error:
            raise self._fault(f"in {place}, {error}") from error

    def _distinct(self, given: _Named, place: str) -> dict[str, Any]:
        if len({key.lower() for key in given or ()}) < len(given or ()):
            raise self._fault(f"in {place}, a key is given twice in different letter case")
        return given or {}

    def _fault(self, cause: str) -> GrammarError:
        return GrammarError(f"{self._name}: {cause}.")


def _several(data: object) -> list[Any]:
    return data if isinstance(data, list) else [] if data is None else [data]


def _texts(data: _Texts) -> list[str]:
    return list(map(str, _several(data)))


def _keys_as_text(data: Any) -> Any:
    """YAML makes a number of the intent `911:`."""
    if isinstance(data, dict):
        return {str(key): _keys_as_text(value) for key, value in data.items()}
    return data


def _template(text: str) -> str:
    return _REFERENCE.sub(lambda reference: reference[0].lower(), text)


def _label(text: str) -> str:
    """An intent or a value is reported as written, unless that is all in capitals."""
    return text.lower() if _REFERENCE.sub("", text).isupper() else text
