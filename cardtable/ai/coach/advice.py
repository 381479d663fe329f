"""Every move of one position, ranked, each with its chances and what speaks for it."""

from dataclasses import dataclass
from functools import cached_property
from random import Random
from statistics import fmean

from cardtable.ai.bots import check_to_act
from cardtable.ai.coach.calibration import calibrated
from cardtable.ai.coach.estimates import estimates
from cardtable.ai.coach.odds import DIGITS, Goal, Odds, goal_of, odds_of, score_of
from cardtable.ai.coach.proof import Proof
from cardtable.ai.coach.reasons import Fact
from cardtable.ai.master import master_for
from cardtable.ai.search import Search, lead
from cardtable.ai.tactics import AnyTactics
from cardtable.language import say
from cardtable.model.move import Move
from cardtable.model.view import View

EQUAL = 0.01
"""A move that falls no further short of the best than this, in an even game, is as good."""
SLIGHT = 0.03
LEAST_OPEN = 0.2
"""However lopsided a game is, its chances count as moving this much as readily as an even game's."""
DEAREST = 0.5
"""The most that one move counts against accuracy."""
CONFIRMING_DEALS = 240
OBVIOUS_TRIES = 4


@dataclass(frozen=True)
class Choice(Odds):
    """A move, and the chances of the seat that makes it."""

    move: str
    shortfall: float
    """How far its score is below the best move's."""
    equal: bool
    """Whether it is as good as the best."""
    reason: str
    """Why the best beats it, if it falls short. Else why it beats the most tempting move that does."""


@dataclass(frozen=True)
class Advice(Choice):
    """The best move."""

    instead: str | None
    """The most tempting worse move, which the reason argues against. None if no move is worse."""
    alternatives: tuple[Choice, ...]
    """The other moves, best first. Moves that come to the same are listed once."""

    @property
    def choices(self) -> tuple[Choice, ...]:
        return self, *self.alternatives


def _counted(loss: float) -> float:
    return min(max(loss - EQUAL, 0), DEAREST)


class Appraisal:
    """The coach's opinion of a position, for the seat to act. Moves are text, and must be legal."""

    def __init__(self, tactics: AnyTactics, view: View) -> None:
        check_to_act(view)
        self._tactics, self._rules, self._view = tactics, tactics.rules, view
        self._goal = goal_of(tactics.rules, view)
        self._estimates = estimates(tactics, view)
        self._proof = Proof(tactics.rules, view, self._goal)
        self._known_odds: dict[Move, Odds] = {}
        self._known_margins: dict[tuple[str, str], tuple[float, float]] = {}
        self._reasons = tactics.reasons(tactics.rules, view)
        self._listed = {self._reasons.likeness(move): move for move in reversed(self._estimates.moves)}
        self._ranked = sorted(self._estimates.moves, key=lambda move: -self._odds(move).score)
        self.odds = self._odds(self._ranked[0])
        """Of the best move, and so of the position."""

    @cached_property
    def advice(self) -> Advice:
        best, *others = map(self._choice, self._ranked)
        instead = self._tempting and self._rules.write(self._tempting)
        return Advice(**vars(best), instead=instead, alternatives=tuple(others))

    def choice(self, move: str) -> Choice:
        """Any move, listed or not, with how far it falls short of the best."""
        return self._choice(self._rules.read(move))

    def fact(self, move: str, other: str) -> Fact | None:
        """What is true of `move` and in its favour, but not true of `other`."""
        return next(self._reasons.facts(self._rules.read(move), self._rules.read(other)), None)

    def reason(self, move: str, other: str) -> str:
        return self._contrast(self._rules.read(move), self._rules.read(other))

    def losses(self, move: str) -> tuple[float, float]:
        """What `move` gives away, and what a play picked blindly would. Declining to play tempts nobody.

        The second opinion has an equal say on `move`. Alone, the master blames any style but its own.
        But playouts overrate hoarding, so they do not excuse taking cards.
        """
        played, best = self._rules.read(move), self._ranked[0]
        moves = [each for each in self._ranked if each.cards or each in (self._as_listed(played), best)]
        loss = self._loss(played)
        stake = fmean(_counted(self._loss(each)) for each in moves) or _counted(loss) / 2
        if played.cards and not (self._is_equal(played) or self.is_proved(move)):
            gap, _ = self.margin(self._rules.write(best), move)
            loss = fmean([loss, loss * gap / self._shortfall(played)])
        return _counted(loss), stake

    def is_proved(self, move: str) -> bool:
        """Whether the best move is a certain win, or `move` a certain loss."""
        return self.odds.score == 1 or self._odds(self._rules.read(move)).score == 0

    @property
    def obvious(self) -> Choice:
        return self._choice(self._obvious[0])

    @cached_property
    def _obvious(self) -> list[Move]:
        """What `normal` plays in a few tries, best first."""
        state = self._rules.masked(self._view)
        moves = (self._tactics.normal(state, Random(seed)) for seed in range(OBVIOUS_TRIES))
        return sorted(dict.fromkeys(map(self._as_listed, moves)), key=self._shortfall)

    def _as_listed(self, move: Move) -> Move:
        return self._listed.get(self._reasons.likeness(move), move)

    @cached_property
    def _tempting(self) -> Move | None:
        """Of the moves that fall short: the obvious one, or else the best. Giving up a turn tempts least.

        A slight edge that no fact explains may be the judge's own noise, so such a move is passed over.
        """
        best, ranked = self._ranked[0], sorted(self._ranked, key=lambda move: not move.cards)
        worse = [move for move in [*self._obvious, *ranked] if not self._is_equal(move)]
        arguable = (
            move for move in worse if self._shortfall(move) > SLIGHT or any(self._reasons.facts(best, move))
        )
        return next(arguable, worse[0]) if worse else None

    def margin(self, move: str, other: str) -> tuple[float, float]:
        """A second opinion: the lead of `move` when both are played out on fresh deals, and its error."""
        if (move, other) not in self._known_margins:
            self._known_margins[move, other] = self._played_out(move, other)
        return self._known_margins[move, other]

    def _played_out(self, move: str, other: str) -> tuple[float, float]:
        search = Search(self._tactics, self._view, "second opinion")
        one, another = search.compare([self._rules.read(move), self._rules.read(other)], CONFIRMING_DEALS)
        if self._goal is Goal.PLACE:
            scale = 2 * (self._view.seats - 1) / (self._view.places.count(0) - 1)
            gap, error = lead(one.worths, another.worths)
            return gap * scale, error * scale
        return lead(one.chances, another.chances)

    def confirms(self, move: str, other: str, by: float = EQUAL) -> bool:
        """Whether the second opinion puts `move` ahead by `by` or more, and by more than luck could."""
        gap, error = self.margin(move, other)
        return gap >= max(by, 2 * error)

    def is_subtle(self, move: str, other: str) -> bool:
        """Whether the master, at first sight, sees little or nothing for `move` against `other`."""
        if not (master := master_for(self._tactics, self._view)):
            return False
        one, another = self._rules.read(move), self._rules.read(other)
        merits = master.merits(self._view, [one, another])
        return merits[one] - merits[another] < SLIGHT

    def _odds(self, move: Move) -> Odds:
        if move not in self._known_odds:
            view, goal = self._view, self._goal
            outlook = self._estimates[self._as_listed(move)]
            score, draw = calibrated(view.game, view.seats, goal, score_of(outlook, goal, view), outlook.draw)
            self._known_odds[move] = odds_of(score, draw, self._proof.possible(move), goal, view.seats)
        return self._known_odds[move]

    def _shortfall(self, move: Move) -> float:
        return round(max(self.odds.score - self._odds(move).score, 0.0), DIGITS)

    def _loss(self, move: Move) -> float:
        """What the same error would have cost in an even game. A lopsided one hides errors."""
        middle = self.odds.score - self._shortfall(move) / 2
        return self._shortfall(move) / max(4 * middle * (1 - middle), LEAST_OPEN)

    def _is_equal(self, move: Move) -> bool:
        """Nothing is as good as a proved win but another."""
        return self._loss(move) <= (EQUAL if self.odds.score < 1 else 0)

    def _choice(self, move: Move) -> Choice:
        return Choice(
            **vars(self._odds(move)),
            move=self._rules.write(move),
            shortfall=self._shortfall(move),
            equal=self._is_equal(move),
            reason=self._reason(move),
        )

    def _reason(self, move: Move) -> str:
        if not self._is_equal(move):
            return self._contrast(self._ranked[0], move)
        if self._tempting:
            return self._contrast(move, self._tempting)
        if len(self._ranked) > 1:
            return say("There is little to choose between these moves.")
        if self._reasons.is_out(self._reasons.after(move)):
            return say("Nothing is left after this: you are out.")
        return self._reasons.forced(move)

    def _contrast(self, better: Move, worse: Move) -> str:
        if fact := next(self._reasons.facts(better, worse), None):
            words = fact.words
        elif self._odds(better).score == 1:
            words = say("it cannot fail, whatever the others hold or do.")
        else:
            words = say(
                "the coach sees no simple reason, "
                "but puts your chances at {more:.0%} after it and {fewer:.0%} after the other move.",
                more=self._odds(better).score,
                fewer=self._odds(worse).score,
            )
        return self._reasons.contrast(better, worse, words)


def advise(tactics: AnyTactics, view: View) -> Advice:
    return Appraisal(tactics, view).advice
