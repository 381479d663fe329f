"""A position of Shed or Please."""

from typing import Self

from cardtable.model.card import Card
from cardtable.model.pile import PILE, STOCK, numbered
from cardtable.model.rules import State

BURNED = "burned"


class ShedState(State):
    __slots__ = (
        "burned",
        "direction",
        "downs",
        "drawn",
        "laid",
        "pile",
        "setting_up",
        "stale",
        "stock",
        "ups",
    )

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
        self.direction = 1
        self.laid = 0
        """While drawn cards may be added to a play, how many cards it has so far."""
        self.drawn = 0
        """Meanwhile, how many cards the last refill brought. They are the last of the hand."""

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
        twin.direction = self.direction
        twin.laid = self.laid
        twin.drawn = self.drawn
        return twin

    def cards_left(self, seat: int) -> int:
        return len(self.hands[seat]) + len(self.ups[seat]) + len(self.downs[seat])

    def playable(self, seat: int) -> list[Card]:
        """The cards that a seat chooses its play from: none when only downcards are left."""
        return self.hands[seat] or self.ups[seat]

    def addable(self) -> tuple[Card, ...]:
        """The drawn cards that may join the play on top of the pile."""
        hand = self.hands[self.to_act]
        return tuple([card for card in hand[len(hand) - self.drawn :] if card >> 2 == self.pile[-1] >> 2])
