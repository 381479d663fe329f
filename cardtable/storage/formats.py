"""Every JSON format, with the steps that bring its older versions up to date.

To change a format, add a step to it. A step takes the file's fields as they were, damaged or not, and changes
them in place. A table holds a match, so a step for a match is a step for a table too.
An added option, effect or pile needs no step: a file without it gets the default.
"""

from collections.abc import Callable
from dataclasses import asdict, dataclass
from typing import Any

from cardtable.games.catalogue import find_game
from cardtable.language import say
from cardtable.model.player import Player
from cardtable.model.score import scoresheet_of_wins

Document = dict[str, Any]

_MOST_WINS = 2000


@dataclass(frozen=True)
class Format:
    name: str
    steps: tuple[Callable[[Document], None], ...] = ()
    """The first leads from version 1 to version 2, and so on."""

    @property
    def version(self) -> int:
        return len(self.steps) + 1

    def bring_up_to_date(self, document: Document, version: int) -> None:
        for step in self.steps[version - 1 :]:
            step(document)


def _only_additions(document: Document) -> None:
    """The number still rises, so that an older program leaves the file alone and does not set it aside."""


def _usual_names_become_blank(settings: Document) -> None:
    if isinstance(names := settings.get("names"), list):
        settings["names"] = ["" if name == f"Player {seat}" else name for seat, name in enumerate(names, 1)]


def _wins_become_a_sitting(table: Document) -> None:
    players, match = table.get("players"), table.get("match")
    if not isinstance(players, list) or not isinstance(match, dict):
        return
    wins, rounds = table.pop("earlier_wins", []), []
    if wins:
        fits = isinstance(wins, list) and len(wins) == len(players) > 1
        if not fits or not all(type(won) is int and 0 <= won < _MOST_WINS for won in wins):
            raise ValueError(say("The earlier wins do not fit its players."))
        seated = [Player(str(seat)) for seat in range(len(players))]
        scoresheet = scoresheet_of_wins(seated, wins, find_game(match.get("game", "")).scoring)
        rounds = [asdict(each) for each in scoresheet.rounds]
    table["sitting"] = {
        "terms": {},
        "entrants": players,
        "seats": list(range(len(players))),
        "rounds": rounds,
    }


MATCH = Format("cardtable/match", (_only_additions,))
TABLE = Format("cardtable/table", (_wins_become_a_sitting,))
SETTINGS = Format("cardtable/settings", (_usual_names_become_blank,))
CLUB = Format("cardtable/club")

# Read by the import alone: the database has taken their place.
RESULT = Format("cardtable/result")
RESET = Format("cardtable/reset")
