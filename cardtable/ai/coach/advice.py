"""Every move of one position, ranked, each with its chances and what speaks for it."""

from dataclasses import dataclass
from functools import cached_property

from cardtable.ai.bots import check_to_act
from cardtable.ai.coach.calibration import calibrated
from cardtable.ai.coach.estimates import estimates
from cardtable.ai.coach.facts import Fact, telling
from cardtable.ai.coach.odds import DIGITS, Goal, Odds, goal_of, odds_of, score_of
from cardtable.ai.coach.proof import Proof
from cardtable.ai.search import Search, lead
from cardtable.ai.tactics import AnyTactics
from cardtable.language import joined, say
from cardtable.model.move import Move
from cardtable.model.view import View

EQUAL = 0.02
"""A move that falls no further short of the best than this is as good."""
CONFIRMING_DEALS = 240


@dataclass(frozen=True)
class Choice(Odds):
    """A move, and the chances of the seat that makes it."""

    move: str
    shortfall: float
    """How far its score is below the best move's."""
    equal: bool
    """Whether it is as good as the best."""
    reason: str
    """What speaks for it: against the next best if it is the best, and else against the best."""


@dataclass(frozen=True)
class Advice(Choice):
    """The best move."""

    alternatives: tuple[Choice, ...]
    """The other moves, best first. Moves that come to the same are listed once."""

    @property
    def choices(self) -> tuple[Choice, ...]:
        return self, *self.alternatives


class Appraisal:
    """The coach's opinion of a position, for the seat to act. Moves are text, and must be legal."""

    def __init__(self, tactics: AnyTactics, view: View) -> None:
        check_to_act(view)
        self._tactics, self._rules, self._view = tactics, tactics.rules, view
        self._goal = goal_of(tactics.rules, view)
        self._estimates = estimates(tactics, view)
        self._proof = Proof(tactics.rules, view, self._goal)
        self._known_odds: dict[Move, Odds] = {}
        self._known_facts: dict[Move, list[Fact]] = {}
        self._ranked = sorted(self._estimates.moves, key=lambda move: -self._odds(move).score)
        self.odds = self._odds(self._ranked[0])
        """Of the best move, and so of the position."""

    @cached_property
    def advice(self) -> Advice:
        best, *others = map(self._choice, self._ranked)
        return Advice(**vars(best), alternatives=tuple(others))

    def choice(self, move: str) -> Choice:
        """Any move, listed or not, with how far it falls short of the best."""
        return self._choice(self._rules.read(move))

    def fact(self, move: str, other: str) -> Fact | None:
        """What is true of `move` and in its favour, but not true of `other`."""
        return telling(self._facts(self._rules.read(move)), self._facts(self._rules.read(other)))

    def reason(self, move: str, other: str) -> str:
        return self._reason(self._rules.read(move), self._rules.read(other))

    def margin(self, move: str, other: str, deals: int = CONFIRMING_DEALS) -> tuple[float, float]:
        """A second opinion: the lead of `move` when both are played out on fresh deals, and its error."""
        search = Search(self._tactics, self._view, "second opinion")
        one, another = search.compare([self._rules.read(move), self._rules.read(other)], deals)
        if self._goal is Goal.PLACE:
            scale = 2 * (self._view.seats - 1) / (self._view.places.count(0) - 1)
            gap, error = lead(one.worths, another.worths)
            return gap * scale, error * scale
        return lead(one.chances, another.chances)

    def confirms(self, move: str, other: str, by: float = EQUAL) -> bool:
        """Whether the second opinion puts `move` ahead by `by` or more, and by more than luck could."""
        gap, error = self.margin(move, other)
        return gap >= max(by, 2 * error)

    def _odds(self, move: Move) -> Odds:
        if move not in self._known_odds:
            view, goal, outlook = self._view, self._goal, self._estimates[move]
            score, draw = calibrated(view.game, view.seats, goal, score_of(outlook, goal, view), outlook.draw)
            self._known_odds[move] = odds_of(score, draw, self._proof.possible(move), goal, view.seats)
        return self._known_odds[move]

    def _shortfall(self, move: Move) -> float:
        return round(max(self.odds.score - self._odds(move).score, 0.0), DIGITS)

    def _is_equal(self, move: Move) -> bool:
        """Nothing is as good as a proved win but another."""
        return self._shortfall(move) <= (EQUAL if self.odds.score < 1 else 0)

    def _choice(self, move: Move) -> Choice:
        other = next((each for each in self._ranked if each != move), None)
        return Choice(
            **vars(self._odds(move)),
            move=self._rules.write(move),
            shortfall=self._shortfall(move),
            equal=self._is_equal(move),
            reason=self._reason(move, other),
        )

    def _facts(self, move: Move) -> list[Fact]:
        if move not in self._known_facts:
            self._known_facts[move] = list(self._tactics.facts(self._view, move))
        return self._known_facts[move]

    def _reason(self, move: Move, other: Move | None) -> str:
        fact = telling(self._facts(move), self._facts(other) if other else ())
        score = self._odds(move).score
        if other is None:
            forced = len(self._view.legal_moves) == 1 and score < 1
            return fact.words if fact and not (forced and fact.kind.habit) else say("It is your only move.")
        other_score = self._odds(other).score
        if fact:
            words = fact.words
        elif score == 1 > other_score:
            words = say("It cannot fail, whatever the others hold or do.")
        elif abs(score - other_score) <= EQUAL:
            words = say("There is little to choose between them.")
        elif score > other_score:
            words = say("No one fact decides it: it does better in the play that follows.")
        else:
            words = say("It gains nothing that the best move does not.")
        pressed = score < 1 and self._tactics.rival_on_last_card(self._rules.masked(self._view))
        return joined([say("The next player is on one card."), words]) if pressed else words


def advise(tactics: AnyTactics, view: View) -> Advice:
    return Appraisal(tactics, view).advice
