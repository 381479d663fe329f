"""The master of Shed and Please."""

from math import ceil, fsum
from random import Random

from cardtable.ai.beliefs import likelihoods
from cardtable.ai.master import DIGITS, LearnedMaster, Reader, Verdict, favourite
from cardtable.ai.network import Network
from cardtable.ai.playout import final_outlook
from cardtable.ai.sampling import Sampler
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
CLOSE, MOST_MOVES = 0.08, 3
"""In an endgame it looks ahead from the moves that it likes nearly as well as the best, up to this many."""
PLAYOUTS_A_DEAL = 175
"""Of the expert's budget, which makes four deals."""
TURNS_AHEAD = 3
TRUST = 0.7
"""How much what it sees ahead counts, beside its first impression."""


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

    def liking(self, state: ShedState, move: Move, verdict: Verdict) -> float:
        """Half the haste that it learned with. That wins more, and is still quicker than the expert."""
        return (super().liking(state, move, verdict) + verdict.outlook.worth) / 2

    def choose(self, view: View, seed: int) -> Move:
        state = self.rules.masked(view)
        if state.stock or state.setting_up or state.places.count(0) > 2:
            return super().choose(view, seed)
        likings = self.likings(self._features, state, self.moves(state))
        ranked = sorted(likings, key=lambda move: -round(likings[move], DIGITS))[:MOST_MOVES]
        close = [move for move in ranked if round(likings[ranked[0]] - likings[move], DIGITS) < CLOSE]
        if len(close) == 1:
            return close[0]
        sampler, rng = Sampler(self.rules, view, likelihoods(self.tactics, view)), Random(view.digest(seed))
        deals = [sampler.sample(rng) for _ in range(ceil(self.tactics.playouts / PLAYOUTS_A_DEAL))]
        ahead = {move: fsum(self._ahead(deal.copy(), move) for deal in deals) / len(deals) for move in close}
        return favourite({move: TRUST * ahead[move] + (1 - TRUST) * likings[move] for move in close})

    def _ahead(self, deal: ShedState, move: Move) -> float:
        """Its liking some turns after `move`, when the network plays both hands and sees both."""
        seat, turns = deal.to_act, 0
        handicap = self.handicap(deal, move) / 2
        while True:
            self.rules.apply(deal, move, list.sort)
            if deal.places[seat]:
                return final_outlook(self.rules, tuple(deal.places), seat).worth - handicap
            seen = deal.copy()
            seen.downs = [[~0] * len(down) for down in deal.downs]
            moves = self.moves(seen)
            turns += deal.to_act == seat
            if turns == TURNS_AHEAD:
                return max(self.likings(self._features, seen, moves).values()) - handicap
            move = moves[0] if len(moves) == 1 else favourite(self.likings(self._features, seen, moves))
