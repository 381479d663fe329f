"""The inputs of a network, by name."""

from collections.abc import Mapping
from functools import cache
from itertools import accumulate, zip_longest
from math import prod

Shapes = Mapping[str, tuple[int, ...]]


class Inputs:
    """Each feature is a named table of inputs, with an axis for each of the facts that it crosses.

    A feature whose meaning changes needs a new name, so that weights trained on the old one are refused.
    """

    def __init__(self, shapes: Shapes) -> None:
        self.shapes = dict(shapes)
        *starts, self.count = accumulate(map(prod, shapes.values()), initial=0)
        self.starts = dict(zip(shapes, starts, strict=True))
        self.number = cache(self._number)

    def _number(self, name: str, *facts: int) -> int:
        """The input for these values of a feature's facts. An axis's last value stands for any higher."""
        offset = 0
        for fact, size in zip(facts, self.shapes[name], strict=True):
            offset = offset * size + min(fact, size - 1)
        return self.starts[name] + offset

    def check(self, trained: "Inputs") -> None:
        for wanted, found in zip_longest(self.shapes.items(), trained.shapes.items()):
            if wanted != found:
                raise ValueError(f"The game gives the feature {wanted} where the network learned {found}.")
