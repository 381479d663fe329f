"""What a table is told about those who sit at it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from cardtable.model.player import Player


@dataclass(frozen=True)
class Seat:
    player: Player
    conceded: bool = False
    score: str = ""
    """The score of the match so far, in a few characters."""
    mark: str = ""
    """The title that the last round's loser wears."""
    away: bool = False
    choosing: bool = False
    """Whether the table waits for it too, though another seat is to act."""


def seats_of(players: Iterable[Player], conceded: Sequence[int] = ()) -> list[Seat]:
    return [Seat(player, seat in conceded) for seat, player in enumerate(players)]
