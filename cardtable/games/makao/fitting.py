"""Which cards may open a play in Makao, and how to say so."""

from cardtable.games.makao.powers import CALL, DELAY, DEMAND, PLAIN_RANKS, WILD, CardPowers
from cardtable.games.makao.state import NO_SUIT, MakaoState
from cardtable.games.matching import MATCHES, OF_RANK, match_request
from cardtable.language import say, say_count
from cardtable.model.card import SUIT_NAMES, SUITS, Card, rank_name, rank_of, suit_of
from cardtable.model.deck import STANDARD_DECK
from cardtable.model.options import Options

OF_SUIT = [frozenset(card for card in STANDARD_DECK if suit_of(card) == suit) for suit in SUITS]


class Fitting:
    """A Joker always fits, because it can be declared as a card that does."""

    def __init__(self, options: Options, powers: CardPowers) -> None:
        self.mixed_attacks = bool(options["mixed_attacks"])
        self._powers = powers
        self.wild = wild = powers.cards(WILD)
        self.wild_on_call = wild if options["queen_on_call"] else frozenset()
        jokers = powers.jokers
        anything = frozenset(STANDARD_DECK) | jokers
        always = wild | powers.wild_aces | jokers
        self._on = {top: anything if top in wild else MATCHES[top] | always for top in STANDARD_DECK}
        self._on_call = [OF_SUIT[suit] | powers.cards(CALL) | self.wild_on_call | jokers for suit in SUITS]
        self._on_demand = {rank: OF_RANK[rank] | powers.cards(DEMAND) | jokers for rank in PLAIN_RANKS}
        self._on_attack = {top: self._answers(top) | jokers for top in STANDARD_DECK}
        self._on_fours = powers.cards(DELAY) | jokers

    def _answers(self, top: Card) -> frozenset[Card]:
        powers = self._powers
        by_rank = OF_RANK[rank_of(top)].intersection(powers.of)
        return by_rank | OF_SUIT[suit_of(top)].intersection(powers.attacks) if self.mixed_attacks else by_rank

    def cards(self, state: MakaoState) -> frozenset[Card]:
        if state.attack:
            return self._on_attack[state.declared or state.pile[-1]]
        if state.skips:
            return self._on_fours
        if state.demand or state.declared or state.called_suit != NO_SUIT:
            return self.matching(state)
        return self._on[state.pile[-1]]

    def matching(self, state: MakaoState) -> frozenset[Card]:
        """What fits when no attack or 4s are pending."""
        if state.demand:
            return self._on_demand[state.demand]
        if state.called_suit != NO_SUIT:
            return self._on_call[state.called_suit]
        return self._on[state.declared or state.pile[-1]]

    def request(self, state: MakaoState) -> str:
        """What is asked of the seat to act, as a sentence without its full stop."""
        top = state.top
        if state.attack:
            return self._attack_request(state.attack, top)
        if state.skips:
            return say_count(
                "Miss {count} turn or answer with a 4", "Miss {count} turns or answer with a 4", state.skips
            )
        if state.demand:
            return say("Jack demands {rank:pl}: play {rank:a} or a Jack", rank=rank_name(state.demand))
        if state.called_suit != NO_SUIT:
            suit = SUIT_NAMES[state.called_suit]
            if self.wild_on_call:
                return say("{suit} called: play {suit}, an Ace or a Queen", suit=suit)
            return say("{suit} called: play {suit} or an Ace", suit=suit)
        if top in self.wild:
            return say("Anything goes on a Queen")
        suit, rank = SUIT_NAMES[suit_of(top)], rank_name(rank_of(top))
        if self._powers.wild_aces and top not in self._powers.wild_aces:
            if self.wild:
                return say("Play {suit}, {rank:a}, a Queen or an Ace", suit=suit, rank=rank)
            return say("Play {suit}, {rank:a} or an Ace", suit=suit, rank=rank)
        if self.wild:
            return say("Play {suit}, {rank:a} or a Queen", suit=suit, rank=rank)
        return match_request(top)

    def _attack_request(self, total: int, top: Card) -> str:
        suit, rank = SUIT_NAMES[suit_of(top)], rank_name(rank_of(top))
        whole_rank = OF_RANK[rank_of(top)] <= self._on_attack[top]
        if self.mixed_attacks and whole_rank:
            return say(
                "Take {total} or answer with {rank:a} or a battle card of {suit}",
                total=total,
                rank=rank,
                suit=suit,
            )
        if self.mixed_attacks:
            return say(
                "Take {total} or answer with K♥, K♠ or a battle card of {suit}", total=total, suit=suit
            )
        if whole_rank:
            return say("Take {total} or answer with {rank:a}", total=total, rank=rank)
        return say("Take {total} or answer with K♥ or K♠", total=total)
