"""The network in floating point, with its gradient and Adam's step.

The weights are a tuple of three float32 layers, each with a row for every input and then its biases.
"""

from itertools import pairwise

import numpy as np

from scripts.training.simulator import compiled

HIDDEN = (128, 32)
OUTPUTS = 3
"""The chance, the standing and the merit: see `Verdict` in cardtable/ai/master.py."""
BATCH = 512
LARGEST_WEIGHT = 15.9
"""What the int16 of the weights file can hold."""


def fresh_weights(features, rng):
    first, *others = pairwise((features, *HIDDEN, OUTPUTS))
    layers = [rng.normal(0, 0.04, (first[0] + 1, first[1]))]
    layers += [rng.normal(0, inputs**-0.5, (inputs + 1, outputs)) for inputs, outputs in others]
    for layer in layers:
        layer[-1] = 0.05
    return tuple(layer.astype(np.float32) for layer in layers)


@compiled
def fresh_units(weights):
    return (
        np.empty(weights[0].shape[1], np.float32),
        np.empty(weights[1].shape[1], np.float32),
        np.empty(weights[2].shape[1], np.float32),
    )


@compiled
def _dense(layer, inputs, outputs):
    for out in range(len(outputs)):
        outputs[out] = layer[-1, out]
    for unit in range(len(inputs)):
        strength = inputs[unit]
        if strength > 0:
            for out in range(len(outputs)):
                outputs[out] += strength * layer[unit, out]


@compiled
def forward(weights, active, count, units):
    """Leaves the outputs in the last of `units`, which it returns, and each layer's sums in the others."""
    first, sums = weights[0], units[0]
    for out in range(len(sums)):
        sums[out] = first[-1, out]
    for index in range(count):
        row = np.uint32(active[index])
        for out in range(len(sums)):
            sums[out] += first[row, out]
    _dense(weights[1], sums, units[1])
    _dense(weights[2], units[1], units[2])
    outputs = units[2]
    for out in range(OUTPUTS):
        outputs[out] = 1 / (1 + np.exp(-outputs[out]))
    return outputs


@compiled
def _dense_back(layer, slope, inputs, errors, earlier):
    for out in range(len(errors)):
        slope[-1, out] += errors[out]
    for unit in range(len(inputs)):
        strength, blame = inputs[unit], np.float32(0)
        if strength > 0:
            for out in range(len(errors)):
                slope[unit, out] += strength * errors[out]
                blame += layer[unit, out] * errors[out]
        earlier[unit] = blame


@compiled
def _adam(layer, slope, mean, square, rate):
    layer, slope, mean, square = layer.ravel(), slope.ravel(), mean.ravel(), square.ravel()
    # The tiny terms keep the averages of rare features out of the slow subnormal range.
    tiny, limit = np.float32(1e-12), np.float32(LARGEST_WEIGHT)
    for at in range(len(layer)):
        mean[at] += np.float32(0.1) * (slope[at] + tiny - mean[at])
        square[at] += np.float32(0.002) * (slope[at] * slope[at] + tiny - square[at])
        step = rate * mean[at] / (np.sqrt(square[at]) + np.float32(0.002))
        layer[at] = min(max(layer[at] - step, -limit), limit)
        slope[at] = 0


@compiled
def learn(weights, means, squares, examples, order, rate):
    """One pass of cross-entropy over the examples, in whole batches. Returns the mean squared error."""
    actives, counts, targets = examples
    slopes = (np.zeros_like(weights[0]), np.zeros_like(weights[1]), np.zeros_like(weights[2]))
    units, errors = fresh_units(weights), fresh_units(weights)
    first, blame, total = slopes[0], errors[0], 0.0
    for done, example in enumerate(order):
        active, count = actives[example], counts[example]
        outputs = forward(weights, active, count, units)
        for out in range(OUTPUTS):
            errors[2][out] = outputs[out] - targets[example, out]
        total += errors[2][0] ** 2
        _dense_back(weights[2], slopes[2], units[1], errors[2], errors[1])
        _dense_back(weights[1], slopes[1], units[0], errors[1], blame)
        for index in range(count + 1):
            row = np.uint32(active[index] if index < count else len(first) - 1)
            for out in range(len(blame)):
                first[row, out] += blame[out]
        if done % BATCH == BATCH - 1:
            for layer in range(3):
                _adam(weights[layer], slopes[layer], means[layer], squares[layer], np.float32(rate))
    return total / len(order)
