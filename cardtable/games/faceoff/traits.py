"""The character of a move in Face Off."""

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
        return any(rank_of(card) >= JACK for card in move.cards)

    def attacks(self, move: Move) -> float:
        return sum(PENALTIES.get(rank, 0) + (rank == ACE) / 2 for rank in map(rank_of, move.cards))

    def deceives(self, move: Move) -> float:
        """Everybody expects the suit left on top to be the seat's longest."""
        return -list(map(suit_of, self._kept(move))).count(suit_of(self._top(move)))

    def covers(self, move: Move) -> float:
        return len({top for card in self._kept(move) for top in MATCHES[card]})

    def heaps(self, move: Move) -> float:
        """Only one card goes down at a time, so a handful is a run of skips, or of cards that follow on."""
        if not move.cards:
            return -1
        card, kept = move.cards[0], self._kept(move)
        followers = len(MATCHES[card].intersection(kept))
        return followers + len(kept) * (followers > 0 and rank_of(card) in SKIPPING_RANKS)

    def stumps(self, move: Move) -> float:
        rival = (self.seat + self.state.direction) % self.rules.seats
        return self._chance_of_none(self.state.hands[rival], MATCHES[self._top(move)])

    def _kept(self, move: Move) -> list[Card]:
        kept = self.state.hands[self.seat][:]
        for card in move.cards:
            kept.remove(card)
        return kept

    def _top(self, move: Move) -> Card:
        return move.cards[0] if move.cards else self.state.pile[-1]
