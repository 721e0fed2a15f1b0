"""Checks a template file's keys, and puts what people write into the one form that hassil takes."""

import difflib
import re
from collections.abc import Callable, Collection
from typing import Any

from grammars.errors import GrammarError

_TOP = ("language", "include", "intents", "lists", "expansion_rules", "skip_words", "chains")
_BLOCK = ("sentences", "slots", "lists", "expansion_rules")
# hassil's own, which change nothing here. A file written for Home Assistant may hold them.
_UNUSED_TOP = ("settings", "responses")
_UNUSED_BLOCK = ("response", "metadata", "settings", "requires_context", "excludes_context")
_RANGE = (
    *("from", "to", "step", "type", "digits", "words"),
    *("words_language", "fractions", "multiplier"),
)
_REFERENCE = re.compile(r"\{[^{}]*\}|<[^<>]*>")


class Tidier:
    """Keys, and the names of lists, slots and rules, may be in any letter case."""

    def __init__(self, name: str) -> None:
        self._name = name

    def file(self, data: object) -> dict[str, Any]:
        top = self._keys(data, "the file", (*_TOP, *_UNUSED_TOP))
        intents = self._mapping(top.get("intents"), "intents")
        chains = self._mapping(top.get("chains"), "chains")
        return {
            "language": str(top.get("language") or "en").lower(),
            "include": [name.lower() for name in self._texts(top.get("include"), "include")],
            "skip_words": self._texts(top.get("skip_words"), "skip_words"),
            "intents": {_label(name): self._intent(name, one) for name, one in intents.items()},
            "chains": {
                _label(name): list(map(_label, self._texts(following, f"the chain {name}")))
                for name, following in chains.items()
            },
            **self._definitions(top),
        }

    def _intent(self, name: str, intent: object) -> dict[str, Any]:
        place = f"the intent {name}"
        blocks = _several(self._keys(intent, place, ("data",), needed=("data",))["data"])
        return {"data": [self._block(block, place) for block in blocks]}

    def _block(self, data: object, place: str) -> dict[str, Any]:
        allowed = (*_BLOCK, "required_keywords", *_UNUSED_BLOCK)
        block = self._keys(data, place, allowed, needed=("sentences",))
        return {
            "sentences": list(map(_template, self._texts(block["sentences"], place))),
            "slots": self._named(block, "slots", lambda name, value: _slot(value)),
            **self._definitions(block),
        }

    def _definitions(self, holder: dict[str, Any]) -> dict[str, Any]:
        def rule(name: str, body: object) -> str:
            return _template(self._text(body, f"the rule {name}"))

        return {
            "lists": self._named(holder, "lists", self._list),
            "expansion_rules": self._named(holder, "expansion_rules", rule),
        }

    def _list(self, name: str, data: object) -> dict[str, Any]:
        place = f"the list {name}"
        given = self._keys(data, place, ("values", "range", "wildcard"))
        if given.get("wildcard"):
            raise self._fault(f"{place} is a wildcard, which cannot be listened for. Give values")
        if "range" in given:
            return {"range": self._keys(given["range"], place, _RANGE, needed=("from", "to"))}
        if not given.get("values"):
            raise self._fault(f"{place} is empty. Give it values or a range")
        return {"values": [self._value(value, place) for value in _several(given["values"])]}

    def _value(self, data: object, place: str) -> object:
        if not isinstance(data, dict):
            text = _label(_template(self._text(data, place)))
            return text if isinstance(data, str) else {"in": text, "out": data}
        value = self._keys(data, place, ("in", "out", "context", "metadata"), needed=("in",))
        said = _label(_template(self._text(value["in"], place)))
        return {"in": said, "out": _slot(value.get("out"))}

    def _named(
        self, holder: dict[str, Any], key: str, tidy: Callable[[str, object], object]
    ) -> dict[str, object]:
        given = self._mapping(holder.get(key), key)
        return {name.lower(): tidy(name, value) for name, value in given.items()}

    def _keys(
        self, data: object, place: str, allowed: Collection[str], needed: Collection[str] = ()
    ) -> dict[str, Any]:
        given = self._mapping(data, place)
        for key in given:
            if key.lower() not in allowed:
                close = difflib.get_close_matches(key.lower(), allowed, n=1)
                cure = f'Did you mean "{close[0]}"' if close else f"Use {', '.join(allowed)}"
                cause = f'{self._name}: in {place}, there is no key "{key}".'
                raise GrammarError(f"{cause} {cure}{'?' if close else '.'}")
        lowered = {key.lower(): value for key, value in given.items()}
        for key in needed:
            if lowered.get(key) is None:
                raise self._fault(f'in {place}, the key "{key}" is missing or empty')
        return lowered

    def _mapping(self, data: object, place: str) -> dict[str, Any]:
        if not isinstance(data, dict | None):
            raise self._fault(f"{place} must be made of keys with values")
        given = {str(key): value for key, value in (data or {}).items()}
        if len({key.lower() for key in given}) < len(given):
            raise self._fault(f"in {place}, a key is given twice in different letter case")
        return given

    def _texts(self, data: object, place: str) -> list[str]:
        return [self._text(item, place) for item in _several(data)]

    def _text(self, data: object, place: str) -> str:
        if not isinstance(data, str | int | float):
            raise self._fault(f"in {place}, text was expected. Put each template in quotes")
        return str(data)

    def _fault(self, cause: str) -> GrammarError:
        return GrammarError(f"{self._name}: {cause}.")


def _several(data: object) -> list[Any]:
    return data if isinstance(data, list) else [] if data is None else [data]


def _template(text: str) -> str:
    return _REFERENCE.sub(lambda reference: reference[0].lower(), text)


def _label(text: str) -> str:
    """An intent or a value is reported as written, unless that is all in capitals."""
    return text.lower() if _REFERENCE.sub("", text).isupper() else text


def _slot(value: object) -> object:
    return _label(value) if isinstance(value, str) else value
