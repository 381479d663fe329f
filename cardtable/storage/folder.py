"""The data folder, where a fault becomes a notice for the player and no doubtful file is overwritten."""

from collections import deque
from collections.abc import Callable
from contextlib import suppress
from itertools import count
from pathlib import Path
from time import time
from typing import TypeVar

from cardtable.language import joined, message_of, say
from cardtable.model.errors import SaveError
from cardtable.storage.crash_log import log_error
from cardtable.storage.documents import (
    TEMPORARY_SUFFIX,
    DamagedFileError,
    patiently,
    reason_for,
    write_atomically,
)
from cardtable.storage.writer import Writer

T = TypeVar("T")
Reader = Callable[[Path], T]
"""Reads one file, or raises `SaveError`."""

ABANDONED_AFTER = 3600
"""Seconds after which a temporary file cannot belong to another running copy."""


class InTheWayError(Exception):
    """A file may not be replaced. The player has been told why."""


class DataFolder:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.log_file = path / "errors.log"
        self.writer = Writer(self._write_failed)
        self._notices: deque[str] = deque()
        self._told: set[str] = set()
        self._written: dict[Path, Stamp | None] = {}
        self._directories: set[Path] = set()
        """Those that have been seen to exist."""
        self._refusal = ""

    def notify(self, notice: str, *, again: bool = False) -> None:
        """Tells the player, unless they have been told already."""
        if again or notice not in self._told:
            self._told.add(notice)
            self._notices.append(notice)

    def take_notices(self) -> list[str]:
        if self._refusal and not self.writer.behind:
            # The disk has recovered, so another failure would be news.
            self._told.discard(self._refusal)
            self._refusal = ""
        return [self._notices.popleft() for _ in range(len(self._notices))]

    def refusal(self, error: OSError) -> str:
        """The same words for as long as the disk goes on refusing, so that they are said once."""
        trouble = say("Card Table cannot save in {folder}.", folder=str(self.path))
        self._refusal = self._refusal or joined([trouble, reason_for(error), say("You can play on.")])
        return self._refusal

    def left_alone(self, reason: str) -> str:
        return joined([reason, say("It is left alone, and nothing will be saved over it.")])

    def report_loss(self, path: Path) -> None:
        lost = path if stamp(self.path) else self.path
        self.notify(say("{path} was removed or moved while Card Table was running.", path=str(lost)))

    def notice_loss(self, directory: Path) -> bool:
        """Whether a directory has gone since it was last looked for, which the player is told."""
        if stamp(directory):
            self._directories.add(directory)
        elif directory in self._directories:
            self._directories.discard(directory)
            self.report_loss(directory)
            return True
        return False

    def make(self, directory: Path) -> None:
        self.notice_loss(directory)
        directory.mkdir(parents=True, exist_ok=True)
        self._directories.add(directory)

    def read(self, path: Path, reader: Reader[T]) -> T | None:
        """None if the file is absent or unusable. A damaged one is set aside, and any other left alone."""
        try:
            return reader(path)
        except DamagedFileError as error:
            self.set_aside(path, message_of(error))
        except SaveError as error:
            if stamp(path):
                self.notify(self.left_alone(message_of(error)))
        return None

    def set_aside(self, path: Path, reason: str) -> bool:
        names = (f"{path.stem}.damaged-{number}{path.suffix}" for number in count(1))
        free = next(name for name in names if not stamp(path.with_name(name)))
        try:
            patiently(lambda: path.rename(path.with_name(free)))
        except OSError:
            self.notify(self.left_alone(reason))
            return False
        self.notify(joined([reason, say("The file is kept as {file}.", file=free)]))
        return True

    def replace(self, path: Path, data: bytes, reader: Reader[object]) -> None:
        """Raises `InTheWayError` if a file that `reader` refuses is there and has to stay."""
        # Another copy, perhaps a newer one, may have written it since this one last did.
        foreign = stamp(path) not in (None, self._written.get(path))
        if foreign and self.read(path, reader) is None and stamp(path):
            raise InTheWayError
        self.make(path.parent)
        write_atomically(path, data)
        self._written[path] = stamp(path)

    def _write_failed(self, error: Exception) -> None:
        if isinstance(error, OSError):
            self.notify(self.refusal(error))
        elif isinstance(error, SaveError):
            self.notify(message_of(error))
        elif not isinstance(error, InTheWayError):
            notice = say(
                "Something went wrong while saving. The details are in {file}.", file=str(self.log_file)
            )
            if notice not in self._told:
                log_error(self.log_file, error)
            self.notify(notice)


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
