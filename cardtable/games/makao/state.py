"""A position of Makao."""

from typing import Self

from cardtable.games.matching import MatchingState
from cardtable.model.card import UNSEEN, Card

NO_SEAT = NO_SUIT = -1
NO_DEMAND = 0


class MakaoState(MatchingState):
    __slots__ = (
        "attack",
        "backward_from",
        "called_suit",
        "declared",
        "demand",
        "demand_turns",
        "drawn",
        "missing",
        "skips",
        "uncalled",
    )

    def __init__(self, seats: int) -> None:
        super().__init__(seats)
        self.attack = 0
        """Cards that the seat to act must take or answer."""
        self.backward_from = NO_SEAT
        """Who aimed the attack backwards with the King of Spades."""
        self.skips = 0
        """Turns that the seat to act must miss or answer."""
        self.missing = [0] * seats
        """Turns that each seat has accepted and has yet to miss."""
        self.demand = NO_DEMAND
        self.demand_turns = 0
        self.called_suit = NO_SUIT
        self.drawn = False
        """The seat to act may play the card it just drew, the last of its hand, or keep it."""
        self.declared = UNSEEN
        """What the Joker on top of the pile counts as."""
        self.uncalled = NO_SEAT
        """Who has just played down to one card without calling, and may be caught."""

    @property
    def top(self) -> Card:
        """The card to play on."""
        return self.declared or self.pile[-1]

    def copy(self) -> Self:
        twin = self._copy_seats()
        twin.stock = self.stock[:]
        twin.pile = self.pile[:]
        twin.attack = self.attack
        twin.backward_from = self.backward_from
        twin.skips = self.skips
        twin.missing = self.missing[:]
        twin.demand = self.demand
        twin.demand_turns = self.demand_turns
        twin.called_suit = self.called_suit
        twin.drawn = self.drawn
        twin.declared = self.declared
        twin.uncalled = self.uncalled
        return twin
