"""Trains the Win Lane master by self-play, in about 20 minutes on one core."""

import argparse
from pathlib import Path

import numpy as np

from cardtable.ai.network import NETWORKS
from scripts.training.winlane.encoding import VARIANTS, Games
from scripts.training.winlane.learner import Layers, Learner, fresh_layers
from scripts.training.winlane.weights import exported

GAMES_A_STEP = 256
VARIANT_SHARES = (0.64, 0.16, 0.1, 0.1)


def self_play(steps: int, seed: int) -> Layers:
    rng = np.random.default_rng(seed)
    learner = Learner(fresh_layers(rng), rng)
    for step in range(steps):
        done = step / steps
        variants = rng.choice(len(VARIANTS), GAMES_A_STEP, p=VARIANT_SHARES)
        games = Games.dealt(variants, rng.integers(0, 2, GAMES_A_STEP))
        turns = learner.play(games, exploration=0.08 - 0.06 * done)
        rate = 1.5e-3 * min(1, 1.3 * (1 - done) + 0.01)
        learner.learn(games, turns, entropy=0.028 * 0.28**done, rate=rate)
        if step % 500 == 0:
            print(f"{step} of {steps} steps", flush=True)
    return learner.layers


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--steps", type=int, default=11_000)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--output", type=Path, default=NETWORKS / "winlane.weights")
    args = parser.parse_args()
    args.output.write_bytes(exported(self_play(args.steps, args.seed)))


if __name__ == "__main__":
    main()
