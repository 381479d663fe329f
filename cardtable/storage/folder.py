"""The data folder: one copy of the program writes in it, and a fault becomes a notice for the player."""

import shutil
from collections import deque
from collections.abc import Callable, Hashable
from contextlib import suppress
from itertools import count
from os.path import lexists
from pathlib import Path
from typing import TYPE_CHECKING

from cardtable.language import joined, say
from cardtable.storage.crash_log import log_error
from cardtable.storage.documents import TEMPORARY_SUFFIX, reason_for, replacing
from cardtable.storage.writer import Job, Writer

if TYPE_CHECKING:
    from filelock import BaseFileLock

Body = Callable[[], bytes]
"""A value as a file, which is worked out when it is first wanted."""


class InTheWayError(Exception):
    """Something may not be replaced. The player has been told why."""


class InUseError(Exception):
    """Another copy of the program has the folder."""


class DataFolder:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.log_file = path / "errors.log"
        self.writer = Writer(self._write_failed)
        self.after_loss: list[Job] = []
        """Each writes again what it still has in memory."""
        self._lock_file = path / "in-use.lock"
        self._lock: BaseFileLock | None = None
        self.claimed = self._taken = self._seen = False
        self._notices: deque[str] = deque()
        self._told: set[str] = set()
        self._refusal = ""

    def claim(self) -> None:
        """Takes the folder for this copy of the program. Raises `InUseError`, here or later from `check`.

        The lock's library is slow to import. So unless another copy has left its file, the lock waits until
        after the first frame, and every write waits for the lock.
        """
        self.claimed = True
        self.writer.hold()
        if lexists(self._lock_file):
            with suppress(OSError):
                self._take_lock()
        self.check()
        self.write(self._lock_file, self._sweep)

    def check(self) -> None:
        if self._taken:
            trouble = say("Card Table is already open, and is using {folder}.", folder=str(self.path))
            advice = say("To run a second copy, give it a folder of its own with --data-dir.")
            raise InUseError(joined([trouble, advice], "\n"))

    def close(self) -> None:
        self.writer.close()
        if self._lock:
            with suppress(OSError):
                self._lock_file.unlink()
            self._lock.release()
            self._lock = None

    def write(self, key: Hashable, job: Job, *, keeps_place: bool = False) -> None:
        """Runs a job in the background, once the folder exists and is this copy's."""

        def guarded() -> None:
            if self._seen and not lexists(self.path):
                self._start_again()
            self.path.mkdir(parents=True, exist_ok=True)
            self._seen = True
            if self.claimed and not self._lock and not self._taken:
                self._take_lock()
            if not self._taken:
                job()

        self.writer.submit(key, guarded, keeps_place=keeps_place)

    def _take_lock(self) -> None:
        from filelock import FileLock, Timeout

        lock = FileLock(self._lock_file, thread_local=False)
        try:
            lock.acquire(timeout=0)
        except Timeout:
            self._taken = True
        else:
            self._lock = lock

    def _start_again(self) -> None:
        self.notify(say("{path} was removed or moved while Card Table was running.", path=str(self.path)))
        if self._lock:
            self._lock.release()
        self._lock, self._seen = None, False
        for write_again in self.after_loss:
            write_again()

    def _sweep(self) -> None:
        """Removes the half-written files of a copy that was killed."""
        for pattern in (f".*{TEMPORARY_SUFFIX}*", f"*/.*{TEMPORARY_SUFFIX}"):
            for path in self.path.glob(pattern):
                path.unlink(missing_ok=True)

    def set_aside(self, path: Path, reason: str) -> Job:
        """Tells the player under what name a damaged file is kept, and gives the job that keeps it."""
        names = (f"{path.stem}.damaged-{number}{path.suffix}" for number in count(1))
        kept = next(each for name in names if not lexists(each := path.with_name(name)))
        self.notify(joined([reason, say("The file is kept as {file}.", file=kept.name)]))

        def keep() -> None:
            if lexists(path) and not lexists(kept):
                with replacing(kept) as temporary:
                    shutil.copyfile(path, temporary)

        return keep

    def leave_alone(self, reason: str) -> None:
        self.notify(joined([reason, say("It is left alone, and nothing will be saved over it.")]))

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

    def _write_failed(self, error: Exception) -> None:
        if isinstance(error, OSError):
            # The same words for as long as the disk goes on refusing, so that they are said once.
            trouble = say("Card Table cannot save in {folder}.", folder=str(self.path))
            self._refusal = self._refusal or joined([trouble, reason_for(error), say("You can play on.")])
            self.notify(self._refusal)
        elif not isinstance(error, InTheWayError):
            notice = say(
                "Something went wrong while saving. The details are in {file}.", file=str(self.log_file)
            )
            if notice not in self._told:
                log_error(self.log_file, error)
            self.notify(notice)
