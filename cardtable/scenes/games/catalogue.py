"""Every game's table, by the game's id."""

from collections.abc import Sequence
from typing import Any

from cardtable.games.catalogue import find_game
from cardtable.model.rules import Rules
from cardtable.scenes.games.faceoff import FaceOffTable
from cardtable.scenes.games.makao import MakaoTable
from cardtable.scenes.games.shed import PleaseTable, ShedTable
from cardtable.scenes.games.winlane import WinLaneTable
from cardtable.scenes.preferences import Preferences
from cardtable.scenes.table.hand_order import HandOrder
from cardtable.scenes.table.seats import Seat
from cardtable.scenes.table.table import AnyTable
from cardtable.ui.audio import Audio

TABLES: dict[str, type[AnyTable]] = {
    "shed": ShedTable,
    "please": PleaseTable,
    "makao": MakaoTable,
    "faceoff": FaceOffTable,
    "winlane": WinLaneTable,
}


def table_for(
    rules: Rules[Any],
    seats: Sequence[Seat],
    preferences: Preferences,
    audio: Audio,
    order: HandOrder | None = None,
    *,
    open_hands: bool = False,
) -> AnyTable:
    """A table that is ready to be shown a view."""
    game = find_game(rules.game)
    return TABLES[game.id](
        game, rules, seats, order or HandOrder(), preferences, audio, open_hands=open_hands
    )
