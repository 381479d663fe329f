"""The turn timer."""


class Clock:
    def __init__(self, seconds: int) -> None:
        self.seconds = seconds
        """0 for a table without one."""
        self.seat: int | None = None
        self.left = 0.0
        self.missed: list[int] = []
        """The seat of each turn on which it has run out."""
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
        if self.seat is None or self.ran_out:
            return False
        self.left = max(0, self.left - seconds)
        if self.ran_out:
            self.missed.append(self.seat)
        return self.ran_out
