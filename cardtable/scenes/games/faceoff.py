"""Face Off's table."""

from cardtable.games.faceoff.rules import FaceOffRules, FaceOffState
from cardtable.games.faceoff.wording import direction_name
from cardtable.scenes.games.matching import MatchingTable
from cardtable.ui.pill import Pill
from cardtable.ui.theme import BRASS, STRONG


class FaceOffTable(MatchingTable[FaceOffRules, FaceOffState]):
    felt = (30, 78, 142)
    aces_low = True

    def badge(self) -> Pill:
        direction = direction_name(self.state.direction)
        return Pill(f"Play goes {direction}", direction, STRONG, border=BRASS)
