"""Moving through a replay on a table: a step, a jump, or by itself at a chosen speed."""

from cardtable.model.replay import Replay
from cardtable.scenes.table.table import Table

SPEEDS = (0.5, 1, 2, 4)
_PAUSE = 0.5


class Playback:
    def __init__(self, replay: Replay, table: Table) -> None:
        self._replay, self._table = replay, table
        self.end = len(replay.turns)
        self.position = 0
        """How many moves have been made on the table."""
        self.playing = False
        self._rested = 0.0

    @property
    def speed(self) -> float:
        return self._table.speed

    def go_to(self, position: int) -> None:
        position = max(0, min(position, self.end))
        self.playing, self._rested = False, 0
        if position == self.position + 1:
            self._table.animate(self._replay.view(position))
        elif position != self.position:
            self._table.show(self._replay.view(position))
        self.position = position

    def step(self, moves: int) -> None:
        self.go_to(self.position + moves)

    def toggle(self) -> None:
        playing = not self.playing
        if self.position == self.end:
            self.go_to(0)
        self.playing = playing

    def change_speed(self, steps: int) -> None:
        self._table.speed = SPEEDS[max(0, min(SPEEDS.index(self.speed) + steps, len(SPEEDS) - 1))]

    def cycle_speed(self) -> None:
        self._table.speed = SPEEDS[(SPEEDS.index(self.speed) + 1) % len(SPEEDS)]

    def rest(self, seconds: float) -> bool:
        """Time passes with the cards at rest. True if the next move was made."""
        self._rested += seconds * self.speed
        if not self.playing or self._rested < _PAUSE:
            return False
        self.step(1)
        self.playing = self.position < self.end
        return True
