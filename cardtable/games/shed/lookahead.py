"""A few turns of the endgame, played out by the network. Alone, it misjudges such positions."""

from collections.abc import Sequence
from functools import cache
from math import ceil
from random import Random

from cardtable.ai.beliefs import likelihoods
from cardtable.ai.master import LearnedMaster, Verdict, favourite
from cardtable.ai.sampling import Sampler
from cardtable.games.shed.rules import ShedRules
from cardtable.games.shed.state import ShedState
from cardtable.model.move import Move
from cardtable.model.view import View

MOVES_AHEAD = 6
"""A line runs for as many of the seat's own turns as it takes to cover these."""
TRUST = 0.7
"""How much what lies ahead counts, beside the network's first impression."""


def is_endgame(state: ShedState) -> bool:
    return not state.stock and not state.setting_up


class Lookahead:
    """For one view. Every move is tried on the same deals."""

    def __init__(
        self, master: LearnedMaster[ShedRules, ShedState], view: View, seed: int, deals: int
    ) -> None:
        self._master, self._read, self._state = master, master.reader(view), master.rules.masked(view)
        sampler, rng = (
            Sampler(master.rules, view, likelihoods(master.tactics, view)),
            Random(view.digest(seed)),
        )
        self._deals = [sampler.sample(rng) for _ in range(deals)]
        self.verdict = cache(self._verdict)

    def best(self, moves: Sequence[Move]) -> Move:
        return favourite({move: self._master.liking(self._state, move, self.verdict(move)) for move in moves})

    def _verdict(self, move: Move) -> Verdict:
        ahead = [(self._played_on(deal.copy(), move), TRUST / len(self._deals)) for deal in self._deals]
        return Verdict.mean([*ahead, (self._master.verdict(self._read, self._state, move), 1 - TRUST)])

    def _played_on(self, deal: ShedState, move: Move) -> Verdict:
        """Every seat sees all the hands, which by now hold few secrets, but no downcard."""
        master, seat, turns_left = self._master, deal.to_act, ceil(MOVES_AHEAD / deal.places.count(0))
        while True:
            master.rules.apply(deal, move, list.sort)
            if deal.places[seat]:
                return master.judged(self._read, deal, seat)
            seen = deal.copy()
            seen.downs = [[~0] * len(down) for down in deal.downs]
            move = master.at_first_sight(self._read, seen)
            turns_left -= deal.to_act == seat
            if not turns_left:
                last = master.verdict(self._read, seen, move)
                return last._replace(merit=last.merit - master.handicap(seen, move))
