"""The database file. It is open only while in use, so the folder can be copied, and shared by two copies."""

import errno
import sqlite3
from collections.abc import Callable
from contextlib import closing, suppress
from sqlite3 import Connection
from threading import RLock
from typing import TypeVar

from cardtable.language import message_of, say
from cardtable.model.errors import SaveError
from cardtable.storage import schema
from cardtable.storage.documents import NewerFileError
from cardtable.storage.folder import DataFolder, stamp

T = TypeVar("T")
Change = Callable[[Connection], object]

PATIENCE = 5.0
"""Seconds to wait for another copy's write."""
_DAMAGE = (sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_CORRUPT)
_CAUSES = {
    sqlite3.SQLITE_FULL: errno.ENOSPC,
    sqlite3.SQLITE_READONLY: errno.EACCES,
    sqlite3.SQLITE_CANTOPEN: errno.EACCES,
    sqlite3.SQLITE_BUSY: errno.EBUSY,
}


class Database:
    """Changes are written in the background. Those that the disk refuses are read from a copy in memory."""

    def __init__(self, folder: DataFolder) -> None:
        self._folder = folder
        self.path = folder.path / "games.sqlite"
        self._lock = RLock()
        self._unwritten: list[Change] = []
        self._stand_in: Connection | None = None
        self._stood_in_for = 0
        self._existed = False

    def change(self, change: Change) -> None:
        self._unwritten.append(change)
        self._folder.writer.submit(self.path, self.commit)

    def commit(self) -> None:
        """Writes every waiting change, or raises `SaveError` and writes none."""
        with self._lock:
            changes = self._unwritten[:]
            if changes:
                self._use(lambda connection: _apply(connection, changes))
                del self._unwritten[: len(changes)]
                self.close()

    def read(self, query: Callable[[Connection], T]) -> T:
        """Sees every change made so far, written or not."""
        with self._lock:
            try:
                self.commit()
                if self._exists():
                    self.close()
                    return self._use(query)
            except SaveError as error:
                self._folder.notify(message_of(error))
            return query(self._in_memory())

    def close(self) -> None:
        if self._stand_in:
            self._stand_in.close()
        self._stand_in, self._stood_in_for = None, 0

    def _exists(self) -> bool:
        exists = stamp(self.path) is not None
        if self._existed and not exists:
            self._folder.report_loss(self.path)
        self._existed = exists
        return exists

    def _use(self, action: Callable[[Connection], T]) -> T:
        try:
            self._exists()
            self._folder.make(self.path.parent)
            with closing(sqlite3.connect(self.path, timeout=PATIENCE, isolation_level=None)) as connection:
                self._existed = True
                self._bring_up_to_date(connection)
                return action(connection)
        except OSError as error:
            raise SaveError(self._folder.refusal(error)) from error
        except sqlite3.Error as error:
            code = getattr(error, "sqlite_errorcode", 0) & 0xFF
            if code not in _DAMAGE:
                raise SaveError(self._folder.refusal(OSError(_CAUSES.get(code), str(error)))) from error
            damage = say("{file} is damaged, so replays and statistics start afresh.", file=self.path.name)
            if not self._folder.set_aside(self.path, damage):
                raise SaveError(self._folder.left_alone(damage)) from error
        self._existed = False
        return self._use(action)

    def _bring_up_to_date(self, connection: Connection) -> None:
        version = schema.version_of(connection)
        if version > len(schema.STEPS):
            newer = NewerFileError.of(self.path, version, len(schema.STEPS))
            raise NewerFileError(self._folder.left_alone(message_of(newer)))
        if version < len(schema.STEPS):
            schema.bring_up_to_date(connection)

    def _in_memory(self) -> Connection:
        if self._stand_in is None:
            self._stand_in = sqlite3.connect(":memory:", isolation_level=None, check_same_thread=False)
            address = f"{self.path.as_uri()}?mode=ro"
            with (
                suppress(sqlite3.Error),
                closing(sqlite3.connect(address, timeout=PATIENCE, uri=True)) as disk,
            ):
                if schema.version_of(disk) <= len(schema.STEPS):
                    disk.backup(self._stand_in)
            schema.bring_up_to_date(self._stand_in)
        changes = self._unwritten[self._stood_in_for :]
        _apply(self._stand_in, changes)
        self._stood_in_for += len(changes)
        return self._stand_in


def _apply(connection: Connection, changes: list[Change]) -> None:
    with connection:
        connection.execute("BEGIN IMMEDIATE")
        for change in changes:
            change(connection)
