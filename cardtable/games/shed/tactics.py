"""How the computers play Shed and Please."""

from random import Random

from cardtable.ai.tactics import Tactics
from cardtable.games.shed.reasons import reason
from cardtable.games.shed.rules import FLIPS, PICKUP, UP, ShedRules
from cardtable.games.shed.state import ShedState
from cardtable.model.card import JOKER, rank_of
from cardtable.model.move import PLAY, Move


class ShedTactics(Tactics[ShedRules, ShedState]):
    playouts = 200

    def __init__(self, rules: ShedRules) -> None:
        super().__init__(rules)
        magical = sorted(rules.ladder.magical, key=[7, 3, 8, 2, JOKER, 10].index)
        self.ranks = [*sorted(rules.ladder.plain), *magical]

    def normal(self, state: ShedState, rng: Random) -> Move:
        seat = state.to_act
        if state.setting_up:
            six = state.ups[seat] + state.hands[seat]
            best = sorted(six, key=lambda card: self.ranks.index(rank_of(card)))[3:]
            return Move(UP, tuple(card for card in six if card in best))
        held = state.hands[seat] or state.ups[seat]
        if not held:
            return rng.choice(FLIPS[: len(state.downs[seat])])
        fitting = self.rules.ladder.fitting(state.pile).intersection(map(rank_of, held))
        if not fitting:
            return PICKUP
        rank = min(fitting, key=self.ranks.index)
        cards = tuple(card for card in held if rank_of(card) == rank)
        return Move(PLAY, cards[:1] if rank in self.rules.ladder.magical else cards)

    def reason(self, state: ShedState, move: Move) -> str:
        return reason(self.rules, state, move)
