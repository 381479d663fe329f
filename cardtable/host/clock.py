"""The turn timer."""


class Clock:
    def __init__(self, seconds: int) -> None:
        self.seconds = seconds
        """0 for a table without one."""
        self.seat: int | None = None
        self.left = 0.0
        self._turn: object = None

    @property
    def ran_out(self) -> bool:
        return self.seat is not None and self.left <= 0

    def follow(self, seat: int | None, number: int) -> None:
        """Starts again for each whole move. `seat` is None unless a person is to act."""
        if self.seconds and (seat, number) != self._turn:
            self._turn, self.seat, self.left = (seat, number), seat, self.seconds

    def tick(self, seconds: float) -> bool:
        """True at the moment when it runs out."""
        before, self.left = self.ran_out, max(0, self.left - seconds)
        return self.ran_out and not before
