"""Keeps a running game's `Family` and the database in step, in both directions."""

import time
from collections.abc import Callable, Collection, Iterator
from contextlib import closing, contextmanager, suppress
from sqlite3 import Connection

from voice.errors import BadInput
from voice.family import (
    Family,
    FamilyChange,
    GameCounted,
    PlayerForgotten,
    PlayerResult,
    ResultClaimed,
)
from voice.storage.database import PATIENCE, Database, Household
from voice.storage.family import load_family, seats_of, store
from voice.storage.forgetting import erase_leftovers, failure, may_hold
from voice.storage.players_json import FILE, UnreadablePlayersJson, import_players, merge_players
from voice.storage.seen_journals import closed_journals

RETRY_AFTER = 2.0  # seconds between tries at a full or busy disk


class FamilyKeeper:
    """What cannot be stored is kept, and stored when it can be. A damaged database is given up.

    `on_outage` is given None once storing works again. `on_trace` is told what was not erased.
    """

    def __init__(
        self,
        household: Household,
        on_damage: Callable[[BadInput], None],
        on_outage: Callable[[OSError | None], None],
        on_trace: Callable[[str], None],
    ) -> None:
        self.family = Family()
        self._household, self._database = household, Database(household.home)
        self._on_damage, self._on_outage, self._on_trace = on_damage, on_outage, on_trace
        self._staged: list[tuple[FamilyChange, str | None]] = []  # each with its journal
        self._counted_in: dict[PlayerResult, str | None] = {}
        self._damage: BadInput | None = None
        self._is_open = self._is_stale = self._has_news = self._json_is_unreadable = False
        self._retry_at = 0.0

    def open(self) -> None:
        if not self._is_open:
            self._is_open = True
            self._load()

    def offer(self, journal: str) -> None:
        """Looks up who sits in this saved game."""
        self.family.saved_seats = {}
        if self._damage:
            return
        try:
            with self._reading() as connection:
                seats = seats_of(connection, self._household.place, journal)
        except (BadInput, OSError) as error:
            self._note_trouble(error)
            return
        self.family.saved_seats = seats
        strangers = {seat.key for seat in seats.values()} - {None, *self.family.players}
        if strangers and not self.family.unsaved:  # another program has only just met them
            self._load()

    def closed_among(self, journals: Collection[str]) -> set[str]:
        self.open()
        with suppress(BadInput, OSError):  # the journals themselves will tell
            if not self._damage:
                return closed_journals(self._database, self._household, journals)
        return set()

    def stage(self, change: FamilyChange, journal: str | None) -> None:
        if isinstance(change, GameCounted):
            self._counted_in |= dict.fromkeys(change.results, journal)
        elif isinstance(change, ResultClaimed):
            journal = self._counted_in.pop(change.result)
        self._staged.append((change, journal))
        self._has_news = True

    def save(self) -> None:
        """Stores what has been staged, in one transaction."""
        if self._has_news:
            self._has_news = False
            self._store()

    def catch_up(self) -> None:
        """Cheap enough for every tick."""
        if self._damage or not self._is_open or self._has_news:
            return
        if time.monotonic() < self._retry_at:
            return
        if self._staged:
            self._store()
        # A change that the host has made and not yet handed over would be lost in a fresh copy.
        elif not self.family.unsaved and (self._database.has_changed() or self._is_stale):
            self._load()

    def close(self) -> None:
        if self._staged:
            self._store()
        self._database.close()
        self._is_open = False

    def _load(self) -> None:
        self._is_stale = True
        self._database.has_changed()  # from here on, a change is news
        try:
            with self._reading() as connection:
                stored = load_family(connection, self._household.place)
        except (BadInput, OSError) as error:
            self._note_trouble(error)
            return
        self._is_stale = False
        self.family.adopt(stored)

    @contextmanager
    def _reading(self) -> Iterator[Connection]:
        try:
            self._import()
        except OSError:  # on a full or read-only disk, the players are known all the same
            with self._database.rehearsing() as connection:
                merge_players(connection, self._household)
                yield connection
        else:
            with self._database.reading() as connection:
                yield connection

    def _import(self) -> None:
        try:
            import_players(self._database, self._household)
            self._json_is_unreadable = False
        except UnreadablePlayersJson as error:
            if not self._json_is_unreadable:
                self._on_damage(error)
            self._json_is_unreadable = True

    def _store(self) -> None:
        forgotten = [c.name for c, _ in self._staged if isinstance(c, PlayerForgotten)]
        error = self._damage or self._write(compact=bool(forgotten))
        if not isinstance(error, OSError):
            self.family.unsaved -= len(self._staged)
            self._staged.clear()
        if forgotten:
            self._finish_forgetting(forgotten, error)

    def _write(self, compact: bool) -> BadInput | OSError | None:
        """Doing it again after an outage changes nothing more."""
        try:
            self._import()
            with self._database.writing() as connection:
                for change, journal in self._staged:
                    store(connection, self._household.place, change, journal)
            if compact:
                self._database.compact()
        except (BadInput, OSError) as error:
            self._note_trouble(error)
            return error
        # These can undo earlier results, which the host cannot take out of its totals.
        self._is_stale |= any(isinstance(c, GameCounted | ResultClaimed) for c, _ in self._staged)
        self._retry_at, self._database.patience = 0.0, PATIENCE
        self._on_outage(None)
        return None

    def _finish_forgetting(self, names: list[str], error: Exception | None) -> None:
        failures, path = erase_leftovers([self._household]), self._household.folder / FILE
        if self._json_is_unreadable and any(may_hold(path, name) for name in names):
            failures.append(f"{path} is damaged, and may hold the name.")
        if self.family.is_erased is None:  # a later try is no news
            self.family.is_erased = not (error or failures)
            for sentence in [failure(error), *failures] if error else failures:
                self._on_trace(sentence)

    def _note_trouble(self, error: BadInput | OSError) -> None:
        if isinstance(error, BadInput):
            self._damage = error
            self._on_damage(error)
        else:
            # A game must not stand still again and again for a program that will not let go.
            self._retry_at, self._database.patience = time.monotonic() + RETRY_AFTER, 0
            self._on_outage(error)


def family_of(household: Household, journal: str) -> Family:
    """With the seats of that game. It is empty if they cannot be read: a replay needs no names."""
    keeper = FamilyKeeper(household, lambda damage: None, lambda outage: None, lambda trace: None)
    with closing(keeper):
        keeper.open()
        keeper.offer(journal)
    return keeper.family
