"""The database: one table of checksummed rows, with a rolling backup from which damage is mended.

It is read once, and from then on memory answers. Only long rows, such as replays, are fetched when wanted.
"""

import sqlite3
import zlib
from collections import Counter, defaultdict
from collections.abc import Mapping
from contextlib import closing, nullcontext, suppress
from dataclasses import dataclass, field
from datetime import datetime
from functools import partial
from os.path import lexists
from pathlib import Path
from threading import Lock, RLock
from time import monotonic
from typing import Any

from cardtable.language import joined, message_of, say
from cardtable.model.errors import SaveError
from cardtable.storage.documents import replacing, unreadable
from cardtable.storage.folder import Body, DataFolder, InTheWayError
from cardtable.storage.salvage import DAMAGE, readable, reading, refusal_in
from cardtable.storage.writer import Job

Address = tuple[str, str]
"""A record's name, and a key."""

BACKUP_EVERY = 300.0
"""Seconds, at the least, between backups while the program runs. There is one when it ends, too."""
_PATIENCE = 0.25
_LONG_ROW = 2048
_ROWS = "SELECT kind, key, checksum, body FROM records NOT INDEXED"
_SCHEMA = (
    "CREATE TABLE records (kind TEXT, key TEXT, checksum INTEGER, body BLOB)",
    # It holds the checksums too, so that it can tell just what a damaged table has lost.
    "CREATE INDEX ledger ON records (kind, key, checksum)",
)
_KIND_NAMES = {
    "result": say("results"),
    "replay": say("replays"),
    "person": say("people"),
    "daily": say("daily deals"),
    "night": say("card nights"),
}


class Database:
    def __init__(self, folder: DataFolder) -> None:
        self.folder = folder
        self.path, self._backup = folder.path / "records.sqlite", folder.path / "records.backup.sqlite"
        self._lock, self._committing = RLock(), Lock()
        self.rows: defaultdict[str, dict[str, Body]] = defaultdict(dict)
        self._unwritten: dict[Address, Body | None] = {}
        self._rebuild: Job | None = None
        """While the file has to be written anew, what comes before that."""
        self._left_alone = self._backup_behind = False
        self._backup_due = 0.0
        folder.after_loss.append(self._mend)
        try:
            if lexists(self.path) and (found := _Contents.of(self.path)).sound:
                for (kind, key), (_, body) in found.rows.items():
                    self.rows[kind][key] = partial(bytes, body) if body else partial(self._fetch, kind, key)
            elif lexists(self.path) or lexists(self._backup):
                self._mend()
        except OSError as error:
            self._left_alone = True
            folder.leave_alone(message_of(unreadable(self.path, error)))

    def write(self, kind: str, key: str, body: Body | None) -> None:
        with self._lock:
            self._unwritten[kind, key] = body
            if body:
                self.rows[kind][key] = body
            else:
                self.rows[kind].pop(key, None)
        self.folder.write(self.path, self.commit)

    def commit(self) -> None:
        """Writes every waiting change or none. It is for the writer's thread."""
        if not (self._unwritten or self._rebuild):
            return
        if self._left_alone:
            raise InTheWayError
        try:
            self._write_changes()
        except DAMAGE as error:
            refusal = refusal_in(error)
            if refusal and not _marked_read_only(self.path):
                raise refusal from error
            self._mend()
            self._write_changes()
        self._backup_behind = True
        if monotonic() >= self._backup_due:
            self.back_up_soon()

    def back_up_soon(self) -> None:
        if self._backup_behind:
            self.folder.write(self._backup, self._back_up)

    def _write_changes(self) -> None:
        if not (self._rebuild or lexists(self.path)):
            self._mend()
        with self._lock:
            changes = dict(self._unwritten)
        packed = {address: body and _packed(body()) for address, body in changes.items()}
        if self._rebuild:
            self._rebuild()
            with replacing(self.path) as temporary:
                _apply(temporary, packed, *_SCHEMA)
            self._rebuild = None
        else:
            with self._committing:
                _apply(self.path, packed)
        with self._lock:
            for (kind, key), body in changes.items():
                if self._unwritten.get((kind, key)) is body:
                    del self._unwritten[kind, key]
                    if data := packed[kind, key]:
                        short = _is_short(data)
                        self.rows[kind][key] = (
                            partial(bytes, data) if short else partial(self._fetch, kind, key)
                        )

    def _back_up(self) -> None:
        """Only a sound file replaces the last backup. If the disk refuses, the records are still saved."""
        with suppress(OSError, *DAMAGE):
            if not _Contents.of(self.path).sound:
                self._mend()
                return
            with (
                replacing(self._backup) as temporary,
                reading(self.path) as source,
                closing(sqlite3.connect(temporary)) as copy,
            ):
                source.backup(copy)
            self._backup_behind, self._backup_due = False, monotonic() + BACKUP_EVERY

    def _fetch(self, kind: str, key: str) -> bytes:
        """A read may meet a commit half done, and only then does it wait for the writer."""
        query = "SELECT kind, key, checksum, body FROM records WHERE kind = ? AND key = ?"
        at_once = nullcontext()
        for path, turn in (self.path, at_once), (self.path, self._committing), (self._backup, at_once):
            with turn, suppress(OSError, *DAMAGE), reading(path) as connection:
                for row in filter(_is_sound, connection.execute(query, (kind, key))):
                    return _unpacked(row[3])
        raise SaveError(say("{file} cannot be read.", file=f"{self.path.name} ({kind} {key})"))

    def _mend(self) -> None:
        """Gathers what memory, the file and the backup still have, to write the file anew."""
        found, backup = _Contents.of(self.path, whole=True), _Contents.of(self._backup, whole=True)
        wanted = found.expected()
        older = {address: row for address, row in backup.rows.items() if wanted is None or address in wanted}
        recovered = older | found.rows
        missing = {
            address
            for address, checksum in (wanted or {}).items()
            if recovered.get(address, [0])[0] != checksum
        }
        with self._lock:
            for kind, rows in self.rows.items():
                for key, body in list(rows.items()):
                    if isinstance(body, partial) and body.func == self._fetch:
                        del rows[key]
                    else:
                        self._unwritten[kind, key] = body
            missing -= self._unwritten.keys()
            for (kind, key), (_, data) in recovered.items():
                if (kind, key) not in self._unwritten:
                    self._unwritten[kind, key] = self.rows[kind][key] = partial(_unpacked, data)
        self._rebuild, self._backup_due = self._tell(None if wanted is None else missing), 0.0
        self.folder.write(self.path, self.commit)

    def _tell(self, missing: set[Address] | None) -> Job:
        """Says what damage has cost, where None is unknown. Gives the job that keeps the damaged file."""
        if missing is None and lexists(self._backup):
            moment = f"{datetime.fromtimestamp(self._backup.stat().st_mtime):%Y-%m-%d %H:%M}"
            loss = say("The backup of {moment} is back. Anything later may be missing.", moment=moment)
        elif missing is None:
            loss = say("There was no backup, so results and replays may be missing.")
        elif missing:
            counts = Counter(_KIND_NAMES.get(kind, say("other records")) for kind, _ in sorted(missing))
            lost = (say("{things} ({number})", things=name, number=count) for name, count in counts.items())
            loss = say("Missing or out of date: {things}. The rest is back.", things=joined(lost, ", "))
        else:
            loss = say("Everything is back.")
        if lexists(self.path):
            return self.folder.set_aside(
                self.path, joined([say("{file} was damaged.", file=self.path.name), loss])
            )
        if lexists(self._backup):
            self.folder.notify(joined([say("{file} had gone.", file=self.path.name), loss]))
        return lambda: None


@dataclass(frozen=True)
class Rows:
    """One record's values in the database."""

    database: Database
    kind: str

    def keys(self) -> list[str]:
        return list(self.database.rows[self.kind])

    def label(self, key: str) -> str:
        return f"{self.database.path.name} ({self.kind} {key})"

    def read(self, key: str) -> bytes | None:
        body = self.database.rows[self.kind].get(key)
        return body() if body else None

    def write(self, key: str, body: Body | None) -> None:
        self.database.write(self.kind, key, body)

    def set_aside(self, key: str, reason: str) -> None:
        self.database.write(f"damaged {self.kind}", key, partial(bytes, self.read(key) or b""))
        self.write(key, None)
        self.database.folder.notify(joined([reason, say("It has been set aside.")]))


@dataclass
class _Contents:
    """What can be read of a file."""

    rows: dict[Address, tuple[int, bytes]] = field(default_factory=dict)
    """The checksum and body of each sound row."""
    table_whole: bool = False
    ledger: dict[Address, int] | None = None

    @classmethod
    def of(cls, path: Path, *, whole: bool = False) -> "_Contents":
        """Long bodies are left empty unless it is wanted `whole`."""
        found, faults = cls(), list[Exception]()

        def keep(row: Any) -> None:
            if not _is_sound(row):
                faults.append(ValueError(row[:2]))
            else:
                found.rows[_address(row)] = row[2], row[3] if whole or _is_short(row[3]) else b""

        if not lexists(path):
            return found
        with reading(path) as connection:
            for row in readable(connection, _ROWS, "rowid", faults):
                keep(row)
            found.table_whole, faults = not faults, []
            query = "SELECT kind, key, checksum, rowid FROM records INDEXED BY ledger"
            entries = list(readable(connection, query, "kind", faults))
            found.ledger = None if faults else {_address(entry): entry[2] for entry in entries}
            for entry in entries:
                if _address(entry) not in found.rows:
                    with suppress(*DAMAGE):
                        for row in connection.execute(f"{_ROWS} WHERE rowid = ?", (entry[3],)):
                            keep(row)
                    found.table_whole &= _address(entry) not in found.rows
        return found

    @property
    def sound(self) -> bool:
        return self.table_whole and self.ledger == self._checksums()

    def expected(self) -> dict[Address, int] | None:
        """The checksum of each row that ought to be there. None if neither table nor index can say."""
        if self.table_whole and len(self.rows) >= len(self.ledger or ()):
            return self._checksums()
        return self.ledger

    def _checksums(self) -> dict[Address, int]:
        return {address: checksum for address, (checksum, _) in self.rows.items()}


def _apply(path: Path, changes: Mapping[Address, bytes | None], *first: str) -> None:
    with closing(sqlite3.connect(path, timeout=_PATIENCE, isolation_level=None)) as connection:
        for statement in ("BEGIN IMMEDIATE", *first):
            connection.execute(statement)
        for (kind, key), body in changes.items():
            connection.execute("DELETE FROM records WHERE kind = ? AND key = ?", (kind, key))
            if body is not None:
                row = kind, key, _checksum(kind.encode(), key.encode(), body), body
                connection.execute("INSERT INTO records VALUES (?, ?, ?, ?)", row)
        connection.execute("COMMIT")


def _marked_read_only(path: Path) -> bool:
    """Whether damage to the header's write version is why SQLite refuses to write."""
    with path.open("rb") as file:
        return file.read(19)[18:] > b"\2"


def _checksum(kind: bytes, key: bytes, body: bytes) -> int:
    return zlib.crc32(body, zlib.crc32(kind + b"\0" + key))


def _is_sound(row: Any) -> bool:
    kind, key, checksum, body = row
    return type(kind) is type(key) is type(body) is bytes and checksum == _checksum(kind, key, body)


def _address(row: Any) -> Address:
    kind, key = (each.decode(errors="replace") if isinstance(each, bytes) else "" for each in row[:2])
    return kind, key


def _is_short(body: bytes) -> bool:
    """A long row is compressed, so it does not begin as JSON does."""
    return body.startswith(b"{")


def _packed(data: bytes) -> bytes:
    return data if _is_short(data) and len(data) < _LONG_ROW else zlib.compress(data)


def _unpacked(body: bytes) -> bytes:
    return body if _is_short(body) else zlib.decompress(body)
