"""Teaches a family of games its value network by self-play, and writes it to assets/networks/.

    python -m scripts.training.train shed [--games N] [--seed 0]

Needs the `training` extra. A run that is stopped goes on from its checkpoint in build/training/.
"""

import argparse
from importlib import import_module
from pathlib import Path
from random import Random
from time import process_time

import numpy as np

from cardtable.ai.network import NETWORKS, weights_file
from scripts.training.learning import fresh_weights, learn
from scripts.training.self_play import fresh_examples, make_player, seed_luck

CHECKPOINTS = Path(__file__).resolve().parents[2] / "build/training"
FAMILIES = sorted(path.parent.name for path in Path(__file__).parent.glob("*/simulator.py"))
ROUND = 200
"""Games between two passes of learning."""
ROOM = 120_000
WARM_UP = 0.07
"""The share of the games that `normal` plays alone, to start from."""
PLAIN_SEATS = 0.1
"""The share of seats that `normal` keeps afterwards, so that the network meets other habits than its own."""
FIRST_RATE, LAST_RATE = 8e-4, 2e-5
REPORTS = 25
TRIAL_GAMES = 600


def draw_tables(game, count, rng):
    return np.stack([game.random_table(rng) for _ in range(count)])


def against_normal(game, play, weights):
    """Seat 0's mean worth among `normal` players, and the mean length, always at the same tables."""
    plain = np.ones((TRIAL_GAMES, 8), bool)
    plain[:, 0] = False
    seed_luck(0)
    _, results = play(weights, draw_tables(game, TRIAL_GAMES, Random(0)), plain, False, fresh_examples(0))
    return np.maximum(results[:, 1], 0).mean(), results[:, 0].mean()


def load_checkpoint(path, features, seed):
    """The rounds done, then the weights and Adam's two averages."""
    if path.exists():
        with np.load(path) as stored:
            arrays = [stored[f"arr_{number}"] for number in range(9)]
            return int(stored["done"]), tuple(arrays[:3]), tuple(arrays[3:6]), tuple(arrays[6:])
    weights = fresh_weights(features, np.random.default_rng(seed))
    return 0, weights, tuple(map(np.zeros_like, weights)), tuple(map(np.ones_like, weights))


def train(family, games, seed, out):
    game = import_module(f"scripts.training.{family}.simulator")
    play, examples = make_player(game), fresh_examples(ROOM)
    rounds = max((games or game.GAMES) // ROUND, 1)
    checkpoint = CHECKPOINTS / f"{family}-{rounds * ROUND}-{seed}.npz"
    done, weights, means, squares = load_checkpoint(checkpoint, game.FEATURES, seed)
    for number in range(done, rounds):
        rng = np.random.default_rng([seed, number])
        seed_luck(rng.integers(2**31))
        warming = number < WARM_UP * rounds
        plain = rng.random((ROUND, 8)) < (1 if warming else PLAIN_SEATS)
        tables = draw_tables(game, ROUND, Random(f"{seed}/{number}"))
        written, results = play(weights, tables, plain, warming, examples)
        rate = LAST_RATE + (FIRST_RATE - LAST_RATE) * (1 - number / rounds) ** 1.5
        error = learn(weights, means, squares, examples, rng.permutation(written), rate)
        if (number + 1) % max(rounds // REPORTS, 1) == 0 or number + 1 == rounds:
            unfinished = checkpoint.with_suffix(".new.npz")
            np.savez(unfinished, *weights, *means, *squares, done=number + 1)
            unfinished.replace(checkpoint)
            out.write_bytes(weights_file([layer.tolist() for layer in weights]))
            worth, length = against_normal(game, play, weights)
            print(
                f"{(number + 1) * ROUND} games, {process_time():.0f} s: error {error:.4f}, "
                f"{results[:, 0].mean():.0f} moves a game; against normal {worth:.1%} in {length:.0f} moves",
                flush=True,
            )
    checkpoint.unlink()


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("family", choices=FAMILIES)
    parser.add_argument("--games", type=int, help="how many to play (default: the simulator's GAMES)")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--out", type=Path, help="where to write the weights (default: assets/networks/)")
    args = parser.parse_args()
    if (args.games is not None and args.games < 1) or args.seed < 0:
        parser.error("play at least one game, with a seed from 0 up")
    out = args.out or NETWORKS / f"{args.family}.weights"
    for folder in (CHECKPOINTS, out.parent):
        folder.mkdir(parents=True, exist_ok=True)
    train(args.family, args.games, args.seed, out)


if __name__ == "__main__":
    main()
