"""One seat's moves in a game, judged one by one with the numbers that a hint would have given."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace
from math import exp
from random import Random
from statistics import fmean
from typing import Literal, NamedTuple

from cardtable.ai.coach.advice import Appraisal, Choice
from cardtable.ai.coach.facts import Habit
from cardtable.ai.coach.odds import Odds, goal_of, odds_of
from cardtable.ai.playout import final_outlook
from cardtable.ai.tactics import AnyTactics
from cardtable.model.match import Match
from cardtable.model.position import check_seat
from cardtable.model.result import Outcome, Result
from cardtable.model.view import View

MISTAKE, BLUNDER = 0.08, 0.20
HARD_WON = 0.06
"""How far the obvious move must fall short for the best one to earn praise."""
OBVIOUS_TRIES = 4
FORGIVENESS = 0.06
"""The shortfall at which a move earns about a third of full marks."""
COSTLY = 0.05
"""The least that a habit must have cost in all to be worth a word."""

Grade = Literal["great", "mistake", "blunder"]


@dataclass(frozen=True)
class Verdict:
    move_number: int
    """An index into the match's turns."""
    grade: Grade
    better: Choice
    """The best move: the one played, if the grade is "great"."""
    worse: Choice
    """The mistake that was made, or the obvious move that was passed over."""
    reason: str
    """What speaks for the one against the other."""


class Decision(NamedTuple):
    """A move that mattered, since a worse one than the best could be made."""

    move_number: int
    shortfall: float
    """0 for a move as good as the best."""
    habit: Habit | None


class CostlyHabit(NamedTuple):
    habit: Habit
    cost: float
    move_numbers: tuple[int, ...]
    """The dearest first."""


@dataclass(frozen=True)
class Review:
    seat: int
    odds: tuple[Odds | None, ...]
    """After each number of moves. Known before and after each of the seat's moves, and once it is out."""
    verdicts: tuple[Verdict, ...] = ()
    decisions: tuple[Decision, ...] = ()

    @property
    def mistakes(self) -> tuple[Verdict, ...]:
        """Each was confirmed on fresh deals."""
        return tuple(verdict for verdict in self.verdicts if verdict.grade != "great")

    @property
    def accuracy(self) -> float | None:
        """From 0 to 1, or None if no move mattered."""
        marks = [exp(-decision.shortfall / FORGIVENESS) for decision in self.decisions]
        return fmean(marks) if marks else None

    @property
    def costliest_habit(self) -> CostlyHabit | None:
        lapses: dict[Habit, list[Decision]] = defaultdict(list)
        for decision in sorted(self.decisions, key=lambda decision: -decision.shortfall):
            if decision.habit:
                lapses[decision.habit].append(decision)
        habits = [
            CostlyHabit(habit, sum(each.shortfall for each in made), tuple(each.move_number for each in made))
            for habit, made in lapses.items()
        ]
        return max((each for each in habits if each.cost >= COSTLY), key=lambda each: each.cost, default=None)


def review(tactics: AnyTactics, match: Match, seat: int) -> Iterator[tuple[Review, float]]:
    """Yields the review as it fills in, with the share of the work done. Every step is short."""
    check_seat(match.rules, seat)
    last = len(match.turns)
    odds: list[Odds | None] = [None] * (last + 1)
    found, replay = Review(seat, ()), match.rewound(0)
    for number, turn in enumerate(match.turns):
        if turn.seat == seat:
            view = replay.view(seat)
            appraisal = Appraisal(tactics, view)
            played = appraisal.choice(turn.move)
            odds[number : number + 2] = appraisal.odds, played
            decision = _decision(appraisal, number, played)
            verdict = decision and _verdict(tactics, view, appraisal, number, played)
            found = replace(
                found,
                decisions=found.decisions + ((decision,) if decision else ()),
                verdicts=found.verdicts + ((verdict,) if verdict else ()),
            )
            yield replace(found, odds=tuple(odds)), (number + 1) / (last + 1)
        replay.play(turn.move)
    if (view := replay.view(seat)).places[seat]:
        odds[last] = _final_odds(tactics, view)
    yield replace(found, odds=tuple(odds)), 1.0


def _final_odds(tactics: AnyTactics, view: View) -> Odds:
    rules, seat = tactics.rules, view.seat
    outcome: Outcome = rules.outcome(Result(tuple(place or view.seats for place in view.places)), seat)
    outlook = final_outlook(rules, view.places, seat)
    return odds_of(outlook.chance, outlook.draw, [outcome], goal_of(rules, view), view.seats)


def _decision(appraisal: Appraisal, number: int, played: Choice) -> Decision | None:
    if not played.equal:
        fact = appraisal.fact(appraisal.advice.move, played.move)
        return Decision(number, played.shortfall, fact.kind.habit if fact else None)
    return None if appraisal.advice.choices[-1].equal else Decision(number, 0.0, None)


def _verdict(
    tactics: AnyTactics, view: View, appraisal: Appraisal, number: int, played: Choice
) -> Verdict | None:
    grade: Grade
    if played.shortfall >= MISTAKE:
        better, worse = appraisal.choice(appraisal.advice.move), played
        grade = "blunder" if played.shortfall >= BLUNDER else "mistake"
    elif played.equal and (obvious := _obvious(tactics, view, appraisal)).shortfall >= HARD_WON:
        better, worse, grade = played, obvious, "great"
    else:
        return None
    if not appraisal.confirms(better.move, worse.move, by=MISTAKE / 2):
        return None
    return Verdict(number, grade, better, worse, appraisal.reason(better.move, worse.move))


def _obvious(tactics: AnyTactics, view: View, appraisal: Appraisal) -> Choice:
    """The best that `normal` finds in a few tries."""
    rules, state = tactics.rules, tactics.rules.masked(view)
    moves = dict.fromkeys(rules.write(tactics.normal(state, Random(seed))) for seed in range(OBVIOUS_TRIES))
    return min(map(appraisal.choice, moves), key=lambda choice: choice.shortfall)
