"""The packs, and shuffles that repeat on every machine."""

from collections import Counter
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
        met: Counter[Card] = Counter()

        def lot(card: Card) -> bytes:
            twin = f"/{met[card]}" if met[card] else ""
            met[card] += 1
            return sha256(f"{self._prefix}/{self.shuffles}/{card}{twin}".encode()).digest()

        cards.sort(key=lot)
        self.shuffles += 1
