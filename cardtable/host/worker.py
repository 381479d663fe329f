"""Thinking in another process, so that the window never waits for it."""

from __future__ import annotations

import logging
from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import count
from time import monotonic
from typing import TYPE_CHECKING, Any, Generic, Protocol, TypeVar

if TYPE_CHECKING:
    from cardtable.ai.coach.advice import Advice
    from cardtable.ai.coach.marking import Marking
    from cardtable.ai.coach.review import Review
    from cardtable.host.thinking_process import ThinkingProcess
    from cardtable.model.match import Match
    from cardtable.model.view import View

T = TypeVar("T")
Steps = Iterator[tuple[Any, float]]
"""A result as it improves, each time with the share of the work done."""

ATTEMPTS = 2
"""How many processes may die on one request before it is answered without them."""
LONGEST_SILENCE = 30.0
"""Seconds without a word, far more than any step takes, after which the process is taken to be stuck."""
REVIEWS_KEPT = 12
"""People go back and forth between a review, their practice and their habits."""
_LONGEST_GAP = 1.0
"""No more than this counts between two polls: the machine may have been asleep."""

log = logging.getLogger(__name__)


class Request(Protocol):
    def steps(self) -> Steps: ...

    def stopgap(self) -> Any:
        """An answer quick enough for the window's own process, or None to keep what there is."""


@dataclass
class Job(Generic[T]):
    """An answer on its way. It changes only during `Worker.poll`."""

    result: T | None = None
    progress: float = 0.0
    done: bool = False
    cancelled: bool = False

    def cancel(self) -> None:
        """Stops the work. The job keeps the result it has, and never becomes done."""
        self.cancelled = not self.done

    def _advance(self, result: T, progress: float) -> None:
        self.result, self.progress, self.done = result, progress, progress >= 1


@dataclass
class _Pending:
    request: Request
    job: Job[Any] = field(default_factory=Job)
    attempts: int = 0


class Worker:
    """Hands requests to a process that starts on first need. `in_process` answers them on the spot."""

    def __init__(self, *, in_process: bool = False) -> None:
        self._in_process = in_process
        self._numbers = count()
        self._pending: dict[int, _Pending] = {}
        self._reviews = deque[tuple[Request, Job["Review"]]](maxlen=REVIEWS_KEPT)
        self._link: ThinkingProcess | None = None
        self._silence, self._polled_at = 0.0, monotonic()
        self._patience = LONGEST_SILENCE

    @property
    def pid(self) -> int | None:
        """The thinking process, once it has started."""
        return self._link.process.pid if self._link else None

    def move(self, view: View, level: str, seed: int) -> Job[str]:
        from cardtable.ai.bots import THINKING_LEVELS, check_to_act, find_level
        from cardtable.host.requests import MoveRequest

        check_to_act(view)
        level = find_level(level)
        # A forced move takes the same way as any other, so that it is no quicker to arrive.
        return self.submit(MoveRequest(view, level, seed), quick=level not in THINKING_LEVELS)

    def hint(self, view: View) -> Job[Advice]:
        from cardtable.ai.bots import check_to_act
        from cardtable.host.requests import HintRequest

        check_to_act(view)
        return self.submit(HintRequest(view))

    def review(self, match: Match, seat: int) -> Job[Review]:
        from cardtable.host.requests import ReviewRequest
        from cardtable.model.position import check_seat

        check_seat(match.rules, seat)
        setting = (match.game, match.seats, match.rules.options, match.deal, match.opening)
        request = ReviewRequest(*setting, match.moves, seat)
        if job := next((job for asked, job in self._reviews if job.done and asked == request), None):
            return job
        self._reviews.append((request, job := self.submit(request)))
        return job

    def mark(self, view: View, answer: str | None, mistake: str = "") -> Job[Marking]:
        from cardtable.ai.bots import check_to_act
        from cardtable.host.requests import MarkingRequest

        check_to_act(view)
        return self.submit(MarkingRequest(view, answer, mistake))

    def poll(self) -> bool:
        """Takes in what has arrived, without waiting. True when a job changed."""
        before, self._polled_at = self._polled_at, monotonic()
        if self._link is None or not self._pending:
            self._silence = 0
            return False
        self._silence += min(self._polled_at - before, _LONGEST_GAP)
        for number in [number for number, pending in self._pending.items() if pending.job.cancelled]:
            del self._pending[number]
            self._link.send(number, None)
        changed = False
        try:
            while self._link.connection.poll():
                self._silence = 0
                changed |= self._deliver(*self._link.connection.recv())
        except (EOFError, OSError):
            return self._recover() or changed
        if self._silence > self._patience:
            self._patience *= 2  # or a machine that is merely slow would never get an answer
            changed |= self._recover()
        return changed

    def close(self) -> None:
        for pending in self._pending.values():
            pending.job.cancel()
        self._pending.clear()
        self._hang_up()

    def submit(self, request: Request, *, quick: bool = False) -> Job[Any]:
        pending = _Pending(request)
        if quick or self._in_process:
            for step in request.steps():
                pending.job._advance(*step)
        else:
            number = next(self._numbers)
            self._pending[number] = pending
            self._send(number)
        return pending.job

    def _send(self, number: int) -> None:
        if self._link is None:
            from cardtable.host.thinking_process import ThinkingProcess

            self._link = ThinkingProcess()
        self._pending[number].attempts += 1
        self._link.send(number, self._pending[number].request)

    def _deliver(self, number: int, result: object, progress: float) -> bool:
        pending = self._pending.get(number)
        # A restarted review goes over old ground first.
        if pending is None or progress < pending.job.progress:
            return False
        pending.job._advance(result, progress)
        if pending.job.done:
            del self._pending[number]
        return True

    def _recover(self) -> bool:
        log.warning("The thinking process stopped; it will be started again.")
        self._hang_up()
        self._silence = 0
        changed = False
        for number, pending in list(self._pending.items()):
            if pending.attempts < ATTEMPTS:
                self._send(number)
            else:
                self._reviews.clear()  # One that is cut short deserves another try.
                changed |= self._deliver(number, pending.job.result or pending.request.stopgap(), 1.0)
        return changed

    def _hang_up(self) -> None:
        if self._link:
            self._link.close()
            self._link = None
