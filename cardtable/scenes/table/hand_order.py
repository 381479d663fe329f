"""The order that a player holds their cards in. It belongs to the table, not to the rules."""

from collections.abc import Sequence

from cardtable.model.card import ACE, CLUBS, DIAMONDS, HEARTS, SPADES, Card, rank_of, suit_of
from cardtable.model.session import Session
from cardtable.scenes.stage import Stage

_ALTERNATING_COLOURS = (CLUBS, DIAMONDS, SPADES, HEARTS)


class HandOrder:
    def __init__(self, stage: Stage, session: Session, *, aces_low: bool) -> None:
        self._stage, self._session, self._aces_low = stage, session, aces_low

    def sorted(self, cards: Sequence[Card]) -> list[Card]:
        settings = self._stage.preferences.settings

        def key(card: Card) -> tuple[int, int]:
            rank = 1 if self._aces_low and rank_of(card) == ACE else rank_of(card)
            suit = _ALTERNATING_COLOURS.index(suit_of(card))
            return (rank, suit) if settings.sort_by == "rank" else (suit, rank)

        return sorted(cards, key=key, reverse=settings.sort_descending)

    def of(self, seat: int, cards: Sequence[Card]) -> list[Card]:
        """`cards` as the seat holds them. Unless the hand sorts itself, new cards join on the right."""
        session = self._session
        if self._stage.preferences.settings.auto_sort and seat not in session.hand_arranged:
            order = self.sorted(cards)
        else:
            held = [card for card in session.hand_orders.get(seat, ()) if card in cards]
            order = held + [card for card in cards if card not in held]
        session.hand_orders[seat] = order
        return order

    def arrange(self, seat: int, cards: Sequence[Card]) -> None:
        self._session.hand_orders[seat] = list(cards)
        self._session.hand_arranged.add(seat)

    def sort(self, seat: int) -> None:
        self._session.hand_orders[seat] = self.sorted(self._session.hand_orders.get(seat, ()))
        self._session.hand_arranged.discard(seat)
