"""Between the trainer's layers and the file that the game ships, which reads whole amounts."""

from itertools import pairwise

import numpy as np

from cardtable.ai.network import MAGIC, ONE, Network, weights_file
from scripts.training.winlane.encoding import UNITS
from scripts.training.winlane.learner import Layers


def exported(layers: Layers) -> bytes:
    scaled = [layers[0] / UNITS[:, None], *layers[1:]]
    return weights_file([np.vstack(pair).tolist() for pair in zip(scaled[::2], scaled[1::2], strict=True)])


def imported(data: bytes) -> Layers:
    sizes = Network(data).sizes
    numbers = np.frombuffer(data, "<i2", offset=len(MAGIC) + 4 * (1 + len(sizes))).astype(np.float32) / ONE
    layers = []
    for inputs, outputs in pairwise(sizes):
        rows, numbers = np.split(numbers, [(inputs + 1) * outputs])
        layers += [rows[:-outputs].reshape(inputs, outputs), rows[-outputs:]]
    return [layers[0] * UNITS[:, None], *layers[1:]]
