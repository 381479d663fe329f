"""A puzzle's best defence: the refutation of a wrong move, or else what makes the solver work hardest."""

from collections.abc import Iterable
from itertools import islice, tee

from cardtable.ai.prover import Knowledge, Prover, Step
from cardtable.model.move import Move
from cardtable.model.result import Outcome, Result
from cardtable.model.rules import OVER, S

_MOST_WEIGHED = 60
"""A draw of five cards can turn out in millions of ways, and the first few refute it as well as any."""


def answer(prover: Prover[S], known: Knowledge[S], move: Move) -> list[Step[S]]:
    """The solver's `move` as the unseen cards make the worst of it, then the rival's moves."""
    steps = [_hardest(prover, prover.outcomes(known, move))]
    while steps[-1].after.state.to_act not in (OVER, prover.seat):
        steps.append(_hardest(prover, prover.replies(steps[-1].after)))
    return steps


def choices(prover: Prover[S], known: Knowledge[S]) -> list[Move]:
    """Forgetting to announce a last card is a slip, and no choice."""
    moves = prover.moves(known.state)
    return [move for move in moves if move.announced or move._replace(announced=True) not in moves]


def right_moves(prover: Prover[S], known: Knowledge[S]) -> list[Move]:
    return [move for move in choices(prover, known) if prover.works(known, move)]


def best_try(prover: Prover[S], known: Knowledge[S]) -> Move:
    """With the goal out of reach, the move that the defence punishes least."""

    def cost(move: Move) -> tuple[object, ...]:
        last = answer(prover, known, move)[-1]
        return prover.fewest_moves(last.after.state), _harm(prover, last)

    return min(choices(prover, known), key=cost)


def _hardest(prover: Prover[S], steps: Iterable[Step[S]]) -> Step[S]:
    steps, again = tee(steps)
    if refutations := list(islice((step for step in steps if not prover.holds(step.after)), _MOST_WEIGHED)):
        return max(refutations, key=lambda step: _harm(prover, step))
    return max(
        again, key=lambda step: (not prover.for_a_win.holds(step.after), _resistance(prover, step.after))
    )


def _harm(prover: Prover[S], step: Step[S]) -> tuple[bool, bool, int, int]:
    """The plainest refutation ends the game, or leaves the solver nothing to play."""
    state, seat = step.after.state, prover.seat
    if state.to_act == OVER:
        return True, prover.rules.outcome(Result(tuple(state.places)), seat) is Outcome.LOST, 0, 0
    stuck = state.to_act == seat and not prover.rules.plays(state)
    return False, stuck, state.cards_left(seat) - state.cards_left(1 - seat), step.move.announced


def _resistance(prover: Prover[S], known: Knowledge[S]) -> tuple[bool, int, int]:
    """It is greatest where the solver has one right move among many, and the rival is nearly out."""
    state = known.state
    if state.to_act == OVER:
        return False, -1, 0
    nearness = -state.cards_left(1 - prover.seat)
    if state.to_act != prover.seat:
        return False, 0, nearness
    right, every = len(right_moves(prover, known)), len(choices(prover, known))
    return right == 1, every - right, nearness
