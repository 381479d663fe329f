"""Dealing and making moves, with the clues that the other seats gather from them."""

import numpy as np

from cardtable.games.makao.features import CLUBS_MASK, CLUES, LOWEST_CARD
from cardtable.model.card import ACE, JACK, JOKER, KING, QUEEN
from scripts.training.makao import layout as at
from scripts.training.makao.plays import CANCELLING_KINGS, FIGHTING_KINGS, bit, cards_of, fitting
from scripts.training.makao.shared import rank_mask
from scripts.training.simulator import compiled

KING_OF_SPADES = 0b1000 << 4 * KING - LOWEST_CARD
SEEING = np.bool_(False)
"""Not blind. A plain False would have each function compiled once more."""


@compiled
def shuffle(cards):
    for index in range(1, len(cards)):
        other = int(np.random.random() * (index + 1))
        cards[index], cards[other] = cards[other], cards[index]


@compiled
def _gain(words, where, card):
    """Adds a card to the mask at `where`, or its twin to the mask after that."""
    words[where + 1] |= words[where] & bit(card)
    words[where] |= bit(card)


@compiled
def _restock(words):
    words[at.PILED_TWICE if words[at.PILED_TWICE] & bit(words[at.TOP]) else at.PILED] ^= bit(words[at.TOP])
    added, stock = words[at.PILED].bit_count() + words[at.PILED_TWICE].bit_count(), words[at.STOCK :]
    for index in range(words[at.STOCK_SIZE] - 1, -1, -1):
        stock[index + added] = stock[index]
    index = 0
    for card in range(LOWEST_CARD, 64):
        for where in (at.PILED, at.PILED_TWICE):
            if words[where] & bit(card):
                stock[index] = card
                index += 1
    shuffle(stock[:added])
    words[at.STOCK_SIZE] += added
    words[at.PILED], words[at.PILED_TWICE] = bit(words[at.TOP]), 0


@compiled
def _draw(words, count, blind):
    """Returns the last card drawn: 0 if there was none, and -1 if the seat is `blind` to it."""
    if words[at.STOCK_SIZE] < count:
        _restock(words)
    seat, card = at.STRIDE * words[at.TO_ACT], 0
    for _ in range(min(count, words[at.STOCK_SIZE])):
        words[at.STOCK_SIZE] -= 1
        words[at.SIZE + seat] += 1
        card = -1 if blind else words[at.STOCK + words[at.STOCK_SIZE]]
        if not blind:
            _gain(words, at.HELD + seat, card)
    return card


@compiled
def deal(words, table):
    words[:] = 0
    words[at.BACKWARD_FROM] = words[at.CALLED_SUIT] = -1
    stock, size = words[at.STOCK :], 0
    for card in range(LOWEST_CARD, 64):
        if card < 4 * JOKER or (card & 2 and table[at.RULES] & at.JOKERS):
            for _ in range(table[at.DECKS]):
                stock[size] = card
                size += 1
    shuffle(stock[:size])
    words[at.STOCK_SIZE] = size
    for seat in range(table[at.SEATS]):
        words[at.TO_ACT] = seat
        _draw(words, 5, SEEING)
    size = words[at.STOCK_SIZE]
    while True:
        rank = stock[size - 1] >> 2
        if 5 <= rank <= 10 or rank == QUEEN or (rank != JOKER and not table[at.PLAIN_START]):
            break
        shuffle(stock[:size])
    words[at.TOP], words[at.PILED], words[at.STOCK_SIZE] = stock[size - 1], bit(stock[size - 1]), size - 1
    words[at.TO_ACT] = int(np.random.random() * table[at.SEATS])


@compiled
def neighbour(words, seats, seat, way):
    seat = (seat + way + seats) % seats
    while words[at.PLACE + at.STRIDE * seat]:
        seat = (seat + way + seats) % seats
    return seat


@compiled
def still_in(words, seats):
    total = 0
    for seat in range(seats):
        total += words[at.PLACE + at.STRIDE * seat] == 0
    return total


@compiled
def _take_attack(words, blind):
    _draw(words, words[at.ATTACK], blind)
    words[at.ATTACK] = 0


@compiled
def _end_turn(words, seats):
    if words[at.BACKWARD_FROM] >= 0 and not words[at.ATTACK]:
        words[at.TO_ACT] = words[at.BACKWARD_FROM]
    words[at.BACKWARD_FROM] = -1
    while True:
        if words[at.DEMAND]:
            words[at.DEMAND_TURNS] -= 1
            if not words[at.DEMAND_TURNS]:
                words[at.DEMAND] = 0
        words[at.TO_ACT] = neighbour(words, seats, words[at.TO_ACT], 1)
        missing = at.MISSING + at.STRIDE * words[at.TO_ACT]
        if not words[missing]:
            return
        _take_attack(words, SEEING)
        words[missing] += words[at.SKIPS] - 1
        words[at.SKIPS] = 0


@compiled
def decline(words, seats, rules, blind):
    seat, fits = at.STRIDE * words[at.TO_ACT], fitting(words, rules)
    size, kept = words[at.SIZE + seat], words[at.DRAWN]
    words[at.DRAWN] = 0
    for index in range(0 if kept else min(size, CLUES)):
        words[at.LACKS + seat + index] |= fits
    if words[at.SKIPS]:
        words[at.MISSING + seat] += words[at.SKIPS] - 1
        words[at.SKIPS] = 0
    elif not kept and (rules & at.FIRST_SAVES or not words[at.ATTACK]):
        card = _draw(words, 1, blind)
        if card and rules & at.PLAY_DRAWN and size < CLUES:
            words[at.LACKS + seat + size] = fits
        if card > 0 and fits & bit(card) and (words[at.ATTACK] or rules & at.PLAY_DRAWN):
            words[at.DRAWN] = card
            return
    if words[at.ATTACK] and rules & at.FIRST_SAVES:
        words[at.ATTACK] -= 1
    _take_attack(words, blind)
    _end_turn(words, seats)


@compiled
def _lay(words, seat, card):
    words[seat + (at.HELD_TWICE if words[at.HELD_TWICE + seat] & bit(card) else at.HELD)] ^= bit(card)
    _gain(words, at.PILED, card)
    words[at.SIZE + seat] -= 1
    lacks, index = at.LACKS + seat, 0
    while index < min(words[at.SIZE + seat], CLUES) and words[lacks + index] & bit(card):
        index += 1
    for later in range(index, CLUES):
        words[lacks + later] = words[lacks + later + 1] if later + 1 < CLUES else 0


@compiled
def _go_out(words, seats, rules):
    """Says whether that ends the game."""
    words[at.PLACE + at.STRIDE * words[at.TO_ACT]] = seats + 1 - still_in(words, seats)
    if rules & at.PLAY_ON and still_in(words, seats) > 1:
        return False
    for seat in range(0, at.STRIDE * seats, at.STRIDE):
        if words[at.SIZE + seat]:
            for other in range(0, at.STRIDE * seats, at.STRIDE):
                words[at.PLACE + seat] += words[at.SIZE + other] < words[at.SIZE + seat]
            words[at.PLACE + seat] += 1
    words[at.TO_ACT] = -1
    return True


@compiled
def _battle(words, seats, rules, once, twice):
    """Says whether the previous seat must now reply."""
    rivals = still_in(words, seats) - (words[at.SIZE + at.STRIDE * words[at.TO_ACT]] > 0)
    backward = not words[at.ATTACK] and once & FIGHTING_KINGS == KING_OF_SPADES and rivals > 1
    if rules & at.KINGS_CANCEL and once & CANCELLING_KINGS:
        words[at.ATTACK] = 0
    for cards, each in ((rank_mask(2), 2), (rank_mask(3), 3), (FIGHTING_KINGS, 5)):
        words[at.ATTACK] += each * ((once & cards).bit_count() + (twice & cards).bit_count())
    if backward:
        words[at.BACKWARD_FROM] = words[at.TO_ACT]
        words[at.TO_ACT] = neighbour(words, seats, words[at.TO_ACT], -1)
        if not words[at.MISSING + at.STRIDE * words[at.TO_ACT]]:
            return True
        _take_attack(words, SEEING)
    return False


@compiled
def play(words, seats, rules, move):
    seat, (once, twice) = at.STRIDE * words[at.TO_ACT], cards_of(move)
    left = once
    while left:
        card = ((left & -left) - 1).bit_count() + LOWEST_CARD
        left &= left - 1
        for _ in range(2 if twice & bit(card) else 1):
            _lay(words, seat, card)
    words[at.TOP], words[at.DECLARED] = move & 63, move >> at.DECLARED_SHIFT & 63
    words[at.CALLED_SUIT], words[at.DRAWN], words[at.ASKED + seat] = -1, 0, 0
    if not words[at.SIZE + seat] and _go_out(words, seats, rules):
        return
    top, call = words[at.DECLARED] or words[at.TOP], (move >> at.CALL_SHIFT & 15) - 1
    if words[at.DECLARED] or move >> at.RUN_SHIFT & 63:
        once = bit(top)
    if top >> 2 == 4:
        words[at.SKIPS] += once.bit_count() + twice.bit_count()
    elif top >> 2 == ACE:
        words[at.CALLED_SUIT], words[at.ASKED + seat] = call, CLUBS_MASK << call
    elif top >> 2 == JACK:
        words[at.DEMAND], words[at.DEMAND_TURNS] = call, still_in(words, seats) + 1 if call else 0
        words[at.ASKED + seat] = rank_mask(call) if call else 0
    elif _battle(words, seats, rules, once, twice):
        return
    _end_turn(words, seats)
