"""A small value network, run in whole numbers so that every machine gets the very same answer.

Its inputs are the numbers of the features that hold. Each row of weights is packed into one long integer,
a lane to a weight, so that adding two rows is a single addition and no array library is needed.

The file is a line of JSON, with the features' names and the layers' widths. Then each layer has a row of
little-endian int16 for each of its inputs, and a last row of biases. It holds nothing that is run.
"""

import json
from collections.abc import Iterable, Sequence
from functools import cache, partial
from itertools import pairwise
from math import exp
from struct import Struct, pack, unpack_from

from cardtable.ai.inputs import Inputs
from cardtable.model.assets import ASSETS

NETWORKS = ASSETS / "networks"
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
        try:
            start = data.index(b"\n") + 1
            heading = json.loads(data[:start])
            self.inputs = Inputs({name: tuple(shape) for name, shape in heading["features"].items()})
            self.sizes: tuple[int, ...] = (self.inputs.count, *heading["widths"])
        except (ValueError, KeyError, TypeError):
            raise ValueError("This is not a file of network weights.") from None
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
def load_network(name: str, inputs: Inputs) -> Network:
    """Raises `ValueError`, naming the feature, unless the network was trained on `inputs`."""
    network = Network((NETWORKS / f"{name}.weights").read_bytes())
    inputs.check(network.inputs)
    return network


def weights_file(inputs: Inputs, layers: Sequence[Sequence[Sequence[float]]]) -> bytes:
    """The file for these layers. Each has a row for each input, and then its biases."""
    heading = json.dumps({"features": inputs.shapes, "widths": [len(rows[0]) for rows in layers]})
    weights = [round(weight * ONE) for rows in layers for row in rows for weight in row]
    return f"{heading}\n".encode() + pack(f"<{len(weights)}h", *weights)
