"""The files in a folder that someone has named, and which of them are recordings."""

import os
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from voice.audio.files.reader import open_audio
from voice.errors import BadInput

AUDIO_SUFFIXES = (
    *(".wav", ".wave", ".w64", ".flac", ".ogg", ".oga", ".opus", ".mp3", ".webm", ".weba", ".mka"),
    *(".m4a", ".mp4", ".aac", ".3gp", ".amr", ".aif", ".aiff", ".caf", ".au", ".wma", ".wv"),
)
# What file managers and office programs leave behind.
_LITTER_PREFIXES, _LITTER_NAMES = (".", "~$"), ("__macosx", "thumbs.db", "desktop.ini")


def files_under(top: Path, faults: list[OSError]) -> Iterator[Path]:
    """At any depth, in order of name. A folder that cannot be read is added to `faults`."""
    seen = set()
    for folder, folders, files in os.walk(top, onerror=faults.append, followlinks=True):
        if (real := os.path.realpath(folder)) in seen:
            folders.clear()
            continue
        seen.add(real)
        folders[:] = sorted(filter(_is_wanted, folders))
        for path in (Path(folder, name) for name in sorted(filter(_is_wanted, files))):
            # A pipe would block for ever, but a broken link deserves its message.
            if os.path.isfile(path) or not os.path.exists(path):
                yield path


def is_recording(path: Path) -> bool:
    """By its name, so that a damaged one is still reported, or else by its contents."""
    if path.suffix.lower() in AUDIO_SUFFIXES:
        return True
    with suppress(BadInput), open_audio(path):
        return True
    return False


def _is_wanted(name: str) -> bool:
    return not name.startswith(_LITTER_PREFIXES) and name.lower() not in _LITTER_NAMES
