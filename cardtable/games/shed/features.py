"""A seat's view of Shed as the inputs of the master's network.

Suits count for nothing. A rank with a power is known by that role and not by its number, so that one network
serves all house rules. Any change here needs the same in scripts/training/shed/, and a new training.
"""

from collections.abc import Sequence
from itertools import accumulate, chain

from cardtable.games.shed.options import OPTIONS
from cardtable.games.shed.powers import Ability, Powers
from cardtable.games.shed.rules import ShedRules
from cardtable.games.shed.state import ShedState
from cardtable.model.card import JOKER, Card

TRANSPARENT, WILD, AGAIN, SKIPPING, LOW_5, LOW_7, LOW_9, ROLES = range(JOKER + 1, JOKER + 9)
ZONE = ROLES * 4
"""A zone has a feature for one, two, three, and four or more cards of each role."""
HAND, UP, NEXT_HAND, NEXT_UP, UNSEEN = range(0, 10 * ZONE, 2 * ZONE)
"""Each of these is followed by its twin for when the stock has run out."""
LAST_HAND, LAST_UP, PILE, ZONES_END = range(10 * ZONE, 14 * ZONE, ZONE)
SIZES = 24
ABSENT = -1

_SEAT_FACTS = {"hand size": 2 * SIZES, "hidden cards": 7, "ranks held": 30, "table cards": 32}
FACTS = {
    "seats dealt and still in": 49,
    "whose turn": 16,
    "stock size": SIZES,
    "card to beat": 4 * ROLES,
    "run on top": 3 * ROLES,
    "pile size": 2 * SIZES,
    "cheapest answer of the seat to act": 2 * ROLES,
    "its risk of picking up": 108,
    "it can make four": 2,
    "own cheapest answer": ROLES,
    "magical cards, own and next": 25,
    "staleness": 5,
    "adding": 1,
    "fewest cards of a rival": SIZES,
    "most cards of a rival": SIZES,
    **{f"{who}: {fact}": size for who in ("own", "next", "last") for fact, size in _SEAT_FACTS.items()},
}
"""How many values each fact has. The "next" seat plays after one's own, and the "last" before it."""
*FACT_STARTS, _FACTS_END = accumulate(FACTS.values(), initial=ZONES_END)
_HOUSE_RULES = [
    (option.name, value) for option in OPTIONS for value in option.values if value != option.default
]
FEATURES = _FACTS_END + len(_HOUSE_RULES)


def role(powers: Powers, rank: int) -> int:
    held = powers.of[rank]
    if rank in (2, 10, JOKER):
        return AGAIN if Ability.AGAIN in held else rank
    if Ability.WILD in held:
        return TRANSPARENT if Ability.TRANSPARENT in held else WILD
    if Ability.BELOW in held or Ability.AT_MOST in held:
        return {5: LOW_5, 7: LOW_7, 9: LOW_9}[rank]
    return SKIPPING if Ability.SKIPS in held else rank


def size_class(count: int) -> int:
    return count if count <= 12 else min(12 + (count - 10) // 3, SIZES - 1)


def _by_rank(cards: Sequence[Card]) -> dict[int, int]:
    counts: dict[int, int] = {}
    for card in cards:
        if card > 0:
            counts[card >> 2] = counts.get(card >> 2, 0) + 1
    return counts


class Features:
    """States are masked for the seat in question."""

    def __init__(self, rules: ShedRules) -> None:
        self._rules = rules
        self._powers = rules.powers
        self._deck = _by_rank(rules.deck)
        self._decks = int(rules.options["decks"])
        self.roles = [0, 0, *(role(rules.powers, rank) for rank in range(2, JOKER + 1))]
        self.house_rules = [
            number
            for number, (name, value) in enumerate(_HOUSE_RULES, _FACTS_END)
            if rules.options[name] == value
        ]

    def unseen(self, state: ShedState) -> dict[int, int]:
        """How many cards of each rank may lie in the hidden places."""
        left = self._deck.copy()
        for card in chain(state.pile, state.burned, *state.hands, *state.ups):
            if card > 0:
                left[card >> 2] -= 1
        return {rank: count for rank, count in left.items() if count}

    def __call__(self, state: ShedState, seat: int) -> list[int]:
        seats, unseen = len(state.places), self.unseen(state)
        circle = [(seat + step * state.direction) % seats for step in range(seats)]
        circle = [each for each in circle if not state.places[each]]
        following, last, crowd = circle[1], circle[-1], len(circle) > 2
        late = 0 if state.stock else ZONE
        zones = {
            HAND + late: _by_rank(state.hands[seat]),
            UP + late: _by_rank(state.ups[seat]),
            NEXT_HAND + late: _by_rank(state.hands[following]),
            NEXT_UP + late: _by_rank(state.ups[following]),
            UNSEEN + late: {rank: -(-count // self._decks) for rank, count in unseen.items()},
            PILE: _by_rank(state.pile),
        }
        if crowd:
            zones |= {LAST_HAND: _by_rank(state.hands[last]), LAST_UP: _by_rank(state.ups[last])}
        facts = self._table_facts(state, circle, unseen)
        for each in (seat, following, last) if crowd else (seat, following):
            facts += self._seat_facts(state, each)
        roles = self.roles
        return [
            *[
                start + roles[rank] * 4 + min(n, 4) - 1
                for start, zone in zones.items()
                for rank, n in zone.items()
            ],
            *[start + fact for start, fact in zip(FACT_STARTS, facts, strict=False) if fact != ABSENT],
            *self.house_rules,
        ]

    def _table_facts(self, state: ShedState, circle: list[int], unseen: dict[int, int]) -> list[int]:
        """The facts of `FACTS` up to the seats' own, in that order."""
        seat, actor, pile, roles = circle[0], state.to_act, state.pile, self.roles
        mine, turn, fitting = actor == seat, circle.index(actor), self._powers.fitting(pile)
        top, run = pile[-1] >> 2 if pile else 0, 0
        while run < min(len(pile), 3) and pile[-1 - run] >> 2 == top:
            run += 1
        held = state.playable(actor)
        answer = self._cheapest(held, fitting)
        risk = 0 if answer else _risk(held, fitting, unseen)
        rivals = [size_class(state.cards_left(each)) for each in circle[1:]]
        return [
            (len(state.places) - 2) * 7 + len(circle) - 2,
            (state.setting_up > 0) * 8 + min(turn, 3) * 2 + (turn == len(circle) - 1),
            size_class(len(state.stock)),
            (roles[self._powers.rank_to_beat(pile)] * 2 + (top == JOKER)) * 2 + mine,
            roles[top] * 3 + run - 1 if pile else ABSENT,
            size_class(len(pile)) * 2 + mine,
            answer * 2 + mine,
            (risk * 6 + min(len(pile).bit_length(), 5)) * 2 + mine,
            mine if top in fitting and run + _by_rank(held).get(top, 0) >= 4 else ABSENT,
            ABSENT if mine else self._cheapest(state.playable(seat), fitting),
            self._magic(state, seat) * 5 + self._magic(state, circle[1]),
            min(state.stale * 5 // self._rules.stale_limit, 5) - 1,
            0 if state.laid else ABSENT,
            min(rivals) if len(rivals) > 1 else ABSENT,
            max(rivals) if len(rivals) > 1 else ABSENT,
        ]

    def _seat_facts(self, state: ShedState, seat: int) -> list[int]:
        hand, late = state.hands[seat], not state.stock
        known = _by_rank(hand)
        return [
            size_class(len(hand)) * 2 + late,
            min(len(hand) - sum(known.values()), 6),
            len(known) * 2 + late,
            (len(state.ups[seat]) * 4 + len(state.downs[seat])) * 2 + (not hand),
        ]

    def _cheapest(self, held: list[Card], fitting: frozenset[int]) -> int:
        ranks = fitting.intersection([card >> 2 for card in held])
        return self.roles[min(ranks, key=self._powers.strength)] if ranks else 0

    def _magic(self, state: ShedState, seat: int) -> int:
        return min(sum([card >> 2 in self._powers.magical for card in state.playable(seat)]), 4)


def _risk(held: list[Card], fitting: frozenset[int], unseen: dict[int, int]) -> int:
    """In eighths, how likely it is that none of a seat's hidden cards fits."""
    hidden = min(sum([card < 0 for card in held]), 3) if held else 1
    misses = sum([count for rank, count in unseen.items() if rank not in fitting])
    return int(8 * misses**hidden // max(sum(unseen.values()), 1) ** hidden)
