"""Where things lie in the simulator's arrays, and how a move is packed into a number."""

from cardtable.games.makao.features import CLUES, SWITCHES

# A table.
SEATS, DECKS, RULES, PLAIN_START = range(4)
(
    PAIRS,
    JOKERS,
    WILD_QUEENS,
    KINGS_CANCEL,
    MIXED_ATTACKS,
    PLAY_DRAWN,
    FIRST_SAVES,
    QUEEN_ON_CALL,
    DEMAND_QUEENS,
    RUNS,
    PLAIN_FINISH,
    PLAY_ON,
) = (1 << number for number in range(len(SWITCHES)))

# A state, read as int64 so that a set of cards is one mask. `DRAWN` is the card itself.
TO_ACT, ATTACK, BACKWARD_FROM, SKIPS, DEMAND, DEMAND_TURNS, CALLED_SUIT, DRAWN, TOP, DECLARED = range(10)
PILED, PILED_TWICE, STOCK_SIZE, FIRST_SEAT = range(10, 14)
HELD, HELD_TWICE, SIZE, MISSING, PLACE, ASKED, LACKS = range(FIRST_SEAT, FIRST_SEAT + 7)
"""Of seat 0. Each further seat lies `STRIDE` on."""
STRIDE = 6 + CLUES
STOCK = FIRST_SEAT + 8 * STRIDE
WORDS = STOCK + 108

# A move: the last card, then the call plus one, a Joker's card, a run's first card and a set's suits.
DECLINE = 0
CALL_SHIFT, DECLARED_SHIFT, RUN_SHIFT, SUITS_SHIFT, TWINS_SHIFT = 6, 10, 16, 22, 26
