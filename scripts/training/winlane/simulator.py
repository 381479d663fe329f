"""The rules of Win Lane for many games at once. The tests hold it to the real rules, move for move."""

import numpy as np

from cardtable.games.winlane.rules import BURSTS, LANES
from scripts.training.winlane.encoding import IN_HAND, VARIANTS, WORTHS, Games, Integers, Numbers, totals

_IN_BURSTS = np.array([bursts for _, bursts in VARIANTS])
_BURST_ENDS = np.cumsum(BURSTS)


def under_way(games: Games) -> np.ndarray:
    return (games.lane == IN_HAND).any((1, 2))


def play(games: Games, place: Integers, lane: Integers) -> None:
    """One move in each game that is not over."""
    rows = np.flatnonzero(under_way(games))
    seat, played = games.to_act[rows], games.turn[rows].max((1, 2)) + 1
    games.lane[rows, seat, place[rows]] = lane[rows]
    games.turn[rows, seat, place[rows]] = played
    turn_ends = ~_IN_BURSTS[games.variant[rows]] | np.isin(played + 1, _BURST_ENDS)
    games.to_act[rows] = np.where(turn_ends, 1 - seat, seat)


def first_seats_score(games: Games) -> Numbers:
    """Seat 0's score in each finished game, where a draw counts half."""
    both = totals(games.lane[..., None] == np.array(LANES), WORTHS[games.variant])
    won, lost = (both[:, 0] > both[:, 1]).sum(1) >= 2, (both[:, 0] < both[:, 1]).sum(1) >= 2
    return (0.5 + 0.5 * won - 0.5 * lost).astype(np.float32)
