"""The network's whole-number arithmetic, and its file."""

from itertools import pairwise
from math import exp
from random import Random

import pytest

from cardtable.ai.inputs import Inputs
from cardtable.ai.network import Network, load_network, weights_file
from cardtable.games.shed.features import INPUTS


def random_layers(rng, *sizes):
    return [
        [[rng.uniform(-1, 1) for _ in range(outputs)] for _ in range(inputs + 1)]
        for inputs, outputs in pairwise(sizes)
    ]


def file_of(layers):
    return weights_file(Inputs({"any": (len(layers[0]) - 1,)}), layers)


def in_floats(layers, features):
    units = [float(feature in features) for feature in range(len(layers[0]) - 1)]
    for rows in layers:
        strengths = [*(max(unit, 0) for unit in units), 1]
        columns = zip(*rows, strict=True)
        units = [sum(a * b for a, b in zip(strengths, column, strict=True)) for column in columns]
    return [1 / (1 + exp(-unit)) for unit in units]


@pytest.mark.parametrize("seed", range(5))
def test_it_agrees_with_floating_point_and_ignores_the_order_of_features(seed):
    rng = Random(seed)
    layers = random_layers(rng, 40, 12, 6, 2)
    network, features = Network(file_of(layers)), rng.sample(range(40), 3 * seed)
    assert network(features) == pytest.approx(in_floats(layers, features), abs=0.005)
    assert network(features) == network(reversed(features))


@pytest.mark.parametrize("sign", [1, -1])
def test_the_largest_weights_do_not_spill_into_the_next_lane(sign):
    layers = [[[15.9] * 128] * 193, [[15.9] * 32] * 129, [[15.9 * sign, -15.9 * sign]] * 33]
    assert Network(file_of(layers))(range(192)) == pytest.approx([(1 + sign) / 2, (1 - sign) / 2], abs=1e-9)


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda data: b"", "not a file"),
        (lambda data: data[1:], "not a file"),
        (lambda data: data[:-2], "do not fill"),
    ],
)
def test_a_damaged_file_is_refused(damage, cause):
    with pytest.raises(ValueError, match=cause):
        Network(damage(file_of(random_layers(Random(0), 4, 3, 2))))


def test_each_value_of_a_feature_has_an_input_and_the_last_stands_for_any_higher():
    inputs = Inputs({"flag": (), "pair": (2, 3), "count": (4,)})
    pairs = [inputs.number("pair", one, other) for one in range(2) for other in range(3)]
    assert [inputs.number("flag"), *pairs, inputs.number("count", 0)] == [*range(8)]
    assert inputs.number("pair", 0, 9) == inputs.number("pair", 0, 2)
    assert inputs.number("count", 99) == inputs.count - 1


@pytest.mark.parametrize(
    ("shapes", "named"),
    [
        ({**INPUTS.shapes, "skip=J": ()}, "skip=J"),
        ({**INPUTS.shapes, "staleness": (6,)}, "staleness"),
        (
            {name.replace("skip=3", "skip=A"): shape for name, shape in INPUTS.shapes.items()},
            "skip=A.*skip=3",
        ),
        (dict(reversed(INPUTS.shapes.items())), "own hand"),
        (dict([*INPUTS.shapes.items()][:-1]), "plain_finish"),
    ],
)
def test_weights_are_refused_for_features_that_they_did_not_learn(shapes, named):
    with pytest.raises(ValueError, match=named):
        load_network("shed", Inputs(shapes))
