"""The games whose table differs from a stock beside a pile."""

from typing import Any

from cardtable.games.catalogue import find_game
from cardtable.model.rules import Rules
from cardtable.phones.layouts.faceoff import FaceOffLayout
from cardtable.phones.layouts.layout import Layout
from cardtable.phones.layouts.makao import MakaoLayout
from cardtable.phones.layouts.shed import ShedLayout
from cardtable.phones.layouts.winlane import WinLaneLayout

AnyLayout = Layout[Any, Any]

_LAYOUTS: dict[str, type[AnyLayout]] = {
    "shed": ShedLayout,
    "please": ShedLayout,
    "makao": MakaoLayout,
    "faceoff": FaceOffLayout,
    "winlane": WinLaneLayout,
}


def layout_for(rules: Rules[Any]) -> AnyLayout:
    return _LAYOUTS.get(rules.game, Layout)(rules, find_game(rules.game).make_wording(rules))
