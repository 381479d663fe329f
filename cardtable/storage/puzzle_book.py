"""Puzzles in the database: those made from your mistakes, and how every puzzle was answered."""

from collections.abc import Iterable
from datetime import date
from functools import partial
from sqlite3 import Connection
from typing import Any

from cardtable.games.puzzles import Puzzle, Standing, puzzle_at, standing
from cardtable.language import say
from cardtable.model.errors import SaveError
from cardtable.model.round import Round
from cardtable.storage.database import Database
from cardtable.storage.packed import packed, unpacked
from cardtable.storage.round_data import RoundData


class PuzzleBook:
    def __init__(self, database: Database) -> None:
        self._database = database

    def file(self, round_: Round, move_numbers: Iterable[int]) -> int:
        """Makes a puzzle of the position before each of these moves. Returns how many are new."""
        known, new = {puzzle.id for puzzle in self.mistakes()}, 0
        for number in move_numbers:
            position = round_.retried(number)
            puzzle = puzzle_at(position.match, round_.match.turns[number].move)
            if puzzle.id not in known:
                self._database.change(partial(_add, puzzle, position))
                new += 1
        return new

    def mistakes(self) -> list[Puzzle]:
        """Newest first."""
        return [
            Puzzle(*row) for row in self._rows("id, game, hand, played FROM mistakes ORDER BY rowid DESC")
        ]

    def position(self, puzzle: Puzzle) -> Round:
        """Of one of `mistakes`. Raises `SaveError`, naming the cause."""
        for (blob,) in self._rows("position FROM mistakes WHERE id = ?", puzzle.id):
            return unpacked(blob, self._database.path)
        raise SaveError(say("That puzzle is no longer in the data folder."))

    def standings(self, puzzles: Iterable[Puzzle], today: date) -> dict[Puzzle, Standing]:
        answered = {
            key: standing(solved, missed_on and date.fromisoformat(missed_on), today)
            for key, solved, missed_on in self._rows("puzzle, solved, missed_on FROM answers")
        }
        return {puzzle: answered.get(puzzle.id, Standing.NEW) for puzzle in puzzles}

    def answer(self, puzzle: Puzzle, today: date, *, right: bool) -> None:
        """A puzzle missed today comes back on another day, even if it is answered again meanwhile."""
        statement = """INSERT INTO answers VALUES (:puzzle, :right, CASE WHEN NOT :right THEN :today END)
            ON CONFLICT (puzzle) DO UPDATE SET solved = excluded.solved, missed_on = excluded.missed_on
            WHERE missed_on IS NOT :today"""
        values = {"puzzle": puzzle.id, "right": right, "today": today.isoformat()}
        self._database.change(lambda connection: connection.execute(statement, values))

    def _rows(self, selection: str, *values: object) -> list[Any]:
        return self._database.read(
            lambda connection: connection.execute(f"SELECT {selection}", values).fetchall()
        )


def _add(puzzle: Puzzle, position: Round, connection: Connection) -> None:
    row = puzzle.id, puzzle.game, puzzle.hand, puzzle.played, packed(RoundData.of(position))
    connection.execute("INSERT OR IGNORE INTO mistakes VALUES (?, ?, ?, ?, ?)", row)
