"""The master: the best player that a game has, and the judge that a coach may ask."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from math import fsum
from typing import Generic

from cardtable.ai.network import Network
from cardtable.ai.playout import Outlook, final_outlook
from cardtable.ai.tactics import R, Tactics
from cardtable.model.move import Move
from cardtable.model.rules import S
from cardtable.model.view import View

DIGITS = 9
"""Worths are compared to this many places, so that the last bit of a machine's `exp` decides nothing."""


class Master(ABC):
    """Every answer depends on the seed and the view alone."""

    @abstractmethod
    def choose(self, view: View, seed: int) -> Move: ...

    def mix(self, view: View) -> dict[Move, float]:
        """How often it makes each move. Empty in a position that it has not learned."""
        return {self.choose(view, 0): 1.0}

    @abstractmethod
    def move_outlooks(self, view: View, seed: int, moves: Sequence[Move] = ()) -> dict[Move, Outlook]:
        """The prospects of the seat to act after each of `moves`, or else after each candidate."""

    def glance(self, view: View, seed: int, moves: Sequence[Move]) -> dict[Move, Outlook]:
        """As `move_outlooks`, but with no second thoughts, where a master takes long over those."""
        return self.move_outlooks(view, seed, moves)

    @abstractmethod
    def outlook(self, view: View, seed: int) -> Outlook:
        """The prospects of the view's seat, whoever is to act."""


class LearnedMaster(Master, Generic[R, S]):
    """Makes the move after which its network likes the position best. All states are masked."""

    def __init__(self, tactics: Tactics[R, S], network: Network) -> None:
        self.tactics = tactics
        self.rules = tactics.rules
        self.network = network

    @abstractmethod
    def features(self, state: S, seat: int) -> list[int]:
        """The network's inputs that hold, for a seat that is still in."""

    def foresee(self, state: S, move: Move) -> list[tuple[S, float]]:
        """Where a move may lead, each with its probability. Cards that it draws stay unknown."""
        after = state.copy()
        self.rules.apply(after, move, list.sort)
        return [(after, 1.0)]

    def handicap(self, state: S, move: Move) -> float:
        """How much better than the others a move must look, because it drags the game out."""
        return 0.0

    def choose(self, view: View, seed: int) -> Move:
        state = self.rules.masked(view)
        moves = self.tactics.candidates(state)
        if len(moves) == 1:
            return moves[0]
        return self.best(state, self.move_outlooks(view, seed, moves))

    def best(self, state: S, outlooks: dict[Move, Outlook]) -> Move:
        return max(
            outlooks, key=lambda move: round(outlooks[move].worth - self.handicap(state, move), DIGITS)
        )

    def move_outlooks(self, view: View, seed: int, moves: Sequence[Move] = ()) -> dict[Move, Outlook]:
        state = self.rules.masked(view)
        return {move: self.judge_move(state, move) for move in moves or self.tactics.candidates(state)}

    def outlook(self, view: View, seed: int) -> Outlook:
        if view.to_act != view.seat:
            return self.judge(self.rules.masked(view), view.seat)
        outlooks = self.move_outlooks(view, seed)
        return outlooks[self.best(self.rules.masked(view), outlooks)]

    def judge(self, state: S, seat: int) -> Outlook:
        if state.places[seat]:
            return final_outlook(self.rules, tuple(state.places), seat)
        chance, standing = self.network(self.features(state, seat))
        return Outlook(chance, standing)

    def judge_move(self, state: S, move: Move) -> Outlook:
        ends = [(self.judge(after, state.to_act), share) for after, share in self.foresee(state, move)]
        return Outlook(
            fsum([end.chance * share for end, share in ends]),
            fsum([end.standing * share for end, share in ends]),
        )
