"""The character of a move in Makao."""

from cardtable.ai.traits import Traits
from cardtable.games.makao.notation import top_of
from cardtable.games.makao.plays import without
from cardtable.games.makao.powers import DELAY
from cardtable.games.makao.rules import MakaoRules
from cardtable.games.makao.state import MakaoState
from cardtable.games.makao.turns import neighbour
from cardtable.model.card import ACE, JACK, Card, rank_of, suit_of
from cardtable.model.move import Move
from cardtable.model.rules import OVER


class MakaoTraits(Traits[MakaoRules, MakaoState]):
    looseness = (3.0, 0.34, 0.6, 0.075, 0.15, 0.18, 0.045)

    def spends(self, move: Move) -> float:
        return sum(card in self.rules.powers.of for card in move.cards)

    def attacks(self, move: Move) -> float:
        powers, cards = self.rules.powers, (move.declared,) if move.declared else move.cards
        return any(card in powers.attacks or powers.of.get(card) is DELAY for card in cards[-1:])

    def deceives(self, move: Move) -> float:
        """Calls for what it has little of, or keeps back a card that could have gone too."""
        if not move.cards:
            return 0
        kept, rank = self._kept(move), rank_of(top_of(move))
        suits, ranks = list(map(suit_of, kept)), list(map(rank_of, kept))
        if rank == ACE and kept:
            return suits.count(move.choice) < max(map(suits.count, suits))
        if rank == JACK and move.choice > 0:
            return move.choice not in ranks
        return rank in ranks

    def covers(self, move: Move) -> float:
        """Keeps many suits and an answer to an attack, and starts no fight."""
        if not move.cards:
            return 0
        kept = self._kept(move)
        armed = any(card in self.rules.powers.attacks for card in kept)
        return len(set(map(suit_of, kept))) + armed + 2 * (not self.attacks(move))

    def heaps(self, move: Move) -> float:
        """Best of all is a handful now. Next best is a lone card that breaks up no handful."""
        if not move.cards:
            return 0
        return len(move.cards) - (rank_of(move.cards[0]) in map(rank_of, self._kept(move))) / 2

    def stumps(self, move: Move) -> float:
        if not move.cards:
            return 0
        after = self.state.copy()
        self.rules.apply(after, move, list.sort)
        rival = neighbour(self.state, self.seat) if after.to_act in (self.seat, OVER) else after.to_act
        return self._chance_of_none(self.state.hands[rival], self.rules.fitting.cards(after))

    def _kept(self, move: Move) -> list[Card]:
        return list(without(self.state.hands[self.seat], move.cards))
