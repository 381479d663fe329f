"""The computers' turns: thinking while the cards still fly, then moving at a pace people can follow."""

from cardtable.host.worker import Job

STAND_IN = "normal"
"""Plays for whoever conceded or is away, and everybody while skipping to the result: it answers at once."""
PAUSE = 0.45
_UNWATCHED_PAUSES = 4
"""Stands for the animation as well, when a menu hides the table."""
_HOLDING_BACK = 2.5
"""Two seconds in which people can interrupt, after the card has landed, at whatever speed the table plays."""


class Computers:
    def __init__(self, pause: float) -> None:
        self._usual_pause = pause
        self._job: Job[str] | None = None
        self._pause = self._rested = self._waited = self._held_back = 0.0
        self._thinking: int | None = None
        self._last_thought: dict[int, float] = {}
        """By seat, how long its latest real thinking took."""

    def expect(self, seat: int, job: Job[str], *, at_once: bool = False, holding_back: bool = False) -> None:
        """The pause is the same whatever the choice: a shorter one would tell that a move was forced."""
        self.stop()
        self._job, self._pause = job, 0 if at_once else self._usual_pause
        self._held_back = _HOLDING_BACK if holding_back and self._pause else 0
        if job.done:
            # At a quick pace thinking outlasts the pause, so a move that needs none waits as long.
            self._held_back = max(self._held_back, self._last_thought.get(seat, 0))
        else:
            self._thinking, self._last_thought[seat] = seat, 0

    def stop(self) -> None:
        if self._job:
            self._job.cancel()
        self._job, self._thinking, self._rested, self._waited = None, None, 0, 0

    def rest(self, seconds: float) -> None:
        """Time during which the table lay still, in sight."""
        self._rested += seconds

    def wait(self, seconds: float, *, elsewhere: bool) -> None:
        """Time by the clock. People `elsewhere` wait through it whatever the screen shows."""
        self._held_back -= seconds
        if self._thinking is not None and self._job and not self._job.done:
            self._last_thought[self._thinking] += seconds
        self._waited += seconds if elsewhere else 0

    @property
    def move(self) -> str | None:
        """The move to make now, if one is ready and due."""
        due = self._rested >= self._pause or self._waited >= _UNWATCHED_PAUSES * self._usual_pause
        return self._job.result if self._job and due and self._held_back <= 0 else None
