"""A seat's view of Shed as the inputs of the master's network.

Suits count for nothing. A rank with a power is known by that role and not by its number, so that one network
serves all house rules. The "next" seat plays after one's own, and the "last" before it.
"""

from collections.abc import Sequence
from itertools import chain

from cardtable.ai.inputs import Inputs
from cardtable.games.shed.powers import Ability, Powers
from cardtable.games.shed.rules import ShedRules
from cardtable.games.shed.state import ShedState
from cardtable.model.card import JOKER, Card

TRANSPARENT, WILD, AGAIN, SKIPPING, LOW_5, LOW_7, LOW_9, ROLES = range(JOKER + 1, JOKER + 9)
SIZES = 24
LEARNED_RULES = (
    *("jokers=False", "transparent=3", "transparent=5", "transparent=7", "transparent=none"),
    *("seven_wild=False", "after_seven=at_most", "after_seven=normal", "two_again=True"),
    *("swap_upcards=False", "free_pickup=False", "decks=2", "low_rank=5", "low_rank=9"),
    *(f"skip={rank}" for rank in "3456789"),
    *(f"reverse={rank}" for rank in (*"3456789", "joker")),
    *("ten_on_low=False", "lead=lowest", "failed_upcard=True", "chance=True", "add_drawn=True"),
    "plain_finish=True",
)
"""The network is told of these. It meets any other house rule only through what fits and whose turn it is."""

Counts = dict[int, int]
"""Cards by rank."""

_PHASED_ZONES = ("own hand", "own upcards", "next hand", "next upcards", "unseen")
_ZONES = {late: [f"{zone}, no stock" if late else zone for zone in _PHASED_ZONES] for late in (False, True)}
_SEAT_SHAPES = {
    "hand size": (SIZES, 2),
    "hidden cards": (7,),
    "ranks held": (15, 2),
    "table cards": (4, 4, 2),
    "weakest held": (ROLES, 2),
    "strongest held": (ROLES, 2),
}
_OF_SEAT = {who: [f"{who}: {fact}" for fact in _SEAT_SHAPES] for who in ("own", "next", "last")}
INPUTS = Inputs(
    {
        **dict.fromkeys(chain(*zip(*_ZONES.values(), strict=True)), (ROLES, 4)),
        **dict.fromkeys(("last hand", "last upcards", "pile"), (ROLES, 4)),
        "seats dealt and still in": (7, 7),
        "whose turn": (2, 4, 2),
        "stock size": (SIZES,),
        "card to beat": (ROLES, 2, 2),
        "run on top": (ROLES, 3),
        "pile size": (SIZES, 2),
        "cheapest answer of the seat to act": (ROLES, 2),
        "its risk of picking up": (9, 6, 2),
        "it can make four": (2,),
        "own cheapest answer": (ROLES,),
        "magical cards, own and next": (5, 5),
        "staleness": (5,),
        "adding": (),
        "fewest cards of a rival": (SIZES,),
        "most cards of a rival": (SIZES,),
        "rivals with fewer cards, with more, no stock": (4, 4, 2),
        "after the next: table cards, hand size": (7, 8),
        "after the next: cheapest answer, no stock": (ROLES, 2),
        "cards left in the endgame, own and next": (8, 8),
        **dict(zip(chain(*_OF_SEAT.values()), [*_SEAT_SHAPES.values()] * 3, strict=True)),
        **dict.fromkeys(LEARNED_RULES, ()),
    }
)
_number = INPUTS.number


def role(powers: Powers, rank: int) -> int:
    """A high card that skips is still, above all, a high card."""
    held = powers.of[rank]
    if rank == 2 or rank >= 10:
        return AGAIN if Ability.AGAIN in held else rank
    if Ability.WILD in held:
        return TRANSPARENT if Ability.TRANSPARENT in held else WILD
    if Ability.BELOW in held or Ability.AT_MOST in held:
        return {5: LOW_5, 7: LOW_7, 9: LOW_9}[rank]
    return SKIPPING if Ability.SKIPS in held else rank


def house_rules(rules: ShedRules) -> list[int]:
    in_force = {f"{name}={value}" for name, value in rules.options.items()}
    return [_number(rule) for rule in LEARNED_RULES if rule in in_force]


def size_class(count: int) -> int:
    return count if count <= 12 else 12 + (count - 10) // 3


def _by_rank(cards: Sequence[Card]) -> Counts:
    counts: Counts = {}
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
        self._roles = [0, 0, *(role(rules.powers, rank) for rank in range(2, JOKER + 1))]
        self._house_rules = house_rules(rules)

    def unseen(self, state: ShedState) -> Counts:
        """How many cards of each rank may lie in the hidden places."""
        left = self._deck.copy()
        for card in chain(state.pile, state.burned, *state.hands, *state.ups):
            if card > 0:
                left[card >> 2] -= 1
        return {rank: count for rank, count in left.items() if count}

    def __call__(self, state: ShedState, seat: int) -> list[int]:
        seats, unseen, roles = len(state.places), self.unseen(state), self._roles
        circle = [(seat + step * state.direction) % seats for step in range(seats)]
        circle = [each for each in circle if not state.places[each]]
        following, last = circle[1], circle[-1]
        counts = [_by_rank(cards[each]) for each in (seat, following) for cards in (state.hands, state.ups)]
        counts.append({rank: -(-count // self._decks) for rank, count in unseen.items()})
        zones = dict(zip(_ZONES[not state.stock], counts, strict=True), pile=_by_rank(state.pile))
        found = self._of_table(state, circle, unseen) + _of_race(state, circle) + self._house_rules
        found += self._of_seat("own", state, seat, *counts[:2])
        found += self._of_seat("next", state, following, *counts[2:4])
        if len(circle) > 2:
            zones |= {"last hand": _by_rank(state.hands[last]), "last upcards": _by_rank(state.ups[last])}
            found += self._of_seat("last", state, last, zones["last hand"], zones["last upcards"])
            found += self._after_the_next(state, circle[2])
        return found + [
            _number(name, roles[rank], count - 1)
            for name, zone in zones.items()
            for rank, count in zone.items()
        ]

    def _of_table(self, state: ShedState, circle: list[int], unseen: Counts) -> list[int]:
        seat, actor, pile, roles, powers = circle[0], state.to_act, state.pile, self._roles, self._powers
        mine, turn, fitting = actor == seat, circle.index(actor), powers.fitting(pile)
        top, run = pile[-1] >> 2 if pile else 0, 0
        while run < min(len(pile), 3) and pile[-1 - run] >> 2 == top:
            run += 1
        held = state.playable(actor)
        answer = self._cheapest(held, fitting)
        risk = 0 if answer else _risk(held, fitting, unseen)
        found = [
            _number("seats dealt and still in", len(state.places) - 2, len(circle) - 2),
            _number("whose turn", state.setting_up, turn, turn == len(circle) - 1),
            _number("stock size", size_class(len(state.stock))),
            _number("card to beat", roles[powers.rank_to_beat(pile)], top in powers.barring, mine),
            _number("pile size", size_class(len(pile)), mine),
            _number("cheapest answer of the seat to act", answer, mine),
            _number("its risk of picking up", risk, len(pile).bit_length(), mine),
            _number("magical cards, own and next", self._magic(state, seat), self._magic(state, circle[1])),
        ]
        if pile:
            found.append(_number("run on top", roles[top], run - 1))
        if top in fitting and run + _by_rank(held).get(top, 0) >= 4:
            found.append(_number("it can make four", mine))
        if not mine:
            found.append(_number("own cheapest answer", self._cheapest(state.playable(seat), fitting)))
        if fifths := state.stale * 5 // self._rules.stale_limit:
            found.append(_number("staleness", fifths - 1))
        if state.laid:
            found.append(_number("adding"))
        return found

    def _of_seat(self, who: str, state: ShedState, seat: int, known: Counts, ups: Counts) -> list[int]:
        hand, late = state.hands[seat], not state.stock
        size, hidden, ranks, table, weakest, strongest = _OF_SEAT[who]
        held = sorted(known if hand else ups, key=self._powers.strength) or [0]
        return [
            _number(size, size_class(len(hand)), late),
            _number(hidden, len(hand) - sum(known.values())),
            _number(ranks, len(known), late),
            _number(table, len(state.ups[seat]), len(state.downs[seat]), not hand),
            _number(weakest, self._roles[held[0]], late),
            _number(strongest, self._roles[held[-1]], late),
        ]

    def _after_the_next(self, state: ShedState, seat: int) -> list[int]:
        table_cards = len(state.ups[seat]) + len(state.downs[seat])
        answer = self._cheapest(state.playable(seat), self._powers.fitting(state.pile))
        return [
            _number("after the next: table cards, hand size", table_cards, len(state.hands[seat])),
            _number("after the next: cheapest answer, no stock", answer, not state.stock),
        ]

    def _cheapest(self, held: list[Card], fitting: frozenset[int]) -> int:
        ranks = fitting.intersection([card >> 2 for card in held])
        return self._roles[min(ranks, key=self._powers.strength)] if ranks else 0

    def _magic(self, state: ShedState, seat: int) -> int:
        return sum([card >> 2 in self._powers.magical for card in state.playable(seat)])


def _of_race(state: ShedState, circle: list[int]) -> list[int]:
    (own, *rivals), late = [state.cards_left(seat) for seat in circle], not state.stock
    if len(rivals) == 1:
        return [_number("cards left in the endgame, own and next", own - 1, rivals[0] - 1)] if late else []
    ahead, behind = sum([each < own for each in rivals]), sum([each > own for each in rivals])
    return [
        _number("fewest cards of a rival", size_class(min(rivals))),
        _number("most cards of a rival", size_class(max(rivals))),
        _number("rivals with fewer cards, with more, no stock", ahead, behind, late),
    ]


def _risk(held: list[Card], fitting: frozenset[int], unseen: Counts) -> int:
    """In eighths, how likely it is that none of a seat's hidden cards fits."""
    hidden = min(sum([card < 0 for card in held]), 3) if held else 1
    misses = sum([count for rank, count in unseen.items() if rank not in fitting])
    return int(8 * misses**hidden // max(sum(unseen.values()), 1) ** hidden)
