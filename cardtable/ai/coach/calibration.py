"""From a judge's estimates to how often things really happen among players of mixed strength.

The numbers are fitted by `python -m scripts.training.calibrate`.
"""

import json
from functools import cache
from math import exp, log
from typing import NamedTuple

from cardtable.ai.coach.odds import Goal
from cardtable.ai.network import NETWORKS

CURVES = NETWORKS / "calibration.json"
SUREST = 0.998
"""An estimate counts as no surer than this."""


def log_odds(chance: float) -> float:
    chance = min(max(chance, 1 - SUREST), SUREST)
    return log(chance / (1 - chance))


class Curve(NamedTuple):
    """A straight line in log-odds, measured from par so that one curve serves tables of any size."""

    slope: float = 1.0
    shift: float = 0.0

    def __call__(self, estimate: float, par: float = 0.5) -> float:
        return 1 / (1 + exp(-log_odds(par) - self.slope * (log_odds(estimate) - log_odds(par)) - self.shift))


def par_of(goal: Goal, seats: int) -> float:
    """The score of an average seat."""
    return {Goal.WIN: 1 / seats, Goal.NOT_LAST: 1 - 1 / seats, Goal.PLACE: 0.5}[goal]


def scored(goal: Goal) -> str:
    """A judge's estimate of a place is of another kind than its chance, and has a curve of its own."""
    return "place" if goal is Goal.PLACE else "score"


def curve_name(game: str, seats: int, what: str) -> str:
    return f"{game}, {'two' if seats == 2 else 'more'} seats, {what}"


@cache
def _curves() -> dict[str, Curve]:
    return {name: Curve(*numbers) for name, numbers in json.loads(CURVES.read_bytes()).items()}


def calibrated(game: str, seats: int, goal: Goal, score: float, draw: float) -> tuple[float, float]:
    scores, draws = (_curves().get(curve_name(game, seats, what), Curve()) for what in (scored(goal), "draw"))
    return scores(score, par_of(goal, seats)), draw and draws(draw)
