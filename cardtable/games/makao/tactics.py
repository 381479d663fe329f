"""How the computers play Makao."""

from random import Random

from cardtable.ai.tactics import Act, Doubts, Tactics
from cardtable.games.makao.classic import GROUPS, Group, classic_move, with_call
from cardtable.games.makao.evaluation import Evaluation
from cardtable.games.makao.fitting import ATTACKS, OF_RANK, OF_SUIT
from cardtable.games.makao.reasons import reason
from cardtable.games.makao.rules import MakaoRules
from cardtable.games.makao.state import NO_DEMAND, MakaoState
from cardtable.games.makao.weights import WEIGHTS
from cardtable.model.card import ACE, JACK, Card, rank_of
from cardtable.model.events import Moved, Noted, Why
from cardtable.model.move import Move

SPLITTING = 0.25
"""How likely a seat is to keep a card that could have gone with the others of its rank."""
CALLED_SUIT, DEMANDED_RANK = 2.5, 4.0
"""Players call for what they hold, so these cards become that many times likelier."""

# How keen a playout is on each kind of card: as a rule, against a short hand, and with two ranks left.
_KEENNESS = {
    Group.PLAIN: (0, 0, 0),
    Group.BATTLE: (2, 20, 2),
    Group.FOUR: (0, 0, 14),
    Group.JACK: (-6, -6, 20),
    Group.ACE: (-4, -4, 12),
    Group.DEFENDING_KING: (1, 1, 1),
}
_USUAL, _DEFENDING, _FINISHING = (
    {card: _KEENNESS[group][mood] for card, group in GROUPS.items()} for mood in range(3)
)
SET_WORTH = 12
"""Cards of one rank fit more tops and leave in one turn, so they are played last."""
SHORT_HAND = 2


class MakaoTactics(Tactics[MakaoRules, MakaoState]):
    playouts = 1200
    holding_back = 0.05

    def __init__(self, rules: MakaoRules) -> None:
        super().__init__(rules)
        self._evaluation = Evaluation(rules, WEIGHTS["makao"])

    def easy(self, state: MakaoState, rng: Random) -> Move:
        """In a lapse it plays any card that fits, alone. Its calls still make sense."""
        singles = [run for run in self.rules.runs(state) if len(run) == 1]
        if singles and rng.random() < self.lapses:
            return with_call(self.rules, state, rng.choice(singles))
        return self.normal(state, rng)

    def normal(self, state: MakaoState, rng: Random) -> Move:
        return classic_move(self.rules, state, rng)

    def playout_move(self, state: MakaoState, rng: Random) -> Move:
        rules, hand = self.rules, state.hands[state.to_act]
        fitting = rules.fitting.cards(state)
        if state.drawn:
            return with_call(rules, state, (hand[-1],))
        cards = [card for card in hand if card in fitting]
        if not cards:
            return rules.fallback(state)
        first = self._keenest(state, cards) if len(cards) > 1 else cards[0]
        fellows = [card for card in hand if card >> 2 == first >> 2 and card != first]
        if len(fellows) > 1:
            suits = [card & 3 for card in hand]
            fellows.sort(key=lambda card: suits.count(card & 3))
        elif not rules.pairs:
            fellows.clear()
        return with_call(rules, state, (first, *fellows))

    def _keenest(self, state: MakaoState, cards: list[Card]) -> Card:
        hand = state.hands[state.to_act]
        ranks, suits = [card >> 2 for card in hand], [card & 3 for card in hand]
        if len(set(ranks)) == 2:
            keenness = _FINISHING
        else:
            rival = state.hands[(state.to_act + 1) % self.rules.seats]
            keenness = _DEFENDING if len(rival) <= SHORT_HAND else _USUAL
        return max(
            cards,
            key=lambda card: (
                keenness[card] + suits.count(card & 3) - SET_WORTH * (ranks.count(card >> 2) > 1)
            ),
        )

    def horizon(self, state: MakaoState) -> int:
        return 6 + 4 * self.rules.seats

    def candidates(self, state: MakaoState) -> list[Move]:
        """One card of a rank or all of them; of battle cards, any number."""
        hand = state.hands[state.to_act]
        ranks = list(map(rank_of, hand))
        demands = self._demands(state)
        distinct: dict[object, Move] = {}
        for move in self.rules.plays(state):
            cards, rank = move.cards, rank_of(move.cards[0])
            if len(cards) == len(hand):
                return [move]
            whole = len(cards) in (1, ranks.count(rank)) or not ATTACKS.keys().isdisjoint(cards)
            if whole and (rank != JACK or move.choice in demands):
                # An Ace's call hides the suit of the top card.
                distinct.setdefault((frozenset(cards), rank == ACE or cards[-1], move.choice), move)
        return [*distinct.values(), self.rules.fallback(state)]

    def _demands(self, state: MakaoState) -> set[int]:
        """The ranks held, none, and the rank that others are least likely to hold."""
        held = set(map(rank_of, state.hands[state.to_act]))
        played = list(map(rank_of, state.pile))
        scarcest = max((rank for rank in self.rules.demands if rank != state.demand), key=played.count)
        return held | {NO_DEMAND, scarcest}

    def doubts(self, event: Act, pile: list[Card]) -> Doubts:
        if isinstance(event, Moved) and event.why is Why.PLAY and (self.rules.pairs or len(event.cards) > 1):
            return dict.fromkeys(OF_RANK[rank_of(event.cards[0])], SPLITTING)
        if isinstance(event, Noted) and event.kind == "suit":
            return dict.fromkeys(OF_SUIT[event.value], CALLED_SUIT)
        if isinstance(event, Noted) and event.kind == "demand" and event.value:
            return dict.fromkeys(OF_RANK[event.value], DEMANDED_RANK)
        return super().doubts(event, pile)

    def distance(self, state: MakaoState, seat: int) -> float:
        return self._evaluation(state, seat)

    def reason(self, state: MakaoState, move: Move) -> str:
        return reason(self.rules, state, move)
