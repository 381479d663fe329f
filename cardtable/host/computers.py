"""The computers' turns: thinking while the cards still fly, then moving at a pace people can follow.

When a move comes must not tell how hard it was to choose. So the pause is the same for every choice, and it
usually outlasts the thinking. Where it does not, at a quick pace or on a slow machine, every move takes as
long as the longest of that seat's recent thoughts.
"""

from collections import defaultdict, deque

from cardtable.host.worker import Job

STAND_IN = "normal"
"""Plays for whoever conceded or is away, and everybody while skipping to the result: it answers at once."""
PAUSE = 0.45
MID_MOVE = 0.5
"""The share of a pause that comes before a turn's second decision."""
_UNWATCHED_PAUSES = 4
"""Stands for the animation as well, when a menu hides the table."""
_HOLDING_BACK = 2.5
"""Two seconds in which people can interrupt, after the card has landed, at whatever speed the table plays."""
_THOUGHTS_REMEMBERED = 8
_LONGEST_THOUGHT = 2.0
"""Any longer, and the machine was busy with something else: no reason to slow the moves that follow."""


class Computers:
    def __init__(self, pause: float) -> None:
        self._usual_pause = pause
        self._job: Job[str] | None = None
        self._pause = self._rested = self._waited = self._held_back = 0.0
        self._seat = 0
        self._thoughts: dict[int, deque[float]] = defaultdict(lambda: deque(maxlen=_THOUGHTS_REMEMBERED))
        """By seat, how many seconds its latest decisions took."""

    def expect(self, seat: int, job: Job[str], *, pauses: float = 1, holding_back: bool = False) -> None:
        self.stop()
        self._seat, self._job, self._pause = seat, job, pauses * self._usual_pause
        thoughts = self._thoughts[seat]
        longest = min(max(thoughts, default=0), _LONGEST_THOUGHT)
        self._held_back = 0 if not self._pause else _HOLDING_BACK if holding_back else longest
        thoughts.append(0)

    def stop(self) -> None:
        if self._job:
            self._job.cancel()
        self._job, self._rested, self._waited = None, 0, 0

    def rest(self, seconds: float) -> None:
        """Time during which the table lay still, in sight."""
        if self._job and self._job.progress:
            self._rested += seconds

    def wait(self, seconds: float, *, elsewhere: bool) -> None:
        """Time by the clock. People `elsewhere` wait through it whatever the screen shows."""
        # None counts until the thinking begins, or a process slow to start would use the pause up.
        if self._job and self._job.progress:
            self._held_back -= seconds
            self._thoughts[self._seat][-1] += 0 if self._job.done else seconds
            self._waited += seconds if elsewhere else 0

    @property
    def move(self) -> str | None:
        """The move to make now, if one is ready and due."""
        due = self._rested >= self._pause or self._waited >= _UNWATCHED_PAUSES * self._pause
        return self._job.result if self._job and due and self._held_back <= 0 else None
