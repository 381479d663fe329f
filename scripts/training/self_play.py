"""Teaches a `LearnedMaster` the worth of a position, from the games that a simulator plays with it."""

from random import Random

import numpy as np
import optax

from scripts.training.learner import Learner
from scripts.training.simulator.library import Habits, Layers, simulator
from scripts.training.tables import random_table

BATCH = 4096
TABLES = 1500
PLAIN_SEATS, STRAYING, TRACE, PATIENCE = 0.06, 0.02, 0.7, 0.992
"""See `Habits` in `simulator/self_play.hpp`."""
WATCHING = Habits(plain_seats=1, straying=0.1, trace=TRACE, patience=PATIENCE)
"""Random weights hoard cards without end, so a fresh network first watches plain players."""
FOLLOWING = 0.3
"""The network that plays, and is written, moves this far towards the learner's in each round."""
WARMING = 20
"""The rounds over which the rate rises."""


def loss(logits, targets):
    return optax.sigmoid_binary_cross_entropy(logits, targets).sum(1)


class Positions:
    """Some of the positions last played, as a sparse matrix that has a column for each input.

    A product is the library's own memory, and stands until the next of its kind.
    """

    def __init__(self, library, chosen, inputs, transposed=False):
        self._library, self._chosen, self._inputs, self._transposed = library, chosen, inputs, transposed

    def __len__(self):
        return self._inputs if self._transposed else len(self._chosen)

    @property
    def T(self):  # noqa: N802 - NumPy's name
        return Positions(self._library, self._chosen, self._inputs, not self._transposed)

    def __matmul__(self, rows):
        multiply = self._library.multiply_transposed if self._transposed else self._library.multiply
        product = multiply(len(self._chosen), self._chosen.ctypes, np.ascontiguousarray(rows).ctypes)
        return np.ctypeslib.as_array(product, (len(self), rows.shape[1]))


class SelfPlay:
    games_a_round = 1000

    def __init__(self, game_ids, facts, model, rng, eager_seats=0, watching=0):
        self._habits = Habits(PLAIN_SEATS, eager_seats, STRAYING, TRACE, PATIENCE)
        self._model, self._rng, self._watching, self._rounds = model, rng, watching, 0
        self._learner = Learner(model.copy(), loss)
        self._library = simulator(game_ids[0], model.inputs, [layer.shape[1] for layer in model.layers])
        lots = Random(int(rng.integers(2**63)))
        for _ in range(TABLES):
            self._library.add_table(facts(random_table(game_ids, lots)))

    def positions(self, chosen):
        return Positions(self._library, chosen, self._model.inputs.count)

    def play_round(self, rate, _done):
        self._rounds += 1
        rate *= min(self._rounds / WARMING, 1)
        library, model, layers = self._library, self._model, list(map(np.asarray, self._model.layers))
        count = library.play(
            self.games_a_round,
            self._rng.integers(2**32),
            Layers(*[layer.ctypes.data for layer in layers]),
            WATCHING if self._rounds <= self._watching else self._habits,
        )
        targets = np.ctypeslib.as_array(library.targets(), (count, layers[-1].shape[1]))
        for chosen in self._rng.permutation(count)[: count - count % BATCH].reshape(-1, BATCH):
            self._learner.learn(rate, self.positions(chosen), targets[chosen])
        model.layers = optax.incremental_update(self._learner.model.layers, model.layers, FOLLOWING)
        return {"positions a game": count / self.games_a_round}
