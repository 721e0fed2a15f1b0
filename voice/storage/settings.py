"""Reads and writes settings.json."""

import json
from pathlib import Path
from typing import Any

from msgspec import Struct

from grammars.documents import SchemaError, checked, text_of
from voice.errors import BadInput
from voice.settings import Settings
from voice.storage import places
from voice.storage.atomic import replace_file

VERSION = 1


class _Versioned(Struct):
    version: int


def load_settings(folder: Path | None = None) -> Settings:
    """The saved settings, or the defaults when there are none. Raises BadInput if damaged."""
    return _read(_path(folder))[0]


def update_settings(folder: Path | None = None, **changes: object) -> None:
    """Stores only these fields, so that a flag or another running game overwrites nothing else.

    Raises BadInput rather than replace a damaged or newer file, and OSError if it cannot write.
    """
    path = _path(folder)
    stored = {"version": VERSION, **_read(path)[1], **changes}
    replace_file(path, json.dumps(stored, indent=2).encode())


def _path(folder: Path | None) -> Path:
    return (folder or places.home()) / "settings.json"


def _read(path: Path) -> tuple[Settings, dict[str, Any]]:
    """With all that is stored, known or not."""
    try:
        stored = json.loads(text_of(path.read_bytes()))
        if checked(stored, _Versioned).version > VERSION:
            raise BadInput(f"The settings in {path} come from a newer Play by Ear.")
        return checked(stored, Settings), stored
    except (FileNotFoundError, NotADirectoryError):
        return Settings(), {}
    except SchemaError as error:
        raise BadInput(f"The settings in {path} are damaged: {error}.") from error
    except (OSError, ValueError) as error:
        raise BadInput(f"The settings in {path} cannot be read: {error}.") from error
