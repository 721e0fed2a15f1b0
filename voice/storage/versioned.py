"""Reads a JSON file that carries its format's version."""

import json
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

from msgspec import Struct

from grammars.documents import SchemaError, checked, text_of
from voice.errors import BadInput

T = TypeVar("T")


class _Versioned(Struct):
    version: int


def read_versioned(path: Path, what: str, version: int, parse: Callable[[Any], T]) -> T | None:
    """None if there is no file. Raises BadInput, which calls its contents `what`."""
    try:
        stored = json.loads(text_of(path.read_bytes()))
        if checked(stored, _Versioned).version > version:
            raise BadInput(f"The {what} in {path} come from a newer Play by Ear.")
        return parse(stored)
    except (FileNotFoundError, NotADirectoryError):
        return None
    except SchemaError as error:
        raise BadInput(f"The {what} in {path} are damaged: {error}.") from error
    except (OSError, RecursionError, ValueError) as error:
        raise BadInput(f"The {what} in {path} cannot be read: {error}.") from error
