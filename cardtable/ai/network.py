"""A small value network, run in whole numbers so that every machine gets the very same answer.

Its inputs are the numbers of the features that hold. Each row of weights is packed into one long integer,
a lane to a weight, so that adding two rows is a single addition and no array library is needed.

The file is little-endian: `MAGIC`, the count of sizes and each size as uint32, then for each layer a row of
int16 for each input, and a last row of biases. It holds nothing that is run.
"""

from collections.abc import Iterable, Sequence
from functools import cache, partial
from itertools import pairwise
from math import exp
from struct import Struct, pack, unpack_from

from cardtable.model.assets import ASSETS

NETWORKS = ASSETS / "networks"
MAGIC = b"CTNET1\0\0"
FRACTION_BITS = 11
ONE = 1 << FRACTION_BITS
_LIFT = 1 << 62
"""Keeps every lane positive, so that none borrows from its neighbour."""


class _Layer:
    def __init__(self, data: bytes, start: int, inputs: int, outputs: int) -> None:
        self._lanes = Struct(f"<{outputs}Q")
        self._lift = int.from_bytes(self._lanes.pack(*[_LIFT] * outputs), "little")
        self._stored = partial(unpack_from, f"<{outputs}h", data)
        self._start, self._stride = start, 2 * outputs
        self.row = cache(self._packed)
        self.bias = self._packed(inputs)

    def _packed(self, number: int) -> int:
        weights = self._stored(self._start + number * self._stride)
        return (
            int.from_bytes(self._lanes.pack(*[weight + _LIFT for weight in weights]), "little") - self._lift
        )

    def lifted(self, total: int) -> tuple[int, ...]:
        return self._lanes.unpack((total + self._lift).to_bytes(self._lanes.size, "little"))


class Network:
    """Rectified hidden layers, and logistic outputs."""

    def __init__(self, data: bytes) -> None:
        count = int.from_bytes(data[len(MAGIC) : len(MAGIC) + 4], "little")
        start = len(MAGIC) + 4 + 4 * count
        if not data.startswith(MAGIC) or count < 3 or len(data) < start:
            raise ValueError("This is not a file of network weights.")
        self.sizes: tuple[int, ...] = unpack_from(f"<{count}I", data, len(MAGIC) + 4)
        if len(data) != start + sum(2 * (inputs + 1) * outputs for inputs, outputs in pairwise(self.sizes)):
            raise ValueError(f"The weights do not fill layers of {self.sizes}.")
        layers = []
        for inputs, outputs in pairwise(self.sizes):
            layers.append(_Layer(data, start, inputs, outputs))
            start += 2 * (inputs + 1) * outputs
        self._first, *self._others = layers

    def __call__(self, features: Iterable[int]) -> list[float]:
        """Each output, from 0 to 1."""
        lanes, shift = self._first.lifted(sum(map(self._first.row, features), self._first.bias)), 0
        for layer in self._others:
            row = layer.row
            terms = [(lane - _LIFT >> shift) * row(unit) for unit, lane in enumerate(lanes) if lane > _LIFT]
            lanes, shift = layer.lifted(sum(terms, layer.bias * ONE)), FRACTION_BITS
        return [1 / (1 + exp(min((_LIFT - lane) / ONE**2, 50))) for lane in lanes]


@cache
def load_network(name: str) -> Network:
    return Network((NETWORKS / f"{name}.weights").read_bytes())


def weights_file(layers: Sequence[Sequence[Sequence[float]]]) -> bytes:
    """The file for these layers. Each has a row for each input, and then its biases."""
    sizes = [len(layers[0]) - 1, *(len(rows[0]) for rows in layers)]
    weights = [round(weight * ONE) for rows in layers for row in rows for weight in row]
    return MAGIC + pack(f"<{len(sizes) + 1}I{len(weights)}h", len(sizes), *sizes, *weights)
