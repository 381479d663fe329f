"""The results of finished games, one to a line, so that statistics need not open every game."""

from collections.abc import Iterable
from contextlib import suppress
from functools import cache
from pathlib import Path

from pydantic import TypeAdapter

from cardtable.storage.documents import (
    LARGEST_FILE,
    DamagedFileError,
    NewerFileError,
    checking,
    encode,
    parse_document,
)
from cardtable.storage.folder import DataFolder, stamp
from cardtable.storage.formats import RESULT
from cardtable.storage.records import GameRecord

_OWN_LINE_START = encode(RESULT, {}, indent=None).rstrip(b"}\n") + b","


@cache
def _adapter() -> TypeAdapter[GameRecord]:
    return TypeAdapter(GameRecord)


class Ledger:
    """Only ever added to. A game may appear twice, or be missing until `Archive` notices."""

    def __init__(self, folder: DataFolder) -> None:
        self._folder = folder
        self.path = folder.path / "results.jsonl"
        self._inode = self._offset = 0
        self._left_alone = False

    def append(self, records: Iterable[GameRecord]) -> None:
        if self._left_alone or self._begun_by_newer_version():
            return
        lines = (encode(RESULT, _adapter().dump_python(each, mode="json"), None) for each in records)
        with self.path.open("ab") as file:
            file.write(b"".join(lines))

    def read_on(self) -> list[GameRecord]:
        """The records added since the last call. If some are damaged, the rest start a new file."""
        records, fault = [], None
        for line in filter(bytes.strip, self._unread().splitlines()):
            try:
                records.append(_parse_line(line, self.path))
            except NewerFileError as error:
                self._left_alone = True
                self._folder.notify(f"{error} It is left alone.")
            except DamagedFileError as error:
                fault = fault or error
        if fault and not self._left_alone:
            reason = f"{self.path.name} was damaged, so the statistics are rebuilt from the finished games."
            self._left_alone = not self._folder.set_aside(self.path, reason)
            self._offset = 0
        return records

    def _unread(self) -> bytes:
        inode, size, _ = stamp(self.path) or (0, 0, 0)
        if inode != self._inode or size < self._offset:
            self._inode, self._offset = inode, 0
        if size == self._offset:
            return b""
        try:
            with self.path.open("rb") as file:
                file.seek(self._offset)
                data = file.read()
        except OSError as error:
            self._folder.notify(f"{self.path.name} cannot be read: {error.strerror}.")
            return b""
        self._offset += len(data)
        return data

    def _begun_by_newer_version(self) -> bool:
        try:
            with self.path.open("rb") as file:
                parse_document(file.readline(LARGEST_FILE), self.path, RESULT)
        except NewerFileError:
            return True
        except (FileNotFoundError, DamagedFileError):
            pass
        return False


def _parse_line(line: bytes, path: Path) -> GameRecord:
    # A line as this version writes it goes straight to pydantic, which is several times quicker.
    if line.startswith(_OWN_LINE_START):
        with suppress(ValueError):
            return _adapter().validate_json(line)
    document = parse_document(line, path, RESULT)
    with checking(path):
        return _adapter().validate_python(document)
