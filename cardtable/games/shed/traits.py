"""The character of a move in Shed and Please."""

from cardtable.ai.traits import Traits
from cardtable.games.shed.moves import UP
from cardtable.games.shed.powers import Ability
from cardtable.games.shed.rules import ShedRules
from cardtable.games.shed.state import ShedState
from cardtable.games.shed.turns import next_seat
from cardtable.model.card import ACE, CLUBS, RANKS, Card, make_card, rank_of
from cardtable.model.move import PLAY, Move


class ShedTraits(Traits[ShedRules, ShedState]):
    looseness = (0.17, 0.23, 0.09, 0.06, 0.12, 0.082, 0.012)

    def spends(self, move: Move) -> float:
        """Upcards are the last to be played, so laying them up is saving them."""
        strong = self.rules.powers.magical | {ACE}
        count = sum(rank_of(card) in strong for card in move.cards)
        return {PLAY: count, UP: -count}.get(move.verb, 0)

    def attacks(self, move: Move) -> float:
        powers = self.rules.powers
        if move.verb != PLAY:
            return 0
        if Ability.SKIPS in powers.of[rank_of(move.cards[0])]:
            return len(powers.of)
        return len(powers.of) - len(self._answers(move))

    def deceives(self, move: Move) -> float:
        """Everybody expects the cheapest rank that fits, all of it, and the best cards laid up."""
        powers = self.rules.powers
        if move.verb not in (PLAY, UP) or not self.state.hands[self.seat]:
            return 0
        laid, kept = min(powers.strength(rank_of(card)) for card in move.cards), self._kept(move)
        if move.verb == UP:
            return any(powers.strength(rank) > laid for rank in kept)
        return any(powers.strength(rank) <= laid for rank in kept & powers.fitting(self.state.pile))

    def covers(self, move: Move) -> float:
        """Keeps an answer to every top card, and leaves nobody a reason to hit back."""
        if move.verb != PLAY:
            return min((self.covers(play) for play in self.plays if play.verb == PLAY), default=0)
        fitting, kept = self.rules.powers.fitting, self._kept(move)
        answered = sum(not kept.isdisjoint(fitting([make_card(rank, CLUBS)])) for rank in RANKS)
        return answered + len(self._answers(move)) / 2

    def heaps(self, move: Move) -> float:
        """Best of all is a handful now. Next best is a lone card that breaks up no handful."""
        if move.verb == UP:
            return -len(set(map(rank_of, move.cards)))
        return len(move.cards) - (rank_of(move.cards[0]) in self._kept(move)) / 2 if move.verb == PLAY else 0

    def stumps(self, move: Move) -> float:
        if move.verb != PLAY:
            return 0
        state, ranks = self.state, self._answers(move)
        rival = next_seat(state, self.seat)
        answers = {card for card in self.rules.deck if rank_of(card) in ranks}
        return self._chance_of_none(state.hands[rival] or state.ups[rival] or state.downs[rival][:1], answers)

    def _answers(self, move: Move) -> frozenset[int]:
        powers = self.rules.powers
        burns = rank_of(move.cards[0]) in powers.burning
        return powers.fitting([] if burns else [*self.state.pile, *move.cards])

    def _kept(self, move: Move) -> set[int]:
        """The ranks left among the cards that the move was chosen from."""
        hand, ups = self.state.hands[self.seat], self.state.ups[self.seat]
        held: list[Card] = hand + ups if move.verb == UP else list(hand or ups)
        for card in move.cards:
            if card in held:
                held.remove(card)
        return set(map(rank_of, held))
