"""Brings the finished games of a version-1 folder into the database, and changes none of its files.

Each game is filed together with a note of its file's name, so after a kill the work goes on where it stopped.
"""

import os
from collections.abc import Callable
from functools import cached_property
from pathlib import Path
from sqlite3 import Connection
from time import monotonic

from cardtable.language import joined, message_of, say
from cardtable.model.errors import SaveError
from cardtable.storage.archive import file_game
from cardtable.storage.database import Database
from cardtable.storage.documents import DamagedFileError, checking, parse_document, read_document, unreadable
from cardtable.storage.folder import DataFolder, stamp
from cardtable.storage.formats import RESET, RESULT, TABLE

Filing = Callable[[Connection], None]

RESULTS = "results.jsonl"
_FAULTS_NAMED = 3


class OldFolder:
    def __init__(self, folder: DataFolder, database: Database) -> None:
        self._folder, self._database = folder, database
        self._faults: list[str] = []
        self._left = self._not_yet_imported()
        self.total = len(self._left)

    @property
    def done(self) -> int:
        return self.total - len(self._left)

    def work(self, seconds: float = float("inf")) -> bool:
        """Imports for about this long, and says whether anything is left."""
        until = monotonic() + seconds
        while self._left:
            self._import(self._left.pop())
            if monotonic() >= until:
                break
        if not self._left and self._faults:
            trouble = say("Not every older game could be brought over. The files are left as they are.")
            self._folder.notify(joined([trouble, *self._faults[:_FAULTS_NAMED]]))
        return bool(self._left)

    def _not_yet_imported(self) -> list[str]:
        """Last first. The results come after the games, and add only those whose own file is lost."""
        try:
            listed = os.listdir(self._folder.path / "finished")  # noqa: PTH208 - ten thousand Paths are slow
        except (FileNotFoundError, NotADirectoryError):
            listed = []
        except OSError as error:
            self._faults.append(message_of(unreadable(self._folder.path / "finished", error)))
            return []
        # Files that were set aside, and temporary ones, have a further dot.
        games = [name for name in listed if name.lower().endswith(".json") and name.count(".") == 1]
        results = stamp(self._folder.path / RESULTS)
        names = [f"{RESULTS} of {results[1]} bytes"] if results else []
        names += sorted(games, reverse=True)
        if not names:
            return []
        query = "SELECT file FROM imported"
        imported = self._database.read(lambda connection: {name for (name,) in connection.execute(query)})
        return [name for name in names if name not in imported]

    def _import(self, name: str) -> None:
        try:
            filings = self._results() if name.startswith(RESULTS) else [self._game(name)]
        except SaveError as error:
            self._faults.append(message_of(error))
            if not isinstance(error, DamagedFileError):
                return  # It may be readable at the next start.
            filings = []

        def change(connection: Connection) -> None:
            if connection.execute("INSERT OR IGNORE INTO imported VALUES (?)", (name,)).rowcount:
                for filing in filings:
                    filing(connection)

        self._database.change(change)

    def _game(self, name: str) -> Filing:
        from cardtable.storage.round_data import RoundData

        path = self._folder.path / "finished" / name
        document = read_document(path, TABLE)
        with checking(path):
            data = RoundData.read(document)
            if data.result is None:
                raise ValueError(say("It is among the finished games, yet has no result."))
        result, replay, counted = data.result.result(), data.archived(), data.id not in self._uncounted
        return lambda connection: file_game(connection, result, data.ending, lambda: replay, counted=counted)

    def _results(self) -> list[Filing]:
        path = self._folder.path / RESULTS
        try:
            lines = path.read_bytes().splitlines()
        except OSError as error:
            raise unreadable(path, error) from error
        filings = []
        for number, line in enumerate(lines, 1):
            try:
                if line.strip():
                    filings.append(self._result(Path(f"{RESULTS}:{number}"), line))
            except DamagedFileError as error:
                self._faults.append(message_of(error))
        return filings

    def _result(self, path: Path, line: bytes) -> Filing:
        from cardtable.storage.result_data import ResultData

        document = parse_document(line, path, RESULT)
        with checking(path):
            result = ResultData.read(document).result()
        counted = result.id not in self._uncounted
        return lambda connection: file_game(connection, result, counted=counted)

    @cached_property
    def _uncounted(self) -> set[str]:
        """The games finished before the statistics were last reset."""
        from cardtable.storage.result_data import ResetData

        path = self._folder.path / "reset.json"
        if stamp(path):
            try:
                document = read_document(path, RESET)
                with checking(path):
                    return set(ResetData.read(document).uncounted)
            except SaveError as error:
                self._faults.append(message_of(error))
        return set()
