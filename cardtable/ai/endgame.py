"""The last moves of a two-seat game without chance, searched in full over every deal that fits a view.

Solving each deal with its cards face up would let the seat act on cards it has not seen, and it would never
spend a move on finding one out. So deals stay together, under one move, until something tells them apart.
"""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from itertools import permutations, product
from operator import mul
from typing import Generic

from cardtable.model.card import Card, is_known
from cardtable.model.events import Event, as_seen_by
from cardtable.model.move import Move
from cardtable.model.rules import OVER, Rules, S
from cardtable.model.view import View

Belief = list[tuple[S, float]]
"""States that a seat cannot tell apart, each with its probability."""

SHARPNESS = 0.3
"""How often the opponent is expected to find the very best reply, rather than follow its habits."""


def every_deal(rules: Rules[S], view: View) -> Iterator[S]:
    """Each way of filling the hidden slots of `view`. The order of a hand makes no new deal."""
    masked = rules.masked(view)
    slots = [slot for pile in masked.piles().values() for slot in pile]
    pools = view.memory.pools
    orders = [permutations(sorted(pool), slots.count(~number)) for number, pool in enumerate(pools)]
    met = set()
    for order in product(*orders):
        state, fillings = masked.copy(), [iter(cards) for cards in order]
        piles = state.piles().values()
        for pile in piles:
            pile[:] = [slot if is_known(slot) else next(fillings[~slot]) for slot in pile]
        for hand in state.hands:
            hand.sort()
        if (layout := tuple(map(tuple, piles))) not in met:
            met.add(layout)
            yield state


def _no_shuffle(cards: list[Card]) -> None:
    raise ValueError("A game with a shuffle still to come cannot be solved.")


class Endgame(Generic[S]):
    """One seat's exact chances, where a draw counts half, if it makes the best of every move it has left.

    `habits` gives the opponent's probability of making each legal move of a state, in order.
    """

    def __init__(
        self, rules: Rules[S], seat: int, belief: Belief[S], habits: Callable[[S], Sequence[float]]
    ) -> None:
        self._rules = rules
        self._seat = seat
        self._belief = belief
        self._habits = habits
        self._solved: dict[Hashable, float] = {}

    def chance(self) -> float:
        """Whoever is to act."""
        return self._value(self._belief)

    def chance_after(self, move: Move) -> float:
        return self._follow((state, weight, move) for state, weight in self._belief)

    def _value(self, belief: Belief[S]) -> float:
        """The chance of winning, scaled by the probability of the whole belief."""
        first, _ = belief[0]
        if len(belief) == 1 or first.to_act == OVER or not first.cards_left(self._seat):
            # With nothing left to find out or to decide, the cards may as well lie face up.
            return sum([weight * self._face_up(state) for state, weight in belief])
        if first.to_act == self._seat:
            moves = self._rules.legal(first)
            return max(self._follow((state, weight, move) for state, weight in belief) for move in moves)
        return self._follow(
            (state, weight * share, move)
            for state, weight in belief
            for move, share in zip(
                self._rules.legal(state), self._replies(state, self._values(state)), strict=True
            )
        )

    def _follow(self, steps: Iterable[tuple[S, float, Move]]) -> float:
        """Makes each move, and sorts the states that result by what the seat saw happen."""
        beliefs: dict[tuple[Event, ...], Belief[S]] = defaultdict(list)
        for state, weight, move in steps:
            events: list[Event] = []
            after = self._after(state, move, events)
            beliefs[tuple([as_seen_by(event, self._seat) for event in events])].append((after, weight))
        return sum(map(self._value, beliefs.values()))

    def _face_up(self, state: S) -> float:
        """The value of one deal to a seat that knows all of it."""
        if state.to_act == OVER:
            return (1 + state.places[1 - self._seat] - state.places[self._seat]) / 2
        key = (state.to_act, *map(tuple, state.piles().values()), *self._rules.effects(state).values())
        if key not in self._solved:
            values = self._values(state)
            if state.to_act == self._seat or min(values) == max(values):
                self._solved[key] = max(values)
            else:
                self._solved[key] = sum(map(mul, values, self._replies(state, values)))
        return self._solved[key]

    def _values(self, state: S) -> list[float]:
        return [self._face_up(self._after(state, move)) for move in self._rules.legal(state)]

    def _replies(self, state: S, values: list[float]) -> list[float]:
        """How likely the opponent is to make each move, given what each leaves the seat."""
        worst = min(values)
        sharp = SHARPNESS / values.count(worst)
        habits = zip(values, self._habits(state), strict=True)
        return [sharp * (value == worst) + (1 - SHARPNESS) * habit for value, habit in habits]

    def _after(self, state: S, move: Move, events: list[Event] | None = None) -> S:
        after = state.copy()
        self._rules.apply(after, move, _no_shuffle, events)
        return after
