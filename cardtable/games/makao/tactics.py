"""How the computers play Makao."""

from collections.abc import Sequence
from random import Random

from cardtable.ai.network import load_network
from cardtable.ai.tactics import Act, Doubts, Tactics
from cardtable.games.makao.classic import SHORT_HAND, Classic, Group
from cardtable.games.makao.effects import Demanded, SuitCalled
from cardtable.games.makao.evaluation import Evaluation
from cardtable.games.makao.features import INPUTS
from cardtable.games.makao.fitting import OF_SUIT
from cardtable.games.makao.master import MakaoMaster
from cardtable.games.makao.notation import CATCH, top_of
from cardtable.games.makao.plays import SHARES_RANK, is_run
from cardtable.games.makao.reasons import MakaoReasons
from cardtable.games.makao.rules import MakaoRules
from cardtable.games.makao.state import NO_DEMAND, NO_SEAT, MakaoState
from cardtable.games.makao.turns import neighbour
from cardtable.games.makao.weights import WEIGHTS
from cardtable.games.matching import OF_RANK, SEATS_A_DECK
from cardtable.model.card import ACE, JACK, JOKER, Card, rank_of, suit_of
from cardtable.model.events import Moved, Why
from cardtable.model.move import NO_CHOICE, Move

SPLITTING = 0.25
"""How likely a seat is to keep a card that could have gone with the others of its rank."""
CALLED_SUIT, DEMANDED_RANK = 2.5, 4.0
"""Players call for what they hold, so these cards become that many times likelier."""
FORGETTING = 0.25
"""How often `easy` forgets to call, or to catch, where players do the catching."""

# How keen a playout is on each kind of card: as a rule, against a short hand, and with two ranks left.
_KEENNESS = {
    Group.PLAIN: (0, 0, 0),
    Group.BATTLE: (2, 20, 2),
    Group.FOUR: (0, 0, 14),
    Group.JACK: (-6, -6, 20),
    Group.ACE: (-4, -4, 12),
    Group.DEFENDING_KING: (1, 1, 1),
    Group.JOKER: (-40, -40, -40),
}
SET_WORTH = 12
"""Cards of one rank fit more tops and leave in one turn, so they are played last."""
BARRED_FINISH = 100
"""Added to the keenness for a card that nobody may go out on, once two ranks are left."""


class MakaoTactics(Tactics[MakaoRules, MakaoState]):
    reasons = MakaoReasons
    holding_back = 0.05

    def __init__(self, rules: MakaoRules) -> None:
        super().__init__(rules)
        # A big table's playouts are longer, so it gets fewer.
        self.playouts = 1200 * SEATS_A_DECK // max(rules.seats, SEATS_A_DECK)
        self._evaluation = Evaluation(rules, WEIGHTS["makao"])
        self._classic = Classic(rules)
        self._usual, self._defending, self._finishing = (
            {card: _KEENNESS[group][mood] for card, group in self._classic.groups.items()}
            for mood in range(3)
        )
        for card in rules.playable.barred_finishes:
            self._finishing[card] += BARRED_FINISH

    def random(self, state: MakaoState, rng: Random) -> Move:
        moves = self.rules.playable.moves(state)
        lot = rng.random()  # Drawn even for a lone move, so that a seed keeps its games.
        return moves[int(lot * len(moves))] if moves else self.rules.fallback(state)

    def easy(self, state: MakaoState, rng: Random) -> Move:
        """In a lapse it plays any card that fits, alone. Its calls still make sense."""
        forgets = self.rules.catching and rng.random() < FORGETTING
        if self.rules.may_catch(state):
            if not forgets:
                return CATCH
            state = state.copy()
            state.uncalled = NO_SEAT
        singles = [cards for cards in self.rules.playable.layings(state) if len(cards) == 1]
        if singles and rng.random() < self.lapses:
            move = self._classic.completed(state, rng.choice(singles))
        else:
            move = self.normal(state, rng)
        return move._replace(announced=False) if forgets else move

    def normal(self, state: MakaoState, rng: Random) -> Move:
        return self._classic.move(state, rng)

    def playout_move(self, state: MakaoState, rng: Random) -> Move:
        rules, hand = self.rules, state.hands[state.to_act]
        if state.uncalled != NO_SEAT and rules.may_catch(state):
            return CATCH
        if state.drawn:
            return self._classic.completed(state, (hand[-1],))
        fitting, playable = rules.fitting.cards(state), rules.playable
        if fitting.isdisjoint(hand):
            return rules.fallback(state)
        openers = [card for card in hand if card in fitting]
        first = self._keenest(state, openers) if len(openers) > 1 else openers[0]
        fellows = [*filter(SHARES_RANK[first], hand)]
        fellows.remove(first)
        if first >> 2 == JOKER or (len(fellows) == 1 and not playable.pairs):
            fellows.clear()
        elif len(fellows) > 1:
            suits = [card & 3 for card in hand]
            fellows.sort(key=lambda card: suits.count(card & 3))
        cards = (first, *fellows)
        if playable.with_runs:
            cards = max([cards, *playable.runs(state)], key=len)
        if len(cards) == len(hand) and cards[-1] in playable.barred_finishes:
            return self.normal(state, rng)
        return self._classic.completed(state, cards)

    def _keenest(self, state: MakaoState, cards: list[Card]) -> Card:
        hand = state.hands[state.to_act]
        ranks, suits = [card >> 2 for card in hand], [card & 3 for card in hand]
        if len(set(ranks)) == 2:
            keenness = self._finishing
        else:
            rival = state.hands[neighbour(state, state.to_act)]
            keenness = self._defending if len(rival) <= SHORT_HAND else self._usual
        merits = [
            keenness[card] + suits.count(card & 3) - SET_WORTH * (ranks.count(card >> 2) > 1)
            for card in cards
        ]
        return cards[merits.index(max(merits))]

    def master(self) -> MakaoMaster:
        return MakaoMaster(self, load_network("makao", INPUTS))

    def horizon(self, state: MakaoState) -> int:
        return 6 + 4 * self.rules.seats

    def candidates(self, state: MakaoState) -> list[Move]:
        """One card of a rank or all of them; of battle cards, any number; and any run."""
        rules, hand = self.rules, state.hands[state.to_act]
        if rules.may_catch(state):
            return [CATCH]
        ranks = list(map(rank_of, hand))
        demands = self._demands(state)
        distinct: dict[object, Move] = {}
        for move in rules.plays(state):
            cards, rank = move.cards, rank_of(top_of(move))
            if len(cards) == len(hand):
                return [move]
            battle = not rules.powers.attacks.keys().isdisjoint(cards)
            whole = len(cards) in (1, ranks.count(rank)) or battle or is_run(cards)
            if whole and (rank != JACK or move.choice in demands):
                distinct.setdefault(self._likeness(move), move)
        return [*distinct.values(), rules.fallback(state)]

    def _likeness(self, move: Move) -> object:
        """What plays share if there is little to choose between them."""
        top = top_of(move)
        # A call hides the suit of the top card.
        if move.declared:
            suit = suit_of(top) if move.choice == NO_CHOICE else None
            return self.rules.powers.of.get(top), suit, move.choice
        return tuple(sorted(move.cards)), rank_of(top) == ACE or top, move.choice

    def _demands(self, state: MakaoState) -> set[int]:
        """The ranks held, none, and the rank that others are least likely to hold."""
        held = set(map(rank_of, state.hands[state.to_act]))
        played = list(map(rank_of, state.pile))
        open_to_call = (rank for rank in self.rules.playable.demands if rank != state.demand)
        return held | {NO_DEMAND, max(open_to_call, key=played.count)}

    def doubts(self, event: Act, pile: list[Card]) -> Doubts:
        match event:
            case Moved(why=Why.PLAY, cards=cards) if self.rules.playable.pairs or len(cards) > 1:
                return {} if is_run(cards) else dict.fromkeys(OF_RANK.get(rank_of(cards[0]), ()), SPLITTING)
            case SuitCalled(suit=suit):
                return dict.fromkeys(OF_SUIT[suit], CALLED_SUIT)
            case Demanded(rank=rank) if rank:
                return dict.fromkeys(OF_RANK[rank], DEMANDED_RANK)
        return super().doubts(event, pile)

    def distance(self, state: MakaoState, seat: int) -> float:
        return self._evaluation(state, seat)

    def chance(self, own: float, rivals: Sequence[float]) -> float:
        """Once somebody is out, the others play only for places."""
        return super().chance(own, rivals) if len(rivals) == self.rules.seats - 1 else 0.0
