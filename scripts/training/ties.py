"""Weights that the inputs of one feature share, so that a rare input learns from those like it.

They exist only in training: each input's weights in the file are its own plus those that it shares.
"""

from itertools import combinations

import numpy as np


class Ties:
    def __init__(self, inputs=None, pull=0.0):
        """`pull` draws each input's own weights back to their start, so that it moves with its like."""
        self.pull, self._count = pull, 0
        self._rows, self._shared, self._sizes = np.zeros(0, int), np.zeros(0, int), np.zeros(0, np.float32)
        for name, shape in inputs.shapes.items() if inputs else ():
            rows = inputs.starts[name] + np.arange(np.prod(shape, dtype=int))
            for groups, sizes in _ties(shape):
                self._rows = np.append(self._rows, rows)
                self._shared = np.append(self._shared, self._count + groups)
                self._sizes = np.append(self._sizes, np.float32(sizes))
                self._count += groups.max() + 1

    def start(self, width):
        return np.zeros((self._count, width), np.float32)

    def added(self, layer, shared):
        return layer.at[self._rows].add(self._sizes[:, None] * shared[self._shared]) if self._count else layer


def _ties(shape):
    """For each way to tie a table, every input's group and how much of the group's weights it takes."""
    facts = np.indices(shape).reshape(len(shape), np.prod(shape, dtype=int))
    for kept in range(1, len(shape)):
        for axes in combinations(range(len(shape)), kept):
            groups = np.ravel_multi_index(facts[list(axes)], [shape[axis] for axis in axes])
            yield groups, np.full(len(groups), kept**-0.5)
    for values, size in zip(facts, shape, strict=True):
        if size > 2:
            # Most facts are counts, whose first steps matter most.
            yield np.zeros_like(values), 3 * np.sqrt(values / (size - 1)) - 1.5
