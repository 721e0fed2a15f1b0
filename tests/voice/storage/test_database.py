"""The schema's versions, the import of players.json, and files that cannot be used."""

import json
import random
import sqlite3
from pathlib import Path

import pytest

from tests.support.in_process import playbyear
from tests.support.lines import says
from tests.support.players import HOMES, cruising, released_home, say, sql, stored, tallies, wins
from tests.support.sitting import Sitting
from voice.storage import database, players_json
from voice.storage.schema import MIGRATIONS

IMPORTED = [("red", 1, 1), ("Ada", 2, 2), ("Zoë", 1, 1), ("Ben", 0, 0), ("Kit", 0, 0)]
NICKNAMES = "ALTER TABLE players ADD COLUMN nickname TEXT"


class Killed(BaseException):
    pass


def kill(*_, **__):
    raise Killed


def test_a_later_migration_runs_once_and_keeps_the_players(home, monkeypatch):
    wins(home, "Ada")
    monkeypatch.setattr(database, "MIGRATIONS", [*MIGRATIONS, (NICKNAMES,)])
    wins(home)
    assert tallies() == [("Ada", 2, 2)]
    assert sql(home, "PRAGMA user_version") == [(len(MIGRATIONS) + 1,)]
    assert sql(home, "SELECT name, nickname FROM players") == [("Ada", None)]


def test_a_database_of_version_1_keeps_its_players_and_results(home):
    wins(home, "Ada")
    sql(home, "DROP TABLE feats")
    sql(home, "ALTER TABLE players DROP COLUMN tag")
    sql(home, "ALTER TABLE results DROP COLUMN margin")
    sql(home, "PRAGMA user_version = 1")
    wins(home)
    assert tallies() == [("Ada", 2, 2)]
    assert sql(home, "PRAGMA user_version") == [(len(MIGRATIONS),)]


def test_a_migration_that_fails_half_way_changes_nothing(home, monkeypatch):
    wins(home, "Ada")
    before = (home / "players.db").read_bytes()
    monkeypatch.setattr(database, "MIGRATIONS", [*MIGRATIONS, (NICKNAMES,), ("DROP TABLE lost",)])
    assert playbyear("players").status == 2
    assert (home / "players.db").read_bytes() == before


def test_the_manual_has_every_table_and_column(home):
    wins(home, "Ada")
    manual = (Path(__file__).parents[3] / "docs/saved-games.md").read_text().splitlines()
    for (table,) in sql(home, "SELECT DISTINCT tbl_name FROM sqlite_master"):
        if table == "sqlite_sequence":
            continue
        (row,) = [line for line in manual if line.startswith(f"| `{table}` |")]
        columns = [column[1] for column in sql(home, f"PRAGMA table_info({table})")]
        assert [column for column in columns if f"`{column}`" not in row] == []


def overwrite(path, start, data):
    with path.open("r+b") as file:
        file.seek(start)
        file.write(data)


def spoil_an_unread_page(path):
    ((page,),) = sql(path.parent, "SELECT rootpage FROM sqlite_master WHERE name = 'seen_journals'")
    overwrite(path, (page - 1) * 4096, b"\xff" * 4096)


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda path: path.write_text("Dear diary" * 50), "damaged"),
        (lambda path: path.write_bytes(path.read_bytes()[:9000]), "damaged"),
        (spoil_an_unread_page, "damaged"),
        (lambda path: sql(path.parent, "PRAGMA user_version = 99"), "newer"),
        (lambda path: sql(path.parent, "PRAGMA application_id = 7"), "another program's"),
        (lambda path: sql(path.parent, "DROP TABLE scores"), "damaged"),
        (lambda path: sql(path.parent, "UPDATE players SET name = char(65, 27)"), "damaged"),
        (lambda path: sql(path.parent, "UPDATE games SET setup = '[]'"), "damaged"),
    ],
)
def test_a_damaged_or_newer_database_is_named_and_left_untouched(home, damage, cause):
    wins(home, "Ada")
    damage(path := home / "players.db")
    before = path.read_bytes()
    sitting = cruising(home, "Ben")
    assert says(say(sitting, "forget me", "yes"), "people.not_forgotten")
    sitting.type("one")
    assert str(path) in sitting.opening and cause in sitting.opening and sitting.game.over
    for arguments, status in ((), 2), (("--forget", "Ada"), 1):
        run = playbyear("players", *arguments)
        assert (run.status, str(path) in run.err, "forgotten" in run.out) == (status, True, False)
    assert path.read_bytes() == before


def test_whatever_bytes_are_spoilt_the_players_open_or_are_named(home):
    released_home("f64f7fe", home)
    wins(home, "Ada")
    sql(home, "UPDATE players SET voice = x''")
    sql(home, "VACUUM")
    sound, chance, statuses = (home / "players.db").read_bytes(), random.Random(1), set()
    used = [place for place, byte in enumerate(sound) if byte]
    for _ in range(100):
        spoilt = bytearray(sound)
        for place in chance.sample(used, 2):
            spoilt[place] = chance.randrange(256)
        (home / "players.db").write_bytes(spoilt)
        run = playbyear("players")
        assert run.status == 0 or "players.db" in run.err, run.err
        statuses.add(run.status)
    assert statuses == {0, 2}


@pytest.mark.parametrize("step", [(players_json, "_journal"), (Path, "unlink")], ids=str)
def test_an_import_that_is_killed_is_done_again_and_nothing_counts_twice(home, monkeypatch, step):
    released_home("f64f7fe", home)
    with monkeypatch.context() as patch, pytest.raises(Killed):
        patch.setattr(*step, kill)
        stored(home)
    assert (home / "players.json").exists()
    assert bool(sql(home, "SELECT * FROM sqlite_master")) == (step[1] == "unlink")
    assert tallies() == IMPORTED
    assert list(home.rglob("players.json")) == []


def test_imported_totals_are_added_to_even_if_the_old_file_comes_back(home):
    released_home("f64f7fe", home)
    wins(home, "Ada")
    (home / "players.json").write_bytes((HOMES / "f64f7fe/players.json").read_bytes())
    assert tallies() == [IMPORTED[0], ("Ada", 3, 3), *IMPORTED[2:]]


def test_on_a_full_disk_the_old_files_players_are_known_and_the_file_is_kept(home, monkeypatch):
    def connect_to_full_disk(path, **options):
        connection = connect(path, **options)
        connection.execute(f"PRAGMA max_page_count = {1000 if path == ':memory:' else 2}")
        return connection

    released_home("f64f7fe", home)
    connect = sqlite3.connect
    with monkeypatch.context() as patch:
        patch.setattr(sqlite3, "connect", connect_to_full_disk)
        assert tallies() == IMPORTED
        sitting = Sitting(home=home, resume=True)
        assert "Zoë" in sitting.opening
        say(sitting, "blue is called Cy", "yes")
        assert sum(says(line, "common.cannot_save_players") for line in sitting.lines) == 1
        assert playbyear("players", "--forget", "Ada").status == 1
        assert (home / "players.json").exists()
    sitting.autosave.close()
    assert sorted(tallies()) == sorted([*IMPORTED, ("Cy", 0, 0)])


def test_a_damaged_table_is_named_and_the_rest_are_listed(home):
    released_home("f64f7fe", home)
    (path,) = home.glob("tables/*/players.json")
    path.write_text(damaged := path.read_text()[:200])
    run = playbyear("players")
    assert (run.status, str(path) in run.err, path.read_text()) == (2, True, damaged)
    assert tallies() == IMPORTED[:-1]


def test_a_newer_players_json_is_named_and_left_alone_and_new_players_are_kept(home):
    home.mkdir()
    (home / "players.json").write_text(newer := json.dumps({"version": 2}))
    sitting = cruising(home, "Sam")
    assert " ".join(sitting.lines).count("players.json") == 1
    assert ((home / "players.json").read_text(), tallies()) == (newer, [("Sam", 0, 0)])
