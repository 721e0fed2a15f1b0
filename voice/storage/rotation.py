"""Reads and writes narrator.json. Losing it costs a repeated joke, so no failure is reported."""

import json
from contextlib import suppress
from pathlib import Path

from msgspec import Struct

from grammars.documents import checked
from grammars.rotation import Rotation
from voice.errors import BadInput
from voice.storage.atomic import replace_file
from voice.storage.versioned import read_versioned

FILE, VERSION = "narrator.json", 1


class _Stored(Struct):
    heard: list[int]


class RotationFile:
    """With no folder it keeps nothing."""

    def __init__(self, folder: Path | None) -> None:
        self._path = folder / FILE if folder else None
        self._stored: set[int] = set()
        with suppress(BadInput):
            if self._path and (found := read_versioned(self._path, "wordings", VERSION, _parse)):
                self._stored = found
        self.rotation = Rotation(set(self._stored))

    def save(self) -> None:
        if self._path and self.rotation.heard != self._stored:
            self._stored = set(self.rotation.heard)
            content = {"version": VERSION, "heard": sorted(self._stored)}
            with suppress(OSError):
                replace_file(self._path, json.dumps(content).encode())


def _parse(stored: object) -> set[int]:
    return set(checked(stored, _Stored).heard)
