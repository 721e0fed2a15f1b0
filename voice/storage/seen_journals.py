"""Notes which journals are closed, so that a start need not open years of finished games."""

from collections.abc import Collection
from contextlib import suppress

from voice.storage.database import Database, Household
from voice.storage.journal import is_closed

# Fewer new journals than this are quicker to open at each start than to write down.
WORTH_NOTING = 100


def closed_journals(database: Database, household: Household, names: Collection[str]) -> set[str]:
    """Those of the named journals that are known to be closed."""
    if len(names) < WORTH_NOTING:
        return set()
    with database.reading() as connection:
        query = "SELECT journal, is_closed FROM seen_journals WHERE place = ?"
        seen = dict(connection.execute(query, [household.place]))
    new = [name for name in names if name not in seen]
    if len(new) >= WORTH_NOTING:
        seen |= {name: is_closed(household.folder / "games" / name) for name in new}
        rows = [(household.place, name, seen[name]) for name in new]
        with suppress(OSError), database.writing() as connection:
            connection.executemany("REPLACE INTO seen_journals VALUES (?, ?, ?)", rows)
    return {name for name, closed in seen.items() if closed}
