"""The last moves of a two-seat game without chance, searched in full over every deal that fits a view."""

from collections.abc import Iterator
from itertools import permutations, product
from typing import Generic

from cardtable.model.card import Card, is_known
from cardtable.model.move import Move
from cardtable.model.rules import OVER, Rules, S
from cardtable.model.view import View


def every_deal(rules: Rules[S], view: View) -> Iterator[S]:
    """Each way of filling the hidden slots of `view`."""
    masked = rules.masked(view)
    slots = [slot for pile in masked.piles().values() for slot in pile]
    orders = [
        permutations(sorted(pool), slots.count(~number)) for number, pool in enumerate(view.memory.pools)
    ]
    for order in product(*orders):
        state, pools = masked.copy(), [iter(cards) for cards in order]
        for pile in state.piles().values():
            pile[:] = [slot if is_known(slot) else next(pools[~slot]) for slot in pile]
        if all(hand == sorted(hand) for seat, hand in enumerate(state.hands) if seat != view.seat):
            yield state


def _no_shuffle(cards: list[Card]) -> None:
    raise ValueError("An endgame with a shuffle in it cannot be solved.")


class Endgame(Generic[S]):
    def __init__(self, rules: Rules[S], view: View) -> None:
        self._rules = rules
        self._seat = view.seat
        self._deals = list(every_deal(rules, view))

    def chance(self) -> float:
        """The seat's chance of winning from here, whoever is to act. A draw counts half."""
        return sum(map(self._value, self._deals)) / len(self._deals)

    def chance_after(self, move: Move) -> float:
        return sum(self._value(self._after(deal, move)) for deal in self._deals) / len(self._deals)

    def _after(self, state: S, move: Move) -> S:
        after = state.copy()
        self._rules.apply(after, move, _no_shuffle)
        return after

    def _value(self, state: S) -> float:
        if state.to_act == OVER:
            return (1 + state.places[1 - self._seat] - state.places[self._seat]) / 2
        values = [self._value(self._after(state, move)) for move in self._rules.legal(state)]
        return max(values) if state.to_act == self._seat else min(values)
