"""The trainer. These run only where the `training` extra is installed."""

import pytest

pytest.importorskip("optax")

import jax
import numpy as np

from cardtable.ai.inputs import Inputs
from cardtable.ai.network import Network
from scripts.training import league, self_play, tables
from scripts.training.learner import Learner, Model, logistic
from scripts.training.ties import Ties
from scripts.training.train import RECIPES, main


@pytest.mark.parametrize("recipe", RECIPES.values(), ids=RECIPES)
def test_a_shipped_network_is_read_and_written_without_loss(recipe, tmp_path):
    recipe.read(recipe.path).write(tmp_path / "again")
    assert (tmp_path / "again").read_bytes() == recipe.path.read_bytes()


def taught(inputs, positions, targets, ties=None, units=None):
    model = Model.fresh(inputs, (16, 8, 1), units, np.random.default_rng(0))
    learner = Learner(model, squared_error, ties)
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
    taught(inputs, positions, targets, Ties(inputs), {"amount": 4}).write(tmp_path / "net")
    network = Network((tmp_path / "net").read_bytes())
    assert [network(position)[0] for position in positions] == pytest.approx(targets, abs=0.02)
    grown = Model.read(tmp_path / "net", Inputs({"amount": (), "new": (), "kind": (2,)}), {"amount": 4})
    answers = logistic(grown.logits(grown.amounts([[2, 1], [3], [3, 0, 0, 0]])))
    assert answers[:, 0] == pytest.approx(targets, abs=0.02)


def test_rows_of_inputs_are_judged_as_the_game_judges_them():
    recipe, positions, lists = RECIPES["makao"], tables.Positions(), [[], [0, 5, 5], [*range(3, 900, 20)]]
    for inputs in lists:
        positions.add(inputs)
    rows = self_play.rows_of(positions.inputs, positions.lengths)
    expected = np.array([*map(Network(recipe.path.read_bytes()), lists)])
    assert logistic(recipe.read(recipe.path).logits(rows)) == pytest.approx(expected, abs=0.003)


def test_an_input_never_met_learns_from_its_like():
    inputs = Inputs({"kind, count": (2, 4)})
    met = [(kind, count) for kind in range(2) for count in (0, 1, 3)]
    positions, targets = [[inputs.number("kind, count", *each)] for each in met], [0.1] * 3 + [0.9] * 3
    model = taught(inputs, positions, targets, Ties(inputs, pull=1))
    unmet = model.amounts([[inputs.number("kind, count", kind, 2)] for kind in range(2)])
    low, high = logistic(model.logits(unmet))[:, 0]
    assert low < 0.25 and high > 0.75


def lessons(strays=(0, 0, 0), end=1):
    notes = np.float32([(2 - turn, strays[turn], end, end) for turn in range(3)])
    targets, known = self_play.lessons_of(notes, np.float32([[0.2] * 3, [0.4] * 3, [0.6] * 3]))
    return [
        round(float(chance), 3) if is_known else None
        for chance, is_known in zip(targets[:, 0], known, strict=True)
    ]


def test_a_position_learns_from_those_after_it_but_not_across_a_stray_move_or_from_an_endless_game():
    assert lessons() == [0.736, 0.88, 1]
    assert lessons(strays=(0, 0, 1)) == [0.4, None, 1]
    assert lessons(end=-1) == [0.54, 0.6, None]


@pytest.mark.parametrize(("network", "start"), [("shed", ["--fresh"]), ("makao", [])])
def test_one_command_makes_a_network_that_the_game_can_load(network, start, tmp_path, monkeypatch):
    monkeypatch.setattr(self_play.SelfPlay, "games_a_round", tables.AT_ONCE)
    monkeypatch.setattr(self_play, "WARMING", 1)
    main([network, *start, "--games", str(tables.AT_ONCE), "--out", str(tmp_path / "net")])
    assert (tmp_path / "net").read_bytes() != RECIPES[network].path.read_bytes()
    made = Network((tmp_path / "net").read_bytes())
    assert (made.inputs.shapes, made.sizes[1:]) == (RECIPES[network].inputs.shapes, RECIPES[network].widths)


def test_a_python_that_cannot_play_is_named(tmp_path):
    with pytest.raises(SystemExit, match="false stopped playing"):
        main(["makao", "--python", "false", "--out", str(tmp_path / "net")])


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
    [
        ["chess"],
        ["shed", "--games", "0"],
        ["shed", "--out", "no/such/file"],
        ["shed", "--python", "nonesuch"],
    ],
)
def test_bad_flags_are_refused_by_name(flags, capsys):
    with pytest.raises(SystemExit):
        main(flags)
    assert flags[-1].split("/")[-1] in capsys.readouterr().err
