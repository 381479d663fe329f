"""What a game gives the trainer: its rules once more, compiled, on flat arrays.

A simulator is a module with the names below. Its functions are compiled with `compiled`, and draw their luck
from `np.random`. A test must hold it to the real rules and to the master's features, move for move.
"""

from random import Random
from typing import Protocol

import numpy as np
from numba import njit

compiled = njit(fastmath=True, error_model="numpy")

MOST_MOVES = 256
MOST_OUTCOMES = 64
MOST_ACTIVE = 192


class Simulator(Protocol):
    """A `state` is int16[STATE_SIZE], a `table` holds the seats and house rules, and a move is an integer."""

    STATE_SIZE: int
    FEATURES: int
    GAMES: int
    """How many games a full training plays."""
    MOVES_PER_SEAT: int
    """A game that lasts longer than this is broken off."""
    LAMBDA: float
    """Of TD(λ)."""
    PATIENCE: float
    """What each further move leaves of the merit. The chance and the standing are never discounted."""

    def random_table(self, rng: Random) -> np.ndarray:
        """Seats and house rules to train on, as int16 with the seat count first. It is not compiled."""

    def deal(self, state, table) -> None: ...

    def to_act(self, state) -> int:
        """Negative when the game is over."""

    def candidates(self, state, table, moves) -> int:
        """Fills `moves` and returns how many there are."""

    def plain_move(self, state, table) -> int:
        """What `normal` would play. Learning starts from its games."""

    def apply(self, state, table, move) -> None: ...

    def foresee(self, state, table, move, afters, shares) -> int:
        """As `LearnedMaster.foresee`: fills rows of `afters` and `shares`, and returns how many."""

    def handicap(self, state, table, move) -> float: ...

    def features(self, state, table, seat, active) -> int:
        """Fills `active` with the features that hold in the seat's view, and returns how many."""

    def final_outlook(self, state, table, seat) -> tuple[float, float]:
        """The seat's chance and standing once it has its place. Before that, both are negative."""
