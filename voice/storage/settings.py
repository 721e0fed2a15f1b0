"""Reads and writes settings.json."""

import json
import os
from dataclasses import asdict, fields
from pathlib import Path
from typing import Any

from grammars.text import decode
from voice.errors import BadInput
from voice.settings import DETAILS, FASTEST, SLOWEST, Settings
from voice.storage import places

VERSION = 1


def load_settings(folder: Path | None = None) -> Settings:
    """The saved settings, or the defaults when there are none. Raises BadInput if damaged."""
    stored = _read(_path(folder))
    return Settings(**{f.name: stored[f.name] for f in fields(Settings) if f.name in stored})


def update_settings(folder: Path | None = None, **changes: object) -> None:
    """Stores only these fields, so that a flag or another running game overwrites nothing else.

    Raises BadInput rather than replace a damaged or newer file, and OSError if it cannot write.
    """
    path = _path(folder)
    stored = {"version": VERSION, **_read(path), **changes}
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f"{path.name}.{os.getpid()}.tmp")
    try:
        with draft.open("w", encoding="utf-8") as file:
            json.dump(stored, file, indent=2)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def _path(folder: Path | None) -> Path:
    return (folder or places.home()) / "settings.json"


def _read(path: Path) -> dict[str, Any]:
    try:
        stored = json.loads(decode(path.read_bytes()))
    except (FileNotFoundError, NotADirectoryError):
        return {}
    except (OSError, ValueError) as error:
        raise BadInput(f"The settings in {path} cannot be read: {error}.") from error
    if not isinstance(stored, dict) or not isinstance(stored.get("version"), int):
        raise BadInput(f"The settings in {path} are damaged: they have no version.")
    if stored["version"] > VERSION:
        raise BadInput(f"The settings in {path} come from a newer Play by Ear.")
    for name, default in asdict(Settings()).items():
        if name in stored and not _is_valid(name, stored[name], default):
            raise BadInput(f"The settings in {path} are damaged: {name} is {stored[name]!r}.")
    return stored


def _is_valid(name: str, value: Any, default: object) -> bool:
    if isinstance(default, float):
        return isinstance(value, int | float) and 0 <= value <= 1
    if not isinstance(value, type(default)):
        return False
    match name:
        case "rate":
            return value in range(SLOWEST, FASTEST + 1)
        case "detail":
            return value in DETAILS
        case "recognizer":
            return value in ("whisper", "vosk")
        case "played":
            return isinstance(value, dict) and all(isinstance(n, int) for n in value.values())
    return True
