"""Deals that fit a view: the only way in which a bot ever meets a hidden card."""

from bisect import bisect
from collections.abc import Mapping, Sequence
from itertools import accumulate
from random import Random
from typing import Generic

from cardtable.model.card import Card, is_known
from cardtable.model.rules import Rules, S
from cardtable.model.view import View

Likelihoods = Mapping[tuple[str, int], Mapping[Card, float]]
"""For a hidden slot, given as its pile and index, the weight of each card that is in doubt there."""

LEAST_WEIGHT = 1e-6
"""Clues are pinned to slots by guesswork, so none may rule a card out altogether."""


class Sampler(Generic[S]):
    def __init__(self, rules: Rules[S], view: View, likelihoods: Likelihoods | None = None) -> None:
        self._masked = rules.masked(view)
        self._pools = [sorted(pool) for pool in view.memory.pools]
        self._even: list[tuple[str, int, int]] = []
        self._weighted: list[tuple[str, int, int, Sequence[float]]] = []
        for name, slots in sorted(view.memory.slots.items()):
            for index, slot in enumerate(slots):
                if is_known(slot):
                    continue
                if doubts := (likelihoods or {}).get((name, index)):
                    weights = [max(doubts.get(card, 1), LEAST_WEIGHT) for card in range(max(rules.deck) + 1)]
                    self._weighted.append((name, index, ~slot, weights))
                else:
                    self._even.append((name, index, ~slot))

    def sample(self, rng: Random) -> S:
        state = self._masked.copy()
        piles = state.piles()
        pools = [pool[:] for pool in self._pools]
        random = rng.random
        for name, index, number, weights in self._weighted:
            pool = pools[number]
            totals = list(accumulate(map(weights.__getitem__, pool)))
            piles[name][index] = pool.pop(bisect(totals, random() * totals[-1], 0, len(pool) - 1))
        for name, index, number in self._even:
            pool = pools[number]
            piles[name][index] = pool.pop(int(random() * len(pool)))
        return state
