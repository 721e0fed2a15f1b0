"""All the players of a home, its served tables' too, as a parent sees them."""

from dataclasses import dataclass
from pathlib import Path
from sqlite3 import Connection

from voice.errors import BadInput
from voice.family import FamilyChange, Player, PlayerForgotten, folded
from voice.storage.database import TABLES, Database, Household, check_pages
from voice.storage.family import load_family, places_with_players, store
from voice.storage.forgetting import erase_leftovers, failure, may_hold
from voice.storage.players_json import FILE, UnreadablePlayersJson, import_players, merge_players


@dataclass(frozen=True)
class Registered:
    player: Player
    place: str

    @property
    def name(self) -> str:
        """A colour, for a player who gave none."""
        return self.player.name or self.player.key


class Register:
    """Imports any players.json first. What could not be read is left out, and is in `damage`."""

    def __init__(self, home: Path) -> None:
        self.everyone: list[Registered] = []
        self.damage: dict[Path, str] = {}
        self._database = Database(home)
        tables = sorted(path.name for path in (home / TABLES).glob("*") if path.is_dir())
        self._households = [Household(home, place) for place in ("", *tables)]
        self._outages: dict[Household, OSError] = {}  # their files could not be imported
        try:
            self._read()
        except BadInput as error:
            self.damage[self._database.path] = str(error)
        except OSError as error:
            self.damage[self._database.path] = f"{error.filename} cannot be read: {error.strerror}."

    def find(self, name_or_id: str) -> list[Registered]:
        wanted = folded(name_or_id)
        return [one for one in self.everyone if wanted in (folded(one.name), str(one.player.id))]

    def change(self, changes: list[tuple[str, FamilyChange]]) -> None:
        """Each is made at its place. Raises BadInput or OSError."""
        with self._database.writing() as connection:
            for place, change in changes:
                store(connection, place, change, None)

    def forget(self, players: list[Registered], names: list[str]) -> list[str]:
        """Erases what it can of them, and returns a sentence for each thing that may remain.

        `names` are looked for in the files that could not be read.
        """
        failures = [failure(error) for error in self._outages.values()]
        failures += erase_leftovers(self._households)
        for path, sentence in self.damage.items():
            if path == self._database.path or any(may_hold(path, name) for name in names):
                failures.append(f"{sentence} Deleting that file erases everyone in it.")
        if self._database.path in self.damage or not self._database.exists():
            return failures
        # A player who is still in a file would only be imported again, under another id.
        waiting = {household.place for household in self._outages}
        erasable = [one for one in players if one.place not in waiting]
        try:
            self.change([(o.place, PlayerForgotten(o.player.key, o.name)) for o in erasable])
            self._database.compact()
        except (BadInput, OSError) as error:
            failures.append(failure(error))
        return list(dict.fromkeys(failures))

    def close(self) -> None:
        self._database.close()

    def _read(self) -> None:
        for household in self._households:
            try:
                import_players(self._database, household)
            except UnreadablePlayersJson as error:
                self.damage[household.folder / FILE] = str(error)
            except OSError as error:
                self._outages[household] = error
        view = self._database.rehearsing if self._outages else self._database.reading
        with view() as connection:
            for household in self._outages:
                merge_players(connection, household)
            for place in sorted(places_with_players(connection), key=str):
                self._read_place(connection, place)
            check_pages(connection)

    def _read_place(self, connection: Connection, place: str) -> None:
        try:
            players = load_family(connection, place).players.values()
            self.everyone += [Registered(p, place) for p in players if p.name or p.played]
        except (TypeError, ValueError) as error:
            path, whose = self._database.path, f" of table {place!s:.8}" if place else ""
            sentences = self.damage.get(path), f"The players{whose} in {path} are damaged: {error}."
            self.damage[path] = " ".join(filter(None, sentences))
