"""Reads and writes players.json."""

import json
from collections.abc import Mapping
from pathlib import Path

from msgspec import to_builtins

from engine.game import RULES, Setup
from engine.seats import COLOURS
from grammars.documents import checked
from grammars.people import tidy_name
from voice.family import Family, LastTable, Player, changed
from voice.storage.atomic import replace_file
from voice.storage.versioned import read_versioned

VERSION = 1
FILE = "players.json"


def load_family(folder: Path) -> Family:
    """Nobody, if there is no file. Raises BadInput if it is damaged."""
    return read_versioned(folder / FILE, "players", VERSION, _sound) or Family()


def update_family(
    folder: Path, players: Mapping[str, Player | None], table: LastTable | None = None
) -> None:
    """Stores only these, so that another running game's players are kept.

    Raises BadInput rather than replace a damaged or newer file, and OSError if it cannot write.
    """
    family = changed(load_family(folder), players, table)
    stored = {"version": VERSION, **to_builtins(family)}
    replace_file(folder / FILE, json.dumps(stored, indent=2).encode())


def _sound(stored: object) -> Family:
    """Raises ValueError for what could not be said or played."""
    family = checked(stored, Family)
    names = [player.name for player in family.players.values() if player.name]
    for table in family.tables:
        names += table.names.values()
        if table.game in RULES:
            free = tuple(colour for colour in COLOURS if colour not in table.people)[: table.bots]
            Setup(
                table.game, table.people + free, 0, free, table.skill, options=table.options
            ).begin()
        if not table.people or table.bots < 0:
            raise ValueError("a table has nobody at it")
    if any(tidy_name(name) is None for name in names):
        raise ValueError("a name has more than letters in it")
    return Family(family.players, tuple(table for table in family.tables if table.game in RULES))
