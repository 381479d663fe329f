"""The layout of every game's table, by the game's id."""

from collections.abc import Callable, Sequence
from typing import Any

from cardtable.games.catalogue import find_game
from cardtable.model.late import Late
from cardtable.model.rules import Rules
from cardtable.scenes.stage.preferences import Preferences
from cardtable.scenes.table.board import AnyBoard
from cardtable.scenes.table.hand_order import HandOrder
from cardtable.scenes.table.layout import AnyLayout
from cardtable.scenes.table.seats import Seat
from cardtable.scenes.table.table import Table
from cardtable.ui.audio import Audio

LAYOUTS: dict[str, Callable[[AnyBoard], AnyLayout]] = {
    "shed": Late(f"{__package__}.shed", "ShedLayout"),
    "please": Late(f"{__package__}.shed", "ShedLayout"),
    "makao": Late(f"{__package__}.makao", "MakaoLayout"),
    "faceoff": Late(f"{__package__}.matching", "MatchingLayout"),
    "winlane": Late(f"{__package__}.winlane", "WinLaneLayout"),
}


def table_for(
    rules: Rules[Any],
    seats: Sequence[Seat],
    preferences: Preferences,
    audio: Audio,
    order: HandOrder | None = None,
    *,
    open_hands: bool = False,
) -> Table:
    """A table that is ready to be shown a view."""
    game, order = find_game(rules.game), order or HandOrder()
    return Table(game, LAYOUTS[game.id], rules, seats, order, preferences, audio, open_hands=open_hands)
