"""What lies on a game's table, for a screen that has no scene of the game: a phone draws just this."""

from collections.abc import Sequence
from typing import Any, Generic, NamedTuple

from cardtable.games.wording import R
from cardtable.language import say
from cardtable.model.card import ACE, Card
from cardtable.model.pile import PILE, STOCK
from cardtable.model.rules import S


class Spot(NamedTuple):
    """A pile, with what is written by it."""

    pile: str
    label: str
    icon: str = ""
    spread: int = 0
    """How many cards on top of a pile in the middle are laid out to be read. With none it lies face down."""
    browsable: bool = False
    """Whether players may look through it, unless the host has switched that off."""


class Side(NamedTuple):
    """One seat's cards in a lane."""

    label: str
    total: str
    cards: Sequence[Card]
    hidden: bool
    won: bool


class Lane(NamedTuple):
    pile: str
    label: str
    marker: Card
    sides: tuple[Side, Side]
    """The far one first."""


class Tabletop(Generic[R, S]):
    """As it stands it serves any game with a stock and a pile. Its states are masked."""

    def __init__(self, rules: R) -> None:
        self.rules = rules

    def strength(self, rank: int) -> int:
        """What a hand is sorted by, on every screen."""
        return rank

    def spots(self, state: S) -> list[Spot]:
        """The piles in the middle."""
        piles = state.piles()
        return [
            Spot(STOCK, say("Stock {total}", total=len(piles[STOCK])), "draw"),
            Spot(PILE, say("Pile {total}", total=len(piles[PILE])), "spade", 1),
        ]

    def rows(self, state: S, seat: int) -> list[Spot]:
        """The piles that lie in front of a seat, the lowest first."""
        return []

    def lanes(self, state: S, near: int, names: Sequence[str]) -> list[Lane]:
        return []


class AcesLow(Tabletop[R, S]):
    def strength(self, rank: int) -> int:
        return 1 if rank == ACE else rank


AnyTabletop = Tabletop[Any, Any]
