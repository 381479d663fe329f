"""Remakes a network of assets/networks/, by letting it play itself.

    python -m scripts.training.train shed|makao|winlane [--fresh] [--games N] [--out FILE]

Needs the `training` extra, and for Shed and Makao a C++ compiler. It goes on from the shipped network, whose
features it matches by name, or with --fresh starts from random weights. The file is written at each report.
"""

import argparse
from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path
from time import monotonic
from typing import NamedTuple

import numpy as np

from cardtable.ai.inputs import Inputs
from cardtable.ai.network import NETWORKS
from cardtable.games.makao import features as makao
from cardtable.games.shed import features as shed
from cardtable.games.winlane import features as winlane
from scripts.training.league import League
from scripts.training.learner import Model
from scripts.training.self_play import SelfPlay
from scripts.training.simulator import facts

REPORTS = 20
LAST_RATE = 1e-5


class Course(NamedTuple):
    school: Callable
    """Takes the model and a random source. Its `play_round(rate, done)` returns figures."""
    games: int
    rate: float
    """At the start. It falls evenly to `LAST_RATE`."""


class Recipe(NamedTuple):
    name: str
    inputs: Inputs
    widths: tuple[int, ...]
    further: Course
    fresh: Course
    units: Mapping[str, int] | None = None

    @property
    def path(self):
        return NETWORKS / f"{self.name}.weights"

    def read(self, path):
        return Model.read(path, self.inputs, self.units)


_VALUE_WIDTHS = (192, 32, 3)
_SHED = partial(SelfPlay, ("shed", "shed", "please"), facts.of_shed)
_MAKAO = partial(SelfPlay, ("makao",), facts.of_makao, eager_seats=0.4)
RECIPES = {
    recipe.name: recipe
    for recipe in (
        Recipe(
            "shed",
            shed.INPUTS,
            _VALUE_WIDTHS,
            further=Course(_SHED, 1_000_000, 3e-4),
            fresh=Course(partial(_SHED, watching=20), 2_800_000, 2e-3),
        ),
        Recipe(
            "makao",
            makao.INPUTS,
            _VALUE_WIDTHS,
            further=Course(_MAKAO, 1_000_000, 3e-4),
            fresh=Course(partial(_MAKAO, watching=20), 3_500_000, 2e-3),
        ),
        Recipe(
            "winlane",
            winlane.INPUTS,
            (384, 192, 3 * winlane.MOVES),
            further=Course(partial(League, mixing=(0.008, 0.008), straying=(0.03, 0.02)), 300_000, 1.5e-4),
            fresh=Course(partial(League, mixing=(0.04, 0.012), straying=(0.08, 0.03)), 5_000_000, 1.2e-3),
            units={
                "known total: side, lane": 8,
                "shown total: side, lane": 8,
                "turn of a card: side, card": 12,
            },
        ),
    )
}


def train(model, course, rng, out):
    school, started = course.school(model, rng), monotonic()
    shares, played = np.linspace(0, 1, -(-course.games // school.games_a_round)), 0
    for stretch in np.array_split(shares, min(REPORTS, len(shares))):
        rounds = [school.play_round(course.rate + (LAST_RATE - course.rate) * done, done) for done in stretch]
        played += len(rounds) * school.games_a_round
        model.write(out)
        figures = ", ".join(f"{name} {np.mean([each[name] for each in rounds]):.3g}" for name in rounds[0])
        print(f"{played} games, {monotonic() - started:.0f} s: {figures}", flush=True)


def positive(text):
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number from 1 up")
    return int(text)


def main(argv=None):
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("network", choices=RECIPES)
    parser.add_argument("--fresh", action="store_true", help="start from random weights")
    parser.add_argument("--games", type=positive, help="how many to play (default: the recipe's)")
    parser.add_argument("--seed", type=positive, default=1)
    parser.add_argument(
        "--out", type=Path, help="where to write the weights (default: over the shipped ones)"
    )
    args = parser.parse_args(argv)
    recipe, rng = RECIPES[args.network], np.random.default_rng(args.seed)
    out = args.out or recipe.path
    if out.is_dir() or not out.parent.is_dir():
        parser.error(f"{out} is not a file in a folder that exists")
    if args.fresh:
        model, course = Model.fresh(recipe.inputs, recipe.widths, recipe.units, rng), recipe.fresh
    else:
        model, course = recipe.read(recipe.path), recipe.further
    train(model, course._replace(games=args.games or course.games), rng, out)


if __name__ == "__main__":
    main()
