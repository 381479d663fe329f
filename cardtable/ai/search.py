"""The expert's search: flat Monte Carlo over sampled deals, with successive halving.

Every move is tried on the same deals with the same luck, so that the differences between moves show early.
Where a game offers an exact endgame, that takes the place of sampling.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from math import ceil, log2, sqrt
from random import Random
from statistics import fmean
from typing import Any

from cardtable.ai.beliefs import likelihoods
from cardtable.ai.playout import play_out
from cardtable.ai.sampling import Sampler
from cardtable.ai.tactics import AnyTactics
from cardtable.model.move import Move
from cardtable.model.view import View

FINALISTS = 3
"""How many moves stay in the search to its end when the expert mixes its play."""
ROUNDING = 1e-9
BATCH = 20
"""The fewest deals between two looks at which moves are still in the race."""
NEGLIGIBLE = 0.003
"""A gain too small to spend playouts on."""


@dataclass
class Trial:
    """A move and how it fared, deal by deal."""

    move: Move
    chances: list[float] = field(default_factory=list)
    worths: list[float] = field(default_factory=list)
    draws: list[float] = field(default_factory=list)

    @property
    def chance(self) -> float:
        return fmean(self.chances)

    @property
    def worth(self) -> float:
        return fmean(self.worths)


def lead(ahead: Sequence[float], behind: Sequence[float]) -> tuple[float, float]:
    """The mean of paired differences, and its standard error."""
    gaps = [one - other for one, other in zip(ahead, behind, strict=True)]
    mean = fmean(gaps)
    return mean, sqrt(sum([(gap - mean) ** 2 for gap in gaps])) / len(gaps)


def _may_catch_up(trial: Trial, leader: Trial) -> bool:
    gap, error = lead(leader.worths, trial.worths)
    # A few deals can all miss the rare one in which the moves differ.
    unseen_luck = 0.5 / len(trial.worths)
    return 2 * error + unseen_luck - gap > NEGLIGIBLE


class Search:
    """Judges one view. It is given nothing else, so it cannot cheat."""

    def __init__(self, tactics: AnyTactics, view: View, seed: object) -> None:
        self.tactics = tactics
        self.seat = view.seat
        self.state = tactics.rules.masked(view)
        self._rng = Random(view.digest(seed))
        self._luck = Random(0)
        self._view = view
        self._endgame = tactics.endgame(view)

    @cached_property
    def _sampler(self) -> Sampler[Any]:
        """Made on first need, because a forced move needs no beliefs."""
        tactics, view = self.tactics, self._view
        return Sampler(tactics.rules, view, {**likelihoods(tactics, view), **tactics.hunches(view)})

    def best_move(self, playouts: int) -> Move:
        trials = [Trial(move) for move in self.tactics.candidates(self.state)]
        if self._endgame:
            self._run(trials, 1)
            return self._by_lot(trials, ROUNDING)
        mixing = self.tactics.mixing
        rounds = ceil(log2(len(trials)))
        for _ in range(rounds):
            if len(trials) > 1:
                trials = self._race(trials, max(playouts // (rounds * len(trials)), 1))
            del trials[max(ceil(len(trials) / 2), FINALISTS if mixing else 1) :]
        return self._by_lot(trials, mixing) if len(trials) > 1 else trials[0].move

    def compare(self, moves: Sequence[Move], deals: int) -> list[Trial]:
        """Tries moves on deals that no earlier call has seen."""
        trials = [Trial(move) for move in moves]
        self._run(trials, deals)
        return trials

    def chance(self, deals: int) -> float:
        """The seat's chance of winning from here, whoever is to act."""
        if self._endgame:
            return self._endgame.chance()
        states = (self._sampler.sample(self._rng) for _ in range(deals))
        return fmean(play_out(self.tactics, state, self.seat, self._rng).chance for state in states)

    def _race(self, trials: list[Trial], deals: int) -> list[Trial]:
        """One round of halving, best first. Moves that can no longer catch up are dropped on the way."""
        batch = deals if self.tactics.mixing else max(BATCH, deals // 8)
        while deals and len(trials) > 1:
            self._run(trials, min(batch, deals))
            deals -= min(batch, deals)
            leader, *others = trials = sorted(trials, key=lambda trial: -trial.worth)
            if not self.tactics.mixing:
                trials = [leader, *(trial for trial in others if _may_catch_up(trial, leader))]
        return trials

    def _by_lot(self, trials: Sequence[Trial], margin: float) -> Move:
        best = max(trial.worth for trial in trials)
        return self._rng.choice([trial.move for trial in trials if trial.worth >= best - margin])

    def _run(self, trials: Sequence[Trial], deals: int) -> None:
        if self._endgame:
            for trial in trials:
                chance = self._endgame.chance_after(trial.move)
                trial.chances.append(chance)
                trial.worths.append(chance)
            return
        luck = self._luck
        for _ in range(deals):
            deal, seed = self._sampler.sample(self._rng), self._rng.getrandbits(32)
            for trial in trials:
                luck.seed(seed)
                state = deal.copy()
                self.tactics.rules.apply(state, trial.move, luck.shuffle)
                outlook = play_out(self.tactics, state, self.seat, luck)
                trial.chances.append(outlook.chance)
                trial.worths.append(outlook.worth)
                trial.draws.append(outlook.draw)
