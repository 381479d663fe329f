"""How the computers play."""

from random import Random

from cardtable.ai.tactics import Tactics
from cardtable.games.faceoff.rules import FaceOffRules, FaceOffState
from cardtable.model.move import Move


class FaceOffTactics(Tactics[FaceOffRules, FaceOffState]):
    playouts = 200

    def normal(self, state: FaceOffState, rng: Random) -> Move:
        return max(self.rules.plays(state) or self.rules.legal(state), key=lambda move: len(move.cards))

    def reason(self, state: FaceOffState, move: Move) -> str:
        return "It came out best over many possible deals."
