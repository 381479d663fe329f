"""Reads an SQLite file as far as it can be read, without waiting for whoever else has it open."""

import errno
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from sqlite3 import Connection
from typing import Any

DAMAGE = (sqlite3.Error, UnicodeDecodeError, MemoryError)
"""What a query of a damaged file raises. Its error can quote the damage, and a length can be anything."""
_REFUSALS = {
    sqlite3.SQLITE_FULL: errno.ENOSPC,
    sqlite3.SQLITE_READONLY: errno.EACCES,
    sqlite3.SQLITE_CANTOPEN: errno.EACCES,
    sqlite3.SQLITE_BUSY: errno.EBUSY,
    sqlite3.SQLITE_IOERR: errno.EIO,
}


def refusal_in(error: Exception) -> OSError | None:
    """The disk's own refusal, if that is the trouble and not what the file holds."""
    code = _REFUSALS.get(getattr(error, "sqlite_errorcode", 0) & 0xFF)
    return OSError(code, str(error)) if code else None


@contextmanager
def reading(path: Path) -> Iterator[Connection]:
    """Raises `OSError` if the file cannot be opened. Text comes as bytes, as it may be no text at all."""
    try:
        connection = sqlite3.connect(f"{path.as_uri()}?mode=rw", uri=True, timeout=0)
        try:
            # The first read also undoes whatever a killed process left half written.
            connection.execute("BEGIN")
            connection.execute("PRAGMA schema_version")
        except DAMAGE as error:
            if refusal_in(error):
                connection.close()
                connection = sqlite3.connect(f"{path.as_uri()}?immutable=1", uri=True)
    except sqlite3.Error as error:
        raise refusal_in(error) or OSError(errno.EIO, str(error)) from error
    connection.text_factory = bytes
    with closing(connection):
        yield connection


def readable(connection: Connection, query: str, order: str, faults: list[Exception]) -> Iterator[Any]:
    """A query's rows. Where damage stops it, it is run from the other end too, so a row may come twice."""
    try:
        yield from connection.execute(f"{query} ORDER BY {order}")
    except DAMAGE as error:
        faults.append(error)
        with suppress(*DAMAGE):
            yield from connection.execute(f"{query} ORDER BY {order} DESC")
