"""The inputs of a network, by name."""

from collections.abc import Mapping
from itertools import accumulate, zip_longest
from math import prod

Shapes = Mapping[str, tuple[int, ...]]


def _table(start: int, layers: int = 1, rows: int = 1, columns: int = 1) -> tuple[int, int, int, int]:
    return start, layers, rows, columns


class Inputs:
    """Each feature is a named table of inputs, with an axis for each fact that it crosses, up to three.

    A feature whose meaning changes needs a new name, so that weights trained on the old one are refused.
    """

    def __init__(self, shapes: Shapes) -> None:
        self.shapes = dict(shapes)
        *starts, self.count = accumulate(map(prod, shapes.values()), initial=0)
        self.starts = dict(zip(shapes, starts, strict=True))
        self._tables = {name: _table(self.starts[name], *shape) for name, shape in shapes.items()}

    def number(self, name: str, layer: int = 0, row: int = 0, column: int = 0) -> int:
        """The input for these values of a feature's facts. An axis's last value stands for any higher."""
        start, layers, rows, columns = self._tables[name]
        row = (layer if layer < layers else layers - 1) * rows + (row if row < rows else rows - 1)
        return start + row * columns + (column if column < columns else columns - 1)

    def check(self, trained: "Inputs") -> None:
        for wanted, found in zip_longest(self.shapes.items(), trained.shapes.items()):
            if wanted != found:
                raise ValueError(f"The game gives the feature {wanted} where the network learned {found}.")
