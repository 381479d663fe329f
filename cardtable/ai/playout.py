"""Playing an imagined deal on, and scoring where it ends."""

from functools import lru_cache
from math import exp
from random import Random
from typing import Any, NamedTuple

from cardtable.ai.tactics import AnyTactics, Tactics
from cardtable.model.result import Outcome, Result
from cardtable.model.rules import Rules, S


class Outlook(NamedTuple):
    """One seat's prospects, each from 0 to 1. With two seats the first two are the same number."""

    chance: float
    """Of winning, where a draw counts as an equal share of a win."""
    standing: float
    """The share of the other seats that it finishes ahead of."""
    draw: float = 0.0
    """The chance of a draw."""

    @property
    def worth(self) -> float:
        """What the expert plays for: the win and its place alike."""
        return (self.chance + self.standing) / 2


def play_out(tactics: Tactics[Any, S], state: S, seat: int, rng: Random) -> Outlook:
    """Plays `state` on, in place, until `seat` has its place or the horizon is reached."""
    apply, choose, shuffle = tactics.rules.apply, tactics.playout_move, rng.shuffle
    for _ in range(tactics.horizon(state)):
        if state.places[seat]:
            break
        apply(state, choose(state, rng), shuffle)
    if state.places[seat]:
        return final_outlook(tactics.rules, tuple(state.places), seat)
    return estimate(tactics, state, seat)


@lru_cache(maxsize=1024)
def final_outlook(rules: Rules[Any], places: tuple[int, ...], seat: int) -> Outlook:
    """The outlook of a seat that has its place. Any seat without one will finish behind it."""
    seats, own = len(places), places[seat]
    final = tuple([place or seats for place in places])
    outcome = rules.outcome(Result(final), seat)
    drawn = outcome is Outcome.DRAWN
    chance = 1 / seats if drawn else float(outcome is Outcome.WON)
    return Outlook(chance, (seats - own - (final.count(own) - 1) / 2) / (seats - 1), float(drawn))


def estimate(tactics: AnyTactics, state: S, seat: int) -> Outlook:
    own = tactics.distance(state, seat)
    rivals = [
        tactics.distance(state, other)
        for other, place in enumerate(state.places)
        if not place and other != seat
    ]
    ahead_of = sum([1 / (1 + exp(own - rival)) for rival in rivals])
    return Outlook(tactics.chance(own, rivals), ahead_of / (len(state.places) - 1))
