"""Fits the coach's estimates to how games between players of mixed strength end. Rerun it after training.

python -m scripts.training.calibrate [GAME ...] [--games 400]
"""

import argparse
import json
from collections.abc import Sequence
from math import exp
from time import process_time
from typing import NamedTuple

from cardtable.ai.coach.calibration import CURVES, Curve, curve_name, log_odds, par_of, scored
from cardtable.ai.coach.estimates import estimates
from cardtable.ai.coach.odds import goal_of, score_of
from cardtable.games.catalogue import GAMES
from scripts.training.mixed_games import moments, tables

FIRST_DEAL = 3_000_000
STEPS = 30
STIFFNESS = 2.0
"""How hard a curve is pulled towards leaving estimates as they are."""


class Sample(NamedTuple):
    estimate: float
    par: float
    result: float


def fitted(samples: Sequence[Sample]) -> Curve:
    """Logistic regression, by Newton's method with half steps."""
    points = [
        (log_odds(each.estimate) - log_odds(each.par), log_odds(each.par), each.result) for each in samples
    ]
    slope = shift = 0.0
    for _ in range(STEPS):
        by_slope, by_shift, xx, x1, ones = (
            STIFFNESS * (1 - slope),
            -STIFFNESS * shift,
            STIFFNESS,
            0.0,
            STIFFNESS,
        )
        for x, offset, result in points:
            chance = 1 / (1 + exp(-offset - slope * x - shift))
            miss, weight = result - chance, chance * (1 - chance)
            by_slope, by_shift = by_slope + miss * x, by_shift + miss
            xx, x1, ones = xx + weight * x * x, x1 + weight * x, ones + weight
        determinant = 2 * (xx * ones - x1 * x1)
        slope += (ones * by_slope - x1 * by_shift) / determinant
        shift += (xx * by_shift - x1 * by_slope) / determinant
    return Curve(round(slope, 3), round(shift, 3))


def curves(game: str, games: int, *, crowded: bool) -> dict[str, Curve]:
    samples: dict[str, list[Sample]] = {}
    for tactics, view, end in moments(game, range(FIRST_DEAL, FIRST_DEAL + games), crowded=crowded):
        best, goal = estimates(tactics, view).best, goal_of(tactics.rules, view)
        # A move that ends the game is proved, and never goes through a curve.
        if 0 < (score := score_of(best, goal, view)) < 1:
            sample = Sample(score, par_of(goal, view.seats), score_of(end, goal, view))
            samples.setdefault(curve_name(game, view.seats, scored(goal)), []).append(sample)
        if 0 < best.draw < 1:
            samples.setdefault(curve_name(game, view.seats, "draw"), []).append(
                Sample(best.draw, 0.5, end.draw)
            )
    return {name: fitted(each) for name, each in samples.items()}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("ids", nargs="*", metavar="GAME", help=f"of {', '.join(GAMES)} (default: all)")
    parser.add_argument("--games", type=int, default=400, help="with two seats; half as many with more")
    args = parser.parse_args()
    if args.games < 2 or not set(args.ids) <= set(GAMES):
        parser.error(f"name games from {', '.join(GAMES)}, and play at least two of each")
    for game, crowded in tables(args.ids):
        started = process_time()
        found = curves(game, args.games // (1 + crowded), crowded=crowded)
        lines = sorted({**json.loads(CURVES.read_bytes()), **found}.items())
        body = ",\n".join(f"  {json.dumps(name)}: {json.dumps(curve)}" for name, curve in lines)
        CURVES.write_text(f"{{\n{body}\n}}\n", encoding="utf-8")
        print(f"{found} in {process_time() - started:.0f} CPU-s", flush=True)


if __name__ == "__main__":
    main()
