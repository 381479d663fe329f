"""The character of a move in Face Off. A draw is never a choice, so every move here is one card."""

from cardtable.ai.traits import Traits
from cardtable.games.faceoff.powers import PENALTIES
from cardtable.games.faceoff.rules import FaceOffRules, FaceOffState
from cardtable.games.faceoff.tactics import SKIPPING_RANKS
from cardtable.games.matching import MATCHES
from cardtable.model.card import ACE, JACK, Card, rank_of, suit_of
from cardtable.model.move import Move


class FaceOffTraits(Traits[FaceOffRules, FaceOffState]):
    looseness = (1.0, 0.024, 0.042, 0.04, 0.014, 0.019, 0.028)

    def spends(self, move: Move) -> float:
        return rank_of(move.cards[0]) >= JACK

    def attacks(self, move: Move) -> float:
        rank = rank_of(move.cards[0])
        return PENALTIES.get(rank, 0) + (rank == ACE) / 2

    def deceives(self, move: Move) -> float:
        """Everybody expects the suit left on top to be the seat's longest."""
        return -list(map(suit_of, self._kept(move))).count(suit_of(move.cards[0]))

    def covers(self, move: Move) -> float:
        return len({top for card in self._kept(move) for top in MATCHES[card]})

    def heaps(self, move: Move) -> float:
        """Only one card goes down at a time, so a handful is a run of skips, or of cards that follow on."""
        card, kept = move.cards[0], self._kept(move)
        followers = len(MATCHES[card].intersection(kept))
        return followers + len(kept) * (followers > 0 and rank_of(card) in SKIPPING_RANKS)

    def stumps(self, move: Move) -> float:
        rival = (self.seat + self.state.direction) % self.rules.seats
        return self._chance_of_none(self.state.hands[rival], MATCHES[move.cards[0]])

    def _kept(self, move: Move) -> list[Card]:
        return [card for card in self.state.hands[self.seat] if card not in move.cards]
