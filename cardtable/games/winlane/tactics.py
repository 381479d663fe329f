"""How the computers play."""

from random import Random

from cardtable.ai.tactics import Tactics
from cardtable.games.winlane.rules import WinLaneRules, WinLaneState
from cardtable.model.move import Move


class WinLaneTactics(Tactics[WinLaneRules, WinLaneState]):
    playouts = 200

    def normal(self, state: WinLaneState, rng: Random) -> Move:
        return max(self.rules.plays(state) or self.rules.legal(state), key=lambda move: len(move.cards))

    def reason(self, state: WinLaneState, move: Move) -> str:
        return "It came out best over many possible deals."
