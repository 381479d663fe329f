"""Trains a fresh player against the shipped master of Win Lane, to measure how far it can be exploited."""

import argparse

import numpy as np

from cardtable.ai.network import NETWORKS
from cardtable.games.winlane.features import MOVES
from cardtable.games.winlane.master import RARE
from scripts.training.winlane import simulator
from scripts.training.winlane.encoding import Games, Numbers
from scripts.training.winlane.learner import Layers, Learner, Policy, forward, softmax
from scripts.training.winlane.weights import imported

GAMES_A_STEP, TEST_GAMES = 256, 20_000


def mixing(layers: Layers, rare: float) -> Policy:
    def policy(features: Numbers, legal: np.ndarray) -> Numbers:
        chances = softmax(forward(layers, features)[-1][:, :MOVES], legal)
        chances *= chances >= rare * chances.max(1, keepdims=True)
        return chances / chances.sum(1, keepdims=True)

    return policy


def both_leads(count: int) -> Games:
    return Games.dealt(np.zeros(count, int), np.arange(count) % 2)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--steps", type=int, default=1500)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument(
        "--rare", type=float, default=RARE, help="1 makes the master always play its favourite"
    )
    args = parser.parse_args()
    master = imported((NETWORKS / "winlane.weights").read_bytes())
    rival, rng = mixing(master, args.rare), np.random.default_rng(args.seed)
    # It starts from all that the master knows, which makes it a harder test than starting from nothing.
    learner = Learner([layer.copy() for layer in master], rng)
    for step in range(args.steps):
        left, games = 1 - step / args.steps, both_leads(GAMES_A_STEP)
        learner.learn(
            games, learner.play(games, 0.05, rival), entropy=0.012 * left, rate=1e-3 * (left + 0.02)
        )
    # Sharpened, so that it always makes its best move.
    greedy = Learner([*learner.layers[:-2], *(layer * 50 for layer in learner.layers[-2:])], rng)
    greedy.play(games := both_leads(TEST_GAMES), 0, rival)
    scores = simulator.first_seats_score(games)
    error = 1.96 * scores.std() / TEST_GAMES**0.5
    print(f"After {args.steps * GAMES_A_STEP} games it scores {scores.mean():.1%} ± {error:.1%}:", end=" ")
    print(f"{scores[::2].mean():.1%} leading, {scores[1::2].mean():.1%} second.")


if __name__ == "__main__":
    main()
