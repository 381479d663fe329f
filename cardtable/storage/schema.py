"""The database's tables, as the steps that make them. To change them, add a step: never edit one."""

from sqlite3 import Connection

STEPS: tuple[tuple[str, ...], ...] = (
    (
        """CREATE TABLE people (
            id TEXT PRIMARY KEY,
            name TEXT UNIQUE,                   -- NULL once merged
            merged_into TEXT REFERENCES people  -- for games in progress that still hold this id
        )""",
        """CREATE TABLE replays (
            number INTEGER PRIMARY KEY,
            document BLOB NOT NULL              -- a cardtable/table file, compressed with zlib
        )""",
        """CREATE TABLE games (
            number INTEGER PRIMARY KEY,
            id TEXT NOT NULL UNIQUE,
            session TEXT NOT NULL,              -- the id of the save that it was played from
            ending TEXT NOT NULL,               -- a digest of its moves
            game TEXT NOT NULL,
            finished_at TEXT NOT NULL,          -- ISO 8601, in UTC
            moves INTEGER NOT NULL,
            assisted INTEGER NOT NULL,
            level,
            opponent TEXT NOT NULL,             -- the strongest computer, or 'human'
            people_outcome TEXT,                -- the best among the people; NULL if there were none
            people_tallies TEXT NOT NULL,       -- JSON: the people's, added up
            people_won INTEGER,                 -- 0 if only computers won; NULL in a draw
            level_beaten,
            counted INTEGER NOT NULL,           -- 0 if the statistics were reset afterwards
            favourite INTEGER NOT NULL DEFAULT 0,
            replay INTEGER REFERENCES replays,
            UNIQUE (session, ending)
        )""",
        # These two hold all that the statistics read, each in the order wanted, so that they open quickly.
        "CREATE INDEX games_by_time ON games (finished_at, number, counted, game, opponent, people_outcome)",
        """CREATE INDEX games_by_sort ON games (
            counted, game, opponent, people_outcome, people_tallies, people_won, level_beaten, moves, assisted
        )""",
        """CREATE TABLE seats (
            game INTEGER NOT NULL REFERENCES games,
            seat INTEGER NOT NULL,
            person TEXT REFERENCES people,      -- NULL for a computer
            name TEXT NOT NULL,
            kind TEXT NOT NULL,
            outcome TEXT NOT NULL,
            tallies TEXT NOT NULL,              -- JSON
            PRIMARY KEY (game, seat)
        ) WITHOUT ROWID""",
        "CREATE INDEX seats_by_person ON seats (person, game, outcome, tallies)",
        "CREATE TABLE imported (file TEXT PRIMARY KEY) WITHOUT ROWID",
    ),
    (
        """CREATE TABLE dailies (
            game TEXT NOT NULL,
            day TEXT NOT NULL,                  -- ISO 8601: the deal's own date, whenever it was played
            unfinished BLOB,                    -- a cardtable/table file, compressed with zlib
            result TEXT,                        -- JSON: the first attempt that was finished
            master TEXT,                        -- JSON: the master's attempt
            PRIMARY KEY (game, day)
        )""",
        """CREATE TABLE mistakes (
            id TEXT PRIMARY KEY,                -- a digest of the position
            game TEXT NOT NULL,
            hand TEXT NOT NULL,
            played TEXT NOT NULL,
            position BLOB NOT NULL              -- a cardtable/table file, compressed with zlib
        )""",
        """CREATE TABLE answers (
            puzzle TEXT PRIMARY KEY,            -- the id of a mistake or of a shipped puzzle
            solved INTEGER NOT NULL,
            missed_on TEXT                      -- ISO 8601; NULL once solved
        ) WITHOUT ROWID""",
    ),
)


def version_of(connection: Connection) -> int:
    return int(connection.execute("PRAGMA user_version").fetchone()[0])


def bring_up_to_date(connection: Connection) -> None:
    """All the steps or none. The version is read under the lock, as another copy may be doing the same."""
    with connection:
        connection.execute("BEGIN IMMEDIATE")
        for version, step in enumerate(STEPS, 1):
            if version > version_of(connection):
                for statement in step:
                    connection.execute(statement)
                connection.execute(f"PRAGMA user_version = {version}")
