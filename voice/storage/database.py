"""Opens players.db, which all the programs of one home share, and runs transactions on it."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from voice.errors import BadInput
from voice.storage.schema import APPLICATION_ID, MIGRATIONS

FILE = "players.db"
TABLES = "tables"  # the folder of `serve`'s tables
PATIENCE = 10.0  # seconds to wait for other programs, each of which needs milliseconds
# These may pass. Any other error means that the file is not as we wrote it.
_OUTAGES = {
    *(sqlite3.SQLITE_BUSY, sqlite3.SQLITE_CANTOPEN, sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR),
    *(sqlite3.SQLITE_LOCKED, sqlite3.SQLITE_NOMEM, sqlite3.SQLITE_PERM, sqlite3.SQLITE_READONLY),
}


@dataclass(frozen=True)
class Household:
    """Players who know of each other: those of the home itself, or of one served table."""

    home: Path
    place: str = ""  # the name of a table's folder

    @classmethod
    def of_journal(cls, home: Path, journal: Path) -> "Household":
        """The served table whose folder it lies in, or else the home."""
        folder = journal.absolute().parent.parent
        return cls(home, folder.name if folder.parent.name == TABLES else "")

    @property
    def folder(self) -> Path:
        return self.home / TABLES / self.place if self.place else self.home


class Database:
    """For one thread at a time. There is no file until something is written.

    Raises BadInput if the file is damaged or newer, and OSError if it is out of reach for now.
    It keeps SQLite's rollback journal, which goes at each commit: a write-ahead log would hold a
    forgotten name for as long as any game was running.
    """

    def __init__(self, home: Path) -> None:
        self.path = home / FILE
        self.patience = PATIENCE
        self._connection: sqlite3.Connection | None = None
        self._is_checked = False
        self._seen: int | None = None  # SQLite's count of others' commits, when we last asked

    @contextmanager
    def reading(self) -> Iterator[sqlite3.Connection]:
        """One consistent view, at the latest schema."""
        if self.exists():
            with self._transaction("BEGIN") as connection:
                if self._version(connection) == len(MIGRATIONS):
                    yield connection
                    return
        with self.writing() if self.exists() else self.rehearsing() as connection:
            yield connection

    @contextmanager
    def writing(self) -> Iterator[sqlite3.Connection]:
        """All or nothing, and on the disk when it returns."""
        self.path.parent.mkdir(parents=True, exist_ok=True)
        with self._transaction("BEGIN IMMEDIATE") as connection:
            self._prepare(connection)
            yield connection

    @contextmanager
    def rehearsing(self) -> Iterator[sqlite3.Connection]:
        """A copy in memory, which can be written to when the disk cannot."""
        copy = sqlite3.connect(":memory:")
        try:
            if self.exists():
                with self._transaction("BEGIN") as connection:
                    self._version(connection)  # takes the lock, for which `backup` waits for ever
                    connection.backup(copy)
            with self._explaining():
                _migrate(copy, self._version(copy))
                yield copy
        finally:
            copy.close()

    def exists(self) -> bool:
        return self.path.exists()

    def has_changed(self) -> bool:
        """Whether another program has written since the last call. It never waits."""
        try:
            if self._connection is None and not self.exists():
                return False
            (count,) = self._connected(patience=0).execute("PRAGMA data_version").fetchone()
        except OSError:
            return False
        except sqlite3.Error as error:
            return _code(error) not in _OUTAGES  # reading it will say what is wrong
        before, self._seen = self._seen, count
        return bool(count != before)

    def compact(self) -> None:
        """After a deletion, rebuilds the file, so that nothing is left between its rows."""
        with self._explaining():
            self._connected(self.patience).execute("VACUUM")

    def close(self) -> None:
        if self._connection:
            self._connection.close()
        self._connection, self._is_checked, self._seen = None, False, None

    @contextmanager
    def _transaction(self, begin: str) -> Iterator[sqlite3.Connection]:
        with self._explaining(), self._connected(self.patience) as connection:
            # These read the schema, so they cannot be set on connecting, which must not wait.
            for pragma in ("foreign_keys = ON", "secure_delete = ON", "synchronous = EXTRA"):
                connection.execute(f"PRAGMA {pragma}")
            connection.execute(begin)
            yield connection

    def _connected(self, patience: float) -> sqlite3.Connection:
        if self._connection is None:
            self._connection = sqlite3.connect(
                self.path, isolation_level=None, check_same_thread=False
            )
            self._connection.execute("PRAGMA temp_store = MEMORY")  # no name in a temporary file
        self._connection.execute(f"PRAGMA busy_timeout = {round(patience * 1000)}")
        return self._connection

    def _prepare(self, connection: sqlite3.Connection) -> None:
        version = self._version(connection)
        if not self._is_checked:
            check_pages(connection)
            self._is_checked = True
        _migrate(connection, version)

    def _version(self, connection: sqlite3.Connection) -> int:
        version, owner, tables = connection.execute(
            "SELECT user_version, application_id, (SELECT count(*) FROM sqlite_master) "
            "FROM pragma_user_version, pragma_application_id"
        ).fetchone()
        if version > len(MIGRATIONS):
            raise BadInput(f"The players in {self.path} come from a newer Play by Ear.")
        if (version or owner or tables) and (owner != APPLICATION_ID or version < 1):
            raise ValueError("it is another program's database")
        return int(version)

    @contextmanager
    def _explaining(self) -> Iterator[None]:
        try:
            yield
        except (sqlite3.Error, OverflowError, RecursionError, TypeError, ValueError) as error:
            self.close()  # the file may be moved or mended before the next try
            if _code(error) in _OUTAGES:
                raise OSError(None, str(error), str(self.path)) from error
            raise BadInput(f"The players in {self.path} are damaged: {error}.") from error


def check_pages(connection: sqlite3.Connection) -> None:
    """Within a transaction, which then reports any damage."""
    if connection.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
        raise ValueError("some of its pages make no sense")


def _code(error: Exception) -> int:
    return int(getattr(error, "sqlite_errorcode", 0)) & 0xFF


def _migrate(connection: sqlite3.Connection, version: int) -> None:
    for reached, statements in enumerate(MIGRATIONS[version:], start=version + 1):
        for statement in statements:
            connection.execute(statement)
        connection.execute(f"PRAGMA application_id = {APPLICATION_ID}")
        connection.execute(f"PRAGMA user_version = {reached}")
