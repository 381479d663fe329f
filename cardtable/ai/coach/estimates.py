"""What each move is worth before calibration: the master's word, or else the expert's search."""

from collections.abc import Sequence
from math import fsum
from statistics import fmean

from cardtable.ai.master import LearnedMaster, Master, master_for
from cardtable.ai.playout import Outlook
from cardtable.ai.search import Search, Trial, lead
from cardtable.ai.tactics import AnyTactics
from cardtable.model.move import Move
from cardtable.model.view import View

SEED = 0
"""Always the same, so that one position has one number."""
FEWEST_SHARES, MOST_SHARES = 4, 12
"""The search's budget is split evenly among the moves, into this many parts at least and at most."""
BEYOND_LUCK = 2.5
"""In standard errors. The leader of several moves is often two ahead of one that is just as good."""


class MasterEstimates:
    """No move counts as better than the master's own, and all the moves that it mixes count the same."""

    def __init__(self, master: Master, view: View, moves: Sequence[Move]) -> None:
        mix = master.mix(view)
        self._master, self._view, self._mix = master, view, mix
        self._outlooks = master.outlooks(view, list(dict.fromkeys([*moves, *mix])))
        parts = [[share * part for part in self._outlooks[move]] for move, share in mix.items()]
        self.best = Outlook(*map(fsum, zip(*parts, strict=True)))
        # Several moves may be listed as one, and the master may have named another of them.
        if not any(move in mix for move in moves):
            favourite = max(mix, key=mix.__getitem__)
            moves = [
                favourite,
                *(move for move in moves if self._outlooks[move] != self._outlooks[favourite]),
            ]
        self.moves = sorted(moves, key=lambda move: (-mix.get(move, 0), -self._outlooks[move].worth))
        """The favourite first."""

    def __getitem__(self, move: Move) -> Outlook:
        if move in self._mix:
            return self.best
        own = self._outlooks.get(move) or self._master.outlooks(self._view, [move])[move]
        standing = min(own.standing, self.best.standing)
        chance, _, draw = self.best if own.chance > self.best.chance else own
        return Outlook(self._handicapped(chance, move), self._handicapped(standing, move), draw)

    def _handicapped(self, chance: float, move: Move) -> float:
        """A network overrates stalling, and its master knows by how much in an even game."""
        master = self._master
        if not isinstance(master, LearnedMaster):
            return chance
        return chance - 4 * chance * (1 - chance) * master.handicap(master.rules.masked(self._view), move)


class SearchEstimates:
    """Every move is tried on the same deals. Those that luck could have put behind count as the best."""

    def __init__(self, tactics: AnyTactics, view: View, moves: Sequence[Move]) -> None:
        self._tactics, self._view = tactics, view
        self._deals = max(tactics.playouts // min(max(len(moves), FEWEST_SHARES), MOST_SHARES), 1)
        self._trials = {trial.move: trial for trial in self._tried(moves)}
        self.moves = sorted(moves, key=lambda move: -self._trials[move].worth)
        self._leader = self._trials[self.moves[0]]
        self.best = _outlook(self._leader)

    def __getitem__(self, move: Move) -> Outlook:
        trial = self._trials.get(move) or self._tried([move])[0]
        gap, error = lead(self._leader.worths, trial.worths)
        return (
            _outlook(trial) if gap > BEYOND_LUCK * error and trial.chance <= self.best.chance else self.best
        )

    def _tried(self, moves: Sequence[Move]) -> list[Trial]:
        return Search(self._tactics, self._view, SEED).compare(moves, self._deals)


def _outlook(trial: Trial) -> Outlook:
    return Outlook(trial.chance, 2 * trial.worth - trial.chance, fmean(trial.draws or [0]))


def estimates(tactics: AnyTactics, view: View) -> MasterEstimates | SearchEstimates:
    moves, master = tactics.choices(tactics.rules.masked(view)), master_for(tactics, view)
    return MasterEstimates(master, view, moves) if master else SearchEstimates(tactics, view, moves)
