"""The master of Win Lane: a mixed strategy from self-play, which bluffs and cannot be learned by heart."""

from collections import Counter
from collections.abc import Sequence
from math import fsum
from random import Random

from cardtable.ai.master import DIGITS, Master
from cardtable.ai.network import load_network
from cardtable.ai.playout import Outlook, final_outlook
from cardtable.ai.search import Search
from cardtable.ai.tactics import Tactics
from cardtable.games.winlane.features import MOVES, Play, features, output_of, plays_of
from cardtable.games.winlane.rules import LANES, WinLaneRules, WinLaneState
from cardtable.model.move import PLAY, Move
from cardtable.model.view import View

RARE = 0.1
"""A move that is liked less than this share of the favourite was only kept alive for the sake of learning."""


class _Reading:
    """What the network makes of each move open to a seat."""

    def __init__(self, rules: WinLaneRules, plays: Sequence[Play], seat: int) -> None:
        outputs = load_network("winlane")(features(rules, plays, seat))
        played = {play.card for play in plays if play.seat == seat}
        numbers = {
            Move(PLAY, (card,), lane): output_of(rules, plays, card, lane)
            for card in rules.starting_hands[seat]
            if card not in played
            for lane in LANES
        }
        # The outputs are logistic, so the odds of one are the exponential that a softmax needs.
        odds = {number: outputs[number] / max(1 - outputs[number], 1e-15) for number in numbers.values()}
        least, alike = RARE * max(odds.values()), Counter(numbers.values())
        weights = {move: odds[each] / alike[each] for move, each in numbers.items() if odds[each] >= least}
        self.mix = {move: round(weight / fsum(weights.values()), DIGITS) for move, weight in weights.items()}
        self.scores = {move: outputs[MOVES + number] for move, number in numbers.items()}
        self.draws = {move: outputs[2 * MOVES + number] for move, number in numbers.items()}

    @property
    def score(self) -> float:
        return fsum([share * self.scores[move] for move, share in self.mix.items()])


class WinLaneMaster(Master):
    """It knows only games that began with whole hands, and plays any other position as the expert."""

    def __init__(self, tactics: Tactics[WinLaneRules, WinLaneState]) -> None:
        self._tactics, self._rules = tactics, tactics.rules

    def mix(self, view: View) -> dict[Move, float]:
        plays = plays_of(self._rules, view)
        return {} if plays is None else _Reading(self._rules, plays, view.seat).mix

    def choose(self, view: View, seed: int) -> Move:
        if mix := self.mix(view):
            return Random(view.digest(seed)).choices(list(mix), list(mix.values()))[0]
        return Search(self._tactics, view, seed).best_move(self._tactics.playouts)

    def move_outlooks(self, view: View, seed: int, moves: Sequence[Move] = ()) -> dict[Move, Outlook]:
        moves = moves or self._rules.plays(self._rules.masked(view))
        if (plays := plays_of(self._rules, view)) is None:
            trials = Search(self._tactics, view, seed).compare(moves, self._tactics.playouts // len(moves))
            return {trial.move: Outlook(trial.chance, trial.chance) for trial in trials}
        reading = _Reading(self._rules, plays, view.seat)
        scores, draws = reading.scores, reading.draws
        return {move: Outlook(scores[move], scores[move], draws[move]) for move in moves}

    def outlook(self, view: View, seed: int) -> Outlook:
        if view.to_act is None:
            return final_outlook(self._rules, view.places, view.seat)
        if (plays := plays_of(self._rules, view)) is None:
            score = Search(self._tactics, view, seed).chance(self._tactics.playouts)
        elif view.to_act == view.seat:
            score = _Reading(self._rules, plays, view.seat).score
        elif own := [turn for turn, play in enumerate(plays) if play.seat == view.seat]:
            _, lane, card = plays[own[-1]]
            score = _Reading(self._rules, plays[: own[-1]], view.seat).scores[Move(PLAY, (card,), lane)]
        else:
            score = 1 - _Reading(self._rules, (), view.to_act).score
        return Outlook(score, score)
