"""The trainer. These run only where the `training` extra is installed."""

import pytest

pytest.importorskip("optax")

import jax
import numpy as np

from cardtable.ai.inputs import Inputs
from cardtable.ai.network import Network
from scripts.training import league, self_play
from scripts.training.learner import Learner, Model, logistic
from scripts.training.train import RECIPES, main
from tests.ai.helpers import played, tactics_of
from tests.ai.test_simulator import needs_a_compiler


@pytest.mark.parametrize("recipe", RECIPES.values(), ids=RECIPES)
def test_a_shipped_network_is_read_and_written_without_loss(recipe, tmp_path):
    recipe.read(recipe.path).write(tmp_path / "again")
    assert (tmp_path / "again").read_bytes() == recipe.path.read_bytes()


def taught(inputs, positions, targets, units):
    model = Model.fresh(inputs, (16, 8, 1), units, np.random.default_rng(0))
    learner = Learner(model, squared_error)
    for _ in range(300):
        learner.learn(0.01, model.amounts(positions), np.float32(targets))
    return model


def squared_error(logits, targets):
    return (jax.nn.sigmoid(logits[:, 0]) - targets) ** 2


def test_what_is_learned_reaches_the_game_and_survives_a_new_feature(tmp_path):
    inputs, positions, targets = (
        Inputs({"kind": (2,), "amount": ()}),
        [[0], [1], [1, 2, 2, 2]],
        [0.9, 0.2, 0.6],
    )
    taught(inputs, positions, targets, {"amount": 4}).write(tmp_path / "net")
    network = Network((tmp_path / "net").read_bytes())
    assert [network(position)[0] for position in positions] == pytest.approx(targets, abs=0.02)
    grown = Model.read(tmp_path / "net", Inputs({"amount": (), "new": (), "kind": (2,)}), {"amount": 4})
    answers = logistic(grown.logits(grown.amounts([[2, 1], [3], [3, 0, 0, 0]])))
    assert answers[:, 0] == pytest.approx(targets, abs=0.02)


@needs_a_compiler
def test_one_command_teaches_random_weights_who_is_ahead(tmp_path, monkeypatch):
    monkeypatch.setattr(self_play, "TABLES", 20)
    monkeypatch.setattr(self_play, "WARMING", 1)
    main(["makao", "--fresh", "--games", "8000", "--out", str(tmp_path / "net")])
    match = played("makao", deal=1, moves=0)
    master, view = tactics_of(match).master(), match.view(0)
    master.network = Network((tmp_path / "net").read_bytes())
    ahead, behind = match.rules.masked(view), match.rules.masked(view)
    del ahead.hands[0][1:], behind.hands[1][1:]
    chances = [master.judged(master.reader(view), state, 0).chance for state in (ahead, behind)]
    assert chances[0] > chances[1] + 0.1, chances


@needs_a_compiler
def test_the_positions_of_a_simulator_multiply_as_a_matrix_and_as_its_transpose(monkeypatch):
    monkeypatch.setattr(self_play, "TABLES", 5)
    monkeypatch.setattr(self_play.SelfPlay, "games_a_round", 5)
    recipe, rng = RECIPES["shed"], np.random.default_rng(0)
    school = recipe.further.school(recipe.read(recipe.path), rng)
    school.play_round(0, 0)
    positions = school.positions(np.arange(3, 50))
    rows, slopes = (rng.random((count, recipe.widths[0]), np.float32) for count in (recipe.inputs.count, 47))
    assert (positions @ np.ones_like(rows)).min() > 20
    assert np.vdot(positions @ rows, slopes) == pytest.approx(np.vdot(rows, positions.T @ slopes), rel=1e-3)


def test_a_missing_compiler_is_named(tmp_path, monkeypatch):
    monkeypatch.setenv("CXX", "nonesuch")
    with pytest.raises(SystemExit, match="no program nonesuch"):
        main(["makao", "--out", str(tmp_path / "net")])


def test_the_league_scores_each_player_for_its_own_seat():
    recipe, rng = RECIPES["winlane"], np.random.default_rng(0)
    master, novice = (
        league.Player(recipe.read(recipe.path)),
        league.Player(recipe.read(recipe.path), straying=1),
    )
    (turns, _), ends = league.play((master, novice), league.TABLES[:1] * 64, rng)
    assert league.scores_of(ends).mean() > 0.75
    assert sum(len(turn.games) for turn in turns) == 6 * 64


@pytest.mark.parametrize(
    "flags",
    [["chess"], ["shed", "--games", "0"], ["shed", "--out", "no/such/file"]],
)
def test_bad_flags_are_refused_by_name(flags, capsys):
    with pytest.raises(SystemExit):
        main(flags)
    assert flags[-1].split("/")[-1] in capsys.readouterr().err
