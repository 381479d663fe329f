"""How the computers play Shed and Please."""

from collections.abc import Sequence
from math import exp
from random import Random

from cardtable.ai.tactics import Act, Doubts, Tactics
from cardtable.games.shed.evaluation import Evaluation
from cardtable.games.shed.reasons import reason
from cardtable.games.shed.rules import FLIPS, PICKUP, UP, ShedRules
from cardtable.games.shed.state import ShedState
from cardtable.games.shed.weights import WEIGHTS
from cardtable.model.card import Card, rank_of
from cardtable.model.events import Moved, Why
from cardtable.model.move import PLAY, Move
from cardtable.model.pile import is_hand

UNTHRIFTY = 0.2
"""How likely a seat is to pass over its cheapest play, keep a plain card's twin, or hide a strong card."""
SMALL_HAND = 6
LOW_STOCK = 4


class ShedTactics(Tactics[ShedRules, ShedState]):
    playouts = 700

    def __init__(self, rules: ShedRules) -> None:
        super().__init__(rules)
        self._ladder = rules.ladder
        # Please's weights know no magical cards but 2s and 10s.
        more_magic = (
            rules.options["jokers"] or rules.options["seven_wild"] or rules.options["transparent"] != "none"
        )
        self._evaluation = Evaluation(rules, WEIGHTS["shed" if more_magic else "please"])

    def normal(self, state: ShedState, rng: Random) -> Move:
        seat, ladder = state.to_act, self._ladder
        if state.setting_up:
            six = state.ups[seat] + state.hands[seat]
            best = sorted(six, key=lambda card: ladder.strength(rank_of(card)))[3:]
            return Move(UP, tuple(card for card in six if card in best))
        held = state.hands[seat] or state.ups[seat]
        if not held:
            return rng.choice(FLIPS[: len(state.downs[seat])])
        fitting = ladder.fitting(state.pile).intersection(map(rank_of, held))
        if not fitting:
            return PICKUP
        rank = min(fitting, key=ladder.strength)
        cards = tuple(card for card in held if rank_of(card) == rank)
        return Move(PLAY, cards[:1] if rank in ladder.magical else cards)

    def playout_move(self, state: ShedState, rng: Random) -> Move:
        """As `normal`, but it blocks the next seat's upcards, and spends magical twins to clear its hand."""
        if state.setting_up:
            return self.normal(state, rng)
        seat, ladder = state.to_act, self._ladder
        held = state.hands[seat] or state.ups[seat]
        if not held:
            return FLIPS[0]
        fitting = ladder.fitting(state.pile).intersection([card >> 2 for card in held])
        if not fitting:
            return PICKUP
        rank = min(fitting, key=ladder.strength)
        if len(fitting) > 1 and not state.stock:
            rank = self._blocking_rank(state, fitting) or rank
        cards = tuple([card for card in held if card >> 2 == rank])
        if rank in ladder.magical and (state.stock or len(cards) < len(held)):
            cards = cards[:1]
        return Move(PLAY, cards)

    def _blocking_rank(self, state: ShedState, fitting: frozenset[int]) -> int | None:
        """The cheapest rank that the next seat cannot follow, if it is down to its upcards."""
        rival = self.rules.next_seat(state)
        if state.hands[rival] or not state.ups[rival]:
            return None
        ladder, upcards = self._ladder, [card >> 2 for card in state.ups[rival]]
        for rank in sorted(fitting, key=ladder.strength):
            if rank != 10 and ladder.fitting([*state.pile, rank << 2]).isdisjoint(upcards):
                return rank
        return None

    def horizon(self, state: ShedState) -> int:
        """The endgame turns on single cards, which a distance is too coarse to see."""
        return 6 + 4 * self.rules.seats if len(state.stock) > LOW_STOCK else 44

    def candidates(self, state: ShedState) -> list[Move]:
        """Suits count for nothing, and all downcards are alike."""
        held = state.hands[state.to_act] or state.ups[state.to_act]
        ranks = list(map(rank_of, held))
        distinct: dict[tuple[int, ...], Move] = {}
        for move in self.rules.plays(state):
            laid = sorted(self._ladder.strength(rank_of(card)) for card in move.cards)
            whole = move.verb != PLAY or len(laid) in (1, ranks.count(rank_of(move.cards[0])))
            if whole or len(held) <= SMALL_HAND:
                distinct.setdefault(tuple(laid), move)
        # Where the search sees no difference, the first stands: the cheapest rank, and most of it.
        order = sorted(
            distinct, key=lambda laid: -sum(laid) if state.setting_up else sum(laid[:1]) * 4 - len(laid)
        )
        fallback = self.rules.fallback(state)
        return [distinct[laid] for laid in order] + ([fallback] if fallback else [])

    def doubts(self, event: Act, pile: list[Card]) -> Doubts:
        if not isinstance(event, Moved) or not is_hand(event.source):
            return super().doubts(event, pile)
        ladder = self._ladder
        weakest = min(map(rank_of, event.cards), key=ladder.strength)
        if event.why is Why.ARRANGE:
            ranks = {
                rank
                for rank in ladder.plain | ladder.magical
                if ladder.strength(rank) > ladder.strength(weakest)
            }
        else:
            ranks = {
                rank for rank in ladder.fitting(pile) if ladder.strength(rank) < ladder.strength(weakest)
            }
            ranks |= {weakest} & ladder.plain
        return {card: UNTHRIFTY for card in self.rules.deck if card >> 2 in ranks}

    def distance(self, state: ShedState, seat: int) -> float:
        return self._evaluation(state, seat)

    def chance(self, own: float, rivals: Sequence[float]) -> float:
        """Only last place is a loss."""
        return 1 - 1 / (1 + sum([exp(rival - own) for rival in rivals]))

    def reason(self, state: ShedState, move: Move) -> str:
        return reason(self.rules, state, move)
