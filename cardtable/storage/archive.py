"""Finished games. Each is one file named by its id, so it cannot be counted twice or lost to another copy."""

import os
from pathlib import Path

from cardtable.model.errors import SaveError
from cardtable.model.session import Session
from cardtable.storage.documents import DamagedFileError, checking, encode, read_document
from cardtable.storage.folder import DataFolder, stamp
from cardtable.storage.formats import RESET
from cardtable.storage.ledger import Ledger
from cardtable.storage.records import GameRecord
from cardtable.storage.session_data import SessionData, read_session
from cardtable.storage.statistics import Statistics
from cardtable.storage.stored import SessionId, Stored

SUFFIX = ".json"


class ResetData(Stored):
    uncounted: list[SessionId]
    """The games finished before the statistics were last reset. Ids, because clocks go wrong."""


class Archive:
    """Reads nothing until it is asked for a list or for statistics."""

    def __init__(self, folder: DataFolder) -> None:
        self._folder = folder
        self._directory = folder.path / "finished"
        self._reset_file = folder.path / "reset.json"
        self._ledger = Ledger(folder)
        self._records: dict[str, GameRecord] = {}
        self._unwritten: dict[str, SessionData] = {}
        self._on_disk: set[str] = set()
        self._uncounted: set[str] = set()
        self._seen: object = None

    def add(self, data: SessionData) -> None:
        """Makes the game known at once. `write` must follow, on the writer's thread."""
        if not stamp(self._path(data.id)):
            self._unwritten.setdefault(data.id, data)
            self._seen = None

    def write(self, session_id: str) -> None:
        data, path = self._unwritten.get(session_id), self._path(session_id)
        if data and data.result:
            if not stamp(path):
                self._folder.replace(path, data.encoded(), read_session)
            self._ledger.append([data.result])
            del self._unwritten[session_id]

    def replayable(self, game: str | None) -> list[GameRecord]:
        """Newest first."""
        self._refresh()
        return [
            record
            for record in reversed(self._records.values())
            if record.id in self._on_disk and game in (None, record.game)
        ]

    def load(self, session_id: str) -> Session:
        if data := self._unwritten.get(session_id):
            return data.session()
        path = self._path(session_id)
        if path.parent != self._directory or not stamp(path):
            raise SaveError(f"There is no finished game {session_id!r}.")
        try:
            return read_session(path)
        except DamagedFileError as error:
            self._folder.set_aside(path, str(error))
            self._seen = None
            raise

    def statistics(self) -> Statistics:
        self._refresh()
        return Statistics([record for record in self._records.values() if record.id not in self._uncounted])

    def reset_statistics(self) -> None:
        self._refresh()
        self._uncounted |= self._records.keys()
        data = encode(RESET, {"uncounted": sorted(self._uncounted)})
        path = self._reset_file
        self._folder.writer.submit(path, lambda: self._folder.replace(path, data, _read_reset))

    def _path(self, session_id: str) -> Path:
        return self._directory / f"{session_id}{SUFFIX}"

    def _refresh(self) -> None:
        """Catches up with this copy's games, other copies' and any that a crash kept out of the ledger."""
        stamps = [stamp(path) for path in (self._directory, self._ledger.path, self._reset_file)]
        if stamps == self._seen:
            return
        self._seen = stamps
        # Taken before the listing, so that a game written meanwhile is in one or the other.
        unwritten = self._unwritten.copy()
        self._on_disk = self._listed() | unwritten.keys()
        for record in self._ledger.read_on():
            self._records.setdefault(record.id, record)
        strays = self._on_disk - self._records.keys() - unwritten.keys()
        found = [result for stray in strays if (result := self._folder.read(self._path(stray), _read_result))]
        self._records |= {record.id: record for record in found}
        self._enter(found if stamp(self._ledger.path) else list(self._records.values()))
        for data in unwritten.values():
            if data.result:
                self._records.setdefault(data.id, data.result)
        self._records = dict(sorted(self._records.items(), key=lambda item: item[1].finished_at.timestamp()))
        if reset := self._folder.read(self._reset_file, _read_reset):
            self._uncounted.update(reset.uncounted)

    def _enter(self, records: list[GameRecord]) -> None:
        if records:
            key = tuple(record.id for record in records)
            self._folder.writer.submit(key, lambda: self._ledger.append(records))

    def _listed(self) -> set[str]:
        try:
            names = os.listdir(self._directory)  # noqa: PTH208 - making ten thousand Paths is slow
        except OSError:
            return set()
        # Files that were set aside, and temporary ones, have a further dot.
        return {name.removesuffix(SUFFIX) for name in names if name.endswith(SUFFIX) and name.count(".") == 1}


def _read_result(path: Path) -> GameRecord | None:
    """None for a copy under another name, which is no further game."""
    data = SessionData.read_file(path)
    with checking(path):
        if data.result is None:
            raise ValueError("It is among the finished games, yet has no result.")
    return data.result if data.result.id == path.stem else None


def _read_reset(path: Path) -> ResetData:
    document = read_document(path, RESET)
    with checking(path):
        return ResetData.read(document)
