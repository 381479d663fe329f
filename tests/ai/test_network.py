"""The network's whole-number arithmetic, and its file."""

from itertools import pairwise
from math import exp
from random import Random

import pytest

from cardtable.ai.network import Network, weights_file


def random_layers(rng, *sizes):
    return [
        [[rng.uniform(-1, 1) for _ in range(outputs)] for _ in range(inputs + 1)]
        for inputs, outputs in pairwise(sizes)
    ]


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
    network, features = Network(weights_file(layers)), rng.sample(range(40), 3 * seed)
    assert network(features) == pytest.approx(in_floats(layers, features), abs=0.005)
    assert network(features) == network(reversed(features))


@pytest.mark.parametrize("sign", [1, -1])
def test_the_largest_weights_do_not_spill_into_the_next_lane(sign):
    layers = [[[15.9] * 128] * 193, [[15.9] * 32] * 129, [[15.9 * sign, -15.9 * sign]] * 33]
    assert Network(weights_file(layers))(range(192)) == pytest.approx(
        [(1 + sign) / 2, (1 - sign) / 2], abs=1e-9
    )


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
        Network(damage(weights_file(random_layers(Random(0), 4, 3, 2))))
