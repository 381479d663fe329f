"""Shed and Please for the trainer: see scripts/training/simulator.py."""

from functools import lru_cache

import numpy as np

from cardtable.games.catalogue import GAMES as CATALOGUE
from cardtable.games.shed.features import FEATURES
from cardtable.games.shed.master import PICKUP_HANDICAP
from cardtable.games.shed.options import OPTIONS, SEATS_FOR_ONE_DECK
from cardtable.games.shed.tactics import SMALL_HAND
from scripts.training.shed import layout as at
from scripts.training.shed.engine import cheapest, deal, fitting, has, part, playable, step, top_rank
from scripts.training.shed.layout import STATE_SIZE
from scripts.training.shed.view import count_cards, features
from scripts.training.simulator import compiled

__all__ = ["FEATURES", "STATE_SIZE", "deal", "features"]

GAMES = 400_000
MOVES_PER_SEAT = 150
LAMBDA = 0.8
PATIENCE = 0.992
ANY_RANK = -1


def random_table(rng):
    """Mostly the two games as they come, for two. Then presets, and any house rules at all."""
    lot, game = rng.random(), CATALOGUE[rng.choice(("shed", "shed", "please"))]
    if lot < 0.68:
        return _table(rng.choice(("shed", "please")), 2, ())
    seats = rng.choices(game.seats, (6, 6, 8, 2, 1, 0.4, 0.6))[0]
    options = dict(rng.choice((game.presets[0], *game.presets)).changes)
    if lot > 0.88:
        options |= {option.name: rng.choice(option.values) for option in OPTIONS if rng.random() < 0.4}
    if seats > SEATS_FOR_ONE_DECK:
        options["decks"] = 2
    try:
        return _table(game.id, seats, tuple(options.items()))
    except ValueError:
        return random_table(rng)


@lru_cache(maxsize=256)
def _table(game, seats, options):
    return at.table_of(CATALOGUE[game].rules(seats, dict(options)))


@compiled
def to_act(state):
    return int(state[at.TO_ACT])


@compiled
def apply(state, table, move):
    step(state, table, move, np.bool_(False))


@compiled
def _six_cards(state):
    own, six, count = part(state[at.TO_ACT]), np.zeros(6, np.int64), 0
    for rank in range(at.RANK_ROOM):
        for _ in range(state[own + at.HAND + rank] + state[own + at.UPS + rank]):
            six[count] = rank
            count += 1
    return six


@compiled
def _upcard_choices(state, moves):
    six, count = _six_cards(state), 0
    for a in range(4):
        for b in range(a + 1, 5):
            for c in range(b + 1, 6):
                moves[count] = at.LAYS_UP << 12 | six[a] << 8 | six[b] << 4 | six[c]
                first = 0
                while moves[first] != moves[count]:
                    first += 1
                count += int(first == count)
    return count


@compiled
def candidates(state, table, moves):
    if state[at.SETTING_UP]:
        return _upcard_choices(state, moves)
    if state[at.LAID]:
        for count in range(state[at.ADDABLE]):
            moves[count] = top_rank(state) << 8 | count + 1 << 4
        moves[state[at.ADDABLE]] = at.PASSES << 12
        return int(state[at.ADDABLE]) + 1
    own, held, fits, count = (
        part(state[at.TO_ACT]),
        playable(state, state[at.TO_ACT]),
        fitting(state, table),
        0,
    )
    in_hand = state[own + at.HAND_SIZE]
    for rank in range(2, at.RANK_ROOM):
        for laid in range(1, state[held + rank] * (fits >> rank & 1) + 1):
            if laid == 1 or laid == state[held + rank] or in_hand <= SMALL_HAND:
                moves[count] = rank << 8 | laid << 4
                count += 1
    if in_hand + state[own + at.UP_SIZE] == 0:
        moves[0], count = at.FLIPS << 12, 1
    elif state[at.PILE_SIZE] and (table[at.FREE_PICKUP] or count == 0):
        with_upcard = table[at.FAILED_UPCARD] != 0 and in_hand == 0
        for rank in range(at.RANK_ROOM):
            if state[held + rank] > 0 if with_upcard else rank == 0:
                moves[count] = at.PICKS_UP << 12 | rank << 8
                count += 1
    if table[at.MAY_CHANCE] and state[at.STOCK_SIZE] and state[at.PILE_SIZE]:
        moves[count] = at.CHANCES << 12
        count += 1
    return count


@compiled
def _strongest_three(state, table):
    six = _six_cards(state)
    for _ in range(3):
        weakest = -1
        for index in range(6):
            strength = table[at.STRENGTH + six[index]]
            if six[index] and (weakest < 0 or strength < table[at.STRENGTH + six[weakest]]):
                weakest = index
        six[weakest] = 0
    move = at.LAYS_UP
    for rank in six:
        move = move << 4 | rank if rank else move
    return move


@compiled
def plain_move(state, table):
    """As `normal`, except that it takes no care over a plain finish."""
    if state[at.SETTING_UP]:
        return _strongest_three(state, table)
    if state[at.LAID]:
        rank = top_rank(state)
        return at.PASSES << 12 if has(table, rank, at.WILD) else rank << 8 | int(state[at.ADDABLE]) << 4
    own, held = part(state[at.TO_ACT]), playable(state, state[at.TO_ACT])
    if state[own + at.HAND_SIZE] + state[own + at.UP_SIZE] == 0:
        return at.FLIPS << 12
    rank = cheapest(state, table, held, fitting(state, table))
    if rank:
        return rank << 8 | (1 if has(table, rank, at.WILD) else int(state[held + rank])) << 4
    if table[at.MAY_CHANCE] and state[at.STOCK_SIZE]:
        return at.CHANCES << 12
    if table[at.FAILED_UPCARD] and not state[own + at.HAND_SIZE]:
        rank = cheapest(state, table, held, ANY_RANK)
    return at.PICKS_UP << 12 | rank << 8


@compiled
def _imagine(state, table, move, after, blind_place, rank):
    for index in range(part(table[at.SEATS])):
        after[np.uint32(index)] = state[np.uint32(index)]
    if rank:
        after[blind_place] = rank
    step(after, table, move, np.bool_(True))


@compiled
def foresee(state, table, move, afters, shares):
    seat, count = int(state[at.TO_ACT]), 0
    place = part(seat) + at.DOWNS if move >> 12 == at.FLIPS else at.STOCK + state[at.STOCK_SIZE] - 1
    if move >> 12 != at.FLIPS and move >> 12 != at.CHANCES:
        _imagine(state, table, move, afters[0], place, np.int64(0))
        shares[0] = 1
        return 1
    unseen = count_cards(state, table, seat)[: at.RANK_ROOM]
    for rank in range(2, at.RANK_ROOM):
        if unseen[rank]:
            _imagine(state, table, move, afters[count], place, rank)
            shares[count] = unseen[rank] / unseen.sum()
            count += 1
    return count


@compiled
def handicap(state, table, move):
    if move >> 12 != at.PICKS_UP:
        return 0.0
    by_choice = cheapest(state, table, playable(state, state[at.TO_ACT]), fitting(state, table))
    return PICKUP_HANDICAP if by_choice else 0.0


@compiled
def final_outlook(state, table, seat):
    place, seats = int(state[part(seat) + at.PLACE]), int(table[at.SEATS])
    return (1.0 if place < seats else 0.0, (seats - place) / (seats - 1)) if place else (-1.0, -1.0)
