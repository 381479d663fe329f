"""The master of Win Lane: a mixed strategy from self-play, which bluffs and cannot be learned by heart."""

from collections import Counter
from collections.abc import Sequence
from math import fsum
from random import Random

from cardtable.ai.master import DIGITS, Master
from cardtable.ai.network import Network
from cardtable.ai.playout import Outlook
from cardtable.games.winlane.features import MOVES, Play, features, outputs_of, plays_of
from cardtable.games.winlane.rules import WinLaneRules
from cardtable.model.move import Move
from cardtable.model.view import View

RARE = 0.1
"""A move that is liked less than this share of the favourite was only kept alive for the sake of learning."""


class _Reading:
    """What the network makes of each move open to a seat."""

    def __init__(self, network: Network, rules: WinLaneRules, plays: Sequence[Play], seat: int) -> None:
        outputs = network(features(rules, plays, seat))
        numbers = outputs_of(rules, plays, seat)
        # The outputs are logistic, so the odds of one are the exponential that a softmax needs.
        odds = {number: outputs[number] / max(1 - outputs[number], 1e-15) for number in numbers.values()}
        least, alike = RARE * max(odds.values()), Counter(numbers.values())
        weights = {move: odds[each] / alike[each] for move, each in numbers.items() if odds[each] >= least}
        self.mix = {move: round(weight / fsum(weights.values()), DIGITS) for move, weight in weights.items()}
        self.scores = {move: outputs[MOVES + number] for move, number in numbers.items()}
        self.draws = {move: outputs[2 * MOVES + number] for move, number in numbers.items()}


class WinLaneMaster(Master):
    def __init__(self, rules: WinLaneRules, network: Network) -> None:
        self._rules, self.network = rules, network

    def knows(self, view: View) -> bool:
        """It knows only games that began with whole hands."""
        return plays_of(self._rules, view) is not None

    def mix(self, view: View) -> dict[Move, float]:
        return self._reading(view).mix

    def choose(self, view: View, seed: int) -> Move:
        mix = self.mix(view)
        return Random(view.digest(seed)).choices(list(mix), list(mix.values()))[0]

    def outlooks(self, view: View, moves: Sequence[Move]) -> dict[Move, Outlook]:
        reading = self._reading(view)
        return {
            move: Outlook(reading.scores[move], reading.scores[move], reading.draws[move]) for move in moves
        }

    def _reading(self, view: View) -> _Reading:
        return _Reading(self.network, self._rules, plays_of(self._rules, view) or (), view.seat)
