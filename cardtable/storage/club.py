"""The career at the club. The lobby's first frame shows it, so it is a small file of its own."""

from typing import Annotated

from cardtable.model.club import EVENINGS, Career, Win
from cardtable.storage.fields import STRICTER, Document, Word, only
from cardtable.storage.names import GameId
from cardtable.storage.records import Record

STRICTER[Career] = {"wins": dict[GameId, dict[Annotated[Word, only(lambda host: host in EVENINGS)], Win]]}


def _games_move_under_wins(club: Document) -> None:
    wins = dict(club)
    club.clear()
    club["wins"] = wins


CLUB = Record("club", Career, file="club.json", steps={1: _games_move_under_wins}, entry_depth=3)
