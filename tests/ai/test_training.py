"""The trainer. These run only where the `training` extra is installed."""

from random import Random

import pytest

pytest.importorskip("optax")

import numpy as np

from cardtable.ai.inputs import Inputs
from cardtable.ai.network import Network
from cardtable.games.makao.master import MakaoMaster
from scripts.training import league, self_play
from scripts.training.learner import Learner, Model, logistic
from scripts.training.train import RECIPES, main


@pytest.mark.parametrize("recipe", RECIPES.values(), ids=RECIPES)
def test_a_shipped_network_is_read_and_written_without_loss(recipe, tmp_path):
    recipe.read(recipe.path).write(tmp_path / "again")
    assert (tmp_path / "again").read_bytes() == recipe.path.read_bytes()


def test_what_is_learned_reaches_the_game_and_survives_a_new_feature(tmp_path):
    inputs, units = Inputs({"kind": (2,), "amount": ()}), {"amount": 4}
    model = Model.fresh(inputs, (16, 8, 1), units, np.random.default_rng(0))
    learner, positions, targets = Learner(model, self_play.loss), [[0], [1], [1, 2, 2, 2]], [0.9, 0.2, 0.6]
    for _ in range(300):
        learner.learn(0.01, model.amounts(positions), np.float32(targets)[:, None])
    model.write(tmp_path / "net")
    network = Network((tmp_path / "net").read_bytes())
    assert [network(position)[0] for position in positions] == pytest.approx(targets, abs=0.02)
    grown = Model.read(tmp_path / "net", Inputs({"amount": (), "new": (), "kind": (2,)}), units)
    answers = logistic(grown.logits(grown.amounts([[2, 1], [3], [3, 0, 0, 0]])))
    assert answers[:, 0] == pytest.approx(targets, abs=0.02)


def test_the_last_example_of_each_seat_is_how_it_finished():
    rng, recipe = Random(0), RECIPES["makao"]
    game, model = self_play.Game(self_play.GAMES["makao"].rules(2), rng), recipe.read(recipe.path)
    while game.under_way:
        game.move(iter(logistic(model.logits(model.amounts(game.questions() or [[]])))))
    assert {(0, 0, 0), (1, 1, 1)} <= {tuple(target) for _, target in game.examples()}


def test_a_fresh_network_learns_first_from_plain_games(monkeypatch):
    monkeypatch.setattr(self_play.SelfPlay, "games_a_round", 8)
    monkeypatch.setattr(MakaoMaster, "moves", lambda *_: pytest.fail("The network was asked to play."))
    recipe, rng = RECIPES["makao"], np.random.default_rng(0)
    model = Model.fresh(recipe.inputs, recipe.widths, recipe.units, rng)
    before = model.layers[-1]
    recipe.fresh.school(model, rng).play_round(1e-3, 0)
    assert (model.layers[-1] != before).any()


def test_the_league_scores_each_player_for_its_own_seat():
    recipe, rng = RECIPES["winlane"], np.random.default_rng(0)
    master, novice = (
        league.Player(recipe.read(recipe.path)),
        league.Player(recipe.read(recipe.path), straying=1),
    )
    (turns, _), ends = league.play((master, novice), league.TABLES[:1] * 64, rng)
    assert league.scores_of(ends).mean() > 0.75
    assert sum(len(turn.games) for turn in turns) == 6 * 64


@pytest.mark.parametrize("flags", [["chess"], ["shed", "--games", "0"], ["shed", "--out", "no/such/file"]])
def test_bad_flags_are_refused_by_name(flags, capsys):
    with pytest.raises(SystemExit):
        main(flags)
    assert flags[-1].split("/")[-1] in capsys.readouterr().err
