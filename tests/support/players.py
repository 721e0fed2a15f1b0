"""Looks at the stored players from outside, as a parent or a snoop would."""

import json
import os
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

from tests.support.in_process import playbyear
from tests.support.sitting import Sitting
from voice.storage.register import Register

HOMES = Path(__file__).parents[1] / "released" / "homes"


def released_home(release, home):
    """Git keeps no times, so the journals get theirs back from their names."""
    shutil.copytree(HOMES / release, home)
    for age, path in enumerate(sorted(home.rglob("*.jsonl"), key=lambda path: path.name)):
        os.utime(path, (1e9 + age, 1e9 + age))


def stored(home):
    """Each player, by name or colour."""
    with closing(Register(home)) as register:
        return {one.name: one.player for one in register.everyone}


def listed():
    return [json.loads(line) for line in playbyear("players", "--json").out.splitlines()]


def tallies():
    return [(line["name"], line["won"], line["played"]) for line in listed()]


def files_with(text, *folders):
    wanted = text if isinstance(text, bytes) else text.lower().encode()
    files = (path for folder in folders for path in folder.rglob("*") if path.is_file())
    return [p.name for p in files if wanted in p.read_bytes() or wanted in p.read_bytes().lower()]


def sql(home, statement):
    with closing(sqlite3.connect(home / "players.db")) as connection, connection:
        return connection.execute(statement).fetchall()


def say(sitting, *phrases):
    return [sitting.type(phrase) for phrase in phrases][-1]


def cruising(home, name=None, **options):
    """A cruise for red, which the word "one" wins."""
    sitting = Sitting("cruise", "red", home=home, **{"animals": 1, "soggy": 0} | options)
    if name:
        say(sitting, f"my name is {name}", "yes")
    return sitting


def wins(home, name=None):
    sitting = cruising(home, name)
    sitting.type("one")
    sitting.autosave.close()
