"""Shed's moves on a flat state. With `blind`, a seat's draws are unknown, as when it thinks ahead."""

import numpy as np

from cardtable.model.card import JOKER
from scripts.training.shed import layout as at
from scripts.training.simulator import compiled


@compiled
def part(seat):
    """Where a seat's part of the state begins."""
    return at.FIRST_SEAT + int(seat) * at.SEAT_SIZE


@compiled
def playable(state, seat):
    """Where the counts of the cards that a seat plays from begin."""
    return part(seat) + (at.HAND if state[part(seat) + at.HAND_SIZE] else at.UPS)


@compiled
def cards_left(state, seat):
    own = part(seat)
    return int(state[own + at.HAND_SIZE] + state[own + at.UP_SIZE] + state[own + at.DOWN_SIZE])


@compiled
def has(table, rank, ability):
    return table[at.ABILITIES + rank] & ability != 0


@compiled
def top_rank(state):
    return int(state[at.PILE + state[at.PILE_SIZE] - 1]) if state[at.PILE_SIZE] else 0


@compiled
def run_on_top(state):
    size, run = state[at.PILE_SIZE], 0
    while run < size and state[at.PILE + size - 1 - run] == state[at.PILE + size - 1]:
        run += 1
    return run


@compiled
def rank_to_beat(state, table):
    for index in range(state[at.PILE_SIZE] - 1, -1, -1):
        if not has(table, state[at.PILE + index], at.TRANSPARENT):
            return int(state[at.PILE + index])
    return 0


@compiled
def fitting(state, table):
    """A bit for each rank that fits, by its number."""
    start = at.FITS_ON_JOKER if top_rank(state) == JOKER else at.FITS
    return int(table[start + rank_to_beat(state, table)]) << 2


@compiled
def cheapest(state, table, counts, fits):
    """The weakest rank that fits among those counted at `counts`, or 0."""
    best = 0
    for rank in range(2, at.RANK_ROOM):
        held = state[counts + rank] > 0 and fits >> rank & 1 != 0
        if held and (best == 0 or table[at.STRENGTH + rank] < table[at.STRENGTH + best]):
            best = rank
    return best


@compiled
def next_seat(state, table, seat):
    following = int(seat + state[at.DIRECTION] + table[at.SEATS]) % int(table[at.SEATS])
    while state[part(following) + at.PLACE]:
        following = int(following + state[at.DIRECTION] + table[at.SEATS]) % int(table[at.SEATS])
    return following


@compiled
def _draw(state):
    state[at.STOCK_SIZE] -= 1
    return int(state[at.STOCK + state[at.STOCK_SIZE]])


@compiled
def deal(state, table):
    state[:] = 0
    for rank in range(at.RANK_ROOM):
        for _ in range(table[at.DECK + rank]):
            place = np.random.randint(state[at.STOCK_SIZE] + 1)
            state[at.STOCK + state[at.STOCK_SIZE]] = state[at.STOCK + place]
            state[at.STOCK + place] = rank
            state[at.STOCK_SIZE] += 1
    for seat in range(table[at.SEATS]):
        own = part(seat)
        for index in range(3):
            state[own + at.DOWNS + index] = _draw(state)
            state[own + (at.UPS if table[at.SWAP] else at.HAND) + _draw(state)] += 1
            state[own + at.HAND + _draw(state)] += 1
        state[own + at.DOWN_SIZE], state[own + at.UP_SIZE] = 3, 3 * table[at.SWAP]
        state[own + at.HAND_SIZE] = 6 - state[own + at.UP_SIZE]
    state[at.SETTING_UP] = state[at.STILL_IN] = table[at.SEATS]
    state[at.DIRECTION], state[at.TO_ACT] = 1, np.random.randint(table[at.SEATS])


@compiled
def _choose_upcards(state, table, move, blind):
    seat, seats = int(state[at.TO_ACT]), int(table[at.SEATS])
    own = part(seat)
    for rank in range(2, at.RANK_ROOM):
        chosen = int(move >> 8 & 15 == rank) + int(move >> 4 & 15 == rank) + int(move & 15 == rank)
        taken = state[own + at.UPS + rank] - chosen
        state[own + at.UPS + rank] = chosen
        state[own + at.HAND + rank] += taken
        state[own + at.SHOWN + rank] = max(taken, 0)
    state[own + at.HAND_SIZE] = state[own + at.UP_SIZE] = 3
    state[at.SETTING_UP] -= 1
    state[at.TO_ACT] = (seat + 1) % seats
    if table[at.LOWEST_LEADS] and not state[at.SETTING_UP]:
        for rank in range(2, at.RANK_ROOM):
            for step in range(1, seats + 1):
                other = (seat + step) % seats
                counts = part(other) + (at.SHOWN if blind and other != seat else at.HAND)
                if state[counts + rank] and not has(table, rank, at.WILD):
                    state[at.TO_ACT] = other
                    return


@compiled
def _clear_pile(state, burn):
    own = part(state[at.TO_ACT])
    for index in range(at.PILE, at.PILE + state[at.PILE_SIZE]):
        if burn:
            state[at.GONE + state[index]] += 1
        else:
            _take(state, own, state[index])
    state[at.PILE_SIZE] = 0
    if burn:
        state[at.STALE] = 0


@compiled
def _take(state, own, rank):
    state[own + at.HAND + rank] += 1
    state[own + at.SHOWN + rank] += 1
    state[own + at.HAND_SIZE] += 1


@compiled
def _pass_on(state, table, laid):
    seat, rank = int(state[at.TO_ACT]), top_rank(state)
    if has(table, rank, at.REVERSES) and laid % 2:
        state[at.DIRECTION] = -state[at.DIRECTION]
    still_in = state[part(seat) + at.PLACE] == 0
    following = seat if has(table, rank, at.AGAIN) and still_in else next_seat(state, table, seat)
    if has(table, rank, at.SKIPS):
        for _ in range(min(laid, state[at.STILL_IN] - int(still_in))):
            following = next_seat(state, table, following)
    state[at.TO_ACT] = following


@compiled
def _go_out(state, table, laid):
    seat = state[at.TO_ACT]
    state[at.STILL_IN] -= 1
    state[part(seat) + at.PLACE] = table[at.SEATS] - state[at.STILL_IN]
    state[at.STALE] = 0
    if state[at.STILL_IN] > 1:
        _pass_on(state, table, laid)
    else:
        state[part(next_seat(state, table, seat)) + at.PLACE] = table[at.SEATS]
        state[at.TO_ACT], state[at.STILL_IN] = -1, 0


@compiled
def _lay(state, table, rank, count, fits, blind):
    """Puts cards on the pile, and settles all that follows."""
    seat, own = state[at.TO_ACT], part(state[at.TO_ACT])
    for _ in range(count):
        state[at.PILE + state[at.PILE_SIZE]] = rank
        state[at.PILE_SIZE] += 1
    laid = count + int(state[at.LAID])
    state[at.LAID] = state[at.ADDABLE] = 0
    last = cards_left(state, seat) + state[at.STOCK_SIZE] == 0
    if not fits or (last and table[at.PLAIN_FINISH] and has(table, rank, at.WILD)):
        _clear_pile(state, state[at.STALE] > table[at.STALE_LIMIT])
        if state[own + at.HAND_SIZE]:
            state[at.TO_ACT] = next_seat(state, table, seat)
        else:
            _go_out(state, table, laid)
        return
    burns = has(table, rank, at.BURNS) or run_on_top(state) >= 4
    if burns:
        _clear_pile(state, burns)
    while state[at.STOCK_SIZE] and state[own + at.HAND_SIZE] < 3:
        drawn = _draw(state) * (not blind)
        state[own + at.HAND + drawn] += 1
        state[own + at.HAND_SIZE] += 1
        state[at.STALE] = 0
        if drawn == rank and table[at.ADD_DRAWN] and not burns:
            state[at.ADDABLE] += 1
    if state[at.ADDABLE]:
        state[at.LAID] = laid
    elif last:
        _go_out(state, table, laid)
    elif not burns:
        _pass_on(state, table, laid)


@compiled
def step(state, table, move, blind):
    seat, own = state[at.TO_ACT], part(state[at.TO_ACT])
    kind, rank, count = move >> 12, move >> 8 & 15, move >> 4 & 15
    if kind == at.LAYS_UP:
        _choose_upcards(state, table, move, blind)
    elif kind == at.PASSES:
        laid = int(state[at.LAID])
        state[at.LAID] = state[at.ADDABLE] = 0
        _pass_on(state, table, laid)
    elif kind == at.PICKS_UP:
        state[at.STALE] += 1
        _clear_pile(state, state[at.STALE] > table[at.STALE_LIMIT])
        if rank:
            state[own + at.UPS + rank] -= 1
            state[own + at.UP_SIZE] -= 1
            _take(state, own, rank)
        state[at.TO_ACT] = next_seat(state, table, seat)
    else:
        from_hand = kind == at.PLAYS and state[own + at.HAND_SIZE] > 0
        state[at.STALE] = state[at.STALE] + 1 if from_hand else 0
        if kind == at.PLAYS:
            state[playable(state, seat) + rank] -= count
            state[own + (at.HAND_SIZE if from_hand else at.UP_SIZE)] -= count
            state[own + at.SHOWN + rank] = max(state[own + at.SHOWN + rank] - count, 0)
        elif kind == at.CHANCES:
            rank, count = _draw(state), 1
        else:
            rank, count = int(state[own + at.DOWNS]), 1
            state[own + at.DOWNS], state[own + at.DOWNS + 1] = (
                state[own + at.DOWNS + 1],
                state[own + at.DOWNS + 2],
            )
            state[own + at.DOWN_SIZE] -= 1
        _lay(state, table, rank, count, kind == at.PLAYS or fitting(state, table) >> rank & 1 != 0, blind)
