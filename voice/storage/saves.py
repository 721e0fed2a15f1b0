"""A folder of saved games, of which one process at a time may have each open."""

import os
import secrets
import time
from collections.abc import Callable, Collection, Iterator
from contextlib import suppress
from pathlib import Path

from filelock import FileLock, Timeout

from engine.game import RULES, Setup
from voice.errors import BadInput
from voice.storage.atomic import replace_file
from voice.storage.journal import Journal, header_line, is_closed, read_journal


class SaveFile:
    """Appends to one journal. What a full disk refuses is kept, and written when there is room."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._lock = FileLock(
            path.parent.parent / "locks" / f"{path.stem}.lock", thread_local=False
        )
        self._written = 0
        self._unwritten = b""

    def claim(self) -> bool:
        """Returns False if another running game has this file."""
        try:
            if not self._lock.is_locked:
                self._lock.acquire(blocking=False)
        except Timeout:
            return False
        return True

    def take_up(self, journal: Journal) -> None:
        """Goes on after the journal's last whole line."""
        self._written = len(journal.lines)
        self._unwritten = b"" if journal.lines.endswith(b"\n") else b"\n"

    def append(self, line: bytes) -> None:
        self._unwritten += line

    def write(self) -> None:
        """Returns once everything appended would survive a kill. Raises OSError."""
        if self._written:
            self._append_to_file(durably=False)

    def sync(self) -> None:
        """Returns once everything appended would survive a power cut. Raises OSError."""
        if not self._unwritten:
            return
        self.claim()
        if self._written:
            self._append_to_file(durably=True)
        else:
            self._create()
        self._written, self._unwritten = self._written + len(self._unwritten), b""

    def close(self) -> None:
        self._lock.release()
        with suppress(OSError):
            if is_closed(self.path):  # nobody will ask for it again
                os.unlink(self._lock.lock_file)

    def _append_to_file(self, durably: bool) -> None:
        with self.path.open("r+b") as file:
            file.seek(self._written)
            file.write(self._unwritten)
            file.truncate()  # drops what is left of a torn line
            file.flush()
            if durably:
                os.fsync(file.fileno())

    def _create(self) -> None:
        replace_file(self.path, self._unwritten)
        with suppress(OSError):  # Windows cannot open a folder, and needs no such step
            folder = os.open(self.path.parent, os.O_RDONLY)
            try:
                os.fsync(folder)
            finally:
                os.close(folder)


class Saves:
    def __init__(self, home: Path) -> None:
        self._folder = home / "games"

    def create(self, setup: Setup) -> SaveFile:
        name = f"{time.strftime('%Y%m%d-%H%M%S')}-{setup.game}-{secrets.token_hex(3)}.jsonl"
        file = SaveFile(self._folder / name)
        file.append(header_line(setup))
        return file

    def names(self) -> list[str]:
        try:
            return [name for name in os.listdir(self._folder) if name.endswith(".jsonl")]
        except OSError:
            return []

    def claim_unfinished(
        self,
        on_damage: Callable[[BadInput], None],
        game: str | None = None,
        closed_among: Callable[[list[str]], Collection[str]] = lambda names: (),
    ) -> tuple[SaveFile, Journal] | None:
        """The latest unfinished game that is not being played. `closed_among` saves looking."""
        closed = closed_among(names := self.names())
        others = [f"-{other}-" for other in RULES if game not in (None, other)]
        for place, path in enumerate(self._by_age([name for name in names if name not in closed])):
            if (place and any(other in path.name for other in others)) or is_closed(path):
                continue
            file = SaveFile(path)
            try:
                with suppress(OSError):  # a read-only folder has no locks, and no writers either
                    if not file.claim():
                        continue
                journal = read_journal(path)
                if not journal.closed and game in (None, journal.saved.setup.game):
                    file.take_up(journal)
                    return file, journal
            except BadInput as error:
                # Once the players have moved on to another game, it is no longer news.
                if place == 0 and self.newest_first()[:1] == [path]:
                    on_damage(error)
            file.close()
        return None

    def newest_first(self) -> list[Path]:
        return list(self._by_age(self.names()))

    def _by_age(self, names: list[str]) -> Iterator[Path]:
        dated = []
        for name in names:
            with suppress(OSError):
                dated.append((os.stat(os.path.join(self._folder, name)).st_mtime_ns, name))
        return (self._folder / name for _, name in sorted(dated, reverse=True))
