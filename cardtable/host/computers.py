"""The computers' turns: thinking while the cards still fly, then moving at a pace people can follow."""

from cardtable.host.worker import Job, Worker
from cardtable.model.view import View

STAND_IN = "normal"
"""Plays for whoever conceded or is away, and everybody while skipping to the result: it answers at once."""
PAUSE = 0.45
_FORCED_SHARE = 0.4
_UNWATCHED_PAUSES = 4
"""Stands for the animation as well, when a menu hides the table."""


class Computers:
    def __init__(self, worker: Worker, pause: float) -> None:
        self._worker, self._usual_pause = worker, pause
        self._job: Job[str] | None = None
        self._pause = self._rested = self._waited = 0.0

    def think(self, view: View, level: str, seed: int, *, at_once: bool = False) -> None:
        self.stop()
        forced = len(view.legal_moves) == 1
        self._job = Job(view.legal_moves[0], 1, done=True) if forced else self._worker.move(view, level, seed)
        self._pause = 0 if at_once else self._usual_pause * (_FORCED_SHARE if forced else 1)

    def stop(self) -> None:
        if self._job:
            self._job.cancel()
        self._job, self._rested, self._waited = None, 0, 0

    def rest(self, seconds: float) -> None:
        """Time during which the table lay still, in sight."""
        self._rested += seconds

    def wait(self, seconds: float) -> None:
        """Time during which people elsewhere waited, whatever the screen shows."""
        self._waited += seconds

    @property
    def move(self) -> str | None:
        """The move to make now, if one is ready and due."""
        due = self._rested >= self._pause or self._waited >= _UNWATCHED_PAUSES * self._usual_pause
        return self._job.result if self._job and due else None
