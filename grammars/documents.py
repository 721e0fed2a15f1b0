"""Files that people write: their bytes as text, and their contents against a schema."""

import difflib
import re
from collections.abc import Collection
from typing import Any, TypeVar

import msgspec
from charset_normalizer import from_bytes
from msgspec import inspect

T = TypeVar("T")

_ENCODINGS = ["utf_8", "utf_16", "cp1252"]
_RECORDS = inspect.StructType, inspect.DataclassType
_KINDS: dict[Any, str] = {
    inspect.StrType: "text in quotes",
    inspect.IntType: "a whole number",
    inspect.FloatType: "a number",
    inspect.BoolType: "true or false",
    inspect.ListType: "a list in square brackets",
    inspect.VarTupleType: "a list in square brackets",
    inspect.BytesType: "Base64 text",
    inspect.DataclassType: "made of keys with values",
    inspect.DictType: "made of keys with values",
    inspect.StructType: "made of keys with values",
}


class SchemaError(ValueError):
    """The message gives the place and the cause, and is for the caller to put a file's name to."""


def text_of(data: bytes) -> str:
    """Text as editors save it, with any BOM and line ends. Raises UnicodeError."""
    match = from_bytes(data, cp_isolation=_ENCODINGS, threshold=99, preemptive_behaviour=False)
    if (best := match.best()) is None or "\0" in str(best):
        raise UnicodeError("it is not text")
    return re.sub("\r\n?", "\n", str(best))


def checked(data: object, schema: type[T]) -> T:
    """`schema` is a Struct or a dataclass. Raises SchemaError, in words for the file's writer."""
    try:
        return msgspec.convert(data, schema)
    except msgspec.ValidationError as error:
        raise SchemaError(_explained(str(error), data, inspect.type_info(schema))) from error


def suggestion(word: str, choices: Collection[str]) -> str:
    close = difflib.get_close_matches(word, choices, n=1, cutoff=0.7)
    return f'Write "{close[0]}", if that was meant' if close else f"Use {', '.join(choices)}"


def _explained(message: str, value: Any, wanted: Any) -> str:
    cause, _, path = message.partition(" - at `$")
    names: list[str] = []
    for key, index in re.findall(r"\.(\w+)|\[(\d+|\.\.\.)\]", path):
        if key:
            wanted = _fields(wanted)[key]
            value, names = value and value[key], [*names, key]
        elif index.isdigit():
            wanted = _member(wanted, inspect.CollectionType).item_type
            value, names[-1] = value and value[int(index)], f"{names[-1]} {int(index) + 1}"
        else:
            wanted, names[-1] = _member(wanted, inspect.DictType).value_type, f"each of {names[-1]}"
            value = None  # the message does not say which
    if found := re.fullmatch(
        r"Object (contains unknown|missing required) field `(.*)`", cause, re.S
    ):
        problem = f'the key "{found[2]}" is missing. Add it'
        if found[1] == "contains unknown":
            problem = f'there is no key "{found[2]}". {suggestion(found[2], _fields(wanted))}'
    elif (choices := _member(wanted, inspect.LiteralType)) and isinstance(value, str):
        problem = f'{names.pop()} cannot be "{value}". {suggestion(value, choices.values)}'
    else:
        problem = f"{names.pop() if names else 'it'} must be {_described(wanted)}"
    return "".join(f"in {name}, " for name in names) + problem


def _member(wanted: Any, kind: Any) -> Any:
    return next((one for one in getattr(wanted, "types", [wanted]) if isinstance(one, kind)), None)


def _fields(wanted: Any) -> dict[str, Any]:
    return {field.encode_name: field.type for field in _member(wanted, _RECORDS).fields}


def _described(wanted: Any) -> str:
    if isinstance(wanted, inspect.UnionType):
        return " or ".join(filter(None, map(_described, wanted.types)))
    if isinstance(wanted, inspect.LiteralType):
        return f"one of {', '.join(map(str, wanted.values))}"
    has_range = getattr(wanted, "le", None) is not None
    return _KINDS.get(type(wanted), "") + (
        f" from {wanted.ge:g} to {wanted.le:g}" if has_range else ""
    )
