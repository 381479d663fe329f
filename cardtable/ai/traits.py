"""What a game says about the character of a move, from which the regulars' styles are made."""

from abc import ABC, abstractmethod
from collections.abc import Container, Iterable
from math import prod
from typing import Any, ClassVar, Generic

from cardtable.ai.tactics import R
from cardtable.model.card import Card, is_known
from cardtable.model.move import Move
from cardtable.model.rules import S
from cardtable.model.view import View


class Traits(ABC, Generic[R, S]):
    """For one view. A trait only ranks that view's moves against each other, so it needs no scale."""

    looseness: ClassVar[tuple[float, ...]]
    """For each regular but the master, weakest first: how much chance of winning their style is worth.

    `scripts/training/fit_regulars.py` finds them.
    """

    def __init__(self, rules: R, view: View) -> None:
        self.rules, self.view = rules, view
        self.state: S = rules.masked(view)
        self.seat = view.seat
        self.plays = frozenset(rules.plays(self.state))
        """The legal moves, but for drawing, passing and the like."""

    @abstractmethod
    def spends(self, move: Move) -> float:
        """How much it gives up of the cards most worth keeping."""

    @abstractmethod
    def attacks(self, move: Move) -> float:
        """How hard it hits a rival, whatever they hold."""

    @abstractmethod
    def deceives(self, move: Move) -> float:
        """How false a picture it gives of the seat's cards."""

    @abstractmethod
    def covers(self, move: Move) -> float:
        """How ready it leaves the seat for whatever comes next."""

    @abstractmethod
    def heaps(self, move: Move) -> float:
        """How many cards it puts down together."""

    @abstractmethod
    def stumps(self, move: Move) -> float:
        """The chance, from counting the cards, that the next seat has no answer."""

    def _chance_of_none(self, slots: Iterable[Card], answers: Container[Card]) -> float:
        """That none of a rival's cards, known or hidden, is among `answers`."""
        misses = [
            sum(card not in answers for card in pool) / max(len(pool), 1) for pool in self.view.memory.pools
        ]
        return prod(float(slot not in answers) if is_known(slot) else misses[~slot] for slot in slots)


AnyTraits = Traits[Any, Any]
