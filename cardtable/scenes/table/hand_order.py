"""The order that players hold their cards in. It belongs to the screen, not to the rules."""

from collections.abc import Callable, Collection, Mapping, Sequence

from cardtable.model.card import Card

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

    def of(self, seat: int) -> Sequence[Card]:
        return self._orders.get(seat, ())

    def is_arranged(self, seat: int) -> bool:
        return seat in self._arranged

    def remember(self, seat: int, cards: list[Card]) -> None:
        """The hand as it is shown, for when it is next turned up."""
        self._orders[seat] = cards

    def change(self, seat: int, cards: list[Card], *, arranged: bool) -> None:
        self.remember(seat, cards)
        self._arranged = self._arranged | {seat} if arranged else self._arranged - {seat}
        if self._on_change:
            self._on_change(seat, list(cards), arranged)
