"""The master: the best player that a game has, and the judge that a coach may ask."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from math import fsum
from typing import Generic, NamedTuple

from cardtable.ai.network import Network
from cardtable.ai.playout import Outlook, final_outlook
from cardtable.ai.tactics import AnyTactics, R, Tactics
from cardtable.model.move import Move
from cardtable.model.rules import S
from cardtable.model.view import View

DIGITS = 9
"""Worths are compared to this many places, so that the last bit of a machine's `exp` decides nothing."""
CLOSE, MOST_CLOSE = 0.08, 3

Reader = Callable[[S, int], list[int]]
"""Gives the network's inputs that hold in a masked state, for a seat that is still in."""


class Master(ABC):
    """Every answer depends on the seed and the view alone, and is only for a view that it knows."""

    @abstractmethod
    def knows(self, view: View) -> bool:
        """Whether it has learned from positions of this kind."""

    @abstractmethod
    def choose(self, view: View, seed: int) -> Move: ...

    def mix(self, view: View) -> dict[Move, float]:
        """How often it makes each move."""
        return {self.choose(view, 0): 1.0}

    @abstractmethod
    def outlooks(self, view: View, moves: Sequence[Move]) -> dict[Move, Outlook]:
        """The prospects of the seat to act after each of `moves`."""

    def merits(self, view: View, moves: Sequence[Move]) -> dict[Move, float]:
        """How well it likes each of `moves`, from 0 to 1."""
        return {move: outlook.worth for move, outlook in self.outlooks(view, moves).items()}


def master_for(tactics: AnyTactics, view: View) -> Master | None:
    """None where the expert must stand in."""
    master = tactics.master()
    return master if master and master.knows(view) else None


class Verdict(NamedTuple):
    """A network's outputs."""

    chance: float
    standing: float
    merit: float
    """The mean of those two, shrunk for each move still to be played, so that nothing is gained by delay."""

    @property
    def outlook(self) -> Outlook:
        return Outlook(self.chance, self.standing)

    @staticmethod
    def mean(shares: Sequence[tuple["Verdict", float]]) -> "Verdict":
        parts = [[share * part for part in verdict] for verdict, share in shares]
        return Verdict(*map(fsum, zip(*parts, strict=True)))


def favourite(likings: Mapping[Move, float]) -> Move:
    return max(likings, key=lambda move: round(likings[move], DIGITS))


def close_calls(likings: Mapping[Move, float]) -> list[Move]:
    """The favourite, and the few moves that deserve a second look beside it."""
    ranked = sorted(likings, key=lambda move: -round(likings[move], DIGITS))[:MOST_CLOSE]
    return [move for move in ranked if round(likings[ranked[0]] - likings[move], DIGITS) < CLOSE]


class LearnedMaster(Master, Generic[R, S]):
    """Makes the move after which its network likes the position best. All states are masked."""

    def __init__(self, tactics: Tactics[R, S], network: Network) -> None:
        self.tactics = tactics
        self.rules = tactics.rules
        self.network = network

    @abstractmethod
    def reader(self, view: View) -> Reader[S]:
        """It serves the view's own state, and those that one move leads to."""

    def moves(self, state: S) -> Sequence[Move]:
        return self.tactics.candidates(state)

    def foresee(self, state: S, move: Move) -> list[tuple[S, float]]:
        """Where a move may lead, each with its probability. Cards that it draws stay unknown."""
        after = state.copy()
        self.rules.apply(after, move, list.sort)
        return [(after, 1.0)]

    def handicap(self, state: S, move: Move) -> float:
        """How much better than the others a move must look, because it drags the game out."""
        return 0.0

    def knows(self, view: View) -> bool:
        """It has only seen dealt games, and misjudges a position with cards out of play."""
        return sum(map(len, view.memory.slots.values())) == len(self.rules.deck)

    def liking(self, state: S, move: Move, verdict: Verdict) -> float:
        """What moves are chosen by."""
        return verdict.merit - self.handicap(state, move)

    def choose(self, view: View, seed: int) -> Move:
        return self.at_first_sight(self.reader(view), self.rules.masked(view))

    def at_first_sight(self, read: Reader[S], state: S) -> Move:
        moves = self.moves(state)
        return moves[0] if len(moves) == 1 else favourite(self.likings(read, state, moves))

    def likings(self, read: Reader[S], state: S, moves: Sequence[Move]) -> dict[Move, float]:
        return {move: self.liking(state, move, self.verdict(read, state, move)) for move in moves}

    def merits(self, view: View, moves: Sequence[Move]) -> dict[Move, float]:
        state, read = self.rules.masked(view), self.reader(view)
        return {move: self.verdict(read, state, move).merit for move in moves}

    def outlooks(self, view: View, moves: Sequence[Move]) -> dict[Move, Outlook]:
        state, read = self.rules.masked(view), self.reader(view)
        return {move: self.verdict(read, state, move).outlook for move in moves}

    def verdict(self, read: Reader[S], state: S, move: Move) -> Verdict:
        afters = self.foresee(state, move)
        return Verdict.mean([(self.judged(read, after, state.to_act), share) for after, share in afters])

    def judged(self, read: Reader[S], state: S, seat: int) -> Verdict:
        if not state.places[seat]:
            return Verdict(*self.network(read(state, seat)))
        end = final_outlook(self.rules, tuple(state.places), seat)
        return Verdict(end.chance, end.standing, end.worth)
