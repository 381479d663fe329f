"""Win Lane, Win Game on a phone."""

from collections.abc import Sequence

from cardtable.games.winlane.rules import LANES, WinLaneRules, WinLaneState, lane_winner, owner_of, total
from cardtable.language import say
from cardtable.model.card import is_known
from cardtable.model.move import Move
from cardtable.model.rules import OVER
from cardtable.phones.layouts.layout import ACES_LOW, Choice, Json, Layout, faces

_MARKERS = ("JC", "QD", "KC")
_LABELS = (say("Jack’s lane"), say("Queen’s lane"), say("King’s lane"))


class WinLaneLayout(Layout[WinLaneRules, WinLaneState]):
    ranks = ACES_LOW

    def spots(self, state: WinLaneState) -> list[Json]:
        return []

    def lanes(self, state: WinLaneState, seat: int, names: Sequence[str]) -> list[Json]:
        return [
            {
                "pile": f"lane{lane}",
                "label": _LABELS[lane],
                "marker": _MARKERS[lane],
                "sides": [_side(state, lane, owner, names[owner]) for owner in (1 - seat, seat)],
            }
            for lane in LANES
        ]

    def steps(self, state: WinLaneState, move: Move) -> list[Choice]:
        return [Choice("", _LABELS[move.choice], pile=f"lane{move.choice}")]


def _side(state: WinLaneState, lane: int, owner: int, name: str) -> Json:
    lying, hidden = state.lanes[lane], state.face_down[lane] == owner
    cards = [card for card in lying if (owner_of(card) == owner if is_known(card) else hidden)]
    points = total(cards, owner)
    if all(map(is_known, cards)):
        shown, label = str(points), say("{name} has {total}.", name=name, total=points)
    else:
        shown = f"{points}+?" if len(cards) > 1 else "?"
        label = say("{name} has {total} and a card face down.", name=name, total=points)
    won = state.to_act == OVER and lane_winner(lying) == owner
    return {"label": label, "total": shown, "cards": faces(cards), "hidden": hidden, "won": won}
