"""Which cards fit, and every legal play. Players here always call Macao, so none is ever caught."""

from cardtable.games.makao.features import CLUBS_MASK, JOKERS_MASK, LOWEST_CARD
from cardtable.model.card import ACE, JACK, JOKER, KING, QUEEN
from scripts.training.makao import layout as at
from scripts.training.makao.shared import rank_mask
from scripts.training.simulator import MOST_MOVES, compiled

FIGHTING_KINGS, CANCELLING_KINGS = 0b1100 << 4 * KING - LOWEST_CARD, 0b0011 << 4 * KING - LOWEST_CARD
BATTLE_CARDS = rank_mask(2) | rank_mask(3) | FIGHTING_KINGS


@compiled
def bit(card):
    return 1 << card - LOWEST_CARD


@compiled
def action_cards(rules):
    cards = BATTLE_CARDS | rank_mask(4) | rank_mask(JACK) | rank_mask(ACE) | JOKERS_MASK
    cards |= CANCELLING_KINGS if rules & at.KINGS_CANCEL else 0
    return cards | (rank_mask(QUEEN) if rules & at.WILD_QUEENS else 0)


@compiled
def matching(words, rules):
    """What fits when no attack or 4s are pending."""
    top, jokers = words[at.DECLARED] or words[at.TOP], JOKERS_MASK if rules & at.JOKERS else 0
    wild = rank_mask(QUEEN) if rules & at.WILD_QUEENS else 0
    if words[at.DEMAND]:
        return rank_mask(words[at.DEMAND]) | rank_mask(JACK) | jokers
    if words[at.CALLED_SUIT] >= 0:
        wild = wild if rules & at.QUEEN_ON_CALL else 0
        return CLUBS_MASK << words[at.CALLED_SUIT] | rank_mask(ACE) | wild | jokers
    if bit(top) & wild:
        return CLUBS_MASK * 15 | jokers
    return CLUBS_MASK << (top & 3) | rank_mask(top >> 2) | wild | jokers


@compiled
def fitting(words, rules):
    top, jokers = words[at.DECLARED] or words[at.TOP], JOKERS_MASK if rules & at.JOKERS else 0
    if words[at.ATTACK]:
        by_suit = CLUBS_MASK << (top & 3) & BATTLE_CARDS if rules & at.MIXED_ATTACKS else 0
        return rank_mask(top >> 2) & action_cards(rules) | by_suit | jokers
    return rank_mask(4) | jokers if words[at.SKIPS] else matching(words, rules)


@compiled
def cards_of(move):
    """The cards that a play lays, and those of them that it lays twice."""
    last, first = move & 63, move >> at.RUN_SHIFT & 63
    if first:
        return (2 * bit(max(first, last)) - bit(min(first, last))) & CLUBS_MASK << (last & 3), 0
    shift = (last & ~3) - LOWEST_CARD
    return (move >> at.SUITS_SHIFT & 15) << shift, (move >> at.TWINS_SHIFT & 15) << shift


@compiled
def _add(words, rules, move, laid, moves, total):
    """Adds a play of `laid` cards with each of its calls, as far as there is room."""
    goes_out = laid == words[at.SIZE + at.STRIDE * words[at.TO_ACT]]
    if goes_out and rules & at.PLAIN_FINISH and bit(move & 63) & action_cards(rules):
        return total
    rank = (move >> at.DECLARED_SHIFT & 63 or move & 63) >> 2
    calls = 0b1111 << 1 if rank == ACE else 1
    if rank == JACK:
        queens = rules & at.DEMAND_QUEENS != 0 and rules & at.WILD_QUEENS == 0
        calls = ((0b111111 << 5 | (1 << QUEEN if queens else 0)) & ~(1 << words[at.DEMAND]) | 1) << 1
    for call in range(QUEEN + 2):
        if calls >> call & 1 and total < MOST_MOVES:
            moves[total] = move | call << at.CALL_SHIFT
            total += 1
    return total


@compiled
def _add_sets(words, rules, rank, held, twins, fits, moves, total):
    """`held`, `twins` and `fits` have a bit for each suit."""
    for suits in range(1, 16):
        for doubled in range(twins + 1):
            laid = suits.bit_count() + doubled.bit_count()
            if suits & ~held or doubled & ~(twins & suits) or (laid == 2 and not rules & at.PAIRS):
                continue
            for suit in range(4):
                openers = suits if laid == 1 else suits & ~(1 << suit) | doubled
                if suits >> suit & 1 and openers & fits:
                    move = 4 * rank + suit | suits << at.SUITS_SHIFT | doubled << at.TWINS_SHIFT
                    total = _add(words, rules, move, laid, moves, total)
    return total


@compiled
def _add_runs(words, rules, held, fits, moves, total):
    for first in range(LOWEST_CARD, 4 * JOKER):
        for step in (4, -4):
            last, laid = first + step, 2
            while held & fits & bit(first) and LOWEST_CARD <= last < 4 * JOKER and held & bit(last):
                if laid >= 3:
                    total = _add(words, rules, last | first << at.RUN_SHIFT, laid, moves, total)
                last, laid = last + step, laid + 1
    return total


@compiled
def list_moves(words, rules, moves):
    """Fills `moves`, the one that lays no card first, and returns how many there are."""
    seat, fits = at.STRIDE * words[at.TO_ACT], fitting(words, rules)
    held, twins = words[at.HELD + seat], words[at.HELD_TWICE + seat]
    if words[at.DRAWN]:
        held, twins = bit(words[at.DRAWN]), 0
    moves[0], total = at.DECLINE, 1
    for rank in range(2, JOKER):
        shift = 4 * rank - LOWEST_CARD
        if (held & fits) >> shift & 15:
            total = _add_sets(
                words, rules, rank, held >> shift & 15, twins >> shift & 15, fits >> shift & 15, moves, total
            )
    for joker in range(4 * JOKER + 2, 4 * JOKER + 4):
        for card in range(LOWEST_CARD, 4 * JOKER if held & bit(joker) else 0):
            if fits & bit(card):
                move = joker | card << at.DECLARED_SHIFT | 1 << (joker & 3) + at.SUITS_SHIFT
                total = _add(words, rules, move, 1, moves, total)
    if rules & at.RUNS and not (words[at.ATTACK] or words[at.SKIPS] or words[at.DEMAND]):
        total = _add_runs(words, rules, held, fits, moves, total)
    return total
