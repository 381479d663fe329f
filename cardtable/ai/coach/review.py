"""One seat's moves in a game, judged one by one with the numbers that a hint would have given."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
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

Grade = Literal["great", "best", "slip", "mistake", "blunder"]
"""A slip is a move that falls a little short, or one that fresh deals did not confirm as a mistake."""


@dataclass(frozen=True)
class Verdict:
    move_number: int
    """An index into the match's turns."""
    grade: Grade
    better: Choice
    worse: Choice
    """The move played if it fell short. Else the obvious move, or the next best, that was passed over."""
    reason: str
    """What speaks for the one against the other."""
    habit: Habit | None = None
    """Of overlooking that."""

    @property
    def better_was_played(self) -> bool:
        return self.grade in ("great", "best")

    @property
    def cost(self) -> float:
        return 0.0 if self.better_was_played else self.worse.shortfall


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
    decisions: tuple[Verdict, ...] = ()
    """On each move that mattered, since a worse one than the best could be made."""

    @property
    def verdicts(self) -> tuple[Verdict, ...]:
        """Those that are marked. Each was confirmed on fresh deals."""
        return tuple(each for each in self.decisions if each.grade not in ("best", "slip"))

    @property
    def mistakes(self) -> tuple[Verdict, ...]:
        return tuple(each for each in self.verdicts if not each.better_was_played)

    @property
    def accuracy(self) -> float | None:
        """From 0 to 1, or None if no move mattered."""
        return fmean(exp(-each.cost / FORGIVENESS) for each in self.decisions) if self.decisions else None

    @property
    def costliest_habit(self) -> CostlyHabit | None:
        lapses: dict[Habit, list[Verdict]] = defaultdict(list)
        for decision in sorted(self.decisions, key=lambda decision: -decision.cost):
            if decision.habit:
                lapses[decision.habit].append(decision)
        habits = [
            CostlyHabit(habit, sum(each.cost for each in made), tuple(each.move_number for each in made))
            for habit, made in lapses.items()
        ]
        return max((each for each in habits if each.cost >= COSTLY), key=lambda each: each.cost, default=None)


def review(tactics: AnyTactics, match: Match, seat: int) -> Iterator[tuple[Review, float]]:
    """Yields the review as it fills in, with the share of the work done. Every step is short."""
    check_seat(match.rules, seat)
    last = len(match.turns)
    odds: list[Odds | None] = [None] * (last + 1)
    decisions: list[Verdict] = []
    replay = match.rewound(0)
    for number, turn in enumerate(match.turns):
        if turn.seat == seat:
            view = replay.view(seat)
            appraisal = Appraisal(tactics, view)
            played = appraisal.choice(turn.move)
            odds[number : number + 2] = appraisal.odds, played
            if not played.equal:
                decisions.append(_blame(appraisal, number, played))
            elif not appraisal.advice.choices[-1].equal:
                decisions.append(_credit(appraisal, number, played, _obvious(tactics, view, appraisal)))
            yield Review(seat, tuple(odds), tuple(decisions)), (number + 1) / (last + 1)
        replay.play(turn.move)
    if (view := replay.view(seat)).places[seat]:
        odds[last] = _final_odds(tactics, view)
    yield Review(seat, tuple(odds), tuple(decisions)), 1.0


def _final_odds(tactics: AnyTactics, view: View) -> Odds:
    rules, seat = tactics.rules, view.seat
    outcome: Outcome = rules.outcome(Result(tuple(place or view.seats for place in view.places)), seat)
    outlook = final_outlook(rules, view.places, seat)
    return odds_of(outlook.chance, outlook.draw, [outcome], goal_of(rules, view), view.seats)


def _blame(appraisal: Appraisal, number: int, played: Choice) -> Verdict:
    best = appraisal.advice
    grade: Grade = "slip"
    if played.shortfall >= MISTAKE and appraisal.confirms(best.move, played.move, by=MISTAKE / 2):
        grade = "blunder" if played.shortfall >= BLUNDER else "mistake"
    fact, reason = appraisal.fact(best.move, played.move), appraisal.reason(best.move, played.move)
    return Verdict(number, grade, appraisal.choice(best.move), played, reason, fact.habit if fact else None)


def _credit(appraisal: Appraisal, number: int, played: Choice, obvious: Choice) -> Verdict:
    if obvious.shortfall >= HARD_WON and appraisal.confirms(played.move, obvious.move, by=HARD_WON / 2):
        return Verdict(number, "great", played, obvious, appraisal.reason(played.move, obvious.move))
    worse = next(choice for choice in appraisal.advice.alternatives if not choice.equal)
    return Verdict(number, "best", played, worse, appraisal.reason(played.move, worse.move))


def _obvious(tactics: AnyTactics, view: View, appraisal: Appraisal) -> Choice:
    """The best that `normal` finds in a few tries."""
    rules, state = tactics.rules, tactics.rules.masked(view)
    moves = dict.fromkeys(rules.write(tactics.normal(state, Random(seed))) for seed in range(OBVIOUS_TRIES))
    return min(map(appraisal.choice, moves), key=lambda choice: choice.shortfall)
