"""Trains a player against the Win Lane master alone, to measure how far the master can be exploited.

    python -m scripts.benchmarks.bench_best_response [--games 256000] [--seed 1] [--weights FILE]

Needs the `training` extra. The player starts from all that the master knows, which is the harder test.
"""

import argparse
from pathlib import Path

import numpy as np

from cardtable.arena import interval
from cardtable.games.winlane.master import RARE
from scripts.training.league import BATCH, TABLES, Player, best_response, play, scores_of
from scripts.training.train import RECIPES, positive

TEST_BATCHES = 80


def main():
    recipe = RECIPES["winlane"]
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--games", type=positive, default=256_000, help="to learn from")
    parser.add_argument("--seed", type=positive, default=1)
    parser.add_argument("--weights", type=Path, default=recipe.path, help="the master's")
    args = parser.parse_args()
    master, rng = recipe.read(args.weights), np.random.default_rng(args.seed)
    players = best_response(master, args.games, rng), Player(master, rare=RARE)
    batches = [play(players, TABLES[:1] * BATCH, rng)[1] for _ in range(TEST_BATCHES)]
    scores = np.concatenate([scores_of(ends) for ends in batches]).astype(float)
    (low, high), (leading, second) = interval(scores), scores.reshape(-1, 2, 2).mean((0, 2))
    print(f"Score {scores.mean():.1%} ({low:.1%} to {high:.1%}): {leading:.1%} leading, {second:.1%} second.")


if __name__ == "__main__":
    main()
