"""The moves of Shed and Please."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import combinations

from cardtable.model.card import SUITS, Card
from cardtable.model.move import PLAY, Move

UP, FLIP = "up", "flip"
PICKUP, CHANCE, PASS = Move("pickup"), Move("chance"), Move("pass")
FLIPS = [Move(FLIP, choice=index) for index in range(3)]


def selections(verb: str, cards: Sequence[Card], count: int) -> list[Move]:
    """Each way of naming `count` of the cards. Twins make no new way."""
    distinct: dict[tuple[Card, ...], Move] = {}
    for chosen in combinations(cards, count):
        distinct.setdefault(tuple(sorted(chosen)), Move(verb, chosen))
    return list(distinct.values())


class Fellows(dict[Card, "Fellows"]):
    """Cards of one rank, with every play from them. `fellows[card]` is the same with one card more.

    Playouts walk from `NO_FELLOWS` and never build a move. Of more than four, only recent ones are kept.
    """

    __slots__ = ("cards", "plays", "whole")

    def __init__(self, cards: tuple[Card, ...]) -> None:
        self.cards = cards
        self.plays = [move for count in range(len(cards)) for move in selections(PLAY, cards, count + 1)]
        """The smallest first."""
        self.whole = Move(PLAY, cards)

    def __missing__(self, card: Card) -> "Fellows":
        if len(self.cards) >= len(SUITS):
            return _many_fellows((*self.cards, card))
        return self.setdefault(card, Fellows((*self.cards, card)))


_many_fellows = lru_cache(maxsize=1024)(Fellows)
NO_FELLOWS = Fellows(())
