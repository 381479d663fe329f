"""A seat's chances, and the words that say what they are chances of."""

from collections.abc import Collection
from dataclasses import dataclass
from enum import StrEnum
from typing import Any

from cardtable.ai.playout import Outlook
from cardtable.language import say
from cardtable.model.result import Outcome, Result
from cardtable.model.rules import Rules
from cardtable.model.view import View

LEAST = 0.01
"""What is not proved impossible keeps this chance, so that it never reads as 0%."""
DIGITS = 6


class Goal(StrEnum):
    WIN = "win"
    NOT_LAST = "not_last"
    """Only last place loses, so any other counts as a win."""
    PLACE = "place"
    """Somebody else has won, and the rest play on for places."""


@dataclass(frozen=True)
class Odds:
    win: float
    draw: float
    lose: float
    goal: Goal
    score: float
    """What moves are ranked by: a win, and a draw as an equal share of one.

    Under `Goal.PLACE` it is the chance of finishing ahead of any one seat that is still in.
    """

    @property
    def headline(self) -> float:
        return self.score if self.goal is Goal.PLACE else self.win

    @property
    def words(self) -> str:
        if self.goal is Goal.PLACE:
            return say("{chance:.0%} to beat each player left", chance=self.score)
        if self.goal is Goal.NOT_LAST:
            return say("{chance:.0%} to avoid last place", chance=self.win)
        if self.draw < LEAST:
            return say("{chance:.0%} to win", chance=self.win)
        if not self.win:
            return say("{draw:.0%} to draw", draw=self.draw)
        return say("{chance:.0%} to win, {draw:.0%} to draw", chance=self.win, draw=self.draw)


def goal_of(rules: Rules[Any], view: View) -> Goal:
    if view.seats == 2:
        return Goal.WIN
    if rules.outcome(Result(tuple(range(1, view.seats + 1))), 1) is Outcome.WON:
        return Goal.NOT_LAST
    return Goal.PLACE if any(view.places) and not view.places[view.seat] else Goal.WIN


def score_of(outlook: Outlook, goal: Goal, view: View) -> float:
    if goal is not Goal.PLACE:
        return outlook.chance
    return min(outlook.standing * (view.seats - 1) / (view.places.count(0) - 1), 1.0)


def odds_of(score: float, draw: float, possible: Collection[Outcome], goal: Goal, seats: int) -> Odds:
    """An estimate, made to agree with the outcomes that are `possible`."""
    if_never_won, if_never_lost = score * seats, (1 - score) * seats / (seats - 1)
    # Ruling an outcome out says what the score is made of, and leaves the score itself alone.
    if Outcome.DRAWN in possible and len(possible) == 2:
        draw = min(if_never_lost if Outcome.WON in possible else if_never_won, 1.0)
        score = min(max(score, draw / seats), 1 - draw + draw / seats)
    else:
        draw = min(draw, if_never_won, if_never_lost)
    win = score - draw / seats
    guesses = {Outcome.WON: win, Outcome.DRAWN: draw, Outcome.LOST: 1 - win - draw}
    shares = {outcome: guess for outcome, guess in guesses.items() if outcome in possible}
    for outcome in shares:
        # Most games have no draws, so a draw is kept open only where nothing else would be.
        if outcome is not Outcome.DRAWN or len(shares) < len(guesses):
            shares[outcome] = max(shares[outcome], LEAST)
    shares[max(shares, key=shares.__getitem__)] += 1 - sum(shares.values())
    win, draw, lose = (round(shares.get(outcome, 0.0), DIGITS) for outcome in guesses)
    if goal is Goal.PLACE:
        return Odds(0.0, 0.0, 1.0, goal, win)
    return Odds(win, draw, lose, goal, round(win + draw / seats, DIGITS))
