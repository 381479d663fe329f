"""Which regulars have been beaten in each game. The lobby shows it, so it is a small file of its own."""

from dataclasses import dataclass, field
from typing import Annotated

from cardtable.games.catalogue import GAMES
from cardtable.model.club import Progress, Win
from cardtable.model.regulars import REGULARS
from cardtable.storage.fields import Document, Word, only
from cardtable.storage.records import ONLY, Record, Shelf
from cardtable.storage.table import GameId


@dataclass(frozen=True)
class Trophies:
    wins: dict[GameId, dict[Annotated[Word, only(lambda name: name in REGULARS)], Win]] = field(
        default_factory=dict
    )


def _games_move_under_wins(club: Document) -> None:
    wins = dict(club)
    club.clear()
    club["wins"] = wins


CLUB = Record("club", Trophies, file="club.json", steps={1: _games_move_under_wins}, entry_depth=3)


class ClubBook:
    def __init__(self, shelf: Shelf[Trophies]) -> None:
        self._shelf = shelf

    def progress(self) -> dict[str, Progress]:
        """For every game."""
        wins = self._shelf.get(ONLY, Trophies()).wins
        return {game: Progress(wins.get(game, {})) for game in GAMES}

    def record(self, game: str, won: Progress) -> None:
        if won.wins:
            known = self.progress()
            known[game] = known[game].joined(won)
            self._shelf[ONLY] = Trophies({game: dict(each.wins) for game, each in known.items() if each.wins})
