"""What is certain about a move, whatever the hidden cards are and whatever the others do."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from functools import cached_property
from itertools import combinations, permutations
from math import comb, perm
from typing import Generic

from cardtable.ai.coach.odds import Goal, score_of
from cardtable.ai.playout import final_outlook
from cardtable.model.card import Card, is_known
from cardtable.model.events import Event, as_seen_by
from cardtable.model.move import Move
from cardtable.model.pile import STOCK, is_hand
from cardtable.model.result import Outcome
from cardtable.model.rules import Rules, S
from cardtable.model.view import View

OUTCOMES = (Outcome.LOST, Outcome.DRAWN, Outcome.WON)
LOST, DRAWN, WON = range(3)
FEW_CARDS, FEW_DEALS = 3, 30
"""The others' replies are searched only once some seat is this near to going out, over this few deals."""
DEPTH, BUDGET = 8, 400
"""The most moves that one question may look ahead, and make in all."""

Group = tuple[str, Card, list[int]]
"""A pile, a hidden slot, and where in the pile that slot is."""


class _UnprovedError(Exception):
    """The search met a shuffle or a decision that a rival has in secret, or ran out of moves."""


def _no_shuffle(cards: list[Card]) -> None:
    raise _UnprovedError


class Proof(Generic[S]):
    def __init__(self, rules: Rules[S], view: View, goal: Goal) -> None:
        self._rules, self._view, self._goal, self._seat = rules, view, goal, view.seat
        self._masked = rules.masked(view)
        self._budget = 0

    def possible(self, move: Move) -> Sequence[Outcome]:
        """The outcomes left open by `move`: from the worst that good play allows, to the best of all."""
        deals = self._deals or [self._masked]
        floor, ceiling = LOST, WON
        with suppress(_UnprovedError):
            while floor < ceiling:
                self._budget = BUDGET
                if not self._assures([(deal, move) for deal in deals], floor + 1, DEPTH):
                    break
                floor += 1
        with suppress(_UnprovedError):
            while floor < ceiling:
                self._budget = BUDGET
                if any(self._reaches(deal, move, ceiling, DEPTH) for deal in deals):
                    break
                ceiling -= 1
        return OUTCOMES[floor : ceiling + 1]

    def _assures(self, steps: Iterable[tuple[S, Move]], wanted: int, depth: int) -> bool:
        """Deals that the seat cannot tell apart stay together, since it must make one move in them all."""
        beliefs: dict[tuple[Event, ...], list[S]] = defaultdict(list)
        for state, move in steps:
            events: list[Event] = []
            after = self._after(state, move, events)
            if after.places[self._seat]:
                if self._bounds(after)[0] < wanted:
                    return False
            elif depth and self._may_go_on(after):
                beliefs[tuple([as_seen_by(event, self._seat) for event in events])].append(after)
            else:
                return False
        return all(self._holds(belief, wanted, depth - 1) for belief in beliefs.values())

    def _holds(self, belief: list[S], wanted: int, depth: int) -> bool:
        legal = self._rules.legal
        if len({state.to_act for state in belief}) > 1:
            raise _UnprovedError
        if belief[0].to_act != self._seat:
            return self._assures([(state, move) for state in belief for move in legal(state)], wanted, depth)
        moves = sorted(legal(belief[0]), key=lambda move: -len(move.cards))
        return any(self._assures([(state, move) for state in belief], wanted, depth) for move in moves)

    def _reaches(self, state: S, move: Move, wanted: int, depth: int) -> bool:
        after = self._after(state, move)
        if after.places[self._seat]:
            return self._bounds(after)[1] >= wanted
        if not (depth and self._may_go_on(after)):
            return True
        return any(self._reaches(after, each, wanted, depth - 1) for each in self._rules.legal(after))

    def _may_go_on(self, state: S) -> bool:
        """With too many deals to try, only a seat's run of moves with cards that it knows is followed."""
        if self._deals:
            return True
        hand = state.hands[self._seat]
        return state.to_act == self._seat and len(hand) <= 2 * FEW_CARDS and all(map(is_known, hand))

    def _bounds(self, state: S) -> tuple[int, int]:
        """A middling place is neither the best end nor the worst, so it proves nothing."""
        outlook = final_outlook(self._rules, tuple(state.places), self._seat)
        if outlook.draw:
            return DRAWN, DRAWN
        score = score_of(outlook, self._goal, self._view)
        return WON if score == 1 else LOST, WON if score else LOST

    def _after(self, state: S, move: Move, events: list[Event] | None = None) -> S:
        self._budget -= 1
        if self._budget < 0:
            raise _UnprovedError
        after = state.copy()
        self._rules.apply(after, move, _no_shuffle, events)
        return after

    @cached_property
    def _deals(self) -> list[S]:
        """Every deal that fits the view, or none if there are too many or the end is far off."""
        masked, pools = self._masked, self._view.memory.pools
        cards = [masked.cards_left(seat) for seat, place in enumerate(masked.places) if not place]
        if min(cards) > FEW_CARDS and masked.piles().get(STOCK, True):
            return []
        groups = [
            (name, slot, [index for index, each in enumerate(pile) if each == slot])
            for name, pile in masked.piles().items()
            for slot in set(pile)
            if not is_known(slot)
        ]
        ways, left = 1, list(map(len, pools))
        for name, slot, indices in groups:
            ways *= (comb if is_hand(name) else perm)(left[~slot], len(indices))
            left[~slot] -= len(indices)
        return list(_filled(masked, groups, list(map(Counter, pools)))) if ways <= FEW_DEALS else []


def _filled(state: S, groups: list[Group], pools: list[Counter[Card]]) -> Iterator[S]:
    if not groups:
        yield state
        return
    name, slot, indices = groups[0]
    for cards in (combinations if is_hand(name) else permutations)(pools[~slot].elements(), len(indices)):
        deal, rest = state.copy(), pools[:]
        rest[~slot] = rest[~slot] - Counter(cards)
        for index, card in zip(indices, cards, strict=True):
            deal.piles()[name][index] = card
        yield from _filled(deal, groups[1:], rest)
