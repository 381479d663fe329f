"""In Win Lane a move is a card and then a lane."""

from collections.abc import Mapping

from cardtable.games.offers import Offers
from cardtable.games.turn import Button, Choice, Form, Question
from cardtable.games.winlane.rules import LANES, WinLaneRules, WinLaneState
from cardtable.games.winlane.tabletop import LABELS
from cardtable.language import say
from cardtable.model.move import Move

_WHICH_LANE = Question(Form.PLACE, say("Now choose its lane"))


class WinLaneOffers(Offers[WinLaneRules, WinLaneState]):
    def steps(self, state: WinLaneState, move: Move) -> list[Choice]:
        pile = f"lane{move.choice}"
        return [Choice(_WHICH_LANE, pile, LABELS[move.choice], pile=pile)]

    def buttons(self, state: WinLaneState, seat: int, *, asked: bool) -> list[Button]:
        return []

    def taps(self, state: WinLaneState) -> Mapping[str, Move | str]:
        return {f"lane{lane}": say("Tap one of your cards first, then its lane.") for lane in LANES}
