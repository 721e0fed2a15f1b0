"""Erases what an earlier release may have left of a player outside the database."""

import json
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from voice.family import folded
from voice.storage import places, players_json
from voice.storage.database import Household


def erase_leftovers(households: Sequence[Household]) -> list[str]:
    """Returns a sentence for each thing that could not be erased."""
    failures = []
    # It left drafts when it was killed, and cached lines with names in them.
    # Nothing tells which line a cached file says, so they all go. Served tables use none.
    folders = [(household.folder, f".{players_json.FILE}.*") for household in households]
    if any(not household.place for household in households):
        folders.append((places.speech_cache(), "*.pcm"))
    for folder, pattern in folders:
        try:
            _delete(folder, pattern)
        except OSError as error:
            failures.append(failure(error))
    return failures


def may_hold(path: Path, name: str) -> bool:
    """Whether a players.json that cannot be imported could have this name in it."""
    try:
        data = path.read_bytes()
    except OSError:
        return True
    texts = [data.decode(code, "ignore") for code in ("utf-8", "utf-16-le", "utf-16-be", "cp1252")]
    spellings = [folded(s) for n in (name, folded(name)) for s in (n, json.dumps(n)[1:-1])]
    return any(spelling in text for text in map(folded, texts) for spelling in spellings)


def failure(error: Exception) -> str:
    if isinstance(error, OSError):
        return f"{error.filename} cannot be changed: {error.strerror}."
    return str(error)


def _delete(folder: Path, pattern: str) -> None:
    with suppress(FileNotFoundError, NotADirectoryError):
        for path in list(folder.iterdir()):  # `glob` passes over a folder that it cannot read
            if path.match(pattern):
                path.unlink(missing_ok=True)
