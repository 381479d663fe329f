"""The moves of Shed and Please."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import combinations

from cardtable.model.card import Card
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


@lru_cache(maxsize=4096)
def plays_of(fellows: tuple[Card, ...]) -> tuple[Move, ...]:
    """Every play from cards of one rank, the smallest first."""
    return tuple(move for count in range(len(fellows)) for move in selections(PLAY, fellows, count + 1))
