"""Where things lie in the flat arrays, and how the real rules and states are written into them."""

from itertools import accumulate

import numpy as np

from cardtable.games.shed.features import Features
from cardtable.games.shed.moves import CHANCE, FLIP, PASS, PICKUP, UP
from cardtable.games.shed.powers import Ability
from cardtable.model.card import JOKER, RANKS, rank_of
from cardtable.model.move import PLAY

RANK_ROOM = JOKER + 1
"""Cards are counted by rank. In a hand, rank 0 is a card that was drawn in imagination and is not known."""
MOST_CARDS = 108

# A table: single numbers, then lists by rank. In a set of fitting ranks, the 2 is bit 0.
SEATS, DECKS, FREE_PICKUP, SWAP, LOWEST_LEADS, FAILED_UPCARD, MAY_CHANCE, ADD_DRAWN, PLAIN_FINISH = range(9)
STALE_LIMIT, HOUSE_RULE_COUNT, HOUSE_RULES = range(9, 12)
DECK, ROLE, STRENGTH, ABILITIES, FITS, FITS_ON_JOKER, TABLE_SIZE = range(32, 32 + 7 * RANK_ROOM, RANK_ROOM)
_BITS = (Ability.WILD, Ability.TRANSPARENT, Ability.BURNS, Ability.AGAIN, Ability.SKIPS, Ability.REVERSES)
WILD, TRANSPARENT, BURNS, AGAIN, SKIPS, REVERSES = (1 << bit for bit in range(len(_BITS)))

# A seat's part of a state. `SHOWN` counts the cards of its hand that everybody has seen.
HAND, SHOWN, UPS, DOWNS, HAND_SIZE, UP_SIZE, DOWN_SIZE, PLACE, SEAT_SIZE = accumulate(
    (RANK_ROOM, RANK_ROOM, RANK_ROOM, 3, 1, 1, 1, 1), initial=0
)
# A state. `ADDABLE` is how many drawn cards may join the play, and `GONE` counts the burned cards by rank.
TO_ACT, SETTING_UP, STALE, DIRECTION, LAID, ADDABLE, STILL_IN, STOCK_SIZE, PILE_SIZE, GONE = range(10)
STOCK, PILE, FIRST_SEAT, STATE_SIZE = accumulate(
    (MOST_CARDS, MOST_CARDS, 8 * SEAT_SIZE), initial=GONE + RANK_ROOM
)

# A move is four hexadecimal digits: its kind, then a rank and a count, or else three ranks.
PLAYS, LAYS_UP, FLIPS, PICKS_UP, CHANCES, PASSES = range(6)
_KINDS = {
    PLAY: PLAYS,
    UP: LAYS_UP,
    FLIP: FLIPS,
    PICKUP.verb: PICKS_UP,
    CHANCE.verb: CHANCES,
    PASS.verb: PASSES,
}


def table_of(rules):
    options, powers, features = rules.options, rules.powers, Features(rules)
    switches = [options[name] for name in ("decks", "free_pickup", "swap_upcards")]
    switches += [options["lead"] == "lowest"]
    switches += [options[name] for name in ("failed_upcard", "chance", "add_drawn", "plain_finish")]
    head = [rules.seats, *switches, rules.stale_limit, len(features.house_rules), *features.house_rules]
    table = np.zeros(TABLE_SIZE, np.int16)
    table[: len(head)] = head
    table[DECK:ROLE] = _counts(rules.deck)
    table[ROLE:STRENGTH] = features.roles
    for rank, held in powers.of.items():
        table[STRENGTH + rank] = powers.strength(rank)
        table[ABILITIES + rank] = sum(1 << bit for bit, ability in enumerate(_BITS) if ability in held)
    for beat in (0, *RANKS):
        pile = [beat << 2] if beat else []
        for start, cards in ((FITS, pile), (FITS_ON_JOKER, [*pile, JOKER << 2])):
            table[start + beat] = sum(1 << rank - 2 for rank in powers.fitting(cards))
    return table


def state_of(real, shown):
    """A real state, given the known cards of each hand as an onlooker sees it."""
    state = np.zeros(STATE_SIZE, np.int16)
    addable = len(real.addable()) if real.laid else 0
    state[:STILL_IN] = real.to_act, real.setting_up, real.stale, real.direction, real.laid, addable
    state[STILL_IN:GONE] = real.places.count(0), len(real.stock), len(real.pile)
    state[GONE:STOCK] = _counts(real.burned)
    lists = {STOCK: real.stock, PILE: real.pile}
    for seat, (hand, up, down) in enumerate(zip(real.hands, real.ups, real.downs, strict=True)):
        at = FIRST_SEAT + seat * SEAT_SIZE
        state[at : at + DOWNS] = [*_counts(hand), *_counts(shown[seat]), *_counts(up)]
        state[at + HAND_SIZE : at + SEAT_SIZE] = len(hand), len(up), len(down), real.places[seat]
        lists[at + DOWNS] = down
    for start, cards in lists.items():
        state[start : start + len(cards)] = list(map(rank_of, cards))
    return state


def code_of(move):
    digits = sorted(map(rank_of, move.cards))
    if move.verb == PLAY:
        digits = [digits[0], len(digits)]
    return _KINDS[move.verb] << 12 | sum(
        digit << shift for digit, shift in zip(digits, (8, 4, 0), strict=False)
    )


def _counts(cards):
    return np.bincount(np.array([rank_of(card) for card in cards if card > 0], int), minlength=RANK_ROOM)
