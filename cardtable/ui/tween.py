"""Easing, and values that run from 0 to 1 over time."""

from dataclasses import dataclass


def ease_out(progress: float) -> float:
    return 1 - (1 - progress) ** 3


def ease_in_out(progress: float) -> float:
    return progress * progress * (3 - 2 * progress)


def between(start: float, end: float, share: float) -> float:
    return start + (end - start) * share


@dataclass
class Tween:
    duration: float = 0
    delay: float = 0
    elapsed: float = 0

    @property
    def waiting(self) -> bool:
        return self.elapsed < self.delay

    @property
    def done(self) -> bool:
        return self.elapsed >= self.delay + self.duration

    @property
    def progress(self) -> float:
        if self.done:
            return 1
        return 0 if self.waiting else (self.elapsed - self.delay) / self.duration

    def advance(self, seconds: float) -> bool:
        """True if it was still running, so the screen has changed."""
        running = not self.done
        self.elapsed += seconds
        return running

    def finish(self) -> None:
        self.elapsed = self.delay + self.duration
