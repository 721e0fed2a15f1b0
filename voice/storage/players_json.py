"""Moves players.json, in which an earlier release kept its players, into the database."""

from contextlib import suppress
from dataclasses import dataclass, field
from sqlite3 import Connection
from typing import Annotated

from msgspec import Meta

from engine.game import RULES
from grammars.documents import checked
from voice.errors import BadInput
from voice.family import LastTable, Occupant, PlayerMet, TableSeated, folded
from voice.storage.database import Database, Household
from voice.storage.family import can_be_set, store
from voice.storage.journal import read_journal
from voice.storage.saves import Saves
from voice.storage.versioned import read_versioned

VERSION = 1
FILE = "players.json"

_Count = Annotated[int, Meta(ge=0, le=10**9)]


class UnreadablePlayersJson(BadInput):
    """It is damaged or newer. The database can be used all the same."""


@dataclass(frozen=True)
class _JsonPlayer:
    name: str = ""
    is_little: bool | None = None
    played: dict[str, _Count] = field(default_factory=dict)
    won: dict[str, _Count] = field(default_factory=dict)
    best: dict[str, Annotated[float, Meta(ge=0, le=10**9)]] = field(default_factory=dict)
    keeps_voice: bool | None = None
    voice: bytes = b""
    has_secret_words: bool = False


@dataclass(frozen=True)
class _JsonTable(LastTable):
    names: dict[str, str] = field(default_factory=dict)  # by colour
    is_little: dict[str, bool] = field(default_factory=dict)


@dataclass(frozen=True)
class _JsonFamily:
    players: dict[str, _JsonPlayer] = field(default_factory=dict)  # by folded name, or colour
    tables: tuple[_JsonTable, ...] = ()  # the latest first


def import_players(database: Database, household: Household) -> None:
    """In one transaction, after which the file is deleted. Importing it twice adds nothing."""
    if _read(household) is None:
        return
    with database.writing() as connection:
        # Read again under the lock: another program may have imported it, and forgotten someone.
        merge_players(connection, household)
    (household.folder / FILE).unlink(missing_ok=True)


def merge_players(connection: Connection, household: Household) -> None:
    """Whatever the database already says of a player or a game stands."""
    family, place = _read(household) or _JsonFamily(), household.place
    keys = {
        filed_as: _merge_player(connection, place, filed_as, player)
        for filed_as, player in family.players.items()
    }
    rows = connection.execute("SELECT DISTINCT game FROM games WHERE place = ?", [place])
    known = {game for (game,) in rows}
    for table in reversed([table for table in family.tables if table.game not in known]):
        seats = {
            colour: Occupant(
                keys.get(folded(table.names[colour])) if colour in table.names else None,
                table.is_little.get(colour),
            )
            for colour in table.people
        }
        setup = table.game, table.people, table.bots, table.skill, table.little, table.options
        store(connection, place, TableSeated(LastTable(*setup, seats)), _journal(household, table))


def _merge_player(connection: Connection, place: str, filed_as: str, player: _JsonPlayer) -> str:
    """Returns their key. It is not random, so that a rehearsal agrees with the import."""
    rows = connection.execute("SELECT key, name FROM players WHERE place = ? ORDER BY id", [place])
    namesakes = [
        key for key, name in rows if folded(name or key) == folded(player.name or filed_as)
    ]
    key = next(iter(namesakes), f"imported {filed_as}" if player.name else filed_as)
    store(connection, place, PlayerMet(key, player.name), None)
    (id_,) = connection.execute(
        "SELECT id FROM players WHERE place = ? AND key = ?", [place, key]
    ).fetchone()
    fields = vars(player) | {"id": id_}
    connection.execute(
        "UPDATE players SET is_little = coalesce(is_little, :is_little) WHERE id = :id", fields
    )
    connection.execute(
        """UPDATE players
        SET keeps_voice = :keeps_voice, voice = :voice, has_secret_words = :has_secret_words
        WHERE id = :id AND keeps_voice IS NULL""",
        fields,
    )
    connection.executemany(
        """INSERT INTO opening_totals VALUES (?, ?, ?, ?) ON CONFLICT (player, measure, subject)
        DO UPDATE SET value = max(value, excluded.value) WHERE measure != 'best'""",
        [(id_, m, *total) for m in ("played", "won", "best") for total in fields[m].items()],
    )
    return key


def _journal(household: Household, table: LastTable) -> str | None:
    """The file knew only who played last, which is who sits in the latest journal of that game."""
    for path in Saves(household.folder).newest_first():
        if f"-{table.game}-" in path.name:
            with suppress(BadInput):
                if set(read_journal(path).saved.table.people) == set(table.people):
                    return path.name
            break
    return None


def _read(household: Household) -> _JsonFamily | None:
    try:
        return read_versioned(household.folder / FILE, "players", VERSION, _sound)
    except BadInput as error:
        raise UnreadablePlayersJson(str(error)) from error


def _sound(stored: object) -> _JsonFamily:
    """Raises ValueError for what could not be said or played."""
    family = checked(stored, _JsonFamily)
    texts = list(family.players)
    for player in family.players.values():
        texts += [player.name, *player.played, *player.won, *player.best]
    for table in family.tables:
        texts += [table.game, *table.people]
        if table.game in RULES and not can_be_set(table):
            raise ValueError("a table cannot be played at")
    if not all(text.isprintable() for text in texts):
        raise ValueError("a name has more than letters in it")
    return family
