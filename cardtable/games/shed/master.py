"""The master of Shed and Please."""

from cardtable.ai.master import LearnedMaster, Reader
from cardtable.ai.network import Network
from cardtable.ai.tactics import Tactics
from cardtable.games.shed.features import Features
from cardtable.games.shed.moves import CHANCE, FLIP, PICKUP
from cardtable.games.shed.rules import ShedRules
from cardtable.games.shed.state import ShedState
from cardtable.model.card import CLUBS, make_card
from cardtable.model.move import Move
from cardtable.model.view import View

PICKUP_HANDICAP = 0.03
"""Against taking the pile by choice. Without it, self-play learns to hoard cards and stall."""


class ShedMaster(LearnedMaster[ShedRules, ShedState]):
    def __init__(self, tactics: Tactics[ShedRules, ShedState], network: Network) -> None:
        super().__init__(tactics, network)
        self._features = Features(tactics.rules)

    def reader(self, view: View) -> Reader[ShedState]:
        return self._features

    def foresee(self, state: ShedState, move: Move) -> list[tuple[ShedState, float]]:
        """A blind card may be of any rank that is unseen."""
        if move.verb != FLIP and move != CHANCE:
            return super().foresee(state, move)
        unseen, outcomes = self._features.unseen(state), []
        for rank, count in unseen.items():
            after = state.copy()
            source, index = (after.stock, -1) if move == CHANCE else (after.downs[state.to_act], move.choice)
            source[index] = make_card(rank, CLUBS)
            self.rules.apply(after, move, list.sort)
            outcomes.append((after, count / sum(unseen.values())))
        return outcomes

    def handicap(self, state: ShedState, move: Move) -> float:
        return PICKUP_HANDICAP if move.verb == PICKUP.verb and self.rules.plays(state) else 0.0
