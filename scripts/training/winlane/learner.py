"""Policy gradient with an entropy bonus, which in a two-player zero-sum game settles near an equilibrium.

Without the bonus, self-play would chase its own tail from one readable strategy to the next. The network
gives each move a preference, an expected score and a chance of a draw. The scores steady the gradient, and
serve the coach.
"""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from cardtable.games.winlane.rules import LANES
from scripts.training.winlane import simulator
from scripts.training.winlane.encoding import MOVES, TURNS, Games, Numbers, encode

HIDDEN = (256, 128)
TRACE = 0.8
SCORE_WEIGHT, DRAW_WEIGHT, POLICY_WEIGHT = 1.0, 0.2, 3.0
Layers = list[np.ndarray]
"""Weights and biases in turn."""
Policy = Callable[[Numbers, np.ndarray], Numbers]
"""From features and legal moves, the chance of each move."""


def fresh_layers(rng: np.random.Generator) -> Layers:
    inputs = encode(Games.dealt(np.zeros(1, int), np.zeros(1, int)))[0].shape[1]
    sizes, layers = (inputs, *HIDDEN, 3 * MOVES), []
    for above, below in pairwise(sizes):
        layers += [rng.normal(0, (2 / above) ** 0.5, (above, below)), np.zeros(below)]
    layers[-2] *= 0.05
    return [layer.astype(np.float32) for layer in layers]


def forward(layers: Layers, features: Numbers) -> list[Numbers]:
    """Every layer's activations, from the features to the outputs."""
    activations = [features]
    for weights, bias in zip(layers[::2], layers[1::2], strict=True):
        below = activations[-1] @ weights + bias
        activations.append(below if bias is layers[-1] else np.maximum(below, 0))
    return activations


def softmax(preferences: Numbers, legal: np.ndarray) -> Numbers:
    masked = np.where(legal, preferences, np.float32(-1e9))
    weights = np.exp(masked - masked.max(1, keepdims=True))
    return weights / weights.sum(1, keepdims=True)


@dataclass
class _Step:
    """One turn of every game."""

    activations: list[Numbers]
    legal: np.ndarray
    seat: np.ndarray
    learning: np.ndarray
    policy: Numbers
    move: np.ndarray
    likelihood: Numbers
    """Of that move being tried, exploration included."""


class Learner:
    def __init__(self, layers: Layers, rng: np.random.Generator) -> None:
        self.layers, self._rng = layers, rng
        self._means = [np.zeros_like(layer) for layer in layers]
        self._squares = [np.zeros_like(layer) for layer in layers]
        self._updates = 0

    def play(self, games: Games, exploration: float, rival: Policy | None = None) -> list[_Step]:
        """Plays the games out: against itself, or else in seat 0 against `rival`."""
        steps, rows = [], np.arange(len(games.variant))
        for _ in range(TURNS):
            features, legal, order = encode(games)
            learning = simulator.under_way(games)
            legal[~learning] = True
            activations = forward(self.layers, features)
            policy = softmax(activations[-1][:, :MOVES], legal)
            tried = (1 - exploration) * policy + exploration * legal / legal.sum(1, keepdims=True)
            if rival:
                theirs = games.to_act == 1
                tried[theirs] = rival(features[theirs], legal[theirs])
                learning &= ~theirs
            ceilings = tried.cumsum(1)
            move = (ceilings > self._rng.random((len(rows), 1)) * ceilings[:, -1:]).argmax(1)
            steps.append(
                _Step(activations, legal, games.to_act.copy(), learning, policy, move, tried[rows, move])
            )
            simulator.play(games, move // len(LANES), order[rows, move % len(LANES)])
        return steps

    def learn(self, games: Games, steps: list[_Step], entropy: float, rate: float) -> None:
        rows, score = np.arange(len(games.variant)), simulator.first_seats_score(games)
        # A seat looks ahead only to its own next turn: the other's estimate ignores this seat's secrets.
        ahead = np.stack([np.stack([score, 1 - score]), np.stack([score == 0.5] * 2)], -1).astype(np.float32)
        errors = []
        for step in reversed(steps):
            outputs = step.activations[-1].reshape(len(rows), 3, MOVES)
            guesses = 1 / (1 + np.exp(-outputs[:, 1:]))
            surprise = ahead[step.seat, rows] - guesses[rows, :, step.move]
            ratio = step.policy[rows, step.move] / step.likelihood
            gains = step.policy * (guesses[:, 0] - entropy * np.log(step.policy + 1e-12))
            gains[rows, step.move] += ratio * surprise[:, 0]
            error = np.zeros_like(outputs)
            error[:, 0] = POLICY_WEIGHT * (step.policy * gains.sum(1, keepdims=True) - gains)
            error[rows, 1:, step.move] = -surprise * (SCORE_WEIGHT, DRAW_WEIGHT)
            errors.append(error.reshape(len(rows), -1)[step.learning])
            expected = (guesses * step.policy[:, None]).sum(2) + TRACE * np.minimum(ratio, 1)[
                :, None
            ] * surprise
            ahead[step.seat[step.learning], rows[step.learning]] = expected[step.learning]
        inputs = [
            np.concatenate([step.activations[depth][step.learning] for step in reversed(steps)])
            for depth in range(len(self.layers) // 2)
        ]
        self._descend(self._gradients(inputs, np.concatenate(errors)), rate)

    def _gradients(self, inputs: list[Numbers], error: Numbers) -> Layers:
        gradients: Layers = []
        for depth in reversed(range(len(inputs))):
            gradients[:0] = [inputs[depth].T @ error, error.sum(0)]
            if depth:
                error = (error @ self.layers[2 * depth].T) * (inputs[depth] > 0)
        return gradients

    def _descend(self, gradients: Layers, rate: float) -> None:
        """Adam."""
        self._updates += 1
        rate *= (1 - 0.995**self._updates) ** 0.5 / (1 - 0.8**self._updates)
        for layer, gradient, mean, square in zip(
            self.layers, gradients, self._means, self._squares, strict=True
        ):
            mean += 0.2 * (gradient - mean)
            square += 0.005 * (gradient**2 - square)
            layer -= rate * mean / (np.sqrt(square) + 1e-6)
