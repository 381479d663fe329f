"""The data folder, where a fault becomes a notice for the player and no doubtful file is overwritten."""

from collections import deque
from collections.abc import Callable
from contextlib import suppress
from itertools import count
from pathlib import Path
from time import time
from typing import TypeVar

from cardtable.language import message_of
from cardtable.model.errors import SaveError
from cardtable.storage.crash_log import log_error
from cardtable.storage.documents import TEMPORARY_SUFFIX, DamagedFileError, write_atomically
from cardtable.storage.writer import Writer

T = TypeVar("T")
Reader = Callable[[Path], T]
"""Reads one file, or raises `SaveError`."""

ABANDONED_AFTER = 3600
"""Seconds after which a temporary file cannot belong to another running copy."""


class DataFolder:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.log_file = path / "errors.log"
        self.writer = Writer(self._write_failed)
        self._notices: deque[str] = deque()
        self._told: set[str] = set()
        self._written: dict[Path, Stamp | None] = {}

    def notify(self, notice: str, topic: str | None = None) -> None:
        """Tells the player, once for each topic."""
        if (topic or notice) not in self._told:
            self._told.add(topic or notice)
            self._notices.append(notice)

    def take_notices(self) -> list[str]:
        return [self._notices.popleft() for _ in range(len(self._notices))]

    def read(self, path: Path, reader: Reader[T]) -> T | None:
        """None if the file is absent or unusable. A damaged one is set aside, and any other left alone."""
        try:
            return reader(path)
        except DamagedFileError as error:
            self.set_aside(path, message_of(error))
        except SaveError as error:
            if stamp(path):
                self.notify(f"{error} It is left alone, and nothing will be saved over it.")
        return None

    def set_aside(self, path: Path, reason: str) -> bool:
        names = (f"{path.stem}.damaged-{number}{path.suffix}" for number in count(1))
        free = next(name for name in names if not stamp(path.with_name(name)))
        try:
            path.rename(path.with_name(free))
        except OSError:
            self.notify(f"{reason} It is left alone, and nothing will be saved over it.")
            return False
        self.notify(f"{reason} The file is kept as {free}.")
        return True

    def replace(self, path: Path, data: bytes, reader: Reader[object]) -> bool:
        """Writes `data`, unless a file that `reader` refuses is in the way and has to stay."""
        if not self._may_replace(path, reader):
            return False
        path.parent.mkdir(parents=True, exist_ok=True)
        write_atomically(path, data)
        self._written[path] = stamp(path)
        return True

    def _may_replace(self, path: Path, reader: Reader[object]) -> bool:
        # Another copy, perhaps a newer one, may have written it since this one last did.
        if stamp(path) in (None, self._written.get(path)):
            return True
        return self.read(path, reader) is not None or stamp(path) is None

    def _write_failed(self, error: Exception) -> None:
        if isinstance(error, OSError):
            notice = f"Card Table cannot save in {self.path}: {error.strerror}. You can play on."
            self.notify(notice, topic="disk")
        else:
            log_error(self.log_file, error)
            self.notify(f"Something went wrong while saving. The details are in {self.log_file}.")


Stamp = tuple[int, int, int]


def stamp(path: Path) -> Stamp | None:
    """Changes when the file does. None if there is no such file."""
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_ino, status.st_size, status.st_mtime_ns


def sweep(directory: Path) -> None:
    """Removes the half-written files of processes that were killed."""
    with suppress(OSError):
        for path in directory.glob(f".*{TEMPORARY_SUFFIX}"):
            if time() - path.stat().st_mtime > ABANDONED_AFTER:
                path.unlink()
