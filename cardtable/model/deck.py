"""The packs, and shuffles that repeat on every machine."""

from collections.abc import Callable
from hashlib import sha256

from cardtable.model.card import BLACK_JOKER, RANKS, RED_JOKER, SUITS, Card, make_card

STANDARD_DECK = tuple(make_card(rank, suit) for rank in RANKS for suit in SUITS)
JOKERS = (RED_JOKER, BLACK_JOKER)

Shuffle = Callable[[list[Card]], None]
"""Shuffles a list in place: a `Dealer`'s in play, `Random.shuffle` in search."""


class Dealer:
    """Shuffles as a pure function of the game, the deal number and how many shuffles came before."""

    def __init__(self, game: str, deal: int, shuffles: int = 0) -> None:
        self._prefix = f"{game}/{deal}"
        self.shuffles = shuffles

    def shuffle(self, cards: list[Card]) -> None:
        # `random.shuffle` may change between Python versions; a hash never does.
        cards.sort(key=lambda card: sha256(f"{self._prefix}/{self.shuffles}/{card}".encode()).digest())
        self.shuffles += 1
