"""A position of Shed or Please."""

from typing import Self

from cardtable.model.card import Card
from cardtable.model.pile import PILE, STOCK, numbered
from cardtable.model.rules import State

BURNED = "burned"


class ShedState(State):
    __slots__ = ("burned", "downs", "pile", "setting_up", "stale", "stock", "ups")

    def __init__(self, seats: int) -> None:
        super().__init__(seats)
        self.stock: list[Card] = []
        self.pile: list[Card] = []
        self.burned: list[Card] = []
        self.ups: list[list[Card]] = [[] for _ in range(seats)]
        self.downs: list[list[Card]] = [[] for _ in range(seats)]
        self.setting_up = 0
        """Seats that have yet to name their upcards."""
        self.stale = 0
        """Moves since the last progress."""

    def piles(self) -> dict[str, list[Card]]:
        seats = numbered("hand", self.hands) | numbered("up", self.ups) | numbered("down", self.downs)
        return {STOCK: self.stock, PILE: self.pile, BURNED: self.burned} | seats

    def copy(self) -> Self:
        twin = self._copy_seats()
        twin.stock = self.stock[:]
        twin.pile = self.pile[:]
        twin.burned = self.burned[:]
        twin.ups = [up[:] for up in self.ups]
        twin.downs = [down[:] for down in self.downs]
        twin.setting_up = self.setting_up
        twin.stale = self.stale
        return twin

    def cards_left(self, seat: int) -> int:
        return len(self.hands[seat]) + len(self.ups[seat]) + len(self.downs[seat])
