"""One seat's moves in a game, judged one by one with the numbers that a hint would have given."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Literal

from cardtable.ai.coach.advice import Appraisal, Choice
from cardtable.ai.coach.habits import Lapse
from cardtable.ai.coach.odds import Odds, goal_of, odds_of
from cardtable.ai.coach.reasons import Habit
from cardtable.ai.playout import final_outlook
from cardtable.ai.tactics import AnyTactics
from cardtable.model.match import Match
from cardtable.model.position import check_seat
from cardtable.model.result import Outcome, Result
from cardtable.model.view import View

MISTAKE, BLUNDER = 0.08, 0.20
HARD_WON = 0.06
"""How far the obvious move must fall short for the best one to earn praise."""
BLIND_ACCURACY = 0.25
"""The accuracy of giving away as much as plays picked blindly would."""

Grade = Literal["great", "best", "close", "slip", "mistake", "blunder"]
"""A slip is a move that falls a little short, or one that fresh deals did not confirm as a mistake.

A close call falls short by the master's word, but playing both moves out makes up for that.
"""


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
    loss: float = 0.0
    stake: float = 0.0
    """What a play picked blindly would have lost."""

    @property
    def at_fault(self) -> bool:
        return self.grade in ("slip", "mistake", "blunder")

    @property
    def cost(self) -> float:
        """Of the worse move. What fresh deals did not confirm counts as less than a mistake."""
        return min(self.worse.shortfall, MISTAKE) if self.grade == "slip" else self.worse.shortfall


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
        return tuple(each for each in self.decisions if each.grade not in ("best", "close", "slip"))

    @property
    def mistakes(self) -> tuple[Verdict, ...]:
        return tuple(each for each in self.verdicts if each.at_fault)

    @property
    def accuracy(self) -> float | None:
        """From 0 to 1, or None if no move mattered. Losses add up, and are set against what was at stake."""
        if not (stake := sum(each.stake for each in self.decisions)):
            return None
        return float(BLIND_ACCURACY ** (sum(each.loss for each in self.decisions) / stake))

    @property
    def lapses(self) -> list[Lapse]:
        return [Lapse(each.habit.id, each.move_number, each.cost) for each in self.decisions if each.habit]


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
            if verdict := _judge(appraisal, number, played):
                decisions.append(verdict)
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


def _judge(appraisal: Appraisal, number: int, played: Choice) -> Verdict | None:
    loss, stake = appraisal.losses(played.move)
    if not stake:
        return None
    verdict = _credit(appraisal, number, played) if played.equal else _blame(appraisal, number, played, loss)
    return replace(verdict, stake=stake)


def _blame(appraisal: Appraisal, number: int, played: Choice, loss: float) -> Verdict:
    """An error that only a long look ahead reveals is an inaccuracy, unless it is proved."""
    best = appraisal.advice
    grade: Grade = "slip"
    moves, proved = (best.move, played.move), appraisal.is_proved(played.move)
    if not (loss or proved):
        grade = "close"
    elif played.shortfall >= MISTAKE and (
        proved or (appraisal.confirms(*moves, by=MISTAKE) and not appraisal.is_subtle(*moves))
    ):
        grade = "blunder" if played.shortfall >= BLUNDER else "mistake"
    habit = fact.habit if loss and (fact := appraisal.fact(*moves)) else None
    return Verdict(number, grade, appraisal.choice(best.move), played, appraisal.reason(*moves), habit, loss)


def _credit(appraisal: Appraisal, number: int, played: Choice) -> Verdict:
    worse = appraisal.obvious
    great = worse.shortfall >= HARD_WON and appraisal.confirms(played.move, worse.move, by=HARD_WON / 2)
    worse = worse if great else appraisal.choice(appraisal.advice.instead or played.move)
    return Verdict(
        number, "great" if great else "best", played, worse, appraisal.reason(played.move, worse.move)
    )
