"""How the computers play."""

from random import Random

from cardtable.ai.tactics import Tactics
from cardtable.games.makao.classic import classic_move
from cardtable.games.makao.reasons import reason
from cardtable.games.makao.rules import MakaoRules
from cardtable.games.makao.state import MakaoState
from cardtable.model.move import Move


class MakaoTactics(Tactics[MakaoRules, MakaoState]):
    playouts = 200

    def normal(self, state: MakaoState, rng: Random) -> Move:
        return classic_move(self.rules, state, rng)

    def reason(self, state: MakaoState, move: Move) -> str:
        return reason(self.rules, state, move)
