"""Puzzles made from your mistakes, and how every puzzle was answered."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date

from cardtable.games.puzzles import Puzzle, Standing, puzzle_at, standing
from cardtable.language import say
from cardtable.model.errors import SaveError
from cardtable.model.round import Round
from cardtable.storage.records import Record, Shelf
from cardtable.storage.table import STEPS


@dataclass(frozen=True)
class Answer:
    solved: bool = False
    missed_on: date | None = None
    """None once solved."""


MISTAKES = Record("mistake", Puzzle)
POSITIONS = Record("table", Round, rows="position", steps=STEPS)
ANSWERS = Record("answer", Answer)


class PuzzleBook:
    def __init__(self, mistakes: Shelf[Puzzle], positions: Shelf[Round], answers: Shelf[Answer]) -> None:
        self._mistakes, self._positions, self._answers = mistakes, positions, answers

    def file(self, round_: Round, move_numbers: Iterable[int]) -> int:
        """Makes a puzzle of the position before each of these moves. Returns how many are new."""
        before = len(self._mistakes)
        for number in move_numbers:
            position = round_.retried(number)
            puzzle = puzzle_at(position.match, round_.match.turns[number].move)
            if puzzle.id not in self._mistakes:
                self._positions[puzzle.id], self._mistakes[puzzle.id] = position, puzzle
        return len(self._mistakes) - before

    def mistakes(self) -> list[Puzzle]:
        """Newest first."""
        return self._mistakes.values()[::-1]

    def position(self, puzzle: Puzzle) -> Round:
        """Of one of `mistakes`. Raises `SaveError`."""
        if position := self._positions.get(puzzle.id):
            return position
        raise SaveError(say("That puzzle is no longer in the data folder."))

    def standings(self, puzzles: Iterable[Puzzle], today: date) -> dict[Puzzle, Standing]:
        answers = {puzzle: self._answers.get(puzzle.id, Answer()) for puzzle in puzzles}
        return {puzzle: standing(each.solved, each.missed_on, today) for puzzle, each in answers.items()}

    def answer(self, puzzle: Puzzle, today: date, *, right: bool) -> None:
        """A puzzle missed today comes back on another day, even if it is answered again meanwhile."""
        if self._answers.get(puzzle.id, Answer()).missed_on != today:
            self._answers[puzzle.id] = Answer(right, None if right else today)
