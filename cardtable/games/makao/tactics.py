"""How the computers play."""

from random import Random

from cardtable.ai.tactics import Tactics
from cardtable.games.makao.rules import MakaoRules
from cardtable.games.makao.state import MakaoState
from cardtable.model.move import Move


class MakaoTactics(Tactics[MakaoRules, MakaoState]):
    playouts = 200

    def normal(self, state: MakaoState, rng: Random) -> Move:
        return max(self.rules.plays(state) or self.rules.legal(state), key=lambda move: len(move.cards))

    def reason(self, state: MakaoState, move: Move) -> str:
        return "It came out best over many possible deals."
