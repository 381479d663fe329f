"""Many games of Win Lane as arrays, and what the seat to act knows of each, as the master's network reads it.

The tests hold it to the encoder that plays. A card is its place in its owner's starting hand.
"""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from cardtable.games.winlane.features import LEADS, MOVES, PLACES, TURNS, VARIANTS
from cardtable.games.winlane.rules import HANDS, LANES, points
from cardtable.model.card import parse_cards

Integers = NDArray[np.int64]
Numbers = NDArray[np.float32]

IN_HAND, ABSENT = -1, -2
_LEADS = np.array(LEADS)
_LANES = np.array(LANES)


def _worths(level: int) -> list[list[int]]:
    hands = [list(map(points, parse_cards(text))) for text in HANDS[level]]
    return [hand + [ABSENT] * (PLACES - len(hand)) for hand in hands]


WORTHS = np.array([_worths(level) for level, _ in VARIANTS])
UNITS = np.repeat(np.float32([1, 8, 1, TURNS, 1]), [150, 12, 33, 12, 20])
"""What each feature is divided by, so that totals and turns are about as large as the rest."""


@dataclass
class Games:
    """Every array begins with the game. Those of cards go on by seat, then by place."""

    variant: Integers
    to_act: Integers
    lane: Integers
    """Where each card lies."""
    turn: Integers
    """How many cards were played before each, or -1 until it is played."""

    @classmethod
    def dealt(cls, variant: Integers, first: Integers) -> "Games":
        lane = np.where(WORTHS[variant] == ABSENT, ABSENT, IN_HAND)
        return cls(variant, first, lane, np.full_like(lane, -1))


def totals(lying: NDArray[np.bool_], worths: Integers) -> Integers:
    """From which cards count in which lane, each seat's total there."""
    sums = (lying * worths[..., None]).sum(-2)
    doubled = (lying & (worths == 0)[..., None]).any(-2)
    return np.asarray(sums * (1 + doubled))


def encode(games: Games) -> tuple[Numbers, NDArray[np.bool_], Integers]:
    """The features, which moves are legal, and the real lane behind each of the network's.

    The network sees the lanes most recently played first, so it learns a position once, not six times.
    """
    count = len(games.variant)
    rows, sides = np.arange(count)[:, None], np.stack([games.to_act, 1 - games.to_act], 1)
    lane, turn, worths = games.lane[rows, sides], games.turn[rows, sides], WORTHS[games.variant][rows, sides]
    latest = np.where(lane[..., None] == _LANES, turn[..., None], -1).max((1, 2))
    order = np.argsort(-latest, axis=1, kind="stable")
    latest = latest[rows, order]
    lying = lane[..., None] == order[:, None, None, :]
    face_down = lying & (turn[..., None] == latest[:, None, None, :])
    showing = lying & ~face_down
    played = latest[:, 0] + 1

    known = np.stack([lying[:, 0], showing[:, 1]], 1)
    known_totals, shown_totals = totals(known, worths), totals(showing, worths)
    lead = known_totals[:, 0] - known_totals[:, 1]
    in_hand = lane[:, 0] == IN_HAND
    history = np.zeros((count, TURNS + 1, len(LANES)), bool)
    history[rows[..., None], np.where(turn >= 0, played[:, None, None] - 1 - turn, TURNS)] = lying
    parts = (
        in_hand,
        face_down[:, 0],
        showing,
        (lane[:, 1] != ABSENT) & ~showing[:, 1].any(-1),
        face_down.any(2),
        lead[..., None] > _LEADS,
        lead[..., None] == 0,
        known_totals,
        shown_totals,
        history[:, : TURNS - 1],
        np.where(known.any(-1), turn + 1, 0),
        played[:, None] == np.arange(TURNS),
        (2 * games.variant + games.to_act * (games.variant > 1))[:, None] == np.arange(2 * len(VARIANTS)),
    )
    features = np.concatenate([part.reshape(count, -1) for part in parts], axis=1, dtype=np.float32)
    # Empty lanes are all alike, so only the first is offered.
    distinct = np.concatenate([np.ones((count, 1), bool), latest[:, :-1] >= 0], 1)
    return features / UNITS, (in_hand[..., None] & distinct[:, None, :]).reshape(count, MOVES), order
