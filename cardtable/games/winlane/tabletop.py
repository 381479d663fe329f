"""What lies on the table in Win Lane: three lanes, each with its marker and both sides' totals."""

from collections.abc import Sequence

from cardtable.games.tabletop import AcesLow, Lane, Side, Spot
from cardtable.games.winlane.rules import LANES, WinLaneRules, WinLaneState, lane_winner, owner_of, total
from cardtable.language import say
from cardtable.model.card import is_known, parse_cards
from cardtable.model.rules import OVER

MARKERS = parse_cards("JC QD KC")
LABELS = (say("Jack’s lane"), say("Queen’s lane"), say("King’s lane"))


class WinLaneTabletop(AcesLow[WinLaneRules, WinLaneState]):
    def spots(self, state: WinLaneState) -> list[Spot]:
        return []

    def lanes(self, state: WinLaneState, near: int, names: Sequence[str]) -> list[Lane]:
        return [
            Lane(
                f"lane{lane}",
                LABELS[lane],
                MARKERS[lane],
                (_side(state, lane, 1 - near, names[1 - near]), _side(state, lane, near, names[near])),
            )
            for lane in LANES
        ]


def _side(state: WinLaneState, lane: int, owner: int, name: str) -> Side:
    lying, hidden = state.lanes[lane], state.face_down[lane] == owner
    cards = [card for card in lying if (owner_of(card) == owner if is_known(card) else hidden)]
    points = total(cards, owner)
    if all(map(is_known, cards)):
        shown, label = str(points), say("{name} has {total}.", name=name, total=points)
    else:
        shown = f"{points}+?" if len(cards) > 1 else "?"
        label = say("{name} has {total} and a card face down.", name=name, total=points)
    return Side(label, shown, cards, hidden, won=state.to_act == OVER and lane_winner(lying) == owner)
