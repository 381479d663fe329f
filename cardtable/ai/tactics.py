"""What a game tells the bots and the coach, beyond its rules."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from math import exp
from random import Random
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from cardtable.ai.coach.reasons import AnyReasons, Reasons
from cardtable.ai.endgame import Endgame
from cardtable.ai.sampling import Likelihoods
from cardtable.model.card import Card
from cardtable.model.events import Declined, Effect, Moved
from cardtable.model.move import Move
from cardtable.model.rules import Rules, S
from cardtable.model.view import View

if TYPE_CHECKING:
    from cardtable.ai.master import Master

R = TypeVar("R", bound=Rules[Any])

Act = Declined | Moved | Effect
"""An event that one seat brought about."""
Doubts = Mapping[Card, float]
"""For each card named, how likely a seat was to act as it did while holding that card, against any other."""


class Tactics(ABC, Generic[R, S]):
    """A game's plain players, and what the search and the coach need to know of it.

    Outside playouts, the states passed in are masked: cards hidden from the seat to act are negative.
    """

    playouts: int
    """The expert's budget for one decision."""
    lapses = 0.5
    """How often `easy` plays the first thing it sees."""
    holding_back = 0.1
    """How likely a seat is to decline a play that it could have made."""
    mixing = 0.0
    """The expert picks by lot among moves this close to the best, so that it cannot be read."""
    reasons: type[AnyReasons] = Reasons
    """How the coach tells one move from another."""

    def __init__(self, rules: R) -> None:
        self.rules = rules

    def random(self, state: S, rng: Random) -> Move:
        moves: list[Move] = self.rules.plays(state) or self.rules.legal(state)
        return moves[int(rng.random() * len(moves))]

    def easy(self, state: S, rng: Random) -> Move:
        return self.random(state, rng) if rng.random() < self.lapses else self.normal(state, rng)

    @abstractmethod
    def normal(self, state: S, rng: Random) -> Move: ...

    def playout_move(self, state: S, rng: Random) -> Move:
        """How the expert imagines that play goes on. It must be quick, and not peek at hidden cards."""
        return self.normal(state, rng)

    def horizon(self, state: S) -> int:
        """The moves after which a playout from `state` stops, and `distance` judges it."""
        return 80

    def candidates(self, state: S) -> list[Move]:
        """The moves worth searching, with equivalent ones listed once."""
        fallback = self.rules.fallback(state)
        return self.rules.plays(state) + ([fallback] if fallback else [])

    def master(self) -> "Master | None":
        """None where nothing better than the expert is known, and the master plays as the expert."""
        return None

    def endgame(self, view: View) -> Endgame[S] | None:
        """The exact solver, once so few moves are left that all of them can be searched."""
        return None

    def doubts(self, event: Act, pile: list[Card]) -> Doubts:
        """What a seat's act says of its hand, given the pile as it lay before."""
        if isinstance(event, Declined):
            return dict.fromkeys(event.fitting, self.holding_back if event.optional else 0.0)
        return {}

    def hunches(self, view: View) -> Likelihoods:
        """What the play so far suggests about hidden cards that lie outside the hands."""
        return {}

    def distance(self, state: S, seat: int) -> float:
        """How far a seat is from going out. The gap between two seats is the log-odds of their race."""
        return 0.3 * state.cards_left(seat)

    def chance(self, own: float, rivals: Sequence[float]) -> float:
        """The chance of winning, from the distances of the seats still playing."""
        return 1 / (1 + sum(exp(own - rival) for rival in rivals))

    def choices(self, state: S) -> list[Move]:
        """The moves that the coach ranks."""
        return self.candidates(state)


AnyTactics = Tactics[Any, Any]
