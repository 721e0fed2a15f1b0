"""Reads one household's players from the database, and stores changes to them."""

import json
from collections.abc import Iterable
from dataclasses import replace
from sqlite3 import Connection
from typing import Any

from msgspec import convert

from engine.game import RULES, Setup
from engine.seats import COLOURS
from voice.family import (
    Family,
    FamilyChange,
    GameCounted,
    LastTable,
    Occupant,
    Player,
    PlayerEdited,
    PlayerForgotten,
    PlayerMet,
    PlayerResult,
    RecordAttempt,
    ResultClaimed,
    TableSeated,
    colour_of,
)

_EDITABLE = (
    *("pronunciation", "tag", "colour", "is_little"),
    *("keeps_voice", "has_secret_words", "voice"),
)
_COLUMNS = ("id", "key", "name", *_EDITABLE)
_SETUP = ("people", "bots", "skill", "little", "options")
_PLAYER = "(SELECT id FROM players WHERE place = :place AND key = :key)"
_GAME = "(SELECT id FROM games WHERE place = :place AND journal = :journal)"


def load_family(connection: Connection, place: str = "") -> Family:
    """Raises ValueError for what could not be said."""
    rows = connection.execute(
        f"SELECT {', '.join(_COLUMNS)} FROM players WHERE place = ? ORDER BY id", [place]
    )
    players = [_player(connection, dict(zip(_COLUMNS, row, strict=True))) for row in rows]
    latest = connection.execute(
        "SELECT id, max(recency) FROM games WHERE place = ? GROUP BY game ORDER BY 2 DESC", [place]
    )
    tables = [_table(connection, game) for game, _ in latest]
    return Family({player.key: player for player in players}, tuple(filter(can_be_set, tables)))


def places_with_players(connection: Connection) -> list[str]:
    return [place for (place,) in connection.execute("SELECT DISTINCT place FROM players")]


def seats_of(connection: Connection, place: str, journal: str) -> dict[str, Occupant]:
    where = {"place": place, "journal": journal}
    return _seats(connection, connection.execute(f"SELECT {_GAME}", where).fetchone()[0])


def can_be_set(table: LastTable) -> bool:
    """Not if its game, or one of its options, came from a plug-in that has gone."""
    free = tuple(colour for colour in COLOURS if colour not in table.people)[: table.bots]
    try:
        Setup(table.game, table.people + free, 0, free, table.skill, options=table.options).begin()
    except ValueError:
        return False
    return table.game in RULES and bool(table.people) and table.bots >= 0


def store(connection: Connection, place: str, change: FamilyChange, journal: str | None) -> None:
    """`journal` names the game that it is about. A change to a forgotten player finds no row."""
    where: dict[str, Any] = {"place": place, "journal": journal}
    match change:
        case PlayerMet(key, name):
            connection.execute(
                "INSERT OR IGNORE INTO players (place, key, name) VALUES (?, ?, ?)",
                [place, key, name],
            )
        case PlayerEdited(key, fields):
            settings = ", ".join(f"{column} = :{column}" for column in fields)
            connection.execute(
                f"UPDATE players SET {settings} WHERE id = {_PLAYER}",
                {**where, **fields, "key": key},
            )
        case PlayerForgotten(key):
            connection.execute(f"DELETE FROM players WHERE id = {_PLAYER}", where | {"key": key})
        case TableSeated(table):
            _seat(connection, place, journal, table)
        case GameCounted(results):
            # After a kill before its last move was saved, a game ends again: that ending counts.
            connection.execute(f"DELETE FROM results WHERE game = {_GAME}", where)
            for result in results:
                _count(connection, place, journal, result)
        case ResultClaimed(result, key):
            connection.execute(
                f"""UPDATE OR IGNORE results SET player = {_PLAYER} WHERE game = {_GAME}
                AND player = (SELECT id FROM players WHERE place = :place AND key = :colour)""",
                where | {"key": key, "colour": result.colour},
            )


def clear_place(connection: Connection, place: str) -> None:
    for table in ("games", "players", "seen_journals"):
        connection.execute(f"DELETE FROM {table} WHERE place = ?", [place])


def _player(connection: Connection, row: dict[str, Any]) -> Player:
    def query(text: str) -> Iterable[Any]:
        return connection.execute(text, [row["id"]])

    totals: dict[str, dict[str, Any]] = {"played": {}, "won": {}, "best": {}}
    played, won, best = totals.values()
    for measure, subject, value in query(
        "SELECT measure, subject, value FROM opening_totals WHERE player = ?"
    ):
        totals.setdefault(measure, {})[subject] = value
    for level, games, wins in query(
        "SELECT level, count(*), sum(has_won) FROM results WHERE player = ? GROUP BY level"
    ):
        game = str(level).partition("/")[0]
        played[game] = played.get(game, 0) + games
        won |= {subject: won.get(subject, 0) + wins for subject in (game, level) if wins}
    for record, is_low_best, value in query(
        """SELECT record, is_low_best, CASE WHEN is_low_best THEN min(value) ELSE max(value) END
        FROM scores WHERE player = ? GROUP BY record, is_low_best"""
    ):
        best[record] = RecordAttempt(record, value, is_low_best).best_with(best.get(record))
    totals["feats"] = dict(query("SELECT feat, count(*) FROM feats WHERE player = ? GROUP BY feat"))
    totals["margins"] = {
        game: margin
        for game, margin, _ in query(
            """SELECT games.game, margin, max(recency) FROM results JOIN games ON id = results.game
            WHERE player = ? AND margin IS NOT NULL GROUP BY games.game"""
        )
    }
    player = convert(totals | row, Player, strict=False)
    if not (player.name + player.pronunciation + player.tag).isprintable():
        raise ValueError("a name has more than letters in it")
    return player


def _table(connection: Connection, game: int) -> LastTable:
    row = connection.execute("SELECT game, setup FROM games WHERE id = ?", [game]).fetchone()
    table = convert({**json.loads(row[1]), "game": row[0]}, LastTable)
    seats = _seats(connection, game)
    return replace(table, seats={c: s for c, s in seats.items() if colour_of(c) in table.people})


def _seats(connection: Connection, game: int | None) -> dict[str, Occupant]:
    rows = connection.execute(
        """SELECT seats.colour, key, seats.is_little
        FROM seats LEFT JOIN players ON player = id WHERE game = ?""",
        [game],
    )
    return {c: Occupant(key, None if level is None else bool(level)) for c, key, level in rows}


def _seat(connection: Connection, place: str, journal: str | None, table: LastTable) -> None:
    """A seat that was left keeps its row, in case a kill keeps the leaving out of the journal."""
    setup = json.dumps({name: getattr(table, name) for name in _SETUP})
    where: dict[str, Any] = {"place": place, "journal": journal}
    added = connection.execute(
        """INSERT INTO games (place, journal, game, setup, recency)
        SELECT :place, :journal, :game, :setup, coalesce(max(recency), 0) + 1
        FROM games WHERE place = :place
        ON CONFLICT (place, journal) DO UPDATE SET setup = :setup, recency = excluded.recency""",
        where | {"game": table.game, "setup": setup},
    )
    game = connection.execute(f"SELECT {_GAME}", where).fetchone()[0] or added.lastrowid
    colours = ", ".join("?" * len(COLOURS))  # a partner is in no journal, so none is kept
    connection.execute(
        f"DELETE FROM seats WHERE game = ? AND colour NOT IN ({colours})", [game, *COLOURS]
    )
    for colour, occupant in table.seats.items():
        seat = {"place": place, "game": game, "colour": colour, **vars(occupant)}
        connection.execute(
            f"REPLACE INTO seats VALUES (:game, :colour, {_PLAYER}, :is_little)", seat
        )
        seat["colour"] = colour_of(colour)
        connection.execute(f"UPDATE players SET colour = :colour WHERE id = {_PLAYER}", seat)


def _count(connection: Connection, place: str, journal: str | None, result: PlayerResult) -> None:
    if result.key == result.colour:
        store(connection, place, PlayerMet(result.key, ""), journal)
    where = {"place": place, "journal": journal, "key": result.key}
    owner = connection.execute(f"SELECT {_GAME}, {_PLAYER}", where).fetchone()
    if all(owner):
        connection.execute(
            "INSERT INTO results VALUES (?, ?, ?, ?, ?)",
            [*owner, result.level, result.has_won, result.margin],
        )
        connection.executemany(
            "INSERT INTO feats VALUES (?, ?, ?)", [(*owner, feat) for feat in result.feats]
        )
        connection.executemany(
            "INSERT INTO scores VALUES (?, ?, ?, ?, ?)",
            [(*owner, a.record, a.value, a.is_low_best) for a in result.attempts],
        )
