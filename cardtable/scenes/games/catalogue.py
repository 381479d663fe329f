"""The layout of every game's table, by the game's id."""

from collections.abc import Sequence
from typing import Any

from cardtable.games.catalogue import find_game
from cardtable.model.rules import Rules
from cardtable.scenes.games.makao import MakaoLayout
from cardtable.scenes.games.matching import MatchingLayout
from cardtable.scenes.games.shed import ShedLayout
from cardtable.scenes.games.winlane import WinLaneLayout
from cardtable.scenes.stage.preferences import Preferences
from cardtable.scenes.table.hand_order import HandOrder
from cardtable.scenes.table.layout import AnyLayout
from cardtable.scenes.table.seats import Seat
from cardtable.scenes.table.table import Table
from cardtable.ui.audio import Audio

LAYOUTS: dict[str, type[AnyLayout]] = {
    "shed": ShedLayout,
    "please": ShedLayout,
    "makao": MakaoLayout,
    "faceoff": MatchingLayout,
    "winlane": WinLaneLayout,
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
