"""Runs writes in order on a background thread, so that a slow disk never holds up a frame."""

import atexit
from collections.abc import Callable, Hashable
from threading import Condition, Thread

Job = Callable[[], object]

RETRY_SECONDS = 5.0


class Writer:
    """A job replaces a waiting one with the same key. One that fails is tried until it succeeds."""

    def __init__(self, on_failure: Callable[[Exception], None]) -> None:
        self._on_failure = on_failure
        self._changed = Condition()
        self._waiting: dict[Hashable, Job] = {}
        self._failed: dict[Hashable, Job] = {}
        self._failing: set[Hashable] = set()
        self._busy = self._held = False
        self._thread: Thread | None = None

    @property
    def behind(self) -> bool:
        """Whether something has failed to be written, and has not been written since."""
        return bool(self._failing)

    def submit(self, key: Hashable, job: Job, *, keeps_place: bool = False) -> None:
        """It goes to the back of the queue, unless it `keeps_place` and replaces one that is waiting."""
        with self._changed:
            self._failed.pop(key, None)
            if not keeps_place:
                self._waiting.pop(key, None)
            self._waiting[key] = job
            self._wake()

    def hold(self) -> None:
        """Jobs wait for `release` or `flush`, so that they take no time from the first frame."""
        self._held = True

    def release(self) -> None:
        with self._changed:
            self._held = False
            if self._waiting:
                self._wake()

    def flush(self) -> None:
        """Waits until every job, failed ones included, has been tried."""
        with self._changed:
            self._retry()
            self.release()
            self._changed.wait_for(lambda: not self._waiting and not self._busy)

    def close(self) -> None:
        self.flush()
        with self._changed:
            thread, self._thread = self._thread, None
            self._changed.notify_all()
        if thread:
            thread.join()
        atexit.unregister(self.flush)

    def _wake(self) -> None:
        if self._thread is None and not self._held:
            self._thread = Thread(target=self._work, name="storage", daemon=True)
            self._thread.start()
            atexit.register(self.flush)
        self._changed.notify_all()

    def _retry(self) -> None:
        self._waiting, self._failed = self._failed | self._waiting, {}

    def _work(self) -> None:
        while True:
            with self._changed:
                patience = RETRY_SECONDS if self._failed else None
                if not self._changed.wait_for(lambda: self._waiting or self._thread is None, patience):
                    self._retry()
                if not self._waiting:
                    return
                key = next(iter(self._waiting))
                job = self._waiting.pop(key)
                self._busy = True
            succeeded = self._attempt(job)
            with self._changed:
                if succeeded:
                    self._failing.discard(key)
                    self._retry()
                else:
                    self._failing.add(key)
                    if key not in self._waiting:
                        self._failed[key] = job
                self._busy = False
                self._changed.notify_all()

    def _attempt(self, job: Job) -> bool:
        try:
            job()
        except Exception as error:
            self._on_failure(error)
            return False
        return True
