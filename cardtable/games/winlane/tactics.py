"""How the computers play Win Lane, Win Game."""

from functools import partial
from math import factorial, prod
from random import Random

from cardtable.ai.endgame import Endgame
from cardtable.ai.network import load_network
from cardtable.ai.sampling import Likelihoods
from cardtable.ai.tactics import Tactics
from cardtable.games.winlane.features import INPUTS
from cardtable.games.winlane.judgement import Reading, prospects
from cardtable.games.winlane.master import WinLaneMaster
from cardtable.games.winlane.opponent import belief, face_down_odds, habits
from cardtable.games.winlane.reasons import WinLaneReasons
from cardtable.games.winlane.rules import LANES, WinLaneRules, WinLaneState, points
from cardtable.model.move import PLAY, Move
from cardtable.model.view import View

WHIM = 0.05
"""`normal` may pick any move whose prospects are this close to the best."""
OPENING_WHIM = 0.25
"""Its first card matters least, and would else be the Ace nearly every time."""
IMAGINED_WHIM, IMAGINED_SURPRISES = 0.1, 0.08
"""Playouts are looser than `normal`, so that the expert does not count on one line of reply."""
SOLVABLE_ENDINGS = 20_000
"""The most endings, over all deals, that are searched. The last four moves of a dealt game always fit."""


class WinLaneTactics(Tactics[WinLaneRules, WinLaneState]):
    reasons = WinLaneReasons
    playouts = 600
    lapses = 0.3
    mixing = 0.02

    def easy(self, state: WinLaneState, rng: Random) -> Move:
        """Spends its big cards early and looks only at what shows, forgetting the hidden cards."""
        if rng.random() < self.lapses:
            return self.random(state, rng)
        reading = Reading(self.rules, state)
        card = max(state.hands[state.to_act], key=points)
        if not points(card):
            lane = max(LANES, key=reading.sums[state.to_act].__getitem__)
        else:
            # The middle lane is the one that makes two.
            _, lane, _ = sorted(rng.sample(LANES, len(LANES)), key=reading.shown_lead)
        return Move(PLAY, (card,), lane)

    def normal(self, state: WinLaneState, rng: Random) -> Move:
        opening = len(state.hands[state.to_act]) == len(self.rules.starting_hands[state.to_act])
        return self._most_promising(state, rng, OPENING_WHIM if opening else WHIM)

    def master(self) -> WinLaneMaster:
        return WinLaneMaster(self.rules, load_network("winlane", INPUTS))

    def playout_move(self, state: WinLaneState, rng: Random) -> Move:
        if rng.random() < IMAGINED_SURPRISES:
            return self.random(state, rng)
        return self._most_promising(state, rng, IMAGINED_WHIM)

    def hunches(self, view: View) -> Likelihoods:
        return face_down_odds(self.rules, view)

    def endgame(self, view: View) -> Endgame[WinLaneState] | None:
        hands = self.rules.masked(view).hands
        endings = prod(factorial(len(hand)) * len(LANES) ** len(hand) for hand in hands)
        if endings > SOLVABLE_ENDINGS:
            return None
        deals = belief(self.rules, view)
        if endings * len(deals) > SOLVABLE_ENDINGS:
            return None
        return Endgame(self.rules, view.seat, deals, partial(habits, self.rules))

    def choices(self, state: WinLaneState) -> list[Move]:
        """Cards of the same points are alike, and so are empty lanes."""
        distinct: dict[tuple[int, int], Move] = {}
        for move in self.rules.plays(state):
            distinct.setdefault(
                (points(move.cards[0]), move.choice if state.lanes[move.choice] else -1), move
            )
        return list(distinct.values())

    def _most_promising(self, state: WinLaneState, rng: Random, whim: float) -> Move:
        random = rng.random
        scores = [prospect + whim * random() for prospect in prospects(self.rules, state)]
        return self.rules.plays(state)[scores.index(max(scores))]
