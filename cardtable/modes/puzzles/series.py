"""The two ways to take puzzles: one after another near your level, or in a run until three are missed."""

from dataclasses import dataclass, replace
from random import Random

from cardtable.games import daily
from cardtable.language import joined, say, say_count
from cardtable.modes.puzzles.shipped import Puzzle, puzzles_of
from cardtable.storage.puzzle_book import Standing
from cardtable.storage.records import Record
from cardtable.storage.store import Store

MISSES = 3
_STEP, _SPREAD = 60, 400
"""As in Elo's ratings: the most that one puzzle moves a level, and the gap that makes odds of ten to one."""
_CLIMB = 3
"""Each puzzle of a run is one of the next so many, by difficulty."""


@dataclass(frozen=True)
class Solver:
    """How this computer's players have done at one game's puzzles."""

    level: int = 750
    best_run: int = 0


SOLVERS = Record("solver", Solver)


class Series:
    """A puzzle that has come back goes first, and then the new one that is nearest your level."""

    may_retry = True

    def __init__(self, store: Store, game: str) -> None:
        self._book, self._solvers, self.game = store.puzzles, store.shelf(SOLVERS), game

    @property
    def solver(self) -> Solver:
        return self._solvers.get(self.game, Solver())

    def standings(self) -> dict[Puzzle, Standing]:
        return self._book.standings(puzzles_of(self.game), daily.today())

    def following(self) -> Puzzle | None:
        standings, level = self.standings(), self.solver.level
        waiting = [puzzle for puzzle, its in standings.items() if its in (Standing.DUE, Standing.NEW)]
        return min(
            waiting,
            key=lambda puzzle: (standings[puzzle] is Standing.NEW, abs(puzzle.difficulty - level)),
            default=None,
        )

    def count(self, puzzle: Puzzle, *, right: bool) -> None:
        """Only a puzzle whose answer is not fresh in the mind moves the level."""
        if self.standings()[puzzle] in (Standing.DUE, Standing.NEW):
            solver = self.solver
            expected = 1 / (1 + 10 ** ((puzzle.difficulty - solver.level) / _SPREAD))
            self._solvers[self.game] = replace(solver, level=solver.level + round(_STEP * (right - expected)))
        self._book.answer(puzzle, daily.today(), right=right)

    def about(self) -> str:
        return say("Your level: {level}", level=self.solver.level)

    def farewell(self) -> str:
        """What is said when no puzzle follows."""
        return say("That was the last one for today.")


class Run(Series):
    may_retry = False

    def __init__(self, store: Store, game: str, rng: Random) -> None:
        super().__init__(store, game)
        self.solved = self.missed = 0
        self._to_beat = self.solver.best_run
        puzzles = puzzles_of(game)
        climb = [rng.choice(puzzles[start : start + _CLIMB]) for start in range(0, len(puzzles), _CLIMB)]
        self._order = climb + [puzzle for puzzle in reversed(puzzles) if puzzle not in climb]

    def following(self) -> Puzzle | None:
        return next(iter(self._order[self.solved + self.missed :]), None) if self.missed < MISSES else None

    def count(self, puzzle: Puzzle, *, right: bool) -> None:
        super().count(puzzle, right=right)
        self.solved, self.missed = self.solved + right, self.missed + (not right)
        if self.solved > self.solver.best_run:
            self._solvers[self.game] = replace(self.solver, best_run=self.solved)

    def about(self) -> str:
        return say(
            "Run {solved} · missed {missed}/{most}", solved=self.solved, missed=self.missed, most=MISSES
        )

    def farewell(self) -> str:
        end = say_count("The run ends with {count} solved.", "The run ends with {count} solved.", self.solved)
        best = say("Your best is {best}.", best=self._to_beat) if self._to_beat else ""
        return joined([end, say("A new best!") if self.solved > self._to_beat else best])
