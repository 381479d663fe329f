"""A seat's view of Makao as the inputs of the master's network.

Sets of cards are masks, with a bit for each card. Training compiles these very functions, so they keep to
whole numbers and tuples. Any change to them needs a newly trained network.
"""

from typing import NamedTuple

from cardtable.model.card import ACE, JACK, JOKER, KING, QUEEN

LOWEST_CARD = 8
"""The card of bit 0."""
CLUBS_MASK = 0x1111111111111
JOKERS_MASK = 0b11 << 54
CLUES = 6
"""How many cards of a rival's hand, oldest first, are followed."""
SWITCHES = (
    *("pairs", "jokers", "wild_queens", "kings_cancel", "mixed_attacks", "play_drawn", "first_saves"),
    *("queen_on_call", "demand_queens", "runs", "plain_finish", "play_on"),
)
PAIRS, JOKERS, RUNS = (1 << SWITCHES.index(name) for name in ("pairs", "jokers", "runs"))
SWITCH_COUNT = len(SWITCHES)
OWN_TURN, NEXT_TURN, PREVIOUS_TURN, FAR_TURN = range(4)

_KINDS = (0, 0, 0, 1, 2, 3, 3, 3, 3, 3, 3, 4, 5, 6, 7, 8)
"""By rank: 5 to 10 are all alike."""
_KIND_COUNT = 9
_SPECIAL_RANKS = (2, 3, 4, JACK, QUEEN, KING, ACE, JOKER)


class Glance(NamedTuple):
    """All that the network is told. The rival is the seat to act, or the next one on the seat's own turn."""

    decks: int
    switches: int
    held: int
    held_twice: int
    size: int
    """It counts cards that are only about to be drawn, too."""
    piled: int
    piled_twice: int
    top: int
    called_suit: int
    fitting: int
    matching: int
    """What will fit once the attack or the 4s are taken."""
    attack: int
    skips: int
    demand: int
    demand_turns: int
    drawn: int
    turn: int
    rivals: int
    out: int
    missing: int
    next_size: int
    next_missing: int
    previous_size: int
    previous_missing: int
    least_size: int
    rival_size: int
    rival_asked: int
    rival_lacks: tuple[int, ...]


def rank_mask(rank: int) -> int:
    return 15 << 4 * rank - LOWEST_CARD


def count(once: int, twice: int, among: int) -> int:
    return (once & among).bit_count() + (twice & among).bit_count()


def put(found: list[int], start: int, value: int, values: int) -> int:
    """Adds one of `values` features, the last standing for any higher value. Returns the next start."""
    found.append(start + min(value, values - 1))
    return start + values


def put_pair(found: list[int], start: int, one: int, ones: int, other: int, others: int) -> int:
    found.append(start + min(one, ones - 1) * others + min(other, others - 1))
    return start + ones * others


def unseen_cards(at: Glance) -> tuple[int, int]:
    deck = CLUBS_MASK * 15 | (JOKERS_MASK if at.switches & JOKERS else 0)
    wholly = deck & ~(at.held | at.piled)
    if at.decks == 1:
        return wholly, 0
    return deck & ~(at.held_twice | at.piled_twice | at.held & at.piled), wholly


def tenths_to_hold(at: Glance, unseen: int, unseen_twice: int, wanted: int) -> int:
    """The chance that the rival holds one of `wanted`: 0 for none at all, then 1 to 10."""
    missing = 10_000
    for index in range(min(at.rival_size, 12)):
        possible = ~at.rival_lacks[index] if index < CLUES else -1
        choices = count(unseen, unseen_twice, possible)
        if choices > 0:
            missing = missing * count(unseen, unseen_twice, possible & ~wanted) // choices
    return (10_999 - missing) // 1000


def may_hold(at: Glance, wanted: int) -> int:
    """How many of the rival's cards could be among `wanted`."""
    ruled_out = 0
    for lacks in at.rival_lacks:
        ruled_out += wanted & ~lacks == 0
    return max(at.rival_size - ruled_out, 0)


def put_ranks(found: list[int], start: int, at: Glance, unseen: int, twice: int) -> tuple[int, int, int]:
    """Also returns how many plays the hand needs, and how many of its ranks match the pile."""
    plays = openings = 0
    for rank in range(2, JOKER + 1):
        cards = rank_mask(rank)
        if at.held & cards:
            held, kind = count(at.held, at.held_twice, cards), _KINDS[rank]
            matches = 1 if at.held & cards & at.matching else 0
            plays += held if rank == JOKER or (held == 2 and not at.switches & PAIRS) else 1
            openings += matches
            after = put_pair(found, start, 2 * kind + matches, 2 * _KIND_COUNT, held - 1, 4)
            put_pair(
                found, after, 2 * kind + min(held - 1, 1), 2 * _KIND_COUNT, count(unseen, twice, cards), 4
            )
    start += 2 * (2 * _KIND_COUNT * 4)
    for rank in _SPECIAL_RANKS:
        cards = rank_mask(rank)
        stance = (2 if at.held & cards else 0) + min(may_hold(at, cards & (unseen | twice)), 1)
        start = put_pair(found, start, (count(unseen, twice, cards) + at.decks - 1) // at.decks, 5, stance, 4)
    return start, plays, openings


def put_suits(found: list[int], start: int, at: Glance, unseen: int, twice: int) -> int:
    """The suit to follow comes first and the others by length, so that what is learned of one serves all."""
    led = at.called_suit if at.called_suit >= 0 else at.top & 3
    order = [
        (0 if suit == led else 99 - count(at.held, at.held_twice, CLUBS_MASK << suit)) * 4 + suit
        for suit in range(4)
    ]
    for _ in range(4):
        key = min(order)
        suit = key & 3
        order[suit] = 999
        cards = CLUBS_MASK << suit
        length = count(at.held, at.held_twice, cards)
        start = put_pair(found, start, length, 5, may_hold(at, cards), 4)
        start = put(found, start, count(unseen, twice, cards) // at.decks // 2, 7)
        left = at.held & cards
        while left:
            rank = ((left & -left) - 1).bit_count() + LOWEST_CARD >> 2
            left &= left - 1
            # K♥ and K♠ are kinds of their own, the first in the place of the Joker, which has no suit.
            kind = _KIND_COUNT - 3 + suit if rank == KING and suit >= 2 else _KINDS[rank]
            in_set = count(at.held, at.held_twice, rank_mask(rank)) > 1
            found.append(start + 4 * kind + 2 * in_set + (length > 1))
        start += 4 * (_KIND_COUNT + 1)
    return start


def put_pile(found: list[int], start: int, at: Glance, plays: int, chance: int) -> int:
    pending = 1 if at.attack else 2 if at.skips else 3 if at.demand else 4 if at.called_suit >= 0 else 0
    own = 1 if at.turn == OWN_TURN else 0
    answers = count(at.held, at.held_twice, at.fitting)
    start = put_pair(found, start, 2 * pending + own, 10, answers, 4)
    start = put_pair(found, start, 2 * pending + own, 10, chance, 11)
    start = put_pair(found, start, 5 * min(answers, 1) + pending, 10, plays, 5)
    start = put_pair(found, start, 4 * own + min(at.rival_size - 1, 3), 8, chance, 11)
    start = put_pair(found, start, 4 * own + min(plays, 3), 8, chance, 11)
    start = put_pair(found, start, at.turn, 4, _KINDS[at.top >> 2], _KIND_COUNT)
    start = put_pair(found, start, at.turn, 4, at.attack, 13)
    start = put_pair(found, start, at.turn, 4, at.skips, 5)
    binding = 0 if not at.demand else 1 if at.demand_turns <= at.rivals else 2
    demanded = count(at.held, at.held_twice, rank_mask(at.demand)) if at.demand else 0
    start = put_pair(found, start, 3 * min(demanded, 3) + binding, 12, plays, 5)
    asked = 0 if not at.rival_asked else 1 if at.rival_asked & at.fitting == at.rival_asked else 2
    start = put_pair(found, start, asked, 3, at.rival_size - 1, 4)
    return put(found, start, at.drawn, 2)


def put_table(found: list[int], start: int, at: Glance) -> int:
    for switch in range(SWITCH_COUNT):
        if at.switches >> switch & 1:
            found.append(start + switch)
    start = put_pair(found, start + SWITCH_COUNT, at.decks - 1, 2, at.rivals - 1, 7)
    start = put_pair(found, start, at.out, 7, at.rivals - 1, 7)
    start = put(found, start, at.missing, 5)
    start = put(found, start, at.next_missing, 5)
    start = put_pair(found, start, at.rivals - 1, 2, at.next_size - 1, 18)
    if at.rivals > 1:
        after = put_pair(found, start, at.previous_missing, 2, at.previous_size - 1, 12)
        put(found, after, at.least_size - 1, 10)
    return start + 2 * 12 + 10


def features_of(at: Glance) -> list[int]:
    """The last always holds, and is the highest that there is."""
    found = [min(at.size - 1, 19)]
    unseen, twice = unseen_cards(at)
    unknown = at.size - count(at.held, at.held_twice, -1)
    start = put(found, 20, unknown, 8)
    start, plays, openings = put_ranks(found, start, at, unseen, twice)
    plays += unknown
    own = 1 if at.turn == OWN_TURN else 0
    start = put_pair(found, start, 8 * own + min(plays - 1, 7), 16, at.rival_size - 1, 7)
    start = put_pair(found, start, 4 * own + min(openings, 3), 8, plays - 1, 6)
    in_rows = at.held & at.held >> 4 & at.held >> 8 & ~(JOKERS_MASK >> 8) if at.switches & RUNS else 0
    start = put(found, start, in_rows.bit_count(), 4)
    start = put_suits(found, start, at, unseen, twice)
    start = put_pile(found, start, at, plays, tenths_to_hold(at, unseen, twice, at.fitting))
    found.append(put_table(found, start, at))
    return found
