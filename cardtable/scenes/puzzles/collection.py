"""The shelves of puzzles: one for each game that has some, and one for your own mistakes."""

from cardtable.games import daily
from cardtable.games.puzzles import Puzzle, Standing, shipped
from cardtable.storage.store import Store

MISTAKES = "mistakes"
"""The shelf that is no game's."""


def shelf_of(puzzle: Puzzle) -> str:
    return MISTAKES if puzzle.played else puzzle.game


def standings_on(store: Store, shelf: str) -> dict[Puzzle, Standing]:
    puzzles = store.puzzles.mistakes() if shelf == MISTAKES else shipped(shelf)
    return store.puzzles.standings(puzzles, daily.today())
