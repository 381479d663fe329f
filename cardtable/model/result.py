"""How a game ended, and how that is scored."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum


class Outcome(StrEnum):
    WON = "won"
    LOST = "lost"
    DRAWN = "drawn"


class Scoring(StrEnum):
    WINS = "wins"
    PLACES = "places"
    """A point for each player who finished behind you."""
    LOSSES = "losses"
    """The fewer the better, and the loser wears a title in the next round."""


@dataclass(frozen=True)
class Result:
    places: tuple[int, ...]
    """Each seat's place, counted from 1. Ties share a place."""

    @property
    def winner(self) -> int | None:
        """The seat alone in first place, or None in a draw."""
        return self.places.index(1) if self.places.count(1) == 1 else None


def places_by(standings: Sequence[int]) -> list[int]:
    """Places for the given standings, where lower is better."""
    return [1 + sum(other < standing for other in standings) for standing in standings]
