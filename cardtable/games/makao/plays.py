"""The legal plays of a Makao hand: sets of one rank, runs of one suit and declared Jokers."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import combinations

from cardtable.games.makao.fitting import Fitting
from cardtable.games.makao.powers import PLAIN_RANKS, CardPowers
from cardtable.games.makao.state import NO_DEMAND, MakaoState
from cardtable.model.card import ACE, BLACK_JOKER, JACK, JOKER, QUEEN, SUITS, Card
from cardtable.model.deck import STANDARD_DECK
from cardtable.model.move import NO_CHOICE, PLAY, Move
from cardtable.model.options import Options

Cards = tuple[Card, ...]

SHORTEST_RUN = 3
_NEXT_RANK = 4
"""Added to a card, it gives the next of its suit."""
SHARES_RANK = [frozenset(range(card & ~3, (card | 3) + 1)).__contains__ for card in range(BLACK_JOKER + 1)]
"""By card, a test that `filter` runs several times faster than a comprehension would."""


def is_run(cards: Sequence[Card]) -> bool:
    step = cards[1] - cards[0] if len(cards) >= SHORTEST_RUN else 0
    return abs(step) == _NEXT_RANK and list(cards) == list(range(cards[0], cards[-1] + step, step))


def without(hand: Sequence[Card], cards: Sequence[Card]) -> list[Card]:
    """What a play leaves. The twin of a played card stays."""
    kept = list(hand)
    for card in cards:
        kept.remove(card)
    return kept


class Plays:
    def __init__(self, options: Options, powers: CardPowers, fitting: Fitting) -> None:
        self.pairs = bool(options["pairs"])
        self.with_runs = bool(options["runs"])
        self.barred_finishes = frozenset(powers.of if options["plain_finish"] else ())
        """The cards on which nobody may go out."""
        queens = options["demand_queens"] and not fitting.wild
        self.demands = tuple(rank for rank in PLAIN_RANKS if rank != QUEEN or queens)
        self._fitting = fitting.cards
        self._jokers = powers.jokers
        # Playouts meet the same few cards of a rank again and again.
        self._of_rank = lru_cache(maxsize=8192)(self._list_rank)
        self._alone = {card: self._called((card,), 2, NO_DEMAND) for card in STANDARD_DECK}

    def calls(self, demand: int, rank: int) -> Sequence[int]:
        """The calls that may go with a play that ends on `rank`, while `demand` stands."""
        if rank == ACE:
            return SUITS
        if rank == JACK:
            return [call for call in (*self.demands, NO_DEMAND) if call != demand or not demand]
        return (NO_CHOICE,)

    def moves(self, state: MakaoState) -> list[Move]:
        """Every play, once for each card that could end on top, with Makao called where it is due."""
        hand, fitting = state.hands[state.to_act], self._fitting(state)
        held = hand[-1:] if state.drawn else hand
        alone = self._alone if len(hand) > 2 and not state.demand else {}
        moves: list[Move] = []
        listed: Cards = ()
        for card in filter(fitting.__contains__, held):
            if card in listed:
                continue
            fellows = (*filter(SHARES_RANK[card], held),)
            if len(fellows) == 1 and card in alone:
                moves += alone[card]
                continue
            listed += fellows
            # Jokers are listed by all that they could be, and other cards by those of them that fit.
            openers = fitting if card in self._jokers else fitting.intersection(fellows)
            others = len(hand) - len(fellows)
            moves += self._of_rank(fellows, openers, state.demand, others if others < 2 else 2)
        if self.with_runs:
            for run in self.runs(state):
                moves += self._called(run, len(hand) - len(run), state.demand)
        return moves

    def layings(self, state: MakaoState) -> list[Cards]:
        """The cards of each play, whatever it calls or declares."""
        return list(dict.fromkeys([move.cards for move in self.moves(state)]))

    def disguises(self, state: MakaoState) -> list[Card]:
        """The cards that a Joker may be played as."""
        return sorted(self._fitting(state) - self._jokers)

    def runs(self, state: MakaoState) -> Iterator[Cards]:
        if state.attack or state.skips or state.demand or state.drawn:
            return
        held = set(state.hands[state.to_act]) - self._jokers
        for first in sorted(held & self._fitting(state)):
            for step in (_NEXT_RANK, -_NEXT_RANK):
                run: Cards = (first,)
                while run[-1] + step in held:
                    run += (run[-1] + step,)
                    if len(run) >= SHORTEST_RUN:
                        yield run

    def _list_rank(self, fellows: Cards, fitting: frozenset[Card], demand: int, others: int) -> list[Move]:
        """The plays from `fellows`, the cards held of one rank, beside which the hand holds `others`."""
        size = len(fellows) + others
        if fellows[0] >> 2 == JOKER:
            return [
                move
                for joker in dict.fromkeys(fellows)
                for card in sorted(fitting - self._jokers)
                for move in self._called((joker,), size - 1, demand, card)
            ]
        sets = dict.fromkeys(self._sets(fellows, fitting))
        return [move for cards in sets for move in self._called(cards, size - len(cards), demand)]

    def _sets(self, fellows: Cards, fitting: frozenset[Card]) -> Iterator[Cards]:
        yield from ((card,) for card in fellows if card in fitting)
        # With twins side by side, two choices of the same cards come out alike.
        in_order = sorted(fellows, key=fellows.index)
        for count in range(2 if self.pairs else 3, len(fellows) + 1):
            for cards in dict.fromkeys(combinations(in_order, count)):
                for last in dict.fromkeys(cards):
                    rest = sorted(without(cards, (last,)), key=lambda card: card not in fitting)
                    if rest[0] in fitting:
                        yield (*rest, last)

    def _called(self, cards: Cards, left: int, demand: int, declared: Card = 0) -> list[Move]:
        """`cards`, which leave `left` in the hand, with each call that may go with them."""
        if not left and cards[-1] in self.barred_finishes:
            return []
        calls = self.calls(demand, (declared or cards[-1]) >> 2)
        return [Move(PLAY, cards, call, left == 1, declared) for call in calls]
