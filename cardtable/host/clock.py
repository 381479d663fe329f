"""The turn timer."""

from collections.abc import Collection


class Clock:
    def __init__(self, seconds: int) -> None:
        self.seconds = seconds
        """0 for a table without one."""
        self.seat: int | None = None
        self.left = 0.0
        self.missed: list[int] = []
        """The seat of each turn on which it has run out."""
        self._turn: object = None
        self._sharing: Collection[int] = ()

    @property
    def ran_out(self) -> bool:
        return self.seat is not None and self.left <= 0

    def follow(self, seat: int | None, number: int, sharing: Collection[int], *, timed: bool) -> None:
        """Starts again for each whole move, but not for the seats that were `sharing` the last one's time."""
        if (seat, number, timed) == self._turn:
            return
        self._turn, self.seat = (seat, number, timed), seat if timed else None
        if seat not in self._sharing:
            self.left = self.seconds
        self._sharing = sharing
        self._note_a_miss()

    def tick(self, seconds: float) -> bool:
        """True at the moment when it runs out."""
        if self.seat is None or self.ran_out:
            return False
        self.left = max(0, self.left - seconds)
        self._note_a_miss()
        return self.ran_out

    def _note_a_miss(self) -> None:
        if self.seat is not None and self.ran_out:
            self.missed.append(self.seat)
