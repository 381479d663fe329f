"""Which cards may open a play in Makao, and how to say so."""

from cardtable.games.makao.state import NO_SUIT, MakaoState
from cardtable.games.matching import MATCHES, match_words
from cardtable.model.card import (
    ACE,
    JACK,
    QUEEN,
    RANKS,
    SUIT_NAMES,
    SUITS,
    Card,
    a_rank,
    card_label,
    counted,
    parse_cards,
    rank_name,
    rank_of,
    suit_of,
)
from cardtable.model.deck import STANDARD_DECK
from cardtable.model.options import Options

OF_RANK = {rank: frozenset(card for card in STANDARD_DECK if rank_of(card) == rank) for rank in RANKS}
OF_SUIT = [frozenset(card for card in STANDARD_DECK if suit_of(card) == suit) for suit in SUITS]
KING_OF_HEARTS, KING_OF_SPADES = parse_cards("KH KS")
DEFENDING_KINGS = frozenset(parse_cards("KD KC"))
ATTACKS = {card: rank_of(card) for card in OF_RANK[2] | OF_RANK[3]} | {KING_OF_HEARTS: 5, KING_OF_SPADES: 5}
"""The cards that each battle card adds to an attack."""
PLAIN_RANKS = (5, 6, 7, 8, 9, 10, QUEEN)


class Fitting:
    def __init__(self, options: Options) -> None:
        self.mixed_attacks = bool(options["mixed_attacks"])
        self.wild_queens = bool(options["wild_queens"])
        wild = OF_RANK[QUEEN] if self.wild_queens else frozenset()
        self._on = {
            top: frozenset(STANDARD_DECK) if top in wild else MATCHES[top] | wild for top in STANDARD_DECK
        }
        self._on_call = [OF_SUIT[suit] | OF_RANK[ACE] | wild for suit in SUITS]
        self._on_demand = {rank: OF_RANK[rank] | OF_RANK[JACK] for rank in PLAIN_RANKS}
        self._on_attack = {top: self._answers(top) for top in STANDARD_DECK}

    def _answers(self, top: Card) -> frozenset[Card]:
        by_suit = OF_SUIT[suit_of(top)].intersection(ATTACKS) if self.mixed_attacks else frozenset()
        return OF_RANK[rank_of(top)] | by_suit

    def cards(self, state: MakaoState) -> frozenset[Card]:
        if state.attack:
            return self._on_attack[state.pile[-1]]
        if state.skips:
            return OF_RANK[4]
        if state.demand:
            return self._on_demand[state.demand]
        if state.called_suit != NO_SUIT:
            return self._on_call[state.called_suit]
        return self._on[state.pile[-1]]

    def request(self, state: MakaoState) -> str:
        """What is asked of the seat to act, as a sentence without its full stop."""
        top = state.pile[-1]
        queen = ", or a Queen" if self.wild_queens else ""
        if state.attack:
            mixed = f" or a battle card of {SUIT_NAMES[suit_of(top)]}" if self.mixed_attacks else ""
            return f"Take {state.attack} or answer with {a_rank(rank_of(top))}{mixed}"
        if state.skips:
            return f"Miss {counted(state.skips, 'turn')} or answer with a 4"
        if state.demand:
            return f"Jack demands {rank_name(state.demand)}s: play {a_rank(state.demand)} or a Jack"
        if state.called_suit != NO_SUIT:
            suit = SUIT_NAMES[state.called_suit]
            return f"{suit} called: play {suit} or an Ace{queen}"
        if self.wild_queens and rank_of(top) == QUEEN:
            return "Anything goes on a Queen"
        return f"Play {match_words(top)}{queen}"

    def why_not(self, card: Card, state: MakaoState) -> str | None:
        return (
            None if card in self.cards(state) else f"{card_label(card)} does not fit. {self.request(state)}."
        )
