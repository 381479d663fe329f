"""A puzzle's solution against the best defence, and the checks that make it a fair one."""

from dataclasses import dataclass
from typing import Any

from cardtable.ai.defence import answer, choices, right_moves
from cardtable.ai.prover import Knowledge, Prover, Step
from cardtable.model.move import Move
from cardtable.model.rules import OVER
from cardtable.modes.puzzles.shipped import Puzzle
from scripts.puzzles.second_opinion import SecondOpinion


@dataclass(frozen=True)
class Turn:
    before: Knowledge[Any]
    right: list[Move]
    wrong: list[Move]
    steps: list[Step[Any]]
    """The first right move, and the defence to it."""

    @property
    def goes_out(self) -> bool:
        return not self.steps[0].after.state.cards_left(self.before.state.to_act)

    @property
    def is_decision(self) -> bool:
        """Playing rather than picking up is none, and nor is going out rather than keeping a card back."""
        least = len(self.right[0].cards) if self.goes_out else 1
        return len(self.right) == 1 and any(len(move.cards) >= least for move in self.wrong)

    @property
    def is_fair(self) -> bool:
        """It has one right move, or else no card can go wrong."""
        return len(self.right) == 1 or self.goes_out or not any(move.cards for move in self.wrong)


def solution(prover: Prover[Any], known: Knowledge[Any]) -> list[Turn]:
    turns = []
    while known.state.to_act != OVER:
        right = right_moves(prover, known)
        wrong = [move for move in choices(prover, known) if move not in right]
        turns.append(Turn(known, right, wrong, answer(prover, known, right[0])))
        known = turns[-1].steps[-1].after
    return turns


def confirmed(puzzle: Puzzle, turns: list[Turn], budget: float = float("inf")) -> bool:
    """Whether the second prover agrees about every move at every turn. Raises `UnsureError`."""
    other = SecondOpinion(puzzle)
    other.budget = budget
    for turn in turns:
        deals = other.deals(turn.before.state, turn.before.unseen)
        for move in turn.right + turn.wrong:
            if other.works(deals, move, turn.before.moves_left) != (move in turn.right):
                return False
    return True
