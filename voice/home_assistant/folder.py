"""What one table keeps on disk: its settings, its journals, a bookmark and its players."""

import hashlib
import json
import re
import shutil
from contextlib import closing, suppress
from pathlib import Path

from msgspec import MsgspecError, Struct, convert, structs

from engine.game import RULES, SavedGame, Setup
from grammars.narration import Lines
from voice.errors import BadInput
from voice.session.autosave import Autosave
from voice.session.output import Log
from voice.storage.atomic import replace_file
from voice.storage.database import TABLES, Database, Household
from voice.storage.family import clear_place
from voice.storage.journal import is_closed, read_journal
from voice.storage.saves import Saves

VERSION = 1
# Past games kept for `replay`. More serves bug reports, but any client can make them.
EARLIER_GAMES = 10
_NAME_LENGTH = 32  # hexadecimal digits


class Bookmark(Struct, frozen=True):
    """Where the conversation stood, which the journals cannot tell."""

    game: str | None = None  # None once it is quit or over
    paused: bool = False
    confirming: str = ""  # the grammar's phrase, such as "quit", that awaits a yes or a no


def folder_name(identity: str) -> str:
    """Ids come from the network, so only their hash is ever part of a path or a log."""
    return hashlib.sha256(identity.encode()).hexdigest()[:_NAME_LENGTH]


def folders_in(root: Path) -> list["Folder"]:
    name = re.compile(f"[0-9a-f]{{{_NAME_LENGTH}}}")
    return [Folder(path) for path in root.glob("*") if name.fullmatch(path.name)]


class Folder:
    """Exists only once there is something to keep. A failing disk is the Autosave's to report."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._saves = Saves(path)
        # A folder that is not among a home's tables is a home of its own.
        is_served = path.parent.name == TABLES
        self.household = Household(path.parent.parent, path.name) if is_served else Household(path)

    @property
    def label(self) -> str:
        return f"Table {self.path.name[:8]}"

    def has_unfinished_game(self) -> bool:
        return not all(map(is_closed, self._saves.newest_first()))

    def last_played(self) -> float:
        """Seconds since the epoch."""
        with suppress(IndexError, OSError):
            return self._saves.newest_first()[0].stat().st_mtime
        return 0.0

    def last_setup(self) -> Setup | None:
        with suppress(IndexError, BadInput):
            return read_journal(self._saves.newest_first()[0]).saved.table
        return None

    def bookmark(self) -> Bookmark:
        """Without one, a saved game is offered rather than resumed."""
        with suppress(LookupError, MsgspecError, OSError, RecursionError, TypeError, ValueError):
            stored = json.loads(self._bookmark_path.read_bytes())
            if stored["version"] == VERSION and stored["game"] in RULES:
                return convert(stored, Bookmark)
        return Bookmark()

    def put(self, bookmark: Bookmark) -> None:
        stored = {"version": VERSION, **structs.asdict(bookmark)}
        with suppress(OSError):
            if self.path.is_dir():
                replace_file(self._bookmark_path, json.dumps(stored).encode())
            if journal := self._unfinished(bookmark.game):
                journal.touch()  # of two saved games, the one written last is offered

    def tidy(self) -> None:
        """Leaves the latest unfinished game of each kind on offer, and files the rest away."""
        earlier = self.path / "earlier"
        kept = [self._unfinished(game) for game in RULES]
        with suppress(OSError):
            for path in self._saves.newest_first():
                if path not in kept:
                    earlier.mkdir(exist_ok=True)
                    path.replace(earlier / path.name)
                    (self.path / "locks" / f"{path.stem}.lock").unlink(missing_ok=True)
            by_age = sorted(earlier.glob("*.jsonl"), key=lambda path: path.stat().st_mtime_ns)
            for path in by_age[:-EARLIER_GAMES]:
                path.unlink()

    def remove(self) -> None:
        """With its players. Raises BadInput or OSError if they remain."""
        if not self.path.exists():
            return
        shutil.rmtree(self.path, ignore_errors=True)
        with closing(Database(self.household.home)) as database:
            if database.exists():
                with database.writing() as connection:
                    clear_place(connection, self.household.place)

    def _unfinished(self, game: str | None) -> Path | None:
        journals = (path for path in self._saves.newest_first() if f"-{game}-" in path.name)
        return next((path for path in journals if not is_closed(path)), None)

    @property
    def _bookmark_path(self) -> Path:
        return self.path / "bookmark.json"


class TableAutosave(Autosave):
    """Complaints that name a file go to the log: they are no use aloud, or to the network."""

    def __init__(self, folder: Folder, log: Log) -> None:
        super().__init__(folder.household)
        self._log = log
        self.preferences = self.settings()
        self._log_problems(since=0)

    def unfinished(self, game: str | None = None) -> SavedGame | None:
        earlier = len(self.problems)
        saved = super().unfinished(game)
        if self._log_problems(since=earlier):
            self.problems.append(Lines(0).line("serving.unreadable"))
        return saved

    def _note_unusable(self, players: BadInput) -> None:
        self._log(f"{players} Play goes on without them.")

    def _note_trace(self, sentence: str) -> None:
        self._log(sentence)

    def _log_problems(self, since: int) -> bool:
        problems, self.problems[since:] = self.problems[since:], []
        for problem in problems:
            self._log(problem)
        return bool(problems)
