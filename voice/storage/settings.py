"""Reads and writes settings.json."""

import json
from pathlib import Path
from typing import Any

from grammars.documents import checked
from voice.settings import Settings
from voice.storage import places
from voice.storage.atomic import replace_file
from voice.storage.versioned import read_versioned

VERSION = 1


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
    found = read_versioned(path, "settings", VERSION, lambda all_: (checked(all_, Settings), all_))
    return found or (Settings(), {})
