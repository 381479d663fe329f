"""How the computers play."""

from random import Random

from cardtable.ai.endgame import Endgame
from cardtable.ai.tactics import Tactics
from cardtable.games.winlane.rules import WinLaneRules, WinLaneState
from cardtable.model.move import Move
from cardtable.model.view import View


class WinLaneTactics(Tactics[WinLaneRules, WinLaneState]):
    playouts = 200
    mixing = 0.02

    def normal(self, state: WinLaneState, rng: Random) -> Move:
        return max(self.rules.plays(state) or self.rules.legal(state), key=lambda move: len(move.cards))

    def endgame(self, view: View) -> Endgame[WinLaneState] | None:
        left = sum(map(len, self.rules.masked(view).hands))
        return Endgame(self.rules, view) if left <= 4 else None

    def reason(self, state: WinLaneState, move: Move) -> str:
        return "It came out best over many possible deals."
