"""The curves that turn estimates into chances."""

import json
from random import Random

import pytest

from cardtable.ai.coach.calibration import CURVES, Curve, curve_name
from cardtable.games.catalogue import GAMES
from scripts.training.calibrate import Sample, fitted


def test_fitting_finds_the_curve_that_made_the_results():
    rng, truth = Random(0), Curve(0.6, -0.3)
    guesses = [(rng.random(), rng.choice([0.25, 0.5])) for _ in range(500)]
    assert fitted([Sample(*guess, truth(*guess)) for guess in guesses]) == pytest.approx(truth, abs=0.02)


def test_every_curve_is_for_a_table_and_keeps_moves_in_their_order():
    curves = json.loads(CURVES.read_bytes())
    kinds = ("score", "draw", "place")
    assert set(curves) <= {
        curve_name(game, seats, what) for game in GAMES for seats in (2, 3) for what in kinds
    }
    assert all(slope > 0 for slope, _ in curves.values())
