"""Fits the weights by which the expert judges an unfinished playout, and writes them into the games.

    python -m scripts.training.fit_evaluation [--games 40000]

The playout policy plays itself, and a logistic regression learns who wins from the gap between the two seats'
distances. Needs NumPy.
"""

import argparse
from pathlib import Path
from random import Random

import numpy as np

from cardtable.games.bots import find_tactics
from cardtable.games.makao.evaluation import Evaluation as MakaoEvaluation
from cardtable.games.shed.evaluation import Evaluation as ShedEvaluation
from cardtable.model.rules import OVER

ROOT = Path(__file__).resolve().parents[2]
FOLDERS = {"shed": (ShedEvaluation, ("shed", "please")), "makao": (MakaoEvaluation, ("makao",))}
KEPT = 0.1
"""The share of positions that are kept: neighbours in one game teach little more than one of them."""
STRAYING = 0.05
"""How often a player moves at random, so that unusual positions are met too."""
RIDGE = 3.0
NEWTON_STEPS = 7


def examples(game, burden_type, games):
    """For each kept position, seat 1's traits less seat 0's, and whether seat 0 won."""
    tactics = find_tactics(game, 2, {})
    rules, rng = tactics.rules, Random(game)
    # A distance is linear in its weights, so with unit vectors for weights it returns the traits themselves.
    size = len(burden_type.TRAITS) * len(burden_type.PHASES)
    units = np.eye(size, dtype=np.float32).reshape(len(burden_type.TRAITS), -1, size)
    traits = burden_type(rules, dict(zip(burden_type.TRAITS, units, strict=True)))
    gaps, wins = [], []
    for _ in range(games):
        state = rules.deal(rng.shuffle, None)
        while state.to_act != OVER:
            policy = tactics.random if rng.random() < STRAYING else tactics.playout_move
            rules.apply(state, policy(state, rng), rng.shuffle)
            if state.to_act != OVER and rng.random() < KEPT:
                gaps.append(traits(state, 1) - traits(state, 0))
        wins += [state.places[0] == 1] * (len(gaps) - len(wins))
    return np.array(gaps, dtype=float), np.array(wins, dtype=float)


def regress(gaps, wins):
    weights = np.zeros(gaps.shape[1])
    for _ in range(NEWTON_STEPS):
        chances = 1 / (1 + np.exp(-gaps @ weights))
        curvature = (gaps.T * (chances * (1 - chances))) @ gaps + RIDGE * np.eye(len(weights))
        weights += np.linalg.solve(curvature, gaps.T @ (wins - chances) - RIDGE * weights)
    return weights


def table(game, burden_type, games):
    gaps, wins = examples(game, burden_type, games)
    weights = regress(gaps, wins)
    print(f"{game}: {len(wins)} positions, winner named in {np.mean((gaps @ weights > 0) == wins):.1%}")
    yield f'    "{game}": {{'
    for trait, row in zip(burden_type.TRAITS, weights.reshape(len(burden_type.TRAITS), -1), strict=True):
        yield f'        "{trait}": ({", ".join(f"{weight:.3f}" for weight in row)}),'
    yield "    },"


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--games", type=int, default=40_000, help="how many to learn from, for each game")
    games = parser.parse_args().games
    for folder, (burden_type, ids) in FOLDERS.items():
        lines = [
            f'"""Written by scripts.training.fit_evaluation. Columns: {", ".join(burden_type.PHASES)}."""',
            "",
            "WEIGHTS = {",
            *(line for game in ids for line in table(game, burden_type, games)),
            "}",
        ]
        (ROOT / "cardtable/games" / folder / "weights.py").write_text("\n".join(lines) + "\n", "utf-8")


if __name__ == "__main__":
    main()
