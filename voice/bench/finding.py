"""Finds the fixtures among the files and folders that a tester names."""

import os
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from engine.seats import COLOURS
from grammars import GrammarError
from voice.audio.files import open_audio
from voice.bench.clips import STANDARD_INPUT, Clip
from voice.bench.names import OWN_GRAMMARS, filed_under
from voice.bench.recorder import MICROPHONES, NARRATOR
from voice.bench.scenario import clip_path
from voice.bench.seatings import TAKES
from voice.bench.tables import Table
from voice.errors import BadInput

_AUDIO = (
    *(".wav", ".wave", ".w64", ".flac", ".ogg", ".oga", ".opus", ".mp3", ".webm", ".weba", ".mka"),
    *(".m4a", ".mp4", ".aac", ".3gp", ".amr", ".aif", ".aiff", ".caf", ".au", ".wma", ".wv"),
)
_NEVER_FIXTURES = (*OWN_GRAMMARS, "pyproject.toml", "__macosx", "thumbs.db", "desktop.ini")


@dataclass(frozen=True)
class ScenarioFile:
    path: Path


@dataclass(frozen=True)
class Unreadable:
    path: Path
    cause: str


Fixture = Clip | ScenarioFile | Unreadable


def find(paths: Iterable[Path], says: str | None, grammar: str | None) -> list[Fixture]:
    """Each once. Scenarios come first: they take longest, so the cores finish together."""
    found: dict[str, Fixture] = {}
    for path in paths:
        fixtures: Iterable[Fixture] = [_fixture(path, says, grammar)]
        if path != STANDARD_INPUT and os.path.isdir(path):
            fixtures = _in_folder(path, says, grammar)
        for fixture in fixtures:
            found.setdefault(os.path.abspath(fixture.path), fixture)
    return sorted(found.values(), key=lambda fixture: not isinstance(fixture, ScenarioFile))


def _fixture(path: Path, says: str | None, grammar: str | None) -> Fixture:
    return ScenarioFile(path) if path.suffix.lower() == ".toml" else Clip(path, says, grammar)


def _in_folder(folder: Path, says: str | None, grammar: str | None) -> Iterator[Fixture]:
    faults: list[OSError] = []
    fixtures = [_fixture(path, says, grammar) for path in _files(folder, faults)]
    used = {os.path.realpath(p) for f in fixtures if isinstance(f, ScenarioFile) for p in _used(f)}
    for fixture in fixtures:
        if not isinstance(fixture, Clip) or _stands_alone(fixture, used):
            yield fixture
    for fault in faults:
        yield Unreadable(Path(fault.filename), f"it cannot be read: {fault.strerror}")


def _files(top: Path, faults: list[OSError]) -> Iterator[Path]:
    seen = set()
    for folder, folders, files in os.walk(top, onerror=faults.append, followlinks=True):
        is_new = os.path.realpath(folder) not in seen
        seen.add(os.path.realpath(folder))
        folders[:] = sorted(filter(_is_wanted, folders)) if is_new else []
        for path in (Path(folder, name) for name in sorted(filter(_is_wanted, files)) if is_new):
            # A pipe would block for ever, but a broken link deserves its message.
            if os.path.isfile(path) or not os.path.exists(path):
                yield path


def _is_wanted(name: str) -> bool:
    return not name.startswith(".") and name.lower() not in _NEVER_FIXTURES


def _used(scenario: ScenarioFile) -> Iterator[Path]:
    """Its clips. One that cannot be read might have used any file in its folder."""
    folder = scenario.path.parent
    try:
        file = Table.read(scenario.path)
        if "recorded" in file:
            yield from (folder / MICROPHONES, folder / NARRATOR, *folder.glob(f"{TAKES}*.wav"))
        elif "clip" not in file:
            yield from _files(folder, [])
        yield from map(clip_path, file.tables("clip"))
        sign_ins = file.table("sign_in")
        yield from (clip_path(sign_ins, colour) for colour in COLOURS if colour in sign_ins)
    except BadInput:
        yield from _files(folder, [])


def _stands_alone(clip: Clip, used: set[str]) -> bool:
    is_filed = any(filed_under(clip.path))
    if os.path.realpath(clip.path) in used and not (is_filed and _is_named(clip)):
        return False
    if clip.path.suffix.lower() in _AUDIO:
        return True
    with suppress(BadInput), open_audio(clip.path):
        return True
    return False


def _is_named(clip: Clip) -> bool:
    try:
        clip.expectation()
    except (BadInput, GrammarError):
        return False
    return True
