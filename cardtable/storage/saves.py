"""What can be continued: games and a card night. The lobby lists them without loading what they hold."""

from __future__ import annotations

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from typing import TYPE_CHECKING, Self

from cardtable.games.catalogue import find_game
from cardtable.language import say
from cardtable.model.late import Late
from cardtable.model.player import Player
from cardtable.storage.fields import Document, read, written
from cardtable.storage.names import GameId, Name
from cardtable.storage.records import Record

if TYPE_CHECKING:
    from cardtable.model.party import Party
    from cardtable.model.round import Round

_MOST_WINS = 2000


def _wins_become_a_sitting(table: Document) -> None:
    from cardtable.model.score import scoresheet_of_wins

    players, match = table.get("players"), table.get("match")
    if not isinstance(players, list) or not isinstance(match, dict):
        return
    wins, rounds = table.pop("earlier_wins", []), []
    if wins:
        fits = isinstance(wins, list) and len(wins) == len(players) > 1
        if not fits or not all(type(won) is int and 0 <= won < _MOST_WINS for won in wins):
            raise ValueError(say("The earlier wins do not fit its players."))
        seated = [Player(str(seat)) for seat in range(len(players))]
        rounds = written(scoresheet_of_wins(seated, wins, find_game(match.get("game", "")).scoring).rounds)
    seats = list(range(len(players)))
    table["sitting"] = {"terms": {}, "entrants": players, "seats": seats, "rounds": rounds}


def _the_slot_says_whose_it_is(table: Document) -> None:
    table["scoresheet"], table["over"] = table.pop("sitting", {}), bool(table.pop("result", None))
    for gone in ("between_rounds", "practice", "invitation"):
        table.pop(gone, None)
    with suppress(KeyError, TypeError):
        del table["scoresheet"]["terms"]["challenge"]


STEPS = {1: _wins_become_a_sitting, 2: _the_slot_says_whose_it_is}
# Each kind is taken from the module that says how it is written and checked.
SAVES: Record[Round] = Record(
    "table", Late("cardtable.storage.table", "Round"), file="saves/{key}.json", steps=STEPS
)
PARTY: Record[Party] = Record("party", Late("cardtable.storage.nights", "Party"), file="party.json")


@dataclass(frozen=True)
class SavedGame:
    """What a list says of a save. The rest of it is checked when the game is continued."""

    id: str
    game: str
    names: tuple[str, ...]
    moves: int
    rounds: int = 0
    """How many rounds of its match are over."""
    between_rounds: bool = False

    @classmethod
    def of(cls, table: Document) -> Self:
        """Raises `ValueError`, `TypeError`, `KeyError` or `AttributeError` if it is damaged."""
        over, match = table.get("over") is True, table["match"]
        names: Iterable[str] = (read(Name, player["name"]) for player in table["players"])
        rounds = len(table["scoresheet"]["rounds"]) + over
        return cls(
            table["id"].lower(), read(GameId, match["game"]), tuple(names), len(match["moves"]), rounds, over
        )
