"""Marks the answer to a puzzle."""

from dataclasses import dataclass

from cardtable.ai.coach.advice import Appraisal, Choice
from cardtable.ai.tactics import AnyTactics
from cardtable.model.view import View


@dataclass(frozen=True)
class Marking:
    right: bool
    """Whether the answer is as good as the best move."""
    better: Choice
    """The answer if it is right, and else the best move."""
    worse: Choice | None
    """The answer if it is wrong, and else the mistake or the next best move. None if all moves are equal."""
    reason: str
    """What speaks for the one against the other."""


def mark(tactics: AnyTactics, view: View, answer: str | None, mistake: str = "") -> Marking:
    """`answer` is None for giving up. `mistake` is what was once played here."""
    appraisal = Appraisal(tactics, view)
    given = appraisal.choice(answer) if answer else None
    right = given is not None and given.equal
    better = given if given and right else appraisal.choice(appraisal.advice.move)
    others = (given, appraisal.choice(mistake) if mistake else None, *appraisal.advice.alternatives)
    worse = next((each for each in others if each and not each.equal), None)
    return Marking(
        right, better, worse, appraisal.reason(better.move, worse.move) if worse else better.reason
    )
