"""Computer players for a game that has none of its own. The expert and the coach search with them."""

from random import Random

from cardtable.ai.tactics import R, Tactics
from cardtable.ai.traits import Traits
from cardtable.model.card import rank_of
from cardtable.model.move import Move
from cardtable.model.rules import S


class PlainTactics(Tactics[R, S]):
    playouts = 400

    def normal(self, state: S, rng: Random) -> Move:
        """Lays as many cards as it can."""
        moves: list[Move] = self.rules.plays(state) or self.rules.legal(state)
        most = max(len(move.cards) for move in moves)
        return rng.choice([move for move in moves if len(move.cards) == most])


class PlainTraits(Traits[R, S]):
    """It knows only ranks and numbers of cards, so the regulars differ mostly by whim."""

    looseness = (1.0, 0.1, 0.08, 0.06, 0.04, 0.03, 0.02)

    def spends(self, move: Move) -> float:
        return sum(map(rank_of, move.cards))

    def heaps(self, move: Move) -> float:
        return len(move.cards)

    def attacks(self, move: Move) -> float:
        return 0

    deceives = covers = stumps = attacks
