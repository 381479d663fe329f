"""Teaches a `LearnedMaster` the worth of a position: it plays itself, and learns from its games by TD(λ)."""

import pickle
from collections import deque
from pathlib import Path
from subprocess import PIPE, Popen
from weakref import finalize

import numpy as np
import optax

from cardtable.ai.master import Verdict
from scripts.training.learner import BLANK, Learner, logistic
from scripts.training.tables import NOTES
from scripts.training.ties import Ties

BATCH = 2048
REPEATS = 4
"""A position costs far more to make than to learn from, so each round also learns this many earlier ones."""
REMEMBERED = 400
"""The latest rounds that are kept for that."""
TRACE = 0.7
PATIENCE = 0.991
"""What each further move leaves of the merit. The chance and the standing are never discounted."""
MERIT = Verdict._fields.index("merit")
PULL = 0.4
"""See `Ties`."""
FOLLOWING = 0.2
"""The network that plays, and is written, moves this far towards the learner's in each round."""
WARMING = 15
"""The rounds over which the rate rises, while there are few games to remember."""
PLAIN_SEATS = 0.1
"""The share of seats that `normal` keeps, so that the network meets other habits than its own."""


def loss(logits, targets, known):
    return known * optax.sigmoid_binary_cross_entropy(logits, targets).sum(1)


def lessons_of(notes, verdicts):
    """Each position's targets, and whether it has any. A stray move says nothing of the one before it."""
    left, strayed, ends = notes[:, 0], notes[:, 1] > 0, notes[:, 2:]
    targets, known = np.c_[ends, ends.mean(1)], ends[:, 0] >= 0
    order = np.argsort(left, kind="stable")
    for rows in np.split(order, np.flatnonzero(np.diff(left[order])) + 1)[1:]:
        later = rows + 1
        targets[rows] = verdicts[later] + TRACE * known[later, None] * (targets[later] - verdicts[later])
        targets[rows, MERIT] *= PATIENCE
        known[rows] = ~strayed[later]
    return targets, known


def rows_of(inputs, lengths):
    lengths = np.frombuffer(lengths, np.int16)
    rows = np.full((len(lengths), -(-lengths.max(initial=1) // 32) * 32), BLANK, np.int16)
    rows[np.arange(rows.shape[1]) < lengths[:, None]] = np.frombuffer(inputs, np.int16)
    return rows


def stacked(tables):
    width = max(rows.shape[1] for rows in tables)
    return np.concatenate(
        [np.pad(rows, ((0, 0), (0, width - rows.shape[1])), constant_values=BLANK) for rows in tables]
    )


class SelfPlay:
    games_a_round = 200

    def __init__(self, game_ids, model, rng, python, watching=0):
        """For `watching` rounds it learns from `normal`'s games, since random weights hoard without end."""
        self._model, self._rng, self._watching = model, rng, watching
        self._learner = Learner(model.copy(), loss, Ties(model.inputs, PULL))
        self._rounds, self._remembered = 0, deque(maxlen=REMEMBERED)
        command = [python, "-m", "scripts.training.tables", str(rng.integers(2**63)), *game_ids]
        self._tables = Popen(command, stdin=PIPE, stdout=PIPE, cwd=Path(__file__).parents[2])
        finalize(self, self._tables.communicate)
        self._merits, self._finished = b"", 0

    def play_round(self, rate, _done):
        self._rounds += 1
        new = self._play(1 if self._rounds <= self._watching else PLAIN_SEATS)
        self._remembered.append(new)
        old = [self._remembered[each] for each in self._rng.integers(len(self._remembered), size=REPEATS)]
        tables, notes = zip(new, *old, strict=True)
        self._learn(stacked(tables), np.concatenate(notes), rate * min(self._rounds / WARMING, 1))
        return {"positions a game": len(new[0]) / self.games_a_round}

    def _play(self, plain_seats):
        tables, notes = [], []
        while self._finished < self._rounds * self.games_a_round:
            finished, *questions, inputs, lengths, noted = self._exchange(self._merits, plain_seats)
            self._merits = logistic(self._model.logits(rows_of(*questions))[:, MERIT]).tobytes()
            self._finished += finished
            tables.append(rows_of(inputs, lengths))
            notes.append(np.frombuffer(noted, np.float32).reshape(-1, len(NOTES)))
        return stacked(tables), np.concatenate(notes)

    def _exchange(self, *order):
        try:
            pickle.dump(order, self._tables.stdin)
            self._tables.stdin.flush()
            return pickle.load(self._tables.stdout)
        except (EOFError, BrokenPipeError):
            raise SystemExit(
                f"{self._tables.args[0]} stopped playing. It must be Python 3.11 or newer."
            ) from None

    def _learn(self, positions, notes, rate):
        """Targets are worked out anew each time, so that old games are judged by today's network."""
        model, starts = self._learner.model, range(0, len(positions), BATCH)
        verdicts = np.concatenate([model.logits(positions[start : start + BATCH]) for start in starts])
        targets, known = lessons_of(notes, logistic(verdicts))
        order = self._rng.permutation(len(positions))
        for rows in order[: len(order) // BATCH * BATCH].reshape(-1, BATCH):
            self._learner.learn(rate, positions[rows], targets[rows], known[rows])
        self._model.layers = optax.incremental_update(model.layers, self._model.layers, FOLLOWING)
