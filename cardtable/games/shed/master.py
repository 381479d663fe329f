"""The master of Shed and Please."""

from collections.abc import Sequence
from math import ceil

from cardtable.ai.master import LearnedMaster, Reader, Verdict, close_calls
from cardtable.ai.network import Network
from cardtable.ai.playout import Outlook
from cardtable.ai.tactics import Tactics
from cardtable.games.shed.features import Features
from cardtable.games.shed.lookahead import Lookahead, is_endgame
from cardtable.games.shed.moves import CHANCE, FLIP, PICKUP
from cardtable.games.shed.rules import ShedRules
from cardtable.games.shed.state import ShedState
from cardtable.model.card import CLUBS, make_card
from cardtable.model.move import Move
from cardtable.model.view import View

PICKUP_HANDICAP = 0.03
"""Against taking the pile by choice. Without it, self-play learns to hoard cards and stall."""
PLAYOUTS_A_DEAL, PLAYOUTS_A_LINE, MOST_DEALS = 175, 20, 12
"""The expert's budget buys four deals for a move of its own, or 35 lines of play for the coach."""


class ShedMaster(LearnedMaster[ShedRules, ShedState]):
    def __init__(self, tactics: Tactics[ShedRules, ShedState], network: Network) -> None:
        super().__init__(tactics, network)
        self._features = Features(tactics.rules)
        self._studied: tuple[View, Lookahead] | None = None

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

    def liking(self, state: ShedState, move: Move, verdict: Verdict) -> float:
        """Half the haste that it learned with. That wins more, and is still quicker than the expert."""
        return (super().liking(state, move, verdict) + verdict.outlook.worth) / 2

    def choose(self, view: View, seed: int) -> Move:
        state = self.rules.masked(view)
        if not is_endgame(state):
            return super().choose(view, seed)
        close = close_calls(self.likings(self._features, state, self.moves(state)))
        deals = ceil(self.tactics.playouts / PLAYOUTS_A_DEAL)
        return close[0] if len(close) == 1 else Lookahead(self, view, seed, deals).best(close)

    def mix(self, view: View) -> dict[Move, float]:
        state = self.rules.masked(view)
        return {self._study(view).best(self.moves(state)): 1.0} if is_endgame(state) else super().mix(view)

    def outlooks(self, view: View, moves: Sequence[Move]) -> dict[Move, Outlook]:
        if not is_endgame(self.rules.masked(view)):
            return super().outlooks(view, moves)
        return {move: self._study(view).verdict(move).outlook for move in moves}

    def _study(self, view: View) -> Lookahead:
        """The coach asks about every move, and has time for more deals."""
        if self._studied is None or self._studied[0] is not view:
            lines = self.tactics.playouts / PLAYOUTS_A_LINE
            deals = min(ceil(lines / len(self.moves(self.rules.masked(view)))), MOST_DEALS)
            self._studied = view, Lookahead(self, view, 0, deals)
        return self._studied[1]
