"""The tables of players.db. docs/saved-games.md describes them."""

APPLICATION_ID = int.from_bytes(b"PbyE")

# Each takes a database from one version to the next. A released one is never edited: add another.
MIGRATIONS: list[tuple[str, ...]] = [
    (
        """CREATE TABLE players (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            place TEXT NOT NULL,
            key TEXT NOT NULL,
            name TEXT NOT NULL DEFAULT '',
            pronunciation TEXT NOT NULL DEFAULT '',
            colour TEXT NOT NULL DEFAULT '',
            is_little INTEGER,
            keeps_voice INTEGER,
            has_secret_words INTEGER NOT NULL DEFAULT 0,
            voice BLOB NOT NULL DEFAULT x'',
            UNIQUE (place, key)
        )""",
        """CREATE TABLE games (
            id INTEGER PRIMARY KEY,
            place TEXT NOT NULL,
            journal TEXT,
            game TEXT NOT NULL,
            setup TEXT NOT NULL,
            recency INTEGER NOT NULL,
            UNIQUE (place, journal)
        )""",
        "CREATE INDEX latest_games ON games (place, game, recency)",
        """CREATE TABLE seats (
            game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
            colour TEXT NOT NULL,
            player INTEGER REFERENCES players ON DELETE CASCADE,
            is_little INTEGER,
            PRIMARY KEY (game, colour)
        ) WITHOUT ROWID""",
        """CREATE TABLE results (
            game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
            player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
            level TEXT NOT NULL,
            has_won INTEGER NOT NULL,
            PRIMARY KEY (game, player)
        ) WITHOUT ROWID""",
        "CREATE INDEX tallies ON results (player, level, has_won)",
        """CREATE TABLE scores (
            game INTEGER NOT NULL,
            player INTEGER NOT NULL,
            record TEXT NOT NULL,
            value REAL NOT NULL,
            is_low_best INTEGER NOT NULL,
            PRIMARY KEY (game, player, record),
            FOREIGN KEY (game, player) REFERENCES results ON DELETE CASCADE ON UPDATE CASCADE
        ) WITHOUT ROWID""",
        "CREATE INDEX records ON scores (player, record, is_low_best, value)",
        """CREATE TABLE opening_totals (
            player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
            measure TEXT NOT NULL,
            subject TEXT NOT NULL,
            value NUMERIC NOT NULL,
            PRIMARY KEY (player, measure, subject)
        ) WITHOUT ROWID""",
        """CREATE TABLE seen_journals (
            place TEXT NOT NULL,
            journal TEXT NOT NULL,
            is_closed INTEGER NOT NULL,
            PRIMARY KEY (place, journal)
        ) WITHOUT ROWID""",
    ),
    (
        "ALTER TABLE players ADD COLUMN tag TEXT NOT NULL DEFAULT ''",
        "ALTER TABLE results ADD COLUMN margin REAL",
        """CREATE TABLE feats (
            game INTEGER NOT NULL,
            player INTEGER NOT NULL,
            feat TEXT NOT NULL,
            PRIMARY KEY (game, player, feat),
            FOREIGN KEY (game, player) REFERENCES results ON DELETE CASCADE ON UPDATE CASCADE
        ) WITHOUT ROWID""",
        "CREATE INDEX feats_of ON feats (player, feat)",
    ),
]
