"""The features of cardtable/games/shed/features.py, from a flat state."""

import numpy as np

from cardtable.games.shed import features as real
from cardtable.games.shed.features import ABSENT
from cardtable.model.card import JOKER
from scripts.training.shed import layout as at
from scripts.training.shed.engine import (
    cards_left,
    cheapest,
    fitting,
    has,
    next_seat,
    part,
    rank_to_beat,
    run_on_top,
    top_rank,
)
from scripts.training.simulator import compiled

FACT_STARTS = np.array(real.FACT_STARTS)
TABLE_FACTS, SEAT_FACTS = 15, 4
size_class = compiled(real.size_class)


@compiled
def _known_hand(seat, observer):
    return part(seat) + (at.HAND if seat == observer else at.SHOWN)


@compiled
def _known_playable(state, seat, observer):
    return _known_hand(seat, observer) if state[part(seat) + at.HAND_SIZE] else part(seat) + at.UPS


@compiled
def _hidden(state, seat, observer):
    counts, hidden = _known_hand(seat, observer), int(state[part(seat) + at.HAND_SIZE])
    for rank in range(2, at.RANK_ROOM):
        hidden -= int(state[counts + rank])
    return hidden


@compiled
def count_cards(state, table, observer):
    """Counts by rank: the unseen cards, and after them the pile."""
    counts = np.zeros(2 * at.RANK_ROOM, np.int16)
    for index in range(at.PILE, at.PILE + state[at.PILE_SIZE]):
        counts[at.RANK_ROOM + state[index]] += 1
    for rank in range(2, at.RANK_ROOM):
        counts[rank] = table[at.DECK + rank] - state[at.GONE + rank] - counts[at.RANK_ROOM + rank]
    for seat in range(table[at.SEATS]):
        hand, ups = _known_hand(seat, observer), part(seat) + at.UPS
        for rank in range(2, at.RANK_ROOM):
            counts[rank] -= state[hand + rank] + state[ups + rank]
    return counts


@compiled
def _zone(active, count, table, zone, source, start):
    for rank in range(2, at.RANK_ROOM):
        if source[start + rank]:
            active[count] = zone + table[at.ROLE + rank] * 4 + min(source[start + rank], 4) - 1
            count += 1
    return count


@compiled
def _magic(state, table, seat, observer):
    counts, magic = _known_playable(state, seat, observer), 0
    for rank in range(2, at.RANK_ROOM):
        if has(table, rank, at.WILD):
            magic += int(state[counts + rank])
    return min(magic, 4)


@compiled
def _risk(state, seat, observer, fits, unseen):
    own = part(seat)
    hidden = (
        min(_hidden(state, seat, observer), 3) if state[own + at.HAND_SIZE] + state[own + at.UP_SIZE] else 1
    )
    misses = total = 0
    for rank in range(2, at.RANK_ROOM):
        total += int(unseen[rank])
        misses += int(unseen[rank]) * (1 - (fits >> rank & 1))
    return 8 * misses**hidden // max(total, 1) ** hidden


@compiled
def _table_facts(state, table, seat, unseen, facts):
    """Returns the seat that plays last before `seat`."""
    actor, still_in, size = int(state[at.TO_ACT]), int(state[at.STILL_IN]), int(state[at.PILE_SIZE])
    last, turn, fewest, most = seat, 0, real.SIZES, 0
    for steps in range(1, still_in):
        last = next_seat(state, table, last)
        turn = steps if last == actor else turn
        cards = size_class(cards_left(state, last))
        fewest, most = min(fewest, cards), max(most, cards)
    mine, fits, top, run = (
        int(actor == seat),
        fitting(state, table),
        top_rank(state),
        min(run_on_top(state), 3),
    )
    held = _known_playable(state, actor, seat)
    answer = table[at.ROLE + cheapest(state, table, held, fits)]
    risk = 0 if answer else _risk(state, actor, seat, fits, unseen)
    digits = int(size > 0) + int(size > 1) + int(size > 3) + int(size > 7) + int(size > 15)
    facts[0] = (table[at.SEATS] - 2) * 7 + still_in - 2
    facts[1] = int(state[at.SETTING_UP] > 0) * 8 + min(turn, 3) * 2 + int(turn == still_in - 1)
    facts[2] = size_class(int(state[at.STOCK_SIZE]))
    facts[3] = (table[at.ROLE + rank_to_beat(state, table)] * 2 + int(top == JOKER)) * 2 + mine
    facts[4] = table[at.ROLE + top] * 3 + run - 1 if size else ABSENT
    facts[5] = size_class(size) * 2 + mine
    facts[6] = answer * 2 + mine
    facts[7] = (risk * 6 + digits) * 2 + mine
    facts[8] = mine if fits >> top & 1 and run + state[held + top] >= 4 else ABSENT
    own_answer = table[at.ROLE + cheapest(state, table, _known_playable(state, seat, seat), fits)]
    facts[9] = ABSENT if mine else own_answer
    facts[10] = _magic(state, table, seat, seat) * 5 + _magic(
        state, table, next_seat(state, table, seat), seat
    )
    facts[11] = min(state[at.STALE] * 5 // table[at.STALE_LIMIT], 5) - 1
    facts[12] = 0 if state[at.LAID] else ABSENT
    facts[13] = fewest if still_in > 2 else ABSENT
    facts[14] = most if still_in > 2 else ABSENT
    return last


@compiled
def _seat_facts(state, seat, observer, facts, first):
    own, late, ranks = part(seat), int(state[at.STOCK_SIZE] == 0), 0
    for rank in range(2, at.RANK_ROOM):
        ranks += int(state[_known_hand(seat, observer) + rank] > 0)
    size = int(state[own + at.HAND_SIZE])
    facts[first] = size_class(size) * 2 + late
    facts[first + 1] = min(_hidden(state, seat, observer), 6)
    facts[first + 2] = ranks * 2 + late
    facts[first + 3] = (state[own + at.UP_SIZE] * 4 + state[own + at.DOWN_SIZE]) * 2 + int(size == 0)


@compiled
def features(state, table, seat, active):
    counts, following = count_cards(state, table, seat), next_seat(state, table, seat)
    # The facts are written first, and then packed into features where they lie.
    last = _table_facts(state, table, int(seat), counts, active)
    _seat_facts(state, seat, seat, active, TABLE_FACTS)
    _seat_facts(state, following, seat, active, TABLE_FACTS + SEAT_FACTS)
    if last != following:
        _seat_facts(state, last, seat, active, TABLE_FACTS + 2 * SEAT_FACTS)
    count = 0
    for fact in range(TABLE_FACTS + SEAT_FACTS * (2 + int(last != following))):
        if active[fact] != ABSENT:
            active[count] = FACT_STARTS[fact] + active[fact]
            count += 1
    for rule in range(table[at.HOUSE_RULE_COUNT]):
        active[count] = table[at.HOUSE_RULES + rule]
        count += 1
    for rank in range(at.RANK_ROOM):
        counts[rank] = (counts[rank] + table[at.DECKS] - 1) >> table[at.DECKS] - 1
    late = 0 if state[at.STOCK_SIZE] else real.ZONE
    zones = (
        (real.HAND + late, part(seat) + at.HAND),
        (real.UP + late, part(seat) + at.UPS),
        (real.NEXT_HAND + late, part(following) + at.SHOWN),
        (real.NEXT_UP + late, part(following) + at.UPS),
        (real.LAST_HAND, part(last) + at.SHOWN),
        (real.LAST_UP, part(last) + at.UPS),
    )
    for number in range(4 if last == following else 6):
        count = _zone(active, count, table, zones[number][0], state, zones[number][1])
    for zone, start in ((real.UNSEEN + late, 0), (real.PILE, at.RANK_ROOM)):
        count = _zone(active, count, table, zone, counts, start)
    return count
