"""The people who play here. A record belongs to an identity, so it outlasts a change of name."""

import os
from dataclasses import dataclass
from functools import lru_cache, partial
from sqlite3 import Connection

from cardtable.language import find_language, shipped_languages
from cardtable.storage.checks import drawable
from cardtable.storage.database import Database
from cardtable.storage.settings import usual_name


@lru_cache
def record_name(name: str) -> str:
    """A usual name is one person in every language, so a change of language splits no record."""
    for digit in filter(str.isdecimal, name):
        usual = usual_name(int(digit))
        if any(find_language(code).put(usual) == name for code in shipped_languages()):
            return usual
    return drawable(name)


@dataclass(frozen=True)
class Person:
    id: str
    name: str
    played: int
    won: int
    """Of the games that the statistics count."""


class People:
    def __init__(self, database: Database) -> None:
        self._database = database

    def everyone(self) -> list[Person]:
        """Those who have finished a game, the keenest first."""
        query = """
            SELECT people.id, people.name, sum(counted) AS played, sum(counted AND outcome = 'won')
            FROM people JOIN seats ON person = people.id JOIN games ON number = seats.game
            GROUP BY people.id ORDER BY played DESC, people.name"""
        rows = self._database.read(lambda connection: connection.execute(query).fetchall())
        return [Person(identity, record_name(name), played, won) for identity, name, played, won in rows]

    def called(self, name: str) -> str | None:
        return self._database.read(partial(_called, name=name))

    def enrol(self, name: str) -> str:
        """The identity that goes by this name, which is new if nobody does."""
        if known := self.called(name):
            return known
        identity = _fresh_identity()
        self._database.change(partial(_add, identity=identity, name=name))
        return identity

    def rename(self, old: str, new: str) -> bool:
        """False, and no change, if the new name has a record of its own."""
        identity, name = self.called(old), record_name(new)
        if any(person.name == name for person in self.everyone()):
            return False

        def rename(connection: Connection) -> None:
            unused = "NOT EXISTS (SELECT 1 FROM seats WHERE person = people.id)"
            connection.execute(
                f"UPDATE people SET name = NULL, merged_into = ? WHERE name = ? AND id != ? AND {unused}",
                (identity, name, identity),
            )
            connection.execute("UPDATE OR IGNORE people SET name = ? WHERE id = ?", (name, identity))

        if identity:
            self._database.change(rename)
        return True

    def merge(self, identity: str, into: str) -> None:
        def merge(connection: Connection) -> None:
            names = {"gone": identity, "kept": into}
            connection.execute("UPDATE seats SET person = :kept WHERE person = :gone", names)
            connection.execute(
                "UPDATE people SET name = NULL, merged_into = :kept WHERE :gone IN (id, merged_into)", names
            )

        if identity != into:
            self._database.change(merge)


def identity_of(connection: Connection, identity: str, name: str) -> str:
    """Whose record a game goes on. The name decides for a game from an older version or another computer."""
    query = "SELECT coalesce(merged_into, id) FROM people WHERE id = ?"
    if known := connection.execute(query, (identity,)).fetchone():
        return str(known[0])
    _add(connection, _fresh_identity(), name)
    return str(_called(connection, name))


def _called(connection: Connection, name: str) -> str | None:
    found = connection.execute("SELECT id FROM people WHERE name = ?", (record_name(name),)).fetchone()
    return str(found[0]) if found else None


def _add(connection: Connection, identity: str, name: str) -> None:
    connection.execute("INSERT OR IGNORE INTO people (id, name) VALUES (?, ?)", (identity, record_name(name)))


def _fresh_identity() -> str:
    return os.urandom(8).hex()
