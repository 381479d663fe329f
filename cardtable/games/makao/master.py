"""Makao's master: its network weighs every play, and the expert's playouts help to settle close calls.

The two err in different ways. The network misjudges the odd hand, and playouts imagine plain play.
"""

from collections.abc import Sequence
from statistics import fmean

from cardtable.ai.master import DIGITS, Master
from cardtable.ai.network import Network
from cardtable.ai.playout import Outlook
from cardtable.ai.search import Search
from cardtable.ai.tactics import Tactics
from cardtable.games.makao.judge import Judge
from cardtable.games.makao.notation import CATCH
from cardtable.games.makao.rules import MakaoRules
from cardtable.games.makao.state import MakaoState
from cardtable.model.move import Move
from cardtable.model.view import View

CLOSE_CALL = 0.04
CONTENDERS = 3
TRUST_IN_PLAYOUTS = 0.4


class MakaoMaster(Master):
    def __init__(self, tactics: Tactics[MakaoRules, MakaoState], network: Network) -> None:
        self._tactics = tactics
        self._network = network

    def choose(self, view: View, seed: int) -> Move:
        judge = Judge(self._tactics, self._network, view)
        return judge.best(self._tactics.rules.masked(view), self._contenders(judge, view, seed))

    def move_outlooks(self, view: View, seed: int, moves: Sequence[Move] = ()) -> dict[Move, Outlook]:
        judge = Judge(self._tactics, self._network, view)
        searched = self._contenders(judge, view, seed)
        outlooks = judge.move_outlooks(view, seed, moves)
        return {move: searched.get(move, outlook) for move, outlook in outlooks.items()}

    def glance(self, view: View, seed: int, moves: Sequence[Move]) -> dict[Move, Outlook]:
        return Judge(self._tactics, self._network, view).move_outlooks(view, seed, moves)

    def outlook(self, view: View, seed: int) -> Outlook:
        judge, state = Judge(self._tactics, self._network, view), self._tactics.rules.masked(view)
        if view.to_act != view.seat:
            return judge.judge(state, view.seat)
        outlooks = self._contenders(judge, view, seed)
        return outlooks[judge.best(state, outlooks)]

    def _contenders(self, judge: Judge, view: View, seed: int) -> dict[Move, Outlook]:
        """The best few moves. Playouts shift them against each other, and leave their mean alone."""
        outlooks = self._shortlist(judge, view, seed)
        if len(outlooks) == 1:
            return outlooks
        deals = self._tactics.playouts * 3 // 4 // len(outlooks)
        trials = Search(self._tactics, view, seed).compare(list(outlooks), deals)
        gaps = {trial.move: trial.worth - outlooks[trial.move].worth for trial in trials}
        usual = fmean(gaps.values())
        return {
            move: _shifted(outlooks[move], TRUST_IN_PLAYOUTS * (gap - usual)) for move, gap in gaps.items()
        }

    def _shortlist(self, judge: Judge, view: View, seed: int) -> dict[Move, Outlook]:
        rules = self._tactics.rules
        state = rules.masked(view)
        plays = rules.plays(state)
        going_out = [move for move in plays if len(move.cards) == len(view.hand)]
        moves = [CATCH] if rules.may_catch(state) else going_out[:1] or [*plays, rules.fallback(state)]
        outlooks = judge.move_outlooks(view, seed, moves)
        # Moves of the very same merit differ in nothing that matters, as a red and a black Joker do.
        merits = {round(outlooks[move].worth - judge.handicap(state, move), DIGITS): move for move in moves}
        best = sorted(merits, reverse=True)[:CONTENDERS]
        return {merits[merit]: outlooks[merits[merit]] for merit in best if merit >= best[0] - CLOSE_CALL}


def _shifted(outlook: Outlook, by: float) -> Outlook:
    """A shift shrinks where it would claim a certainty."""
    values = outlook.chance, outlook.standing
    return Outlook(*(min(max(value + by, value / 2), (1 + value) / 2) for value in values))
