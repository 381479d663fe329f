"""The order that players hold their cards in. It belongs to the screen, not to the rules."""

from collections import Counter
from collections.abc import Callable, Collection, Mapping, Sequence

from cardtable.model.card import Card

Sorter = Callable[[Sequence[Card]], list[Card]]
Listener = Callable[[int, list[Card], bool], object]
"""Told the seat, its cards from left to right, and whether that order suspends auto-sort."""


class HandOrder:
    def __init__(
        self,
        orders: Mapping[int, Sequence[Card]] | None = None,
        arranged: Collection[int] = (),
        on_change: Listener | None = None,
    ) -> None:
        """`on_change` hears only of what a player does: dragging cards about, or sorting them."""
        self._orders = {seat: list(cards) for seat, cards in (orders or {}).items()}
        self._arranged = set(arranged)
        self._on_change = on_change

    def is_arranged(self, seat: int) -> bool:
        return seat in self._arranged

    def of(self, seat: int, cards: Sequence[Card], auto_sort: Sorter | None) -> list[Card]:
        """`cards` as the seat holds them. Unless the hand sorts itself, new cards join on the right."""
        if auto_sort and not self.is_arranged(seat):
            order = auto_sort(cards)
        else:
            unplaced, order = Counter(cards), []
            for card in (*self._orders.get(seat, ()), *cards):
                if unplaced[card]:
                    unplaced[card] -= 1
                    order.append(card)
        self._orders[seat] = order
        return order

    def change(self, seat: int, cards: Sequence[Card], *, arranged: bool) -> None:
        self._orders[seat] = list(cards)
        self._arranged = self._arranged | {seat} if arranged else self._arranged - {seat}
        if self._on_change:
            self._on_change(seat, list(cards), arranged)
