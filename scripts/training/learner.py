"""The game's network in floating point, and one step of learning."""

from itertools import chain, pairwise

import jax
import jax.numpy as jnp
import numpy as np
import optax

from cardtable.ai.network import ONE, Network, weights_file
from scripts.training.ties import Ties

LARGEST_WEIGHT = 15.9
"""What the int16 of a weights file can hold."""
PADDING = 64
"""Batches are filled up to a multiple of this, because JAX compiles anew for each size."""
BLANK = -1
"""Fills up a list of inputs, and has no effect."""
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

    def logits(self, positions):
        """`positions` are `amounts`, or else rows of the inputs that hold: quicker where those are few."""
        return np.asarray(_logits(self.layers, _padded(positions)))[: len(positions)]


class Learner:
    """Improves a model in place. `loss(logits, *lessons)` gives the loss of each row."""

    def __init__(self, model, loss, ties=None):
        self.model, self._loss, self._ties = model, loss, ties or Ties()
        self._start = model.layers[0]
        self._weights = model.layers, self._ties.start(model.layers[0].shape[1])
        self._moments = ADAM.init(self._weights)

    def learn(self, rate, positions, *lessons):
        batch = [_padded(array) for array in (np.ones(len(positions), np.float32), positions, *lessons)]
        self.model.layers, self._weights, self._moments = _step(
            self._loss, self._ties, self._start, self._weights, self._moments, rate, *batch
        )


def logistic(logits):
    return 0.5 + 0.5 * np.tanh(logits / 2)


def _rows(inputs, name):
    return slice(inputs.starts[name], inputs.starts[name] + int(np.prod(inputs.shapes[name])))


def _padded(array):
    return np.concatenate([array, np.zeros((-len(array) % PADDING, *array.shape[1:]), array.dtype)])


@jax.jit
def _logits(layers, positions):
    first, *others = layers
    if jnp.issubdtype(positions.dtype, jnp.integer):
        rows, biases = first.at[BLANK].set(0), jnp.tile(first[-1], (len(positions), 1))
        units, _ = jax.lax.scan(lambda units, column: (units + rows[column], None), biases, positions.T)
    else:
        units = positions @ first[:-1] + first[-1]
    for layer in others:
        units = jax.nn.relu(units) @ layer[:-1] + layer[-1]
    return units


@jax.jit(static_argnums=(0, 1))
def _step(loss, ties, start, weights, moments, rate, real, positions, *lessons):
    def layers_of(weights):
        (first, *others), shared = weights
        return [ties.added(first, shared), *others]

    slopes = jax.grad(
        lambda weights: real @ loss(_logits(layers_of(weights), positions), *lessons) / real.sum()
    )(weights)
    steps, moments = ADAM.update(slopes, moments)
    (first, *others), shared = jax.tree.map(lambda weight, step: weight - rate * step, weights, steps)
    weights = [first - rate * ties.pull * (first - start), *others], shared
    return [layer.clip(-LARGEST_WEIGHT, LARGEST_WEIGHT) for layer in layers_of(weights)], weights, moments
