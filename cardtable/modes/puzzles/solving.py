"""One try at a puzzle, against the best defence. No deal lies behind it: the defence settles the cards."""

from collections.abc import Iterator
from typing import Any

from cardtable.ai.defence import answer, best_try, right_moves
from cardtable.ai.prover import Knowledge, Step
from cardtable.model.events import Event
from cardtable.model.memory import Memory
from cardtable.model.move import Move
from cardtable.model.rules import OVER
from cardtable.model.view import View
from cardtable.modes.puzzles.shipped import SEATS, Puzzle


class Solving:
    def __init__(self, puzzle: Puzzle) -> None:
        self.puzzle, self._prover = puzzle, puzzle.prover()
        self.rules = self._prover.rules
        self.known: Knowledge[Any] = puzzle.start()
        self.mistake: Move | None = None
        """The move that let the goal slip."""
        self._history: list[Event] = []

    @property
    def ended(self) -> bool:
        """The game is over, or the solver plainly has too few moves left."""
        state = self.known.state
        return state.to_act == OVER or self._prover.fewest_moves(state) > self.known.moves_left

    @property
    def view(self) -> View:
        state, seat, rules = self.known.state, self.puzzle.seat, self.rules
        piles = {name: tuple(cards) for name, cards in state.piles().items()}
        return View(
            game=rules.game,
            seats=SEATS,
            options=rules.options,
            memory=Memory(seat, piles, (self.known.unseen,)),
            effects=rules.effects(state),
            to_act=None if state.to_act == OVER else state.to_act,
            places=tuple(state.places),
            history=tuple(self._history),
            legal_moves=tuple(map(rules.write, rules.legal(state))) if state.to_act == seat else (),
        )

    def play(self, move: Move) -> Iterator[Step[Any]]:
        """Makes the solver's move and then the defence, one step at a time.

        A wrong move is played out with the solver's best tries, until its refutation is plain.
        """
        if not self._prover.works(self.known, move):
            self.mistake = move
        yield from self._answered(move)
        while self.mistake and not self.ended:
            yield from self._answered(best_try(self._prover, self.known))

    def solve(self) -> Iterator[Step[Any]]:
        while not self.ended:
            yield from self._answered(right_moves(self._prover, self.known)[0])

    def _answered(self, move: Move) -> Iterator[Step[Any]]:
        for step in answer(self._prover, self.known, move):
            self.known = step.after
            self._history += step.events
            yield step
