"""The game's network in floating point, and one step of learning."""

from itertools import chain, pairwise

import jax
import numpy as np
import optax

from cardtable.ai.network import ONE, Network, weights_file

LARGEST_WEIGHT = 15.9
"""What the int16 of a weights file can hold."""
PADDING = 64
"""Batches are filled up to a multiple of this, because JAX compiles anew for each size."""
ADAM = optax.scale_by_adam(b1=0.85, b2=0.995, eps=4e-6)


class Model:
    """Each layer has a row for every input, and then its biases. Layers are replaced, never changed.

    `units` names the features that are amounts, each with its usual size, by which it is divided.
    """

    def __init__(self, inputs, layers, units=None):
        self.inputs, self.layers, self.units = inputs, layers, units or {}
        self._divisors = np.ones(inputs.count + 1, np.float32)
        for name, unit in self.units.items():
            self._divisors[_rows(inputs, name)] = unit

    @classmethod
    def fresh(cls, inputs, widths, units, rng):
        layers = [rng.normal(0, 0.04, (inputs.count + 1, widths[0]))]
        layers += [rng.normal(0, above**-0.5, (above + 1, below)) for above, below in pairwise(widths)]
        return cls(inputs, [layer.astype(np.float32) for layer in layers], units)

    @classmethod
    def read(cls, path, inputs, units=None):
        """Features are matched by name, and one that the file lacks starts with no effect."""
        data = path.read_bytes()
        stored = Network(data)
        counts = [(above + 1) * below for above, below in pairwise(stored.sizes)]
        numbers = np.frombuffer(data[-2 * sum(counts) :], "<i2").astype(np.float32) / ONE
        parts = np.split(numbers, np.cumsum(counts)[:-1])
        old, *others = [part.reshape(-1, width) for part, width in zip(parts, stored.sizes[1:], strict=True)]
        first = np.zeros((inputs.count + 1, old.shape[1]), np.float32)
        first[-1] = old[-1]
        for name, _ in inputs.shapes.items() & stored.inputs.shapes.items():
            first[_rows(inputs, name)] = old[_rows(stored.inputs, name)] * (units or {}).get(name, 1)
        return cls(inputs, [first, *others], units)

    def write(self, path):
        layers = [self.layers[0] / self._divisors[:, None], *self.layers[1:]]
        path.write_bytes(weights_file(self.inputs, [np.asarray(layer).tolist() for layer in layers]))

    def copy(self):
        return Model(self.inputs, self.layers, self.units)

    def amounts(self, positions):
        """A row for each position, which is given as the game's encoder lists its inputs."""
        width, lengths = self.inputs.count, list(map(len, positions))
        cells = np.fromiter(chain.from_iterable(positions), np.intp, sum(lengths))
        cells += np.repeat(np.arange(len(positions)) * width, lengths)
        table = np.zeros(len(positions) * width, np.float32)
        np.add.at(table, cells, np.float32(1))
        return table.reshape(-1, width) / self._divisors[:-1]

    def sums(self, positions):
        """The first layer. `positions` are `amounts`, or anything else that multiplies like that matrix."""
        return positions @ np.asarray(self.layers[0])[:-1]

    def logits(self, positions):
        return np.asarray(_logits(self.layers, _padded(self.sums(positions))))[: len(positions)]


class Learner:
    """Improves a model in place. `loss(logits, *lessons)` gives the loss of each row."""

    def __init__(self, model, loss):
        self.model, self._loss, self._moments = model, loss, ADAM.init(model.layers)

    def learn(self, rate, positions, *lessons):
        """JAX is ten times slower at sparse products, so it starts from the first layer's sums."""
        model, count = self.model, len(positions)
        batch = [_padded(array) for array in (model.sums(positions), np.ones(count, np.float32), *lessons)]
        slopes, by_sums = _slopes(self._loss, model.layers, *batch)
        by_rows = positions.T @ np.asarray(by_sums)[:count]
        model.layers, self._moments = _step(model.layers, self._moments, rate, slopes, by_rows)


def logistic(logits):
    return 0.5 + 0.5 * np.tanh(logits / 2)


def _rows(inputs, name):
    return slice(inputs.starts[name], inputs.starts[name] + int(np.prod(inputs.shapes[name])))


def _padded(array):
    spare = -len(array) % PADDING
    return np.concatenate([array, np.zeros((spare, *array.shape[1:]), array.dtype)]) if spare else array


@jax.jit
def _logits(layers, sums):
    first, *others = layers
    units = sums + first[-1]
    for layer in others:
        units = jax.nn.relu(units) @ layer[:-1] + layer[-1]
    return units


@jax.jit(static_argnums=0)
def _slopes(loss, layers, sums, real, *lessons):
    def mean_loss(layers, sums):
        return real @ loss(_logits(layers, sums), *lessons) / real.sum()

    return jax.grad(mean_loss, (0, 1))(layers, sums)


@jax.jit(donate_argnums=1)
def _step(layers, moments, rate, slopes, by_rows):
    steps, moments = ADAM.update([slopes[0].at[:-1].set(by_rows), *slopes[1:]], moments)
    moved = jax.tree.map(lambda layer, step: layer - rate * step, layers, steps)
    return [layer.clip(-LARGEST_WEIGHT, LARGEST_WEIGHT) for layer in moved], moments
